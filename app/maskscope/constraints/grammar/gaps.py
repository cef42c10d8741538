"""Differences between a mask and its schema, and the findings that report them."""

from dataclasses import dataclass

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.grammar.nodes import Node
from maskscope.domain.report import Finding, FindingStatus

TOO_BIG = "Enforcing it here would make the grammar too big."
LONGEST_EXAMPLE = 3000
_LONGEST_QUOTE = 100


@dataclass(frozen=True, slots=True)
class Gap:
    """A place where the mask allows invalid values or, if `narrows` is true, blocks valid ones.

    `reason` is a sentence for the user. `examples` are values likely to show the difference.
    """

    cite: Citation
    reason: str
    examples: tuple[str, ...] = ()
    narrows: bool = False

    def finding(self, witness: str | None) -> Finding:
        keyword, sentences = self.cite.keyword, [self.reason]
        if not self.narrows:
            sentences.append(f"The guard checks `{keyword}` instead.")
        if witness and len(witness) <= _LONGEST_QUOTE and "`" not in witness:
            sentences.append(
                f"`{witness}` is valid, but the mask blocks it."
                if self.narrows
                else f"`{witness}` passes the mask but breaks `{keyword}`."
            )
        status = FindingStatus.NARROWED if self.narrows else FindingStatus.GUARDED
        return Finding(status, keyword, " ".join(sentences), self.cite.span, witness)


@dataclass(frozen=True, slots=True)
class GapSite:
    """The rule that contains a gap. Substituting a node of `instead` for it may show the gap."""

    gap: Gap
    rule: str
    instead: tuple[Node, ...] = ()
