"""The Inputs tab: the settings of the next batch, and its inputs as they were read."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QHeaderView, QStackedWidget, QTableView, QWidget

from maskscope.batches.inputs import Inputs
from maskscope.domain.events import Progress
from maskscope_ui.batch.setup.setup_bar import SetupBar
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import GAP, PADDING, current_theme, on_theme_change
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.empty_page import EmptyPage
from maskscope_ui.widgets.labels import ElidedLabel, code_html
from maskscope_ui.widgets.layouts import column, holder, row
from maskscope_ui.widgets.progress_bar import ProgressBar
from maskscope_ui.widgets.tables import Index

Role = Qt.ItemDataRole

_NO_PARENT = QModelIndex()
_LONGEST_CELL, _LONGEST_TIP, _MEASURED_ROWS = 200, 600, 20
_WIDEST = 16  # in font sizes


class _InputsModel(QAbstractTableModel):
    """An unreadable document has its reason in place of its text."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.inputs = Inputs()
        self.shown: Sequence[int] = ()

    def show(self, inputs: Inputs, shown: Sequence[int]) -> None:
        self.beginResetModel()
        self.inputs, self.shown = inputs, shown
        self.endResetModel()

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.inputs.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        is_heading = orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self.inputs.columns[section] if is_heading else None

    def data(self, index: Index, role: int = 0) -> object:
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.ForegroundRole):
            return None
        number = self.shown[index.row()]
        text, reason = self.inputs.rows[number][index.column()], self.inputs.unreadable.get(number)
        if role == Role.ForegroundRole:
            return current_theme().colors.error if reason else None
        if reason and index.column():
            text = localised(reason).replace("`", "")
        if role == Role.ToolTipRole:
            return code_html(text[:_LONGEST_TIP]) if text else None
        return " ".join(text[:_LONGEST_CELL].split())


class InputsPage(QWidget):
    moved = Signal()  # `current` is another row

    def __init__(self, setup: SetupBar) -> None:
        super().__init__()
        self._setup, self._picker = setup, setup.picker
        self._model = _InputsModel(self)
        self.preview = self._make_preview()
        self.unread = button("", self._list_rows, "flat")
        self.unread.setCheckable(True)
        self.unread.setProperty("tone", "error")
        self._next_step = ElidedLabel(role="small")
        self._bar = ProgressBar(self.tr("Progress of reading the inputs"))
        self.reading = EmptyPage("", self.tr("Reading the inputs"))
        self._body = QStackedWidget()
        self._lay_out()
        self._picker.changed.connect(self._show_inputs)
        self._picker.progressed.connect(self._show_progress)
        setup.changed.connect(self._show_next_step)
        self.preview.selectionModel().currentRowChanged.connect(self.moved)
        self._show_inputs()
        self._fit()
        on_theme_change(self._fit)

    @property
    def current(self) -> int | None:
        """The index of the selected input row."""
        line = self.preview.currentIndex().row()
        return self._model.shown[line] if line >= 0 else None

    def _make_preview(self) -> QTableView:
        table = QTableView(showGrid=False, wordWrap=False)
        table.setTabKeyNavigation(False)
        table.setObjectName("preview")
        table.setAccessibleName(self.tr("The inputs as they were read"))
        table.setModel(self._model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setResizeContentsPrecision(_MEASURED_ROWS)
        return table

    def _lay_out(self) -> None:
        about = self.tr(
            "Choose or drop a folder of documents, or a table. Each becomes a row.\n"
            "Without inputs, the same prompt is sampled many times."
        )
        empty = EmptyPage(
            about,
            self.tr("Run the task on many inputs"),
            button(self.tr("Choose a folder…"), self._picker.choose_folder),
            button(self.tr("Choose a table…"), self._picker.choose_file),
            button(self.tr("Try the sample orders"), self._picker.open_samples),
        )
        footer = row(self._next_step, None, self.unread)
        footer.setContentsMargins(PADDING, GAP // 2, GAP, GAP)
        self._body.addWidget(empty)
        self._body.addWidget(
            holder(column(None, self.reading, self._bar, None, margin=4 * PADDING))
        )
        self._body.addWidget(holder(column(self.preview, footer, spacing=0)))
        top = QFrame()
        top.setObjectName("row")
        lines = column(self._setup, self._setup.columns)
        lines.setContentsMargins(PADDING, GAP, PADDING, GAP)
        top.setLayout(lines)
        page = column(top, self._body, spacing=0)
        page.setStretch(1, 1)
        self.setLayout(page)

    def _show_inputs(self) -> None:
        inputs = self._picker.inputs
        self._body.setCurrentIndex(2 if inputs else int(self._picker.is_reading))
        self._show_progress(Progress(""))
        unread = len(inputs.unreadable) if inputs else 0
        self.unread.setText(self.tr("✕ {:,} not read").format(unread))
        self.unread.setVisible(bool(unread))
        self.unread.setChecked(False)
        self._list_rows()

    def _list_rows(self) -> None:
        inputs = self._picker.inputs or Inputs(rows=())
        only_unread = self.unread.isChecked()
        self._model.show(
            inputs, list(inputs.unreadable) if only_unread else range(len(inputs.rows))
        )
        self._fit()
        readable = (line for line, n in enumerate(self._model.shown) if n not in inputs.unreadable)
        self.preview.setCurrentIndex(self._model.index(next(readable, 0), 0))
        self.moved.emit()

    def _show_progress(self, progress: Progress) -> None:
        self.reading.advice.set_message(progress.message)
        self._bar.show_fraction(progress.fraction)

    def _show_next_step(self) -> None:
        self._next_step.setText(
            self.tr("The model gets this text. Try one row before you run them all.")
            if any(chip.isChecked() for chip in self._setup.chips.values())
            else self.tr(
                "Name the fields on the left. Click a column above to put it in the prompt."
            )
        )

    def _fit(self) -> None:
        theme, header = current_theme(), self.preview.horizontalHeader()
        self.preview.verticalHeader().setDefaultSectionSize(theme.scaled(2.1))
        for index in range(self._model.columnCount()):
            width = max(self.preview.sizeHintForColumn(index), header.sectionSizeHint(index))
            header.resizeSection(index, min(width + PADDING, theme.scaled(_WIDEST)))
