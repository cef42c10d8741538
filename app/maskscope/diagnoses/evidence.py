"""What the causes have to go on: the run, and what the model wanted at each bend."""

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
from maskscope.domain.errors import ConstraintError
from maskscope.domain.outcome import Probe
from maskscope.domain.report import Explanation, Fix
from maskscope.domain.request import Task
from maskscope.domain.source import Edit, Span, apply_edits
from maskscope.domain.steps import Step

_MOST_SWAPS = 8
_QUOTED_NUMBER = re.compile(rb'"-?[0-9.]+"')


@dataclass(frozen=True, slots=True)
class UnconstrainedContinuation:
    """What the model wrote without the mask, from the start of the bent key or value onwards.

    `probe` is None when there was no probe there, and only the wanted token is known.
    """

    bend: MaskIntervention
    start: int
    fork: Divergence
    text: bytes
    probe: Probe | None

    @property
    def pointer(self) -> str:
        return self.bend.pointer


@dataclass(frozen=True, slots=True)
class ReplacedValue:
    """A value that the mask replaced. A wanted value that is not `whole` went on further.

    `spelt` is the wanted value as the output would spell it. If that `is_allowed`, only the
    spacing before it was masked.
    """

    wish: UnconstrainedContinuation
    written: Any
    wanted: Any
    spelt: bytes
    whole: bool
    is_allowed: bool


class Evidence:
    def __init__(
        self, constraint: Constraint, task: Task, steps: Sequence[Step], probes: Sequence[Probe]
    ) -> None:
        self.constraint = constraint
        self.task = task
        self.output = TracedOutput(constraint, steps)
        by_step = {probe.step: probe for probe in probes}
        wishes = (self._wish(bend, by_step.get(bend.index)) for bend in self.output.bends)
        self.wishes = sorted(filter(None, wishes), key=lambda wish: -wish.bend.step.pressure)

    @cached_property
    def swaps(self) -> list[ReplacedValue]:
        """The JSON scalars that the model wanted and did not get, the most heavily masked first."""
        swaps = (self._swap(wish) for wish in self.wishes if wish.bend.place is not OutputPart.KEY)
        return list(islice(filter(None, swaps), _MOST_SWAPS))

    @property
    def refusals(self) -> list[ReplacedValue]:
        """The swaps whose wanted value the schema does not allow."""
        return [swap for swap in self.swaps if not swap.is_allowed]

    def value_of(self, piece: JsonSpan) -> Any:
        """A value that was cut off comes as the text that was written of it."""
        text = self.output.text_of(piece).decode(errors="replace")
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return text.removeprefix('"')

    def schemas_at(self, pointer: str) -> list[Subschema]:
        for region in self.output.regions:
            if (schema := region.schema) and f"{pointer}/".startswith(f"{region.pointer}/"):
                paths = schema.schemas_at(pointer.removeprefix(region.pointer))
                return [Subschema(schema.document, path) for path in paths]
        return []

    def why_masked(self, wish: UnconstrainedContinuation) -> Explanation:
        return explain(self.constraint, self.output.data[: wish.start], wish.text)

    def rule_at(self, at: int) -> Span | None:
        """The part of the constraint that let the output go on at this byte."""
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

    def describing(self) -> tuple[Fix, ...]:
        """The fix for a model that was never told the format, if it was not."""
        return () if self.task.describe else (Fix("Describe the constraint", describe=True),)

    def output_with(self, wish: UnconstrainedContinuation, value: bytes) -> bytes:
        """The output up to the end of the bent value, had that been `value`."""
        return self.output.data[: wish.start] + value

    def _wish(
        self, bend: MaskIntervention, probe: Probe | None
    ) -> UnconstrainedContinuation | None:
        wanted = bend.step.wanted
        text = probe.text.encode() if probe else b"" if wanted.special else wanted.data
        fork = self.output.fork(bend.index, text)
        start = bend.piece.start if bend.piece else 0
        if fork is None or fork.at < start:
            return None
        if not self.output.is_json:
            before = self.output.data[: self.output.starts[bend.index]]
            return UnconstrainedContinuation(bend, 0, fork, before + text, probe)
        return UnconstrainedContinuation(
            bend, start, fork, self.output.data[start : fork.at] + fork.rest, probe
        )

    def _swap(self, wish: UnconstrainedContinuation) -> ReplacedValue | None:
        """None for a change of form alone, as from `"41"` to `41`, or from `"Red"` to `"red"`."""
        spelt, whole = _first_scalar(wish)
        if wish.bend.piece is None or not spelt:
            return None
        written = self.value_of(wish.bend.piece)
        if wish.bend.piece.kind == "number" and _QUOTED_NUMBER.fullmatch(spelt):
            spelt = spelt[1:-1]
        try:
            wanted = json.loads(spelt + b'"' if spelt.startswith(b'"') and not whole else spelt)
        except ValueError:
            return None
        if _says_the_same(written, wanted, whole):
            return None
        is_allowed = explain(self.constraint, self.output.data[: wish.start], spelt).allowed
        if is_allowed and whole and wish.bend.piece.kind == "number":  # 4 only begins 41.
            is_allowed = _can_end(self.constraint, self.output_with(wish, spelt))
        return ReplacedValue(wish, written, wanted, spelt, whole, is_allowed)


def _first_scalar(wish: UnconstrainedContinuation) -> tuple[bytes, bool]:
    """The scalar that the wish begins with, if any, and whether all of it is known."""
    text = wish.text + b" " if wish.probe and wish.probe.ended else wish.text
    piece = next(iter(scan(text)), None)
    if piece is None or piece.start > 0 or piece.kind in ("object", "array"):
        return b"", False
    may_go_on = piece.kind == "number" and piece.end == len(text)
    return text[: piece.end], piece.closed and not may_go_on


def _can_end(constraint: Constraint, output: bytes) -> bool:
    """Whether the number at the end of `output` may stop there."""
    endings = (b",", b"\n", b"}", b"]", None)
    return any(explain(constraint, output, ending).allowed for ending in endings)


def _says_the_same(written: object, wanted: object, whole: bool) -> bool:
    if whole:
        return _gist(written) == _gist(wanted)
    return str(written).casefold().startswith(str(wanted).strip().casefold())


def _gist(value: object) -> object:
    text = str(value).strip().casefold()
    try:
        return float(text)
    except ValueError:
        return letters_of(text)
