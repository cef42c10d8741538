"""Where a mask and its schema differ, and the finding that says so."""

from dataclasses import dataclass

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.grammar.nodes import Node
from maskscope.domain.report import Finding, FindingStatus

TOO_BIG = "Enforcing it here would make the grammar too big."
LONGEST_EXAMPLE = 3000
_LONGEST_QUOTE = 100


@dataclass(frozen=True, slots=True)
class Gap:
    """The mask allows too much, or too little if it `narrows`.

    `reason` is a sentence, and `examples` are values that are likely to show the difference.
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
    """The rule in which a gap lies, and what to try `instead` of that rule to show it."""

    gap: Gap
    rule: str
    instead: tuple[Node, ...] = ()
