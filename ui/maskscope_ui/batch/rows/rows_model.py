"""The table model of a batch. Only the visible rows are read from the results file."""

from functools import lru_cache
from itertools import islice

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from maskscope.batches.inputs.table import DOCUMENT_COLUMNS
from maskscope.batches.review.index import MOST_FIELDS, RowColumn
from maskscope.batches.review.reviewed_row import ReviewedRow
from maskscope.batches.rows import RowStatus
from maskscope.domain.errors import MaskscopeError
from maskscope_ui.batch.rows.browser import RowBrowser
from maskscope_ui.batch.rows.cell_styles import CellStyle, cell_style
from maskscope_ui.language.translation import localised
from maskscope_ui.widgets.tables import Index

Role = Qt.ItemDataRole

_NO_PARENT = QModelIndex()
_KEPT_ROWS = 500
_FILE_NAME = RowColumn("input", DOCUMENT_COLUMNS[0])
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable


class RowsModel(QAbstractTableModel):
    def __init__(self, browser: RowBrowser) -> None:
        super().__init__(browser)
        self.columns: list[RowColumn] = []
        self._browser = browser
        self._count = 0
        self._styles = lru_cache(_KEPT_ROWS)(self._read_styles)
        browser.replaced.connect(self._reset)
        browser.reordered.connect(self._reset)
        browser.query_changed.connect(self._show_headings)
        browser.saved.connect(self._show_review)
        browser.indexed.connect(self._add_columns)

    def catch_up(self) -> None:
        """Appends new rows and columns without a reset, which keeps the selection and scrolling."""
        self._add_columns()
        if (count := len(self._browser.chosen.positions)) > self._count:
            self.beginInsertRows(_NO_PARENT, self._count, count - 1)
            self._count = count
            self.endInsertRows()

    def position(self, line: int) -> int:
        """The position in the results of the row on a line of the table."""
        return self._browser.chosen.positions[line]

    def reviewed(self, line: int) -> ReviewedRow:
        assert self._browser.index is not None
        return self._browser.index.reviewed(self.position(line))

    def title(self, column: RowColumn) -> str:
        if column.part == "input":
            return self.tr("File") if column == self.columns[0] else "{{" + column.name + "}}"
        return {
            "row": self.tr("Row"),
            "variant": self.tr("Variant"),
            "item": self.tr("Item"),
            "status": self.tr("Status"),
            "note": self.tr("Note"),
        }.get(column.part, column.name)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role != Role.DisplayRole or orientation is not Qt.Orientation.Horizontal:
            return None
        column, query = self.columns[section], self._browser.query
        arrow = (" ↓" if query.descending else " ↑") * (query.sort_by == column)
        return self.title(column) + arrow

    def data(self, index: Index, role: int = 0) -> object:
        if role == Role.DisplayRole:
            return self.cell_style(index).line
        if role == Role.AccessibleDescriptionRole:
            return self.cell_style(index).remark
        return self.cell_style(index).tip if role == Role.ToolTipRole else None

    def cell_style(self, index: Index) -> CellStyle:
        return self._styles(index.row())[index.column()]

    def _reset(self) -> None:
        self.beginResetModel()
        self.columns, self._count = self._columns_now(), len(self._browser.chosen.positions)
        self._styles.cache_clear()
        self.endResetModel()

    def _show_headings(self) -> None:
        if self.columns:
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.columns) - 1)

    def _show_review(self) -> None:
        self._styles.cache_clear()

    def _add_columns(self) -> None:
        columns = self._columns_now()
        if [each for each in columns if each in self.columns] != self.columns:
            self._reset()
        for index, column in enumerate(columns if columns != self.columns else ()):
            if self.columns[index : index + 1] != [column]:
                self.beginInsertColumns(_NO_PARENT, index, index)
                self.columns.insert(index, column)
                self._styles.cache_clear()
                self.endInsertColumns()

    def _columns_now(self) -> list[RowColumn]:
        if (index := self._browser.index) is None:
            return []
        job, summary = index.results.spec, index.results.summary
        are_files = tuple(summary.inputs) == DOCUMENT_COLUMNS and job.count == 1
        fields = islice(summary.fields | index.added_fields, MOST_FIELDS)
        return [
            _FILE_NAME if are_files else RowColumn("row"),
            *[RowColumn("variant")] * (len(job.variants) > 1),
            *[RowColumn("item")] * bool(job.items),
            RowColumn("status"),
            *(RowColumn("field", name) for name in fields),
            *[RowColumn("note")] * bool(job.items or index.results.groups[RowStatus.FAILED]),
            *(RowColumn("input", name) for name in summary.inputs if not are_files),
        ]

    def _read_styles(self, line: int) -> list[CellStyle]:
        assert self._browser.index is not None
        try:
            reviewed = self.reviewed(line)
        except MaskscopeError as error:
            return [CellStyle("?", "error", remark=localised(str(error)))] * len(self.columns)
        summary = self._browser.index.results.summary
        is_random = self.position(line) in self._browser.chosen.random
        return [cell_style(reviewed, column, summary, is_random) for column in self.columns]
