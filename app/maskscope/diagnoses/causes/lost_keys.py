"""Diagnoses an optional key that the model wanted after the mask had passed its place."""

from collections.abc import Iterator

from maskscope.constraints.json_schema.validation.scanner import JsonSpan, scan
from maskscope.constraints.names import words_of
from maskscope.diagnoses.evidence import Evidence, UnconstrainedContinuation
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import json_text, odds, on_line, subject
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    if not evidence.has_fixed_order:
        return
    seen = set()
    for each in evidence.at(OutputPart.KEY, OutputPart.NEXT_KEY, OutputPart.VALUE):
        parent, wanted = _wanted_key(evidence, each)
        if parent and parent not in seen and (found := _diagnosis(evidence, each, parent, wanted)):
            seen.add(parent)
            yield found


def _wanted_key(
    evidence: Evidence, continuation: UnconstrainedContinuation
) -> tuple[JsonSpan | None, str | None]:
    """The object in which the mask blocked a key, and that key if the probe shows it."""
    output, piece, index = (
        evidence.output,
        continuation.intervention.piece,
        continuation.intervention.index,
    )
    if piece and piece.kind == "key":
        key = scan(b"{" + continuation.text)[0]
        if key.kind != "key" or not key.closed:
            return None, None
        objects = (each for each in output.pieces if each.kind == "object")
        return next((each for each in objects if each.path == piece.path[:-1]), None), str(
            key.path[-1]
        )
    parent = output.object_continued(index)
    if not parent or not output.skipped_keys(parent) or evidence.blocked_punctuation(index) is None:
        return None, None
    return parent, (evidence.key_after(continuation) or (None,))[0]


def _diagnosis(
    evidence: Evidence,
    continuation: UnconstrainedContinuation,
    parent: JsonSpan,
    wanted: str | None,
) -> Diagnosis | None:
    schema, skipped = evidence.output.skipped_keys(parent) or (None, [])
    at = evidence.output.starts[continuation.intervention.index]
    written = [str(key.path[-1]) for key in evidence.output.keys_of(parent) if key.end <= at]
    if schema is None or not written or written[-1] not in (names := schema.listed("properties")):
        return None
    skipped = [name for name in skipped if names.index(name) < names.index(written[-1])]
    said = set(words_of(evidence.task.prompt))
    lost = [name for name in skipped if name == wanted or said.issuperset(words_of(name) or [name])]
    if not lost or (continuation.intervention.place is OutputPart.KEY and wanted not in lost):
        return None
    passed = next(name for name in names[names.index(lost[0]) :] if name in written)
    span = schema.span("properties", lost[0])
    message = msg(
        "The model wanted another key ({odds}). Keys are written in the schema's order, so "
        "{lost:and}{on_line} could no longer be written once `{written}` was.",
        odds=odds(continuation),
        lost=[f"`{json_text(name)}`" for name in lost],
        on_line=on_line(span),
        written=json_text(passed),
    )
    title = msg("{subject} lost keys to their order", subject=subject(parent.pointer))
    fixes = (*_reordered(evidence, schema, written, lost), evidence.any_order_fix())
    return Diagnosis(
        "order", title, message, parent.pointer, continuation.intervention.index, span, fixes
    )


def _reordered(
    evidence: Evidence, schema: Subschema, written: list[str], lost: list[str]
) -> tuple[Fix, ...]:
    """Moves the lost keys to just after those that were written before the model wanted them."""
    names = [name for name in schema.listed("properties") if name not in lost]
    after = names.index(written[-1]) + 1
    edits = schema.order_properties([*names[:after], *lost, *names[after:]])
    label = msg(
        "Put {lost:and} after {written}",
        lost=list(map(json_text, lost)),
        written=json_text(written[-1]),
    )
    return evidence.fix(label, edits)
