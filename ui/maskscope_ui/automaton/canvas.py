"""Paints a state diagram, with the path that an output took through it."""

import textwrap
from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from maskscope.domain.diagram import (
    LOOP_HEIGHT,
    STATE_RADIUS,
    Diagram,
    DiagramLabel,
    Point,
    Transition,
)
from maskscope_ui.theme import GAP, current_theme, on_theme_change
from maskscope_ui.widgets.labels import code_html

_FONT_SCALE = 0.92
_START_ARROW = 1.3  # in ems, like the arrow head
_ARROW_HEAD = 0.55


class AutomatonCanvas(QWidget):
    """Fills the output's current state, and draws the transitions that led to it in bold."""

    def __init__(self) -> None:
        super().__init__()
        self.diagram = Diagram((), ())
        self.taken: Sequence[Transition] = ()
        self.current: int | None = None
        self._em = 1.0
        self._bounds = QRectF()
        on_theme_change(self._measure)

    def show_diagram(self, diagram: Diagram) -> None:
        self.diagram = diagram
        self._measure()

    def highlight(self, taken: Sequence[Transition], current: int | None) -> None:
        self.taken, self.current = taken, current
        self.update()

    def centre_of(self, state: int) -> QPointF:
        """The centre of a state, in widget coordinates."""
        return self._at(self.diagram.states[state].centre) + self._origin

    def label_rect(self, label: DiagramLabel) -> QRectF:
        rect = QRectF(0, 0, label.width * self._em, label.height * self._em)
        rect.moveCenter(self._at(label.centre))
        return rect

    @property
    def _origin(self) -> QPointF:
        return QRectF(self.rect()).center() - self._bounds.center()

    def _at(self, point: Point) -> QPointF:
        return QPointF(*point) * self._em

    def _measure(self) -> None:
        self._em = current_theme().mono(_FONT_SCALE).pixelSize()
        bounds = self._start_arrow().boundingRect() if self.diagram.states else QRectF()
        for state in self.diagram.states:
            bounds |= self._circle(state.centre)
        for move in self.diagram.moves:
            bounds |= self._path(move).boundingRect() | self.label_rect(move.label)
        self._bounds = bounds.adjusted(-GAP, -GAP, GAP, GAP)
        self.setMinimumSize(ceil(self._bounds.width()), ceil(self._bounds.height()))
        self.update()

    def _circle(self, centre: Point) -> QRectF:
        reach = self._at((STATE_RADIUS, STATE_RADIUS))
        return QRectF(self._at(centre) - reach, self._at(centre) + reach)

    def _start_arrow(self) -> QPainterPath:
        x, y = self.diagram.states[0].centre
        path = QPainterPath(self._at((x - STATE_RADIUS - _START_ARROW, y)))
        path.lineTo(self._at((x - STATE_RADIUS, y)))
        return path

    def _path(self, move: Transition) -> QPainterPath:
        if not move.route:
            return self._loop(self.diagram.states[move.source].centre)
        path = QPainterPath(self._at(move.route[0]))
        for start, end in pairwise(map(self._at, move.route)):
            middle = (start.x() + end.x()) / 2
            path.cubicTo(QPointF(middle, start.y()), QPointF(middle, end.y()), end)
        return path

    def _loop(self, centre: Point) -> QPainterPath:
        x, y = centre
        side, rim = 0.4 * STATE_RADIUS, y - 0.92 * STATE_RADIUS
        pull = rim - 1.35 * LOOP_HEIGHT
        path = QPainterPath(self._at((x - side, rim)))
        controls = (x - 3 * side, pull), (x + 3 * side, pull), (x + side, rim)
        path.cubicTo(*map(self._at, controls))
        return path

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.diagram.states:
            return
        theme, taken = current_theme(), set(self.taken)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._origin)
            painter.setFont(theme.mono(_FONT_SCALE))
            self._paint_arrow(painter, self._start_arrow(), theme.colors.faint, 1.2)
            for move in sorted(self.diagram.moves, key=taken.__contains__):
                pen = (theme.colors.accent_text, 2) if move in taken else (theme.colors.faint, 1.2)
                self._paint_arrow(painter, self._path(move), *pen)
            for move in self.diagram.moves:
                self._paint_label(painter, move.label, move in taken)
            for number in range(len(self.diagram.states)):
                self._paint_state(painter, number)

    def _paint_arrow(
        self, painter: QPainter, path: QPainterPath, color: QColor, width: float
    ) -> None:
        painter.strokePath(path, QPen(color, width))
        length = _ARROW_HEAD * self._em
        back = path.pointAtPercent(path.percentAtLength(path.length() - length))
        shaft = QLineF(path.currentPosition(), back)
        head = QPainterPath(shaft.p1())
        for turn in (-26, 26):
            head.lineTo(shaft.p1() + QLineF.fromPolar(length * 1.1, shaft.angle() + turn).p2())
        painter.fillPath(head, color)

    def _paint_label(self, painter: QPainter, label: DiagramLabel, highlighted: bool) -> None:
        colors, rect = current_theme().colors, self.label_rect(label)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colors.selection if highlighted else colors.fixed_fill)
        painter.drawRoundedRect(rect, 4, 4)
        painter.setPen(colors.text)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, label.text)

    def _paint_state(self, painter: QPainter, number: int) -> None:
        colors, state = current_theme().colors, self.diagram.states[number]
        circle, highlighted = self._circle(state.centre), number == self.current
        ink = colors.on_accent if highlighted else colors.muted
        painter.setBrush(colors.accent if highlighted else colors.surface)
        painter.setPen(QPen(colors.accent if highlighted else colors.muted, 1.2))
        painter.drawEllipse(circle)
        painter.setPen(QPen(ink, 1.2))
        if state.accepting:
            painter.drawEllipse(circle.adjusted(2.6, 2.6, -2.6, -2.6))
        painter.drawText(circle, Qt.AlignmentFlag.AlignCenter, str(number))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            point = QPointF(event.pos()) - self._origin
            labels = (move.label for move in self.diagram.moves)
            whole = "".join(each.whole for each in labels if self.label_rect(each).contains(point))
            tip = code_html(textwrap.fill(whole, 60, max_lines=12, placeholder="…"))
            QToolTip.showText(event.globalPos(), whole and tip, self)
            return True
        return super().event(event)
