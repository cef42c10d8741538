"""The token stream. Only visible rows are painted, and each is cached while it stays visible."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from maskscope.runs.token_cells import visible
from maskscope_ui.runs.stream.chips import paint_selection, row_picture
from maskscope_ui.runs.stream.stream_layout import LayoutLine, StreamLayout
from maskscope_ui.runs.wording import describe, retry_note
from maskscope_ui.state.trace_view_model import TraceViewModel
from maskscope_ui.theme import current_theme, on_theme_change
from maskscope_ui.widgets.labels import rich

SIDE_MARGIN = 20
_TOP_MARGIN = 10
_STEPS_A_FRAME = 250


class TokenStream(QAbstractScrollArea):
    """Scrolls to new tokens automatically while it is scrolled to the bottom."""

    def __init__(self, view: TraceViewModel) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Token stream"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.places = StreamLayout(current_theme())
        self._view = view
        self._retries: dict[int, list[tuple[str, str]]] = {}
        self._discarded: dict[int, str] = {}
        self._pictures: dict[LayoutLine, QPixmap] = {}
        self._following = False
        self._at_selection = False  # the user has not scrolled since a token was selected
        self._placed = 0  # a long trace is laid out over several frames
        self._placing = QTimer(self, singleShot=True, interval=0)
        self._placing.timeout.connect(self._lay_out_more)
        view.replaced.connect(self._start_over)
        view.steps_changed.connect(self._lay_out)
        view.branch_changed.connect(self._note_retries)
        view.selection_changed.connect(self._reveal_selection)
        self.verticalScrollBar().valueChanged.connect(self._note_scrolling)
        self.verticalScrollBar().actionTriggered.connect(self._leave_selection)
        on_theme_change(self._restyle)

    def rect_of(self, step: int) -> QRectF:
        """A token's rectangle in the viewport."""
        return self.places.rect_of(step).translated(self._origin)

    @property
    def _origin(self) -> QPointF:
        return QPointF(SIDE_MARGIN, _TOP_MARGIN - self.verticalScrollBar().value())

    @property
    def _selection(self) -> int | None:
        """The index of the selected token, or None until it has been laid out."""
        index = self._view.selection
        return index if index is not None and index < self._placed else None

    def _start_over(self) -> None:
        self.verticalScrollBar().setValue(0)
        self._placed = 0
        self._following = self._view.live
        self._retries, self._discarded = {}, {}

    def _restyle(self) -> None:
        self.places = StreamLayout(current_theme())
        self._lay_out(0)

    def _note_retries(self) -> None:
        before, self._retries = self._retries, self._view.retries()
        self._discarded = {step: tries[-1][0] for step, tries in self._retries.items()}
        moved = [at for at in before | self._retries if before.get(at) != self._retries.get(at)]
        if moved:
            self._lay_out(min(moved))

    def _note_scrolling(self, value: int) -> None:
        self._following = value == self.verticalScrollBar().maximum()

    def _leave_selection(self) -> None:
        self._at_selection = False

    def _lay_out(self, changed: int) -> None:
        # The scroll bar fits in the margin, so showing or hiding it moves no token.
        self.places.width = self.width() - 2 * SIDE_MARGIN
        steps, most = self._view.tokens, self._placed + _STEPS_A_FRAME
        if len(steps) > most:
            steps = steps[:most]
            self._placing.start()
        self.places.update(steps, min(changed, self._placed), self._discarded)
        self._placed = len(steps)
        self._fit_scroll_bar()
        self.viewport().update()

    def _lay_out_more(self) -> None:
        self._lay_out(self._placed)
        if self._at_selection:
            self._reveal_selection()

    def _fit_scroll_bar(self) -> None:
        bar, height, following = self.verticalScrollBar(), self.viewport().height(), self._following
        bar.setSingleStep(round(self.places.chip_height))
        bar.setPageStep(height)
        bar.setMaximum(max(0, round(self.places.height) + 2 * _TOP_MARGIN - height))
        if following and self._view.live:
            bar.setValue(bar.maximum())

    def _reveal_selection(self) -> None:
        self.viewport().update()
        self._at_selection = True
        index = self._selection
        if index is None:
            self.setAccessibleDescription("")
            return
        self.setAccessibleDescription(self._describe(index))
        rect, bar = self.rect_of(index), self.verticalScrollBar()
        above = rect.top() - self.places.label_height - _TOP_MARGIN
        below = rect.bottom() + _TOP_MARGIN - self.viewport().height()
        bar.setValue(bar.value() + round(min(above, max(0.0, below))))

    def _describe(self, index: int) -> str:
        retries = (retry_note(visible(text), why) for text, why in self._retries.get(index, ()))
        return "\n".join([describe(index, self._view.tokens[index]), *retries])

    def _step_at(self, point: QPoint) -> int | None:
        return self.places.step_at(QPointF(point) - self._origin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.places.width != self.width() - 2 * SIDE_MARGIN:
            self._lay_out(0)
        else:
            self._fit_scroll_bar()
        if self._at_selection:
            self._reveal_selection()

    def paintEvent(self, event: QPaintEvent) -> None:
        places, origin = self.places, self._origin
        in_view = places.rows_between(-origin.y(), self.viewport().height() - origin.y())
        self._pictures = {places.rows[row]: self._picture(row) for row in in_view}
        with QPainter(self.viewport()) as painter:
            for row, picture in self._pictures.items():
                painter.drawPixmap(origin + QPointF(0, row.top), picture)
            if self._selection is not None:
                paint_selection(painter, self.rect_of(self._selection), self.hasFocus())

    def _picture(self, row: int) -> QPixmap:
        ratio, drawn = self.devicePixelRatioF(), self._pictures.get(self.places.rows[row])
        if drawn is not None and drawn.devicePixelRatio() == ratio:
            return drawn
        return row_picture(self.places, row, self._view.tokens, ratio)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            index = self._step_at(event.pos())
            tip = "" if index is None else rich(self._describe(index))
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._step_at(event.position().toPoint())
        if index is not None:
            self._view.select(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        target = self._target(Qt.Key(event.key())) if self._view.tokens else None
        if target is None:
            super().keyPressEvent(event)
        else:
            self._view.select(target)

    def _target(self, key: Qt.Key) -> int | None:
        """The token that a key moves to. With none selected, an arrow starts at the first."""
        index = self._selection
        match key:
            case Qt.Key.Key_Home:
                return 0
            case Qt.Key.Key_End:
                return len(self._view.tokens) - 1
            case Qt.Key.Key_Left | Qt.Key.Key_Right:
                return 0 if index is None else index + (1 if key == Qt.Key.Key_Right else -1)
            case Qt.Key.Key_Up | Qt.Key.Key_Down:
                return 0 if index is None else self._across(index, key == Qt.Key.Key_Down)
        return None

    def _across(self, index: int, down: bool) -> int:
        row = self.places.row_of(index) + (1 if down else -1)
        if not 0 <= row < len(self.places.rows):
            return index
        return self.places.nearest(row, self.places.rect_of(index).center().x())
