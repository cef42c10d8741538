"""Diagnoses a value that the model invented because the schema does not allow null."""

from collections.abc import Iterator

from maskscope.diagnoses.evidence import Evidence, ReplacedValue, UnconstrainedContinuation
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import model_wanted, on_line, subject
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix
from maskscope.domain.source import Edit

_PLACEHOLDERS = ("", "n/a", "none", "not specified", "null", "unknown")


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    for replaced in filter(_wants_null, evidence.disallowed):
        continuation = replaced.continuation
        schemas = evidence.schemas_at(continuation.pointer)
        spans = (each.span(word) for word in ("type", "enum") for each in schemas if word in each)
        span = next(spans, None) or evidence.why_masked(continuation).span
        reason = msg("The schema{on_line} requires a value here.", on_line=on_line(span))
        title = msg("{subject} was made up", subject=subject(continuation.pointer))
        fixes = allow_null(evidence, continuation)
        message = sentences(model_wanted(replaced), reason)
        yield continuation.diagnosis("null", title, message, span, *fixes)


def allow_null(evidence: Evidence, continuation: UnconstrainedContinuation) -> tuple[Fix, ...]:
    edits = null_edits(evidence.schemas_at(continuation.pointer))
    return evidence.fix(msg("Allow null"), edits, evidence.output_with(continuation, b"null"))


def null_edits(schemas: list[Subschema]) -> tuple[Edit, ...]:
    unions = [(each, word) for each in schemas for word in ("anyOf", "oneOf") if word in each]
    if unions:
        schema, keyword = unions[0]
        return schema.add(keyword, {"type": "null"})
    return tuple(edit for schema in schemas for edit in _with_null(schema))


def _wants_null(replaced: ReplacedValue) -> bool:
    if replaced.written is None:
        return False
    is_placeholder = replaced.whole and str(replaced.wanted).casefold() in _PLACEHOLDERS
    return replaced.wanted is None or (is_placeholder and not isinstance(replaced.written, str))


def _with_null(schema: Subschema) -> Iterator[Edit]:
    for keyword, null in (("enum", None), ("type", "null")):
        if keyword in schema and null not in schema.listed(keyword):
            yield from schema.add(keyword, null)
