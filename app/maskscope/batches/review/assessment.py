"""Scores a batch on its expected or reviewed rows, and claims only what those rows support."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from maskscope.batches.evaluation.expectations import expected_after, expected_in
from maskscope.batches.evaluation.scoreboard import Confusion, Scoreboard
from maskscope.batches.evaluation.statistics import Score, ValueCounts, score_of
from maskscope.batches.review.index import ReviewState, RowColumn, RowIndex
from maskscope.batches.review.steps import Steps, chunks, filtered, ordered
from maskscope.batches.rows import LOW_CONFIDENCE
from maskscope.batches.scoring import expected_path

LEAST_SAMPLE = 5  # rows
_CURVE_POINTS = 20
_ROWS_IN_A_STEP = 10


class Sample(Enum):
    """Which rows a score is from."""

    EXPECTED = auto()  # those with expected values
    ALL = auto()  # every row was reviewed
    RANDOM = auto()
    CHOSEN = auto()  # those that happen to be reviewed, which say nothing of the others


@dataclass(frozen=True, slots=True)
class CurvePoint:
    """If the `checked` least sure rows are reviewed, a `share` is left, which has this `score`."""

    checked: int
    share: float
    score: Score


@dataclass(frozen=True, slots=True)
class Assessment:
    """The model's own answers, scored on `rows` rows. The `confusions` are from all `known` rows.

    `undoubted` is the point of the `curve` that leaves only the rows without a doubtful value.
    `lacking` is the number of random rows that a fair sample still needs.
    """

    sample: Sample
    rows: int
    known: int
    lacking: int
    overall: Score
    fields: dict[str, Score]
    confusions: dict[str, list[Confusion]]
    curve: tuple[CurvePoint, ...]
    undoubted: CurvePoint | None


def random_sample(
    reviewed: Iterable[int], ranks: Sequence[int] | Mapping[int, int], first_open: float
) -> list[int]:
    """The reviewed rows that come before the first unreviewed one in the random order.

    Whatever made a person review them, they are the rows that a random draw would have given.
    """
    return [position for position in reviewed if ranks[position] < first_open]


class Assessor:
    """Assesses the first variant. Rows with expected values are scored only once."""

    def __init__(self, index: RowIndex) -> None:
        self._index = index
        self._spec = index.results.spec
        self._expected = Scoreboard(self._spec)
        self._read = 0

    def assess(self) -> Steps[Assessment | None]:
        index, variant = self._index, self._spec.variants[0].name
        variants = index.texts.get(RowColumn("variant"), {})
        rows = yield from filtered(range(len(index)), lambda at: variants.get(at, "") == variant)
        yield from self._score_expected()
        reviewed = yield from filtered(rows, lambda at: index.states[at] is ReviewState.REVIEWED)
        if len(self._expected) >= max(len(reviewed), 1):
            return (
                yield from self._summed_up(Sample.EXPECTED, self._expected, self._expected, rows)
            )
        known = yield from self._score_reviewed(reviewed)
        if not known:
            return None
        waiting = (ReviewState.OPEN, ReviewState.TO_CHECK)
        left = yield from filtered(rows, lambda at: index.states[at] in waiting)
        drawn = random_sample(
            reviewed, index.ranks, min(map(index.ranks.__getitem__, left), default=math.inf)
        )
        population = reviewed + left
        if not left:
            return (yield from self._summed_up(Sample.ALL, known, known, population))
        if len(drawn) < LEAST_SAMPLE:
            lacking = min(LEAST_SAMPLE - len(drawn), len(left))
            return (yield from self._summed_up(Sample.CHOSEN, known, known, (), lacking))
        fair = yield from self._score_reviewed(drawn)
        return (yield from self._summed_up(Sample.RANDOM, fair, known, population))

    def _score_expected(self) -> Steps[None]:
        results = self._index.results
        has_columns = any(expected_path(name) is not None for name in results.summary.inputs)
        while has_columns and self._read < len(self._index):
            for row in results.rows(
                self._read, min(_ROWS_IN_A_STEP, len(self._index) - self._read)
            ):
                if row.variant == self._spec.variants[0].name:
                    self._expected.add(row, self._read, expected_in(row.inputs))
                self._read += 1
            yield

    def _score_reviewed(self, positions: Iterable[int]) -> Steps[Scoreboard]:
        board = Scoreboard(self._spec)
        for position in positions:
            reviewed = self._index.reviewed(position)
            board.add(reviewed.row, position, expected_after(reviewed.row, reviewed.review))
            yield
        return board

    def _summed_up(
        self,
        sample: Sample,
        board: Scoreboard,
        known: Scoreboard,
        population: Sequence[int],
        lacking: int = 0,
    ) -> Steps[Assessment]:
        overall = board.overall()
        yield
        fields = board.fields()
        yield
        points = yield from self._curve(board, population)
        undoubted = next((points[at] for at in sorted(points) if at >= LOW_CONFIDENCE), None)
        curve = tuple(points.values()) if len(points) > 1 else ()
        return Assessment(
            sample,
            len(board),
            len(known),
            lacking,
            overall,
            fields,
            known.confusions(),
            curve,
            undoubted if undoubted and undoubted.checked else None,
        )

    def _curve(
        self, board: Scoreboard, population: Sequence[int]
    ) -> Steps[dict[float, CurvePoint]]:
        """A point for each of some thresholds of confidence, if enough scored rows reach it."""
        sureness = self._index.model_sureness
        surest = yield from ordered(population, sureness.__getitem__, reverse=True)
        sizes = {math.ceil(len(surest) * n / _CURVE_POINTS) for n in range(1, _CURVE_POINTS + 1)}
        sizes.add(bisect_right(surest, -LOW_CONFIDENCE, key=lambda at: -sureness[at]))
        counts: dict[int, ValueCounts] = {}
        for chunk in chunks(zip(board.positions, board.row_counts(), strict=True)):
            counts.update(chunk)
            yield
        points, left, done = dict[float, CurvePoint](), Counter[ValueCounts](), 0
        for size in sorted(sizes - {0}):
            threshold = sureness[surest[size - 1]]  # equally sure rows stay together
            size = bisect_right(surest, -threshold, key=lambda at: -sureness[at])
            for rows in chunks(surest[done:size]):
                left.update(counts[at] for at in rows if at in counts)
                yield
            done = size
            if left.total() >= min(LEAST_SAMPLE, math.ceil(len(board) / 3)):
                points[threshold] = CurvePoint(
                    len(surest) - size, size / len(surest), score_of(left)
                )
        return points
