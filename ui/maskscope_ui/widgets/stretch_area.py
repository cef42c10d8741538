"""A container for the main part of a scrolling page."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from maskscope_ui.theme import current_theme, on_theme_change
from maskscope_ui.widgets.layouts import column


class StretchArea(QWidget):
    """Gives `content` the remaining height, but at least `lines` lines of text.

    It sets a size hint, because a page with wrapped text ignores minimum sizes when it scrolls.
    """

    def __init__(self, content: QWidget, lines: int) -> None:
        super().__init__()
        self._lines = lines
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)
        policy.setVerticalStretch(1)
        self.setSizePolicy(policy)
        content.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setLayout(column(content))
        on_theme_change(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(0, current_theme().scaled(1.4 * self._lines + 1))
