"""Shortcuts that apply only inside one widget."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget


class LocalKey(QObject):
    """Calls `action` when `key` is pressed while `widget` has the focus.

    A `QShortcut` cannot do this: if a menu entry has the same key, neither of them fires.
    """

    def __init__(
        self, widget: QWidget, key: QKeySequence.StandardKey, action: Callable[[], object]
    ) -> None:
        super().__init__(widget)
        self._key, self._action = key, action
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.matches(self._key)):
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._action()
        return True
