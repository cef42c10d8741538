"""A row as a reviewer sees it, and the record that each of their decisions makes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property

from maskscope.batches.corrections import (
    RowReview,
    corrected,
    exact_value,
    replaced,
    within,
    written,
)
from maskscope.batches.evaluation.expectations import expected_in, pointer_to
from maskscope.batches.evaluation.matching import Basis, ValuePair, paired_values, value_text
from maskscope.batches.review.store import ReviewRecord
from maskscope.batches.rows import LOW_CONFIDENCE, BatchRow, ExactNumber, field_name

_ABSENT = object()


class CellState(Enum):
    OPEN = auto()
    UNSURE = auto()
    NOT_IN_INPUT = auto()
    ACCEPTED = auto()
    CORRECTED = auto()

    @property
    def is_doubtful(self) -> bool:
        return self in (CellState.UNSURE, CellState.NOT_IN_INPUT)

    @property
    def is_checked(self) -> bool:
        return self in (CellState.ACCEPTED, CellState.CORRECTED)


@dataclass(frozen=True, slots=True)
class ReviewedCell:
    """`value` is JSON. So is `original`, the model's value, which is empty if it wrote none.

    `expected` is the row's expected value, if the model's is another and nobody has checked it.
    """

    pointer: str
    value: str
    original: str
    state: CellState
    confidence: float | None
    expected: str | None


class ReviewedRow:
    """The model's `row`, and the same row as `shown` with the corrections of its `record`."""

    def __init__(self, row: BatchRow, record: ReviewRecord | None) -> None:
        self.row = row
        self.record = record
        self.review = review_of(row, record)
        self.shown = corrected(row, self.review) if self.review else row

    @cached_property
    def cells(self) -> dict[str, ReviewedCell]:
        """The values of a valid row, under the names in `BatchRow.cells`."""
        if not self.shown.valid or self.row.plan:
            return {}
        originals = dict(leaves(exact_value(self.row.output))) if self.row.valid else {}
        values = dict(leaves(exact_value(self.shown.output))) if self.review else originals
        return {
            field_name(pointer): self._cell(pointer, value, originals.get(pointer, _ABSENT))
            for pointer, value in values.items()
        }

    @cached_property
    def mistakes(self) -> list[ValuePair]:
        """Where the model's output differs from the row's `expected` columns."""
        row = self.row
        expected = None if row.plan or row.item or not row.valid else expected_in(row.inputs)
        pairs = paired_values(expected, row.text) if expected else []
        return [pair for pair in pairs if not pair.is_right and pair.basis is not Basis.OMITTED]

    @property
    def is_reviewed(self) -> bool:
        """Whether a person has checked every value."""
        cells = self.cells.values() if self.review else ()
        return bool(cells) and all(cell.state.is_checked for cell in cells)

    def accepting(self, pointers: Iterable[str]) -> tuple[str, tuple[str, ...]]:
        """A record's `output` and `checked`, once these values are accepted as they are shown."""
        return self.shown.output, self._checked_with(pointers, exact_value(self.shown.output))

    def correcting(self, pointer: str, value: str) -> tuple[str, tuple[str, ...]]:
        """The same, once the JSON `value` is put at `pointer`."""
        output = replaced(exact_value(self.shown.output), pointer.split("/")[1:], value)
        pointers = [at for at, _ in leaves(exact_value(value), pointer)]
        return written(output), self._checked_with(pointers, output)

    def list_around(self, pointer: str) -> tuple[str, list[str], int] | None:
        """The pointer and JSON items of the innermost list that has a value, and its index."""
        found, value, steps = None, exact_value(self.shown.output), pointer.split("/")[1:]
        for depth, step in enumerate(steps):
            if isinstance(value, list):
                found = "/".join(["", *steps[:depth]]), [*map(written, value)], int(step)
            value = dict(_members(value, ""))[f"/{step}"]
        return found

    def _checked_with(self, pointers: Iterable[str], output: object) -> tuple[str, ...]:
        """A value of the model's that was removed from `output` counts as checked too."""
        before = (cell.pointer for cell in self.cells.values() if cell.state.is_checked)
        originals = leaves(exact_value(self.row.output)) if self.row.valid else ()
        kept = dict(leaves(output))
        removed = (at for at, _ in originals if at not in kept)
        return tuple(dict.fromkeys((*before, *pointers, *removed)))

    def _cell(self, pointer: str, value: object, original: object) -> ReviewedCell:
        row, review = self.row, self.review or RowReview()
        confidence = row.confidence.get(pointer)
        if not pointer:  # a text with several values is one cell
            confidence = min(row.confidence.values(), default=None)
        if pointer in review.unchecked:
            state, confidence = CellState.UNSURE, None
        elif pointer in review.accepted or any(within(pointer, at) for at in review.corrections):
            state = CellState.ACCEPTED if _same(value, original) else CellState.CORRECTED
        elif pointer in row.not_in_input or (row.not_in_input and not pointer):
            state = CellState.NOT_IN_INPUT
        elif confidence is not None and confidence < LOW_CONFIDENCE:
            state = CellState.UNSURE
        else:
            state = CellState.OPEN
        before = "" if original is _ABSENT else written(original)
        wrong = [
            value_text(p.expected) for p in self.mistakes if p.pointer == pointer or not pointer
        ]
        expected = ", ".join(wrong) if wrong and not state.is_checked else None
        return ReviewedCell(pointer, written(value), before, state, confidence, expected)


