"""Operations on character sets. Sets never contain surrogates, which UTF-8 cannot encode."""

import string
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from maskscope.constraints.grammar.nodes import Chars

LAST_CODE_POINT = 0x10FFFF
SURROGATES = (0xD800, 0xDFFF)

NO_CHARS = Chars(())
ANY_CHAR = Chars(((0, SURROGATES[0] - 1), (SURROGATES[1] + 1, LAST_CODE_POINT)))
NON_ASCII = Chars(((0x80, SURROGATES[0] - 1), (SURROGATES[1] + 1, LAST_CODE_POINT)))

# The characters preferred in generated examples, most readable first.
_PLAIN = f"{string.ascii_lowercase}{string.digits}{string.ascii_uppercase} {string.punctuation}\n\t"


def from_ranges(ranges: Iterable[tuple[int, int]]) -> Chars:
    """The set of these inclusive ranges, which may overlap and come in any order."""
    merged: list[tuple[int, int]] = []
    for low, high in sorted(ranges):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(high, merged[-1][1]))
        else:
            merged.append((low, high))
    return intersect(Chars(tuple(merged)), ANY_CHAR)


def chars_of(text: Iterable[str]) -> Chars:
    return from_ranges((ord(char), ord(char)) for char in text)


def between(first: str, last: str) -> Chars:
    return from_ranges([(ord(first), ord(last))])


def union(*sets: Chars) -> Chars:
    return from_ranges(span for chars in sets for span in chars.ranges)


def intersect(left: Chars, right: Chars) -> Chars:
    shared = []
    i = j = 0
    while i < len(left.ranges) and j < len(right.ranges):
        (left_low, left_high), (right_low, right_high) = left.ranges[i], right.ranges[j]
        low, high = max(left_low, right_low), min(left_high, right_high)
        if low <= high:
            shared.append((low, high))
        if left_high < right_high:
            i += 1
        else:
            j += 1
    return Chars(tuple(shared))


def complement(chars: Chars) -> Chars:
    lows = [0, *(high + 1 for _, high in chars.ranges)]
    highs = [*(low - 1 for low, _ in chars.ranges), LAST_CODE_POINT]
    return from_ranges((low, high) for low, high in zip(lows, highs, strict=True) if low <= high)


def subtract(chars: Chars, removed: Chars) -> Chars:
    return intersect(chars, complement(removed))


def contains(chars: Chars, char: str) -> bool:
    code = ord(char)
    index = bisect_right(chars.ranges, (code, LAST_CODE_POINT))
    return index > 0 and code <= chars.ranges[index - 1][1]


def size(chars: Chars) -> int:
    return sum(high - low + 1 for low, high in chars.ranges)


def members(chars: Chars) -> Iterator[str]:
    return (chr(code) for low, high in chars.ranges for code in range(low, high + 1))


def most_readable(chars: Chars) -> str:
    """The most readable character of a set that is not empty."""
    for char in _PLAIN:
        if contains(chars, char):
            return char
    valid = intersect(chars, ANY_CHAR)
    return next(filter(str.isprintable, members(valid)), chr(valid.ranges[0][0]))


def char_rank(char: str) -> int:
    """A sort key that puts the most readable characters first."""
    rank = _PLAIN.find(char)
    return rank if rank >= 0 else len(_PLAIN) + (not char.isprintable())


def is_writable(text: str) -> bool:
    """Whether the text can be encoded as UTF-8, that is, has no lone surrogates."""
    return text.isascii() or not any(SURROGATES[0] <= ord(char) <= SURROGATES[1] for char in text)
