"""Detects repeats that can match one text in many ways, which slows XGrammar at every step."""

from dataclasses import dataclass
from functools import reduce

from maskscope.constraints.grammar.charsets import NO_CHARS, chars_of, intersect, union
from maskscope.constraints.grammar.nodes import Alt, Chars, Cited, Node, Repeat, Seq, Text
from maskscope.constraints.grammar.trees import fold

_FEW = 8  # a repeat with at most this maximum count adds little ambiguity


@dataclass(frozen=True, slots=True)
class _Summary:
    """Properties of a node's texts. `onward` holds the characters that can extend a match."""

    may_be_empty: bool = True
    first: Chars = NO_CHARS
    onward: Chars = NO_CHARS
    used: Chars = NO_CHARS
    loops: bool = False
    ambiguous: bool = False


def is_ambiguous(node: Node) -> bool:
    """A fast test of a node without rule references. It may give false positives."""
    return fold(node, _summarise).ambiguous


def _summarise(node: Node, parts: list[_Summary]) -> _Summary:
    match node:
        case Text(text) if text:
            return _Summary(False, chars_of(text[0]), used=chars_of(text))
        case Chars():
            return _Summary(False, node, used=node)
        case Seq():
            return reduce(_sequence, parts, _Summary())
        case Alt():
            return reduce(_choice, parts, _Summary(may_be_empty=False))
        case Repeat():
            return _repeat(node, parts[0])
        case Cited():
            return parts[0]
    return _Summary()


def _sequence(left: _Summary, right: _Summary) -> _Summary:
    carried = union(left.onward, right.first) if right.may_be_empty else NO_CHARS
    return _Summary(
        left.may_be_empty and right.may_be_empty,
        union(left.first, right.first) if left.may_be_empty else left.first,
        union(right.onward, carried),
        union(left.used, right.used),
        left.loops or right.loops,
        left.ambiguous or right.ambiguous or (left.loops and _overlap(left.onward, right.first)),
    )


def _choice(left: _Summary, right: _Summary) -> _Summary:
    may_be_empty = left.may_be_empty or right.may_be_empty
    first, used = union(left.first, right.first), union(left.used, right.used)
    onward = union(left.onward, right.onward, first if may_be_empty else NO_CHARS)
    loops = left.loops or right.loops
    return _Summary(
        may_be_empty,
        first,
        used if loops and _overlap(left.first, right.first) else onward,
        used,
        loops,
        left.ambiguous or right.ambiguous,
    )


def _repeat(node: Repeat, item: _Summary) -> _Summary:
    many = node.most is None or node.most > _FEW
    return _Summary(
        node.least == 0 or item.may_be_empty,
        item.first,
        item.onward if node.least == node.most else union(item.onward, item.first),
        item.used,
        item.loops or (many and node.least != node.most),
        item.ambiguous
        or (node.most != 1 and (many or item.loops) and _overlap(item.onward, item.first)),
    )


def _overlap(left: Chars, right: Chars) -> bool:
    return bool(intersect(left, right).ranges)
