"""The scores before and after `optimize`, and what each change gave."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from maskscope.domain.messages import sentences
from maskscope_ui.widgets.labels import ElidedLabel, MessageLabel, plain_label
from maskscope_ui.widgets.layouts import clear, column, holder, row

if TYPE_CHECKING:
    from maskscope.batches.optimization.result import Optimization


class OptimizationView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: Optimization | None = None
        self.scores = plain_label(role="figure")
        self._interval = ElidedLabel(role="small")
        self._changes = column(spacing=0)
        self.verdict = MessageLabel(role="small")
        headline = row(self.scores, self._interval, None)
        self.setLayout(column(headline, self._changes, self.verdict, spacing=2))

    def show_result(self, result: "Optimization | None") -> None:
        self.setVisible(result is not None)
        if result is None or result is self._shown:
            return
        self._shown, before, after = result, result.before, result.after
        for label in (self.scores, self._interval):
            label.setVisible(bool(before and after))
        if before and after:
            self.scores.setText(f"{before.f1:.0%} → {after.f1:.0%}")
            interval = self.tr("F1, between {0:.0%} and {1:.0%}").format(after.low, after.high)
            self._interval.setText(interval)
            about = self.tr("Measured on {:,} examples that did not choose the settings")
            self.scores.setToolTip(about.format(result.scoring_rows))
        clear(self._changes)
        for trial in (each for each in result.trials if each.kept):
            points = round(100 * (trial.gain or 0))
            gain = plain_label(f"{points:+}" if points else "", "good" if points > 0 else "muted")
            gain.setToolTip(self.tr("Points of F1 gained on the examples that chose the settings"))
            line = row(MessageLabel(trial.change), gain)
            line.setStretch(0, 1)
            self._changes.addWidget(holder(line))
        parts = (result.verdict, result.why_ended, *result.notes) if result.why_ended else ()
        self.verdict.set_message(sentences(*parts))
