"""The line under a batch's rows, which shows its progress and what it is waiting for."""

from PySide6.QtWidgets import QWidget

from maskscope_ui.batch.controller import BatchController
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.labels import ElidedLabel
from maskscope_ui.widgets.layouts import row
from maskscope_ui.widgets.progress_bar import ProgressBar

_NOTABLE_WAIT_MS = 700
_BAR_WIDTH = 140


class ProgressLine(QWidget):
    def __init__(self, batches: BatchController) -> None:
        super().__init__()
        self._batches = batches
        self._activity = ""
        self._wait = debounce(self, self._refresh, _NOTABLE_WAIT_MS)
        self.label = ElidedLabel(role="small")
        self._bar = ProgressBar(self.tr("Progress of the batch"))
        self._bar.setFixedWidth(_BAR_WIDTH)
        hint = self.tr("The mask forced the highlighted values. Double-click a row for its tokens.")
        self._hint = ElidedLabel(hint, "small")
        line = row(self._bar, self.label, None, self._hint)
        line.setContentsMargins(PADDING, GAP // 2, PADDING, GAP)
        self.setLayout(line)
        batches.advanced.connect(self._refresh)
        batches.activity_changed.connect(self._note_activity)

    def _note_activity(self, activity: str) -> None:
        """Shows an activity only if it takes long, since every row goes through the same ones."""
        if activity != self._activity:
            self._activity = activity
            self._wait.start()
            self._refresh()

    def _refresh(self) -> None:
        progress, parts = self._batches.progress, []
        if progress:
            results = progress.results
            parts = [localised(progress.message), results.spec.title]
            self._bar.show_fraction(len(results) / results.summary.total)
        self._bar.setVisible(self._batches.unfinished)
        self._hint.setVisible(not self._batches.running)
        waiting = "" if self._wait.isActive() else localised(self._activity)
        self.label.setText("  ·  ".join(filter(None, (*parts, waiting))))
