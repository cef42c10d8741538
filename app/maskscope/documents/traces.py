"""Trace files, which open without a model."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from maskscope.documents.versioned import FileFormat
from maskscope.domain.messages import Argument, Message
from maskscope.domain.trace import Trace

SUFFIX = ".trace.json"


class _StoredMessage(TypedDict):
    template: str
    args: dict[str, Argument]


class _TraceFormat(FileFormat[Trace]):
    """Adds the key `messages`, so that a reopened trace can be shown in another language.

    It maps each English text to its template and arguments. A message that is an argument of
    another comes before it.
    """

    def to_fields(self, content: Trace) -> dict[str, object]:
        found: list[Message] = []

        def collect(text: str) -> str:
            found.extend(_with_parts(text))
            return text

        _map_texts(content.branches, collect)
        stored = {each: {"template": each.template, "args": each.args} for each in found}
        return super().to_fields(content) | ({"messages": stored} if stored else {})

    def from_fields(self, fields: dict[str, object]) -> Trace:
        stored = fields.pop("messages", None)
        trace = super().from_fields(fields)
        if not stored:
            return trace
        messages: dict[str, Message] = {}

        def restore(text: str) -> str:
            return messages.get(text, text)

        for text, entry in TypeAdapter(dict[str, _StoredMessage]).validate_python(stored).items():
            args = {name: _map_texts(value, restore) for name, value in entry["args"].items()}
            messages[text] = Message(text, entry["template"], args)
        return replace(trace, branches=_map_texts(trace.branches, restore))


def _with_parts(value: object) -> Iterator[Message]:
    if isinstance(value, tuple):
        for item in value:
            yield from _with_parts(item)
    elif isinstance(value, Message):
        yield from _with_parts(tuple(value.args.values()))
        yield value


def _map_texts(value: Any, change: Callable[[str], str]) -> Any:
    """A copy of nested dataclasses and tuples, with `change` applied to each string."""
    if type(value) in (str, Message):
        return change(value)
    if isinstance(value, tuple):
        return tuple(_map_texts(item, change) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        names = (field.name for field in fields(value))
        return replace(value, **{name: _map_texts(getattr(value, name), change) for name in names})
    return value


TRACES = _TraceFormat("trace", 1, Trace, by_line=("nodes",))
