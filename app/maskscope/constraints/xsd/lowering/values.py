"""The values that a simple type allows: fixed texts, automata, character runs, or lists."""

from dataclasses import dataclass, replace

from xmlschema.validators import XsdList, XsdSimpleType, XsdUnion

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.patterns import Dfa
from maskscope.constraints.patterns.costs import CharacterRun
from maskscope.constraints.xsd.loading.facets import (
    Facet,
    built_in_names,
    facets_of,
    length_limits,
    lineage,
    named,
    simple_type_of,
)
from maskscope.constraints.xsd.loading.schema import Declaration, XmlSchema
from maskscope.constraints.xsd.lowering.atoms import Atom
from maskscope.domain.messages import msg

NO_XPATH = msg("A grammar cannot evaluate XPath.")
_IDENTITIES = {
    "ID": msg("A grammar cannot keep each `xs:ID` different from the others."),
    "IDREF": msg("A grammar cannot tell whether an `xs:IDREF` names an ID."),
}


@dataclass(frozen=True, slots=True)
class ListValue:
    """A list: from `least` to `most` items, with a space between them."""

    item: "SimpleValue"
    least: int
    most: int | None


Form = str | Dfa | CharacterRun | ListValue


@dataclass(frozen=True, slots=True)
class SimpleValue:
    """A value in any of `forms`. `cite` is None if the schema adds no limit to the built-in type.

    `identity` is `ID` or `IDREF` if the value depends on others in the document. If `trimmed`,
    parsers drop the spaces around it.
    """

    forms: tuple[Form, ...]
    cite: Citation | None = None
    gaps: tuple[Gap, ...] = ()
    identity: str = ""
    trimmed: bool = False

    @property
    def listed(self) -> tuple[str, ...]:
        """All of its texts if it is an enumeration, and otherwise nothing."""
        texts = tuple(form for form in self.forms if isinstance(form, str))
        return texts if len(texts) == len(self.forms) else ()

    @property
    def may_be_empty(self) -> bool:
        return any(map(_may_be_empty, self.forms))


class SimpleValues:
    """Caches each type's values. `padded` allows `+`, leading zeros, and 0 or 1 as booleans."""

    def __init__(self, schema: XmlSchema, *, padded: bool) -> None:
        self._schema, self._padded = schema, padded
        self._known: dict[XsdSimpleType, SimpleValue] = {}

    def of(self, declaration: Declaration, kind: XsdSimpleType) -> SimpleValue:
        if kind not in self._known:
            self._known[kind] = self._value(kind, [], in_list=False)
        value, cite = self._known[kind], self._schema.cite(declaration)
        if declaration.fixed is not None:
            fixed = (kind.normalize(declaration.fixed),)
            value = replace(value, forms=fixed, cite=replace(cite, keyword="fixed"), gaps=())
        if value.identity:
            gap = Gap(replace(cite, keyword=f"xs:{value.identity}"), _IDENTITIES[value.identity])
            value = replace(value, gaps=(*value.gaps, gap))
        return value

    def listed(self, declaration: Declaration) -> tuple[str, ...]:
        kind = simple_type_of(declaration)
        return () if kind is None else self.of(declaration, kind).listed

    def _value(self, kind: XsdSimpleType, outer: list[Facet], *, in_list: bool) -> SimpleValue:
        """The values of a type. `outer` holds the patterns of any union that contains it."""
        facets, bases = [*outer, *facets_of(kind, self._schema)], built_in_names(kind, self._schema)
        *_, variety = lineage(kind)
        identity = next((name for name in _IDENTITIES if name in bases), "")
        trimmed = kind.white_space == "collapse" and not isinstance(variety, XsdUnion)
        if listing := named(facets, "enumeration"):
            texts = dict.fromkeys(map(kind.normalize, listing[0].values))
            fitting = (t for t in texts if kind.is_valid(t) and (not in_list or t.split() == [t]))
            return SimpleValue(
                tuple(fitting), listing[0].cite, _unchecked(outer), identity, trimmed
            )
        if isinstance(variety, XsdUnion):
            value = self._union(variety, facets, in_list=in_list)
        elif isinstance(variety, XsdList):
            value = self._list(variety, facets)
        else:
            atom = Atom(bases, facets, padded=self._padded)
            form = atom.texts("none" if in_list else kind.white_space)
            value = SimpleValue((form,), gaps=tuple(atom.gaps), identity=identity)
        gaps = (*value.gaps, *_unchecked(named(facets, "assertion")))
        cite = self._citation(kind, facets) or value.cite
        return replace(value, cite=cite, gaps=gaps, trimmed=trimmed)

    def _union(self, union: XsdUnion, facets: list[Facet], *, in_list: bool) -> SimpleValue:
        patterns = named(facets, "pattern")
        members = [self._value(each, patterns, in_list=in_list) for each in union.member_types]
        cite = self._schema.cite(union)
        return SimpleValue(
            tuple(dict.fromkeys(form for member in members for form in member.forms)),
            cite if cite.span else None,
            tuple(gap for member in members for gap in member.gaps),
            next((member.identity for member in members if member.identity), ""),
        )

    def _list(self, kind: XsdList, facets: list[Facet]) -> SimpleValue:
        item = self._value(kind.item_type, [], in_list=True)
        low, high = length_limits(facets)
        items = ListValue(item, int(low.number) if low else 0, int(high.number) if high else None)
        gaps = (*item.gaps, *_unchecked(named(facets, "pattern")))
        return SimpleValue((items,), item.cite, gaps, item.identity)

    def _citation(self, kind: XsdSimpleType, facets: list[Facet]) -> Citation | None:
        """What to cite for a value. Several facets share one automaton, so their `restriction`."""
        typed = [facet.cite for facet in facets if facet.cite.span]
        return self._schema.cite(kind) if len(typed) > 1 else next(iter(typed), None)


def _unchecked(facets: list[Facet]) -> tuple[Gap, ...]:
    no_pattern = msg("The mask cannot apply a pattern to this kind of list or union.")
    return tuple(Gap(f.cite, NO_XPATH if f.name == "assertion" else no_pattern) for f in facets)


def _may_be_empty(form: Form) -> bool:
    if isinstance(form, Dfa):
        return form.accepts("")
    return not (form if isinstance(form, str) else form.least)
