"""Rules for the attributes of a start tag."""

from collections.abc import Iterator

from xmlschema.names import XSI_NAMESPACE
from xmlschema.validators import XsdAnyAttribute, XsdAttribute, XsdComplexType, XsdType

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.grammar.nodes import EMPTY, Node, Text
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.xsd.loading.names import Naming
from maskscope.constraints.xsd.lowering.value_encoding import escaped
from maskscope.constraints.xsd.lowering.writer import ElementPart, XmlRuleWriter, in_order
from maskscope.domain.messages import msg

_UNDECLARED = (' extra="a"', ' xmlns:other="urn:other" other:extra="a"')


def lower_attributes(
    writer: XmlRuleWriter, kind: XsdType, naming: Naming, leading: list[ElementPart], cite: Citation
) -> Node:
    """Lowers an element's attributes. `leading` are undeclared ones, such as `xmlns`."""
    declared = list(kind.attributes.values()) if isinstance(kind, XsdComplexType) else []
    parts = leading + [
        ElementPart(_attribute(writer, each, naming), each.use == "required")
        for each in declared
        if isinstance(each, XsdAttribute) and each.use != "prohibited"
    ]
    node = in_order(parts)
    if writer.spacing.free:
        node = writer.in_any_order(parts, "attributes", cite)
    wildcards = (writer.schema.cite(each) for each in declared if isinstance(each, XsdAnyAttribute))
    reason = msg("The mask allows only the attributes that are declared.")
    gaps = (Gap(wildcard, reason, narrows=True) for wildcard in wildcards if wildcard.span)
    return seq(
        node, writer.rules.with_gaps(EMPTY, "other_attributes", gaps, *map(Text, _UNDECLARED))
    )


def declarations(writer: XmlRuleWriter, naming: Naming) -> Iterator[ElementPart]:
    """The namespace declarations of the root element."""
    spacing = writer.spacing
    own = [(naming.namespace, naming.attribute)] if naming.namespace else []
    for namespace, name in (*own, *((uri, f"xmlns:{prefix}") for uri, prefix in naming.imported)):
        uri = escaped(namespace, '"').replace("'", "&apos;")
        yield ElementPart(
            Citation("targetNamespace", None).over(spacing.attribute(name, uri)), True
        )
    xsi = spacing.attribute("xmlns:xsi", XSI_NAMESPACE)
    if spacing.free:
        name = "xsi:schemaLocation" if naming.namespace else "xsi:noNamespaceSchemaLocation"
        quoted = (seq(Text(quote), writer.text(quote, quote)) for quote in spacing.quotes)
        location = seq(spacing.before_attribute, Text(name), spacing.equals, alt(*quoted))
        yield ElementPart(seq(xsi, repeat(location, 0, 1)), naming.xsi)
    elif naming.xsi:
        yield ElementPart(xsi, True)


def _attribute(writer: XmlRuleWriter, attribute: XsdAttribute, naming: Naming) -> Node:
    spacing = writer.spacing
    quoted = (
        seq(Text(quote), writer.value(attribute, attribute.type, quote)) for quote in spacing.quotes
    )
    pair = seq(Text(naming.qualify(attribute.name)), spacing.equals, alt(*quoted))
    return writer.schema.cite(attribute).over(seq(spacing.before_attribute, pair))
