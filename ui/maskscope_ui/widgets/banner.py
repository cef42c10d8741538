"""A coloured message box with optional action buttons."""

from collections.abc import Callable, Iterable
from typing import Literal

from PySide6.QtCore import QEvent, QMetaObject, QObject, Qt, SignalInstance
from PySide6.QtWidgets import QFrame, QPushButton

from maskscope.domain.errors import MaskscopeError
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import MessageLabel, restyle
from maskscope_ui.widgets.layouts import FlowLayout, clear, column, row

Level = Literal["info", "warning", "error"]
BannerAction = tuple[str, Callable[[], object]]


class Banner(QFrame):
    """Hidden until it has a message. The buttons go under the message, or `inline` beside it."""

    def __init__(self, closable: bool = False, inline: bool = False) -> None:
        super().__init__()
        self.label = MessageLabel()
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons: list[QPushButton] = []
        self._expiry: QMetaObject.Connection | None = None
        self._action_layout = row() if inline else FlowLayout(GAP // 2)
        content = (row if inline else column)(self.label, self._action_layout)
        content.setStretch(0, 1)
        line = row(content)
        line.setStretch(0, 1)
        line.setContentsMargins(PADDING, GAP, GAP if closable else PADDING, GAP)
        if closable:
            close = button("✕", self.hide, "flat")
            close.setAccessibleName(self.tr("Dismiss"))
            line.addWidget(close)
        self.setLayout(line)
        self.hide()

    @property
    def message(self) -> str:
        """The current message, or "" while the banner is hidden."""
        return "" if self.isHidden() else self.label.message

    def show_message(
        self,
        message: str,
        level: Level = "info",
        actions: Iterable[BannerAction] = (),
        title: str = "",
    ) -> None:
        """Each action is a button's text and its callback. `title` comes first, in bold."""
        if self._expiry:
            QObject.disconnect(self._expiry)
            self._expiry = None
        restyle(self, "level", level)
        self.label.set_message(message, title)
        self.setAccessibleName(localised(self.label.message))
        clear(self._action_layout)
        self.buttons = [button(localised(text), action) for text, action in actions]
        for offered in self.buttons:
            self._action_layout.addWidget(offered)
        self.show()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:  # a small window may leave it too little room
            clipped = self.label.heightForWidth(self.label.width()) > self.label.height()
            self.setToolTip(self.label.text() if clipped else "")
        return super().event(event)

    def show_error(self, error: MaskscopeError, actions: Iterable[BannerAction] = ()) -> None:
        self.show_message(str(error), "error", actions)

    def keep_until(self, signal: SignalInstance) -> None:
        """Hides the current message at `signal`. A later message is not affected."""
        self._expiry = self._expiry or signal.connect(self.hide)

    def dismiss_problem(self) -> None:
        """Hides a warning or an error, for a new attempt. An information message stays."""
        if self.property("level") != "info":
            self.hide()
