"""The whitespace between the parts of an array or an object."""

from dataclasses import dataclass

from maskscope.constraints.grammar.charsets import chars_of
from maskscope.constraints.grammar.nodes import EMPTY, Cited, Node, Repeat, Text
from maskscope.constraints.json_schema.rules import Rules
from maskscope.domain.request import Layout

MAX_FREE_WHITESPACE = 64
_INDENT = "  "


@dataclass(frozen=True, slots=True)
class Spacing:
    """`before` may stand ahead of a comma or a colon, and `empty` between bare brackets."""

    after_open: Node = EMPTY
    after_comma: Node = EMPTY
    after_colon: Node = EMPTY
    before_close: Node = EMPTY
    before: Node = EMPTY
    empty: Node = EMPTY


def spacing(layout: Layout, depth: int | None, rules: Rules) -> Spacing:
    """An indented container with no `depth` stays on one line."""
    if layout == "compact":
        return Spacing()
    if layout == "free":
        gap = rules.shared("space", lambda: Repeat(chars_of(" \t\n\r"), 0, MAX_FREE_WHITESPACE))
        return Spacing(gap, gap, gap, gap, gap, gap)
    if depth is None:
        return Spacing(after_comma=_laid_out(" "), after_colon=_laid_out(" "))
    line = _laid_out("\n" + _INDENT * (depth + 1))
    return Spacing(line, line, _laid_out(" "), Text("\n" + _INDENT * depth))


def _laid_out(text: str) -> Node:
    return Cited(Text(text), "layout", None)
