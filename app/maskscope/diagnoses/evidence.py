"""What the causes have to go on: the run, and what the model wanted at each bend."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from maskscope.constraints.base import Constraint
from maskscope.constraints.explain import explain
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.json_schema.scanner import Piece, scan
from maskscope.constraints.registry import read_constraint
from maskscope.diagnoses.bends import Bend, Fork, Output, Place
from maskscope.diagnoses.subschema import Subschema
from maskscope.domain.errors import ConstraintError
from maskscope.domain.outcome import Probe
from maskscope.domain.report import Explanation, Fix
from maskscope.domain.request import Task
from maskscope.domain.source import Edit, Span, apply_edits
from maskscope.domain.steps import Step


@dataclass(frozen=True, slots=True)
class Wish:
    """What the model wrote without the mask, from the start of the bent key or value onwards.

    `probe` is None when there was no probe there, and only the wanted token is known.
    """

    bend: Bend
    start: int
    fork: Fork
    text: bytes
    probe: Probe | None

    @property
    def pointer(self) -> str:
        return self.bend.piece.pointer if self.bend.piece else ""


@dataclass(frozen=True, slots=True)
class Swap:
    """A value that the mask replaced. A wanted value that is not `whole` went on further.

    `spelt` is the wanted value as the output would spell it.
    """

    wish: Wish
    written: Any
    wanted: Any
    spelt: bytes
    whole: bool

    @property
    def is_cosmetic(self) -> bool:
        """Whether the two say the same, as `"41"` and `41` do, or `"Red"` and `"red"`."""
        return self.whole and _gist(self.written) == _gist(self.wanted)


class Evidence:
    def __init__(
        self, constraint: Constraint, task: Task, steps: Sequence[Step], probes: Sequence[Probe]
    ) -> None:
        self.constraint = constraint
        self.task = task
        self.output = Output(constraint, steps)
        by_step = {probe.step: probe for probe in probes}
        wishes = (self._wish(bend, by_step.get(bend.index)) for bend in self.output.bends)
        self.wishes = sorted(filter(None, wishes), key=lambda wish: -wish.bend.step.pressure)

    def swaps(self) -> Iterator[Swap]:
        """The JSON scalars that the model wanted and did not get, the most heavily masked first."""
        for wish in self.wishes:
            piece = wish.bend.piece
            if piece is None or wish.bend.place is Place.KEY:
                continue
            wanted = next(
                iter(scan(wish.text + b" " * bool(wish.probe and wish.probe.ended))), None
            )
            if wanted is None or wanted.start > 0 or wanted.kind in ("object", "array"):
                continue
            whole = wanted.closed and (wanted.kind != "number" or wanted.end < len(wish.text))
            spelt = wish.text[: wanted.end]
            try:
                value = json.loads(spelt + b'"' * (wanted.kind == "string" and not whole))
            except ValueError:
                continue
            yield Swap(wish, self.value_of(piece), value, spelt, whole)

    def value_of(self, piece: Piece) -> Any:
        """A value that was cut off comes as the text that was written of it."""
        text = self.output.text_of(piece).decode(errors="replace")
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return text.removeprefix('"')

    def schemas_at(self, pointer: str) -> list[Subschema]:
        constraint = self.constraint
        if not isinstance(constraint, SchemaConstraint):
            return []
        return [Subschema(constraint.document, path) for path in constraint.schemas_at(pointer)]

    def why_masked(self, wish: Wish) -> Explanation:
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
        spec = spec.model_copy(update={"source": apply_edits(spec.source, edits)})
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

    def output_with(self, wish: Wish, value: bytes) -> bytes:
        """The output up to the end of the bent value, had that been `value`."""
        return self.output.data[: wish.start] + value

    def _wish(self, bend: Bend, probe: Probe | None) -> Wish | None:
        wanted = bend.step.wanted
        text = probe.text.encode() if probe else b"" if wanted.special else wanted.data
        fork = self.output.fork(bend.index, text)
        start = bend.piece.start if bend.piece else 0
        if fork is None or fork.at < start:
            return None
        if not self.output.is_json:
            before = self.output.data[: self.output.starts[bend.index]]
            return Wish(bend, 0, fork, before + text, probe)
        return Wish(bend, start, fork, self.output.data[start : fork.at] + fork.rest, probe)


def _gist(value: object) -> object:
    text = str(value).strip().casefold()
    try:
        return float(text)
    except ValueError:
        return "".join(filter(str.isalnum, text))
