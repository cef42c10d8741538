"""F1 with its interval, a paired test of two F1 scores, and AUROC.

Rows are resampled whole, since the values of one row are not independent. Rows with the same counts
are drawn together, so the time does not grow with their number. The seed is fixed.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from maskscope.domain.messages import msg

_CONFIDENCE = 0.95
_RESAMPLES = 2000
_PERMUTATIONS = 10_000


class ValueCounts(NamedTuple):
    """Values that are not null. One written in place of another is both `wrong` and `missed`."""

    right: float = 0
    wrong: float = 0
    missed: float = 0

    @property
    def f1(self) -> float:
        """It is 1 if no value was expected and none was written."""
        total = 2 * self.right + self.wrong + self.missed
        return 2 * self.right / total if total else 1.0

    @property
    def is_perfect(self) -> bool:
        return not (self.wrong or self.missed)


def total(counts: Iterable[ValueCounts]) -> ValueCounts:
    return ValueCounts(*map(sum, zip(*counts, strict=True)))


@dataclass(frozen=True, slots=True)
class Score:
    """`low` and `high` bound F1 with 95% confidence. A ratio of no values is None."""

    f1: float
    low: float
    high: float
    precision: float | None
    recall: float | None
    right: int
    wrong: int
    missed: int

    def __str__(self) -> str:
        return f"{self.f1:.2f} ({self.low:.2f} to {self.high:.2f})"


@dataclass(frozen=True, slots=True)
class Difference:
    """A `change` of F1 on the same rows, its 95% interval, and the chance of one as large."""

    change: float
    low: float
    high: float
    p_value: float

    @property
    def is_significant(self) -> bool:
        return self.p_value < 1 - _CONFIDENCE

    @property
    def verdict(self) -> str:
        change, p = self.change, max(self.p_value, 0.001)
        if not self.is_significant:
            return msg("F1 changed by {n:+.3f}, which may be noise (p = {p:.2f}).", n=change, p=p)
        if change > 0:
            return msg("F1 rose by {n:.3f}, which is more than noise (p ≤ {p:.3f}).", n=change, p=p)
        return msg("F1 fell by {n:.3f}, which is more than noise (p ≤ {p:.3f}).", n=-change, p=p)


def score_of(rows: Mapping[ValueCounts, int]) -> Score:
    """`rows` says how many rows have each set of counts.

    The interval is a Bayesian bootstrap with half a right row and half a wrong row added, so that
    a few perfect rows do not claim certainty. For a single label, that is the Jeffreys interval.
    """
    counts = total(ValueCounts(*(n * part for part in each)) for each, n in rows.items())
    size = _usual_size(counts, sum(rows.values()))
    prior = [(ValueCounts(right=size), 0.5), (ValueCounts(0, size, size), 0.5)]
    (sampled,) = _resampled([((each,), n) for each, n in (*rows.items(), *prior)])
    low, high = _bounds(sampled)
    right, wrong, missed = map(round, counts)
    return Score(
        f1=counts.f1,
        low=min(low, counts.f1),
        high=max(high, counts.f1),
        precision=right / (right + wrong) if right + wrong else None,
        recall=right / (right + missed) if right + missed else None,
        right=right,
        wrong=wrong,
        missed=missed,
    )


def difference_of(rows: Mapping[tuple[ValueCounts, ValueCounts], int]) -> Difference:
    """Each key has a row's counts before and after.

    The test swaps the two at random. For a single label, that is McNemar's exact test.
    """
    import numpy as np  # slow to import, and the window needs it only here

    pairs = np.array(list(rows), float).reshape(-1, 2, 3)
    numbers = np.array(list(rows.values()), int)
    before, after = numbers @ pairs[:, 0], numbers @ pairs[:, 1]
    change = float(_f1(after) - _f1(before))
    differs = (pairs[:, 0] != pairs[:, 1]).any(axis=1)
    shape = (_PERMUTATIONS, int(differs.sum()))
    swapped = np.random.default_rng(0).binomial(numbers[differs], 0.5, shape)
    moved = swapped @ (pairs[differs, 1] - pairs[differs, 0])
    by_chance = abs(_f1(after - moved) - _f1(before + moved)) >= abs(change) - 1e-12
    size = _usual_size(ValueCounts(*after), int(numbers.sum()))
    right, wrong = ValueCounts(right=size), ValueCounts(0, size, size)
    first, second = _resampled([*rows.items(), ((right, wrong), 0.5), ((wrong, right), 0.5)])
    low, high = _bounds(second - first)
    p_value = (int(by_chance.sum()) + 1) / (_PERMUTATIONS + 1)
    return Difference(change, min(low, change), max(high, change), p_value)


def auroc(right: Iterable[float], wrong: Iterable[float]) -> float | None:
    """The chance that a right value has a higher confidence than a wrong one. A tie is half."""
    ranked, others = sorted(right), list(wrong)
    if not (ranked and others):
        return None
    below = sum(bisect_left(ranked, each) + bisect_right(ranked, each) for each in others) / 2
    return 1 - below / (len(ranked) * len(others))


def _usual_size(counts: ValueCounts, rows: int) -> float:
    return max(1.0, (counts.right + counts.missed) / max(rows, 1))


def _resampled(rows: list[tuple[tuple[ValueCounts, ...], float]]) -> list[Any]:
    """The F1 of each side of the rows, under the same random weights."""
    import numpy as np

    rows = sorted(rows)
    weights = np.random.default_rng(0).gamma([n for _, n in rows], size=(_RESAMPLES, len(rows)))
    sides = zip(*(counts for counts, _ in rows), strict=True)
    return [_f1(weights @ np.array(side, float)) for side in sides]


def _f1(counts: Any) -> Any:
    hits = 2 * counts[..., 0]
    whole = hits + counts[..., 1] + counts[..., 2]
    return (hits + (whole == 0)) / (whole + (whole == 0))


def _bounds(samples: Any) -> tuple[float, float]:
    ranked, tail = sorted(samples.tolist()), round(len(samples) * (1 - _CONFIDENCE) / 2)
    return ranked[tail], ranked[-1 - tail]
