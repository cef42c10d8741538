"""Diagnoses a value that should have come from the input, but was invented or copied."""

import json
from bisect import bisect_right
from collections.abc import Iterator

from maskscope.answers.output_values import input_of, output_values
from maskscope.answers.purpose import TaskPurpose
from maskscope.answers.words import WORD, name_as_words
from maskscope.constraints.explain import explain
from maskscope.diagnoses.causes.nulls import null_edits
from maskscope.diagnoses.evidence import Evidence
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import clipped, on_line, subject
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis, OutputValue
from maskscope.domain.report import Fix
from maskscope.domain.request import QUOTE_KEYWORD

_LONGEST_FACT = 8  # words. Unless a task says otherwise, a longer text is the model's own prose
_ARTICLES = frozenset(["the", "a", "an", "s"])
_LEAST_COPIED = 4  # words, for a value that is only part of a description


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    task, text = evidence.task, evidence.output.data.decode(errors="replace")
    free = [each for each in output_values(task, evidence.constraint, text) if each.is_free]
    # Without a sign in the wording, a task extracts if it has an input that other values come from.
    found = sum(each.in_input for each in free)
    extracts = found > 0 and (TaskPurpose(task).has_placeholders or 2 * found >= len(free))
    for value in (each for each in free if not each.in_input):
        schemas = evidence.schemas_at(value.pointer)
        if source := next((each for each in schemas if _is_copy(value, each)), None):
            yield _copied(evidence, value, schemas, source)
        elif value.copied or (value.copied is None and extracts and _may_be_fact(value)):
            yield _invented(evidence, value, schemas)


def _may_be_fact(value: OutputValue) -> bool:
    """A number may be worked out from the input, so only a short string is suspect."""
    return value.text.startswith('"') and len(WORD.findall(value.text[1:-1])) <= _LONGEST_FACT


def _is_copy(value: OutputValue, schema: Subschema) -> bool:
    description = schema["description"]
    if not (isinstance(description, str) and value.text.startswith('"')):
        return False
    ours, theirs = _content(json.loads(value.text)), _content(description)
    first_clause = _content(description.replace(";", ",").replace(". ", ",").partition(",")[0])
    is_start = len(ours) >= _LEAST_COPIED and ours == theirs[: len(ours)]
    return bool(ours) and (ours in (theirs, first_clause) or is_start)


def _content(text: str) -> list[str]:
    return [word for word in WORD.findall(name_as_words(text)) if word not in _ARTICLES]


def _copied(
    evidence: Evidence, value: OutputValue, schemas: list[Subschema], source: Subschema
) -> Diagnosis:
    span = source.span("description")
    message = msg(
        "The model wrote `{written}`, which is the field's description{on_line}, not an answer.",
        written=clipped(value.text),
        on_line=on_line(span),
    )
    fixes = (
        *(() if value.copied is False else _source_fixes(evidence, value, schemas)),
        *evidence.fix(msg("Remove the description"), source.remove("description")),
    )
    title = msg("{subject} repeats its description", subject=subject(value.pointer))
    return Diagnosis(
        "copied_description", title, message, value.pointer, _step(evidence, value), span, fixes
    )


def _invented(evidence: Evidence, value: OutputValue, schemas: list[Subschema]) -> Diagnosis:
    message = sentences(
        msg(
            "The model wrote `{written}`, which the input does not hold.",
            written=clipped(value.text),
        ),
        msg("The mask allowed it, so the output is valid but may be wrong."),
    )
    title = msg("{subject} is not in the input", subject=subject(value.pointer))
    span = next((each.span("type") for each in schemas if "type" in each), None)
    fixes = _source_fixes(evidence, value, schemas)
    return Diagnosis("invented", title, message, value.pointer, _step(evidence, value), span, fixes)


def _source_fixes(
    evidence: Evidence, value: OutputValue, schemas: list[Subschema]
) -> tuple[Fix, ...]:
    strings = [each for each in schemas if "string" in each.listed("type") and "format" not in each]
    quoting = [edit for each in strings for edit in each.set(QUOTE_KEYWORD, True)]
    can_quote = value.text.startswith('"') and input_of(evidence.task).strip()
    with_null = evidence.output.data[: value.start] + b"null"
    nulls = () if explain(evidence.constraint, b"", with_null).allowed else null_edits(schemas)
    return (
        *evidence.fix(msg("Quote it from the input"), quoting if can_quote else ()),
        *evidence.fix(msg("Allow null"), nulls, with_null),
    )


def _step(evidence: Evidence, value: OutputValue) -> int:
    return bisect_right(evidence.output.starts, value.start) - 1
