"""JSON Schema support in llama.cpp and Ollama: its limits, and rewrites that avoid them."""

import re
from collections.abc import Iterator
from functools import partial
from types import MappingProxyType

from maskscope.constraints.json_schema.loading.bundle import CitedKey
from maskscope.constraints.json_schema.loading.formats import FORMATS as ALL_FORMATS
from maskscope.constraints.pasted.vocabulary import TYPES
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets.schemas.common import (
    BOUNDS,
    LENGTHS,
    MISREAD,
    RELATIONS,
    audit_object,
    audit_quoting,
    audit_siblings,
    between_anchors,
    dominant_keyword,
    dropped,
    dropped_beside,
    dropped_without,
    format_dropped,
    has_known_format,
    is_anchored,
    regex_tokens,
    unportable_tokens,
)
from maskscope.targets.schemas.rewrites import merge_parts, name_types
from maskscope.targets.schemas.walk import (
    Json,
    UnsupportedKeyword,
    among,
    drop,
    parts,
    refuse,
    span_of,
    subschemas,
    target_of,
    types_of,
)

_FORMATS = ("date", "time", "date-time", "uuid")
_DOMINANT = ("$ref", "oneOf", "anyOf", "const", "enum")
_IGNORED = (
    *("multipleOf", "patternProperties", "propertyNames"),
    *("minProperties", "maxProperties", "unevaluatedItems"),
)
_CLASSES = MappingProxyType({r"\d": "0-9", r"\w": "A-Za-z0-9_", r"\s": " "})
_ESCAPE = re.compile(r"\\.", re.S)
# llama.cpp's grammars support these escapes anywhere, and `_REGEX_SIGNS` only outside a class.
_KNOWN_ESCAPES = 'xutrn\\"[]'
_REGEX_SIGNS = "^$.()|{}*+?"
_MOST_REPEATS = 2000  # a larger maximum is read as no maximum
_LARGEST_COUNT = 1990  # a count is unrolled into rules, and the limit is 2,000 in all
_MAXIMUM = re.compile(r"\{\d*,(\d+)\}")
NO_BOOLEANS = partial(msg, "{target} refuses `true` or `false` as a schema in `{keyword}`.")
_ANY_STRING = partial(
    msg, "{target} drops a `pattern` with `{value}` in it. Older builds refuse the whole schema."
)
_UNBOUNDED = partial(
    msg,
    "{target} drops a maximum above 2,000 in `{keyword}`. Older builds refuse the whole schema.",
)
_OLDER_REFUSE = partial(msg, "Older builds of {target} refuse `{value}` in `{keyword}`.")
_ALL_OF = partial(
    msg, "{target} keeps only the `properties` of the parts of `allOf`, and requires them all."
)


def audit(root: Json) -> Iterator[UnsupportedKeyword]:
    for schema in subschemas(root):
        if "$ref" in schema and (schema["$ref"] == "#" or target_of(schema, root) is None):
            sentence = partial(msg, "{target} refuses a `$ref` that is not a `#/` pointer.")
            yield refuse(schema, "$ref", sentence)
        for keyword in among(schema, "properties", "items", "prefixItems", "anyOf", "oneOf"):
            if any(isinstance(part, bool) for part in parts({keyword: schema[keyword]})):
                yield refuse(schema, keyword, NO_BOOLEANS)
        if dominant := dominant_keyword(schema, _DOMINANT):
            yield from audit_siblings(schema, dominant, root)
            continue
        yield from dropped(schema, (*RELATIONS, *_IGNORED))
        if "properties" in schema:
            yield from dropped_beside(schema, ("allOf",), "properties")
        else:
            yield from dropped(schema, ("allOf",), _ALL_OF)
        yield from audit_object(schema)
        yield from _array(schema)
        yield from _number(schema)
        yield from _string(schema)
        yield from _counts(schema)


def _counts(schema: Json) -> Iterator[UnsupportedKeyword]:
    lengths = () if "pattern" in schema else LENGTHS
    for count in among(schema, *lengths, "minItems", "maxItems"):
        if count.startswith("max") and schema[count] > _MOST_REPEATS:
            yield drop(schema, count, _UNBOUNDED)
        elif count != "maxLength" and schema[count] >= _LARGEST_COUNT:
            sentence = partial(msg, "{target} refuses `{keyword}` when it is this large.")
            yield refuse(schema, count, sentence)
        elif schema[count] == _MOST_REPEATS:
            yield refuse(schema, count, _OLDER_REFUSE, str(_MOST_REPEATS))


def _array(schema: Json) -> Iterator[UnsupportedKeyword]:
    counts = ("minItems", "maxItems")
    if "items" in schema and "prefixItems" in schema:
        yield from dropped_beside(schema, ("prefixItems",), "items")
    if "items" not in schema and "prefixItems" not in schema:
        older = partial(msg, "Older builds of {target} drop `{keyword}` without `items`.")
        is_typed = bool(types_of(schema))
        yield from (
            dropped(schema, counts, older) if is_typed else dropped_without(schema, counts, "items")
        )


