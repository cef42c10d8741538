"""The model wanted to call a tool that is not in the list."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from maskscope.constraints.tools import ToolsConstraint
from maskscope.diagnoses.evidence import Evidence, ReplacedValue
from maskscope.diagnoses.wording import model_wanted, on_line, spelt
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix

# A name less alike than this means another tool, which no renaming would supply.
_ALIKE = 0.6


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    tools = evidence.constraint
    if not isinstance(tools, ToolsConstraint):
        return
    names = {f"{region.pointer}/name" for region in evidence.output.regions}
    for swap in evidence.refusals:
        if swap.wish.pointer in names:
            yield Diagnosis(
                "tool",
                "The model wanted another tool",
                f"{model_wanted(swap)}, because the list{on_line(tools.span)} has no such tool.",
                swap.wish.pointer,
                swap.wish.bend.index,
                tools.span,
                (*evidence.describing(), *_rename(evidence, tools, swap)),
            )


def _rename(evidence: Evidence, tools: ToolsConstraint, swap: ReplacedValue) -> tuple[Fix, ...]:
    if not swap.whole or not isinstance(swap.wanted, str):
        return ()
    if SequenceMatcher(None, swap.written, swap.wanted).ratio() < _ALIKE:
        return ()
    label = f"Rename {spelt(swap.written)} to {spelt(swap.wanted)}"
    edits = tools.renaming(swap.written, swap.wanted)
    return evidence.fix(label, edits, evidence.output_with(swap.wish, swap.spelt))
