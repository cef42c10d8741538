"""Formats a grammar with one rule per line and consistent spacing, and keeps its comments."""

import re
from collections.abc import Iterator
from itertools import pairwise

from maskscope.constraints.ebnf.dialects import parse_grammar
from maskscope.constraints.ebnf.reader import ParsedGrammar
from maskscope.domain.source import Edit, apply_edits

_TOKEN = re.compile(r"::=|[\w-]+|\S")
_SPACE = re.compile(r"\s*")
_INDENT = "    "
_COMMENT = re.compile(r"#(?!x[0-9A-Fa-f]+$)|//|/\*|\(\*")


def tidy(source: str) -> str:
    """Formats the grammar. Only the white space between its tokens changes."""
    parsed = parse_grammar(source)
    text, offsets = parsed.excerpt.text, parsed.excerpt.offsets
    newline = "\r\n" if "\r\n" in source else "\n"
    tokens = list(_tokens(parsed))
    edits = [Edit(offsets[0], offsets[tokens[0][0]], "")]
    for (first, end), (start, last) in pairwise(tokens):
        gap = _gap(text[first:end], text[end:start], text[start:last], start in parsed.statements)
        edits.append(Edit(offsets[end], offsets[start], gap.replace("\n", newline)))
    fenced = offsets[-1] < len(source)
    edits.append(Edit(offsets[tokens[-1][1]], offsets[-1], "" if fenced else newline))
    return apply_edits(source, edits)


def _tokens(parsed: ParsedGrammar) -> Iterator[tuple[int, int]]:
    text = parsed.excerpt.text
    end = 0
    while (space := _SPACE.match(text, end)) and (token := _TOKEN.match(text, space.end())):
        end = parsed.verbatim.get(token.start(), token.end())
        yield token.start(), end


def _gap(before: str, gap: str, after: str, starts_rule: bool) -> str:
    breaks = "\n" * min(gap.count("\n"), 2)
    if starts_rule:
        return breaks or "\n"
    if _COMMENT.match(after):
        if not breaks:
            return "  "
        return breaks if gap.endswith("\n") else breaks + _INDENT
    if breaks:
        return breaks + _INDENT
    if before == "(" or after in (")", ";", ":") or after[0] in "*+?{":
        return ""
    return " " if gap or {before, after} & {"|", "::="} or before == ":" else ""
