"""The hint that a panel shows while it has no content."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.layouts import column, row


class EmptyPage(QWidget):
    def __init__(self, advice: str, heading: str = "", *actions: QPushButton) -> None:
        super().__init__()
        title, self.advice = MessageLabel(heading, "strong"), MessageLabel(advice, "muted")
        for label in (title, self.advice):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(None, *[title] * bool(heading), self.advice, None)
        if actions:
            buttons = row(None, *actions, None)
            buttons.setContentsMargins(0, GAP, 0, 0)
            layout.insertLayout(layout.count() - 1, buttons)
        layout.setContentsMargins(2 * PADDING, 0, 2 * PADDING, 0)
        self.setLayout(layout)
