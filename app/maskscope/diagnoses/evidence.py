"""The input to every diagnosis: the run, and what the model wanted where the mask intervened."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from maskscope.constraints.base import Constraint
from maskscope.constraints.explain import explain
from maskscope.constraints.json_schema.validation.scanner import JsonSpan, scan
from maskscope.constraints.names import letters_of
from maskscope.constraints.registry import read_constraint
from maskscope.diagnoses.interventions import Divergence, MaskIntervention, OutputPart, TracedOutput
from maskscope.diagnoses.subschema import Subschema
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Diagnosis, Probe
from maskscope.domain.report import Explanation, Fix
from maskscope.domain.request import Task
from maskscope.domain.source import Edit, Span, apply_edits
from maskscope.domain.steps import Step

_MOST_REPLACEMENTS = 8
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"')
_QUOTED_NUMBER = re.compile(rb'"-?[0-9.]+"')


@dataclass(frozen=True, slots=True)
class UnconstrainedContinuation:
    """What the model wrote without the mask, from the start of the affected key or value.

    `probe` is None if that step was not probed. Only the wanted token is then known.
    """

    intervention: MaskIntervention
    start: int
    divergence: Divergence
    text: bytes
    probe: Probe | None

    @property
    def pointer(self) -> str:
        return self.intervention.pointer

    @property
    def step(self) -> Step:
        return self.intervention.step

    def diagnosis(
        self, cause: str, title: str, message: str, span: Span | None, *fixes: Fix
    ) -> Diagnosis:
        """A diagnosis located at this continuation's step and path."""
        return Diagnosis(cause, title, message, self.pointer, self.intervention.index, span, fixes)


@dataclass(frozen=True, slots=True)
class ReplacedValue:
    """A value that the mask replaced. `whole` is false if only the start of `wanted` is known.

    `wanted_json` is the wanted value as JSON text. If it `is_allowed`, the mask blocked only the
    spacing before it.
    """

    continuation: UnconstrainedContinuation
    written: Any
    wanted: Any
    wanted_json: bytes
    whole: bool
    is_allowed: bool


