"""Reports each keyword on which the mask and the validator differ."""

from collections.abc import Callable, Iterator

from maskscope.constraints.json_schema.lowering import Lowered
from maskscope.domain.report import Finding, Status, Violation


def audit(lowered: Lowered, validate: Callable[[str], tuple[Violation, ...]]) -> Iterator[Finding]:
    gaps = {(site.gap.cite.span, site.gap.narrows): site.gap for site in lowered.sites}
    for gap in gaps.values():
        status = Status.NARROWED if gap.narrows else Status.GUARDED
        yield Finding(status, gap.cite.keyword, gap.reason, gap.cite.span)
