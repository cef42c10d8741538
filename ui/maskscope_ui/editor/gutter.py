"""The editor's margin: line numbers, and a sign beside each line with an error or finding."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QToolTip, QWidget

from maskscope_ui.language.translation import localised
from maskscope_ui.theme import current_theme
from maskscope_ui.widgets.highlighter import visible_blocks
from maskscope_ui.widgets.labels import rich

Severity = Literal["error", "warning", "muted"]
SIGNS: dict[Severity, str] = {"error": "✕", "warning": "▲", "muted": "●"}


@dataclass(frozen=True)
class GutterMark:
    """A message about a position in the text. The cursor tracks it through later edits."""

    cursor: QTextCursor
    severity: Severity
    message: str


def severity_color(severity: Severity) -> QColor:
    colors = current_theme().colors
    return {"error": colors.error, "warning": colors.warning, "muted": colors.faint}[severity]


class Gutter(QWidget):
    def __init__(self, edit: QPlainTextEdit) -> None:
        super().__init__(edit)
        self._edit = edit
        self.marks: list[GutterMark] = []
        self.highlighted: QTextCursor | None = None

    def needed_width(self) -> int:
        digits = max(2, len(str(self._edit.blockCount())))
        return self._edit.fontMetrics().horizontalAdvance("0") * (digits + 2)

    def marks_by_line(self) -> dict[int, list[GutterMark]]:
        """The marks by line number (from 1), the most severe first."""
        lines: dict[int, list[GutterMark]] = {}
        for mark in sorted(self.marks, key=lambda mark: list(SIGNS).index(mark.severity)):
            block = self._edit.document().findBlock(mark.cursor.selectionStart())
            lines.setdefault(block.blockNumber() + 1, []).append(mark)
        return lines

    def tint_highlighted_line(self, surface: QWidget) -> None:
        """Paints the highlight on the gutter or the text area. Call it from their paint event."""
        for block, top in visible_blocks(self._edit):
            if self.highlighted and self.highlighted.block() == block:
                band = QRectF(0, top, surface.width(), block.layout().boundingRect().height())
                with QPainter(surface) as painter:
                    painter.fillRect(band, current_theme().colors.highlighted_line)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.tint_highlighted_line(self)
        theme, marks = current_theme(), self.marks_by_line()
        metrics = self._edit.fontMetrics()
        current = self._edit.textCursor().block() if self._edit.hasFocus() else None
        with QPainter(self) as painter:
            for block, top in visible_blocks(self._edit):
                number = block.blockNumber() + 1
                area = QRectF(0, top, self.width(), metrics.height())
                painter.setFont(self._edit.font())
                painter.setPen(theme.colors.text if block == current else theme.colors.muted)
                painter.drawText(area, Qt.AlignmentFlag.AlignRight, str(number))
                if number in marks:
                    severity = marks[number][0].severity
                    area.setWidth(2 * metrics.horizontalAdvance("0"))
                    painter.setFont(theme.font(0.7))
                    painter.setPen(severity_color(severity))
                    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, SIGNS[severity])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            line = self._edit.cursorForPosition(event.pos()).blockNumber() + 1
            text = "\n".join(localised(mark.message) for mark in self.marks_by_line().get(line, ()))
            QToolTip.showText(event.globalPos(), text and rich(text), self)
            return True
        return super().event(event)
