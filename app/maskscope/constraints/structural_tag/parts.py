"""The parts that XGrammar's formats reduce to. Parts may be shared, and compare by identity."""

from dataclasses import dataclass

from maskscope.constraints.base import Constraint
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.domain.source import Span

JSON_KEYWORD = "json_schema"


@dataclass(frozen=True, eq=False)
class TagPart:
    """Base of all parts. `keyword` is the field or type name written at `span`."""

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
    """Text that contains none of `excludes`. Each trigger in it must be followed by its part, after
    which the text resumes if `loops`. `longest` applies only to text without triggers.
    """

    excludes: tuple[str, ...]
    triggers: tuple[tuple[str, "Part"], ...] = ()
    loops: bool = True
    longest: int | None = None


Part = LiteralPart | JsonPart | GrammarPart | SequencePart | ChoicePart | RepeatPart | FreeTextPart
