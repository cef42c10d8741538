"""The middle panel of the All rows screen, which assembles and connects the screen's parts."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication

from maskscope.batches.results import BatchFiles
from maskscope.domain.errors import DocumentError, MaskscopeError
from maskscope.domain.messages import sentences
from maskscope.domain.request import Request
from maskscope.domain.trace import Trace
from maskscope_ui.batch.controller import BatchController
from maskscope_ui.batch.file_menus import EarlierMenu, ExportMenu
from maskscope_ui.batch.quality.compare_page import BatchComparePage
from maskscope_ui.batch.review.controller import ReviewController
from maskscope_ui.batch.review.decisions import Decisions
from maskscope_ui.batch.review.source_panel import SourcePanel
from maskscope_ui.batch.rows.page import RowsPage
from maskscope_ui.batch.run_buttons import RunButtons
from maskscope_ui.batch.setup.inputs_page import InputsPage
from maskscope_ui.batch.setup.setup_bar import SetupBar
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.workspace import InputRow, Workspace
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.banner import Banner, BannerAction, Level
from maskscope_ui.widgets.buttons import menu_button
from maskscope_ui.widgets.layouts import column
from maskscope_ui.widgets.panel import Panel


class BatchPage(Panel):
    """`request` returns the window's current request. The window places `buttons` and `source`."""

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
        self.setAccessibleName(self.tr("All rows"))
        self.batches = batches
        self._workspace = workspace
        self._has_been_shown = self._was_running = False
        self.setup = SetupBar(workspace, models, checker.grammar)
        self.banner = Banner(closable=True, inline=True)
        self.buttons = RunButtons(batches, self.setup, checker, models, request, self.banner)
        self.inputs = InputsPage(self.setup)
        self.rows = RowsPage(batches, self.buttons.resume_with)
        self.table, self.summary = self.rows.table, self.rows.summary
        self.review = ReviewController(self.table, checker.grammar)
        self.source = SourcePanel(self.review)
        self.compare = BatchComparePage(batches)
        self.export_menu = ExportMenu(batches, self)
        self.earlier_menu = EarlierMenu(batches, self)
        self._export_button = menu_button("", self.export_menu, "flat")
        self._earlier_button = menu_button(self.tr("Batches"), self.earlier_menu, "flat")
        self._lay_out()
        self._connect()
        self._refresh()

    def focused_history(self) -> Decisions | None:
        """The review's undo history, if the focus is in the table of rows or beside it."""
        focused = QApplication.focusWidget()
        is_beside = focused is not None and self.source.isAncestorOf(focused)
        return self.review.decisions if focused is self.table or is_beside else None

    def open_dropped(self, path: Path) -> None:
        """Opens a dropped file as a batch's results if it is one, and otherwise as inputs."""
        if path.is_file() and BatchFiles(path).spec.exists() and not self.batches.running:
            self.batches.open(path)
        else:
            self.setup.picker.open(path)

    def start_afresh(self) -> None:
        """Empties the screen for a new task. A running batch goes on."""
        self._has_been_shown = True
        self.setup.picker.use(None)
        self.batches.put_away()

    def showEvent(self, event: QShowEvent) -> None:
        """Reopens the latest batch the first time, so that an interrupted one can be resumed."""
        is_blank = self.batches.results is None and not self.batches.running
        is_blank &= not self._has_been_shown and self.setup.picker.source is None
        if is_blank and (earlier := self.batches.earlier()):
            self.batches.open(earlier[0])
        self._has_been_shown = True

    def _lay_out(self) -> None:
        self.add_tab(self.tr("Inputs"), self.inputs)
        self.add_tab(self.tr("Rows"), self.rows)
        self.add_tab(self.tr("Compare"), self.compare)
        self.add_trailing(self._earlier_button)
        self.add_trailing(self._export_button)
        notice = column(self.banner)
        notice.setContentsMargins(GAP // 2, 0, GAP // 2, GAP // 2)
        self.add_footer(notice)
        self.body.setMinimumWidth(1)

    def _connect(self) -> None:
        batches, picker = self.batches, self.setup.picker
        batches.replaced.connect(self._show_results)
        batches.advanced.connect(self._refresh)
        batches.noticed.connect(self._add_notice)
        batches.failed.connect(self.banner.show_error)
        self.table.browser.failed.connect(self.banner.show_error)
        picker.changed.connect(self._show_inputs)
        picker.failed.connect(self._show_input_error)
        for signal in (self.page_changed, self.inputs.moved, self.review.changed):
            signal.connect(self._follow_selection)
        self._workspace.changed.connect(self._follow_prompt)
        self.review.tokens_requested.connect(self._open_trace)
        self.compare.rows_chosen.connect(self._show_only)

    def _show_results(self) -> None:
        if self.batches.results is not None:
            self._refresh()
            self.show_tab(self.rows)

    def _refresh(self) -> None:
        batches = self.batches
        results, running = batches.results, batches.running
        self.setup.setEnabled(not running)
        self._earlier_button.setEnabled(not running)
        self._export_button.setEnabled(bool(results) and not batches.exporting)
        self._export_button.setText(
            self.tr("Exporting…") if batches.exporting else self.tr("Export")
        )
        self.set_tab_visible(self.rows, results is not None or running)
        self.set_tab_visible(self.compare, results is not None)
        if running and not self._was_running:
            self.show_tab(self.rows)
        has_ended, self._was_running = self._was_running and not running, running
        if has_ended and results is not None and (warnings := results.summary.warnings()):
            self.banner.show_message(sentences(self.banner.message, *warnings), "warning")

    def _follow_prompt(self) -> None:
        if self.body.currentWidget() is self.inputs and self.isVisible():
            self._follow_selection()

    def _follow_selection(self) -> None:
        """Shows the selected row's source, and makes it the input of a single run."""
        inputs, number, chosen = self.setup.picker.inputs, self.inputs.current, None
        if self.body.currentWidget() is not self.inputs:
            self.source.show_current()
            if (reviewed := self.review.current) and reviewed.row.inputs:
                chosen = InputRow(reviewed.row.inputs)
        elif inputs and number is not None:
            chosen = InputRow(inputs.values(number), inputs.unreadable.get(number, ""))
            self.source.show_input(self._workspace.task, chosen.values, number, chosen.unreadable)
        else:
            self.source.show_nothing()
        self._workspace.input_row = chosen
        self.buttons.try_row.setEnabled(chosen is not None and not chosen.unreadable)

    def _show_only(self, positions: list[int]) -> None:
        self.table.browser.ask(only=positions, group="")
        self.show_tab(self.rows)

    def _add_notice(self, message: str) -> None:
        earlier = self.banner.message if self.batches.running else ""
        self.banner.show_message(sentences(earlier, message))

    def _show_inputs(self) -> None:
        inputs = self.setup.picker.inputs
        self.banner.hide()
        if self.setup.picker.source and not self.batches.running:
            self.show_tab(self.inputs)
        if inputs and inputs.notes:
            is_folder = self.setup.picker.source and self.setup.picker.source.path.is_dir()
            actions = [] if is_folder else [self._reading_options()]
            level: Level = "warning" if inputs.unreadable else "info"
            self.banner.show_message(sentences(*inputs.notes), level, actions)

    def _show_input_error(self, error: MaskscopeError) -> None:
        self.banner.show_error(error, [self._reading_options()])

    def _reading_options(self) -> BannerAction:
        return self.tr("Reading options…"), self.setup.picker.adjust

    def _open_trace(self) -> None:
        try:
            if self.batches.results is not None and self.review.current:
                self.trace_opened.emit(self.batches.results.files.trace(self.review.current.row))
        except DocumentError as error:
            self.banner.show_message(str(error), "warning")
