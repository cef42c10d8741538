"""Positions boxes within columns, so that the links between them rarely cross or slope.

These are the last two stages of Sugiyama's method for layered graph drawing.
"""

from bisect import bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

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
    import highspy  # only a drawing needs it

    boxes = [box for column in columns for box in column]
    if not links:
        return dict.fromkeys(boxes, 0.0)
    program = highspy.Highs()
    program.silent()
    y = {box: program.addVariable() for box in boxes}
    for column in columns:
        for upper, lower in pairwise(column):
            program.addConstr(y[lower] - y[upper] >= (upper.height + lower.height) / 2 + gap)
    for (left, right), weight in zip(links, _link_weights(links), strict=True):
        rise = program.addVariable(obj=weight)  # a bound on the link's absolute rise
        program.addConstr(y[left] - y[right] <= rise)
        program.addConstr(y[right] - y[left] <= rise)
    program.run()
    solution = program.getSolution().col_value
    return {box: float(solution[y[box].index]) for box in boxes}


def _link_weights(links: Sequence[Link]) -> list[float]:
    """Gives less weight to links that fan in or out, so that simple chains stay horizontal."""
    leaving, arriving = Counter(left for left, _ in links), Counter(right for _, right in links)
    return [1 / max(leaving[left], arriving[right]) ** 2 for left, right in links]


def _rows(column: Column) -> dict[Box, int]:
    return {box: row for row, box in enumerate(column)}
