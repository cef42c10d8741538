"""Finds the steps where the mask changed the content, not just the spacing or tokenization."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate

from maskscope.constraints.base import Constraint
from maskscope.constraints.json_schema.regions import regions_of
from maskscope.constraints.json_schema.validation.scanner import JsonScanner, JsonSpan
from maskscope.constraints.pasted.document import Path
from maskscope.diagnoses.subschema import Subschema
from maskscope.domain.steps import Mark, Origin, Role, Step, output_bytes

_MIN_PRESSURE = 0.5
_SPACE = b" \t\r\n"
_NUMBER_PARTS = b"0123456789.eE"
_NUMBER_GOES_ON = re.compile(rb"-?0[0-9]|[-.0-9]+,[0-9]")
STRING_GOES_ON = re.compile(rb'"(?:[^"\\]|\\.)*+"[\w\x80-\xff]')
_NTH_ELEMENT = re.compile(r"\[\d+\]")
_MODEL_ORIGINS = (Origin.SAMPLED, Origin.SCORED, Origin.REPLAYED)


class OutputPart(Enum):
    """The part of the output that the mask changed, from most to least important."""

    VALUE = auto()
    OVERRUN = auto()  # the model went on with a value that JSON's syntax had ended
    OPENING = auto()
    KEY = auto()
    NEXT_KEY = auto()  # it wanted another key in an object that lacks some of the declared ones
    LATER_TEXT = auto()  # a further place in an output that has no fields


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
        self._keys: dict[Path, list[JsonSpan]] = {}
        for key in (piece for piece in self.pieces if piece.kind == "key"):
            self._keys.setdefault(key.path[:-1], []).append(key)

    @cached_property
    def interventions(self) -> tuple[MaskIntervention, ...]:
        """The first intervention in each field. Repeats in later list items are left out."""
        first: dict[Hashable, MaskIntervention] = {}
        for index in range(len(self.steps)):
            if not self.was_overridden(index) or not (found := self._intervention(index)):
                continue
            earliest = first.setdefault((found.place, found.field), found)
            if earliest is not found and self._is_another_place(index):
                first[index] = replace(found, place=OutputPart.LATER_TEXT)
        return tuple(first.values())

    def was_overridden(self, index: int) -> bool:
        """Whether the mask removed the model's first choice, and most of the probability."""
        step = self.steps[index]
        is_heavy = step.mark is Mark.SUBSTITUTED and step.pressure >= _MIN_PRESSURE
        return is_heavy and step.origin in _MODEL_ORIGINS and step.chosen.allowed

    def model_step_at(self, at: int) -> int | None:
        """The index of the step that wrote the byte `at`, if the model chose that step."""
        index = bisect_right(self.starts, at, hi=len(self.steps)) - 1
        is_written = index >= 0 and (at < len(self.data) or self.steps[index].special)
        return index if is_written and self.steps[index].origin in _MODEL_ORIGINS else None

    def steps_in(self, piece: JsonSpan) -> range:
        """The indices of the steps that wrote any part of a key or value."""
        return range(
            bisect_right(self.starts, piece.start) - 1, bisect_left(self.starts, piece.end)
        )

    def attempt(self, index: int) -> bytes:
        """The output up to a step, followed by the token that the model wanted there."""
        wanted = self.steps[index].wanted
        return self.data[: self.starts[index]] + (b"" if wanted.special else wanted.data)

    def schemas_at(self, pointer: str) -> list[Subschema]:
        for region in self.regions:
            if (schema := region.schema) and f"{pointer}/".startswith(f"{region.pointer}/"):
                paths = schema.schemas_at(pointer.removeprefix(region.pointer))
                return [Subschema(schema.document, path) for path in paths]
        return []

    def keys_of(self, parent: JsonSpan) -> list[JsonSpan]:
        return self._keys.get(parent.path, [])

    def skipped_keys(self, parent: JsonSpan) -> tuple[Subschema, list[str]] | None:
        """An object's schema, and the keys that it declares before the last one written."""
        written = [key.path[-1] for key in self.keys_of(parent)]
        for schema in self.schemas_at(parent.pointer) if written else ():
            if written[-1] in (names := schema.listed("properties")):
                skipped = [
                    name for name in names[: names.index(written[-1])] if name not in written
                ]
                return (schema, skipped) if skipped else None
        return None

    def object_continued(self, index: int) -> JsonSpan | None:
        """The object to which the wanted token of a step adds a comma."""
        attempt, at = self.attempt(index), self.starts[index]
        if (comma := attempt.rfind(b",", at)) < 0:
            return None
        attempt = attempt[: comma + 1]
        around = (p for p in self.pieces if p.kind == "object" and p.start < at < p.end)
        for parent in reversed(list(around)):
            scanner = JsonScanner()
            is_closed = any(not each.path for each in scanner.feed(attempt[parent.start :]).closed)
            if not is_closed:
                return parent if scanner.open_scalar is None and not scanner.path else None
        return None

    def _is_another_place(self, index: int) -> bool:
        """Whether a step of plain text is masked for a new reason, not because the last one was."""
        is_plain = not self.is_json and not self.steps[index].pointer
        return (
            is_plain and self.starts[index] < len(self.data) and not self.was_overridden(index - 1)
        )

    def _intervention(self, index: int) -> MaskIntervention | None:
        step = self.steps[index]
        divergence = self.divergence(index, b"" if step.wanted.special else step.wanted.data)
        if index == 0:
            # If the model wanted white space, only a probe can show what would have followed.
            is_relevant = divergence or not step.wanted.data.strip()
            is_root = self.pieces and not self.data[: self.regions[0].start].strip()
            root = self.pieces[0] if is_root else None
            return MaskIntervention(0, step, OutputPart.OPENING, root) if is_relevant else None
        if not self.is_json:
            return MaskIntervention(index, step, OutputPart.VALUE, None) if divergence else None
        if ended := self._overrun_value(index):
            return MaskIntervention(index, step, OutputPart.OVERRUN, ended)
        piece = self._changed_piece(divergence) if divergence else self._junk_string(index)
        if piece is None:
            parent = self.object_continued(index) if divergence else None
            has_skipped = parent and self.skipped_keys(parent)
            return (
                MaskIntervention(index, step, OutputPart.NEXT_KEY, parent) if has_skipped else None
            )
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

    def _overrun_value(self, index: int) -> JsonSpan | None:
        """Finds a value that the model took to be unfinished, such as `0`, `12,` or `"a "`."""
        piece, attempt = self._last_piece(self.starts[index] - 1), self.attempt(index)
        if piece is None or not piece.closed or not attempt.startswith(self.data[: piece.end]):
            return None
        goes_on = {"number": _NUMBER_GOES_ON, "string": STRING_GOES_ON}.get(piece.kind)
        return piece if goes_on and goes_on.match(attempt, piece.start) else None

    def _junk_string(self, index: int) -> JsonSpan | None:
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
