"""The table model of a batch. Only the visible rows are read from the results file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from maskscope.batches.results import BatchResults
from maskscope.batches.rows import BatchRow, Cell, RowStatus, cell_text, field_name
from maskscope.batches.values import found_values
from maskscope.domain.errors import DocumentError
from maskscope_ui.language.translation import localised
from maskscope_ui.runs.wording import verdict
from maskscope_ui.widgets.labels import TextRole, code_html, rich
from maskscope_ui.widgets.tables import Index

Role = Qt.ItemDataRole
Part = Literal["row", "variant", "item", "status", "field", "note", "input"]

_NO_PARENT = QModelIndex()
_KEPT_ROWS = 500
_MOST_FIELDS = 200
_LONGEST_CELL, _LONGEST_TIP = 200, 1500


@dataclass(frozen=True, slots=True)
class Column:
    part: Part
    name: str


@dataclass(frozen=True, slots=True)
class CellStyle:
    """A cell's text and appearance. `tone` and `fill` are names of theme colours."""

    text: str
    tone: str = "text"
    fill: str = ""
    remark: str = ""

    @property
    def line(self) -> str:
        return " ".join(self.text[:_LONGEST_CELL].split())

    @property
    def tip(self) -> str:
        text, remark = self.text[:_LONGEST_TIP], self.remark[:_LONGEST_TIP]
        return "<br>".join(filter(None, (text and code_html(text), remark and rich(remark))))


def _salvaged_cells(text: str) -> dict[str, Cell]:
    """The values that can be recovered from an invalid output, such as JSON inside prose."""
    values = found_values(text)
    return {field_name(at): json.loads(v) if v[0] == '"' else v for at, v in values.items()}


class RowsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: list[Column] = []
        self._results: BatchResults | None = None
        self._group = ""
        self._count = 0
        self._styles = lru_cache(_KEPT_ROWS)(self._read_styles)

    def show(self, results: BatchResults | None, group: str = "") -> None:
        """Shows all rows, or only those in one of `results.groups`."""
        self.beginResetModel()
        self._results, self._group = results, group
        self.columns, self._count = self._columns_now(), len(self._positions)
        self._styles.cache_clear()
        self.endResetModel()

    def catch_up(self) -> None:
        """Appends new rows and columns without a reset, which keeps the selection and scrolling."""
        columns = self._columns_now()
        for index, column in enumerate(columns if columns != self.columns else ()):
            if self.columns[index : index + 1] != [column]:
                self.beginInsertColumns(_NO_PARENT, index, index)
                self.columns.insert(index, column)
                self._styles.cache_clear()
                self.endInsertColumns()
        if (count := len(self._positions)) > self._count:
            self.beginInsertRows(_NO_PARENT, self._count, count - 1)
            self._count = count
            self.endInsertRows()

    def row_at(self, index: int) -> BatchRow:
        assert self._results is not None
        return self._results.row(self._positions[index])

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        is_heading = orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self.columns[section].name if is_heading else None

    def data(self, index: Index, role: int = 0) -> object:
        if role == Role.DisplayRole:
            return self.cell_style(index).line
        return self.cell_style(index).tip if role == Role.ToolTipRole else None

    def cell_style(self, index: Index) -> CellStyle:
        return self._styles(index.row())[index.column()]

    @property
    def _positions(self) -> Sequence[int]:
        if self._results is None:
            return ()
        return self._results.groups[self._group] if self._group else range(len(self._results))

    def _columns_now(self) -> list[Column]:
        if self._results is None:
            return []
        job, summary = self._results.spec, self._results.summary
        return [
            Column("row", self.tr("Row")),
            *[Column("variant", self.tr("Variant"))] * (len(job.variants) > 1),
            *[Column("item", self.tr("Item"))] * bool(job.items),
            Column("status", self.tr("Status")),
            *(Column("field", name) for name in islice(summary.fields, _MOST_FIELDS)),
            *[Column("note", self.tr("Note"))]
            * bool(job.items or self._results.groups[RowStatus.FAILED]),
            *(Column("input", f"{{{{{name}}}}}") for name in summary.inputs),
        ]

    def _read_styles(self, index: int) -> list[CellStyle]:
        try:
            row = self.row_at(index)
        except DocumentError as error:
            return [CellStyle("?", "error", remark=localised(str(error)))] * len(self.columns)
        cells = row.cells if row.valid else _salvaged_cells(row.text)
        return [self._style(row, cells, column) for column in self.columns]

    def _style(self, row: BatchRow, cells: Mapping[str, Cell], column: Column) -> CellStyle:
        match column.part:
            case "row":
                return CellStyle(str(row.row), "muted")
            case "variant":
                assert self._results is not None
                return CellStyle(localised(self._results.summary.variant_title(row.variant)))
            case "item":
                return CellStyle(self.tr("the plan"), "muted") if row.plan else CellStyle(row.item)
            case "status":
                text, tone = self._status(row)
                return CellStyle(text, tone, remark="\n".join(row.errors))
            case "field":
                has_it = column.name in cells and not row.plan
                return (
                    self._field(row, column.name, cells[column.name]) if has_it else CellStyle("")
                )
            case "note":
                note = (
                    row.output if row.plan and row.valid else " ".join(row.errors).replace("`", "")
                )
                return CellStyle(note, "muted", remark=row.text if row.errors else "")
            case "input":
                return CellStyle(row.inputs.get(column.name[2:-2], ""), "muted")

    def _status(self, row: BatchRow) -> tuple[str, TextRole]:
        if row.duplicate_of is not None:
            return self.tr("= Same as {}").format(row.duplicate_of), "muted"
        return verdict(row.finish, row.valid, row.undecided)

    def _field(self, row: BatchRow, name: str, cell: Cell) -> CellStyle:
        is_forced, is_wrong = name in row.forced, row.is_wrong(name)
        remarks = [self.tr("Forced: the model's top choice was masked.")] if is_forced else []
        remarks += [self.tr("Not the expected value.")] if is_wrong else []
        text = "✕ " * is_wrong + (cell_text(cell) or json.dumps(cell))
        tone = "error" if is_wrong else "muted" if cell in (None, "") or not row.valid else "text"
        return CellStyle(text, tone, "highlighted_line" * is_forced, "\n".join(remarks))
