"""Removes left recursion from a grammar, including the kind caused by repeating empty text."""

from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from maskscope.constraints.grammar.analysis import ShortestTexts, prune
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    NOTHING,
    ROOT_RULE,
    Alt,
    Cited,
    Grammar,
    Node,
    Ref,
    Repeat,
    Seq,
)
from maskscope.constraints.grammar.trees import (
    alt,
    children,
    fold,
    fold_all,
    postorder,
    repeat,
    seq,
    with_children,
)


def without_left_recursion(grammar: Grammar) -> Grammar:
    """An equivalent grammar, by Paull's algorithm. One without left recursion is unchanged."""
    if not _left_recursive(grammar) and not _repeats_empty_text(grammar):
        return grammar
    rules = _with_non_empty_rules(grammar)
    recursive = _left_recursive(Grammar(rules))
    for index, name in enumerate(recursive):
        body = rules[name]
        for earlier in recursive[:index]:
            tail, others = _split(body, earlier)
            body = alt(seq(rules[earlier], tail), others)
        tail, others = _split(body, name)
        rules[name] = seq(others, repeat(_non_empty(tail)))
    pruned = prune(Grammar(rules))
    assert pruned, "the language is the same"
    return pruned


def _repeats_empty_text(grammar: Grammar) -> bool:
    texts = ShortestTexts(grammar)
    repeats = (node for node in postorder(grammar.rules.values()) if isinstance(node, Repeat))
    return any(each.most != 1 and texts.length(each.item) == 0 for each in repeats)


def _left_recursive(grammar: Grammar) -> list[str]:
    """The rules that can reach a cycle of rules without consuming any text."""
    texts = ShortestTexts(grammar)

    def leading(node: Node, parts: list[frozenset[str]]) -> frozenset[str]:
        if isinstance(node, Seq):
            non_empty = (at for at, item in enumerate(node.items) if texts.length(item) != 0)
            parts = parts[: next(non_empty, len(parts)) + 1]
        return frozenset([node.rule]) if isinstance(node, Ref) else frozenset().union(*parts)

    leaders = dict(zip(grammar.rules, fold_all(list(grammar.rules.values()), leading), strict=True))
    sorter = TopologicalSorter(leaders)
    with suppress(CycleError):  # It still yields every rule that no cycle blocks.
        sorter.prepare()
    while ready := sorter.get_ready():
        sorter.done(*ready)
        for name in ready:
            leaders.pop(name, None)
    return list(leaders)


def _with_non_empty_rules(grammar: Grammar) -> dict[str, Node]:
    """Rewrites the rules so that only the root, and no repeated item, matches the empty text."""
    texts = ShortestTexts(grammar)
    top = ROOT_RULE
    while top in grammar.rules:
        top += "_body"

    def use(name: str) -> Node:
        rule = Ref(top if name == ROOT_RULE else name)
        return repeat(rule, 0, 1) if texts.length(grammar.rules[name]) == 0 else rule

    def rebuilt(node: Node, parts: list[Node]) -> Node:
        match node:
            case Ref(name):
                return use(name)
            case Cited():
                return parts[0]
            case Repeat(item, _, most) if texts.length(item) == 0:
                return repeat(_non_empty(parts[0]), 0, most)
        return with_children(node, parts)

    names = (top if name == ROOT_RULE else name for name in grammar.rules)
    bodies = map(_non_empty, fold_all(list(grammar.rules.values()), rebuilt))
    return {ROOT_RULE: use(ROOT_RULE), **dict(zip(names, bodies, strict=True))}


def _may_be_empty(node: Node) -> bool:
    """Whether the node matches the empty text, assuming that no referenced rule does."""

    def is_nullable(part: Node, inner: list[bool]) -> bool:
        match part:
            case Seq():
                return all(inner)
            case Repeat(_, least):
                return least == 0
        return part == EMPTY or any(inner)

    return fold(node, is_nullable)


def _non_empty(node: Node) -> Node:
    """A node that matches the same texts, except the empty one."""
    if not _may_be_empty(node):
        return node
    match node:
        case Seq(items):
            return alt(*(seq(_non_empty(item), *items[at + 1 :]) for at, item in enumerate(items)))
        case Repeat(item, _, most):
            return repeat(item, 1, most)
    return alt(*map(_non_empty, children(node)))


def _split(node: Node, rule: str) -> tuple[Node, Node]:
    """Splits a node into what follows a leading `rule`, and the alternatives that lack one."""
    match node:
        case Ref(name) if name == rule:
            return EMPTY, NOTHING
        case Alt(items):
            ways = [_split(item, rule) for item in items]
            tail, others = alt(*(way[0] for way in ways)), alt(*(way[1] for way in ways))
        case Seq((first, *later)):
            tail, others = _split_sequence(first, seq(*later), rule)
        case Repeat(item, least, most):
            more = repeat(item, max(least - 1, 0), most and most - 1)
            tail, others = _split_sequence(item, more, rule)
            others = others if least else alt(others, EMPTY)
        case _:
            return NOTHING, node
    return tail, node if tail == NOTHING else others


def _split_sequence(first: Node, rest: Node, rule: str) -> tuple[Node, Node]:
    tail, others = _split(first, rule)
    later_tail, later_others = _split(rest, rule) if _may_be_empty(first) else (NOTHING, NOTHING)
    return alt(seq(tail, rest), later_tail), alt(seq(_non_empty(others), rest), later_others)
