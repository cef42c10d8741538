"""Lowers a parsed pattern to a plain tree. `^` and `$` stay exact, and lookarounds are dropped."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import groupby, product

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    NOTHING,
    Alt,
    Chars,
    Cited,
    Node,
    Ref,
    Repeat,
    Seq,
    Text,
)
from maskscope.constraints.grammar.trees import alt, fold, postorder, repeat, seq, with_children
from maskscope.constraints.patterns.automaton import CharEncoder
from maskscope.constraints.patterns.lookarounds import (
    ANY_TEXT,
    Approximation,
    Lookarounds,
    without_lookarounds,
)


@dataclass(frozen=True, slots=True)
class _Branch:
    """One alternative of a part, which may be anchored to the text's start or end."""

    node: Node
    may_be_empty: bool
    at_start: bool = False
    at_end: bool = False


def plain_tree(
    node: Node, looks: Lookarounds, search: bool
) -> tuple[Node, tuple[Approximation, ...]]:
    """Returns the tree, and the lookarounds that were dropped from it."""
    dropped: list[Approximation] = []

    def branches_of(part: Node, inner: list[list[_Branch]]) -> list[_Branch]:
        match part:
            case Ref(name) if looks[name].is_edge:
                return [_Branch(EMPTY, True, looks[name].behind, not looks[name].behind)]
            case Ref(name):
                dropped.append(looks[name].part)
                return [_Branch(EMPTY, True)]
            case Seq():
                return reduce(_concatenate, _join_unanchored(inner))
            case Alt():
                return _merge(each for branches in inner for each in branches)
            case Cited():
                return [_cited(each, part) for each in inner[0]]
            case Repeat(item, least, most):
                if _is_anchored(inner[0]):
                    if most == 1:
                        return _merge([*inner[0], _Branch(EMPTY, True)])
                    named = (ref.rule for ref in postorder([item]) if isinstance(ref, Ref))
                    dropped.extend(looks[name].part for name in named)
                may_be_empty = least == 0 or any(each.may_be_empty for each in inner[0])
                return [_Branch(repeat(without_lookarounds(item), least, most), may_be_empty)]
        return [_Branch(part, part == EMPTY)]

    def padding(anchored: bool) -> Node:
        return ANY_TEXT if search and not anchored else EMPTY

    branches = fold(node, branches_of)
    tree = alt(*(seq(padding(each.at_start), each.node, padding(each.at_end)) for each in branches))
    return tree, tuple(dict.fromkeys(dropped))


def _cited(each: _Branch, cited: Cited) -> _Branch:
    node = EMPTY if each.node == EMPTY else with_children(cited, [each.node])
    return _Branch(node, each.may_be_empty, each.at_start, each.at_end)


def _is_anchored(branches: list[_Branch]) -> bool:
    return any(each.at_start or each.at_end for each in branches)


def _join_unanchored(parts: list[list[_Branch]]) -> Iterable[list[_Branch]]:
    for anchored, grouped in groupby(parts, _is_anchored):
        run = list(grouped)
        if anchored:
            yield from run
        else:
            node = seq(*(branches[0].node if branches else NOTHING for branches in run))
            yield [_Branch(node, all(branches and branches[0].may_be_empty for branches in run))]


def _concatenate(firsts: list[_Branch], seconds: list[_Branch]) -> list[_Branch]:
    def part(each: _Branch, must_be_empty: bool) -> tuple[Node, ...]:
        if must_be_empty:
            return () if each.may_be_empty else (NOTHING,)
        return each.node.items if isinstance(each.node, Seq) else (each.node,)

    return _merge(
        _Branch(
            seq(*part(first, second.at_start), *part(second, first.at_end)),
            first.may_be_empty and second.may_be_empty,
            first.at_start or second.at_start,
            first.at_end or second.at_end,
        )
        for first, second in product(firsts, seconds)
    )


def _merge(branches: Iterable[_Branch]) -> list[_Branch]:
    alike: defaultdict[tuple[bool, bool], list[_Branch]] = defaultdict(list)
    for each in branches:
        if each.node != NOTHING:
            alike[each.at_start, each.at_end].append(each)
    return [
        _Branch(
            alt(*(each.node for each in group)), any(each.may_be_empty for each in group), *edges
        )
        for edges, group in alike.items()
    ]


def encode_chars(node: Node, encode: CharEncoder) -> Node:
    """A copy of the tree in which every character is replaced by the result of `encode`."""

    def rewrite(part: Node, parts: list[Node]) -> Node:
        if isinstance(part, Text):
            return seq(*(encode(charsets.chars_of(char)) for char in part.text))
        return encode(part) if isinstance(part, Chars) else with_children(part, parts)

    return fold(node, rewrite)
