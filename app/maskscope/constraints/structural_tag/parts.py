"""What XGrammar's many formats come down to. A part may be shared, and is known by identity."""

from dataclasses import dataclass

from maskscope.constraints.base import Constraint
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.domain.source import Span

JSON_KEYWORD = "json_schema"


@dataclass(frozen=True, eq=False)
class TagPart:
    """`keyword` is the field or the type that was written at `span`."""

    keyword: str
    span: Span


@dataclass(frozen=True, eq=False)
class LiteralPart(TagPart):
    text: str


@dataclass(frozen=True, eq=False)
class JsonPart(TagPart):
    schema: SchemaConstraint


@dataclass(frozen=True, eq=False)
class GrammarPart(TagPart):
    """A regex or a grammar."""

    constraint: Constraint


@dataclass(frozen=True, eq=False)
class SequencePart(TagPart):
    parts: tuple["Part", ...]


@dataclass(frozen=True, eq=False)
class ChoicePart(TagPart):
    parts: tuple["Part", ...]


@dataclass(frozen=True, eq=False)
class RepeatPart(TagPart):
    part: "Part"
    least: int
    most: int | None


@dataclass(frozen=True, eq=False)
class FreeTextPart(TagPart):
    """Text that holds none of `excludes`. A trigger in it must be followed by its part, after
    which the text goes on if it `loops`. `longest` is only for text without triggers.
    """

    excludes: tuple[str, ...]
    triggers: tuple[tuple[str, "Part"], ...] = ()
    loops: bool = True
    longest: int | None = None


Part = LiteralPart | JsonPart | GrammarPart | SequencePart | ChoicePart | RepeatPart | FreeTextPart
