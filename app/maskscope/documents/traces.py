"""Trace files, which open without a model."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from maskscope.documents.versioned import FileFormat
from maskscope.domain.messages import Message
from maskscope.domain.trace import Trace

SUFFIX = ".trace.json"


class _StoredMessage(TypedDict):
    template: str
    args: dict[str, "int | float | str | _MessageArgument | list[str | _MessageArgument]"]


class _MessageArgument(_StoredMessage):
    text: str


class _TraceFormat(FileFormat[Trace]):
    """Adds the key `messages`, so that a reopened trace can be shown in another language.

    It maps each English text to its template and arguments.
    """

    def to_fields(self, content: Trace) -> dict[str, object]:
        stored = {}

        def collect(text: str) -> str:
            if isinstance(text, Message):
                stored[text] = _stored(text)
            return text

        _map_texts(content.branches, collect)
        return super().to_fields(content) | ({"messages": stored} if stored else {})

    def from_fields(self, fields: dict[str, object]) -> Trace:
        stored = fields.pop("messages", None)
        trace = super().from_fields(fields)
        if not stored:
            return trace
        entries = TypeAdapter(dict[str, _StoredMessage]).validate_python(stored)
        messages = {text: _restored({"text": text, **entry}) for text, entry in entries.items()}
        return replace(trace, branches=_map_texts(trace.branches, lambda t: messages.get(t, t)))


def _stored(message: Message) -> dict[str, object]:
    def argument(value: object) -> object:
        if isinstance(value, tuple):
            return list(map(argument, value))
        return {"text": value, **_stored(value)} if isinstance(value, Message) else value

    args = {name: argument(value) for name, value in message.args.items()}
    return {"template": message.template, "args": args}


def _restored(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_restored, value))
    if not isinstance(value, dict):
        return value
    args = {name: _restored(each) for name, each in value["args"].items()}
    return Message(value["text"], value["template"], args)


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
