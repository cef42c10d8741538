"""The model expected a key under another name, or in another order."""

from collections.abc import Iterator

from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.constraints.json_schema.validation.scanner import scan
from maskscope.constraints.pasted.vocabulary import KEYWORDS
from maskscope.diagnoses.evidence import Evidence, UnconstrainedContinuation
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import clipped, odds, on_line, spelt
from maskscope.domain.outcome import Diagnosis

# A model that has not seen the schema is often unsure which key comes next. That is no fault.
_SURE = 0.5


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    wishes = (wish for wish in evidence.wishes if wish.bend.place is OutputPart.KEY)
    return filter(None, (_of_key(evidence, wish) for wish in wishes))


def _of_key(evidence: Evidence, wish: UnconstrainedContinuation) -> Diagnosis | None:
    key = wish.bend.piece
    if key is None or wish.bend.step.wanted.probability < _SURE:
        return None
    pieces = scan(b"{" + wish.text)
    if pieces[0].kind != "key" or not pieces[0].closed:
        return None
    written, wanted = str(key.path[-1]), str(pieces[0].path[-1])
    holders = evidence.schemas_at(to_pointer(key.path[:-1]))
    schema = next((each for each in holders if written in each.listed("properties")), None)
    if schema is None:
        return None
    names = schema.listed("properties")
    if wanted in names:
        is_later = names.index(wanted) > names.index(written)
        return _out_of_order(evidence, wish, schema, written, wanted) if is_later else None
    if evidence.task.describe and wanted in KEYWORDS:  # It was copying the schema out.
        return None
    # A value of another type shows that the model meant another field altogether.
    kind = next((piece.kind for piece in evidence.output.pieces if piece.start >= key.end), None)
    if any(piece.path == (wanted,) and piece.kind not in ("key", kind) for piece in pieces):
        return None
    return _misnamed(evidence, wish, schema, written, wanted)


def _out_of_order(
    evidence: Evidence,
    wish: UnconstrainedContinuation,
    schema: Subschema,
    written: str,
    wanted: str,
) -> Diagnosis:
    span = schema.span("properties", written)
    edits = schema.move_property(wanted, before=written)
    return Diagnosis(
        "key",
        f"{wish.pointer} came sooner than the model expected",
        f"The model wanted `{clipped(wanted)}` next ({odds(wish, wanted)}), but keys are "
        f"written in the schema's order, and `{clipped(written)}`{on_line(span)} is ahead of it.",
        wish.pointer,
        wish.bend.index,
        span,
        (
            *evidence.fix(f"Put {spelt(wanted)} before {spelt(written)}", edits),
            *evidence.describing(),
        ),
    )


def _misnamed(
    evidence: Evidence,
    wish: UnconstrainedContinuation,
    schema: Subschema,
    written: str,
    wanted: str,
) -> Diagnosis:
    span = schema.span("properties", written)
    edits = schema.rename_property(written, wanted)
    opening = evidence.output_with(wish, spelt(wanted).encode())
    return Diagnosis(
        "key",
        f"{wish.pointer} is not the name that the model expected",
        f"The model wanted the key `{clipped(wanted)}` ({odds(wish, wanted)}) where the schema has "
        f"`{clipped(written)}`{on_line(span)}.",
        wish.pointer,
        wish.bend.index,
        span,
        (*evidence.fix(f"Rename it to {spelt(wanted)}", edits, opening), *evidence.describing()),
    )
