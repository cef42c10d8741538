"""Represents character sets as bit masks, for fast operations on automata."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Chars


class Alphabet:
    """Partitions Unicode into the classes that `sets` distinguish, with one bit per class."""

    def __init__(self, sets: Iterable[Chars]) -> None:
        distinct = list(dict.fromkeys(sets))
        toggles: defaultdict[int, int] = defaultdict(int)
        for index, chars in enumerate(distinct):
            for low, high in chars.ranges:
                toggles[low] ^= 1 << index
                toggles[high + 1] ^= 1 << index
        classes: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        holders = 0
        for low, stop in pairwise(sorted(toggles)):
            holders ^= toggles[low]
            classes[holders].append((low, stop - 1))
        classes.pop(0, None)
        self._classes = list(classes.values())
        self._masks = dict.fromkeys(distinct, 0)
        for symbol, holders in enumerate(classes):
            for index in _bits(holders):
                self._masks[distinct[index]] |= 1 << symbol
        self._sets: dict[int, Chars] = {}

    def mask(self, chars: Chars) -> int:
        return self._masks[chars]

    def chars(self, mask: int) -> Chars:
        if mask not in self._sets:
            ranges = (span for symbol in _bits(mask) for span in self._classes[symbol])
            self._sets[mask] = charsets.from_ranges(ranges)
        return self._sets[mask]


def split(masks: Iterable[int]) -> list[int]:
    """The coarsest disjoint masks such that each given mask is a union of some of them."""
    parts: list[int] = []
    covered = 0
    for mask in dict.fromkeys(masks):
        pieces = [piece for part in parts for piece in (part & mask, part & ~mask)]
        parts = [piece for piece in (*pieces, mask & ~covered) if piece]
        covered |= mask
    return parts


def _bits(mask: int) -> Iterable[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
