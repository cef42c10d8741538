"""JSON Schema support in XGrammar, which OpenVINO GenAI, OpenVINO Model Server and vLLM use."""

from collections.abc import Iterator
from functools import partial

from maskscope.domain.messages import msg
from maskscope.targets.schemas.common import (
    BOUNDS,
    LENGTHS,
    MISREAD,
    RELATIONS,
    audit_object,
    audit_quoting,
    audit_siblings,
    dominant_keyword,
    dropped,
    dropped_beside,
    dropped_without,
    format_dropped,
    has_known_format,
    is_anchored,
    pattern_refused,
    unportable_tokens,
    wide_negations,
)
from maskscope.targets.schemas.walk import (
    Json,
    UnsupportedKeyword,
    among,
    drop,
    narrow,
    refuse,
    subschemas,
    target_of,
    types_of,
)

FORMATS = (
    *("date", "time", "date-time", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"),
    *("uri", "uri-reference", "uri-template", "json-pointer", "relative-json-pointer"),
)
_DOMINANT = ("$ref", "const", "enum", "anyOf", "oneOf", "allOf")
_LOOKAHEADS = ("(?=", "(?!")


def audit(root: Json) -> Iterator[UnsupportedKeyword]:
    key_schemas = {id(schema.get("propertyNames")) for schema in subschemas(root)}
    for schema in subschemas(root):
        if id(schema) in key_schemas:
            continue
        if dominant := dominant_keyword(schema, _DOMINANT):
            yield from audit_siblings(schema, dominant, root)
            yield from _combinators(schema, root)
            continue
        yield from dropped(schema, (*RELATIONS, "multipleOf"))
        yield from _containers(schema)
        yield from _scalars(schema)


def audit_in_genai(root: Json) -> Iterator[UnsupportedKeyword]:
    """Like `audit`, with the extra limits of the older XGrammar that OpenVINO GenAI bundles."""
    for schema in subschemas(root):
        for token in unportable_tokens(schema.get("pattern") or ""):
            if token in _LOOKAHEADS:
                yield pattern_refused(schema, token)
        for token in wide_negations(schema.get("pattern") or ""):
            yield drop(schema, "pattern", MISREAD, token)
        if "number" in types_of(schema):
            sentence = partial(msg, "{target} can let a fraction past `{keyword}`.")
            yield from dropped(schema, BOUNDS, sentence)
    yield from audit(root)


def _combinators(schema: Json, root: Json) -> Iterator[UnsupportedKeyword]:
    if "$ref" in schema and target_of(schema, root) is None:
        sentence = partial(msg, "{target} drops a `$ref` that is not a plain `#/` pointer.")
        yield drop(schema, "$ref", sentence)
    if len(schema.get("allOf") or ()) > 1:
        sentence = partial(msg, "{target} drops an `allOf` with two or more parts.")
        yield drop(schema, "allOf", sentence)


def _containers(schema: Json) -> Iterator[UnsupportedKeyword]:
    yield from audit_object(schema)
    if isinstance(schema.get("items"), list):
        yield refuse(schema, "items", partial(msg, "{target} refuses `items` as a list."))
    if schema.get("minItems") and not among(schema, "items", "prefixItems", "unevaluatedItems"):
        sentence = partial(msg, "{target} refuses `minItems` without `items`.")
        yield refuse(schema, "minItems", sentence)
    if any(each is False for each in (schema.get("properties") or {}).values()):
        sentence = partial(msg, "{target} refuses a `false` schema in `properties`.")
        yield refuse(schema, "properties", sentence)
    if "properties" in schema:
        yield from dropped_beside(schema, ("patternProperties", "propertyNames"), "properties")


def _scalars(schema: Json) -> Iterator[UnsupportedKeyword]:
    for bound in among(schema, *BOUNDS):
        if isinstance(schema[bound], bool):
            sentence = partial(msg, "{target} refuses `{keyword}` as `true` or `false`.")
            yield refuse(schema, bound, sentence)
        elif "integer" in types_of(schema) and schema[bound] % 1:
            sentence = partial(msg, "{target} refuses a fraction as an integer's `{keyword}`.")
            yield refuse(schema, bound, sentence)
    if not types_of(schema):
        yield from dropped_without(schema, (*BOUNDS, *LENGTHS, "pattern", "format"), "type")
    elif "string" in types_of(schema):
        yield from _string(schema)


def _string(schema: Json) -> Iterator[UnsupportedKeyword]:
    if schema.get("format") in FORMATS:
        yield from dropped_beside(schema, ("pattern", *LENGTHS), "format")
        return
    if has_known_format(schema):
        yield format_dropped(schema)
    if among(schema, "pattern"):
        yield from dropped_beside(schema, LENGTHS, "pattern")
        yield from _pattern(schema)
    elif limits := among(schema, *LENGTHS):
        sentence = partial(
            msg, "{target} narrows `{keyword}` to text without escapes such as `\\n`."
        )
        yield narrow(schema, limits[-1], sentence)


def _pattern(schema: Json) -> Iterator[UnsupportedKeyword]:
    for token in unportable_tokens(schema["pattern"]):
        if token in (*_LOOKAHEADS, "^", "$"):
            sentence = partial(msg, "{target} skips `{value}` in a `pattern`.")
            yield drop(schema, "pattern", sentence, token)
        elif not any(escape in token for escape in (r"\u", r"\x")):
            yield pattern_refused(schema, token)
    yield from audit_quoting(schema)
    if not is_anchored(schema["pattern"]):
        sentence = partial(msg, "{target} narrows `pattern` to a match of the whole string.")
        yield narrow(schema, "pattern", sentence)
