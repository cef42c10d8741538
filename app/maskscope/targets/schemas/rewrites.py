"""Schema rewrites that help every converter. Their input is a bundled schema."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any

from maskscope.constraints.json_schema.loading.bundle import CitedKey
from maskscope.constraints.json_schema.loading.dialects import ASSERTING
from maskscope.constraints.json_schema.loading.values import identity
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets.schemas.walk import (
    TYPE_KEYWORDS,
    Json,
    among,
    asserting,
    span_of,
    subschemas,
    target_of,
)

_MOST_MERGES = 2000  # shared parts multiply as they are copied
# These depend on their sibling keywords, so a merge must not add or remove a sibling.
_RELATIVE = ("unevaluatedProperties", "unevaluatedItems", "patternProperties", "prefixItems", "if")
_TIGHTER: Mapping[str, Callable[[Any, Any], Any]] = MappingProxyType(
    dict.fromkeys(("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"), max)
    | dict.fromkeys(("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"), min)
)


class _MergeConflict(Exception):
    """Two schemas cannot be merged into one."""


def merge_parts(root: Json) -> Iterator[Caveat]:
    """Merges `allOf`, and the keywords beside `$ref` or `anyOf`, without changing the meaning."""
    left = _MOST_MERGES
    for schema in subschemas(root):
        while left and (merged := _merged_once(schema, root)) is not None:
            left -= 1
            schema.clear()
            schema.update(merged)
    _drop_unused_definitions(root)
    yield from ()


def inline_references(root: Json) -> None:
    """Replaces each `$ref` by a copy of its target, unless that target is recursive."""
    list(merge_parts(root))
    left = _MOST_MERGES
    for schema in subschemas(root):
        with suppress(_MergeConflict):
            while left and "$ref" in schema:
                left -= 1
                others = {key: value for key, value in schema.items() if key != "$ref"}
                merged = _merge(others, _resolved({"$ref": schema["$ref"]}, root))
                schema.clear()
                schema.update(merged)
    _drop_unused_definitions(root)


def name_types(root: Json) -> Iterator[Caveat]:
    """Adds `type` to each schema whose keywords imply one."""
    for schema in subschemas(root):
        types = list(dict.fromkeys(name for name, keys in TYPE_KEYWORDS if among(schema, *keys)))
        if types and not among(schema, "type", "enum", "const", "$ref", "anyOf", "oneOf", "allOf"):
            span = span_of(schema, asserting(schema)[0])
            schema[CitedKey("type", span)] = types if types[1:] else types[0]
            message = msg(
                "This schema had no `type`, and now allows only {types:or}.",
                types=[f"`{name}`" for name in types],
            )
            yield Caveat(CaveatSeverity.CHANGED, "type", message, span)


def _merged_once(schema: Json, root: Json) -> Json | None:
    """Performs one merge, or returns None if no more are possible."""

    def without(keyword: str) -> Json:
        return {key: value for key, value in schema.items() if key != keyword}

    try:
        if asserting(schema) == ["allOf"] and len(schema["allOf"]) == 1:
            return _merge(without("allOf"), schema["allOf"][0])
        if schema is root and asserting(schema) == ["$ref"]:
            return _merge(without("$ref"), _copied(target_of(schema, root)))
        if parts := schema.get("allOf"):
            merged = without("allOf")
            for part in parts:
                merged = _merge(merged, _resolved(part, root))
            return merged
        if len(asserting(schema)) < 2:
            return None
        if "$ref" in schema:
            return _merge(without("$ref"), _resolved({"$ref": schema["$ref"]}, root))
        if union := among(schema, "anyOf", "oneOf")[:1]:
            return _distributed(schema, union[0], root)
    except _MergeConflict:
        pass
    return None


def _distributed(schema: Json, union: str, root: Json) -> Json:
    shared = {key: value for key, value in schema.items() if key in ASSERTING and key != union}
    rest = {key: value for key, value in schema.items() if key not in ASSERTING}
    branches = [_merge(_copied(shared), _resolved(each, root)) for each in schema[union]]
    return rest | {union: branches}


def _resolved(part: Any, root: Json) -> Any:
    """Copies `part`, or its target if it is a reference. A recursive one cannot be inlined."""
    if isinstance(part, dict) and asserting(part) == ["$ref"]:
        part = target_of(part, root)
        inside = subschemas(root, part) if isinstance(part, dict) else ()
        if any(target_of(each, root) is part for each in inside):
            raise _MergeConflict
    return _copied(part)


def _copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _copied(member) for key, member in value.items()}
    return list(map(_copied, value)) if isinstance(value, list) else value


def _merge(first: Json, second: Any) -> Json:
    if not isinstance(second, dict):
        raise _MergeConflict
    for one, other in ((first, second), (second, first)):
        has_more = set(asserting(other)) - {"type", "required"}
        has_new_keys = set(other.get("properties", ())) - set(one.get("properties", ()))
        is_closed = "additionalProperties" in one
        if (among(one, *_RELATIVE) and has_more) or (is_closed and has_new_keys):
            raise _MergeConflict
    merged = dict(first)
    for key, value in second.items():
        merged[key] = _merge_keyword(key, first[key], value) if key in first else value
    return merged


def _merge_keyword(keyword: str, first: Any, second: Any) -> Any:
    if keyword not in ASSERTING or identity(first) == identity(second):
        return first
    if keyword in _TIGHTER:
        return _TIGHTER[keyword](first, second)
    match keyword:
        case "required":
            return list(dict.fromkeys([*first, *second]))
        case "allOf":
            return [*first, *second]
        case "items":
            return {"allOf": [first, second]}
        case "properties":
            shared = {key: {"allOf": [first[key], second[key]]} for key in first if key in second}
            return first | second | shared
        case "type" | "enum":
            return _common(keyword, first, second)
    raise _MergeConflict


def _common(keyword: str, *both: Any) -> Any:
    first, second = (each if isinstance(each, list) else [each] for each in both)
    if keyword == "type":
        first, second = (
            [*each, "integer"] if "number" in each else each for each in (first, second)
        )
    allowed = set(map(identity, second))
    common = [each for each in first if identity(each) in allowed]
    if not common:
        raise _MergeConflict
    if keyword == "enum":
        return common
    types = [each for each in dict.fromkeys(common) if each != "integer" or "number" not in common]
    return types if types[1:] else types[0]


def _drop_unused_definitions(root: Json) -> None:
    used = {schema.get("$ref") for schema in subschemas(root)}
    kept = {name: each for name, each in root.pop("$defs", {}).items() if f"#/$defs/{name}" in used}
    if kept:
        root["$defs"] = kept
