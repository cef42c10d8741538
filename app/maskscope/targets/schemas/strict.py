"""The JSON Schema subset that OpenAI documents for strict mode, and rewrites into it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from maskscope.constraints.json_schema.loading.bundle import CitedKey
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets.schemas.common import (
    BOUNDS,
    LENGTHS,
    are_exclusive,
    has_known_format,
    regex_tokens,
)
from maskscope.targets.schemas.rewrites import merge_parts, name_types
from maskscope.targets.schemas.walk import (
    Json,
    UnsupportedKeyword,
    among,
    asserting,
    parts,
    refuse,
    span_of,
    subschemas,
    target_of,
    types_of,
)

_KEYWORDS = (
    *("$ref", "type", "enum", "const", "anyOf", "properties", "required", "additionalProperties"),
    *("items", "minItems", "maxItems", "pattern", "format", "multipleOf", *BOUNDS, *LENGTHS),
)
_FORMATS = ("date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid")
_MOST = (("properties", 5000), ("enum", 1000))
_DEEPEST, _MOST_CHARACTERS = 10, 120_000
_LONG_ENUM, _MOST_ENUM_CHARACTERS = 250, 15_000
_JSON_TYPES = ((bool, "boolean"), (int, "integer"), (float, "number"), (str, "string"))
_WRAPPER = "value"
_IRREGULAR = re.compile(r"\(\?<?[=!]|\\[1-9k]")
_REFUSES_PATTERN = partial(
    msg, "{target} refuses a `pattern` with a lookaround or a backreference, such as `{value}`."
)


def audit(root: Json) -> Iterator[UnsupportedKeyword]:
    if not _is_plain_object(root):
        sentence = partial(msg, "{target} refuses a root that is not one `object`.")
        yield refuse(root, "type", sentence)
    schemas = list(subschemas(root))
    for schema in schemas:
        for keyword in _unsupported(schema):
            yield refuse(schema, keyword, partial(msg, "{target} refuses `{keyword}`."))
        yield from _omissions(schema)
        if part := _refused_in_pattern(schema):
            yield refuse(schema, "pattern", _REFUSES_PATTERN, part)
        if "$ref" in schema and len(schema) > 1 and schema is not root:
            sentence = partial(msg, "{target} refuses a `$ref` with anything beside it.")
            yield refuse(schema, "$ref", sentence)
    yield from _sizes(root, schemas)


def _sizes(root: Json, schemas: list[Json]) -> Iterator[UnsupportedKeyword]:
    for keyword, most in _MOST:
        if sum(len(schema.get(keyword) or ()) for schema in schemas) > most:
            sentence = partial(
                msg, "{target} refuses more than {value} entries of `{keyword}` in all."
            )
            yield refuse(root, keyword, sentence, f"{most:,}")
    if sum(map(_characters, schemas)) > _MOST_CHARACTERS:
        sentence = partial(
            msg, "{target} refuses more than {value} characters of names and values in all."
        )
        yield refuse(root, "properties", sentence, f"{_MOST_CHARACTERS:,}")
    for schema in schemas:
        texts = [value for value in schema.get("enum") or () if isinstance(value, str)]
        if len(texts) > _LONG_ENUM and sum(map(len, texts)) > _MOST_ENUM_CHARACTERS:
            sentence = partial(
                msg,
                "{target} refuses more than {value} characters in an `enum` of over 250 strings.",
            )
            yield refuse(schema, "enum", sentence, f"{_MOST_ENUM_CHARACTERS:,}")
    for schema in (root, *(target_of(each, root) for each in schemas)):
        yield from _too_deep(schema, 0)


def _characters(schema: Json) -> int:
    """The length of the schema's own names of properties and definitions, and of its values."""
    texts = [
        each
        for key in ("properties", "$defs", "definitions", "enum")
        for each in schema.get(key) or ()
    ]
    return sum(len(text) for text in (*texts, schema.get("const")) if isinstance(text, str))


def _too_deep(schema: object, outer: int) -> Iterator[UnsupportedKeyword]:
    """Counts nested objects. The count restarts at a `$ref`, since recursion is allowed."""
    if not isinstance(schema, dict):
        return
    depth = outer + ("object" in types_of(schema))
    if depth > _DEEPEST:
        sentence = partial(msg, "{target} refuses objects nested more than {value} levels deep.")
        yield refuse(schema, "type", sentence, str(_DEEPEST))
        return
    for part in parts(schema):
        yield from _too_deep(part, depth)


def _omissions(schema: Json) -> Iterator[UnsupportedKeyword]:
    if not among(schema, "type", "$ref", "anyOf", "oneOf", "allOf", "enum", "const"):
        yield refuse(schema, "type", partial(msg, "{target} refuses a schema without `type`."))
    if "array" in types_of(schema) and not isinstance(schema.get("items"), dict):
        sentence = partial(msg, "{target} refuses an array without one schema in `items`.")
        yield refuse(schema, "items", sentence)
    if "object" in types_of(schema) and schema.get("additionalProperties") is not False:
        sentence = partial(
            msg, "{target} refuses an object whose `additionalProperties` is not `false`."
        )
        yield refuse(schema, "additionalProperties", sentence)
    if optional := _optional(schema):
        sentence = partial(
            msg, "{target} refuses a key that is not in `required`, such as `{value}`."
        )
        yield refuse(schema, "required", sentence, optional[0])