def _number(schema: Json) -> Iterator[UnsupportedKeyword]:
    if "integer" not in types_of(schema) or "number" in types_of(schema):
        sentence = partial(msg, "{target} drops `{keyword}` for anything but an `integer`.")
        yield from dropped(schema, BOUNDS, sentence)
    for bound in among(schema, *BOUNDS):
        if isinstance(schema[bound], bool) and "integer" in types_of(schema):
            sentence = partial(msg, "{target} drops `{keyword}` as `true` or `false`.")
            yield drop(schema, bound, sentence)
    for inclusive, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if inclusive in schema:
            yield from dropped_beside(schema, (exclusive,), inclusive)


def _string(schema: Json) -> Iterator[UnsupportedKeyword]:
    if among(schema, "pattern"):
        yield from dropped_beside(schema, ("format", *LENGTHS), "pattern")
        yield from _pattern(schema)
    elif schema.get("format") in _FORMATS:
        yield from dropped_beside(schema, LENGTHS, "format")
    elif has_known_format(schema):
        yield format_dropped(schema)
    if not types_of(schema):
        yield from dropped_without(schema, LENGTHS, "type")


def _pattern(schema: Json) -> Iterator[UnsupportedKeyword]:
    pattern = schema["pattern"]
    if not is_anchored(pattern):
        sentence = partial(
            msg,
            "{target} drops a `pattern` that does not run from `^` to `$`. "
            "Older builds refuse the whole schema.",
        )
        yield drop(schema, "pattern", sentence)
    if any(float(most) > _MOST_REPEATS for most in _MAXIMUM.findall(pattern)):
        yield drop(schema, "pattern", _UNBOUNDED)
    for token in regex_tokens(pattern):
        for escape in (each for each in _ESCAPE.findall(token) if not _is_known(each, token)):
            if escape == r"\-":
                yield refuse(schema, "pattern", _OLDER_REFUSE, escape)
            else:
                yield drop(schema, "pattern", _ANY_STRING, escape)
        if token[1:] == "?" and token[0] in "*+}":
            yield drop(schema, "pattern", MISREAD, token)
    for token in (each for each in unportable_tokens(pattern) if not _ESCAPE.search(each)):
        yield drop(schema, "pattern", MISREAD, token)
    yield from audit_quoting(schema)


def _is_known(escape: str, token: str) -> bool:
    return escape[1] in _KNOWN_ESCAPES or (escape == token and escape[1] in _REGEX_SIGNS)


def _formats_as_patterns(root: Json) -> Iterator[Caveat]:
    for schema in subschemas(root):
        name = schema.get("format")
        if name in _FORMATS or not has_known_format(schema) or among(schema, "pattern", *LENGTHS):
            continue
        known = ALL_FORMATS[schema["format"]]
        candidate: Json = {
            CitedKey("pattern", span_of(schema, "format")): _expand_escapes(f"^({known.pattern})$")
        }
        if not known.invalid_example and not any(_pattern(candidate)):
            del schema["format"]
            schema |= candidate
            message = msg(
                "The format `{name}` is replaced by a pattern that matches its common forms.",
                name=name,
            )
            yield Caveat(CaveatSeverity.CHANGED, "format", message, span_of(schema, "pattern"))


def _plain_patterns(root: Json) -> Iterator[Caveat]:
    for schema in subschemas(root):
        if not among(schema, "pattern"):
            continue
        pattern, span = schema["pattern"], span_of(schema, "pattern")
        if r"\s" in _ESCAPE.findall(pattern):
            message = msg("`\\s` now matches only a space.")
            yield Caveat(CaveatSeverity.CHANGED, "pattern", message, span)
        if not is_anchored(pattern):
            pattern = f"^({''.join(between_anchors(pattern))})$"
            message = msg("`pattern` must now match the whole string, not just a part of it.")
            yield Caveat(CaveatSeverity.CHANGED, "pattern", message, span)
        schema["pattern"] = _expand_escapes(pattern)


def _expand_escapes(pattern: str) -> str:
    """Replaces the escapes that llama.cpp's grammars do not support."""

    def known(escape: str, token: str) -> str:
        if escape in _CLASSES:
            return _CLASSES[escape] if escape != token else f"[{_CLASSES[escape]}]"
        if _is_known(escape, token) or escape[1].isalnum() or not escape.isascii():
            return escape
        return escape[1] if escape == token else f"\\x{ord(escape[1]):02x}"

    def expanded(token: str) -> str:
        return _ESCAPE.sub(lambda escape: known(escape[0], token), token)

    return "".join(map(expanded, regex_tokens(pattern)))


def _rewrite_structure(root: Json) -> Iterator[Caveat]:
    """Rewrites that keep the output the same. By default llama.cpp writes no undeclared key."""
    for schema in list(subschemas(root)):
        if schema.get("$ref") == "#":
            whole = {key: value for key, value in root.items() if key != "$defs"}
            root.setdefault("$defs", {}).setdefault("whole-schema", whole)
            schema["$ref"] = "#/$defs/whole-schema"
        if "prefixItems" in schema and schema.get("items") is False:
            schema[CitedKey("maxItems", span_of(schema, "items"))] = len(schema["prefixItems"])
            del schema["items"]
        elif among(schema, "minItems", "maxItems") and not among(schema, "items", "prefixItems"):
            schema["items"] = {"type": list(TYPES)}
        for name in [name for name, part in schema.get("properties", {}).items() if part is False]:
            if not schema.get("additionalProperties"):
                del schema["properties"][name]
    yield from ()


REWRITES = (merge_parts, name_types, _formats_as_patterns, _plain_patterns, _rewrite_structure)