def review_of(row: BatchRow, record: ReviewRecord | None) -> RowReview | None:
    """Compares the checked values with the model's: each is either accepted or a correction."""
    if record is None or row.plan:
        return None
    right = exact_value(record.output)
    if not row.valid:
        is_whole = record.fits and all(at in record.checked for at, _ in leaves(right))
        return RowReview({"": record.output}) if is_whole else None
    found = dict(_differences(exact_value(row.output), right, "", record.checked))
    corrections = {pointer: text for pointer, text in found.items() if text}
    inside = (
        at for outer, text in corrections.items() for at, _ in leaves(exact_value(text), outer)
    )
    unchecked = frozenset(inside).difference(record.checked)
    return RowReview(corrections, frozenset(found.keys() - corrections.keys()), unchecked)


def leaves(value: object, pointer: str = "") -> Iterator[tuple[str, object]]:
    """Each scalar and each empty list or object, with its pointer."""
    members = _members(value, pointer)
    for at, member in members:
        yield from leaves(member, at)
    if not members:
        yield pointer, value


def _members(value: object, pointer: str) -> list[tuple[str, object]]:
    if isinstance(value, list):
        return [(f"{pointer}/{index}", item) for index, item in enumerate(value)]
    pairs = value.items() if isinstance(value, dict) else ()
    return [(pointer_to(pointer, key), member) for key, member in pairs]


def _differences(
    ours: object, right: object, pointer: str, checked: tuple[str, ...]
) -> Iterator[tuple[str, str]]:
    """Each checked pointer with its correction, which is empty where the model is right."""
    if not any(within(each, pointer) for each in checked):
        return
    have, want = dict(_members(ours, pointer)), _members(right, pointer)
    is_alike = type(ours) is type(right) and (isinstance(right, dict) or len(have) == len(want))
    if want and is_alike and not _has_keys_removed(ours, right, pointer, checked):
        for at, member in want:
            yield from _differences(have.get(at, _ABSENT), member, at, checked)
    else:  # a list of another length is replaced whole, since its items cannot be paired
        yield pointer, "" if _same(ours, right) else written(right)


def _has_keys_removed(ours: object, right: object, pointer: str, checked: tuple[str, ...]) -> bool:
    """Whether a person checked all of an object, and removed the keys that only `ours` has."""
    if not (isinstance(ours, dict) and isinstance(right, dict) and ours.keys() - right.keys()):
        return False
    values = leaves(ours | right, pointer)
    return all(at in checked for at, _ in values)


def _same(a: object, b: object) -> bool:
    if isinstance(a, ExactNumber) and isinstance(b, ExactNumber):
        return a == b or Decimal(a) == Decimal(b)
    return type(a) is type(b) and a == b
