"""Diagnoses a model that wanted to call a tool that is not in the list."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from maskscope.constraints.tools import ToolsConstraint
from maskscope.diagnoses.evidence import Evidence, ReplacedValue
from maskscope.diagnoses.wording import json_text, model_wanted, on_line
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix

# A less similar name means a different tool, so renaming would not help.
_MIN_SIMILARITY = 0.6


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    tools = evidence.constraint
    if not isinstance(tools, ToolsConstraint):
        return
    names = {f"{region.pointer}/name" for region in evidence.output.regions}
    reason = msg("The list{on_line} has no such tool.", on_line=on_line(tools.span))
    for replaced in evidence.disallowed:
        if replaced.continuation.pointer in names:
            title = msg("The model wanted another tool")
            fixes = (*_rename(evidence, tools, replaced), *evidence.describe_fix())
            message = sentences(model_wanted(replaced), reason)
            yield replaced.continuation.diagnosis("tool", title, message, tools.span, *fixes)


def _rename(evidence: Evidence, tools: ToolsConstraint, replaced: ReplacedValue) -> tuple[Fix, ...]:
    if not replaced.whole or not isinstance(replaced.wanted, str):
        return ()
    if SequenceMatcher(None, replaced.written, replaced.wanted).ratio() < _MIN_SIMILARITY:
        return ()
    old, new = json_text(replaced.written), json_text(replaced.wanted)
    edits = tools.renaming(replaced.written, replaced.wanted)
    opening = evidence.output_with(replaced.continuation, replaced.wanted_json)
    return evidence.fix(msg("Rename {old} to {new}", old=old, new=new), edits, opening)
