"""Helpers for JSON values with exact numbers, and for JSON Pointers."""

import json
from collections.abc import Hashable, Iterable
from decimal import Decimal
from typing import Any

from maskscope.constraints.grammar.charsets import is_writable

_LONGEST_PLAIN_NUMBER = 30


def exact(value: Any) -> Any:
    """Converts each float in the value to the `Decimal` that was typed."""
    match value:
        case float():
            return Decimal(repr(value))
        case list():
            return [exact(item) for item in value]
        case dict():
            return {key: exact(member) for key, member in value.items()}
    return value


def identity(value: Any) -> Hashable:
    """A hashable key with JSON Schema's equality: 1 equals 1.0, but does not equal true."""
    match value:
        case bool():
            return ("boolean", value)
        case list():
            return ("array", tuple(map(identity, value)))
        case dict():
            return frozenset((key, identity(member)) for key, member in value.items())
    scalar: Hashable = value
    return scalar


def to_json(value: Any) -> str:
    """Serialises the value as one line of JSON, escaping only what must be escaped."""
    match value:
        case Decimal():
            return f"{value:f}" if abs(value.adjusted()) < _LONGEST_PLAIN_NUMBER else f"{value:e}"
        case list():
            return f"[{', '.join(map(to_json, value))}]"
        case dict():
            return f"{{{', '.join(f'{to_json(k)}: {to_json(v)}' for k, v in value.items())}}}"
    return json.dumps(value, ensure_ascii=isinstance(value, str) and not is_writable(value))


def to_pointer(path: Iterable[str | int]) -> str:
    return "".join(f"/{str(step).replace('~', '~0').replace('/', '~1')}" for step in path)


def from_pointer(pointer: str) -> tuple[str, ...]:
    return tuple(step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:])
