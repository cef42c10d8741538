"""Diagnoses a value that ran on, because the model's token both ended it and broke the schema."""

from collections.abc import Iterator

from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.diagnoses.evidence import Evidence, UnconstrainedContinuation
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import clipped, json_text, odds, on_line, subject
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    return filter(None, (_of_value(evidence, each) for each in evidence.at(OutputPart.VALUE)))


def _of_value(evidence: Evidence, continuation: UnconstrainedContinuation) -> Diagnosis | None:
    output, piece, index = (
        evidence.output,
        continuation.intervention.piece,
        continuation.intervention.index,
    )
    if piece is None or piece.kind not in ("string", "number") or not piece.path:
        return None
    if piece.start >= output.starts[index] or (at := evidence.blocked_punctuation(index)) is None:
        return None
    attempt = output.attempt(index)
    wanted, mark = attempt[piece.start : at].rstrip(), attempt[at : at + 1]
    # After digits, a comma may be a thousands separator. Only a key after it shows that it is not.
    if piece.kind == "number" and mark == b"," and evidence.key_after(continuation) is None:
        return None
    schema = next(reversed(evidence.schemas_at(to_pointer(piece.path[:-1]))), None)
    span, is_item = schema.span() if schema else None, isinstance(piece.path[-1], int)
    fixes: tuple[Fix, ...] = ()
    if mark != b",":
        reason = msg("The schema{on_line} requires more after this value.", on_line=on_line(span))
        fixes = _end_sooner(evidence, schema, piece.path[-1], attempt[: at + 1]) if schema else ()
    elif is_item:
        reason = msg(
            "The schema{on_line} allows no further item, so the comma was masked.",
            on_line=on_line(span),
        )
        fixes = _more_items(evidence, schema, attempt[: at + 1]) if schema else ()
    else:
        reason = msg(
            "The schema{on_line} allows no further key, so the comma was masked.",
            on_line=on_line(span),
        )
        fixes = _more_keys(evidence, schema, continuation, attempt[: at + 1]) if schema else ()
    change = msg(
        "The model wanted to end the value as `{wanted}` ({odds}) but had to write `{written}`.",
        wanted=clipped(wanted.decode(errors="replace")),
        odds=odds(continuation),
        written=json_text(evidence.value_of(piece)),
    )
    title = msg("{subject} ran past its end", subject=subject(piece.pointer))
    return continuation.diagnosis("ending", title, sentences(change, reason), span, *fixes)


def _more_keys(
    evidence: Evidence, schema: Subschema, continuation: UnconstrainedContinuation, opening: bytes
) -> tuple[Fix, ...]:
    name, kind = evidence.key_after(continuation) or ("", None)
    if name and "properties" in schema and name not in schema.listed("properties"):
        edits = schema.add_last_property(name, {"type": kind} if kind else {})
        return evidence.fix(msg("Add the key {name}", name=json_text(name)), edits, opening)
    return evidence.fix(msg("Allow other keys"), schema.set("additionalProperties", True), opening)


def _more_items(evidence: Evidence, schema: Subschema, opening: bytes) -> tuple[Fix, ...]:
    if not isinstance(most := schema["maxItems"], int):
        return ()
    label = msg("Raise {keyword} to {limit}", keyword="maxItems", limit=2 * most)
    return evidence.fix(label, schema.set("maxItems", 2 * most), opening)


def _end_sooner(
    evidence: Evidence, schema: Subschema, step: str | int, opening: bytes
) -> tuple[Fix, ...]:
    """The fix that lets the object or the list end after the key or index `step`."""
    if isinstance(step, int):
        label = msg("Lower {keyword} to {limit}", keyword="minItems", limit=step + 1)
        return evidence.fix(label, schema.set("minItems", step + 1), opening)
    names = schema.listed("properties")
    later = names[names.index(step) + 1 :] if step in names else []
    kept = [name for name in schema.listed("required") if name not in later]
    return evidence.fix(msg("Make the later keys optional"), schema.set("required", kept), opening)
