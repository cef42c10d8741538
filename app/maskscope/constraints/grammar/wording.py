"""Describes characters and character sets for messages."""

from collections.abc import Iterable, Sequence

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.ebnf_text import class_text
from maskscope.constraints.grammar.nodes import Chars
from maskscope.domain.report import END

_FEW = 6  # a set up to this size is listed character by character
_MOST_NAMED = 10
_LONGEST_CLASS = 48
_NAMES = {
    " ": "a space",
    "\n": "a line break",
    "\r": "a carriage return",
    "\t": "a tab",
    "`": "a backtick",
    END: "the end",
}


def listing(sets: Iterable[Chars], may_end: bool) -> tuple[str, ...]:
    """Lists the expected input: one class for all large sets, single characters, then `END`."""
    distinct = set(sets)
    large = charsets.union(*(chars for chars in distinct if charsets.size(chars) > _FEW))
    if charsets.contains(large, chr(charsets.LAST_CODE_POINT)):
        large = charsets.union(*distinct)
    single = charsets.subtract(charsets.union(*distinct), large)
    classes = [_shortened(class_text(large))] if large.ranges else []
    visible_first = sorted(charsets.members(single), key=str.isspace)
    return (*classes, *visible_first, *[END] * may_end)


def name(expected: str) -> str:
    """Formats a character, a class or `END` for use in a sentence."""
    if expected in _NAMES:
        return _NAMES[expected]
    if len(expected) == 1 and not expected.isprintable():
        return f"U+{ord(expected):04X}"
    return "`" + expected.replace("`", r"\u0060") + "`"


def quoted(text: str) -> str:
    """Quotes a text for use in a sentence, and escapes its invisible characters."""
    return name(text if len(text) == 1 or text.isprintable() else repr(text)[1:-1])


def requirement(expected: Sequence[str]) -> str:
    """A clause such as "the next character must be `D` or `M`"."""
    names = [name(item) for item in expected if item != END]
    if not names:
        return "the output must end here"
    names = at_most(_MOST_NAMED, names)
    either = " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    if END in expected:
        return f"the output must end here or go on with {either}"
    return f"the next character must be {either}"


def at_most(count: int, names: list[str]) -> list[str]:
    """Shortens a list of alternatives to `count` items. The last says how many are omitted."""
    if len(names) <= count:
        return names
    return [*names[: count - 1], f"one of {len(names) - count + 1} others"]


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CLASS else f"{text[: _LONGEST_CLASS - 2]}…]"
