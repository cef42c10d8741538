"""Compares two batches row by row, against their expected values or a person's review."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from maskscope.batches.evaluation.comparison import ScoreComparison, compare_scores
from maskscope.batches.evaluation.expectations import Expectation, expected_after, expected_in
from maskscope.batches.evaluation.scoreboard import Scoreboard
from maskscope.batches.results import BatchResults
from maskscope.batches.review.assessment import LEAST_SAMPLE, random_sample
from maskscope.batches.review.index import rank_of
from maskscope.batches.review.reviewed_row import ReviewedRow
from maskscope.batches.review.store import CorrectionsFile
from maskscope.batches.rows import BatchRow
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg, sentences

Pair = tuple[int, int]  # a row's position before and after


@dataclass(frozen=True, slots=True)
class BatchVariant:
    results: BatchResults
    name: str

    def rows(self) -> Iterator[tuple[int, BatchRow]]:
        lines = zip(range(len(self.results)), self.results.files.read(), strict=False)
        return ((at, row) for at, (row, _) in lines if row.variant == self.name and not row.plan)


@dataclass(frozen=True, slots=True)
class BatchChanges:
    """Of the `rows` that both have, the `changed` ones differ, but are not known to be better.

    `scores` is None unless the rows with a known answer are a fair sample.
    """

    rows: int
    fixed: list[Pair]
    broken: list[Pair]
    changed: list[Pair]
    scores: ScoreComparison | None
    verdict: str


def changes_between(before: BatchVariant, after: BatchVariant) -> BatchChanges:
    """Rows are paired by their inputs. A review of either batch counts for both."""
    sides = [_Side(each, (after, before)) for each in (before, after)]
    earlier, later = sides
    pairs = max(map(_paired, earlier.by_input, later.by_input), key=len)
    if not pairs:
        message = msg("The two batches have no input in common.")
        raise InputError(message, msg("Compare results of the same inputs."))
    known = _compared(earlier.board(), later.board())
    fixed, broken = (known.fixed, known.broken) if known else ([], [])
    explained = {*fixed, *broken}
    changed = [(a, b) for a, b in pairs if earlier.outputs[a] != later.outputs[b]]
    changed = [pair for pair in changed if pair not in explained]
    scores, note = known, ""
    if known and later.reviewed:
        drawn = later.random_sample({b for _, b in pairs})
        partners = {a for a, b in pairs if b in drawn}
        is_enough = len(drawn) >= min(LEAST_SAMPLE, len(pairs))
        scores = _compared(earlier.board(partners), later.board(drawn)) if is_enough else None
        if len(drawn) < len(pairs):
            note = msg("This is from the {count:,} rows reviewed at random.", count=len(drawn))
    verdict = msg("For a verdict, review more spot checks, or add an `expected` column.")
    verdict = sentences(scores.verdict, note) if scores else verdict
    return BatchChanges(len(pairs), fixed, broken, changed, scores, verdict)


class _Side:
    """One pass over a batch. Only its reviewed rows are kept."""

    def __init__(self, variant: BatchVariant, reviews: tuple[BatchVariant, ...]) -> None:
        self._spec = variant.results.spec
        files = [CorrectionsFile(each.results.files, each.results.spec) for each in reviews]
        self._expected = Scoreboard(self._spec)
        self._ranks: dict[int, int] = {}
        self.reviewed: dict[int, tuple[BatchRow, Expectation | None]] = {}
        self.outputs: dict[int, bytes] = {}
        self.by_input: tuple[dict[int, list[int]], ...] = ({}, {})
        for position, row in variant.rows():
            self._expected.add(row, position, expected_in(row.inputs))
            self.outputs[position] = _digest(row)
            for found, key in zip(self.by_input, self._expected.keys_of(row.inputs), strict=True):
                found.setdefault(key, []).append(position)
            plain = row.model_copy(update={"variant": ""})  # a review holds for every variant
            record = next(filter(None, (file.record(plain) for file in files)), None)
            if record and (reviewed := ReviewedRow(row, record)).is_reviewed:
                self.reviewed[position] = row, expected_after(row, reviewed.review)
            if row.valid or position in self.reviewed:
                self._ranks[position] = rank_of(files[0].key(plain))
        if len(self._expected) >= len(self.reviewed):
            self.reviewed = {}

    def board(self, positions: set[int] | None = None) -> Scoreboard:
        if not self.reviewed:
            return self._expected
        board = Scoreboard(self._spec)
        for position, (row, expected) in self.reviewed.items():
            if positions is None or position in positions:
                board.add(row, position, expected)
        return board

    def random_sample(self, among: set[int]) -> set[int]:
        left = (rank for at, rank in self._ranks.items() if at in among and at not in self.reviewed)
        return set(
            random_sample(among & self.reviewed.keys(), self._ranks, min(left, default=math.inf))
        )


def _digest(row: BatchRow) -> bytes:
    return row.model_copy(update={"variant": "", "inputs": {}}).content_hash


def _paired(before: dict[int, list[int]], after: dict[int, list[int]]) -> list[Pair]:
    pairs = (zip(before.get(key, ()), positions, strict=False) for key, positions in after.items())
    return [pair for each in pairs for pair in each]


def _compared(before: Scoreboard, after: Scoreboard) -> ScoreComparison | None:
    with suppress(InputError):  # they have no scored row in common
        return compare_scores(before, after)
    return None
