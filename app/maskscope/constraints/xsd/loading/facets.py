"""Collects the facets (limits) of a simple type, including those of its base types."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from xmlschema.validators import (
    XsdComplexType,
    XsdEnumerationFacets,
    XsdFacet,
    XsdList,
    XsdPatternFacets,
    XsdSimpleType,
)

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.xsd.loading.markup import local
from maskscope.constraints.xsd.loading.schema import Declaration, XmlSchema


@dataclass(frozen=True, slots=True)
class Facet:
    """A facet whose `values` are alternatives. Patterns are translated to Python's syntax."""

    cite: Citation
    values: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.cite.keyword

    @property
    def value(self) -> str:
        return self.values[0].strip()

    @property
    def number(self) -> Decimal:
        return Decimal(self.value)


def simple_type_of(declaration: Declaration) -> XsdSimpleType | None:
    """The type of a declaration's text, or None for an element that contains other elements."""
    kind = declaration.type
    content = kind.content if isinstance(kind, XsdComplexType) else kind
    return content if isinstance(content, XsdSimpleType) else None


def lineage(kind: XsdSimpleType) -> Iterator[XsdSimpleType]:
    """The type, and then its bases."""
    base: object = kind
    while isinstance(base, XsdSimpleType):
        yield base
        base = None if isinstance(base, XsdList) else base.base_type
        if isinstance(base, XsdComplexType):
            base = base.content


def built_in_names(kind: XsdSimpleType, schema: XmlSchema) -> list[str]:
    """The type's built-in bases, such as `["int", "long", "integer", "decimal"]`."""
    bases = (base for base in lineage(kind) if base.schema is not schema.validator)
    return [base.local_name for base in bases if base.local_name]


def facets_of(kind: XsdSimpleType, schema: XmlSchema) -> list[Facet]:
    """All facets of a type: its own first, then the inherited ones."""
    found = []
    for facet in (each for base in lineage(kind) for each in base.facets.values()):
        if isinstance(facet, XsdPatternFacets):
            found.append(Facet(schema.cite(facet), tuple(each.pattern for each in facet.patterns)))
        elif isinstance(facet, XsdEnumerationFacets):
            found.append(Facet(schema.cite(facet), tuple(each.get("value", "") for each in facet)))
        elif isinstance(facet, XsdFacet) and local(facet.elem.tag) != "whiteSpace":
            found.append(Facet(schema.cite(facet), (facet.elem.get("value", ""),)))
    return found


def named(facets: list[Facet], *names: str) -> list[Facet]:
    return [facet for facet in facets if facet.name in names]


def length_limits(facets: list[Facet]) -> tuple[Facet | None, Facet | None]:
    """The tightest lower limit, and the tightest upper one."""
    lows, highs = named(facets, "length", "minLength"), named(facets, "length", "maxLength")
    return (
        max(lows, key=lambda facet: facet.number, default=None),
        min(highs, key=lambda facet: facet.number, default=None),
    )
