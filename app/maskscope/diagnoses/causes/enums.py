"""Diagnoses an enum, a choice, or regex or grammar alternatives that lack the wanted value."""

import json
import re
from collections.abc import Iterator

from maskscope.constraints.base import ValueOptions
from maskscope.constraints.pasted.editing import Edits
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.diagnoses.causes.nulls import allow_null
from maskscope.diagnoses.evidence import Evidence, ReplacedValue, UnconstrainedContinuation
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import clipped, json_text, model_wanted, odds, on_line, subject
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix
from maskscope.domain.source import Span

_PHRASE = re.compile(r"[^\W_][\w'-]*(?: [\w'-]+)*")


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    if evidence.output.is_json:
        found = (_in_schema(evidence, replaced) for replaced in evidence.disallowed)
    else:
        closed_sets = evidence.constraint.options(evidence.output.data.decode(errors="replace"))
        found = (
            _in_text(evidence, continuation, options)
            for continuation in evidence.at(OutputPart.VALUE, OutputPart.OPENING)
            for options in closed_sets
            if continuation.probe and options.start <= continuation.divergence.at < options.end
        )
    return filter(None, found)


def _in_schema(evidence: Evidence, replaced: ReplacedValue) -> Diagnosis | None:
    continuation = replaced.continuation
    schemas = evidence.schemas_at(continuation.pointer)
    enums = [schema for schema in schemas if replaced.written in schema.listed("enum")]
    if not enums:
        return None
    span = enums[0].span("enum")
    reason = msg("The enum{on_line} does not include the wanted value.", on_line=on_line(span))
    title = msg("{subject} was forced", subject=subject(continuation.pointer))
    fixes = (*_add_member(evidence, replaced, enums), *allow_null(evidence, continuation))
    message = sentences(model_wanted(replaced), reason)
    return continuation.diagnosis("enum", title, message, span, *fixes)


def _add_member(
    evidence: Evidence, replaced: ReplacedValue, enums: list[Subschema]
) -> tuple[Fix, ...]:
    if not replaced.whole:
        return ()
    edits = [edit for schema in enums for edit in schema.add("enum", replaced.wanted)]
    value = json.dumps(replaced.wanted, ensure_ascii=False).encode()
    label = msg("Add {value} to the enum", value=json_text(replaced.wanted))
    return evidence.fix(label, edits, evidence.output_with(replaced.continuation, value))


def _in_text(
    evidence: Evidence, continuation: UnconstrainedContinuation, options: ValueOptions
) -> Diagnosis | None:
    """Ignores a phrase much longer than every option: it starts a sentence, and is not a value."""
    phrase = _PHRASE.match(continuation.text[options.start :].decode(errors="replace").lstrip())
    written = evidence.output.data[options.start : options.end].decode(errors="replace")
    if not phrase or phrase[0].casefold().startswith(written.casefold()):
        return None
    wanted = phrase[0]
    if wanted.count(" ") > max(text.count(" ") for text in options.texts) + 1:
        return None
    span = evidence.why_masked(continuation).span
    opening = evidence.output.data[: options.start] + wanted.encode()
    label = msg("Add {value} to the choices", value=json_text(wanted))
    ways = _insertions(evidence, options, written, wanted)
    fixes = (evidence.fix(label, edits, opening) for edits in ways)
    found = () if wanted in options.texts else next(filter(None, fixes), ())
    return forced_choice(evidence, continuation, options, wanted, span, found)


def forced_choice(
    evidence: Evidence,
    continuation: UnconstrainedContinuation,
    options: ValueOptions,
    wanted: str,
    span: Span | None,
    fixes: tuple[Fix, ...],
) -> Diagnosis:
    written = evidence.output.data[options.start : options.end].decode(errors="replace")
    title = msg("{subject} was forced", subject=subject(options.pointer))
    message = msg(
        'The model wanted "{wanted}" ({odds}) but had to write "{written}". The '
        "choices{on_line} do not include the wanted value.",
        wanted=clipped(wanted),
        odds=odds(continuation),
        written=clipped(written),
        on_line=on_line(span),
    )
    index = continuation.intervention.index
    return Diagnosis("enum", title, message, options.pointer, index, span, fixes)


def _insertions(
    evidence: Evidence, options: ValueOptions, written: str, wanted: str
) -> Iterator[Edits]:
    """Candidate edits that add `wanted` to a list, or next to `written` in a grammar or regex."""
    constraint, code = evidence.constraint, Excerpt.whole(evidence.task.constraint.source)
    if isinstance(constraint, EmbeddedConstraint):
        code, constraint = constraint.excerpt, constraint.inner
    if edits := constraint.add_option(options, wanted):
        yield code.edits(*((each.start, each.end, each.text) for each in edits))
        return
    literal, quoted = re.escape(written), json.dumps(wanted, ensure_ascii=False)
    for pattern, addition in (
        (rf"([\"']){literal}\1", f" | {quoted}"),
        (rf"(?<=\|){literal}(?!\w)|(?<!\w){literal}(?=\|)", f"|{wanted}"),
    ):
        for match in re.finditer(pattern, code.text):
            yield code.edits((match.end(), match.end(), addition))
