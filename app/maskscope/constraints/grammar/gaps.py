"""Differences between a mask and its schema, and the findings that report them."""

from dataclasses import dataclass

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.grammar.nodes import Node
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Finding, FindingStatus

TOO_BIG = msg("Enforcing it here would make the grammar too big.")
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
        key, parts = self.cite.keyword, [self.reason]
        if not self.narrows:
            parts.append(msg("Instead, `{key}` is checked during generation.", key=key))
        if witness and len(witness) <= _LONGEST_QUOTE and "`" not in witness:
            parts.append(
                msg("`{text}` is valid, but the mask blocks it.", text=witness)
                if self.narrows
                else msg("`{text}` passes the mask but violates `{key}`.", text=witness, key=key)
            )
        status = FindingStatus.NARROWED if self.narrows else FindingStatus.GUARDED
        return Finding(status, key, sentences(*parts), self.cite.span, witness)


@dataclass(frozen=True, slots=True)
class GapSite:
    """The rule that contains a gap. Substituting a node of `instead` for it may show the gap."""

    gap: Gap
    rule: str
    instead: tuple[Node, ...] = ()
