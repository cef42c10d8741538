"""Where each piece of news is told: in the window's banner, or quietly in the status bar."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from maskscope.domain.errors import MaskscopeError, WorkerError
from maskscope.domain.report import ImportedPrompt
from maskscope_ui.shell.bug_report import bug_report
from maskscope_ui.state.run_controller import RunState

if TYPE_CHECKING:
    from maskscope_ui.shell.window import MainWindow


class Notices(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._banner = window.banner
        self._last_fault: BaseException | None = None
        window.workspace.loaded.connect(self._forget)
        window.checker.imported.connect(self._import_prompt)
        window.files.saved.connect(self._say_saved)
        window.controller.noticed.connect(self._pass_on)
        window.batches.advanced.connect(self._show_batch_progress)
        window.batches.failed.connect(self._show_batch_failure)
        window.serving.said.connect(window.status.say)

    def report_fault(self, fault: BaseException) -> None:
        self._last_fault = fault
        self._banner.show_error(WorkerError.from_fault(fault))

    def diagnostics(self) -> str:
        models = self._window.models
        title = models.installed.title if models.installed else ""
        logs = (models.runner.grammar.log, models.runner.model.log)
        request = self._window.conductor.request()
        return bug_report(request, title, models.devices, self._last_fault, logs)

    def _forget(self) -> None:
        """What was said about the preset before does not hold for this one."""
        if self._window.isVisible():
            self._banner.hide()

    def _pass_on(self, message: str) -> None:
        """A run's notice must be seen. One such as "Copied" is not worth moving the panels for."""
        controller = self._window.controller
        if controller.state is RunState.IDLE:
            self._window.status.say(message)
        else:
            self._banner.show_message(message)
            self._banner.keep_until(controller.shown.replaced)

    def _say_saved(self, path: Path) -> None:
        self._banner.dismiss_problem()
        self._window.status.say(self.tr("Saved {}").format(path))

    def _import_prompt(self, messages: ImportedPrompt) -> None:
        before = self._window.prompts.take(messages)
        if before != messages:
            undo = (self.tr("Undo"), partial(self._undo_import, before))
            self._banner.show_message(self.tr("The request's prompt was imported."), offers=[undo])

    def _undo_import(self, before: ImportedPrompt) -> None:
        self._window.prompts.take(before)
        self._banner.hide()

    def _show_batch_progress(self) -> None:
        window = self._window
        title, results = self.tr("Batch"), window.batches.results
        if window.batches.running and results is not None:
            title += f" {len(results) / results.summary.total:.0%}"
        window.result.set_tab_title(window.batch, title)

    def _show_batch_failure(self, error: MaskscopeError) -> None:
        if not self._window.batch.isVisible():
            self._banner.show_error(error, [(self.tr("Show the batch"), self._window.show_batch)])
