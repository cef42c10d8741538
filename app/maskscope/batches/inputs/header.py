"""Finds a table's header row, which may have title lines above it."""

import re
from collections.abc import Sequence
from statistics import median_high

from maskscope.batches.inputs.table import GridLine, InputSource
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold

HEADER_SEARCH_LINES = 50
_NUMBER = re.compile(r"[-+]?\d[\d.,:/ -]*")  # dates and times too


def find_header(
    lines: Sequence[GridLine], source: InputSource, wanted: frozenset[str]
) -> GridLine | None:
    """The first line with the most `wanted` columns, unless it is data under an earlier header."""
    if source.header_row:
        return next((line for line in lines if line.number == source.header_row), None)
    head = lines[:HEADER_SEARCH_LINES]
    if not head:
        return None
    line = _best_match(head, wanted) or _first_full(head)
    return _header_above(line, head, wanted) or line


def header_hint(lines: Sequence[GridLine], header: GridLine | None, wanted: frozenset[str]) -> str:
    """Points to a line that names more `wanted` columns. It may be data, or follow a title."""
    best = max(lines[:HEADER_SEARCH_LINES], key=lambda line: line.names(wanted), default=None)
    if not (best and header) or best.names(wanted) <= header.names(wanted):
        return ""
    return msg(
        "If the header is on line {line}, give that line with `--header-row`.", line=best.number
    )


def _best_match(head: Sequence[GridLine], wanted: frozenset[str]) -> GridLine | None:
    most = max(line.names(wanted) for line in head)
    if not most:
        return None
    first, *later = (line for line in head if line.names(wanted) == most)
    if first.filled > 1:
        return first
    # A single cell is a title if a wider table with a column of that name follows.
    wider = (line for line in later if len(line.cells) > len(first.cells))
    return next((line for line in wider if _heads_table(line, head)), first)


def _first_full(head: Sequence[GridLine]) -> GridLine:
    usual = median_high(line.filled for line in head)
    return next(line for line in head if line.filled >= usual)


def _heads_table(line: GridLine, head: Sequence[GridLine]) -> bool:
    widths = [len(row.cells) for row in _around(line, head)[1]]
    return bool(widths) and (median_high(widths) == len(line.cells) or _heads_numbers(line, head))


def _header_above(
    line: GridLine, head: Sequence[GridLine], wanted: frozenset[str]
) -> GridLine | None:
    """The first earlier line that is as wide and as full as a data row. A title rarely is."""
    above, below = _around(line, head)
    if not above or _heads_numbers(line, head) or _follows_gap(line, head):
        return None
    if len(above) == 1 and line.names(wanted) and all(len(row.cells) == 1 for row in head):
        return None  # in one column, a title is always as wide as a row
    if _heads_empty_columns(line, below, wanted) and all(len(row.cells) == 1 for row in above):
        return above[0]  # one column of prose, which has a column name between commas
    usual = median_high(len(row.cells) for row in head)
    widest = max(usual, *(len(row.cells) for row in (line, *below)))
    # A column of numbers may have no name, as is usual for an index.
    words = [i for i, cell in enumerate(line.cells) if _is_word(cell)]
    as_wide = (row for row in above if len(line.cells) <= len(row.cells) <= widest)
    return next((row for row in as_wide if all(row.cells[i] for i in words)), None)


def _heads_numbers(line: GridLine, head: Sequence[GridLine]) -> bool:
    """Whether the line has a word directly above the start of a column of numbers."""
    above, below = _around(line, head)
    return any(
        _is_word(cell)
        and (column := _column(below, i))
        and not any(map(_is_word, column))
        and all(map(_is_word, _column(above, i)))
        for i, cell in enumerate(line.cells)
    )


def _follows_gap(line: GridLine, head: Sequence[GridLine]) -> bool:
    """Whether the line follows a blank line, has rows below, and shares no value with them."""
    above, below = _around(line, head)
    if not below or not _has_gap(above[-1], line):
        return False
    if len(below) > 1 and _has_gap(line, below[0]) and _has_gap(below[0], below[1]):
        return False  # the whole file is double-spaced
    rows = [row for row in below if row.cells != line.cells]
    cells = [(i, cell) for i, cell in enumerate(line.cells) if cell]
    return all(_is_word(cell) and cell not in _column(rows, i) for i, cell in cells)


def _heads_empty_columns(line: GridLine, below: Sequence[GridLine], wanted: frozenset[str]) -> bool:
    """Whether there are rows below the line, and all are empty in its `wanted` columns."""
    named = [i for i, cell in enumerate(line.cells) if fold(cell) in wanted]
    return bool(below and named) and not any(_column(below, i) for i in named)


def _around(
    line: GridLine, head: Sequence[GridLine]
) -> tuple[Sequence[GridLine], Sequence[GridLine]]:
    index = head.index(line)
    return head[:index], head[index + 1 :]


def _has_gap(upper: GridLine, lower: GridLine) -> bool:
    return lower.number - upper.number > 1 + sum(cell.count("\n") for cell in upper.cells)


def _column(lines: Sequence[GridLine], index: int) -> list[str]:
    return [line.cells[index] for line in lines if index < len(line.cells) and line.cells[index]]


def _is_word(cell: str) -> bool:
    return bool(cell) and not _NUMBER.fullmatch(cell)
