"""Labels that never interpret the user's or the model's text as markup."""

import html
import re
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from maskscope.domain.messages import sentences
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import MONO_FAMILY

TextRole = Literal[
    "", "muted", "small", "section", "strong", "value", "figure", "good", "warning", "error"
]

_CODE = re.compile(r"`(`|[^`]+)`")


def code_html(text: str) -> str:
    style = f"font-family: '{MONO_FAMILY}'; white-space: pre-wrap"
    return f'<span style="{style}">{html.escape(text)}</span>'


def rich(message: str) -> str:
    """A message as escaped rich text in the window's language, with `backticks` marking code."""
    parts = (
        code_html(part) if index % 2 else html.escape(part).replace("\n", "<br>")
        for index, part in enumerate(_CODE.split(localised(message)))
    )
    return f"<span>{''.join(parts)}</span>"


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet selects on, and applies the style again."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def set_role(label: QLabel, role: TextRole) -> None:
    restyle(label, "role", role)


def plain_label(
    text: str = "", role: TextRole = "", wrap: bool = False, mono: bool = False
) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    label.setProperty("role", role)
    label.setProperty("mono", mono)
    return label


class MessageLabel(QLabel):
    """A wrapping label for a message with `backticks`. `message` is the text as it was given."""

    def __init__(self, message: str = "", role: TextRole = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # a long word must not widen the panel
        self.setProperty("role", role)
        self.set_message(message)

    def set_message(self, message: str, title: str = "") -> None:
        """Shows `message`, after the `title` in bold."""
        self.message = sentences(title, message)
        lead = f'<span style="font-weight: 600">{rich(title)}</span> ' if title else ""
        self.setText(lead + rich(message))


class ElidedLabel(QLabel):
    """One line of plain text, shortened with an ellipsis when it does not fit."""

    def __init__(self, text: str = "", role: TextRole = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, area.width() + 1
        )
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(area, self.alignment(), text)
