"""The normal form: a schema is a `Choice` (a union) of shapes, each of one JSON type.

A shape holds its members and items as terms, which are expanded only when needed. That keeps a
recursive schema finite.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.json_schema.loading.schema import KeywordCitation, Schema
from maskscope.constraints.patterns import Pattern
from maskscope.constraints.patterns.numerals import Bound


class SchemaCondition(NamedTuple):
    """The value must match `schema`, or must fail it if `negated_by` cites a keyword like `not`."""

    schema: Schema
    negated_by: KeywordCitation | None = None


Term = tuple[SchemaCondition, ...]  # a conjunction: every condition must hold
ANYTHING: Term = ()


def all_of(terms: Iterable[Term]) -> Term:
    return tuple(dict.fromkeys(condition for term in terms for condition in term))


def term_of(schema: Schema) -> Term:
    while len(schema) == 1 and "$ref" in schema:  # so that references share one grammar rule
        schema = schema["$ref"]
    return (SchemaCondition(schema),) if schema else ANYTHING


@dataclass(frozen=True, slots=True)
class Evaluated:
    """The keys and items that are exempt from `unevaluatedProperties` and `unevaluatedItems`."""

    everything: bool = False
    names: frozenset[str] = frozenset()
    patterns: tuple[Pattern, ...] = ()
    prefix: int = 0
    contained: tuple[Schema, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Shape:
    """A set of values of one JSON type. `cites` lists its keywords in the order applied."""

    cites: tuple[KeywordCitation, ...] = field(default=(), compare=False)
    gaps: tuple[Gap, ...] = ()
    evaluated: Evaluated = Evaluated()

    def cite(self, *keywords: str) -> KeywordCitation | None:
        """The citation of the first of `keywords` that contributed to this shape."""
        found = (cite for wanted in keywords for cite in self.cites if cite.keyword == wanted)
        return next(found, None)

    def cause(self, *keywords: str) -> KeywordCitation:
        """Like `cite`, but falls back to the last keyword, since a limit may come from `not`."""
        return self.cite(*keywords) or self.cites[-1]


Choice = tuple[Shape, ...]


@dataclass(frozen=True, kw_only=True)
class NullShape(Shape):
    pass


@dataclass(frozen=True, kw_only=True)
class BooleanShape(Shape):
    values: tuple[bool, ...] = (True, False)


@dataclass(frozen=True, kw_only=True)
class NumberShape(Shape):
    """A set of numbers. If `values` is given, they already satisfy the other fields."""

    values: tuple[Decimal, ...] | None = None
    excluded: frozenset[Decimal] = frozenset()
    integer: bool = False
    low: Bound | None = None
    high: Bound | None = None
    steps: tuple[Decimal, ...] = ()
    non_multiples: tuple[Decimal, ...] = ()  # the number is a multiple of none of these


@dataclass(frozen=True, kw_only=True)
class CountedShape(Shape):
    """A shape with `least` to `most` characters, items or members."""

    least: int = 0
    most: int | None = None


class PatternCondition(NamedTuple):
    """The string must contain a match of `pattern`, or must not if `found` is false."""

    pattern: Pattern
    cite: KeywordCitation
    found: bool = True


@dataclass(frozen=True, kw_only=True)
class StringShape(CountedShape):
    """A set of strings. If `values` is given, they already satisfy all fields but `quoted`."""

    values: tuple[str, ...] | None = None
    excluded: frozenset[str] = frozenset()
    searches: tuple[PatternCondition, ...] = ()
    formats: tuple[str, ...] = ()
    quoted: bool = False  # the string must be a span of the input


class ContainsCondition(NamedTuple):
    """From index `start`, `least` to `most` items match `hit`, and the others match `miss`."""

    hit: Term
    miss: Term
    cite: KeywordCitation
    least: int = 1
    most: int | None = None
    start: int = 0


@dataclass(frozen=True, kw_only=True)
class ArrayShape(CountedShape):
    prefix: tuple[Term, ...] = ()
    rest: Term = ANYTHING
    contains: tuple[ContainsCondition, ...] = ()

    def item(self, index: int) -> Term:
        return self.prefix[index] if index < len(self.prefix) else self.rest


class Member(NamedTuple):
    """A named member. If `declared` (the schema listing it) is set, its position is fixed."""

    name: str
    term: Term
    declared: Schema | None = None


class KeyRule(NamedTuple):
    """A term for the keys that match `pattern` or, without one, for all that are not exempt."""

    term: Term
    cite: KeywordCitation
    pattern: Pattern | None = None
    exempt_names: frozenset[str] = frozenset()
    exempt_patterns: tuple[Pattern, ...] = ()

    def covers(self, name: str) -> bool:
        if self.pattern:
            return self.pattern.matches(name, search=True)
        return name not in self.exempt_names and not any(
            pattern.matches(name, search=True) for pattern in self.exempt_patterns
        )


@dataclass(frozen=True, kw_only=True)
class ObjectShape(CountedShape):
    """A set of objects. `rules` bind every member they cover; `demands` need at least one."""

    members: tuple[Member, ...] = ()
    required: tuple[str, ...] = ()
    forbidden: frozenset[str] = frozenset()
    rules: tuple[KeyRule, ...] = ()
    demands: tuple[KeyRule, ...] = ()
    names: Term = ANYTHING

    @cached_property
    def by_name(self) -> dict[str, Member]:
        return {member.name: member for member in self.members}

    def member(self, name: str) -> Term:
        own = self.by_name[name].term if name in self.by_name else ANYTHING
        return all_of([own, *(rule.term for rule in self.rules if rule.covers(name))])


ANY_SHAPE: Choice = (
    ObjectShape(),
    ArrayShape(),
    StringShape(),
    NumberShape(),
    BooleanShape(),
    NullShape(),
)
