"""Describes a JSON Schema to the model as a short list of its fields.

It does not mention null or plain strings: a small model that reads of null writes it everywhere.
"""

import json
from collections.abc import Iterator
from functools import lru_cache

from maskscope.answers.outline import OutputField
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.normal_form.shapes import (
    ArrayShape,
    BooleanShape,
    CountedShape,
    NumberShape,
    Shape,
    StringShape,
)
from maskscope.domain.request import Layout

OPENING = "Answer with JSON"
_FORMATS = {
    "date": "a date as YYYY-MM-DD",
    "time": "a time as HH:MM:SSZ",
    "date-time": "a date and time as YYYY-MM-DDTHH:MM:SSZ",
    "duration": "an ISO 8601 duration",
    "email": "an email address",
    "uri": "a URL",
}


@lru_cache(maxsize=8)
def field_list(root: OutputField, layout: Layout) -> str | None:
    """None if the output has no fields, or a structure that only its schema can describe."""
    fields = root.item.members if root.item else root.members
    if not fields or any(each.irregular for each in root.walk()):
        return None
    manner = "" if layout == "indented" else " on one line"
    content = f": {_list_of(root)}, each with" if root.item else ", with"
    lines = [root.description, f"{OPENING}{manner}{content} these fields:", *_lines(fields, "")]
    return "\n".join(filter(None, lines))


def _lines(fields: tuple[OutputField, ...], indent: str) -> Iterator[str]:
    for field in fields:
        inner, descriptions = field, [field.description]
        while inner.item:
            inner = inner.item
            descriptions.append(inner.description)
        kind = _kind(field)
        parts = [" ".join(each.split()).removesuffix(".") for each in descriptions]
        about = ". ".join(filter(None, [*parts, kind[:1].upper() + kind[1:]]))
        yield f"{indent}- {field.name}: {about}" if about else f"{indent}- {field.name}"
        yield from _lines(inner.members, indent + "  ")


def _kind(field: OutputField) -> str:
    if field.item:
        each = "with:" if field.item.members else _kind(field.item)
        return f"{_list_of(field)}, each {each}" if each else _list_of(field)
    if field.members:
        return "an object with:"
    if field.options and not all(isinstance(shape, BooleanShape) for shape in field.shapes):
        notes = dict(field.notes)
        return "one of: " + ", ".join(_option(text, notes.get(text)) for text in field.options)
    kinds = list(dict.fromkeys(map(_scalar, field.shapes)))
    return " or ".join(kind or "text" for kind in kinds) if any(kinds) else ""


def _option(text: str, note: str | None) -> str:
    is_plain = text.startswith('"') and len(text) > 2 and not {",", "\\"} & set(text)
    name = json.loads(text) if is_plain else text
    return f"{name} ({note})" if note else name


def _list_of(field: OutputField) -> str:
    shape = field.shapes[0]
    assert isinstance(shape, ArrayShape)
    count = _count(shape)
    return f"a list of {count} items" if count else "a list"


def _count(shape: CountedShape) -> str:
    if shape.most is None:
        return f"at least {shape.least}" if shape.least > 1 else ""
    if shape.least == shape.most:
        return str(shape.most)
    return f"{shape.least} to {shape.most}" if shape.least > 1 else f"at most {shape.most}"


def _scalar(shape: Shape) -> str:
    match shape:
        case BooleanShape():
            return " or ".join(map(to_json, shape.values))
        case NumberShape(low=low, high=high):
            limits = [
                f"{exclusive if bound.exclusive else inclusive} {to_json(bound.value)}"
                for bound, exclusive, inclusive in (
                    (low, "above", "at least"),
                    (high, "below", "at most"),
                )
                if bound
            ]
            return ", ".join(["a whole number" if shape.integer else "a number", *limits])
        case StringShape():
            parts = [_FORMATS.get(name, f"in the format {name}") for name in shape.formats]
            found = (each.cite.owner.get("pattern") for each in shape.searches if each.found)
            parts += [f"matching {pattern}" for pattern in found if pattern]
            return ", ".join(parts + [f"{n} characters" for n in [_count(shape)] if n])
    return ""
