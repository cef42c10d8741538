"""Reports where the mask and the validator differ, and likely mistakes in the schema."""

from collections.abc import Iterable, Iterator

from xmlschema.names import XSD_PATTERN

from maskscope.constraints.base import Validate
from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.grammar.gaps import GapSite
from maskscope.constraints.grammar.nodes import Grammar
from maskscope.constraints.pasted.editing import fix
from maskscope.constraints.xsd.audit.witnesses import XmlWitnessSearch
from maskscope.constraints.xsd.loading.schema import XmlSchema
from maskscope.constraints.xsd.lowering.lowered_xsd import LoweredXsd, lower
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus

_MOST_SEARCHES = 30


def audit(schema: XmlSchema, free: LoweredXsd, validate: Validate) -> Iterator[Finding]:
    yield from _anchors(schema)
    if free.sites and free.grammar:
        yield from _gaps((lower(schema, "compact"), free), free.grammar, validate)


def _gaps(layouts: Iterable[LoweredXsd], mask: Grammar, validate: Validate) -> Iterator[Finding]:
    """Reports each gap. Compact witnesses read best, but some gaps need the free layout."""
    first: dict[tuple[Citation, str], tuple[GapSite, XmlWitnessSearch]] = {}
    for lowered in layouts:
        search = XmlWitnessSearch(lowered, mask, validate)
        for site in filter(search.reaches, lowered.sites):
            first.setdefault((site.gap.cite, site.gap.reason), (site, search))
    for number, (site, search) in enumerate(first.values()):
        witness = search.find(site) if number < _MOST_SEARCHES else None
        yield site.gap.finding(witness)


def _anchors(schema: XmlSchema) -> Iterator[Finding]:
    excerpt = schema.excerpt
    for element, tag in schema.tags.items():
        if element.tag == XSD_PATTERN and "value" in tag.attributes:
            start, end = tag.attributes["value"]
            typed = excerpt.text[start:end]
            bare = typed.removeprefix("^")
            bare = bare if bare.endswith(r"\$") else bare.removesuffix("$")
            if bare != typed:
                yield Finding(
                    FindingStatus.ADVICE,
                    "pattern",
                    msg(
                        "An XML Schema pattern always matches the whole value. `^` and `$` are "
                        "ordinary characters here, so the output must contain them."
                    ),
                    excerpt.span(start, end),
                    fix=fix(msg("Remove the anchors"), excerpt.edits((start, end, bare))),
                )
