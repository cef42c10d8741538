"""The table of a batch's rows."""

from PySide6.QtCore import QAbstractItemModel, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from maskscope.batches.review.index import RowColumn
from maskscope_ui.batch.rows.browser import RowBrowser
from maskscope_ui.batch.rows.rows_model import RowsModel
from maskscope_ui.theme import GAP, current_theme, on_theme_change
from maskscope_ui.widgets.tables import Index

_MEASURED_ROWS = 30
_WIDEST, _USUAL_LIMIT, _NARROWEST = 22, 14, 7  # a column's width, in font sizes
_INSET, _RADIUS = 6, 4
_LONGEST_EDIT = 10_000_000
_ALIGNMENT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value


class _CellDelegate(QStyledItemDelegate):
    """Paints cells directly. Qt's delegate queries the model seven times a cell, and stutters."""

    def __init__(self, table: "RowsTable") -> None:
        super().__init__(table)
        self.colors = current_theme().colors
        self.edited_text = ""
        self.current = (-1, -1)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, area = self._table.rows.cell_style(index), option.rect
        is_selected = QStyle.StateFlag.State_Selected in option.state
        if is_selected:
            painter.fillRect(area, self.colors.selection)
        is_current = is_selected and (index.row(), index.column()) == self.current
        if cell.fill or is_current:  # over the selection, which must not hide it
            self._paint_tint(painter, area, cell.fill, is_current)
        area = area.adjusted(_INSET, 0, -_INSET, 0)
        if cell.is_forced:
            line = QRect(area.left(), area.bottom() - 4, area.width(), 2)
            painter.fillRect(line, self.colors.masked_edge)
        if cell.text:
            text = option.fontMetrics.elidedText(
                cell.line, Qt.TextElideMode.ElideRight, area.width()
            )
            painter.setPen(getattr(self.colors, cell.tone))
            painter.drawText(area, _ALIGNMENT, text)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent, maxLength=_LONGEST_EDIT)
        editor.setAccessibleName(self.tr("Correction"))
        editor.setText(self.edited_text)
        editor.selectAll()
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor already has its text, and a new row must not replace what was typed."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.text() != self.edited_text:
            self.edited_text, rows = editor.text(), self._table.rows
            name = rows.columns[index.column()].name
            self._table.typed.emit(rows.position(index.row()), name, editor.text())

    def _paint_tint(self, painter: QPainter, area: QRect, fill: str, is_current: bool) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(getattr(self.colors, fill) if fill else Qt.BrushStyle.NoBrush)
        painter.setPen(self.colors.accent_text if is_current else Qt.PenStyle.NoPen)
        painter.drawRoundedRect(QRectF(area).adjusted(1.5, 2.5, -1.5, -2.5), _RADIUS, _RADIUS)


class RowsTable(QTableView):
    """Scrolls to new rows automatically while it is scrolled to the bottom."""

    moved = Signal()  # the current cell is another
    typed = Signal(int, str, str)  # a row's position, a field's name, and the text entered for it

    def __init__(self) -> None:
        super().__init__()
        self.browser = RowBrowser(self)
        self.rows = RowsModel(self.browser)
        self._delegate = _CellDelegate(self)
        self._widths: list[int] = []
        self.setModel(self.rows)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(self.tr("Rows of the batch"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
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
        header.sectionClicked.connect(self._sort)
        self.browser.replaced.connect(self._fit_columns)
        self.browser.extended.connect(self._catch_up)
        self.browser.saved.connect(self._show_review)
        self.rows.columnsInserted.connect(self._fit_columns)
        self._follow_theme()
        on_theme_change(self._follow_theme)

    @property
    def column(self) -> RowColumn | None:
        """The current cell's column."""
        index = self.currentIndex()
        return self.rows.columns[index.column()] if index.isValid() else None

    def go_to(self, line: int, name: str | None = None) -> None:
        """Makes a field's cell the current one, or else the first cell of the line."""
        column, columns = RowColumn("field", name or ""), self.rows.columns
        self.setCurrentIndex(
            self.rows.index(line, columns.index(column) if column in columns else 0)
        )

    def begin_editing(self, text: str) -> None:
        self._delegate.edited_text = text
        self.edit(self.currentIndex())

    def currentChanged(self, current: Index, previous: Index) -> None:
        self._delegate.current = (current.row(), current.column())
        super().currentChanged(current, previous)
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._resize_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Home and End go to the first and last row, instead of the first and last column."""
        ends = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: self.rows.rowCount() - 1}
        if (end := ends.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
        else:
            self.setCurrentIndex(self.rows.index(end, max(self.currentIndex().column(), 0)))

    def keyboardSearch(self, search: str) -> None:
        """Qt's own search would read every row. The filter does this job."""

    def _sort(self, section: int) -> None:
        """Each click on a heading goes on from ascending to descending to unsorted."""
        column, query = self.rows.columns[section], self.browser.query
        is_again = query.sort_by == column
        sort_by = None if is_again and query.descending else column
        self.browser.ask(sort_by=sort_by, descending=is_again, least_sure_first=False)

    def _catch_up(self) -> None:
        bar, count = self.verticalScrollBar(), self.rows.rowCount()
        was_at_end = bar.value() == bar.maximum() and self.currentIndex().row() <= 0
        self.rows.catch_up()
        if count < _MEASURED_ROWS:
            self._fit_columns()
        if was_at_end:
            self.scrollToBottom()

    def _show_review(self) -> None:
        if self.rows.rowCount() <= _MEASURED_ROWS:
            self._fit_columns()
        self.viewport().update()

    def _fit_columns(self) -> None:
        columns = self.rows.columns
        self._widths = [self._width_of(index, column) for index, column in enumerate(columns)]
        self._resize_columns()
        current = self.currentIndex()
        self._delegate.current = (current.row(), current.column())

    def _resize_columns(self) -> None:
        """Narrows the widest columns, if that brings every field into view."""
        theme, columns, widths = current_theme(), self.rows.columns, self._widths
        last = max((at for at, column in enumerate(columns) if column.part == "field"), default=0)
        limits = range(theme.scaled(_WIDEST), theme.scaled(_NARROWEST), -1)
        room = self.viewport().width()
        fitting = (n for n in limits if sum(min(n, each) for each in widths[: last + 1]) <= room)
        limit = next(fitting, theme.scaled(_USUAL_LIMIT))
        for index, width in enumerate(widths):
            self.horizontalHeader().resizeSection(index, min(width, limit))

    def _width_of(self, index: int, column: RowColumn) -> int:
        lines = range(min(self.rows.rowCount(), _MEASURED_ROWS))
        texts = [self.rows.cell_style(self.rows.index(line, index)).line for line in lines]
        texts += [f"{self.rows.rowCount()}0"] * (column.part == "row")
        texts += [self.tr("✓ Reviewed")] * (column.part == "status")
        width = max(map(self.fontMetrics().horizontalAdvance, texts), default=0) + 2 * _INSET + 2
        return max(width, self.horizontalHeader().sectionSizeHint(index) + GAP // 2)

    def _follow_theme(self) -> None:
        self._delegate.colors = current_theme().colors
        self.verticalHeader().setDefaultSectionSize(current_theme().scaled(2.1))
        self._fit_columns()
        self.viewport().update()
