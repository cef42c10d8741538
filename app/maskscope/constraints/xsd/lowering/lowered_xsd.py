"""Lowers elements and their content models to a grammar.

A rule for an element starts after its `<`, which belongs to the spacing or the text before it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from xmlschema.validators import (
    XsdAnyElement,
    XsdComplexType,
    XsdElement,
    XsdGroup,
    XsdKeyref,
    XsdSimpleType,
    XsdType,
)

from maskscope.constraints.grammar.analysis import prune
from maskscope.constraints.grammar.gaps import Gap, GapSite
from maskscope.constraints.grammar.nodes import EMPTY, NOTHING, Grammar, Node, Text
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.xsd.loading.names import Naming, namings
from maskscope.constraints.xsd.loading.schema import XmlSchema, substitutes
from maskscope.constraints.xsd.lowering.attributes import declarations, lower_attributes
from maskscope.constraints.xsd.lowering.validator_gaps import Particle, miscounts
from maskscope.constraints.xsd.lowering.value_encoding import escaped
from maskscope.constraints.xsd.lowering.values import NO_XPATH, SimpleValues
from maskscope.constraints.xsd.lowering.writer import ElementPart, XmlRuleWriter
from maskscope.domain.messages import msg
from maskscope.domain.request import Layout

_MOST_ROOTS_NAMED = 5
_FILLER = "any"  # the name of the element that is written for a required wildcard


@dataclass(frozen=True, slots=True)
class LoweredXsd:
    """A schema's grammar and gaps. `grammar` is `whole` after pruning, or None if it is empty."""

    grammar: Grammar | None
    whole: Grammar
    sites: tuple[GapSite, ...]
    value_rules: frozenset[str]
    values: SimpleValues
    naming: Naming

    @property
    def needs_guard(self) -> bool:
        """Whether the mask lets through something that the schema forbids."""
        used = self.grammar.rules if self.grammar else {}
        return any(site.rule in used and not site.gap.narrows for site in self.sites)


class _Place(NamedTuple):
    """The context of an element. In `mixed` content, text may come before it."""

    naming: Naming
    depth: int
    mixed: bool = False


def lower(schema: XmlSchema, layout: Layout) -> LoweredXsd:
    writer = XmlRuleWriter(schema, layout)
    ways = namings(schema)
    whole = writer.rules.finish(_Elements(writer).document(ways if layout == "free" else ways[:1]))
    sites, value_rules = tuple(writer.rules.sites), frozenset(writer.value_rules)
    return LoweredXsd(prune(whole), whole, sites, value_rules, writer.values, ways[0])


