"""Paints tokens as chips. Each kind of token differs in shape or label as well as in colour."""

import re
from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QFontMetricsF, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from maskscope.domain.steps import Mark, Origin, RemoteChunk, Step, Token
from maskscope.runs.token_cells import WHITESPACE_SIGNS
from maskscope_ui.runs.stream.stream_layout import INSET, RETRY_SIGN, Chip, ChipPart, StreamLayout
from maskscope_ui.runs.wording import mark_name
from maskscope_ui.theme import GAP, Colors, current_theme, on_theme_change

_RADIUS = 4.0
_SIGNS = re.compile(f"([{''.join(WHITESPACE_SIGNS.values())}]+)")


def row_picture(layout: StreamLayout, row: int, steps: Sequence[Token], ratio: float) -> QPixmap:
    """Renders a row of chips with their labels, at the device pixel `ratio`."""
    colors, chips = current_theme().colors, layout.chips_in(row)
    top = layout.rows[row].baseline - layout.rows[row].top
    width, height = chips[-1].left + chips[-1].width, top + layout.chip_height
    picture = QPixmap(ceil(width * ratio), ceil(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(colors.surface)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for chip in chips:
            _paint_chip(painter, colors, layout, chip, top, steps)
    return picture


def _paint_chip(
    painter: QPainter,
    colors: Colors,
    layout: StreamLayout,
    chip: Chip,
    top: float,
    steps: Sequence[Token],
) -> None:
    left = chip.left
    for index, part in zip(chip.cell.steps, chip.parts, strict=True):
        # A thin gap separates tokens that share a character.
        seam = 0.0 if index == chip.cell.steps[-1] else 1.0
        rect = QRectF(left, top, part.width - seam, layout.chip_height)
        step = steps[index]
        special = _origin_colors(colors, step) if isinstance(step, Step) else None
        if step.in_thought and not special:
            _paint_thought(painter, colors, rect)
        elif isinstance(step, RemoteChunk):
            _paint_chunk(painter, colors, rect, step)
        else:
            _paint_mark(painter, colors, rect, step.mark, special)
        if part.tag or part.struck:
            plain = colors.retried_edge if RETRY_SIGN in part.tag else colors.muted
            tint = special[1] if special else plain
            _paint_labels(painter, layout, part, rect.topLeft(), tint)
        left += part.width
    first = steps[chip.cell.first]
    quiet = first.in_thought or (isinstance(first, Step) and first.mark is Mark.FIXED)
    _paint_text(
        painter, layout, chip, top, (colors.fixed_text if quiet else colors.text, colors.faint)
    )


def paint_selection(painter: QPainter, rect: QRectF, focused: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(current_theme().colors.accent_text, 2.5 if focused else 1.75))
    painter.drawRoundedRect(rect.adjusted(-1, -1, 1, 1), _RADIUS + 1, _RADIUS + 1)


def strike(painter: QPainter, start: QPointF, label: str) -> None:
    """Strikes through a label drawn from `start`, but leaves its whitespace signs legible."""
    metrics, left = QFontMetricsF(painter.font()), start.x()
    middle = round(start.y() - metrics.xHeight() / 2) - 0.5
    for position, run in enumerate(_SIGNS.split(label)):
        right = left + metrics.horizontalAdvance(run)
        if run and position % 2 == 0:
            painter.drawLine(QLineF(left, middle, right, middle))
        left = right


def _origin_colors(colors: Colors, step: Step) -> tuple[QColor, QColor] | None:
    """The fill and edge of a token that did not come from plain sampling."""
    if step.disputed:
        return colors.error_fill, colors.error
    match step.origin:
        case Origin.TYPED | Origin.PICKED:
            return colors.typed_fill, colors.typed_edge
        case Origin.CLOSING:
            return colors.closing_fill, colors.closing_edge
        case Origin.RETRIED:
            return colors.retried_fill, colors.retried_edge
    return None


def _paint_thought(painter: QPainter, colors: Colors, rect: QRectF) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(colors.border)
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)


def _paint_chunk(painter: QPainter, colors: Colors, rect: QRectF, chunk: RemoteChunk) -> None:
    """Paints a server's token. The length of its underline is its probability, if known."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colors.info_fill)
    painter.drawRoundedRect(rect, _RADIUS, _RADIUS)
    if chunk.probability is not None:
        length = max(1.5, chunk.probability * (rect.width() - 4))
        painter.setBrush(colors.accent_text)
        painter.drawRoundedRect(QRectF(rect.left() + 2, rect.bottom() - 3, length, 2), 1, 1)


def _paint_mark(
    painter: QPainter,
    colors: Colors,
    rect: QRectF,
    mark: Mark,
    special: tuple[QColor, QColor] | None = None,
) -> None:
    """Underlines a token solidly if the top choice was masked, and with dots if it is fixed."""
    if special:
        painter.setBrush(special[0])
        painter.setPen(QPen(special[1], 1, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    if mark is Mark.SUBSTITUTED:
        painter.setBrush(colors.masked_edge)
        painter.drawRoundedRect(rect.adjusted(0, 2 * _RADIUS, 0, 0), _RADIUS, _RADIUS)
        painter.setBrush(colors.masked_fill)
        painter.drawRoundedRect(rect.adjusted(0, 0, 0, -2), _RADIUS, _RADIUS)
        return
    painter.setBrush(colors.fixed_fill if mark is Mark.FIXED else colors.chosen_fill)
    painter.drawRoundedRect(rect, _RADIUS, _RADIUS)
    if mark is Mark.FIXED:
        foot = rect.bottom() - 1.5
        painter.setPen(QPen(colors.faint, 1, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(round(rect.left()) + 3.5, foot, rect.right() - 3, foot))


def _paint_labels(
    painter: QPainter, layout: StreamLayout, part: ChipPart, corner: QPointF, tint: QColor
) -> None:
    baseline = corner.y() - layout.small.metrics.descent() - 1
    painter.setPen(tint)
    painter.setFont(layout.tag.font)
    painter.drawText(QPointF(corner.x(), baseline), part.tag)
    if part.struck:
        painter.setPen(current_theme().colors.masked_text)
        painter.setFont(layout.small.font)
        start = QPointF(corner.x() + layout.tag_width(part.tag), baseline)
        painter.drawText(start, part.struck)
        strike(painter, start, part.struck)


def _paint_text(
    painter: QPainter, layout: StreamLayout, chip: Chip, top: float, inks: tuple[QColor, QColor]
) -> None:
    face = layout.small if chip.cell.special else layout.text
    baseline = round(top + (layout.chip_height + layout.text.metrics.capHeight()) / 2)
    left = chip.left + INSET
    painter.setFont(face.font)
    # Signs for whitespace are fainter than the same characters written by the model.
    runs = [chip.text] if _SIGNS.search(chip.cell.text) else _SIGNS.split(chip.text)
    for position, run in enumerate(runs):
        if run:
            painter.setPen(inks[position % 2])
            painter.drawText(QPointF(left, baseline), run)
            left += face.width(run)


class LegendChip(QWidget):
    def __init__(self, mark: Mark) -> None:
        super().__init__()
        self._mark = mark
        self.setAccessibleName(mark_name(mark))
        on_theme_change(self.updateGeometry)

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(current_theme().font(0.92))
        return QSize(
            metrics.horizontalAdvance(self.accessibleName()) + 2 * GAP, metrics.height() + 7
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_mark(painter, theme.colors, QRectF(self.rect()), self._mark)
            painter.setFont(theme.font(0.92))
            painter.setPen(
                theme.colors.fixed_text if self._mark is Mark.FIXED else theme.colors.text
            )
            area = self.rect().adjusted(0, 0, 0, -1)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.accessibleName())
