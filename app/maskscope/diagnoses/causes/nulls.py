"""The model had nothing to say, and the schema made it invent a value."""

from collections.abc import Iterator

from maskscope.diagnoses.evidence import Evidence, ReplacedValue, UnconstrainedContinuation
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import model_wanted, on_line, subject
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix
from maskscope.domain.source import Edit

_PLACEHOLDERS = ("", "n/a", "none", "not specified", "null", "unknown")


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    for swap in filter(_wants_null, evidence.refusals):
        wish = swap.wish
        schemas = evidence.schemas_at(wish.pointer)
        spans = (each.span(word) for word in ("type", "enum") for each in schemas if word in each)
        span = next(spans, None) or evidence.why_masked(wish).span
        yield Diagnosis(
            "null",
            f"{subject(wish.pointer)} was made up",
            f"{model_wanted(swap)}, because the schema{on_line(span)} demands a value.",
            wish.pointer,
            wish.bend.index,
            span,
            allow_null(evidence, wish),
        )


def allow_null(evidence: Evidence, wish: UnconstrainedContinuation) -> tuple[Fix, ...]:
    schemas = evidence.schemas_at(wish.pointer)
    unions = [(each, word) for each in schemas for word in ("anyOf", "oneOf") if word in each]
    if unions:
        schema, keyword = unions[0]
        edits = schema.add(keyword, {"type": "null"})
    else:
        edits = tuple(edit for schema in schemas for edit in _with_null(schema))
    return evidence.fix("Allow null", edits, evidence.output_with(wish, b"null"))


def _wants_null(swap: ReplacedValue) -> bool:
    if swap.written is None:
        return False
    is_placeholder = swap.whole and str(swap.wanted).casefold() in _PLACEHOLDERS
    return swap.wanted is None or (is_placeholder and not isinstance(swap.written, str))


def _with_null(schema: Subschema) -> Iterator[Edit]:
    for keyword, null in (("enum", None), ("type", "null")):
        if keyword in schema and null not in schema.listed(keyword):
            yield from schema.add(keyword, null)
