"""Diagnoses a valid value that was replaced because the layout masked the spacing before it."""

from collections.abc import Iterator

from maskscope.diagnoses.evidence import Evidence
from maskscope.diagnoses.wording import model_wanted, on_line, subject
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    layout = evidence.task.constraint.layout
    for replaced in evidence.replacements:
        if not replaced.is_allowed or not replaced.whole or layout == "free":
            continue
        if not evidence.without_layout(replaced.continuation.intervention.index).allowed:
            continue  # Every layout masks that token, so the fix would change nothing.
        pointer = replaced.continuation.pointer
        span = next((schema.span() for schema in evidence.schemas_at(pointer)), None)
        reason = msg(
            "The schema{on_line} allows both values, but the `{layout}` layout masked the spacing "
            "that the model wanted before the value.",
            on_line=on_line(span),
            layout=layout,
        )
        title = msg("{subject} was changed by the layout", subject=subject(pointer))
        fixes = (Fix(msg("Use the free layout"), layout="free"),)
        message = sentences(model_wanted(replaced), reason)
        yield replaced.continuation.diagnosis("spacing", title, message, span, *fixes)
