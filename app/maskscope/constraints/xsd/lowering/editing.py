"""Edits a schema's source in the style of the surrounding text."""

from xmlschema.names import XSD_ENUMERATION
from xmlschema.validators import XsdEnumerationFacets

from maskscope.constraints.xsd.loading.facets import lineage, simple_type_of
from maskscope.constraints.xsd.loading.markup import Tag
from maskscope.constraints.xsd.loading.schema import XmlSchema
from maskscope.constraints.xsd.lowering.value_encoding import escaped
from maskscope.domain.source import Edit


def with_enumeration(schema: XmlSchema, pointer: str, value: str) -> tuple[Edit, ...]:
    """Adds a value to the enumeration at `pointer`, and to those of base types that lack it."""
    declaration = schema.declaration_at(pointer)
    kind = None if declaration is None else simple_type_of(declaration)
    lists = [] if kind is None else [base.facets.get(XSD_ENUMERATION) for base in lineage(kind)]
    lasts = (
        schema.tags[each[-1]]
        for each in lists
        if isinstance(each, XsdEnumerationFacets)
        and each[-1] in schema.tags  # not in another file
        and all(element.get("value") != value for element in each)
    )
    text = schema.excerpt.text
    return schema.excerpt.edits(*((tag.end, tag.end, _like(tag, text, value)) for tag in lasts))


def _like(last: Tag, text: str, value: str) -> str:
    """A new `enumeration` tag with the same indentation and quotes as the `last` one."""
    space = text[len(text[: last.start].rstrip()) : last.start]
    quote = text[last.attributes["value"][1]]
    return f"{space}<{last.name} value={quote}{escaped(value, quote)}{quote}/>"
