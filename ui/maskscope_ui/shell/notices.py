"""Routes notices to the window's banner or to the status bar, and collects diagnostics."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from maskscope.domain.errors import WorkerError
from maskscope.domain.report import ImportedPrompt
from maskscope_ui.shell.bug_report import bug_report
from maskscope_ui.shell.status_bar import StatusBar
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.run_controller import RunController, RunState
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.task.prompt_panel import PromptPanel
from maskscope_ui.widgets.banner import Banner


class Notices(QObject):
    def __init__(
        self,
        banner: Banner,
        status: StatusBar,
        workspace: Workspace,
        controller: RunController,
        models: ModelPicker,
        prompts: PromptPanel,
    ) -> None:
        super().__init__(workspace)
        self._banner, self._status, self._workspace = banner, status, workspace
        self._controller, self._models, self._prompts = controller, models, prompts
        self._last_exception: BaseException | None = None
        workspace.loaded.connect(self._clear_banner)
        controller.noticed.connect(self._show_notice)

    def report_exception(self, exception: BaseException) -> None:
        self._last_exception = exception
        self._banner.show_error(WorkerError.from_exception(exception))

    def diagnostics(self) -> str:
        models = self._models
        title = models.installed.title if models.installed else ""
        logs = (models.runner.grammar.log, models.runner.model.log)
        request = self._controller.session.request(self._workspace.task)
        return bug_report(request, title, models.devices, self._last_exception, logs)

    def copy_diagnostics(self) -> None:
        QApplication.clipboard().setText(self.diagnostics())
        self._status.show_message(
            self.tr("Copied the diagnostics. They contain none of your text.")
        )

    def _clear_banner(self) -> None:
        """Hides the banner, whose message was about the previous preset."""
        if self._banner.window().isVisible():
            self._banner.hide()

    def _show_notice(self, message: str) -> None:
        """Uses the banner during a run, and otherwise the status bar, which moves no panel."""
        if self._controller.state is RunState.IDLE:
            self._status.show_message(message)
        else:
            self._banner.show_message(message)
            self._banner.keep_until(self._controller.view.replaced)

    def show_saved(self, path: Path) -> None:
        self._banner.dismiss_problem()
        self._status.show_message(self.tr("Saved {}").format(path))

    def import_prompt(self, messages: ImportedPrompt) -> None:
        before = self._prompts.replace_prompts(messages)
        if before != messages:
            undo = (self.tr("Undo"), partial(self._undo_import, before))
            self._banner.show_message(self.tr("The request's prompt was imported."), actions=[undo])

    def _undo_import(self, before: ImportedPrompt) -> None:
        self._prompts.replace_prompts(before)
        self._banner.hide()
