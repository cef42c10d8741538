"""Reads and writes JSON, preserving the order of keys and the digits of numbers."""

import json
from collections.abc import Collection
from decimal import Decimal, InvalidOperation
from typing import NoReturn

from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.domain.limits import MAX_NESTING
from maskscope.serve.api_error import ApiError

# Allows for the request's own nesting around a constraint of the maximum depth.
_DEEPEST = MAX_NESTING + 8


def read_json(text: str | bytes, param: str | None = None) -> object:
    """Parses strict JSON. `param` is the field that contained the text, or None for the body."""
    subject = f"`{param}`" if param else "The body"
    too_deep = f"it is nested deeper than the limit of {MAX_NESTING}"
    try:
        value = json.loads(
            text, parse_float=Decimal, parse_constant=_no_constant, object_pairs_hook=_no_repeats
        )
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except RecursionError:
        cause = too_deep
    except _StrictJsonError as error:
        cause = str(error)
    except (ValueError, InvalidOperation):
        cause = "a number in it is too long"
    else:
        if _is_shallow(value):
            return value
        cause = too_deep
    raise ApiError(f"{subject} cannot be read as JSON: {cause}.", param, "invalid_json")


def write_json(value: object, indent: str = "") -> str:
    """Writes one member per line, so that a line number locates an error."""
    inner = indent + "  "
    match value:
        case dict() if value:
            lines = (
                f"{inner}{to_json(key)}: {write_json(each, inner)}" for key, each in value.items()
            )
            return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
        case list() if any(isinstance(item, dict | list) for item in value):
            lines = (inner + write_json(item, inner) for item in value)
            return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return to_json(value)


class _StrictJsonError(Exception):
    """Input that Python's JSON parser accepts, but this server rejects."""


def _no_constant(word: str) -> NoReturn:
    raise _StrictJsonError(f"`{word}` is not a JSON value")


def _no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    for key, value in pairs:
        if key in members:
            raise _StrictJsonError(f"the key `{key[:80]}` is repeated")
        members[key] = value
    return members


def _is_shallow(value: object) -> bool:
    level = [value]
    for _ in range(_DEEPEST):
        holders = (each.values() if isinstance(each, dict) else each for each in level)
        level = [
            item
            for holder in holders
            if isinstance(holder, Collection)
            for item in holder
            if isinstance(item, dict | list)
        ]
    return not level
