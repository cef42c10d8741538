"""Reports each keyword on which the mask and the validator differ."""

from collections import defaultdict
from collections.abc import Iterator

from maskscope.constraints.base import Validate
from maskscope.constraints.grammar.gaps import GapSite
from maskscope.constraints.grammar.nodes import Grammar
from maskscope.constraints.json_schema.audit.witnesses import JsonWitnessSearch
from maskscope.constraints.json_schema.lowering.lowered_schema import LoweredSchema
from maskscope.domain.report import Finding
from maskscope.domain.source import Span

_SITES_TRIED = 3  # for each keyword
_MAX_SEARCHES = 60


def audit(lowered: LoweredSchema, validate: Validate, mask: Grammar) -> Iterator[Finding]:
    """One finding for each keyword with a gap. Both grammars must use the free layout.

    Witnesses are built from `lowered`, which is context-free, and are confirmed against `mask`.
    """
    by_keyword: defaultdict[tuple[Span | None, bool], list[GapSite]] = defaultdict(list)
    for site in lowered.sites:
        by_keyword[site.gap.cite.span, site.gap.narrows].append(site)
    witnesses = JsonWitnessSearch(lowered, validate, mask)
    for number, sites in enumerate(by_keyword.values()):
        tried = sites[:_SITES_TRIED] if number < _MAX_SEARCHES else []
        yield sites[0].gap.finding(next(filter(None, map(witnesses.find, tried)), None))
