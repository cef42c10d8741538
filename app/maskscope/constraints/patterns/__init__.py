"""Regular expressions, for the regex kind, Lark's terminals and JSON Schema's `pattern`."""

from maskscope.constraints.patterns.automaton import CharEncoder, Dfa, TooManyStates
from maskscope.constraints.patterns.determinise import determinise
from maskscope.constraints.patterns.lookarounds import Approximation
from maskscope.constraints.patterns.pattern import (
    LoweredPattern,
    Pattern,
    automaton_for,
    parse_pattern,
)
from maskscope.constraints.patterns.plain import encode_chars

__all__ = [
    "Approximation",
    "CharEncoder",
    "Dfa",
    "LoweredPattern",
    "Pattern",
    "TooManyStates",
    "automaton_for",
    "determinise",
    "encode_chars",
    "parse_pattern",
]