class Evidence:
    """Answers questions about one run, and builds fixes that are checked to compile."""

    def __init__(
        self, constraint: Constraint, task: Task, steps: Sequence[Step], probes: Sequence[Probe]
    ) -> None:
        self.constraint = constraint
        self.task = task
        self.output = TracedOutput(constraint, steps)
        by_step = {probe.step: probe for probe in probes}
        found = (self._continuation(i, by_step.get(i.index)) for i in self.output.interventions)
        self.continuations = sorted(filter(None, found), key=lambda each: -each.step.pressure)

    @cached_property
    def replacements(self) -> list[ReplacedValue]:
        """The JSON scalars that the model wanted and did not get, the most heavily masked first."""
        values = self.at(OutputPart.VALUE, OutputPart.OPENING)
        return list(islice(filter(None, map(self._replacement, values)), _MOST_REPLACEMENTS))

    @property
    def disallowed(self) -> list[ReplacedValue]:
        """The replaced values whose wanted value the schema does not allow."""
        return [replaced for replaced in self.replacements if not replaced.is_allowed]

    def value_of(self, piece: JsonSpan) -> Any:
        """Parses a value of the output. An unfinished value is returned as its text so far."""
        text = self.output.text_of(piece).decode(errors="replace")
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return text.removeprefix('"')

    def schemas_at(self, pointer: str) -> list[Subschema]:
        return self.output.schemas_at(pointer)

    def at(self, *places: OutputPart) -> list[UnconstrainedContinuation]:
        return [each for each in self.continuations if each.intervention.place in places]

    def without_layout(self, index: int) -> Explanation:
        """Whether the free layout would have allowed the token that the model wanted at a step."""
        before, wanted = (
            self.output.data[: self.output.starts[index]],
            self.output.steps[index].wanted,
        )
        try:
            return explain(self._free, before, None if wanted.special else wanted.data)
        except InputError as error:  # another layout wrote more white space than `free` allows
            return Explanation(False, error.message)

    def blocked_punctuation(self, index: int) -> int | None:
        """The offset in a step's `attempt` of a masked `,`, `]` or `}` after a valid value."""
        if (offset := self.without_layout(index).offset) is None:
            return None
        attempt, wanted = self.output.attempt(index), self.output.steps[index].wanted
        at = self.output.starts[index] + len(wanted.text[:offset].encode())
        if attempt[at : at + 1] not in (b",", b"]", b"}"):
            return None
        is_in_string = _STRING.sub(b"", attempt[self._region_start(at) : at]).count(b'"')
        return None if is_in_string or not _can_end(self._free, attempt[:at]) else at

    def key_after(self, continuation: UnconstrainedContinuation) -> tuple[str, str | None] | None:
        """The key that followed the wanted comma in the probe, and the type of its value."""
        text = continuation.probe.text.partition(",")[2] if continuation.probe else ""
        pieces = scan(b"{" + text.encode()) if text.lstrip().startswith('"') else ()
        if not pieces or not pieces[0].closed:
            return None
        values = (each.kind for each in pieces[1:] if each.path == pieces[0].path)
        return str(pieces[0].path[0]), next(values, None)

    def why_masked(self, continuation: UnconstrainedContinuation) -> Explanation:
        return explain(self.constraint, self.output.data[: continuation.start], continuation.text)

    def rule_at(self, at: int) -> Span | None:
        """The part of the constraint that allowed the output byte at offset `at`."""
        data = self.output.data
        return explain(self.constraint, data[:at], data[at : at + 1]).span

    def fix(self, label: str, edits: Sequence[Edit], opening: bytes = b"") -> tuple[Fix, ...]:
        """The fix, if the edited constraint compiles and lets the output begin with `opening`."""
        if not edits:
            return ()
        spec = self.task.constraint
        spec = spec.replace(source=apply_edits(spec.source, edits))
        try:
            edited = read_constraint(spec)
        except ConstraintError:
            return ()
        if opening and not explain(edited, b"", opening).allowed:
            return ()
        return (Fix(label, tuple(edits)),)

    def describe_fix(self) -> tuple[Fix, ...]:
        """The fix that describes the constraint in the prompt, unless the task already does."""
        label = msg("Describe the constraint in the prompt")
        return () if self.task.describe else (Fix(label, describe=True),)

    @property
    def has_fixed_order(self) -> bool:
        return self.task.constraint.key_order == "schema"

    def any_order_fix(self) -> Fix:
        return Fix(msg("Allow keys in any order"), key_order="any")

    def output_with(self, continuation: UnconstrainedContinuation, value: bytes) -> bytes:
        """The output up to and including the affected value, with `value` in its place."""
        return self.output.data[: continuation.start] + value

    @cached_property
    def _free(self) -> Constraint:
        spec = self.task.constraint
        return (
            self.constraint
            if spec.layout == "free"
            else read_constraint(spec.replace(layout="free"))
        )

    def _region_start(self, at: int) -> int:
        return max((each.start for each in self.output.regions if each.start <= at), default=0)

    def _continuation(
        self, intervention: MaskIntervention, probe: Probe | None
    ) -> UnconstrainedContinuation | None:
        wanted = intervention.step.wanted
        text = probe.text.encode() if probe else b"" if wanted.special else wanted.data
        divergence = self.output.divergence(intervention.index, text)
        start = intervention.piece.start if intervention.piece else 0
        if divergence is None or divergence.at < start:
            return None
        if intervention.place is OutputPart.OVERRUN:
            text = self.output.data[start : self.output.starts[intervention.index]] + text
        elif self.output.is_json:
            text = self.output.data[start : divergence.at] + divergence.rest
        else:
            start, text = 0, self.output.data[: self.output.starts[intervention.index]] + text
        return UnconstrainedContinuation(intervention, start, divergence, text, probe)

    def _replacement(self, continuation: UnconstrainedContinuation) -> ReplacedValue | None:
        """The replaced value, or None if only its form changed (`"41"` to `41`, "Red" to "red")."""
        wanted_json, whole = _first_scalar(continuation)
        if continuation.intervention.piece is None or not wanted_json:
            return None
        written = self.value_of(continuation.intervention.piece)
        if continuation.intervention.piece.kind == "number" and _QUOTED_NUMBER.fullmatch(
            wanted_json
        ):
            wanted_json = wanted_json[1:-1]
        try:
            wanted = json.loads(
                wanted_json + b'"' if wanted_json.startswith(b'"') and not whole else wanted_json
            )
        except ValueError:
            return None
        if _is_equivalent(written, wanted, whole):
            return None
        is_allowed = explain(
            self.constraint, self.output.data[: continuation.start], wanted_json
        ).allowed
        if (
            is_allowed and whole and continuation.intervention.piece.kind == "number"
        ):  # 4 is only a prefix of 41.
            is_allowed = _can_end(self.constraint, self.output_with(continuation, wanted_json))
        return ReplacedValue(continuation, written, wanted, wanted_json, whole, is_allowed)


def _first_scalar(continuation: UnconstrainedContinuation) -> tuple[bytes, bool]:
    """The JSON scalar that starts the continuation, if any, and whether it is complete."""
    text = (
        continuation.text + b" "
        if continuation.probe and continuation.probe.ended
        else continuation.text
    )
    piece = next(iter(scan(text)), None)
    if piece is None or piece.start > 0 or piece.kind in ("object", "array"):
        return b"", False
    may_go_on = piece.kind == "number" and piece.end == len(text)
    return text[: piece.end], piece.closed and not may_go_on


def _can_end(constraint: Constraint, output: bytes) -> bool:
    """Whether the value at the end of `output` may stop there."""
    endings = (b",", b"\n", b"}", b"]", None)
    return any(explain(constraint, output, ending).allowed for ending in endings)


def _is_equivalent(written: object, wanted: object, whole: bool) -> bool:
    if whole:
        return _normalised(written) == _normalised(wanted)
    return str(written).casefold().startswith(str(wanted).strip().casefold())


def _normalised(value: object) -> object:
    text = str(value).strip().casefold()
    try:
        return float(text)
    except ValueError:
        return letters_of(text)
