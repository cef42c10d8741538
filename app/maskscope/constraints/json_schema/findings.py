"""Reports each keyword on which the mask and the validator differ."""

from collections import defaultdict
from collections.abc import Iterator

from maskscope.constraints.json_schema.lowering import Lowered
from maskscope.constraints.json_schema.rules import Site
from maskscope.constraints.json_schema.shapes import Gap
from maskscope.constraints.json_schema.witnesses import Validate, Witnesses
from maskscope.domain.report import Finding, Status
from maskscope.domain.source import Span

_SITES_TRIED = 3  # for each keyword
_MOST_SEARCHES = 60
_LONGEST_QUOTE = 80


def audit(lowered: Lowered, validate: Validate) -> Iterator[Finding]:
    """`lowered` must have free whitespace."""
    by_keyword: defaultdict[tuple[Span, bool], list[Site]] = defaultdict(list)
    for site in lowered.sites:
        by_keyword[site.gap.cite.span, site.gap.narrows].append(site)
    witnesses = Witnesses(lowered, validate)
    for number, sites in enumerate(by_keyword.values()):
        tried = sites[:_SITES_TRIED] if number < _MOST_SEARCHES else []
        yield _finding(sites[0].gap, next(filter(None, map(witnesses.find, tried)), None))


def _finding(gap: Gap, witness: str | None) -> Finding:
    keyword = gap.cite.keyword
    if gap.narrows:
        status, message = Status.NARROWED, gap.reason
        shown = "is valid, but the mask blocks it"
    else:
        status, message = Status.GUARDED, f"{gap.reason} The guard checks `{keyword}` instead."
        shown = f"passes the mask but breaks `{keyword}`"
    if witness and len(witness) <= _LONGEST_QUOTE and "`" not in witness:
        message += f" `{witness}` {shown}."
    return Finding(status, keyword, message, gap.cite.span, witness)
