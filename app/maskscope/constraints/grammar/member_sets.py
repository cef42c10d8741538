"""Decides which members an object in any order may still have, and which ones it still needs."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from maskscope.constraints.grammar.nodes import AnyOrder, TextFinder


class WrittenMembers(NamedTuple):
    """The members so far: their bits, their number, and the keys that are not named in the schema.

    Unless it is `exact`, it records nothing and requires nothing, like the node's looser form.
    """

    node: AnyOrder
    exact: bool = True
    bits: int = 0
    number: int = 0
    other_keys: frozenset[str] = frozenset()

    def with_member(self, index: int, other_key: str | None = None) -> "WrittenMembers":
        if not self.exact:
            return self
        rule = self.node.members[index]
        keys = self.other_keys if other_key is None else self.other_keys | {other_key}
        bits = self.bits | rule.once | rule.meets
        return WrittenMembers(self.node, True, bits, self.number + 1, keys)

    @property
    def may_close(self) -> bool:
        node = self.node
        is_missing = (node.required | node.demanded) & ~self.bits or self.number < node.least
        return not (self.exact and is_missing)

    def named_keys(self) -> list[str]:
        """The named keys that are written, as JSON."""
        return [rule.text for rule in self.node.members if rule.once & self.bits]

    def missing_keys(self) -> list[str]:
        missing = self.node.required & ~self.bits
        return list(dict.fromkeys(rule.text for rule in self.node.members if rule.once & missing))

    def next_members(self) -> list[int]:
        """The indices of the members that may come next, so that the object can still be closed."""
        node, unused = self.node, self._unused()
        if not self.exact:
            return unused
        if node.demanded & ~self.bits:
            return [index for index in unused if self.with_member(index)._can_end()]
        missing = node.required & ~self.bits
        if node.most is None or self.number + missing.bit_count() < node.most:
            return unused
        return [index for index in unused if node.members[index].once & missing]

    def cheapest_ending(self, shortest: TextFinder, *, with_member: bool) -> list[int] | None:
        """The members that complete the object in few characters. None if no members do."""
        node = self.node
        pairs = zip(map(shortest.length, node.keys), map(shortest.length, node.values), strict=True)
        costs = [None if key is None or value is None else key + value for key, value in pairs]
        least = max(node.least, self.number + with_member)
        endings = self._endings(costs.__getitem__, least)
        return min(endings, key=lambda ending: sum(costs[i] or 0 for i in ending), default=None)

    def _unused(self) -> list[int]:
        bits = self.bits
        return [index for index, rule in enumerate(self.node.members) if not rule.once & bits]

    def _can_end(self) -> bool:
        return next(self._endings(lambda index: 1, self.node.least), None) is not None

    def _endings(self, cost: Callable[[int], int | None], least: int) -> Iterator[list[int]]:
        """For each way to meet the demands, the cheapest members that complete the object."""
        node, unmet = self.node, self.node.demanded & ~self.bits
        usable = [index for index in self._unused() if cost(index) is not None]
        if unmet:
            for index in usable:
                if node.members[index].meets & unmet & -unmet:  # the first demand that is unmet
                    rests = self.with_member(index)._endings(cost, least)
                    yield from ([index, *rest] for rest in rests)
            return
        usable.sort(key=lambda index: cost(index) or 0)
        chosen, bits = [], self.bits
        for index in usable:
            if node.members[index].once & node.required & ~bits:
                chosen.append(index)
                bits |= node.members[index].once
        for index in usable:
            while self.number + len(chosen) < least and not node.members[index].once & bits:
                chosen.append(index)
                bits |= node.members[index].once
        number = self.number + len(chosen)
        if not node.required & ~bits and least <= number <= (node.most or number):
            yield sorted(chosen)
