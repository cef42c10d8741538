"""The table of a batch's rows."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from maskscope_ui.batch.rows.rows_model import RowsModel
from maskscope_ui.theme import PADDING, current_theme, on_theme_change
from maskscope_ui.widgets.tables import Index

_MEASURED_ROWS = 30
_WIDEST = 18  # in font sizes
_INSET = 3
_ALIGNMENT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value


class _CellPainter(QStyledItemDelegate):
    """Paints cells directly. Qt's delegate queries the model seven times a cell, and stutters."""

    def __init__(self, rows: RowsModel, parent: QObject) -> None:
        super().__init__(parent)
        self.colors = current_theme().colors
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, area = self._rows.cell_style(index), option.rect
        is_selected = QStyle.StateFlag.State_Selected in option.state
        if fill := "selection" if is_selected else cell.fill:
            painter.fillRect(area, getattr(self.colors, fill))
        if QStyle.StateFlag.State_HasFocus in option.state:
            painter.setPen(self.colors.accent_text)
            painter.drawRect(area.adjusted(0, 0, -1, -1))
        if cell.text:
            area = area.adjusted(_INSET, 0, -_INSET, 0)
            text = option.fontMetrics.elidedText(
                cell.line, Qt.TextElideMode.ElideRight, area.width()
            )
            painter.setPen(getattr(self.colors, cell.tone))
            painter.drawText(area, _ALIGNMENT, text)


class RowsTable(QTableView):
    """Scrolls to new rows automatically while it is scrolled to the bottom."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = RowsModel(self)
        self._painter = _CellPainter(self.rows, self)
        self.setModel(self.rows)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(self.tr("Rows of the batch"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(_MEASURED_ROWS)
        self.rows.modelReset.connect(self._fit_columns)
        self._follow_theme()
        on_theme_change(self._follow_theme)

    def catch_up(self) -> None:
        bar, columns, count = self.verticalScrollBar(), len(self.rows.columns), self.rows.rowCount()
        was_at_end = bar.value() == bar.maximum()
        self.rows.catch_up()
        has_grown = self.rows.rowCount() > count
        if len(self.rows.columns) > columns or (has_grown and count < _MEASURED_ROWS):
            self._fit_columns()
        if has_grown and was_at_end:
            self.scrollToBottom()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Home and End go to the first and last row, instead of the first and last column."""
        ends = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: self.rows.rowCount() - 1}
        if (end := ends.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
        else:
            self.setCurrentIndex(self.rows.index(end, 0))

    def _fit_columns(self) -> None:
        header, widest = self.horizontalHeader(), current_theme().scaled(_WIDEST)
        for index, column in enumerate(self.rows.columns):
            width = max(self.sizeHintForColumn(index), header.sectionSizeHint(index))
            if column.part == "row":
                width = max(width, self.fontMetrics().horizontalAdvance(f"{self.rows.rowCount()}0"))
            if column.part == "status":
                width = max(width, current_theme().scaled(7))
            header.resizeSection(index, min(width + PADDING, widest))

    def _follow_theme(self) -> None:
        self._painter.colors = current_theme().colors
        self.verticalHeader().setDefaultSectionSize(current_theme().scaled(2))
        self._fit_columns()
        self.viewport().update()
