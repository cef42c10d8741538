"""Messages that keep their template and arguments, so that the window can translate them."""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Self, TypeAlias

Argument: TypeAlias = str | int | float | tuple[str, ...]
Translate: TypeAlias = Callable[[str], str | None]  # None if a template has no translation

SEPARATORS = {"": "{a}, {b}", "or": "{a} or {b}", "and": "{a} and {b}", "sentences": "{a} {b}"}
_SENTENCES = "{parts:sentences}"


class Message(str):
    """English text that also knows the `template` and the `args` that it was formatted from.

    Concatenation, f-strings and methods such as `strip` return a plain `str`, which is never
    translated. To combine messages, pass them as arguments to `msg` or `sentences`.
    """

    template: str
    args: Mapping[str, Argument]

    def __new__(cls, text: str, template: str, args: Mapping[str, Argument]) -> Self:
        message = super().__new__(cls, text)
        message.template, message.args = template, args
        return message

    def __reduce__(self) -> tuple[object, ...]:
        return Message, (self[:], self.template, self.args)

    def __str__(self) -> str:
        return self


def msg(template: str, /, **args: object) -> Message:
    """Formats `template`, which must be a string literal in the syntax of `str.format`.

    An argument that is itself a message, or one of our errors, is translated too. A list or tuple
    is joined with commas, or as its format says: `{names:or}`, `{names:and}`, `{parts:sentences}`.
    """
    stored = {name: _argument(value) for name, value in args.items()}
    return Message(_format(template, stored, lambda _: None), template, stored)


def sentences(*parts: str) -> Message:
    """Joins whole sentences with spaces, and skips the empty ones."""
    return msg(_SENTENCES, parts=[part for part in parts if part])


def translated(text: str, translate: Translate) -> str:
    """`text` with `translate` applied to its templates. A plain `str` is returned unchanged."""
    if not isinstance(text, Message):
        return text
    try:
        # A trace file may supply any template, so only those that we know are formatted.
        template = _SENTENCES if text.template == _SENTENCES else translate(text.template)
        return text if template is None else _format(template, text.args, translate)
    except (LookupError, TypeError, ValueError):  # the file stored the wrong arguments
        return text


def _argument(value: object) -> Argument:
    if isinstance(value, list | tuple):
        return tuple(map(_text, value))
    return value if type(value) is int or type(value) is float else _text(value)


def _text(value: object) -> str:
    """An exact `str` or a `Message`, which can both be pickled and stored."""
    text = str(value)
    return text if isinstance(text, Message) else text[:]


def _format(template: str, args: Mapping[str, Argument], translate: Translate) -> str:
    def value_of(value: Argument) -> object:
        if isinstance(value, tuple):
            return _Items((translated(item, translate) for item in value), translate)
        return translated(value, translate) if isinstance(value, str) else value

    return template.format_map({name: value_of(value) for name, value in args.items()})


class _Items:
    """A list argument. Its separators are templates, so that they are translated too."""

    def __init__(self, items: Iterable[str], translate: Translate) -> None:
        self._items = list(items)
        self._translate = translate

    def __format__(self, style: str) -> str:
        def join(template: str) -> Callable[[str, str], str]:
            return lambda a, b: (self._translate(template) or template).format(a=a, b=b)

        if len(self._items) < 2:
            return "".join(self._items)
        *others, last = self._items
        head = reduce(join(SEPARATORS["sentences" if style == "sentences" else ""]), others)
        return join(SEPARATORS[style])(head, last)
