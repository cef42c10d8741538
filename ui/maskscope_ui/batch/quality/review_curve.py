"""A plot of the score of the unreviewed rows against their share, with its interval."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from maskscope.batches.review.assessment import CurvePoint
from maskscope_ui.theme import GAP, current_theme, on_theme_change

Align = Qt.AlignmentFlag

_BAND_OPACITY = 40
_DOT = 3.5


class ReviewCurve(QWidget):
    pointed = Signal(object)  # the CurvePoint that is marked, or None

    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[CurvePoint] = ()
        self._usual: CurvePoint | None = None
        self._marked: CurvePoint | None = None
        self.setAccessibleName(self.tr("The score of the rows that are left unreviewed"))
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        on_theme_change(self.update)

    def show_points(self, points: Sequence[CurvePoint], marked: CurvePoint | None) -> None:
        self.points, self._usual = points, marked
        self._mark(marked)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        self._mark(min(self.points, key=lambda p: abs(self._at(p.share, 1).x() - x), default=None))

    def leaveEvent(self, event: QEvent) -> None:
        self._mark(self._usual)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        colors = current_theme().colors
        band = QColor(colors.accent_text)
        band.setAlpha(_BAND_OPACITY)
        outline = [self._at(p.share, p.score.high) for p in self.points]
        outline += [self._at(p.share, p.score.low) for p in reversed(self.points)]
        with QPainter(self) as painter:
            self._paint_axes(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(band)
            painter.drawPolygon(outline)
            painter.setPen(QPen(colors.accent_text, 2))
            painter.drawPolyline([self._at(p.share, p.score.f1) for p in self.points])
            if point := self._marked:
                painter.setBrush(colors.accent_text)
                painter.drawEllipse(self._at(point.share, point.score.f1), _DOT, _DOT)

    @property
    def _floor(self) -> float:
        return min(0.9, math.floor(10 * min(p.score.low for p in self.points)) / 10)

    @property
    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        left, line = metrics.horizontalAdvance("100%") + GAP // 2, metrics.height()
        return QRectF(self.rect()).adjusted(left, line / 2, -GAP, -line)

    def _at(self, share: float, score: float) -> QPointF:
        plot, floor = self._plot, self._floor
        height = plot.height() * (score - floor) / (1 - floor)
        return QPointF(plot.left() + plot.width() * share, plot.bottom() - height)

    def _paint_axes(self, painter: QPainter) -> None:
        theme, plot, line = current_theme(), self._plot, self.fontMetrics().height()
        painter.setPen(theme.colors.border)
        painter.drawPolyline([plot.topLeft(), plot.bottomLeft(), plot.bottomRight()])
        painter.setPen(theme.colors.muted)
        painter.setFont(theme.font(0.85))
        side = QRectF(0, 0, plot.left() - GAP / 2, plot.bottom() + line / 4)
        below = QRectF(plot.left(), plot.bottom() + 1, plot.width() + GAP, line)
        for area, alignment, text in (
            (side, Align.AlignRight | Align.AlignTop, "100%"),
            (side, Align.AlignRight | Align.AlignBottom, f"{self._floor:.0%}"),
            (below, Align.AlignLeft | Align.AlignVCenter, "0%"),
            (below, Align.AlignCenter, self.tr("rows left unreviewed")),
            (below, Align.AlignRight | Align.AlignVCenter, "100%"),
        ):
            painter.drawText(area, alignment.value, text)

    def _mark(self, point: CurvePoint | None) -> None:
        self._marked = point
        self.pointed.emit(point)
        self.update()
