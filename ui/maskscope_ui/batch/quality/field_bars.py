"""A bar for each field's score."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from maskscope.batches.evaluation.statistics import Score
from maskscope_ui.runs.wording import code
from maskscope_ui.theme import GAP, current_theme, on_theme_change
from maskscope_ui.widgets.labels import rich

_LINE = 1.55  # in font sizes
_BAR_HEIGHT = 6
_GOOD = 0.8
_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value


class FieldBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scores: list[tuple[str, Score]] = []
        self.setAccessibleName(self.tr("The score of each field"))
        on_theme_change(self._fit)

    def show_scores(self, scores: Mapping[str, Score]) -> None:
        self.scores = list(scores.items())
        self.setAccessibleDescription(", ".join(f"{n} {s.f1:.0%}" for n, s in self.scores))
        self._fit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            line = event.pos().y() // current_theme().scaled(_LINE)
            for name, score in self.scores[line : line + 1]:
                QToolTip.showText(event.globalPos(), rich(self._describe(name, score)), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, metrics = current_theme().colors, self.fontMetrics()
        height = current_theme().scaled(_LINE)
        longest = max((metrics.horizontalAdvance(name) for name, _ in self.scores), default=0)
        names, figures = min(longest + 1, self.width() * 9 // 20), metrics.horizontalAdvance("100%")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, (name, score) in enumerate(self.scores):
                area = QRect(0, line * height, self.width(), height)
                painter.setPen(colors.text)
                painter.drawText(
                    area, _LEFT, metrics.elidedText(name, Qt.TextElideMode.ElideRight, names)
                )
                painter.setPen(colors.muted)
                painter.drawText(area, _RIGHT, f"{score.f1:.0%}")
                bar = QRectF(area).adjusted(names + GAP, 0, -figures - GAP, 0)
                bar.setTop(area.top() + (height - _BAR_HEIGHT) / 2)
                bar.setHeight(_BAR_HEIGHT)
                painter.setPen(Qt.PenStyle.NoPen)
                fill = colors.bar_allowed if score.f1 >= _GOOD else colors.bar_masked
                for brush, share in ((colors.track, 1.0), (fill, score.f1)):
                    painter.setBrush(brush)
                    painter.drawRoundedRect(bar.adjusted(0, 0, bar.width() * (share - 1), 0), 3, 3)

    def _describe(self, name: str, score: Score) -> str:
        return self.tr(
            "{name}: F1 {s.f1:.0%} ({s.low:.0%} to {s.high:.0%}).\n"
            "Values right: {s.right:,}. Wrong: {s.wrong:,}. Missed: {s.missed:,}."
        ).format(name=code(name), s=score)

    def _fit(self) -> None:
        self.setFixedHeight(len(self.scores) * current_theme().scaled(_LINE))
        self.update()
