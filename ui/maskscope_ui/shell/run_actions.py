"""The Run, Step and Compare commands, and the fixes and errors that runs send to the editor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from maskscope.domain.errors import (
    ConstraintError,
    DeviceError,
    MaskscopeError,
    ModelError,
    ServerError,
)
from maskscope.domain.report import Fix
from maskscope.domain.request import Request, Task
from maskscope.domain.source import Source, Span
from maskscope.domain.templates import placeholders
from maskscope_ui.editor.code_editor import CodeEditor
from maskscope_ui.language.translation import localised
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.run_controller import RunController, RunState
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.banner import Banner, BannerAction


class RunActions(QObject):
    model_needed = Signal()
    server_needed = Signal()

    def __init__(
        self,
        workspace: Workspace,
        checker: Checker,
        editor: CodeEditor,
        controller: RunController,
        models: ModelPicker,
        banner: Banner,
    ) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._checker = checker
        self._editor = editor
        self._controller = controller
        self._models = models
        self._banner = banner
        controller.span_highlighted.connect(self._highlight)
        controller.fix_requested.connect(self._fix_and_run)
        controller.failed.connect(self.show_failure)
        controller.run_failed.connect(self._go_to_failure)
        models.failed.connect(self.show_failure)

    def request(self) -> Request:
        return self._controller.session.request(self._workspace.task)

    @property
    def can_step(self) -> bool:
        idle = self._controller.state is RunState.IDLE
        return not (self._models.on_server if idle else self._controller.view.from_server)

    def run(self) -> None:
        """Starts a run, or resumes a paused one."""
        if self._controller.state is RunState.PAUSED:
            self._controller.resume()
        else:
            self._begin(self._controller.start)

    def step(self) -> None:
        """Pauses a running run. Otherwise generates one token, starting a run if necessary."""
        if not self.can_step:
            message = self.tr("A run on a server cannot be paused or stepped through.")
            self._banner.show_message(message, "warning")
            return
        match self._controller.state:
            case RunState.IDLE:
                self._begin(partial(self._controller.start, paused=True))
            case RunState.RUNNING:
                self._controller.pause()
            case RunState.PAUSED:
                self._controller.step()

    def compare(self) -> None:
        self._begin(self._controller.compare)

    def shutdown(self, then: Callable[[], object]) -> None:
        """Stops any run, and calls `then` once it has been passed to the history."""
        self._controller.stop()
        if self._controller.state is RunState.IDLE:
            then()
        else:
            once = Qt.ConnectionType.SingleShotConnection
            self._controller.state_changed.connect(lambda: self.shutdown(then), once)

    async def prompt_as_sent(self) -> str:
        request, trace = self._single_request(), self._controller.trace
        if not self._models.needs_model:
            return await self._controller.runner.prompt_as_sent(request)
        if trace and trace.request.task == request.task:
            return trace.started.prompt
        raise ModelError(
            self.tr("This needs a model, because its chat template formats the prompt.")
        )

    def go_to(self, span: Span, source: str) -> None:
        if source == self._editor.text():
            self._editor.go_to(span)

    def apply_fix(self, fix: Fix, source: str) -> bool:
        """Applies a fix, unless it edits text and the editor no longer contains `source`."""
        if fix.edits and source != self._editor.text():
            message = self.tr(
                "The constraint has changed since this fix was found. Nothing was edited."
            )
            self._banner.show_message(message, "warning", [(self.tr("Run again"), self.run)])
            return False
        if fix.edits:
            self._editor.apply_edits(fix.edits)
            first = min(fix.edits, key=lambda edit: edit.start)
            self._editor.go_to(Source(self._editor.text()).span(first.start))
        if fix.describe is not None:
            self._workspace.edit_task(describe=fix.describe)
        if fix.repetition_penalty is not None:
            self._workspace.edit_sampling(repetition_penalty=fix.repetition_penalty)
        if fix.layout is not None:
            self._workspace.edit_constraint(layout=fix.layout)
        if fix.key_order is not None:
            self._workspace.edit_constraint(key_order=fix.key_order)
        return True

    def show_failure(self, error: MaskscopeError) -> None:
        actions: list[BannerAction] = []
        if isinstance(error, DeviceError):
            actions.append((self.tr("Run on the CPU"), self._run_on_cpu))
        elif isinstance(error, ModelError):
            actions.append((self.tr("Models…"), self._models.manage))
        elif isinstance(error, ServerError):
            actions.append((self.tr("Server settings…"), self.server_needed.emit))
        self._banner.show_error(error, actions)

    def _single_request(self) -> Request:
        return self._controller.session.request(self._workspace.filled_task)

    def _begin(self, start: Callable[[Request, str], None]) -> None:
        if self._models.needs_address:
            self.server_needed.emit()
            return
        if self._models.needs_model:
            self.model_needed.emit()
            return
        self._banner.dismiss_problem()
        self._checker.when_ready(partial(self._start, start))

    def _start(self, start: Callable[[Request, str], None]) -> None:
        workspace = self._workspace
        start(self._single_request(), workspace.title)
        if workspace.filled_task is workspace.task and (names := placeholders(workspace.task)):
            message = self.tr(
                "`{}` is sent unchanged. To fill it in, choose inputs under All rows."
            )
            self._banner.show_message(message.format("{{" + names[0] + "}}"), "warning")
            self._banner.keep_until(self._controller.view.replaced)

    def _highlight(self, span: Span | None, source: str) -> None:
        self._editor.highlight(span if source == self._editor.text() else None)

    def _go_to_failure(self, error: MaskscopeError) -> None:
        if not isinstance(error, ConstraintError):
            self._banner.keep_until(self._controller.view.replaced)
            return
        self._banner.keep_until(self._checker.started)
        if error.span:
            self.go_to(error.span, self._controller.view.source)

    def _fix_and_run(self, fix: Fix, source: str) -> None:
        before = self._workspace.task
        if not self.apply_fix(fix, source):
            return
        applied = self.tr("Applied: {}.").format(localised(fix.label))
        # The editor's undo history does not include settings.
        undo = [] if fix.edits else [(self.tr("Undo"), partial(self._undo_settings, before))]
        if placeholders(before):  # the fix came from a batch row, which needs its inputs
            again = self.tr("Start the batch again to see the effect.")
            self._banner.show_message(f"{applied} {again}", actions=undo)
            return
        self._begin(self._controller.start)
        if undo:
            self._banner.show_message(applied, actions=undo)

    def _undo_settings(self, before: Task) -> None:
        self._banner.hide()
        self._workspace.edit_task(describe=before.describe)
        self._workspace.edit_sampling(repetition_penalty=before.sampling.repetition_penalty)
        spec = before.constraint
        self._workspace.edit_constraint(layout=spec.layout, key_order=spec.key_order)

    def _run_on_cpu(self) -> None:
        self._models.adjust(device="CPU", properties=())  # they were for the device that failed
        self.run()
