"""Diagnoses a value that a pattern, a length limit or a range truncated or replaced."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from maskscope.constraints.names import letters_of
from maskscope.diagnoses.evidence import Evidence, ReplacedValue, UnconstrainedContinuation
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import clipped, model_wanted, odds, on_line, subject
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix

# Tests whether a wanted value violates a keyword. The value is already known to be masked, so if it
# fits `maxLength`, any pattern or format is taken to be the cause.
_Breaks = Callable[[Any, Any], bool]
_STRING_LIMITS: dict[str, _Breaks] = {
    "maxLength": lambda text, most: len(text) > most,
    "pattern": lambda *_: True,
    "format": lambda *_: True,
    "minLength": lambda text, least: len(text) < least,
}
_NUMBER_LIMITS: dict[str, _Breaks] = {
    "maximum": lambda number, most: number > most,
    "minimum": lambda number, least: number < least,
    "exclusiveMaximum": lambda number, bound: not isinstance(bound, bool) and number >= bound,
    "exclusiveMinimum": lambda number, bound: not isinstance(bound, bool) and number <= bound,
    "type": lambda number, types: number % 1 != 0 and "number" not in types,
}
_MORE_WORDS = re.compile(r" ?[^\W_]")


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    if evidence.output.is_json:
        found = [_of_scalar(evidence, replaced) for replaced in evidence.disallowed]
        found += [_of_array(evidence, continuation) for continuation in evidence.continuations]
    else:
        found = [_of_text(evidence, continuation) for continuation in evidence.at(OutputPart.VALUE)]
    return filter(None, found)


def _of_scalar(evidence: Evidence, replaced: ReplacedValue) -> Diagnosis | None:
    continuation = replaced.continuation
    if not (broken := _broken_limit(evidence, replaced)):
        return None
    schema, keyword = broken
    span = schema.span(keyword)
    reason = msg(
        "`{keyword}`{on_line} does not allow the wanted value.",
        keyword=keyword,
        on_line=on_line(span),
    )
    was_cut = str(replaced.wanted).startswith(str(replaced.written))
    title = _title(continuation.pointer, was_cut=was_cut)
    fixes = _loosen(evidence, replaced, schema, keyword)
    message = sentences(model_wanted(replaced), reason)
    return continuation.diagnosis("limit", title, message, span, *fixes)


def _title(pointer: str, *, was_cut: bool) -> str:
    if was_cut:
        return msg("{subject} was cut short", subject=subject(pointer))
    return msg("{subject} was forced", subject=subject(pointer))


def _broken_limit(evidence: Evidence, replaced: ReplacedValue) -> tuple[Subschema, str] | None:
    types = {type(replaced.wanted), type(replaced.written)}
    if types == {str}:
        limits = _STRING_LIMITS
    elif types <= {int, float} and replaced.continuation.probe:
        limits = _NUMBER_LIMITS
    else:
        return None
    schemas = evidence.schemas_at(replaced.continuation.pointer)
    for keyword, breaks in limits.items():
        for schema in schemas:
            if keyword in schema and breaks(replaced.wanted, schema[keyword]):
                return schema, keyword
    return None


def _loosen(
    evidence: Evidence, replaced: ReplacedValue, schema: Subschema, keyword: str
) -> tuple[Fix, ...]:
    opening = evidence.output_with(replaced.continuation, replaced.wanted_json)
    if keyword == "type":
        types = ["number" if name == "integer" else name for name in schema.listed("type")]
        edits = schema.set(keyword, types if len(types) > 1 else types[0])
        return evidence.fix(msg("Allow fractions"), edits, opening)
    if replaced.whole and keyword in ("maxLength", "minLength", "maximum", "minimum"):
        limit = len(replaced.wanted) if isinstance(replaced.wanted, str) else replaced.wanted
        label = msg("Lower {keyword} to {limit}", keyword=keyword, limit=limit)
        if keyword.startswith("max"):
            label = msg("Raise {keyword} to {limit}", keyword=keyword, limit=limit)
        return evidence.fix(label, schema.set(keyword, limit), opening)
    return evidence.fix(msg("Remove {keyword}", keyword=keyword), schema.remove(keyword), opening)


def _of_array(evidence: Evidence, continuation: UnconstrainedContinuation) -> Diagnosis | None:
    array = continuation.intervention.piece
    if array is None or array.kind != "array" or continuation.divergence.at != array.end - 1:
        return None
    count = len(evidence.value_of(array))
    full = (each for each in evidence.schemas_at(continuation.pointer) if each["maxItems"] == count)
    if (schema := next(full, None)) is None:
        return None
    span = schema.span("maxItems")
    label = msg("Raise {keyword} to {limit}", keyword="maxItems", limit=2 * count)
    title = _title(continuation.pointer, was_cut=True)
    message = msg(
        "The model wanted to add another item ({odds}), but `maxItems`{on_line} limits the "
        "list to {count}.",
        odds=odds(continuation),
        on_line=on_line(span),
        count=count,
    )
    fixes = evidence.fix(label, schema.set("maxItems", 2 * count))
    return continuation.diagnosis("limit", title, message, span, *fixes)


def _of_text(evidence: Evidence, continuation: UnconstrainedContinuation) -> Diagnosis | None:
    """Reports only blocked words: a regex or grammar is meant to decide punctuation and the end."""
    output = evidence.output
    at = output.starts[continuation.intervention.index]
    wanted, written = (
        data[at:].decode(errors="replace") for data in (continuation.text, output.data)
    )
    if not _MORE_WORDS.match(wanted):
        return None
    is_afterword = not written.strip() and wanted.startswith(" ") and len(wanted.split()) > 3
    if is_afterword or letters_of(written).startswith(letters_of(continuation.step.wanted.text)):
        return None
    why = evidence.why_masked(continuation)
    title = _title(continuation.pointer, was_cut=not _MORE_WORDS.match(written))
    message = msg(
        'The model wanted to continue "{before}" with "{wanted}" ({odds}), but '
        "{rule}{on_line} does not allow that.",
        before=clipped(output.data[:at].decode(errors="replace")[-24:]),
        wanted=clipped(wanted),
        odds=odds(continuation),
        rule=f"`{why.keyword}`" if why.keyword else msg("the constraint"),
        on_line=on_line(why.span),
    )
    return continuation.diagnosis("limit", title, message, why.span)
