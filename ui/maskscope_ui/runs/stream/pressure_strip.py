"""A bar for each token: how much probability the mask removed there."""

from math import ceil

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from maskscope.domain.steps import Mark
from maskscope_ui.state.trace_view_model import TraceViewModel
from maskscope_ui.theme import current_theme

_WIDEST_SLOT = 15.0
_NARROWEST_SLOT = 4.0
_SHORTEST_BAR = 3.0
_POINTER_HEIGHT = 5
_REDRAW_MILLISECONDS = 80


class PressureStrip(QWidget):
    """A bar chart. If tokens outnumber bars, each bar shows the highest pressure of its tokens."""

    def __init__(self, view: TraceViewModel) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Probability removed by the mask, token by token"))
        scale = self.tr("A full bar means that the mask removed all of the probability.")
        keys = self.tr("The Left and Right keys jump between tokens whose top choice was masked.")
        self.setToolTip(f"{scale}\n{keys}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._view = view
        self._pressures: list[float] = []
        # Each new token can move every bar, so redrawing is throttled.
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(self.update)
        view.steps_changed.connect(self._follow)
        view.selection_changed.connect(self.update)

    def _follow(self, changed: int) -> None:
        self._pressures[changed:] = [step.pressure for step in self._view.steps[changed:]]
        if not self._redraw.isActive():
            self._redraw.start()

    def _scale(self) -> tuple[int, float]:
        """The number of tokens in a bar, and the width of its slot."""
        count = max(1, len(self._pressures))
        tokens = ceil(count * _NARROWEST_SLOT / max(1, self.width()))
        return tokens, min(_WIDEST_SLOT, self.width() / ceil(count / tokens))

    def _most_masked(self, first: int, tokens: int) -> int:
        own = self._pressures[first : first + tokens]
        return first + own.index(max(own))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = current_theme().colors
        tokens, slot = self._scale()
        width, radius, foot = slot * 0.75, min(2.0, slot / 6), self.height() - _POINTER_HEIGHT
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(colors.accent_text)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
            painter.setPen(Qt.PenStyle.NoPen)
            for bar, first in enumerate(range(0, len(self._pressures), tokens)):
                step = self._view.steps[self._most_masked(first, tokens)]
                height = max(_SHORTEST_BAR, min(1.0, step.pressure) * foot)
                masked = step.mark is Mark.SUBSTITUTED
                painter.setBrush(colors.bar_masked if masked else colors.bar_idle)
                rect = QRectF(bar * slot, foot - height, width, height)
                painter.drawRoundedRect(rect, radius, radius)
            if self._view.selection is not None:
                left = self._view.selection // tokens * slot
                painter.setBrush(colors.accent_text)
                painter.drawRoundedRect(QRectF(left, foot + 2, width, 3), radius, radius)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps, at = self._view.steps, self._view.selection
        if event.key() == Qt.Key.Key_Right:
            onward = range(0 if at is None else at + 1, len(steps))
        elif event.key() == Qt.Key.Key_Left:
            onward = range(len(steps) if at is None else at)[::-1]
        else:
            super().keyPressEvent(event)
            return
        self._view.select(next((i for i in onward if steps[i].mark is Mark.SUBSTITUTED), at))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        tokens, slot = self._scale()
        first = int(event.position().x() // slot) * tokens
        if 0 <= first < len(self._pressures):
            self._view.select(self._most_masked(first, tokens))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
