"""Finds a grammar's shortest texts, and prunes the parts that cannot match."""

import heapq
from collections import defaultdict

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.member_sets import WrittenMembers
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    NOTHING,
    ROOT_RULE,
    AnyOrder,
    Chars,
    Grammar,
    InputSpan,
    Node,
    Ref,
    Repeat,
    Seq,
    Text,
)
from maskscope.constraints.grammar.trees import children, fold_all, postorder, with_children
from maskscope.constraints.graphs import reached
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

LONGEST_TEXT = 1_000_000
_QUOTE_PENALTY = 2  # so that `null` is shorter than an arbitrary letter of the input


class ShortestTexts:
    """The shortest text of every node, found by Knuth's generalisation of Dijkstra's algorithm.

    Nodes are looked up by identity, so they must be in the grammar's rules or under `extra`.
    """

    def __init__(self, grammar: Grammar, *extra: Node) -> None:
        self._rules = grammar.rules
        self._nodes = postorder([*grammar.rules.values(), *extra])
        self._lengths: dict[int, int] = {}
        self._best_part: dict[int, Node] = {}
        self._search()

    def length(self, node: Node) -> int | None:
        """The shortest text's length in characters, or None if the node matches nothing."""
        return self._lengths.get(id(node))

    def text(self, node: Node) -> str:
        length = self.length(node)
        if length is None:
            raise ConstraintError(msg("The constraint matches nothing."))
        if length > LONGEST_TEXT:
            raise ConstraintError(
                msg("The shortest text that matches is over {n:,} characters long.", n=LONGEST_TEXT)
            )
        written = []
        stack = [node]
        while stack:
            match stack.pop():
                case part if not self._lengths[id(part)]:
                    pass
                case Text(text):
                    written.append(text)
                case Chars() as chars:
                    written.append(charsets.most_readable(chars))
                case Seq(items):
                    stack.extend(reversed(items))
                case Repeat(item, least):
                    stack.extend([item] * least)
                case InputSpan(start=start) if start:
                    written.append(start.ending(self))
                case part:
                    stack.append(self._best_part[id(part)])
        return "".join(written)

    def _search(self) -> None:
        users: defaultdict[int, list[int]] = defaultdict(list)
        missing: dict[int, int] = {}
        queue: list[tuple[int, int]] = []
        for index, node in enumerate(self._nodes):
            if type(node) is InputSpan and node.start:
                queue.append((len(node.start.ending(self)) + _QUOTE_PENALTY, index))
                continue
            if (length := _own_length(node)) is not None:
                queue.append((length, index))
                continue
            parts = self._parts(node)
            missing[index] = len(parts) if isinstance(node, Seq) else _fewest_parts(node)
            for part in parts:
                users[id(part)].append(index)
        heapq.heapify(queue)
        while queue:
            length, index = heapq.heappop(queue)
            part = self._nodes[index]
            self._lengths[id(part)] = length
            for user in users[id(part)]:
                missing[user] -= 1
                if missing[user] == 0:
                    node = self._nodes[user]
                    best = self._in_order(node) if type(node) is AnyOrder else part
                    if best is None:
                        missing[user] = 1  # try again when another member has a text
                    else:
                        self._best_part[id(node)] = best
                        heapq.heappush(queue, (self._total(node, self._lengths[id(best)]), user))

    def _in_order(self, node: AnyOrder) -> Node | None:
        """A short sequence of the members whose texts are known so far, if they are enough."""
        members = WrittenMembers(node).cheapest_ending(self, with_member=True)
        if members is None or None in (self.length(node.separator), self.length(node.close)):
            return None
        parts = [part for i in members for part in (node.separator, node.keys[i], node.values[i])]
        best = Seq((*parts[1:], node.close))
        self._lengths[id(best)] = self._total(best, 0)
        return best

    def _parts(self, node: Node) -> tuple[Node, ...]:
        if type(node) is Ref:
            return (self._rules[node.rule],) if node.rule in self._rules else ()
        if type(node) is Repeat and node.most is not None and node.most < node.least:
            return ()
        return children(node)

    def _total(self, node: Node, last_part: int) -> int:
        if isinstance(node, Seq):
            return sum(self._lengths[id(item)] for item in node.items)
        return last_part * node.least if isinstance(node, Repeat) else last_part


def _fewest_parts(node: Node) -> int:
    """The fewest children that must have a text before the node can have one."""
    return 2 + 2 * max(1, node.required.bit_count()) if type(node) is AnyOrder else 1


def _own_length(node: Node) -> int | None:
    """The node's shortest length, or None if it depends on its children or has no text."""
    if type(node) is Text:
        return len(node.text) if charsets.is_writable(node.text) else None
    if type(node) is Chars:
        return 1 if charsets.intersect(node, charsets.ANY_CHAR).ranges else None
    is_empty = (type(node) is Seq and not node.items) or (type(node) is Repeat and not node.least)
    return 0 if is_empty else None


def prune(grammar: Grammar) -> Grammar | None:
    """Removes unreachable and non-terminating parts, so that the mask has no dead ends.

    Returns None if the grammar matches nothing. A reference to an undefined rule matches nothing.
    """
    texts = ShortestTexts(grammar)
    if ROOT_RULE not in grammar.rules or texts.length(grammar.rules[ROOT_RULE]) is None:
        return None

    def keep(node: Node, parts: list[Node]) -> Node:
        if texts.length(node) is None:
            return NOTHING
        return with_children(node, parts) if parts or isinstance(node, Seq) else node

    bodies = dict(zip(grammar.rules, fold_all(list(grammar.rules.values()), keep), strict=True))
    return Grammar(_used_rules(bodies))


def _used_rules(rules: dict[str, Node]) -> dict[str, Node]:
    """Keeps the reachable rules, and empties those that match only the empty string.

    XGrammar crashes on such a rule if it is recursive, as in `a ::= (a{0,5}){2}`.
    """
    calls: defaultdict[str, set[str]] = defaultdict(set)
    callers: defaultdict[str, set[str]] = defaultdict(set)
    with_text = set()
    for name, body in rules.items():
        for node in postorder([body]):
            if type(node) is Ref:
                calls[name].add(node.rule)
                callers[node.rule].add(name)
            elif type(node) is Chars or (type(node) is Text and node.text):
                with_text.add(name)
    writing = set(reached(with_text, callers.__getitem__))
    used = set(reached([ROOT_RULE], lambda name: calls[name] if name in writing else ()))
    return {name: rules[name] if name in writing else EMPTY for name in rules if name in used}


def shortest(grammar: Grammar, node: Node | None = None) -> str:
    """The shortest text of `node`, or of the root. Raises if there is none, or it is huge."""
    start = Ref(ROOT_RULE) if node is None else node
    return ShortestTexts(grammar, start).text(start)
