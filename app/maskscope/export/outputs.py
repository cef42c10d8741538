"""Writes outputs as JSON, JSONL or text. An invalid output is written only on request."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NoReturn

from maskscope.domain.errors import InputError
from maskscope.domain.kinds import writes_json
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Finish, Outcome
from maskscope.domain.trace import Trace

_STRING_OR_SPACE = re.compile(r'("(?:[^"\\]|\\.)*+")|\s+')
# JSON allows these raw in a string, but many readers of lines split on them.
LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


class OutputFormat(StrEnum):
    """An output file format. Its value is the file suffix."""

    JSON = ".json"
    JSONL = ".jsonl"
    TEXT = ".txt"


class UnvalidatedError(InputError):
    """The output is cut off or invalid, and the caller did not ask to export it anyway."""


def render(outcome: Outcome, kind: str, form: OutputFormat, anyway: bool = False) -> str:
    """The content of an output file. In the JSON formats, a non-JSON output becomes a string.

    JSON is never parsed and serialised again, since that would round its numbers.
    """
    if not (outcome.valid or anyway):
        raise UnvalidatedError(_why_invalid(outcome))
    if form is OutputFormat.TEXT:
        return outcome.text
    verbatim = writes_json(kind) and is_json(outcome.text)
    value = outcome.text.strip() if verbatim else json.dumps(outcome.text, ensure_ascii=False)
    if form is OutputFormat.JSONL:
        value = _STRING_OR_SPACE.sub(r"\1", value).translate(LINE_BREAKS)
    return value + "\n"


@dataclass(frozen=True, slots=True)
class Dataset:
    """JSONL text, with the number of runs in it and of those left out for each reason."""

    text: str
    written: int
    invalid: int
    closed: int


def dataset(traces: Iterable[Trace], with_closed: bool = False) -> Dataset:
    """A line for each valid run's first branch. Closed outputs are included only on request."""
    lines, invalid, closed = [], 0, 0
    for trace in traces:
        outcome = trace.branches[0].outcome
        if outcome is None or not outcome.valid:
            invalid += 1
        elif outcome.finish is Finish.CLOSED and not with_closed:
            closed += 1
        else:
            lines.append(render(outcome, trace.request.task.constraint.kind, OutputFormat.JSONL))
    return Dataset("".join(lines), len(lines), invalid, closed)


def _why_invalid(outcome: Outcome) -> str:
    if outcome.finish.cut_off:
        return msg("This output was cut off before its end.")
    if outcome.undecided:
        return outcome.violations[0].message
    return sentences(msg("This output is not valid."), outcome.violations[0].message)


def is_json(text: str) -> bool:
    def refuse(constant: str) -> NoReturn:
        raise ValueError(constant)

    try:
        json.loads(text, parse_constant=refuse, parse_int=str)
    except (ValueError, RecursionError):
        return False
    return True
