"""Lowers a parsed pattern to a plain tree: `^` and `$` are kept exact, and other looks left out."""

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
from maskscope.constraints.patterns.automaton import Spell
from maskscope.constraints.patterns.lookarounds import ANY_TEXT, Approximation, Looks, without_looks


@dataclass(frozen=True, slots=True)
class _Way:
    """Texts that a part matches, provided that it stands at the start or end where it says so."""

    node: Node
    may_be_empty: bool
    at_start: bool = False
    at_end: bool = False


def plain_tree(node: Node, looks: Looks, search: bool) -> tuple[Node, tuple[Approximation, ...]]:
    """The tree, and the looks that were left out of it."""
    dropped: list[Approximation] = []

    def ways_of(part: Node, inner: list[list[_Way]]) -> list[_Way]:
        match part:
            case Ref(name) if looks[name].is_edge:
                return [_Way(EMPTY, True, looks[name].behind, not looks[name].behind)]
            case Ref(name):
                dropped.append(looks[name].part)
                return [_Way(EMPTY, True)]
            case Seq():
                return reduce(_one_after_other, _join_unanchored(inner))
            case Alt():
                return _merge(way for ways in inner for way in ways)
            case Cited():
                return [_cited(way, part) for way in inner[0]]
            case Repeat(item, least, most):
                if _is_anchored(inner[0]):
                    if most == 1:
                        return _merge([*inner[0], _Way(EMPTY, True)])
                    named = (ref.rule for ref in postorder([item]) if isinstance(ref, Ref))
                    dropped.extend(looks[name].part for name in named)
                may_be_empty = least == 0 or any(way.may_be_empty for way in inner[0])
                return [_Way(repeat(without_looks(item), least, most), may_be_empty)]
        return [_Way(part, part == EMPTY)]

    def padding(anchored: bool) -> Node:
        return ANY_TEXT if search and not anchored else EMPTY

    ways = fold(node, ways_of)
    tree = alt(*(seq(padding(way.at_start), way.node, padding(way.at_end)) for way in ways))
    return tree, tuple(dict.fromkeys(dropped))


def _cited(way: _Way, cited: Cited) -> _Way:
    node = EMPTY if way.node == EMPTY else with_children(cited, [way.node])
    return _Way(node, way.may_be_empty, way.at_start, way.at_end)


def _is_anchored(ways: list[_Way]) -> bool:
    return any(way.at_start or way.at_end for way in ways)


def _join_unanchored(parts: list[list[_Way]]) -> Iterable[list[_Way]]:
    for anchored, grouped in groupby(parts, _is_anchored):
        run = list(grouped)
        if anchored:
            yield from run
        else:
            node = seq(*(ways[0].node if ways else NOTHING for ways in run))
            yield [_Way(node, all(ways and ways[0].may_be_empty for ways in run))]


def _one_after_other(firsts: list[_Way], seconds: list[_Way]) -> list[_Way]:
    def part(way: _Way, must_be_empty: bool) -> tuple[Node, ...]:
        if must_be_empty:
            return () if way.may_be_empty else (NOTHING,)
        return way.node.items if isinstance(way.node, Seq) else (way.node,)

    return _merge(
        _Way(
            seq(*part(first, second.at_start), *part(second, first.at_end)),
            first.may_be_empty and second.may_be_empty,
            first.at_start or second.at_start,
            first.at_end or second.at_end,
        )
        for first, second in product(firsts, seconds)
    )


def _merge(ways: Iterable[_Way]) -> list[_Way]:
    alike: defaultdict[tuple[bool, bool], list[_Way]] = defaultdict(list)
    for way in ways:
        if way.node != NOTHING:
            alike[way.at_start, way.at_end].append(way)
    return [
        _Way(alt(*(way.node for way in group)), any(way.may_be_empty for way in group), *edges)
        for edges, group in alike.items()
    ]


def respell(node: Node, spell: Spell) -> Node:
    """The same tree, with each of its characters written as `spell` says."""

    def rewrite(part: Node, parts: list[Node]) -> Node:
        if isinstance(part, Text):
            return seq(*(spell(charsets.chars_of(char)) for char in part.text))
        return spell(part) if isinstance(part, Chars) else with_children(part, parts)

    return fold(node, rewrite)
