"""Builds and traverses grammar nodes. Traversals are iterative, and visit a shared node once.

Every pass over a grammar uses these, so they test nodes with `type`, which is the fastest way.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from maskscope.constraints.grammar.nodes import (
    EMPTY,
    NOTHING,
    ROOT_RULE,
    Alt,
    AnyOrder,
    Chars,
    Cited,
    Grammar,
    InputSpan,
    Node,
    Ref,
    Repeat,
    Seq,
    Text,
)

Value = TypeVar("Value")


def seq(*items: Node) -> Node:
    kept = []
    for item in items:
        if type(item) is Alt and not item.items:
            return NOTHING
        if type(item) is not Text or item.text:
            kept.append(item)
    return Seq(tuple(kept)) if len(kept) > 1 else kept[0] if kept else EMPTY


def alt(*items: Node) -> Node:
    kept = [item for item in items if type(item) is not Alt or item.items]
    return kept[0] if len(kept) == 1 else Alt(tuple(kept))


def repeat(item: Node, least: int = 0, most: int | None = None) -> Node:
    if most is not None and most < least:
        return NOTHING
    if item == NOTHING:
        return NOTHING if least else EMPTY
    if most == 0 or item == EMPTY:
        return EMPTY
    return item if least == most == 1 else Repeat(item, least, most)


def one_of(chars: Chars) -> Node:
    """A node for one character of the set: a literal if the set has a single member."""
    if not chars.ranges:
        return NOTHING
    (low, high), *others = chars.ranges
    return chars if others or low < high else Text(chr(low))


def children(node: Node) -> tuple[Node, ...]:
    if type(node) is Seq or type(node) is Alt:
        return node.items
    if type(node) is Cited or type(node) is Repeat or type(node) is InputSpan:
        return (node.item,)
    if type(node) is AnyOrder:
        return (node.separator, node.early_separator, node.close, *node.keys, *node.values)
    return ()


def with_children(node: Node, parts: Sequence[Node]) -> Node:
    """A simplified copy of the node, with `parts` as its children."""
    match node:
        case Seq():
            return seq(*parts)
        case Alt():
            return alt(*parts)
        case Repeat(_, least, most):
            return repeat(parts[0], least, most)
        case Cited(_, keyword, span):
            return NOTHING if parts[0] == NOTHING else Cited(parts[0], keyword, span)
        case InputSpan():
            return replace(node, item=parts[0])
        case AnyOrder(members=members):
            separator, early, close, *rest = parts
            keys, values = rest[: len(members)], rest[len(members) :]
            kept = [i for i in range(len(members)) if NOTHING not in (keys[i], values[i])]
            return replace(
                node,
                keys=tuple(keys[i] for i in kept),
                values=tuple(values[i] for i in kept),
                members=tuple(members[i] for i in kept),
                separator=separator,
                early_separator=early,
                close=close,
            )
    return node


def postorder(roots: Iterable[Node]) -> list[Node]:
    """Every node under the roots, after its children. References are not followed."""
    order: list[Node] = []
    seen: set[int] = set()
    above: list[tuple[Node, Iterator[Node]]] = []
    pending = iter(roots)
    while True:
        for node in pending:
            if (key := id(node)) not in seen:
                seen.add(key)
                if parts := children(node):
                    above.append((node, pending))
                    pending = iter(parts)
                    break
                order.append(node)
        else:
            if not above:
                return order
            node, pending = above.pop()
            order.append(node)


def fold(root: Node, combine: Callable[[Node, list[Value]], Value]) -> Value:
    """Reduces a tree bottom-up: `combine` gets each node and its children's results."""
    return fold_all([root], combine)[0]


def fold_all(roots: Sequence[Node], combine: Callable[[Node, list[Value]], Value]) -> list[Value]:
    values: dict[int, Value] = {}
    for node in postorder(roots):
        parts = children(node)
        values[id(node)] = combine(node, [values[id(part)] for part in parts] if parts else [])
    return [values[id(root)] for root in roots]


def reachable(grammar: Grammar, start: Node) -> list[str]:
    """The names of the defined rules that are reachable from `start`, breadth first."""
    found: dict[str, None] = {}
    bodies = [start]
    while bodies:
        named = (node.rule for node in postorder(bodies) if isinstance(node, Ref))
        fresh = dict.fromkeys(name for name in named if name in grammar.rules and name not in found)
        found |= fresh
        bodies = [grammar.rules[name] for name in fresh]
    return list(found)


def shortest_paths(
    grammar: Grammar, is_usable: Callable[[Node], bool] = lambda _: True
) -> Iterator[tuple[Node, Node, int]]:
    """Yields each node below the root, its parent on a shortest path, and its index there."""
    queue = [grammar.rules[ROOT_RULE]]
    seen = {id(queue[0])}
    for node in queue:
        for index, part in enumerate(parts_of(grammar, node)):
            if id(part) not in seen and is_usable(part):
                seen.add(id(part))
                queue.append(part)
                yield part, node, index


def parts_of(grammar: Grammar, node: Node) -> tuple[Node, ...]:
    """Like `children`, except that the child of a reference is its rule's body."""
    return (grammar.rules[node.rule],) if isinstance(node, Ref) else children(node)
