"""Parses the parts of a pattern that match one character: escapes and character classes."""

import unicodedata
from dataclasses import dataclass

import regex

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Chars
from maskscope.constraints.grammar.scanner import SourceScanner
from maskscope.constraints.patterns.unicode import matched_by
from maskscope.domain.messages import msg

_CONTROLS = {"a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13, "e": 27}
_WIDE_SPACES = "\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_LINE_ENDS = "\n\r\u2028\u2029"
# Each value lists inclusive ranges, as pairs of a first and a last character.
_POSIX = {
    "alnum": "09AZaz",
    "alpha": "AZaz",
    "ascii": "\x00\x7f",
    "blank": "  \t\t",
    "cntrl": "\x00\x1f\x7f\x7f",
    "digit": "09",
    "graph": "!~",
    "lower": "az",
    "print": " ~",
    "punct": "!/:@[`{~",
    "space": "  \t\r",
    "upper": "AZ",
    "word": "09AZ__az",
    "xdigit": "09AFaf",
}
_HEX = r"[xu]\{([0-9a-fA-F]{1,8})\}|x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})"


@dataclass(frozen=True, slots=True)
class CharSet:
    """A character set. `members` is the body of an equivalent class for the `regex` library."""

    chars: Chars
    members: str
    negated: bool = False

    @property
    def regex_text(self) -> str:
        if not self.members:
            return "(?s:.)" if self.negated else "(?!)"
        return f"[{'^' * self.negated}{self.members}]"


def listed(chars: Chars) -> CharSet:
    return CharSet(chars, "".join(_range_text(low, high) for low, high in chars.ranges))


def code_range(low: int, high: int) -> CharSet:
    return CharSet(charsets.from_ranges([(low, high)]), _range_text(low, high))


def _range_text(low: int, high: int) -> str:
    return f"\\U{low:08x}" if low == high else f"\\U{low:08x}-\\U{high:08x}"


def _posix(name: str) -> Chars:
    ends = _POSIX[name]
    return charsets.union(*map(charsets.between, ends[::2], ends[1::2]))


EVERYTHING = listed(charsets.ANY_CHAR)
WITHIN_LINE = listed(charsets.complement(charsets.chars_of(_LINE_ENDS)))


def shorthand(letter: str, flags: frozenset[str]) -> CharSet:
    """The set for `\\d`, `\\w`, `\\s`, `\\h` or a capital form. The default follows ECMA-262."""
    kind = letter.lower()
    if "u" in flags and kind in "dws":
        return CharSet(matched_by(f"\\{letter}"), f"\\{letter}")
    chars = _posix({"d": "digit", "w": "word", "s": "space", "h": "blank"}[kind])
    if "a" not in flags and kind in "sh":
        wide = _WIDE_SPACES + (f"{_LINE_ENDS}\ufeff" if kind == "s" else "")
        chars = charsets.union(chars, charsets.chars_of(wide))
    return listed(chars if letter == kind else charsets.complement(chars))


def read_escape(scanner: SourceScanner, flags: frozenset[str]) -> CharSet | int:
    """Parses an escape, starting at its backslash. Returns a set or one code point."""
    start = scanner.at
    scanner.skip("\\")
    if letter := scanner.take(r"[dDwWsShH]"):
        return shorthand(letter[0], flags)
    if scanner.take(r"[pP](\{[^{}]*\}|[A-Z])"):
        return _property(scanner, start)
    return read_code(scanner, start)


def read_code(scanner: SourceScanner, start: int) -> int:
    """Parses the rest of a single-character escape whose backslash is at `start`."""
    if digits := scanner.take(_HEX):
        return _hexadecimal(scanner, start, int("".join(digits.groups("")), 16))
    if digits := scanner.take(r"[0-7]{1,3}"):
        return int(digits[0], 8)
    if control := scanner.take(r"c([A-Za-z])"):
        return ord(control[1]) % 32
    if name := scanner.take(r"N\{([ -z]*)\}"):
        try:
            return ord(unicodedata.lookup(name[1]))
        except (KeyError, TypeError):
            message = msg("No Unicode character is named `{name}`.", name=name[1])
            raise scanner.error(start, message) from None
    if scanner.done:
        hint = msg("Write `\\\\` to match one.")
        raise scanner.error(start, msg("Nothing follows this backslash."), hint)
    char = scanner.take_char()
    if char in _CONTROLS:
        return _CONTROLS[char]
    if char in "xuU":
        n = {"x": 2, "u": 4, "U": 8}[char]
        raise scanner.error(start, msg("`\\{char}` needs {n} hexadecimal digits.", char=char, n=n))
    if char.isascii() and char.isalnum():
        hint = msg("Write `{char}` for the character, or `\\\\` for a backslash.", char=char)
        raise scanner.error(start, msg("`\\{char}` is not a known escape.", char=char), hint)
    return ord(char)


def _hexadecimal(scanner: SourceScanner, start: int, code: int) -> int:
    if code > charsets.LAST_CODE_POINT:
        message = msg("`{text}` is beyond the last Unicode character.", text=scanner.since(start))
        raise scanner.error(start, message)
    if 0xD800 <= code < 0xDC00 and (low := scanner.take(r"\\u([dD][c-fC-F][0-9a-fA-F]{2})")):
        return 0x10000 + (code - 0xD800) * 0x400 + int(low[1], 16) - 0xDC00
    return code


def _property(scanner: SourceScanner, start: int) -> CharSet:
    spelling = scanner.since(start)
    if regex.fullmatch(r"\\[pP]([CLMNPSZ]|\{\^?[\w &.-]+([=:][\w &.-]+)?\})", spelling, regex.A):
        try:
            return CharSet(matched_by(spelling), spelling)
        except (regex.error, ValueError, OverflowError):
            pass
    raise scanner.error(start, msg("`{text}` is not a known Unicode property.", text=spelling))


def read_class(
    scanner: SourceScanner, flags: frozenset[str], may_start_closed: bool = True
) -> CharSet:
    start = scanner.at
    scanner.skip("[")
    negated = scanner.skip("^")
    # A `]` here ends an empty class in JavaScript, but is a member in Python. Treat it as a member
    # if a later `]` would otherwise be unmatched.
    items = []
    if may_start_closed and scanner.peek(r"\](\[|(\\.|[^\\\[\]])*)\]"):
        items.append(_class_item(scanner, flags))
    while not scanner.skip("]"):
        if scanner.done:
            raise scanner.unclosed(start, msg("Write `\\[` to match a bracket."))
        items.append(_class_item(scanner, flags))
    chars = charsets.union(*(item.chars for item in items))
    members = "".join(item.members for item in items)
    return CharSet(charsets.complement(chars) if negated else chars, members, negated)


def _class_item(scanner: SourceScanner, flags: frozenset[str]) -> CharSet:
    start = scanner.at
    low = _class_member(scanner, flags)
    if isinstance(low, CharSet):
        return low
    if not scanner.take(r"-(?!\]|\\[dDwWsShHpP]|\Z)"):
        return code_range(low, low)
    high = _class_member(scanner, flags)
    if isinstance(high, CharSet) or high < low:
        hint = msg("Put the lower character first, or write `\\-` to match a hyphen.")
        message = msg("The range `{text}` is backwards.", text=scanner.since(start))
        raise scanner.error(start, message, hint)
    return code_range(low, high)


def _class_member(scanner: SourceScanner, flags: frozenset[str]) -> CharSet | int:
    start = scanner.at
    if named := scanner.take(r"\[:(\^?)([a-z]+):\]"):
        if named[2] not in _POSIX:
            raise scanner.error(start, msg("`{text}` is not a POSIX class.", text=named[0]))
        chars = _posix(named[2])
        return listed(charsets.complement(chars) if named[1] else chars)
    return read_escape(scanner, flags) if scanner.sees("\\") else ord(scanner.take_char())
