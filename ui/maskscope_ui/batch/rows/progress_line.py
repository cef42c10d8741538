"""The line under a batch's rows, which shows its progress and explains the tints."""

from PySide6.QtWidgets import QWidget

from maskscope_ui.batch.controller import BatchController
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.labels import ElidedLabel, plain_label
from maskscope_ui.widgets.layouts import holder, row
from maskscope_ui.widgets.progress_bar import ProgressBar

_NOTABLE_WAIT_MS = 700
_BAR_WIDTH = 90


class ProgressLine(QWidget):
    def __init__(self, batches: BatchController) -> None:
        super().__init__()
        self._batches = batches
        self._activity = ""
        self._wait = debounce(self, self._refresh, _NOTABLE_WAIT_MS)
        self.label = ElidedLabel(role="small")
        self._bar = ProgressBar(self.tr("Progress of the batch"))
        self._bar.setFixedWidth(_BAR_WIDTH)
        keys = row(spacing=GAP // 2)
        self._legend = holder(keys)
        for tint, text in (
            ("not_in_input", self.tr("not in the input")),
            ("unsure", self.tr("unsure")),
            ("forced", self.tr("forced")),
            ("corrected", self.tr("corrected")),
        ):
            key = plain_label(text, "small")
            key.setProperty("tint", tint)
            keys.addWidget(key)
        line = row(self._bar, self.label, None, self._legend)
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
        self._legend.setVisible(not self._batches.running)
        waiting = "" if self._wait.isActive() else localised(self._activity)
        self.label.setText("  ·  ".join(filter(None, (*parts, waiting))))
