"""A line chart of the loss during training."""

from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from maskscope_ui.theme import GAP, PADDING, current_theme

_SMOOTHED_STEPS = 5


class LossCurve(QWidget):
    """Each point is the mean of the latest few steps. The vertical axis starts at 0."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Training loss"))
        self.setMinimumHeight(current_theme().scaled(6))
        self.losses: list[float] = []
        self._points: list[float] = []
        self._steps = 1

    def clear(self) -> None:
        self.losses, self._points = [], []
        self.update()

    def add(self, loss: float, steps: int) -> None:
        """`steps` is how many there will be in all."""
        self.losses.append(loss)
        self._points.append(fmean(self.losses[-_SMOOTHED_STEPS:]))
        self._steps = steps
        self.setAccessibleDescription(self._caption)
        self.update()

    @property
    def _caption(self) -> str:
        text = self.tr("Step {} of {}, loss {:.3f}")
        return text.format(len(self._points), self._steps, self._points[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = current_theme().colors
        area = QRectF(self.rect()).adjusted(PADDING, GAP, -PADDING, -PADDING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colors.muted)
            if not self._points:
                text = self.tr("The loss falls as the model learns the examples.")
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
                return
            painter.drawText(area, Qt.AlignmentFlag.AlignRight, self._caption)
            painter.setPen(colors.control_border)
            painter.drawPolyline([area.topLeft(), area.bottomLeft(), area.bottomRight()])
            across, up = area.width() / self._steps, area.height() / (max(self._points) or 1)
            points = enumerate(self._points, 1)
            painter.setPen(QPen(colors.accent_text, 2))
            painter.drawPolyline(
                [area.bottomLeft() + QPointF(step * across, -loss * up) for step, loss in points]
            )
