"""The drafts of JSON Schema, and the keywords that assert something in each."""

from collections.abc import Mapping
from enum import Enum, IntEnum, auto
from types import MappingProxyType
from typing import NamedTuple


class Draft(IntEnum):
    V4 = 4
    V6 = 6
    V7 = 7
    V2019 = 2019
    V2020 = 2020

    @property
    def title(self) -> str:
        return {2019: "2019-09", 2020: "2020-12"}.get(self, f"draft {self.value}")


_MARKS = (
    ("draft-03", Draft.V4),
    ("draft-04", Draft.V4),
    ("draft-06", Draft.V6),
    ("draft-07", Draft.V7),
    ("2019-09", Draft.V2019),
    ("2020-12", Draft.V2020),
)


def declared_draft(contents: object) -> Draft | None:
    uri = contents.get("$schema") if isinstance(contents, dict) else None
    return next((draft for mark, draft in _MARKS if mark in str(uri)), None)


class Takes(Enum):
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
    """It means nothing before the draft `since`, or without the keyword that it `needs`."""

    takes: Takes
    since: Draft = Draft.V4
    needs: str | None = None


ASSERTING: Mapping[str, Keyword] = MappingProxyType(
    {
        "$ref": Keyword(Takes.REFERENCE),
        "$recursiveRef": Keyword(Takes.REFERENCE, Draft.V2019),
        "$dynamicRef": Keyword(Takes.REFERENCE, Draft.V2020),
        "type": Keyword(Takes.TYPES),
        "nullable": Keyword(Takes.BOOLEAN, needs="type"),
        "enum": Keyword(Takes.LIST),
        "const": Keyword(Takes.ANYTHING, Draft.V6),
        "minimum": Keyword(Takes.NUMBER),
        "maximum": Keyword(Takes.NUMBER),
        "exclusiveMinimum": Keyword(Takes.NUMBER),
        "exclusiveMaximum": Keyword(Takes.NUMBER),
        "multipleOf": Keyword(Takes.STEP),
        "minLength": Keyword(Takes.COUNT),
        "maxLength": Keyword(Takes.COUNT),
        "pattern": Keyword(Takes.TEXT),
        "format": Keyword(Takes.TEXT),
        "prefixItems": Keyword(Takes.SCHEMAS, Draft.V2020),
        "items": Keyword(Takes.SCHEMA),
        "additionalItems": Keyword(Takes.SCHEMA),
        "unevaluatedItems": Keyword(Takes.SCHEMA, Draft.V2019),
        "minItems": Keyword(Takes.COUNT),
        "maxItems": Keyword(Takes.COUNT),
        "uniqueItems": Keyword(Takes.BOOLEAN),
        "contains": Keyword(Takes.SCHEMA, Draft.V6),
        "minContains": Keyword(Takes.COUNT, Draft.V2019, "contains"),
        "maxContains": Keyword(Takes.COUNT, Draft.V2019, "contains"),
        "properties": Keyword(Takes.NAMED_SCHEMAS),
        "patternProperties": Keyword(Takes.NAMED_SCHEMAS),
        "additionalProperties": Keyword(Takes.SCHEMA),
        "unevaluatedProperties": Keyword(Takes.SCHEMA, Draft.V2019),
        "propertyNames": Keyword(Takes.SCHEMA, Draft.V6),
        "required": Keyword(Takes.NAMES),
        "minProperties": Keyword(Takes.COUNT),
        "maxProperties": Keyword(Takes.COUNT),
        "dependencies": Keyword(Takes.NAMED_SCHEMAS),
        "dependentRequired": Keyword(Takes.NAMED_NAMES, Draft.V2019),
        "dependentSchemas": Keyword(Takes.NAMED_SCHEMAS, Draft.V2019),
        "allOf": Keyword(Takes.SCHEMAS),
        "anyOf": Keyword(Takes.SCHEMAS),
        "oneOf": Keyword(Takes.SCHEMAS),
        "not": Keyword(Takes.SCHEMA),
        "if": Keyword(Takes.SCHEMA, Draft.V7),
        "then": Keyword(Takes.SCHEMA, Draft.V7, "if"),
        "else": Keyword(Takes.SCHEMA, Draft.V7, "if"),
    }
)
