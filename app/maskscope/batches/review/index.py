"""What sorting, filtering and the review order need to know about each row, kept by column."""

from array import array
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from typing import Literal, NamedTuple

from maskscope.batches.results import BatchResults
from maskscope.batches.review.reviewed_row import ReviewedRow
from maskscope.batches.review.steps import Steps
from maskscope.batches.review.store import CorrectionsFile, ReviewRecord
from maskscope.batches.rows import BatchRow, cell_text

Part = Literal["row", "variant", "item", "status", "field", "note", "input"]

MOST_FIELDS = 200
_ROWS_IN_A_STEP = 25


class RowColumn(NamedTuple):
    """A column of the table of rows. Only a field and an input have a `name`."""

    part: Part
    name: str = ""


class ReviewState(StrEnum):
    TO_CHECK = "to check"  # it has a doubtful value that nobody has checked
    OPEN = "open"
    REVIEWED = "reviewed"
    NO_OUTPUT = "no output"  # a failed row, or a plan


def review_state(reviewed: ReviewedRow) -> ReviewState:
    if not reviewed.shown.valid or reviewed.row.plan:
        return ReviewState.NO_OUTPUT
    if reviewed.is_reviewed:
        return ReviewState.REVIEWED
    return ReviewState.TO_CHECK if reviewed.shown.doubtful else ReviewState.OPEN


def sureness(row: BatchRow) -> float:
    """The lowest confidence in a row, less 1 if a value is not in the input."""
    return min(row.confidence.values(), default=1.0) - bool(row.not_in_input)


class RowIndex:
    """Has an entry for each position in `results` that `catch_up` has read.

    `sureness` is about the values that are still unchecked, and `model_sureness` about all.
    `ranks` put the rows in a random order that depends only on their keys, so it is the same when
    they are run again.
    """

    def __init__(self, results: BatchResults) -> None:
        self.results = results
        self.corrections = CorrectionsFile(results.files, results.spec)
        self.states: list[ReviewState] = []
        self.counts: Counter[ReviewState] = Counter()
        self.sureness = array("d")
        self.model_sureness = array("d")
        self.ranks = array("q")
        self.texts: dict[RowColumn, dict[int, str]] = {}
        self.added_fields: dict[str, None] = {}  # which only a correction has

    def __len__(self) -> int:
        return len(self.states)

    def reviewed(self, position: int) -> ReviewedRow:
        row = self.results.row(position)
        return ReviewedRow(row, self.corrections.record(row))

    def catch_up(self) -> Steps[None]:
        while (start := len(self)) < len(self.results):
            for position, row in enumerate(self.results.rows(start, _ROWS_IN_A_STEP), start):
                key = self.corrections.key(row)
                self.states.append(ReviewState.OPEN)
                self.counts[ReviewState.OPEN] += 1
                self.sureness.append(1.0)
                self.model_sureness.append(sureness(row))
                self.ranks.append(rank_of(key))
                self._note(position, ReviewedRow(row, self.corrections.records.get(key)))
            yield

    def save(self, record: ReviewRecord) -> list[int]:
        """Saves a record, and returns the positions of the rows that it is about."""
        self.corrections.save([record])
        rank, positions = rank_of(record.key), list[int]()
        for _ in range(self.ranks.count(rank)):
            positions.append(self.ranks.index(rank, positions[-1] + 1 if positions else 0))
        for position in positions:
            for texts in self.texts.values():
                texts.pop(position, None)
            self._note(position, self.reviewed(position))
        return positions

    def _note(self, position: int, reviewed: ReviewedRow) -> None:
        state = review_state(reviewed)
        self.counts[self.states[position]] -= 1
        self.counts[state] += 1
        self.states[position], self.sureness[position] = state, sureness(reviewed.shown)
        for column, text in _texts(reviewed.shown, state):
            if text:
                self.texts.setdefault(column, {})[position] = text
        if reviewed.review:
            self.added_fields.update(dict.fromkeys(reviewed.shown.cells))


def rank_of(key: str) -> int:
    return int(key[:15], 16)


def _texts(row: BatchRow, state: ReviewState) -> Iterator[tuple[RowColumn, str]]:
    yield RowColumn("row"), str(row.row)
    yield RowColumn("variant"), row.variant
    yield RowColumn("item"), row.item
    is_plain = state in (ReviewState.OPEN, ReviewState.NO_OUTPUT)
    yield RowColumn("status"), row.status if is_plain else state
    yield RowColumn("note"), " ".join(row.errors)
    for name, cell in islice(row.cells.items(), MOST_FIELDS):
        yield RowColumn("field", name), "null" if cell is None else cell_text(cell)
    for name, text in row.inputs.items():
        yield RowColumn("input", name), text
