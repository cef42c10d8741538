"""Arranges exported rows as tables: their columns, each column's width, and each cell's mark."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from maskscope.batches.rows import BatchRow, Cell, ExactNumber, cell_text, field_name
from maskscope.batches.scoring import WHOLE

MAX_WIDTH = 60  # in characters
_LIST_MEMBER = re.compile(r"(.+?)(?<!\\)\.(\d+)(?:\.(.*))?", re.DOTALL)


class CellMark(Enum):
    DOUBTFUL = auto()
    CORRECTED = auto()


class TableCell(NamedTuple):
    """`may_be_cut` allows a sheet to shorten a text that is not part of the output."""

    value: Cell = None
    mark: CellMark | None = None
    may_be_cut: bool = False


@dataclass(frozen=True, slots=True)
class TableLayout:
    """`confidence` adds a column beside each field. Each of the `list_sheets` gets a sheet."""

    confidence: bool = False
    list_sheets: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ExportedRow:
    """A row after its `corrected` pointers were applied. `failure` says why it is excluded."""

    row: BatchRow
    corrected: tuple[str, ...] = ()
    failure: dict[str, str] = field(default_factory=dict)

    @property
    def labels(self) -> dict[str, str]:
        named = (("variant", self.row.variant), ("item", self.row.item))
        return {name: text for name, text in named if text}


_Fields = dict[str, tuple[TableCell, float | None]]  # each with its confidence


@dataclass(frozen=True, slots=True)
class _Line:
    """A line of a table: the batch's own columns, and the output's fields."""

    ours: dict[str, Cell]
    fields: _Fields


class ExportedTable:
    """One sheet. Its columns and widths come from a first pass over the rows, with `add`.

    It has a line for each row, or else for each member of the list called `members_of`.
    """

    def __init__(self, layout: TableLayout, members_of: str = "") -> None:
        self.members_of = members_of
        self.has_marks = False
        self._layout = layout
        self._ours = {"row": 0}  # each column's name and width
        self._fields: dict[str, int] = {}

    def add(self, exported: ExportedRow) -> None:
        for line in self._lines(exported):
            for name, value in line.ours.items():
                self._ours[name] = max(self._ours.get(name, 0), _width(value))
            for name, (cell, _) in line.fields.items():
                self._fields[name] = max(self._fields.get(name, 0), _width(cell.value))
                self.has_marks |= cell.mark is not None

    @property
    def columns(self) -> list[tuple[str, int]]:
        """Each column's heading and width."""
        found = [
            (f"batch.{name}" if name in self._fields else name, width)
            for name, width in self._ours.items()
        ]
        for name, width in self._fields.items():
            found.append((name, width))
            if self._layout.confidence:
                found.append((f"{name} (confidence)", 0))
        return [(name, max(width, _width(name))) for name, width in found]

    def cells(self, rows: Iterable[ExportedRow]) -> Iterator[Sequence[TableCell]]:
        for line in (line for row in rows for line in self._lines(row)):
            cells = [TableCell(line.ours.get(name), may_be_cut=True) for name in self._ours]
            for name in self._fields:
                cell, confidence = line.fields.get(name, (TableCell(), None))
                cells.append(cell)
                if self._layout.confidence:
                    number = None if confidence is None else ExactNumber(round(confidence, 4))
                    cells.append(TableCell(number))
            yield cells

    def _lines(self, exported: ExportedRow) -> Iterable[_Line]:
        row = exported.row
        ours: dict[str, Cell] = {"row": ExactNumber(row.row), **exported.labels}
        fields = {} if exported.failure else _fields(exported)
        if self.members_of:
            return _members(self.members_of, ours, fields)
        ours |= {f"input.{name}": value for name, value in row.inputs.items()}
        ours |= exported.failure
        if exported.corrected:
            ours["corrected"] = ", ".join(map(field_name, exported.corrected))
        return [_Line(ours, _with_counts(fields, self._layout.list_sheets))]


def list_fields(names: Iterable[str]) -> list[str]:
    """The lists among flattened field names: `lines` for `lines.0.price`."""
    return list(dict.fromkeys(m[1] for name in names if (m := _LIST_MEMBER.fullmatch(name))))


def _fields(exported: ExportedRow) -> _Fields:
    row = exported.row
    confidence = {field_name(pointer): value for pointer, value in row.confidence.items()}
    marked = [(CellMark.CORRECTED, pointer) for pointer in exported.corrected]
    marked += [(CellMark.DOUBTFUL, pointer) for pointer in row.doubtful]
    prefixes = [(mark, f"{field_name(pointer)}." if pointer else "") for mark, pointer in marked]

    def mark_of(name: str) -> CellMark | None:
        return next((mark for mark, prefix in prefixes if f"{name}.".startswith(prefix)), None)

    return {
        name: (TableCell(value, mark_of(name)), confidence.get(name))
        for name, value in row.cells.items()
    }


def _members(owner: str, ours: dict[str, Cell], fields: _Fields) -> Iterable[_Line]:
    lines: dict[int, _Line] = {}
    for name, cell in fields.items():
        if (member := _LIST_MEMBER.fullmatch(name)) and member[1] == owner:
            index = int(member[2])
            line = lines.setdefault(index, _Line({**ours, "position": ExactNumber(index + 1)}, {}))
            line.fields[member[3] or WHOLE] = cell
    return lines.values()


def _with_counts(fields: _Fields, lists: Sequence[str]) -> _Fields:
    """Replaces the members of each list that has its own sheet by their number."""
    if not lists:
        return fields
    kept: _Fields = {}
    for name, (cell, confidence) in fields.items():
        if (member := _LIST_MEMBER.fullmatch(name)) and member[1] in lists:
            kept[member[1]] = TableCell(ExactNumber(int(member[2]) + 1)), None
        elif name in lists and cell.value == "[]":
            kept[name] = cell._replace(value=ExactNumber(0)), confidence
        else:
            kept[name] = cell, confidence
    return kept


def _width(value: Cell) -> int:
    """Chinese, Japanese and Korean characters are twice as wide as others."""
    text = cell_text(value)[:MAX_WIDTH]
    wide = 0 if text.isascii() else sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return min(len(text) + wide, MAX_WIDTH)
