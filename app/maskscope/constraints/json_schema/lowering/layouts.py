"""The whitespace between the parts of an array or an object."""

from dataclasses import dataclass

from maskscope.constraints.grammar.nodes import EMPTY, Node, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.whitespace import INDENT, free_space, laid_out
from maskscope.domain.request import Layout


@dataclass(frozen=True, slots=True)
class JsonSpacing:
    """A layout's whitespace. `before` precedes a comma or colon; `empty` fills `[]` and `{}`."""

    after_open: Node = EMPTY
    after_comma: Node = EMPTY
    after_colon: Node = EMPTY
    before_close: Node = EMPTY
    before: Node = EMPTY
    empty: Node = EMPTY


def spacing(layout: Layout, depth: int | None, rules: RuleBuilder) -> JsonSpacing:
    """In the indented layout, a container whose `depth` is None stays on one line."""
    if layout == "compact":
        return JsonSpacing()
    if layout == "free":
        gap = free_space(rules)
        return JsonSpacing(gap, gap, gap, gap, gap, gap)
    if depth is None:
        return JsonSpacing(after_comma=laid_out(" "), after_colon=laid_out(" "))
    line = laid_out("\n" + INDENT * (depth + 1))
    return JsonSpacing(line, line, laid_out(" "), Text("\n" + INDENT * depth))
