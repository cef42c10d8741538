"""Grammar nodes for XML's entity and character references."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.charsets import between, chars_of
from maskscope.constraints.grammar.nodes import EMPTY, Chars, Node, Repeat, Text
from maskscope.constraints.grammar.trees import alt, repeat, seq

XML_CHARS = charsets.union(
    chars_of("\t\n\r"), between(" ", "\ufffd"), between("\U00010000", "\U0010ffff")
)
# What follows the `&`.
ESCAPES: Mapping[str, str] = MappingProxyType(
    {
        "&": "amp;",
        "<": "lt;",
        ">": "gt;",
        '"': "quot;",
        "'": "apos;",
        "\t": "#9;",
        "\n": "#10;",
        "\r": "#13;",
    }
)

_DIGITS = "0123456789abcdef"
_MOST_RANGES = 24  # only this many ranges of a set get numeric character references


def by_name(chars: Chars) -> Node:
    """The usual escapes of the set's characters, after the `&`."""
    return alt(*(Text(text) for char, text in ESCAPES.items() if charsets.contains(chars, char)))


def by_number(chars: Chars) -> Node:
    """The character references of the set, after the `&`."""
    decimal, hexadecimal = (
        seq(
            Repeat(Text("0"), 0, 4),
            alt(*(n for span in chars.ranges[:_MOST_RANGES] for n in _numerals(*span, base))),
        )
        for base in (10, 16)
    )
    return seq(Text("#"), alt(decimal, seq(Text("x"), hexadecimal)), Text(";"))


def _numerals(low: int, high: int, base: int) -> Iterator[Node]:
    """Matches the numbers in a range, in blocks: fixed digits, one from a set, then any digits."""
    while low <= high:
        free = 0
        while low % base ** (free + 1) == 0 and low + base ** (free + 1) - 1 <= high:
            free += 1
        size = base**free
        fixed, first = divmod(low // size, base)
        count = min(base - first, (high - low + 1) // size)
        prefix = (f"{fixed:x}" if base > 10 else str(fixed)) if fixed else ""
        yield seq(
            *map(_either_case, prefix),
            _either_case(_DIGITS[first : first + count]),
            repeat(_either_case(_DIGITS[:base]), free, free) if free else EMPTY,
        )
        low += count * size


def _either_case(digits: str) -> Chars:
    return chars_of(digits + digits.upper())
