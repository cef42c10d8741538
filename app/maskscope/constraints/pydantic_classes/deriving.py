"""Derives a class's JSON Schema, with a `$comment` for each rule that the schema cannot express.

The comments are stored with the schema, so they are available without running the code.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from maskscope.constraints.pydantic_classes.losses import LOSS_PREFIX

# A Pydantic core schema, which drives both validation and JSON Schema generation.
_Core = Mapping[str, Any]

_BOUNDS = ("gt", "ge", "lt", "le", "multiple_of")
_DIGITS = ("max_digits", "decimal_places")


def schema_text(root: type) -> str:
    derive = (
        root.model_json_schema if issubclass(root, BaseModel) else TypeAdapter(root).json_schema
    )
    return json.dumps(derive(schema_generator=_Generator), ensure_ascii=False)


class _Generator(GenerateJsonSchema):
    def build_schema_type_to_method(self) -> dict[Any, Callable[[Any], JsonSchemaValue]]:
        methods = super().build_schema_type_to_method()
        return {name: partial(_commented, method) for name, method in methods.items()}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        written = super().default_schema(schema)
        try:
            json.dumps(written.get("default"), allow_nan=False)
        except ValueError:  # JSON has no infinity or NaN, and the mask needs no default.
            del written["default"]
        return written


def _commented(write: Callable[[Any], JsonSchemaValue], core: _Core) -> JsonSchemaValue:
    written = write(core)
    lost = ", ".join(_lost_rules(core, written))
    return written | {"$comment": LOSS_PREFIX + lost} if lost else written


def _lost_rules(core: _Core, written: JsonSchemaValue) -> Iterator[str]:
    match core["type"]:
        case "date" | "datetime" | "time" | "timedelta":
            yield from _lost_of_time(core)
        case "decimal":
            yield from _lost_of_decimal(core, written)
        case "dict" if "propertyNames" not in written:
            yield from _lost_of_keys(core.get("keys_schema", {}))
        case "url" | "multi-host-url" if core.get("allowed_schemes"):
            yield f"a scheme of {' or '.join(f'`{each}`' for each in core['allowed_schemes'])}"
        case "function-after":
            # Pydantic checks a bound with a function if the type, such as a union, cannot hold it.
            updates = core.get("metadata", {}).get("pydantic_js_updates", {})
            yield from _settings(updates, (*_BOUNDS, *_DIGITS))


def _lost_of_time(core: _Core) -> Iterator[str]:
    yield from _settings(core, _BOUNDS)
    if "now_op" in core:
        yield f"a {core['type']} in the {core['now_op']}"
    if core.get("tz_constraint") == "naive":  # The formats already require a time zone.
        yield "the absence of a time zone"


def _lost_of_decimal(core: _Core, written: JsonSchemaValue) -> Iterator[str]:
    yield from _settings(core, _DIGITS)
    yield from (f"{bound} in the string form" for bound in _settings(core, _BOUNDS))
    if not any("pattern" in form for form in written.get("anyOf", ())):
        yield "that a string holds a number"


def _lost_of_keys(keys: _Core) -> Iterator[str]:
    while "schema" in keys:
        keys = keys["schema"]
    if keys.get("type") not in (None, "any", "str"):
        yield f"the type of the keys (`{keys['type']}`)"


def _settings(core: _Core, names: tuple[str, ...]) -> Iterator[str]:
    return (f"`{name}={core[name]}`" for name in names if core.get(name) is not None)
