"""Positions boxes within columns, so that the links between them rarely cross or slope.

These are the last two stages of Sugiyama's method for layered graph drawing.
"""

from bisect import bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

import numpy as np

_SWEEPS = 8


@dataclass(frozen=True, eq=False, slots=True)
class Box:
    column: int
    width: float
    height: float


Column = list[Box]
Link = tuple[Box, Box]  # a line from one column to the next


def heights(boxes: Sequence[Box], links: Sequence[Link], gap: float) -> dict[Box, float]:
    """The y coordinate of each box's centre. In a tie, earlier boxes go above later ones."""
    columns: list[Column] = [[] for _ in range(1 + max(box.column for box in boxes))]
    for box in boxes:
        columns[box.column].append(box)
    return _positions(_ordered(columns, links), links, gap)


def _ordered(columns: list[Column], links: Sequence[Link]) -> list[Column]:
    """Reduces crossings with forward and backward barycentre sweeps, and keeps the best order."""
    before: defaultdict[Box, list[Box]] = defaultdict(list)
    after: defaultdict[Box, list[Box]] = defaultdict(list)
    for left, right in links:
        before[right].append(left)
        after[left].append(right)
    tried = [columns]
    for _ in range(_SWEEPS):
        tried.append(_swept(tried[-1], before))
        tried.append(_swept(tried[-1][::-1], after)[::-1])
    return min(tried, key=lambda order: sum(_crossings(*pair, after) for pair in pairwise(order)))


def _swept(columns: list[Column], earlier: dict[Box, list[Box]]) -> list[Column]:
    swept = columns[:1]
    for column in columns[1:]:
        rows = _rows(swept[-1])
        pulled = {box: fmean(rows[end] for end in earlier[box]) for box in column if earlier[box]}
        moving = iter(sorted(pulled, key=pulled.__getitem__))
        swept.append([next(moving) if box in pulled else box for box in column])
    return swept


def _crossings(left: Column, right: Column, after: dict[Box, list[Box]]) -> int:
    rows, count = _rows(right), 0
    reached: list[int] = []
    for box in left:
        for row in sorted(rows[end] for end in after[box]):
            count += len(reached) - bisect_right(reached, row)
            insort(reached, row)
    return count


def _positions(columns: list[Column], links: Sequence[Link], gap: float) -> dict[Box, float]:
    """Minimises the links' weighted vertical distance by a linear program, keeping the order."""
    from scipy import optimize, sparse  # slow to import, and only a drawing needs it

    number = _rows([box for column in columns for box in column])
    if not links:
        return dict.fromkeys(number, 0.0)
    pick = sparse.eye_array(len(number), format="csr")

    def differences(pairs: Sequence[tuple[Box, Box]]) -> sparse.csr_array:
        firsts, seconds = ([number[pair[side]] for pair in pairs] for side in (0, 1))
        return pick[firsts] - pick[seconds]

    stacked = [pair for column in columns for pair in pairwise(column)]
    spacing = [(upper.height + lower.height) / 2 + gap for upper, lower in stacked]
    rise = differences(links)
    # The variables are the boxes' y coordinates, then a bound on each link's absolute rise.
    limit = -sparse.eye_array(len(links))
    rules = sparse.block_array([[rise, limit], [-rise, limit], [differences(stacked), None]])
    costs = [*np.zeros(len(number)), *_link_weights(links)]
    solved = optimize.linprog(costs, rules, [*np.zeros(2 * len(links)), *np.negative(spacing)])
    return {box: float(solved.x[at]) for box, at in number.items()}


def _link_weights(links: Sequence[Link]) -> list[float]:
    """Gives less weight to links that fan in or out, so that simple chains stay horizontal."""
    leaving, arriving = Counter(left for left, _ in links), Counter(right for _, right in links)
    return [1 / max(leaving[left], arriving[right]) ** 2 for left, right in links]


def _rows(column: Column) -> dict[Box, int]:
    return {box: row for row, box in enumerate(column)}
