"""The main window, which assembles and connects the panels."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from maskscope.batches.inputs import WORKBOOK_SUFFIXES
from maskscope.batches.inputs.formats import PARSED_SUFFIXES
from maskscope.documents.workloads import read_workloads
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.request import Task
from maskscope.domain.trace import Trace
from maskscope.session.session import RunOptions, Session
from maskscope_ui.batch.controller import BatchController
from maskscope_ui.batch.improve.panel import ImprovePanel
from maskscope_ui.batch.page import BatchPage
from maskscope_ui.batch.quality.score_panel import ScorePanel
from maskscope_ui.export.dialog import ExportDialog
from maskscope_ui.files.autosave import Autosave
from maskscope_ui.files.file_actions import FileActions
from maskscope_ui.models.benchmark import BenchmarkDialog
from maskscope_ui.models.manager import ModelManager
from maskscope_ui.runs.inspector.inspector_panel import InspectorPanel
from maskscope_ui.runs.results.result_panel import ResultPanel
from maskscope_ui.runs.stream.tokens_panel import TokensPanel
from maskscope_ui.serve.controls import ServeIndicator
from maskscope_ui.serve.conversation import ConversationTab
from maskscope_ui.serve.switch import ServeSwitch
from maskscope_ui.shell.menus import MenuBar
from maskscope_ui.shell.notices import Notices
from maskscope_ui.shell.onboarding import OnboardingController
from maskscope_ui.shell.panes import Panes
from maskscope_ui.shell.run_actions import RunActions
from maskscope_ui.shell.status_bar import StatusBar
from maskscope_ui.shell.toolbar import Toolbar
from maskscope_ui.shell.welcome import WelcomeCard
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.task.audit_panel import AuditPanel
from maskscope_ui.task.constraint_panel import ConstraintPanel
from maskscope_ui.task.prompt_panel import PromptPanel
from maskscope_ui.theme import GAP, theme_switch
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.focus import focus_next_area, focus_next_stop
from maskscope_ui.widgets.layouts import column, holder, resize_within_screen

_USUAL_SIZE = QSize(1440, 900)
_INPUTS = (".csv", ".tsv", ".jsonl", *WORKBOOK_SUFFIXES, *PARSED_SUFFIXES)


class MainWindow(QMainWindow):
    """Call `begin`, `show` and `warm_up`, in that order. The caller closes the session."""

    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, home = session, session.home
        theme_switch()  # before any widget takes its font
        self._may_close = False
        self.banner = Banner(closable=True, inline=True)
        self.settings = UserSettings(home, self.banner, self)
        self.workspace = Workspace(self)
        self.checker = Checker(session, self.workspace)
        self.controller = RunController(session, self)
        self.batches = BatchController(session, self)
        self.models = ModelPicker(session, self.settings, self)
        # Connected first, so that every other listener sees the session's new options.
        self.settings.changed.connect(self._update_options)
        self.models.changed.connect(self._update_options)
        self._update_options()
        self.server = ServeSwitch(self.controller, self.settings)
        self.files = FileActions(self.workspace, self.checker, self.banner, self)
        self.autosave = Autosave(self.workspace, home, self.banner)
        self._make_panels()
        self.notices = Notices(
            self.banner, self.status, self.workspace, self.controller, self.models, self.prompts
        )
        self._lay_out()
        self.onboarding = OnboardingController(
            self.welcome, self.models, self.controller.view, self.tokens, self.banner
        )
        self._add_menus()
        self._connect()

    @cached_property
    def export_dialog(self) -> ExportDialog:
        return ExportDialog(self.workspace, self.checker, self.models, self.run_actions.go_to, self)

    def begin(self, file: Path | None) -> None:
        """Opens `file`, or else the edits recovered from a crash, or else the first example."""
        if file or not self.autosave.recover():
            self.files.open_example()
        if file:
            self.files.open(file)

    def warm_up(self, may_ask_hub: bool = True) -> None:
        self.checker.grammar.start()
        self.models.warm_up()
        if may_ask_hub:
            self.onboarding.suggest_model()

    def show_batch(self) -> None:
        self.toolbar.screens.choose(True)

    def show_run(self) -> None:
        self.toolbar.screens.choose(False)

    def open_benchmark(self) -> None:
        choice, devices = self.models.choice, self.models.devices
        dialog = BenchmarkDialog(self.session, choice, devices, read_workloads(), self)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def open_fine_tuning(self, task: Task) -> None:
        from maskscope_ui.models.finetune_dialog import FineTuneDialog  # it would slow the launch

        def use(name: str, trained: Task) -> None:
            self.improve.edits.apply(self.workspace.task, trained)
            self.models.adjust(name=name, weights=None)

        dialog = FineTuneDialog(self.session, task, use, self)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def move_focus(self, step: int) -> None:
        """Moves the focus to the next panel or bar, or to the previous one if `step` is -1."""
        focus_next_area((self.toolbar, self.banner, *self.panes.panels, self.status)[::step])

    def focusNextPrevChild(self, forward: bool) -> bool:
        focused = self.focusWidget()
        if focused and not focused.isVisible() and self.inspector.isAncestorOf(focused):
            self.tokens.stream.setFocus()  # where a branch is about to appear
            return True
        return focus_next_stop(self, forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dragged_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dragged_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self._open_dropped(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.checker.task_needed.emit()
        if self.workspace.modified and not self._may_close:
            event.ignore()
            self.files.confirm_discard(self._close_regardless)
            return
        geometry = self.saveGeometry().toBase64().toStdString()
        self.settings.update(geometry=geometry, panes=self.panes.sizes)
        self.autosave.discard()
        self.batches.close()
        self.improve.optimizer.stop()
        for part in (self.checker, self.models, self.welcome):
            part.stop()
        self.run_actions.shutdown(partial(self.server.close, self.closed.emit))

    def _open_dropped(self, path: Path) -> None:
        if path.is_dir() or path.suffix.lower() in _INPUTS:
            self.show_batch()
            self.batch.open_dropped(path)
        else:
            self.files.open(path)

    def _make_panels(self) -> None:
        self.constraint = ConstraintPanel(self.workspace, self.checker)
        self.run_actions = RunActions(
            self.workspace,
            self.checker,
            self.constraint.editor,
            self.controller,
            self.models,
            self.banner,
        )
        self.audit = AuditPanel(self.workspace, self.checker)
        self.prompts = PromptPanel(self.workspace, self.run_actions.prompt_as_sent)
        self.tokens = TokensPanel(self.controller)
        self.result = ResultPanel(self.controller)
        self.messages = ConversationTab(self.controller.view, self.result)
        self.batch = BatchPage(
            self.batches, self.workspace, self.checker, self.models, self.run_actions.request
        )
        self.score = ScorePanel(self.batch.table.browser)
        self.improve = ImprovePanel(self.batch, self.workspace, self.constraint.editor)
        self.inspector = InspectorPanel(self.controller)
        self.welcome = WelcomeCard(self.models, self)
        self.toolbar = Toolbar(
            self.workspace,
            self.files,
            self.models,
            self.settings,
            self.run_actions,
            self.controller,
            self.batch.buttons,
        )
        self.status = StatusBar(self.controller, self.batches, self.models)
        self.serving = ServeIndicator(self.server, self.banner)
        self.status.addPermanentWidget(self.serving)

    def _lay_out(self) -> None:
        left = (self.constraint, self.audit, self.prompts)
        columns = (left, (self.tokens, self.result), (self.inspector,))
        task = (self.constraint, self.prompts, self.improve)
        for_batch = (task, (self.batch, self.score), (self.batch.source,))
        self.panes = Panes(columns, for_batch, self.settings.values.panes)
        body = column(self.banner, self.panes.widget, margin=GAP)
        body.setStretch(1, 1)
        self.setCentralWidget(holder(column(self.toolbar, body, spacing=0)))
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        geometry = QByteArray.fromBase64(self.settings.values.geometry.encode())
        if not self.restoreGeometry(geometry):
            resize_within_screen(self, _USUAL_SIZE)
        self.constraint.setFocus()

    def _add_menus(self) -> None:
        menus = MenuBar(self.settings, self)
        menus.add_file_menu(self.files, self.result.export_menu)
        menus.add_edit_menu(self.constraint, self.batch, self.improve)
        runs = self.run_actions, self.controller, self.batches, self.serving
        menus.add_run_menu(*runs, self.toolbar.screens.toggle, self.toolbar.open_settings)
        menus.add_view_menu(self.panes, self.banner, self.move_focus)
        menus.add_models_menu(self.models, self.open_benchmark)
        menus.add_help_menu(self.notices, self.models)
        self.setMenuBar(menus)

    def _connect(self) -> None:
        self.checker.imported.connect(self.notices.import_prompt)
        self.files.saved.connect(self.notices.show_saved)
        self.serving.noticed.connect(self.status.show_message)
        self.batches.advanced.connect(self._show_batch_progress)
        self.batches.failed.connect(self._show_batch_failure)
        self.run_actions.model_needed.connect(self.show_run)
        self.run_actions.model_needed.connect(self.onboarding.ask_for_model)
        self.welcome.ready.connect(self.run_actions.run)
        self.models.manager_requested.connect(self._open_model_manager)
        self.workspace.changed.connect(self._show_title)
        self.audit.line_requested.connect(self.run_actions.go_to)
        self.audit.fix_requested.connect(self.run_actions.apply_fix)
        self.files.trace_opened.connect(self.controller.show_trace)
        self.files.task_replaced.connect(self.batch.setup.variants.untick_all)
        self.files.preset_opened.connect(self.controller.clear)
        self.files.created.connect(self.batch.start_afresh)
        self.constraint.prompt_suggested.connect(self.prompts.suggest)
        self.improve.fine_tuning_requested.connect(self.open_fine_tuning)
        picker = self.batch.setup.picker
        picker.changed.connect(lambda: self.constraint.commands.set_inputs(picker.inputs))
        picker.button.menu().addAction(self.constraint.commands.from_inputs)
        self.files.used.connect(self.settings.remember)
        self.controller.restore_requested.connect(self.files.restore)
        self.controller.view.selection_changed.connect(
            partial(self.audit.follow, self.controller.view)
        )
        self.models.changed.connect(self.prompts.refresh)
        self.toolbar.screens.switched.connect(self.panes.show_screen)
        self.toolbar.screens.switched.connect(self._show_row_prompt)
        self.controller.view.replaced.connect(self._follow_run)
        self.batch.buttons.try_row.clicked.connect(lambda: self.run_actions.run())
        self.files.samples_wanted.connect(self.show_batch)
        self.files.samples_wanted.connect(picker.open_samples)
        self.result.exporter.code_requested.connect(lambda: self.export_dialog.present())
        self.batch.trace_opened.connect(self._show_row)
        self.batch.setup.placeholder_chosen.connect(self.prompts.insert)
        self.serving.history_requested.connect(partial(self.result.show_tab, self.result.history))

    def _open_model_manager(self) -> None:
        manager = ModelManager(self.models.store, self)
        manager.chosen.connect(self.models.use)
        manager.changed.connect(self.models.refresh)
        manager.finished.connect(manager.deleteLater)
        manager.open()

    def _show_batch_progress(self) -> None:
        results, fraction = self.batches.results, None
        if self.batches.running and results is not None:
            fraction = len(results) / results.summary.total
        self.toolbar.screens.show_progress(fraction)

    def _follow_run(self) -> None:
        if self.controller.view.request is not None and not self.batch.isHidden():
            self.show_run()
            self.tokens.stream.setFocus()
        self._show_row_prompt()

    def _show_row_prompt(self) -> None:
        request = None if self.batch.isVisible() else self.controller.view.request
        self.prompts.show_row(request.task if request else None)

    def _show_batch_failure(self, error: MaskscopeError) -> None:
        if not self.batch.isVisible():
            self.banner.show_error(error, [(self.tr("Show the batch"), self.show_batch)])

    def _show_row(self, trace: Trace) -> None:
        self.controller.show_trace(trace)
        self.controller.diagnose()
        self.tokens.stream.setFocus()

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.workspace.caption}[*] – Maskscope")
        self.setWindowModified(self.workspace.modified)

    def _update_options(self) -> None:
        values, limit = self.settings.values, self.session.options.compile_seconds
        self.session.options = RunOptions(
            model=self.models.choice,
            engine=values.engine,
            server=self.models.server,
            drafts=values.drafts,
            compile_seconds=values.compile_seconds,
        )
        if values.compile_seconds != limit:
            self.checker.check_again()

    def _close_regardless(self) -> None:
        self._may_close = True
        self.close()


def _dragged_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