def _refused_in_pattern(schema: Json) -> str:
    """The first lookaround or backreference in the schema's pattern, or ""."""
    tokens = regex_tokens(schema["pattern"]) if among(schema, "pattern") else ()
    return next(filter(_IRREGULAR.fullmatch, tokens), "")


def _is_plain_object(schema: Json) -> bool:
    return types_of(schema) == ["object"] and "anyOf" not in schema


def _unsupported(schema: Json) -> list[str]:
    odd_format = "format" in schema and schema["format"] not in _FORMATS
    return [k for k in asserting(schema) if k not in _KEYWORDS or (k == "format" and odd_format)]


def _optional(schema: Json) -> list[str]:
    required = schema["required"] if isinstance(schema.get("required"), list) else []
    return [key for key in schema.get("properties") or () if key not in required]


def _remove_unsupported(root: Json) -> Iterator[Caveat]:
    for schema in subschemas(root):
        if "oneOf" in schema and "anyOf" not in schema:
            span, branches = span_of(schema, "oneOf"), schema.pop("oneOf")
            schema[CitedKey("anyOf", span)] = branches
            if not are_exclusive(branches, root):
                message = msg("`oneOf` is now `anyOf`, so a value may match two branches.")
                yield Caveat(CaveatSeverity.DROPPED, "oneOf", message, span)
        if "prefixItems" in schema:
            rest = [schema["items"]] if isinstance(schema.get("items"), dict) else []
            schema[CitedKey("items", span_of(schema, "items"))] = {
                "anyOf": schema["prefixItems"] + rest
            }
        if part := _refused_in_pattern(schema):
            message = msg(
                "`pattern` is removed, because OpenAI refuses a lookaround or a backreference, "
                "such as `{value}`.",
                value=part,
            )
            yield Caveat(CaveatSeverity.DROPPED, "pattern", message, span_of(schema, "pattern"))
            del schema["pattern"]
        for keyword in _unsupported(schema):
            if keyword != "format" or has_known_format(schema):
                message = msg("`{keyword}` is removed, because OpenAI refuses it.", keyword=keyword)
                yield Caveat(
                    CaveatSeverity.DROPPED, str(keyword), message, span_of(schema, keyword)
                )
            del schema[keyword]
        if "$ref" in schema and schema is not root:
            for annotation in set(schema) - set(asserting(schema)):
                del schema[annotation]
        if types := _types_of_constants(schema):
            schema["type"] = types if types[1:] else types[0]


def _types_of_constants(schema: Json) -> list[str]:
    values = [schema["const"]] if "const" in schema else schema.get("enum", [])
    if "type" in schema or any(isinstance(value, dict | list) for value in values):
        return []
    named = (next((n for kind, n in _JSON_TYPES if isinstance(v, kind)), "null") for v in values)
    return list(dict.fromkeys(named))


def _close_objects(root: Json) -> Iterator[Caveat]:
    for schema in list(subschemas(root)):
        if "object" not in types_of(schema):
            continue
        properties = schema.setdefault("properties", {})
        # Maskscope also writes no extra keys if an object declares keys and omits this keyword.
        if schema.get("additionalProperties", not properties) is not False:
            message = msg("This object now allows only the keys under `properties`.")
            span = span_of(schema, "additionalProperties")
            yield Caveat(CaveatSeverity.CHANGED, "additionalProperties", message, span)
        if optional := _optional(schema):
            message = msg(
                "The optional keys {keys} are now always written, as null if they have no value. "
                "Remove those nulls before you validate a reply.",
                keys=[f"`{key}`" for key in optional],
            )
            yield Caveat(CaveatSeverity.CHANGED, "required", message, span_of(schema, "properties"))
        if unknown := [key for key in schema.get("required", ()) if key not in properties]:
            message = msg(
                "`{key}` is no longer written, because it is not in `properties`.", key=unknown[0]
            )
            yield Caveat(CaveatSeverity.DROPPED, "required", message, span_of(schema, "required"))
        properties |= {key: _or_null(properties[key]) for key in optional}
        schema |= {"required": list(properties), "additionalProperties": False}


def _or_null(schema: Any) -> Any:
    null = {"type": "null"}
    if not isinstance(schema, dict):
        return null
    if "type" in schema and not among(schema, "enum", "const", "anyOf", "$ref"):
        schema["type"] = list(dict.fromkeys([*types_of(schema), "null"]))
        return schema
    return schema if null in schema.get("anyOf", ()) else {"anyOf": [schema, null]}


def _wrap_root(root: Json) -> Iterator[Caveat]:
    if _is_plain_object(root):
        return
    span, definitions = span_of(root, "type"), root.pop("$defs", {})
    inner = dict(root)
    recursive = [
        each for each in subschemas(inner | {"$defs": definitions}) if each.get("$ref") == "#"
    ]
    for each in recursive:
        each["$ref"] = f"#/$defs/{_WRAPPER}-schema"
        definitions[f"{_WRAPPER}-schema"] = inner
    root.clear()
    root |= {"type": "object", "properties": {_WRAPPER: inner}, "required": [_WRAPPER]}
    root |= {"additionalProperties": False} | ({"$defs": definitions} if definitions else {})
    message = msg("The reply is now an object that holds the output under `{key}`.", key=_WRAPPER)
    yield Caveat(CaveatSeverity.CHANGED, "type", message, span)


REWRITES = (merge_parts, name_types, _remove_unsupported, _close_objects, _wrap_root)
