"""Delays an action until the user pauses."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

TYPING_PAUSE_MS = 250


def debounce(owner: QObject, action: Callable[[], object], ms: int = TYPING_PAUSE_MS) -> QTimer:
    """Returns a timer that calls `action` once, `ms` after it was last started."""
    timer = QTimer(owner, singleShot=True, interval=ms)
    timer.timeout.connect(action)
    return timer
