"""Diagnoses a number that JSON cannot write as the model did: `007`, `1,250` or `19,99`."""

import re
from collections.abc import Iterator
from decimal import Decimal

from maskscope.constraints.json_schema.validation.scanner import JsonSpan
from maskscope.diagnoses.evidence import Evidence
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.wording import subject
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix
from maskscope.domain.source import Edit

_GROUPS = r"(?:[,'’ \u00a0\u202f]\d{3})+(?:\.\d+)?"
_DECIMAL_COMMA = r"(?:\.\d{3})*,\d{1,2}"
_LEADING_ZERO = re.compile(r"-?0\d+(?:[-. ]\d+)*")
_THOUSANDS = re.compile(rf"-?\d+(?:,\d\d)*{_GROUPS}(?!\d)")
_WITH_COMMA = re.compile(rf"-?\d+{_DECIMAL_COMMA}(?!\d)")
_SHORTEST_CODE = 3  # `05` for 5 is only padding, but `007` is a code


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    seen = set()
    for piece, index, wanted in (*_wanted_by_model(evidence), *_cut_from_prompt(evidence)):
        if piece not in seen and (found := _diagnosis(evidence, piece, index, wanted)):
            seen.add(piece)
            yield found


def _wanted_by_model(evidence: Evidence) -> Iterator[tuple[JsonSpan, int, str]]:
    found_at = evidence.at(OutputPart.OVERRUN, OutputPart.VALUE)
    for continuation in sorted(found_at, key=lambda each: each.probe is None):
        piece = continuation.intervention.piece
        if piece is None or piece.kind != "number":
            continue
        text = continuation.text.decode(errors="replace").lstrip('"$€£¥')
        # In a list, `1,250` may be two items without a space, and only the prompt can tell.
        is_item = bool(piece.path) and isinstance(piece.path[-1], int)
        with_comma = () if is_item or not continuation.probe else (_THOUSANDS, _WITH_COMMA)
        if found := next(filter(None, (f.match(text) for f in (*with_comma, _LEADING_ZERO))), None):
            yield piece, continuation.intervention.index, found[0]


def _cut_from_prompt(evidence: Evidence) -> Iterator[tuple[JsonSpan, int, str]]:
    """Numbers that end where the model chose a separator that the prompt's number has there."""
    output, prompt = evidence.output, evidence.task.prompt
    for piece in (each for each in output.pieces if each.kind == "number" and each.closed):
        start = rf"(?<![\w,.]){re.escape(output.text_of(piece).decode())}"
        whole = re.search(rf"{start}({_GROUPS}|,\d\d?)(?!\w|,\S)", prompt)
        index = output.model_step_at(piece.end)
        if whole is None or index is None or re.search(rf"{start}(?![,.'’ ]?\d)", prompt):
            continue
        is_listed = prompt[: whole.start()].endswith(("[", "("))
        if output.attempt(index)[piece.end :].startswith(whole[1][0].encode()) and not is_listed:
            yield piece, index, whole[0]


def _diagnosis(evidence: Evidence, piece: JsonSpan, index: int, wanted: str) -> Diagnosis | None:
    written, name = evidence.output.text_of(piece).decode(), subject(piece.pointer)
    is_decimal = _WITH_COMMA.fullmatch(wanted)
    plain = wanted.replace(".", "").replace(",", ".") if is_decimal else wanted
    plain = re.sub(r"[^-.\d]", "", plain)
    is_same = all(map(_is_plain, (plain, written))) and Decimal(plain) == Decimal(written)
    if _LEADING_ZERO.fullmatch(wanted):
        if is_same and len(wanted) < _SHORTEST_CODE:
            return None
        title = msg("{subject} could not keep its leading zero", subject=name)
        reason = msg("A JSON number or integer cannot start with a zero that has a digit after it.")
    elif is_same:
        return None
    elif is_decimal:
        title = msg("{subject} was cut at its decimal comma", subject=name)
        reason = msg("A JSON number has a decimal point, and a comma ends it.")
    else:
        title = msg("{subject} was cut at its thousands separator", subject=name)
        reason = msg("A JSON number cannot contain a thousands separator.")
    change = msg(
        "The model wanted `{wanted}` but had to write `{written}`.", wanted=wanted, written=written
    )
    span = next((each.span() for each in evidence.schemas_at(piece.pointer)), None)
    fixes = _as_string(evidence, piece, wanted)
    return Diagnosis("number", title, sentences(change, reason), piece.pointer, index, span, fixes)


def _is_plain(number: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]+(?:\.[0-9]+)?", number))


def _as_string(evidence: Evidence, piece: JsonSpan, wanted: str) -> tuple[Fix, ...]:
    edits: list[Edit] = []
    for schema in evidence.schemas_at(piece.pointer):
        types = schema.listed("type")
        others = [name for name in types if name not in ("number", "integer", "string")]
        if "number" in types or "integer" in types:
            edits += schema.set("type", ["string", *others] if others else "string")
    opening = evidence.output.data[: piece.start] + f'"{wanted}"'.encode()
    return evidence.fix(msg("Make it a string"), edits, opening)
