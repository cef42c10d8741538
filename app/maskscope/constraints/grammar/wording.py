"""Describes characters and character sets for messages."""

from collections.abc import Iterable, Sequence

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.ebnf_text import class_text
from maskscope.constraints.grammar.nodes import Chars
from maskscope.domain.messages import msg
from maskscope.domain.report import END

_FEW = 6  # a set up to this size is listed character by character
_MOST_NAMED = 10
_LONGEST_CLASS = 48
_NAMES = {
    " ": msg("a space"),
    "\n": msg("a line break"),
    "\r": msg("a carriage return"),
    "\t": msg("a tab"),
    "`": msg("a backtick"),
    END: msg("the end"),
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
    """A sentence that says what must come next, given the result of `listing`."""
    names = at_most(_MOST_NAMED, [name(item) for item in expected if item != END])
    if not names:
        return msg("The output must end here.")
    if END in expected:
        return msg("The output must end here or continue with {names:or}.", names=names)
    return msg("The next character must be {names:or}.", names=names)


def at_most(count: int, names: list[str]) -> list[str]:
    """Shortens a list of alternatives to `count` items. The last says how many are omitted."""
    if len(names) <= count:
        return names
    return [*names[: count - 1], msg("one of {n} others", n=len(names) - count + 1)]


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CLASS else f"{text[: _LONGEST_CLASS - 2]}…]"
