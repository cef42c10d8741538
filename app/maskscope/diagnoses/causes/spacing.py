"""Diagnoses a valid value that was replaced because the layout masked the spacing before it."""

from collections.abc import Iterator

from maskscope.diagnoses.evidence import Evidence
from maskscope.diagnoses.wording import model_wanted, on_line, subject
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    layout = evidence.task.constraint.layout
    for replaced in evidence.replacements:
        if not replaced.is_allowed or not replaced.whole or layout == "free":
            continue
        pointer = replaced.continuation.pointer
        span = next((schema.span() for schema in evidence.schemas_at(pointer)), None)
        yield Diagnosis(
            "spacing",
            f"{subject(pointer)} was changed by the layout",
            f"{model_wanted(replaced)}. The schema{on_line(span)} allows both, but the {layout} layout "
            "masked the model's own spacing.",
            pointer,
            replaced.continuation.intervention.index,
            span,
            (Fix("Use the free layout", layout="free"),),
        )
