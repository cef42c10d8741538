"""The status bar: the current activity and the run's statistics."""

from PySide6.QtWidgets import QStatusBar

from maskscope.domain.events import Progress
from maskscope_ui.batch.controller import BatchController
from maskscope_ui.language.translation import localised
from maskscope_ui.runs.status import RunFigures
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.run_controller import RunController, RunState
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.labels import ElidedLabel

_MESSAGE_MS = 10_000


class StatusBar(QStatusBar):
    def __init__(
        self, controller: RunController, batches: BatchController, models: ModelPicker
    ) -> None:
        super().__init__()
        self._controller = controller
        self._batches = batches
        self._models = models
        self._loading = ""
        self._message_timer = debounce(self, self._show_state, _MESSAGE_MS)
        self.label = ElidedLabel(role="small")
        self.label.setContentsMargins(GAP + 2, 3, 0, 3)
        self.setSizeGripEnabled(False)
        self.addWidget(self.label, 1)
        self.addPermanentWidget(RunFigures(controller))
        self.setMinimumWidth(1)  # its figures must not widen the window
        controller.state_changed.connect(self._show_state)
        batches.advanced.connect(self._show_batch)
        models.progressed.connect(self._note_loading)
        models.changed.connect(self._show_state)
        models.idle.connect(self._note_loaded)
        self._show_state()

    def show_message(self, message: str) -> None:
        """Shows a message for a few seconds."""
        self.label.setText(localised(message).replace("`", ""))
        self._message_timer.start()

    def _show_batch(self) -> None:
        if not self._message_timer.isActive():
            self._show_state()

    def _note_loading(self, progress: Progress) -> None:
        self._loading = f"{localised(progress.message)}…"
        self._show_state()

    def _note_loaded(self) -> None:
        self._loading = ""
        self._show_state()

    def _show_state(self) -> None:
        server = self._models.server
        ready = self.tr("Ready. Runs go to {}").format(server.url) if server else self.tr("Ready")
        if self._batches.running:
            ready = self.tr("Running a batch")
        states = {
            RunState.IDLE: self._loading or ready,
            RunState.RUNNING: self._loading or self.tr("Running"),
            RunState.PAUSED: self.tr("Paused. Other runs wait until you resume or stop."),
        }
        self.label.setText(states[self._controller.state])
