"""Buttons in the theme's three roles."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QStyleOptionButton

ButtonRole = Literal["", "primary", "flat"]


def literal(text: str) -> str:
    """Text for a button or a menu item, where Qt would take `&` for a shortcut."""
    return text.replace("&", "&&")


def button(
    text: str, on_click: Callable[[], object] | None = None, role: ButtonRole = ""
) -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the caret where it was
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def menu_button(text: str, menu: QMenu, role: ButtonRole = "") -> QPushButton:
    made = button(text, role=role)
    made.setProperty("dropdown", True)
    made.setMenu(menu)
    return made


class PopoverButton(QPushButton):
    """Looks like a menu button, for something that is not a menu."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: on_click())

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.features |= QStyleOptionButton.ButtonFeature.HasMenu
