"""Diagnoses a model that wanted to write prose or reasoning before its answer."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from maskscope.constraints.names import REASONING_WORDS, words_of
from maskscope.diagnoses.evidence import Evidence
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.wording import clipped, on_line
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix
from maskscope.domain.steps import Step

_MIN_PROSE_SHARE = 0.75
_SAME_ANSWER = 0.7  # the share of words in common
# Prose is four words in a row, or six Chinese or Japanese characters. A label ("JSON:") is not.
_PROSE = re.compile(r"<think|[^\W\d_][\w'’]*(?:[,.!:]? [\w'’$%+=*-]+){3}|[\u3040-\u9fff]{6}")
# A line that only announces the answer does not count as prose.
_ANNOUNCEMENT = re.compile(r"(?:(?:Sure|Certainly|Of course)[,.!] )?[Hh]ere(?: is| are|['’]s)\b")


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    for continuation in evidence.continuations:
        if continuation.intervention.place is not OutputPart.OPENING or continuation.probe is None:
            continue
        wanted, share = (
            continuation.probe.text.strip(),
            _prose_share(continuation.step),
        )
        if share < _MIN_PROSE_SHARE or not _is_preamble(evidence, wanted):
            continue
        span = evidence.why_masked(continuation).span
        yield Diagnosis(
            "talk",
            msg("The model wanted to think first")
            if wanted.startswith("<think")
            else msg("The model wanted to write prose first"),
            msg(
                'The model would have begun with "{wanted}". The constraint{on_line} masked '
                "{share:.0%} of the probability at the first token, so the model had to answer at "
                "once.",
                wanted=clipped(wanted, continues=not continuation.probe.ended),
                on_line=on_line(span),
                share=continuation.step.pressure,
            ),
            "",
            0,
            span,
            (*_add_reasoning(evidence), *evidence.describe_fix()),
        )


def _prose_share(step: Step) -> float:
    """The masked probability, without tokens that start a code fence or differently spaced JSON."""
    harmless = (
        candidate.probability
        for candidate in step.candidates
        if not candidate.allowed and candidate.data.lstrip().startswith((b"`", b"{", b"[", b'"'))
    )
    return step.pressure - sum(harmless)


def _is_preamble(evidence: Evidence, wanted: str) -> bool:
    """Whether `wanted` is a preamble. Prose that resembles the output is the answer itself."""
    if not _PROSE.match(wanted) or _ANNOUNCEMENT.match(wanted):
        return False
    words = words_of(wanted)
    written = words_of(evidence.output.data.decode(errors="replace")[: 2 * len(wanted)])
    likeness = SequenceMatcher(None, words, written[: len(words)]).ratio()
    return written[:2] != words[:2] and (evidence.output.is_json or likeness < _SAME_ANSWER)


def _add_reasoning(evidence: Evidence) -> tuple[Fix, ...]:
    objects = (each for each in evidence.schemas_at("") if "properties" in each)
    schema = next(objects, None)
    if schema is None:
        return ()
    if any(REASONING_WORDS.intersection(words_of(name)) for name in schema["properties"]):
        return ()
    edits = schema.add_first_property("reasoning", {"type": "string"})
    edits += schema.add("required", "reasoning")
    return evidence.fix(msg('Add a "reasoning" field first'), edits)
