"""Lists of tokens with probability bars. Only visible rows are drawn, even among 150,000."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPointF,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from maskscope.domain.model_calls import TokenMatches
from maskscope.domain.steps import Candidate
from maskscope.runs.token_cells import percent, token_label
from maskscope_ui.runs.stream.chips import strike
from maskscope_ui.runs.wording import code
from maskscope_ui.theme import GAP, current_theme, on_theme_change
from maskscope_ui.widgets.labels import rich
from maskscope_ui.widgets.tables import Index

Rows = Sequence[Candidate] | TokenMatches

_BAR_HEIGHT = 8.0
_BAR_SHARE = 0.36
_NAME_ROOM = 7.5  # in font sizes
_FIGURE_ROOM = 4.8
_SIGN_ROOM = 1.4
_ROW_HEIGHT = 1.92
_EDGE = 4
_LONGEST_BESIDE_BAR = 10  # in characters


def paint_bar(painter: QPainter, area: QRectF, fraction: float, color: QColor) -> None:
    """Paints a horizontal bar. Any fraction above zero is at least just visible."""
    track = QRectF(area.left(), area.center().y() - _BAR_HEIGHT / 2, area.width(), _BAR_HEIGHT)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(current_theme().colors.track)
    painter.drawRoundedRect(track, _BAR_HEIGHT / 2, _BAR_HEIGHT / 2)
    if fraction > 0:
        track.setWidth(max(1.5, min(1.0, fraction) * area.width()))
        painter.setBrush(color)
        painter.drawRoundedRect(track, _BAR_HEIGHT / 2, _BAR_HEIGHT / 2)


def _line_height() -> int:
    return current_theme().scaled(1.3)


class CandidateModel(QAbstractListModel):
    """Shows probabilities divided by `total`. `chosen` is the id of the generated token."""

    def __init__(self, parent: QObject, shows_mask: bool) -> None:
        super().__init__(parent)
        self.rows: Rows = ()
        self.chosen: int | None = None
        self.total = 1.0
        self.shows_mask = shows_mask
        self.bars_below = False  # which leaves the whole width to the names

    def share(self, candidate: Candidate) -> float:
        return candidate.probability / self.total if self.total > 0 else 0.0

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._describe(self.rows[index.row()])
        if role == Qt.ItemDataRole.ToolTipRole:
            return rich(self._describe(self.rows[index.row()]))
        return None

    def _describe(self, candidate: Candidate) -> str:
        verdict = self.tr("allowed") if candidate.allowed else self.tr("masked")
        parts = [code(token_label(candidate)), f"{100 * self.share(candidate):.4g}%"]
        if self.shows_mask:
            parts.insert(1, verdict)
        if self.total < 1:
            parts.append(self.tr("{:.4g}% before masking").format(100 * candidate.probability))
        if candidate.token == self.chosen:
            parts.append(self.tr("chosen"))
        return ", ".join(parts)


class _CandidateDelegate(QStyledItemDelegate):
    def __init__(self, model: CandidateModel) -> None:
        super().__init__(model)
        self._model = model

    def name_lines(self, candidate: Candidate, row_width: float) -> list[str]:
        """The whole name, broken into lines that fit between the sign and the percentage."""
        theme, lines = current_theme(), [""]
        metrics = QFontMetricsF(theme.mono())
        room = row_width - 2 * _EDGE - theme.scaled(_FIGURE_ROOM) - theme.scaled(_SIGN_ROOM)
        for character in token_label(candidate):
            if lines[-1] and metrics.horizontalAdvance(lines[-1] + character) > room:
                lines.append("")
            lines[-1] += character
        return lines

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, candidate = current_theme(), self._model.rows[index.row()]
        colors, share = theme.colors, self._model.share(candidate)
        painter.save()
        self._paint_background(painter, option)
        area = QRectF(option.rect).adjusted(_EDGE, 0, -_EDGE, 0)
        bar = area.adjusted(0, 0, -theme.scaled(_FIGURE_ROOM), 0)
        if self._model.bars_below:
            area.setHeight(theme.scaled(_ROW_HEIGHT))
            bar.setLeft(bar.left() + theme.scaled(_SIGN_ROOM))
            bar.setTop(bar.bottom() - 2 * _BAR_HEIGHT)
        else:
            spare = bar.width() - theme.scaled(_NAME_ROOM)  # the token matters more than its bar
            bar.setLeft(bar.right() - max(0.0, min(_BAR_SHARE * area.width(), spare)))
        if bar.width() >= 2 * _BAR_HEIGHT:
            verdict = colors.bar_allowed if candidate.allowed else colors.bar_masked
            paint_bar(
                painter, bar, share, verdict if self._model.shows_mask else colors.accent_text
            )
        painter.setFont(theme.font())
        painter.setPen(colors.muted)
        right = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
        painter.drawText(area, right, percent(share))
        area.setRight(bar.right() if self._model.bars_below else bar.left() - GAP)
        if self._model.shows_mask:
            self._paint_sign(painter, area, candidate)
            area.adjust(theme.scaled(_SIGN_ROOM), 0, 0, 0)
        if self._model.bars_below:
            lines = self.name_lines(candidate, option.rect.width())
        else:
            metrics, elide = QFontMetricsF(theme.mono()), Qt.TextElideMode.ElideRight
            lines = [metrics.elidedText(token_label(candidate), elide, area.width())]
        for number, line in enumerate(lines, 1):
            is_last = number == len(lines)
            self._paint_name(painter, area, line, candidate, may_add_note=is_last)
            area.translate(0, _line_height())
        painter.restore()

    def _paint_background(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        selected = QStyle.StateFlag.State_Selected in option.state
        focused = QStyle.StateFlag.State_HasFocus in option.state
        if selected or focused:
            colors = current_theme().colors
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colors.accent_text if focused else colors.info_border)
            painter.setBrush(colors.info_fill if selected else colors.surface)
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)

    def _paint_sign(self, painter: QPainter, area: QRectF, candidate: Candidate) -> None:
        """Paints a tick or a cross, inside a disc for the chosen token."""
        theme = current_theme()
        ink = theme.colors.good if candidate.allowed else theme.colors.masked_text
        box = QRectF(0, 0, theme.scaled(1.15), theme.scaled(1.15))
        box.moveCenter(QPointF(area.left() + box.width() / 2 - 2, area.center().y()))
        chosen = candidate.token == self._model.chosen
        if chosen:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            painter.drawEllipse(box)
        painter.setPen(theme.colors.surface if chosen else ink)
        painter.setFont(theme.font(0.8 if chosen else 1.0, bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "✓" if candidate.allowed else "✕")

    def _paint_name(
        self, painter: QPainter, area: QRectF, label: str, candidate: Candidate, may_add_note: bool
    ) -> None:
        theme, middle = current_theme(), Qt.AlignmentFlag.AlignVCenter
        font = theme.mono()
        metrics = QFontMetricsF(font)
        painter.setFont(font)
        painter.setPen(theme.colors.text)
        start = QPointF(area.left(), round(area.center().y() + metrics.capHeight() / 2))
        painter.drawText(start, label)
        if not candidate.allowed:
            strike(painter, start, label)
        if may_add_note and candidate.token == self._model.chosen:
            rest = area.adjusted(metrics.horizontalAdvance(label) + GAP, 0, 0, 0)
            painter.setFont(theme.font(0.85))
            painter.setPen(theme.colors.muted)
            if painter.fontMetrics().horizontalAdvance(self.tr("chosen")) <= rest.width():
                painter.drawText(rest, middle, self.tr("chosen"))


class CandidateList(QTableView):
    """A list of tokens, as tall as its rows unless it `scrolls`. `shows_mask` adds ✓ and ✕ signs.

    A list that `wraps` shows long names whole, above their bars.
    It is a table because Qt's list view visits every row during layout.
    """

    selected = Signal(object)  # the Candidate selected by click or arrow key
    picked = Signal(object)  # the Candidate activated by double-click or Enter

    def __init__(
        self, name: str, scrolls: bool = False, shows_mask: bool = True, wraps: bool = False
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._scrolls, self._wraps = scrolls, wraps
        self.candidates = CandidateModel(self, shows_mask)
        self.setModel(self.candidates)
        self.delegate = _CandidateDelegate(self.candidates)
        self.setItemDelegate(self.delegate)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        if not scrolls:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._emit_selected)
        self.doubleClicked.connect(self._pick)
        on_theme_change(self._fit)
        self._fit()

    def show_rows(self, rows: Rows, chosen: int | None = None, total: float = 1.0) -> None:
        model = self.candidates
        model.beginResetModel()
        model.rows, model.chosen, model.total = rows, chosen, total
        names = (token_label(rows[at]) for at in range(len(rows)))
        model.bars_below = self._wraps and any(len(name) > _LONGEST_BESIDE_BAR for name in names)
        model.endResetModel()
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.candidates.bars_below:
            self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._scrolls:
            super().wheelEvent(event)
        else:
            event.ignore()

    def _fit(self) -> None:
        height = current_theme().scaled(_ROW_HEIGHT)
        self.verticalHeader().setDefaultSectionSize(height)
        rows = self.candidates.rows
        for at in range(len(rows) if self._wraps else 0):
            extra = 0
            if self.candidates.bars_below:
                lines = self.delegate.name_lines(rows[at], self.viewport().width())
                extra = (len(lines) - 1) * _line_height() + round(1.5 * _BAR_HEIGHT)
            self.setRowHeight(at, height + extra)
        if self._scrolls:
            self.setMinimumHeight(6 * height)
        else:
            self.setFixedHeight(self.verticalHeader().length())

    def _emit_selected(self) -> None:
        for index in self.selectedIndexes():
            self.selected.emit(self.candidates.rows[index.row()])

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(self.candidates.rows[index.row()])
