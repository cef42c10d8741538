"""Diagnoses a key that the model expected under another name, or in another order."""

from collections.abc import Iterator

from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.constraints.json_schema.validation.scanner import scan
from maskscope.constraints.pasted.vocabulary import KEYWORDS
from maskscope.diagnoses.evidence import Evidence, UnconstrainedContinuation
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import json_text, odds, on_line
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Diagnosis

# A model that has not seen the schema is often unsure of the next key, which needs no diagnosis.
_MIN_PROBABILITY = 0.5


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    keys = (each for each in evidence.continuations if each.intervention.place is OutputPart.KEY)
    return filter(None, (_of_key(evidence, each) for each in keys))


def _of_key(evidence: Evidence, continuation: UnconstrainedContinuation) -> Diagnosis | None:
    key = continuation.intervention.piece
    if key is None or continuation.step.wanted.probability < _MIN_PROBABILITY:
        return None
    pieces = scan(b"{" + continuation.text)
    if pieces[0].kind != "key" or not pieces[0].closed:
        return None
    written, wanted = str(key.path[-1]), str(pieces[0].path[-1])
    parents = evidence.schemas_at(to_pointer(key.path[:-1]))
    schema = next((each for each in parents if written in each.listed("properties")), None)
    if schema is None:
        return None
    names = schema.listed("properties")
    if wanted in names:
        is_later = evidence.has_fixed_order and names.index(wanted) > names.index(written)
        return _out_of_order(evidence, continuation, schema, written, wanted) if is_later else None
    if evidence.task.describe and wanted in KEYWORDS:  # The model was copying the schema.
        return None
    # A value of another type shows that the model meant a different field.
    kind = next((piece.kind for piece in evidence.output.pieces if piece.start >= key.end), None)
    if any(piece.path == (wanted,) and piece.kind not in ("key", kind) for piece in pieces):
        return None
    return _misnamed(evidence, continuation, schema, written, wanted)


def _out_of_order(
    evidence: Evidence,
    continuation: UnconstrainedContinuation,
    schema: Subschema,
    written: str,
    wanted: str,
) -> Diagnosis:
    span = schema.span("properties", written)
    edits = schema.move_property(wanted, before=written)
    label = msg(
        "Put {wanted} before {written}", wanted=json_text(wanted), written=json_text(written)
    )
    title = msg("{pointer} came sooner than the model expected", pointer=continuation.pointer)
    message = msg(
        "The model wanted the key `{wanted}` next ({odds}). Keys are written in the schema's "
        "order, so it had to write `{written}`{on_line} first.",
        wanted=json_text(wanted),
        odds=odds(continuation, wanted),
        written=json_text(written),
        on_line=on_line(span),
    )
    fixes = (*evidence.fix(label, edits), evidence.any_order_fix(), *evidence.describe_fix())
    return continuation.diagnosis("key", title, message, span, *fixes)


def _misnamed(
    evidence: Evidence,
    continuation: UnconstrainedContinuation,
    schema: Subschema,
    written: str,
    wanted: str,
) -> Diagnosis:
    span = schema.span("properties", written)
    edits = schema.rename_property(written, wanted)
    opening = evidence.output_with(continuation, json_text(wanted).encode())
    label = msg("Rename the key to {name}", name=json_text(wanted))
    title = msg("{pointer} is not the name that the model expected", pointer=continuation.pointer)
    message = msg(
        "The model wanted the key `{wanted}` ({odds}), but the schema{on_line} names it "
        "`{written}`.",
        wanted=json_text(wanted),
        odds=odds(continuation, wanted),
        on_line=on_line(span),
        written=json_text(written),
    )
    fixes = (*evidence.fix(label, edits, opening), *evidence.describe_fix())
    return continuation.diagnosis("key", title, message, span, *fixes)