class _Elements:
    def __init__(self, writer: XmlRuleWriter) -> None:
        self._writer, self._schema, self._spacing = writer, writer.schema, writer.spacing

    def document(self, ways: list[Naming]) -> Node:
        root, others = self._schema.root, self._schema.other_roots
        node = alt(*(self._element(root, _Place(naming, 0)) for naming in ways))
        if others:
            names = [f"`{other.local_name}`" for other in others[:_MOST_ROOTS_NAMED]]
            reason = msg(
                "The mask allows only `{root}` as the root, though any global element is valid "
                "there: {names}.",
                root=root.local_name,
                names=names + ["…"] * (len(others) > len(names)),
            )
            gap = Gap(self._schema.cite(root), reason, narrows=True)
            other = self._element(others[0], _Place(ways[0], 0))
            node = self._writer.rules.with_gaps(node, "document", [gap], other)
        whole = seq(self._spacing.before_root(), Text("<"), node, self._spacing.after_root())
        return self._schema.cite(root).over(whole)

    def _element(self, element: XsdElement, place: _Place) -> Node:
        def body() -> Node:
            ways = (self._rest(element, kind, place) for kind in self._types(element, place))
            cite = self._schema.cite(element)
            node = seq(Text(place.naming.qualify(element.name)), cite.over(alt(*ways)))
            return cite.over(self._writer.rules.with_gaps(node, name, self._guarded(element)))

        name, place = element.local_name, place._replace(mixed=False)
        return self._writer.rules.ref((element, place), name, body)

    def _types(self, element: XsdElement, place: _Place) -> list[XsdType]:
        """The types that an element may have. An abstract one needs a subtype, via `xsi:type`."""
        if not element.type.abstract:
            return [element.type]
        parts = self._schema.global_components() if place.naming.xsi else ()
        named = (each for each in parts if isinstance(each, XsdComplexType))
        derived = (kind for kind in named if kind.is_derived(element.type) and not kind.abstract)
        return [kind for kind in derived if not kind.is_blocked(element)]

    def _rest(self, element: XsdElement, kind: XsdType, place: _Place) -> Node:
        """The part of an element that follows its name in the start tag."""
        spacing, naming = self._spacing, place.naming
        leading = [] if place.depth else list(declarations(self._writer, naming))
        if kind is not element.type and kind.name:
            leading.append(
                ElementPart(spacing.attribute("xsi:type", naming.qualify(kind.name)), True)
            )
        cite = self._schema.cite(element)
        attributes = lower_attributes(self._writer, kind, naming, leading, cite)
        content, may_be_bare = self._content(element, kind, place)
        end_tag, bare = Text(f"{naming.qualify(element.name)}>"), Text("/>")
        ending = alt(seq(Text(">"), content, end_tag), bare if may_be_bare else NOTHING)
        nil: Node = NOTHING
        if element.nillable and naming.xsi and element.fixed is None:
            nothing = alt(bare, seq(Text("></"), end_tag))
            nil = seq(spacing.attribute("xsi:nil", "true"), spacing.optional, nothing)
        node = seq(attributes, alt(seq(spacing.optional, ending), nil))
        assertions = kind.assertions if isinstance(kind, XsdComplexType) else ()
        gaps = (Gap(self._schema.cite(each), NO_XPATH) for each in assertions)
        return self._writer.rules.with_gaps(node, element.local_name, gaps)

    def _content(self, element: XsdElement, kind: XsdType, place: _Place) -> tuple[Node, bool]:
        """The content through the end tag's `</`, and whether `<name/>` may replace it."""
        writer, free = self._writer, self._spacing.free
        content = kind.content if isinstance(kind, XsdComplexType) else kind
        if isinstance(content, XsdSimpleType):
            has_default = element.value_constraint is not None
            may_be_empty = has_default or writer.values.of(element, content).may_be_empty
            return writer.value(element, content), free and may_be_empty
        assert isinstance(content, XsdGroup) and isinstance(kind, XsdComplexType)
        if element.fixed is not None:
            return Text(f"{escaped(element.fixed, '')}</"), free
        if kind.schema is not self._schema.validator:
            reason = msg("This element may contain anything, but the mask allows only text in it.")
            gap = Gap(self._schema.cite(element), reason, narrows=True)
            child = Text(f"<{_FILLER}/></")
            return writer.rules.with_gaps(writer.text("</"), "untyped", [gap], child), free
        if content.model == "choice" and content.min_occurs and not len(content):
            return self._schema.cite(content).over(NOTHING), False
        if content.is_empty() and not content.mixed:
            return Text("</"), True
        inner = _Place(place.naming, self._spacing.deeper(place.depth), content.mixed)
        last = writer.text("<") if content.mixed else self._opening(place)
        node = seq(self._particle(content, inner), self._open_content(kind), last, Text("/"))
        if content.is_emptiable() and not free and not content.mixed:
            node = alt(node, Text("</"))
        return node, content.is_emptiable()

    def _opening(self, place: _Place) -> Node:
        """The spacing or text before a tag, and its `<`."""
        if place.mixed:
            return self._writer.text("<")
        return seq(self._spacing.before_tag(place.depth), Text("<"))

    def _particle(self, particle: Particle, place: _Place, least: int | None = None) -> Node:
        least = particle.min_occurs if least is None else least
        if isinstance(particle, XsdAnyElement):
            return self._wildcard(particle, place, least)
        if isinstance(particle, XsdElement):
            elements = (self._element(each, place) for each in substitutes(particle))
            node = seq(self._opening(place), alt(*elements))
        else:
            name, group = particle.local_name or particle.model, particle
            node = self._writer.rules.ref((group, place), name, lambda: self._group(group, place))
            node = self._writer.rules.with_gaps(node, name, miscounts(group, self._schema))
        return self._schema.cite(particle).over(repeat(node, least, particle.max_occurs))

    def _group(self, group: XsdGroup, place: _Place) -> Node:
        members = [each for each in group if each.max_occurs != 0]
        if group.model == "all":
            parts = [
                ElementPart(
                    self._particle(each, place, max(1, each.min_occurs)), not each.is_emptiable()
                )
                for each in members
            ]
            return self._writer.in_any_order(parts, "all", self._schema.cite(group))
        nodes = (self._particle(each, place) for each in members)
        return alt(*nodes) if group.model == "choice" else seq(*nodes)

    def _wildcard(self, wildcard: XsdAnyElement, place: _Place, least: int) -> Node:
        """Fills a wildcard with the fewest elements: a filler if allowed, else global elements."""
        cite, opening = self._schema.cite(wildcard), self._opening(place)
        start = self._filler_start(wildcard)
        if wildcard.process_contents != "strict" and start:
            one = seq(opening, Text(f"{start}>"), self._writer.text("</"), Text(f"{_FILLER}>"))
            written = msg("`<{name}>` with text", name=_FILLER)
        else:
            roots = (self._schema.root, *self._schema.other_roots)
            fitting = (self._element(e, place) for e in roots if wildcard.is_matching(e.name))
            one, written = seq(opening, alt(*fitting)), msg("global elements")
        reason = msg("The mask allows no element in this wildcard's place.")
        if least:
            reason = msg(
                "The mask fills this wildcard only with {what}, as few as required.", what=written
            )
        gap = Gap(cite, reason, narrows=True)
        examples = (repeat(one, least + 1, least + 1), Text(f"<{start}/>" * max(least, 1)))
        node = cite.over(repeat(one, least, least))
        return self._writer.rules.with_gaps(node, "wildcard", [gap], *examples)

    def _filler_start(self, wildcard: XsdAnyElement) -> str:
        """The filler's name and `xmlns`, or "" if the wildcard allows no undeclared element."""
        validator = self._schema.validator
        listed = (uri for uri in sorted(wildcard.namespace) if not uri.startswith("##"))
        for uri in ("", validator.target_namespace, "urn:other", *listed):
            name = f"{{{uri}}}{_FILLER}" if uri else _FILLER
            if wildcard.is_matching(name) and name not in validator.maps.elements:
                declared = escaped(uri, '"')
                needs_xmlns = uri or validator.target_namespace
                return f'{_FILLER} xmlns="{declared}"' if needs_xmlns else _FILLER
        return ""

    def _open_content(self, kind: XsdComplexType) -> Node:
        if kind.open_content is None or kind.open_content.mode == "none":
            return EMPTY
        reason = msg("The mask allows only the elements that are declared.")
        gap = Gap(self._schema.cite(kind.open_content), reason, narrows=True)
        return self._writer.rules.with_gaps(EMPTY, "open_content", [gap], Text(f"<{_FILLER}/>"))

    def _guarded(self, element: XsdElement) -> Iterator[Gap]:
        for identity in element.identities:
            reason = msg("A grammar cannot check that values are unique.")
            if isinstance(identity, XsdKeyref):
                reason = msg("A grammar cannot check that a value refers to a key.")
            yield Gap(self._schema.cite(identity), reason)
        for alternative in element.alternatives:
            reason = msg("The mask follows the declared type, whichever alternative applies.")
            yield Gap(self._schema.cite(alternative), reason)
