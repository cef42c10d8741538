"""Normal, primary and flat buttons."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QMenu,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
)

from maskscope_ui.theme import current_theme
from maskscope_ui.widgets.labels import rich

ButtonRole = Literal["", "primary", "flat"]

_NARROWEST_PICKER = 7  # in font sizes


def literal(text: str) -> str:
    """Escapes `&` in the text of a button or menu item, where Qt would read it as a mnemonic."""
    return text.replace("&", "&&")


class Button(QPushButton):
    """A button that Enter presses as Space does, even outside a dialog."""

    def __init__(self, text: str = "", role: ButtonRole = "") -> None:
        super().__init__(literal(text))
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the caret where it was

    def setMenu(self, menu: QMenu) -> None:
        super().setMenu(menu)
        menu.aboutToHide.connect(self.refresh_hover)

    def refresh_hover(self) -> None:
        """Updates the hover state, which Qt leaves set after a menu or popover closes."""
        inside = self.rect().contains(self.mapFromGlobal(QCursor.pos()))
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, inside)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(
    text: str, on_click: Callable[[], object] | None = None, role: ButtonRole = ""
) -> QPushButton:
    made = Button(text, role)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def menu_button(text: str, menu: QMenu, role: ButtonRole = "") -> QPushButton:
    made = button(text, role=role)
    made.setProperty("dropdown", True)
    made.setMenu(menu)
    return made


class Picker(Button):
    """A button that shows a choice, elided to fit, and opens a menu or popover to change it."""

    def __init__(self, name: str, opens: QMenu | Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        if isinstance(opens, QMenu):
            self.setProperty("dropdown", True)
            self.setMenu(opens)
        else:
            self.clicked.connect(lambda: opens())

    def show_choice(self, choice: str) -> None:
        self.setText(literal(choice))
        self.setAccessibleDescription(choice)
        self.setToolTip(rich(f"{self.accessibleName()}\n{choice}"))

    def minimumSizeHint(self) -> QSize:
        whole = self.sizeHint()
        return QSize(min(whole.width(), current_theme().scaled(_NARROWEST_PICKER)), whole.height())

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.features |= QStyleOptionButton.ButtonFeature.HasMenu

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        if (lacking := self.sizeHint().width() - self.width()) > 0:
            metrics = self.fontMetrics()
            room = metrics.horizontalAdvance(self.text()) - lacking
            option.text = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
