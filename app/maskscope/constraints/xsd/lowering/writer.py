"""The state and helpers shared by the lowering of elements and of attributes."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from xmlschema.validators import XsdSimpleType

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.grammar.gaps import Gap, GapSite
from maskscope.constraints.grammar.nodes import EMPTY, NOTHING, Node, Ref, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.xsd.loading.schema import Declaration, XmlSchema
from maskscope.constraints.xsd.lowering.layouts import XmlSpacing
from maskscope.constraints.xsd.lowering.value_encoding import ANY_TEXT, XmlValueEncoder, escaped
from maskscope.constraints.xsd.lowering.values import SimpleValues
from maskscope.domain.messages import msg
from maskscope.domain.request import Layout

MOST_IN_ANY_ORDER = 7  # every subset of the parts needs its own rule


class ElementPart(NamedTuple):
    node: Node
    required: bool


class XmlRuleWriter:
    """Builds the rules of one grammar. `value_rules` names those that write a simple value."""

    def __init__(self, schema: XmlSchema, layout: Layout) -> None:
        self.schema = schema
        self.rules = RuleBuilder()
        self.spacing = XmlSpacing(layout, self.rules)
        self.values = SimpleValues(schema, padded=self.spacing.free)
        self.value_rules: set[str] = set()
        self._serial = count()

    def rule(self, name: str, node: Node) -> Ref:
        return self.rules.ref(next(self._serial), name, lambda: node)

    def text(self, end: str, quote: str = "") -> Node:
        """Any text, and then `end`."""
        encoder = XmlValueEncoder(self.rules, quote, Text(end), free=self.spacing.free)
        return encoder.form(ANY_TEXT, "text")

    def value(self, declaration: Declaration, kind: XsdSimpleType, quote: str = "") -> Node:
        """The value and then its closing quote or, with no `quote`, the `</` that follows it."""

        def body() -> Node:
            value, closer = self.values.of(declaration, kind), Text(quote or "</")
            cite = value.cite or Citation("type", self.schema.cite(declaration).span)
            is_trimmed = value.trimmed and value.forms != (ANY_TEXT,)
            margin = self.spacing.optional if is_trimmed and not quote else EMPTY
            encoder = XmlValueEncoder(
                self.rules, quote, seq(margin, closer), free=self.spacing.free
            )
            for gap in (*value.gaps, *encoder.gaps(value, cite)):
                examples = (seq(Text(escaped(each, quote)), closer) for each in gap.examples)
                self.rules.sites.append(GapSite(gap, rule.rule, tuple(examples)))
            takes_cdata = self.spacing.free and not quote and value.forms == (ANY_TEXT,)
            cdata = seq(self.spacing.cdata(), closer) if takes_cdata else NOTHING
            return cite.over(alt(seq(margin, encoder.value(value, name)), cdata))

        name = f"{declaration.local_name}_value"
        rule = self.rules.ref((declaration, kind, quote), name, body)
        self.value_rules.add(rule.rule)
        return rule

    def in_any_order(self, parts: Sequence[ElementPart], name: str, cite: Citation) -> Node:
        """Allows the parts in any order. If they are too many, keeps their order and adds a gap."""
        if len(parts) < 2:
            return in_order(parts)
        if len(parts) > MOST_IN_ANY_ORDER:
            reason = msg(
                "With more than {limit} attributes or elements, the mask requires the schema's "
                "order.",
                limit=MOST_IN_ANY_ORDER,
            )
            backwards = seq(*(part.node for part in reversed(parts)))
            gap = Gap(cite, reason, narrows=True)
            return self.rules.with_gaps(in_order(parts), name, [gap], backwards)
        refs = [self.rule(name, part.node) for part in parts]

        def rest(left: frozenset[int]) -> Node:
            return self.rules.ref((refs[0], left), name, lambda: body(left)) if left else EMPTY

        def body(left: frozenset[int]) -> Node:
            ways = (seq(refs[index], rest(left - {index})) for index in sorted(left))
            return alt(*ways, NOTHING if any(parts[index].required for index in left) else EMPTY)

        return rest(frozenset(range(len(parts))))


def in_order(parts: Iterable[ElementPart]) -> Node:
    return seq(*(repeat(node, int(required), 1) for node, required in parts))
