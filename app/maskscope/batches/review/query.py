"""Chooses and orders the rows that the table shows."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle

from maskscope.batches.review.index import ReviewState, RowColumn, RowIndex
from maskscope.batches.review.steps import Steps, chunks, filtered, ordered

RANDOM_EVERY = 3  # in the review order, every third row is a random one
_COMPARED = 200  # characters


@dataclass(frozen=True, slots=True)
class RowQuery:
    """`group` is a `ReviewState`, or a key of `BatchResults.groups`. `only` lists positions.

    `text` is looked for in the column `within`, or else in all.
    """

    group: str = ""
    only: Sequence[int] | None = None
    text: str = ""
    within: RowColumn | None = None
    sort_by: RowColumn | None = None
    descending: bool = False
    least_sure_first: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether it asks for every row in the order of the file, which needs no index."""
        return not (self.group or self.text or self.sort_by or self.least_sure_first) and (
            self.only is None
        )


@dataclass(frozen=True, slots=True)
class ChosenRows:
    """Positions in the results. `random` are those that the review order drew at random."""

    positions: Sequence[int] = ()
    random: frozenset[int] = frozenset()


def matching(index: RowIndex, query: RowQuery, start: int = 0) -> Steps[Sequence[int]]:
    """The positions from `start` on that pass the query's filters, in the order of the file."""
    end = len(index)
    found: Sequence[int] = range(start, end)
    if query.group in index.results.groups:
        found = yield from filtered(index.results.groups[query.group], found.__contains__)
    elif query.group:
        found = yield from filtered(found, lambda at: index.states[at] == query.group)
    if query.only is not None:
        found = yield from filtered(found, set(query.only).__contains__)
    if needle := query.text.casefold():
        columns = [texts for key, texts in index.texts.items() if query.within in (None, key)]
        kept: list[int] = []
        for chunk in chunks(found, 200):
            kept += (at for at in chunk if any(needle in c.get(at, "").casefold() for c in columns))
            yield
        found = kept
    return found


def choose(index: RowIndex, query: RowQuery) -> Steps[ChosenRows]:
    found = yield from matching(index, query)
    if query.least_sure_first:
        return (yield from review_order(index, found))
    if query.sort_by:
        texts = index.texts.get(query.sort_by, {})
        filled = yield from filtered(found, lambda at: texts.get(at, "null") != "null")
        empty = yield from filtered(found, lambda at: texts.get(at, "null") == "null")
        filled = yield from ordered(filled, lambda at: _sort_key(texts[at]), query.descending)
        found = filled + empty
    return ChosenRows(found)


def review_order(index: RowIndex, positions: Iterable[int]) -> Steps[ChosenRows]:
    """The least sure rows first, with random ones among them. Reviewed and failed rows come last.

    The least sure rows are worse than the rest, so only the random ones can estimate those.
    """
    positions, waiting = list(positions), (ReviewState.TO_CHECK, ReviewState.OPEN)
    left = yield from filtered(positions, lambda at: index.states[at] in waiting)
    others = yield from filtered(positions, lambda at: index.states[at] not in waiting)
    unsure = iter((yield from ordered(left, index.sureness.__getitem__)))
    drawn = iter((yield from ordered(left, index.ranks.__getitem__)))
    turns = cycle([unsure] * (RANDOM_EVERY - 1) + [drawn])
    placed: dict[int, None] = {}
    for chunk in chunks(left):
        for _, source in zip(chunk, turns, strict=False):
            placed[next(at for at in source if at not in placed)] = None
        yield
    order = list(placed)
    return ChosenRows(order + others, frozenset(order[RANDOM_EVERY - 1 :: RANDOM_EVERY]))


def _sort_key(text: str) -> tuple[float, str]:
    """Numbers by their value, and then other text without regard to case."""
    if text[0] in "-0123456789":
        try:
            return (math.inf, text) if math.isnan(number := float(text)) else (number, "")
        except ValueError:
            pass
    return math.inf, text[:_COMPARED].casefold()
