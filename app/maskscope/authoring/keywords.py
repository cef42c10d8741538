"""What each JSON Schema keyword does, in one sentence."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from maskscope.domain.messages import msg


class KeywordInfo(NamedTuple):
    """`applies_to` is a type, or "" for all. A keyword that `asserts` restricts the output."""

    summary: str
    applies_to: str = ""
    asserts: bool = True


def _note(summary: str) -> KeywordInfo:
    return KeywordInfo(summary, asserts=False)


_DEFINITIONS = _note(msg("Holds schemas for `$ref` to refer to."))
_DYNAMIC = KeywordInfo(msg("Like `$ref`, but an outer schema may replace its target."))

# In the order in which completion offers them.
KEYWORD_INFO: Mapping[str, KeywordInfo] = MappingProxyType(
    {
        "type": KeywordInfo(msg("The type of the value, or a list of allowed types.")),
        "description": _note(msg("Says what the value means.")),
        "properties": KeywordInfo(msg("The object's keys, each with its schema."), "object"),
        "required": KeywordInfo(msg("The keys that the object must have."), "object"),
        "items": KeywordInfo(msg("The schema of each item."), "array"),
        "enum": KeywordInfo(msg("The only values that are allowed.")),
        "x-quote": KeywordInfo(msg("The text must be copied from the input."), "string"),
        "format": KeywordInfo(msg("A standard form of text, such as `date` or `email`."), "string"),
        "pattern": KeywordInfo(msg("A regex that must match somewhere in the text."), "string"),
        "minLength": KeywordInfo(msg("The fewest characters in the text."), "string"),
        "maxLength": KeywordInfo(msg("The most characters in the text."), "string"),
        "minimum": KeywordInfo(msg("The smallest number allowed."), "number"),
        "maximum": KeywordInfo(msg("The largest number allowed."), "number"),
        "exclusiveMinimum": KeywordInfo(msg("The number must be above this."), "number"),
        "exclusiveMaximum": KeywordInfo(msg("The number must be below this."), "number"),
        "multipleOf": KeywordInfo(msg("The number must be a multiple of this."), "number"),
        "minItems": KeywordInfo(msg("The fewest items in the list."), "array"),
        "maxItems": KeywordInfo(msg("The most items in the list."), "array"),
        "uniqueItems": KeywordInfo(msg("If true, no item may be repeated."), "array"),
        "prefixItems": KeywordInfo(msg("The schemas of the first items, in order."), "array"),
        "contains": KeywordInfo(msg("A schema that at least one item must match."), "array"),
        "minContains": KeywordInfo(msg("The fewest items that match `contains`."), "array"),
        "maxContains": KeywordInfo(msg("The most items that match `contains`."), "array"),
        "additionalItems": KeywordInfo(msg("The schema of items after those listed."), "array"),
        "unevaluatedItems": KeywordInfo(
            msg("The schema of items that no keyword covers."), "array"
        ),
        "additionalProperties": KeywordInfo(
            msg("The schema of undeclared keys, or `false` to forbid them."), "object"
        ),
        "patternProperties": KeywordInfo(msg("Schemas for keys that match a regex."), "object"),
        "propertyNames": KeywordInfo(msg("A schema that every key must match."), "object"),
        "minProperties": KeywordInfo(msg("The fewest keys in the object."), "object"),
        "maxProperties": KeywordInfo(msg("The most keys in the object."), "object"),
        "dependentRequired": KeywordInfo(msg("Keys that another key requires."), "object"),
        "dependentSchemas": KeywordInfo(msg("Schemas that apply if a key is present."), "object"),
        "dependencies": KeywordInfo(msg("Keys or schemas that a key requires."), "object"),
        "unevaluatedProperties": KeywordInfo(
            msg("The schema of keys that no keyword covers."), "object"
        ),
        "const": KeywordInfo(msg("The only value that is allowed.")),
        "anyOf": KeywordInfo(msg("The value must match at least one of these schemas.")),
        "oneOf": KeywordInfo(msg("The value must match exactly one of these schemas.")),
        "allOf": KeywordInfo(msg("The value must match all of these schemas.")),
        "not": KeywordInfo(msg("The value must not match this schema.")),
        "if": KeywordInfo(msg("A condition that selects `then` or `else`.")),
        "then": KeywordInfo(msg("The schema for a value that matches `if`.")),
        "else": KeywordInfo(msg("The schema for a value that does not match `if`.")),
        "nullable": KeywordInfo(msg("If true, null is allowed too, as in OpenAPI.")),
        "title": _note(msg("A short name for the value.")),
        "default": _note(msg("The value to assume if there is none. It is not filled in.")),
        "examples": _note(msg("Sample values.")),
        "deprecated": _note(msg("Marks a value that should no longer be used.")),
        "readOnly": _note(msg("Marks a value that only its owner may change.")),
        "writeOnly": _note(msg("Marks a value that is never sent back.")),
        "contentEncoding": _note(msg("How the text encodes its content, such as `base64`.")),
        "contentMediaType": _note(msg("The media type of the text's content.")),
        "$ref": KeywordInfo(msg("The value must match the schema at this address.")),
        "$defs": _DEFINITIONS,
        "definitions": _DEFINITIONS,
        "$dynamicRef": _DYNAMIC,
        "$recursiveRef": _DYNAMIC,
        "$schema": _note(msg("The draft of JSON Schema that this schema is written in.")),
        "$id": _note(msg("This schema's address, for `$ref` to refer to.")),
        "$anchor": _note(msg("A name for `$ref` to refer to.")),
        "$comment": _note(msg("A note for whoever edits the schema.")),
    }
)
