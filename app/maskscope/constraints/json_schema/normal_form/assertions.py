"""The shapes that satisfy or violate each keyword that needs no subschema to be expanded."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.json_schema.loading.schema import KeywordCitation, Schema
from maskscope.constraints.json_schema.normal_form.shapes import (
    ANY_SHAPE,
    ANYTHING,
    ArrayShape,
    BooleanShape,
    Choice,
    ContainsCondition,
    CountedShape,
    Evaluated,
    KeyRule,
    Member,
    NullShape,
    NumberShape,
    ObjectShape,
    PatternCondition,
    SchemaCondition,
    Shape,
    StringShape,
    term_of,
)
from maskscope.constraints.patterns import Pattern
from maskscope.constraints.patterns.numerals import Bound
from maskscope.domain.messages import msg
from maskscope.domain.request import QUOTE_KEYWORD

Patterns = Mapping[str, Pattern]

_OF_TYPE: Mapping[str, Shape] = {
    "object": ObjectShape(),
    "array": ArrayShape(),
    "string": StringShape(),
    "number": NumberShape(),
    "integer": NumberShape(integer=True),
    "boolean": BooleanShape(),
    "null": NullShape(),
}
_COUNTED: Mapping[str, type[CountedShape]] = {
    "Length": StringShape,
    "Items": ArrayShape,
    "Properties": ObjectShape,
}
_EVERYTHING = Evaluated(everything=True)


def of_types(names: list[str]) -> Choice:
    return tuple(_OF_TYPE[name] for name in names if name != "integer" or "number" not in names)


def of_other_types(names: list[str]) -> Choice:
    others = [name for name in _OF_TYPE if name not in (*names, "integer")]
    fraction = NumberShape(non_multiples=(Decimal(1),))
    return tuple(fraction if n == "number" and "integer" in names else _OF_TYPE[n] for n in others)


def of_scalars(values: list[Any]) -> Choice:
    strings, numbers, booleans = _scalars(values)
    return (
        *([StringShape(values=strings)] if strings else []),
        *([NumberShape(values=numbers)] if numbers else []),
        *([BooleanShape(values=booleans)] if booleans else []),
        *([NullShape()] if None in values else []),
    )


def of_other_scalars(values: list[Any]) -> Choice:
    strings, numbers, booleans = _scalars(values)
    other_booleans = tuple(value for value in (True, False) if value not in booleans)
    return (
        ObjectShape(),
        ArrayShape(),
        StringShape(excluded=frozenset(strings)),
        NumberShape(excluded=frozenset(numbers)),
        *([BooleanShape(values=other_booleans)] if other_booleans else []),
        *([] if None in values else [NullShape()]),
    )


def _scalars(values: list[Any]) -> tuple[tuple[str, ...], tuple[Decimal, ...], tuple[bool, ...]]:
    return (
        tuple(dict.fromkeys(value for value in values if isinstance(value, str))),
        tuple(dict.fromkeys(Decimal(value) for value in values if type(value) in (int, Decimal))),
        tuple(dict.fromkeys(value for value in values if isinstance(value, bool))),
    )


def structures(values: list[Any], cite: KeywordCitation) -> Iterator[Schema]:
    """For each array or object among the values, a schema that only it matches."""

    def only(value: Any) -> Schema:
        return Schema.synthetic(cite, {"const": value})

    for value in values:
        if isinstance(value, list):
            size = {"minItems": len(value), "maxItems": len(value)}
            items = list(map(only, value))
            yield Schema.synthetic(cite, {"type": ["array"], "prefixItems": items, **size})
        elif isinstance(value, dict):
            members = {name: only(member) for name, member in value.items()}
            nothing = Schema.synthetic(cite, {"enum": []})
            keys = {"required": list(value), "additionalProperties": nothing}
            yield Schema.synthetic(cite, {"type": ["object"], "properties": members, **keys})


def or_other_types(kind: type[Shape], choice: Choice) -> Choice:
    """Adds all other types, because a keyword for one type does not restrict them."""
    return (*choice, *(shape for shape in ANY_SHAPE if type(shape) is not kind))


def cited(choice: Choice, cite: KeywordCitation) -> Choice:
    return tuple(replace(shape, cites=(*shape.cites, cite)) for shape in choice)


def quoted(schema: Schema, cite: KeywordCitation) -> Choice:
    """The shapes that satisfy `x-quote`, which an array passes on to its items."""
    alone = schema if len(schema) == 1 else Schema.synthetic(cite, {QUOTE_KEYWORD: True})
    own = (StringShape(least=1, quoted=True), ArrayShape(rest=term_of(alone)))
    others = (shape for shape in ANY_SHAPE if not isinstance(shape, StringShape | ArrayShape))
    return (*cited(own, cite), *others)


def satisfying(
    schema: Schema, keyword: str, cite: KeywordCitation, patterns: Patterns
) -> Shape | None:
    """The shape that satisfies a type-specific keyword, or None if it has no effect alone."""
    value = schema[keyword]
    match keyword:
        case "minimum" | "exclusiveMinimum":
            return NumberShape(low=Bound(value, keyword != "minimum"))
        case "maximum" | "exclusiveMaximum":
            return NumberShape(high=Bound(value, keyword != "maximum"))
        case "multipleOf":
            return NumberShape(steps=(value,))
        case "minLength" | "minItems" | "minProperties":
            return _COUNTED[keyword[3:]](least=value)
        case "maxLength" | "maxItems" | "maxProperties":
            return _COUNTED[keyword[3:]](most=value)
        case "pattern":
            return StringShape(searches=(PatternCondition(patterns[value], cite),))
        case "format":
            return StringShape(formats=(value,))
        case "prefixItems":
            prefix = tuple(map(term_of, value))
            return ArrayShape(prefix=prefix, evaluated=Evaluated(prefix=len(prefix)))
        case "items":
            prefix = (ANYTHING,) * len(schema.get("prefixItems", ()))
            return ArrayShape(prefix=prefix, rest=term_of(value), evaluated=_EVERYTHING)
        case "contains":
            condition = _contains(schema, cite)
            return ArrayShape(contains=(condition,), evaluated=Evaluated(contained=(value,)))
        case "uniqueItems":
            return ArrayShape(gaps=(Gap(cite, msg("A grammar cannot compare items.")),))
        case "properties":
            owner = None if schema.stands_for else schema  # the keys of a constant have no order
            members = tuple(Member(name, term_of(part), owner) for name, part in value.items())
            return ObjectShape(members=members, evaluated=Evaluated(names=frozenset(value)))
        case "patternProperties":
            rules = tuple(KeyRule(term_of(part), cite, patterns[p]) for p, part in value.items())
            evaluated = Evaluated(patterns=tuple(patterns[text] for text in value))
            return ObjectShape(rules=rules, evaluated=evaluated)
        case "additionalProperties":
            return ObjectShape(rules=(_additional(schema, cite, patterns),), evaluated=_EVERYTHING)
        case "propertyNames":
            return ObjectShape(names=term_of(value))
        case "required":
            return ObjectShape(required=tuple(dict.fromkeys(value)))
    return None


def violating(
    schema: Schema, keyword: str, negation: KeywordCitation, patterns: Patterns
) -> Iterator[Shape]:
    """The shapes that violate the keyword."""
    value = schema[keyword]
    unknown = (Gap(negation, msg("A grammar cannot negate `{keyword}`.", keyword=keyword)),)
    match keyword:
        case "minimum" | "exclusiveMinimum":
            yield NumberShape(high=Bound(value, keyword == "minimum"))
        case "maximum" | "exclusiveMaximum":
            yield NumberShape(low=Bound(value, keyword == "maximum"))
        case "multipleOf":
            yield NumberShape(non_multiples=(value,))
        case "minLength" | "minItems" | "minProperties" if value:
            yield _COUNTED[keyword[3:]](most=value - 1)
        case "maxLength" | "maxItems" | "maxProperties":
            yield _COUNTED[keyword[3:]](least=value + 1)
        case "pattern":
            yield StringShape(searches=(PatternCondition(patterns[value], negation, found=False),))
        case "format":
            yield StringShape(gaps=unknown)
        case _ if keyword == QUOTE_KEYWORD:
            yield from (StringShape(gaps=unknown), ArrayShape(least=1, gaps=unknown))
        case "prefixItems":
            for index, part in enumerate(value):
                prefix = (*[ANYTHING] * index, (SchemaCondition(part, negation),))
                yield ArrayShape(prefix=prefix, least=index + 1)
        case "items":
            start = len(schema.get("prefixItems", ()))
            condition = ContainsCondition(
                (SchemaCondition(value, negation),), term_of(value), negation, start=start
            )
            yield ArrayShape(contains=(condition,))
        case "contains":
            condition = _contains(schema, negation)
            if condition.least:
                yield ArrayShape(contains=(condition._replace(least=0, most=condition.least - 1),))
            if condition.most is not None:
                yield ArrayShape(
                    contains=(condition._replace(least=condition.most + 1, most=None),)
                )
        case "uniqueItems":
            yield ArrayShape(least=2, gaps=unknown)
        case "unevaluatedItems" if value:
            yield ArrayShape(least=1, gaps=unknown)
        case "properties":
            for name, part in value.items():
                yield ObjectShape(
                    members=(Member(name, (SchemaCondition(part, negation),)),), required=(name,)
                )
        case "patternProperties":
            for text, part in value.items():
                yield ObjectShape(
                    demands=(KeyRule((SchemaCondition(part, negation),), negation, patterns[text]),)
                )
        case "additionalProperties" if value:
            rule = _additional(schema, negation, patterns)
            yield ObjectShape(demands=(rule._replace(term=(SchemaCondition(value, negation),)),))
        case "propertyNames" | "unevaluatedProperties" if value:
            yield ObjectShape(least=1, gaps=unknown)
        case "required":
            yield from (ObjectShape(forbidden=frozenset([name])) for name in value)
        case "dependentRequired":
            for name, others in value.items():
                for other in filter(name.__ne__, others):
                    yield ObjectShape(required=(name,), forbidden=frozenset([other]))


def unevaluated(shape: Shape, schema: Schema, keyword: str) -> Shape:
    """The shape that `keyword` imposes on the keys or items that `shape` has not evaluated."""
    seen, part, cite = shape.evaluated, schema[keyword], schema.cite(keyword)
    if keyword == "unevaluatedProperties":
        rule = KeyRule(term_of(part), cite, None, seen.names, seen.patterns)
        return ObjectShape(rules=(rule,), cites=(cite,), evaluated=_EVERYTHING)
    if seen.contained:
        part = Schema.synthetic(cite, {"anyOf": [*seen.contained, part]})
    prefix = (ANYTHING,) * seen.prefix
    return ArrayShape(prefix=prefix, rest=term_of(part), cites=(cite,), evaluated=_EVERYTHING)


def _contains(schema: Schema, cite: KeywordCitation) -> ContainsCondition:
    least, most = schema.get("minContains", 1), schema.get("maxContains")
    return ContainsCondition(
        term_of(schema["contains"]), (SchemaCondition(schema["contains"], cite),), cite, least, most
    )


def _additional(schema: Schema, cite: KeywordCitation, patterns: Patterns) -> KeyRule:
    return KeyRule(
        term_of(schema["additionalProperties"]),
        cite,
        exempt_names=frozenset(schema.get("properties", ())),
        exempt_patterns=tuple(patterns[text] for text in schema.get("patternProperties", ())),
    )
