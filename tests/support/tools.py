"""Tools to read in tests, and a way to follow an output."""

import json

from maskscope.constraints.registry import read_constraint
from maskscope.domain.request import ConstraintSpec

WEATHER = {
    "type": "object",
    "properties": {"city": {"type": "string"}, "unit": {"$ref": "#/$defs/it"}},
    "required": ["city"],
    "$defs": {"it": {"enum": ["celsius", "fahrenheit"]}},
}
TAGS = {
    "type": "object",
    "properties": {"ids": {"type": "array", "items": {"$ref": "#/$defs/it"}, "uniqueItems": True}},
    "required": ["ids"],
    "$defs": {"it": {"type": "integer", "minimum": 1, "maximum": 9}},
}
FUNCTIONS = [
    {"name": "get_weather", "description": "The weather.", "parameters": WEATHER},
    {"name": "tag", "description": "Tags items.", "parameters": TAGS},
    {"name": "get_time", "description": "The time."},
]
SOURCE = json.dumps([{"type": "function", "function": each} for each in FUNCTIONS], indent=2)


def read_tools(source=SOURCE, **settings):
    source = source if isinstance(source, str) else json.dumps(source, indent=2)
    return read_constraint(ConstraintSpec(kind="tools", source=source, **settings))


def pointer_at(constraint, text, part):
    """The pointer of a token that writes the last `part` of `text`."""
    cursor = constraint.cursor()
    for byte in text[: text.rindex(part)].encode():
        cursor.feed(bytes([byte]))
    return cursor.feed(part.encode()).pointer
