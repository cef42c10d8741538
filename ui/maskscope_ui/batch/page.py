"""The Batch tab, which assembles and connects its parts."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from maskscope.batches.results import BatchFiles
from maskscope.domain.errors import DocumentError, MaskscopeError
from maskscope.domain.messages import sentences
from maskscope.domain.request import Request
from maskscope.domain.trace import Trace
from maskscope_ui.batch.controller import BatchController
from maskscope_ui.batch.file_menus import EarlierMenu, ExportMenu
from maskscope_ui.batch.rows.progress_line import ProgressLine
from maskscope_ui.batch.rows.summary_view import SummaryView
from maskscope_ui.batch.rows.table import RowsTable
from maskscope_ui.batch.run_buttons import RunButtons
from maskscope_ui.batch.setup.empty_state import BatchEmptyState
from maskscope_ui.batch.setup.setup_bar import SetupBar
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.banner import Banner, BannerAction
from maskscope_ui.widgets.buttons import menu_button
from maskscope_ui.widgets.layouts import column, holder, row, scrolled
from maskscope_ui.widgets.stretch_area import StretchArea


class BatchPage(QWidget):
    """`request` returns the window's current request. `tools` goes in the panel's header."""

    trace_opened = Signal(Trace)

    def __init__(
        self,
        batches: BatchController,
        workspace: Workspace,
        checker: Checker,
        models: ModelPicker,
        request: Callable[[], Request],
    ) -> None:
        super().__init__()
        self.batches = batches
        self._has_been_shown = False
        self.setup = SetupBar(workspace, models, checker.grammar)
        self.banner = Banner(closable=True, inline=True)
        self.buttons = RunButtons(batches, self.setup, checker, models, request, self.banner)
        self.empty_state = BatchEmptyState(self.setup)
        self.summary = SummaryView(self.buttons.resume_with)
        self.table = RowsTable()
        self.export_menu = ExportMenu(batches, self)
        self.earlier_menu = EarlierMenu(batches, self)
        self._export_button = menu_button("", self.export_menu, "flat")
        self._earlier_button = menu_button(self.tr("Batches"), self.earlier_menu, "flat")
        self.tools = holder(row(self._earlier_button, self._export_button, spacing=GAP // 2))
        self._lay_out()
        self._connect()
        self._refresh()

    def open_dropped(self, path: Path) -> None:
        """Opens a dropped file as a batch's results if it is one, and otherwise as inputs."""
        if path.is_file() and BatchFiles(path).spec.exists() and not self.batches.running:
            self.batches.open(path)
        else:
            self.setup.picker.open(path)

    def start_afresh(self) -> None:
        """Empties the tab for a new task. A running batch goes on."""
        self._has_been_shown = True
        self.setup.picker.use(None)
        self.batches.put_away()

    def showEvent(self, event: QShowEvent) -> None:
        """Reopens the latest batch the first time, so that an interrupted one can be resumed."""
        is_blank = self.batches.results is None and not self.batches.running
        if is_blank and not self._has_been_shown and (earlier := self.batches.earlier()):
            self.batches.open(earlier[0])
        self._has_been_shown = True

    def _lay_out(self) -> None:
        actions = row(self.setup, self.buttons)
        actions.setStretch(0, 1)
        actions.setAlignment(self.buttons, Qt.AlignmentFlag.AlignTop)
        lines = column(actions, self.setup.columns, self.banner)
        lines.setContentsMargins(PADDING, GAP, PADDING, GAP)
        top = QFrame()
        top.setObjectName("row")
        top.setLayout(lines)
        rows = column(self.summary, StretchArea(self.table, lines=6), spacing=0)
        filled = column(scrolled(rows), ProgressLine(self.batches), spacing=0)
        self._body = QStackedWidget()
        self._body.addWidget(self.empty_state)
        self._body.addWidget(holder(filled))
        page = column(top, self._body, spacing=0)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.setMinimumSize(1, 1)  # so that it does not enlarge the other tabs

    def _connect(self) -> None:
        batches, picker = self.batches, self.setup.picker
        batches.replaced.connect(self._show_results)
        batches.advanced.connect(self._refresh)
        batches.noticed.connect(self._add_notice)
        batches.failed.connect(self.banner.show_error)
        picker.changed.connect(self._show_notes)
        picker.failed.connect(self._show_input_error)
        self.summary.group_chosen.connect(lambda name: self.table.rows.show(batches.results, name))
        self.table.activated.connect(self._open_trace)

    def _show_results(self) -> None:
        self.summary.choose_all()
        self.table.rows.show(self.batches.results)

    def _refresh(self) -> None:
        batches = self.batches
        results, running = batches.results, batches.running
        self.setup.setEnabled(not running)
        self._earlier_button.setEnabled(not running)
        self._export_button.setEnabled(bool(results) and not batches.exporting)
        self._export_button.setText(
            self.tr("Exporting…") if batches.exporting else self.tr("Export")
        )
        self._body.setCurrentIndex(int(results is not None or running))
        self.summary.setVisible(results is not None)
        if results is not None:
            self.summary.show_results(results, running)
        self.table.catch_up()

    def _add_notice(self, message: str) -> None:
        earlier = self.banner.message if self.batches.running else ""
        self.banner.show_message(sentences(earlier, message))

    def _show_notes(self) -> None:
        inputs = self.setup.picker.inputs
        self.banner.hide()
        if inputs and inputs.notes:
            self.banner.show_message(sentences(*inputs.notes), actions=[self._reading_options()])

    def _show_input_error(self, error: MaskscopeError) -> None:
        self.banner.show_error(error, [self._reading_options()])

    def _reading_options(self) -> BannerAction:
        return self.tr("Reading options…"), self.setup.picker.adjust

    def _open_trace(self, index: QModelIndex) -> None:
        assert self.batches.results is not None
        try:
            row = self.table.rows.row_at(index.row())
            self.trace_opened.emit(self.batches.results.files.trace(row))
        except DocumentError as error:
            self.banner.show_message(str(error), "warning")
