"""Finds the steps where the mask changed the content, not just the spacing or tokenization."""

import re
from bisect import bisect_right
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate

from maskscope.constraints.base import Constraint
from maskscope.constraints.json_schema.regions import regions_of
from maskscope.constraints.json_schema.validation.scanner import JsonSpan
from maskscope.domain.steps import Mark, Origin, Role, Step, output_bytes

_MIN_PRESSURE = 0.5
_SPACE = b" \t\r\n"
_NUMBER_PARTS = b"0123456789.eE"
_NTH_ELEMENT = re.compile(r"\[\d+\]")
_MODEL_ORIGINS = (Origin.SAMPLED, Origin.REPLAYED)


class OutputPart(Enum):
    """The part of the output that the mask changed, from most to least important."""

    VALUE = auto()
    OPENING = auto()
    KEY = auto()


@dataclass(frozen=True, slots=True)
class Divergence:
    """Where a text first differs from the output: at byte `at`, it continues with `rest`."""

    at: int
    rest: bytes


@dataclass(frozen=True, slots=True)
class MaskIntervention:
    """The first heavily masked step of a value or key. `piece` is None outside JSON."""

    index: int
    step: Step
    place: OutputPart
    piece: JsonSpan | None

    @property
    def pointer(self) -> str:
        """The path in the output. Outside JSON only values have one, such as XML element text."""
        if self.piece:
            return self.piece.pointer
        return (
            self.step.pointer
            if (self.place, self.step.role) == (OutputPart.VALUE, Role.VALUE)
            else ""
        )

    @property
    def field(self) -> Hashable:
        """Identifies the field, ignoring list indices."""
        if self.piece:
            return tuple(part if isinstance(part, str) else 0 for part in self.piece.path)
        return _NTH_ELEMENT.sub("", self.pointer)


class TracedOutput:
    """A run's output, with the byte offset of each step and the JSON keys and values in it."""

    def __init__(self, constraint: Constraint, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.data = output_bytes(steps)
        self.starts = list(accumulate((len(step.output) for step in steps), initial=0))
        self.regions = regions_of(constraint, self.data)
        self.is_json = bool(self.regions)
        pieces = [piece for region in self.regions for piece in region.spans(self.data)]
        self.pieces = sorted(pieces, key=lambda piece: piece.start)
        self._arrays = {piece.end - 1: piece for piece in pieces if piece.kind == "array"}

    @cached_property
    def interventions(self) -> tuple[MaskIntervention, ...]:
        """The first intervention in each field. Repeats in later list items are left out."""
        first: dict[Hashable, MaskIntervention] = {}
        for index in range(len(self.steps)):
            if intervention := self._intervention(index):
                first.setdefault((intervention.place, intervention.field), intervention)
        return tuple(first.values())

    def _intervention(self, index: int) -> MaskIntervention | None:
        step = self.steps[index]
        was_overridden = step.mark is Mark.SUBSTITUTED and step.pressure >= _MIN_PRESSURE
        if not was_overridden or step.origin not in _MODEL_ORIGINS or not step.chosen.allowed:
            return None
        divergence = self.divergence(index, b"" if step.wanted.special else step.wanted.data)
        if index == 0:
            # If the model wanted white space, only a probe can show what would have followed.
            is_relevant = divergence or not step.wanted.data.strip()
            is_root = self.pieces and not self.data[: self.regions[0].start].strip()
            root = self.pieces[0] if is_root else None
            return MaskIntervention(0, step, OutputPart.OPENING, root) if is_relevant else None
        if not self.is_json:
            return MaskIntervention(index, step, OutputPart.VALUE, None) if divergence else None
        piece = self._changed_piece(divergence) if divergence else self._overrun_string(index)
        if piece is None:
            return None
        return MaskIntervention(
            index, step, OutputPart.KEY if piece.kind == "key" else OutputPart.VALUE, piece
        )

    def divergence(self, index: int, text: bytes) -> Divergence | None:
        """Where `text`, written at step `index`, differs from the output. Ignores spacing."""
        at, done = self.starts[index], 0
        while done < len(text):
            is_spacing = not self._is_in_scalar(at, text[done])
            if self.data[at : at + 1] == text[done : done + 1]:
                at, done = at + 1, done + 1
            elif is_spacing and text[done] in _SPACE:
                done += 1
            elif is_spacing and at < len(self.data) and self.data[at] in _SPACE:
                at += 1
            else:
                return Divergence(at, text[done:])
        return None

    def text_of(self, piece: JsonSpan) -> bytes:
        return self.data[piece.start : piece.end]

    def _changed_piece(self, divergence: Divergence) -> JsonSpan | None:
        """The key or value that a divergence changes. None if it only moves an object's end."""
        piece, following = self._last_piece(divergence.at), divergence.rest[0]
        if self._is_in_scalar(divergence.at, following):
            return piece
        if piece and piece.start == divergence.at:
            return None if following in b"}]" else piece
        return self._arrays.get(divergence.at) if following == ord(",") else None

    def _overrun_string(self, index: int) -> JsonSpan | None:
        """Finds a string that began with junk such as `",` because the space before was masked."""
        step, end = self.steps[index], self.starts[index + 1]
        piece = self._last_piece(end - 1)
        wanted_to_open = step.wanted.data.strip().endswith(b'"')
        has_begun = piece and piece.kind == "string" and self.starts[index] <= piece.start < end - 1
        return piece if wanted_to_open and has_begun else None

    def _last_piece(self, at: int) -> JsonSpan | None:
        count = bisect_right(self.pieces, at, key=lambda piece: piece.start)
        return self.pieces[count - 1] if count else None

    def _is_in_scalar(self, at: int, following: int) -> bool:
        """Whether the byte `following`, put at `at`, would extend an unfinished key or scalar."""
        piece = self._last_piece(at - 1)
        if piece is None or piece.kind in ("object", "array"):
            return False
        extends_number = piece.kind == "number" and at == piece.end and following in _NUMBER_PARTS
        return at < piece.end or extends_number
