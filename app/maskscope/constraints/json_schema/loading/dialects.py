"""The drafts of JSON Schema, and the keywords that affect validation in each."""

from collections.abc import Mapping
from enum import Enum, IntEnum, auto
from types import MappingProxyType
from typing import NamedTuple

from maskscope.domain.messages import msg


class SchemaDialect(IntEnum):
    V4 = 4
    V6 = 6
    V7 = 7
    V2019 = 2019
    V2020 = 2020

    @property
    def title(self) -> str:
        return {2019: "2019-09", 2020: "2020-12"}.get(self) or msg("draft {n}", n=self.value)


_MARKS = (
    ("draft-03", SchemaDialect.V4),
    ("draft-04", SchemaDialect.V4),
    ("draft-06", SchemaDialect.V6),
    ("draft-07", SchemaDialect.V7),
    ("2019-09", SchemaDialect.V2019),
    ("2020-12", SchemaDialect.V2020),
)


def declared_draft(contents: object) -> SchemaDialect | None:
    uri = contents.get("$schema") if isinstance(contents, dict) else None
    return next((draft for mark, draft in _MARKS if mark in str(uri)), None)


class KeywordValueType(Enum):
    """The kind of value that a keyword takes."""

    ANYTHING = auto()
    BOOLEAN = auto()
    COUNT = auto()
    NUMBER = auto()
    STEP = auto()
    TEXT = auto()
    LIST = auto()
    NAMES = auto()
    NAMED_NAMES = auto()
    TYPES = auto()
    REFERENCE = auto()
    SCHEMA = auto()
    SCHEMAS = auto()
    NAMED_SCHEMAS = auto()


class Keyword(NamedTuple):
    """A keyword's value type, its first draft, and any sibling keyword that it `needs` to apply."""

    takes: KeywordValueType
    since: SchemaDialect = SchemaDialect.V4
    needs: str | None = None


ASSERTING: Mapping[str, Keyword] = MappingProxyType(
    {
        "$ref": Keyword(KeywordValueType.REFERENCE),
        "$recursiveRef": Keyword(KeywordValueType.REFERENCE, SchemaDialect.V2019),
        "$dynamicRef": Keyword(KeywordValueType.REFERENCE, SchemaDialect.V2020),
        "type": Keyword(KeywordValueType.TYPES),
        "nullable": Keyword(KeywordValueType.BOOLEAN, needs="type"),
        "enum": Keyword(KeywordValueType.LIST),
        "const": Keyword(KeywordValueType.ANYTHING, SchemaDialect.V6),
        "minimum": Keyword(KeywordValueType.NUMBER),
        "maximum": Keyword(KeywordValueType.NUMBER),
        "exclusiveMinimum": Keyword(KeywordValueType.NUMBER),
        "exclusiveMaximum": Keyword(KeywordValueType.NUMBER),
        "multipleOf": Keyword(KeywordValueType.STEP),
        "minLength": Keyword(KeywordValueType.COUNT),
        "maxLength": Keyword(KeywordValueType.COUNT),
        "pattern": Keyword(KeywordValueType.TEXT),
        "format": Keyword(KeywordValueType.TEXT),
        "prefixItems": Keyword(KeywordValueType.SCHEMAS, SchemaDialect.V2020),
        "items": Keyword(KeywordValueType.SCHEMA),
        "additionalItems": Keyword(KeywordValueType.SCHEMA),
        "unevaluatedItems": Keyword(KeywordValueType.SCHEMA, SchemaDialect.V2019),
        "minItems": Keyword(KeywordValueType.COUNT),
        "maxItems": Keyword(KeywordValueType.COUNT),
        "uniqueItems": Keyword(KeywordValueType.BOOLEAN),
        "contains": Keyword(KeywordValueType.SCHEMA, SchemaDialect.V6),
        "minContains": Keyword(KeywordValueType.COUNT, SchemaDialect.V2019, "contains"),
        "maxContains": Keyword(KeywordValueType.COUNT, SchemaDialect.V2019, "contains"),
        "properties": Keyword(KeywordValueType.NAMED_SCHEMAS),
        "patternProperties": Keyword(KeywordValueType.NAMED_SCHEMAS),
        "additionalProperties": Keyword(KeywordValueType.SCHEMA),
        "unevaluatedProperties": Keyword(KeywordValueType.SCHEMA, SchemaDialect.V2019),
        "propertyNames": Keyword(KeywordValueType.SCHEMA, SchemaDialect.V6),
        "required": Keyword(KeywordValueType.NAMES),
        "minProperties": Keyword(KeywordValueType.COUNT),
        "maxProperties": Keyword(KeywordValueType.COUNT),
        "dependencies": Keyword(KeywordValueType.NAMED_SCHEMAS),
        "dependentRequired": Keyword(KeywordValueType.NAMED_NAMES, SchemaDialect.V2019),
        "dependentSchemas": Keyword(KeywordValueType.NAMED_SCHEMAS, SchemaDialect.V2019),
        "allOf": Keyword(KeywordValueType.SCHEMAS),
        "anyOf": Keyword(KeywordValueType.SCHEMAS),
        "oneOf": Keyword(KeywordValueType.SCHEMAS),
        "not": Keyword(KeywordValueType.SCHEMA),
        "if": Keyword(KeywordValueType.SCHEMA, SchemaDialect.V7),
        "then": Keyword(KeywordValueType.SCHEMA, SchemaDialect.V7, "if"),
        "else": Keyword(KeywordValueType.SCHEMA, SchemaDialect.V7, "if"),
    }
)
