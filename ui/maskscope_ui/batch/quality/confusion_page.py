"""A confusion matrix for each field whose values are labels. A cell shows its rows."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtWidgets import QMenu, QTableView, QWidget

from maskscope.batches.evaluation.scoreboard import Confusion
from maskscope.domain.shortening import shortened
from maskscope_ui.runs.wording import code
from maskscope_ui.theme import GAP, PADDING, current_theme
from maskscope_ui.widgets.buttons import literal, menu_button
from maskscope_ui.widgets.labels import MessageLabel, code_html, rich
from maskscope_ui.widgets.layouts import column, holder, row
from maskscope_ui.widgets.tables import Index

Role = Qt.ItemDataRole

_NO_PARENT = QModelIndex()
_LONGEST_LABEL, _LONGEST_TIP = 14, 200
_SIDE_WIDTH = 11  # in font sizes


class _Matrix(QAbstractTableModel):
    """A line for each expected label, and a column for each written one."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.labels: list[str] = []
        self._cells: dict[tuple[str, str], Sequence[int]] = {}

    def show(self, cells: Sequence[Confusion]) -> None:
        self.beginResetModel()
        self._cells = {(cell.expected, cell.written): cell.positions for cell in cells}
        self.labels = sorted({label for pair in self._cells for label in pair}, key=str.casefold)
        self.endResetModel()

    def positions(self, index: Index) -> Sequence[int]:
        return self._cells.get((self.labels[index.row()], self.labels[index.column()]), ())

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.labels)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return self.rowCount(parent)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        label = " ".join(self.labels[section][:_LONGEST_TIP].split())
        if role == Role.ToolTipRole:
            return code_html(label)
        return shortened(label, _LONGEST_LABEL) if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> object:
        if not (count := len(self.positions(index))):
            return None
        colors = current_theme().colors
        if role == Role.BackgroundRole:
            return colors.chosen_fill if index.row() == index.column() else colors.retried_fill
        if role == Role.ToolTipRole:
            labels = (code(self.labels[at][:_LONGEST_TIP]) for at in (index.row(), index.column()))
            return rich(self.tr("Expected {0}, written {1}").format(*labels))
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        return f"{count:,}" if role == Role.DisplayRole else None


class ConfusionPage(QWidget):
    rows_chosen = Signal(object)  # positions

    def __init__(self) -> None:
        super().__init__()
        self._confusions: Mapping[str, Sequence[Confusion]] = {}
        self._field = ""
        self._menu = QMenu(self)
        self._picker = menu_button("", self._menu, "flat")
        self._picker.setAccessibleName(self.tr("Field"))
        self.matrix = _Matrix(self)
        self.table = QTableView(showGrid=False, wordWrap=False)
        self.table.setTabKeyNavigation(False)
        self.table.setAccessibleName(self.tr("Confusion matrix"))
        self.table.setModel(self.matrix)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setCornerButtonEnabled(False)
        self.table.horizontalHeader().setResizeContentsPrecision(0)
        about = self.tr(
            "Expected values are on the left, and written ones on top. Click a count for its rows."
        )
        self._side = holder(
            column(row(self._picker, None), MessageLabel(about, "small"), None, spacing=2)
        )
        line = row(self._side, self.table)
        line.setContentsMargins(PADDING, GAP // 2, GAP // 2, GAP // 2)
        self.setLayout(line)
        self.table.clicked.connect(self._choose)
        self.table.activated.connect(self._choose)

    def show_confusions(self, confusions: Mapping[str, Sequence[Confusion]]) -> None:
        self._confusions = confusions
        self._menu.clear()
        for name in confusions:
            self._menu.addAction(literal(name), partial(self._show_field, name))
        self._show_field(self._field if self._field in confusions else next(iter(confusions), ""))

    def _show_field(self, name: str) -> None:
        self._field, theme = name, current_theme()
        self._picker.setText(literal(shortened(name, _LONGEST_LABEL)))
        self._side.setFixedWidth(theme.scaled(_SIDE_WIDTH))
        self.matrix.show(self._confusions.get(name, ()))
        header, side = self.table.horizontalHeader(), self.table.verticalHeader()
        side.setMinimumSectionSize(1)
        side.setDefaultSectionSize(theme.scaled(1.7))
        for section in range(header.count()):
            header.resizeSection(section, max(header.sectionSizeHint(section), theme.scaled(4)))

    def _choose(self, index: QModelIndex) -> None:
        if positions := self.matrix.positions(index):
            self.rows_chosen.emit(list(positions))
