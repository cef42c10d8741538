"""Infers a schema from example data."""

import re
from collections.abc import Sequence
from typing import Any

from maskscope.constraints.pasted.vocabulary import TYPES

_TYPE_NAMES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array"}
_FORMATS = {
    "date": r"\d{4}-\d\d-\d\d",
    "date-time": r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)",
    "email": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
}
# An example often names a type, as in {"age": "int"}, in place of a real value.
_TYPE_WORDS = {name: name for name in TYPES} | {
    "bool": "boolean",
    "float": "number",
    "int": "integer",
    "str": "string",
}


def infer_schema(example: Any) -> dict[str, Any]:
    return _infer([example])


def _type_name(value: object) -> str:
    return "null" if value is None else _TYPE_NAMES.get(type(value), "object")


def _infer(samples: Sequence[Any]) -> dict[str, Any]:
    types = list(dict.fromkeys(map(_meant_type, samples)))
    if "number" in types and "integer" in types:
        types.remove("integer")
    if types in ([], ["null"]):  # The example gives no type, so allow any value.
        return {}
    schema: dict[str, Any] = {"type": types[0] if len(types) == 1 else types}
    if objects := [sample for sample in samples if isinstance(sample, dict) and sample]:
        schema |= _members(objects)
    if items := [item for sample in samples if isinstance(sample, list) for item in sample]:
        schema["items"] = _infer(items)
    texts = [sample for sample in samples if isinstance(sample, str)]
    for name, pattern in _FORMATS.items():
        if texts and all(re.fullmatch(pattern, text, re.ASCII) for text in texts):
            schema["format"] = name
    return schema


def _meant_type(sample: object) -> str:
    return _TYPE_WORDS.get(sample, "string") if isinstance(sample, str) else _type_name(sample)


def _members(objects: Sequence[dict[str, Any]]) -> dict[str, Any]:
    names = dict.fromkeys(name for each in objects for name in each)
    return {
        "properties": {
            name: _infer([each[name] for each in objects if name in each]) for name in names
        },
        "required": [name for name in names if all(name in each for each in objects)],
    }
