"""Export target: Pydantic classes that validate the output."""

from collections.abc import Iterator

from maskscope.domain.request import ConstraintSpec
from maskscope.targets.capabilities import TargetCapabilities
from maskscope.targets.code.literals import json_text
from maskscope.targets.export_context import ExportContext, ScriptTarget
from maskscope.targets.schemas.common import (
    BOUNDS,
    LENGTHS,
    RELATIONS,
    dropped,
    dropped_beside,
    dropped_without,
    format_dropped,
    has_known_format,
    overlapping_branches,
    undeclared_required,
)
from maskscope.targets.schemas.walk import Json, UnsupportedKeyword, subschemas, types_of

_IGNORED = (*RELATIONS, "unevaluatedItems")
_IGNORED_BESIDE_PROPERTIES = (
    "patternProperties",
    "propertyNames",
    "minProperties",
    "maxProperties",
)
_FORMATS = (
    *("date", "time", "date-time", "duration"),
    *("email", "hostname", "ipv4", "ipv6", "uri", "uuid"),
)


def _audit(root: Json) -> Iterator[UnsupportedKeyword]:
    for schema in subschemas(root):
        yield from dropped(schema, _IGNORED)
        yield from undeclared_required(schema)
        if "properties" in schema:
            yield from dropped_beside(schema, _IGNORED_BESIDE_PROPERTIES, "properties")
        if not types_of(schema):
            yield from dropped_without(schema, (*BOUNDS, *LENGTHS, "pattern"), "type")
        if has_known_format(schema) and schema["format"] not in _FORMATS:
            yield format_dropped(schema)
        if not schema.get("minItems"):
            yield from dropped_without(schema, ("prefixItems",), "minItems")
        yield from overlapping_branches(schema, root)


def _write(context: ExportContext) -> str:
    # The generator is slow to load, and is seldom needed.
    from maskscope.constraints.pydantic_classes.writing import write_classes

    assert context.converted
    return write_classes(ConstraintSpec(source=json_text(context.converted.content)))


TARGET = ScriptTarget(
    TargetCapabilities("Pydantic", ("schema",), _audit),
    _write,
    generates=False,
    own_kind="pydantic",
)
