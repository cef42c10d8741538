"""One model in the manager's lists."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from maskscope_ui.theme import GAP, PADDING, current_theme
from maskscope_ui.widgets.banner import BannerAction
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import ElidedLabel, plain_label, rich
from maskscope_ui.widgets.layouts import column, row


class ModelRow(QWidget):
    """A model's title, description, size and buttons. `buttons` is keyed by their text."""

    def __init__(
        self,
        title: str,
        detail: str,
        suits_npu: bool,
        actions: Iterable[BannerAction],
        hub_id: str = "",
    ) -> None:
        super().__init__()
        self.size_label = plain_label(role="muted")
        self.size_label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.buttons: dict[str, QPushButton] = {}
        for text, action in actions:
            self.buttons[text] = button(text, action)
            self.buttons[text].setAccessibleName(f"{text} {title}")
            self.buttons[text].setMinimumWidth(current_theme().scaled(5))
        heading = row(ElidedLabel(title, "strong"))
        if hub_id:
            heading.addWidget(ElidedLabel(hub_id, "small"))
        if suits_npu:
            heading.addWidget(plain_label(self.tr("✓ suitable for the NPU"), "good"))
        heading.addStretch(1)
        words = column(heading, ElidedLabel(detail, "small"), spacing=1)
        line = row(words, self.size_label, *self.buttons.values())
        line.setStretch(0, 1)
        line.insertSpacing(2, GAP // 2)
        line.setContentsMargins(PADDING, GAP // 2 + 1, PADDING, GAP // 2 + 1)
        self.setLayout(line)
        self.setToolTip(rich(detail))

    def show_size(self, text: str, explanation: str = "") -> None:
        self.size_label.setText(text)
        self.size_label.setToolTip(rich(explanation) if explanation else "")
