"""Detects whether a text is a grammar, and which dialect it uses."""

import re

from maskscope.constraints.ebnf import gbnf, lark
from maskscope.constraints.ebnf.reader import ParsedGrammar
from maskscope.constraints.pasted.unwrapping import unwrap
from maskscope.domain.request import ConstraintSpec

_LINE_START = r"(?m)^\ufeff?[^\S\n]*+"
_GBNF_RULE = re.compile(_LINE_START + gbnf.HEAD)
_LARK_STATEMENT = re.compile(rf"{_LINE_START}(?:{lark.HEAD}|%[a-z]+\s)")
# Stricter, because a line of YAML, or a regex such as `name: \w+`, also starts like a Lark rule.
_SURELY_LARK = re.compile(
    rf"{_LINE_START}(?:%(?:import|ignore|llguidance)\b"
    r"""|[?!]{0,2}start[ \t]*:[ \t]*(?:["“/(\[]|%json|[A-Za-z_]\w*[*+?]?(?:\s|$)))"""
)


def looks_like(source: str) -> bool:
    return bool(_GBNF_RULE.search(source) or _SURELY_LARK.search(source))


def parse_grammar(source: str, spec: ConstraintSpec | None = None) -> ParsedGrammar:
    """Parses a grammar of any dialect. `spec` holds the settings for any JSON inside it."""
    excerpt, notes = unwrap(source)
    is_lark = _LARK_STATEMENT.search(excerpt.text) and not _GBNF_RULE.search(excerpt.text)
    reader = lark.LarkReader if is_lark else gbnf.GbnfReader
    return reader(excerpt, notes, spec or ConstraintSpec()).read()
