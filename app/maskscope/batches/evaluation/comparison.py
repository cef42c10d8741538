"""Compares two results row by row."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from maskscope.batches.evaluation.scoreboard import Scoreboard
from maskscope.batches.evaluation.statistics import Difference, Score, difference_of, score_of
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg

Positions = tuple[int, int]


@dataclass(frozen=True, slots=True)
class ScoreComparison:
    """Scores on the `rows` that both results have. A changed row has its position in each.

    A `fixed` row has fewer errors than before, and a `broken` row has more. `unmatched` counts the
    scored rows that only one of the results has.
    """

    rows: int
    unmatched: int
    before: Score
    after: Score
    difference: Difference
    fixed: list[Positions]
    broken: list[Positions]

    @property
    def verdict(self) -> str:
        changed = self.fixed or self.broken
        return self.difference.verdict if changed else msg("No row got better or worse.")


def compare_scores(before: Scoreboard, after: Scoreboard) -> ScoreComparison:
    """Rows are matched by their inputs, so their order and their number may differ."""
    matches = max(map(_matches, before.keys, after.keys), key=len)
    if not matches:
        message = msg("The two results have no scored row with the same input.")
        raise InputError(message, msg("Compare results of the same inputs."))
    ours, theirs = before.row_counts(), after.row_counts()
    fixed, broken = list[Positions](), list[Positions]()
    for first, second in matches:
        was, now = ours[first], theirs[second]
        if gain := was.wrong + was.missed - now.wrong - now.missed:
            changed = fixed if gain > 0 else broken
            changed.append((before.positions[first], after.positions[second]))
    return ScoreComparison(
        rows=len(matches),
        unmatched=len(before) + len(after) - 2 * len(matches),
        before=score_of(Counter(ours[first] for first, _ in matches)),
        after=score_of(Counter(theirs[second] for _, second in matches)),
        difference=difference_of(Counter((ours[a], theirs[b]) for a, b in matches)),
        fixed=fixed,
        broken=broken,
    )


def _matches(before: Sequence[int], after: Sequence[int]) -> list[tuple[int, int]]:
    """Pairs the indices of equal keys. A repeated key pairs in order."""
    places = defaultdict[int, list[int]](list)
    for index in reversed(range(len(before))):
        places[before[index]].append(index)
    return [(places[key].pop(), index) for index, key in enumerate(after) if places[key]]
