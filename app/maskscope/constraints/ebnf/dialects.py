"""Detects whether a text is a grammar, and which dialect it uses."""

import re

from maskscope.constraints.ebnf import gbnf, lark
from maskscope.constraints.ebnf.reader import ParsedGrammar
from maskscope.constraints.pasted.unwrapping import unwrap

_LINE_START = r"(?m)^\ufeff?[^\S\n]*+"
_GBNF_RULE = re.compile(_LINE_START + gbnf.HEAD)
_LARK_STATEMENT = re.compile(rf"{_LINE_START}(?:{lark.HEAD}|%[a-z]+\s)")
# Stricter, because a line of YAML, or a regex such as `name: \w+`, also starts like a Lark rule.
_SURELY_LARK = re.compile(
    rf"{_LINE_START}(?:%(?:import|ignore)\s"
    r"""|[?!]{0,2}start[ \t]*:[ \t]*(?:["“/(\[]|[A-Za-z_]\w*[*+?]?(?:\s|$)))"""
)


def looks_like(source: str) -> bool:
    return bool(_GBNF_RULE.search(source) or _SURELY_LARK.search(source))


def parse_grammar(source: str) -> ParsedGrammar:
    excerpt, notes = unwrap(source)
    is_lark = _LARK_STATEMENT.search(excerpt.text) and not _GBNF_RULE.search(excerpt.text)
    return (lark.LarkReader if is_lark else gbnf.GbnfReader)(excerpt, notes).read()
