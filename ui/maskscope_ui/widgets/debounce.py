"""Waiting for a pause in the typing."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

TYPING_PAUSE_MS = 250


def debounce(owner: QObject, action: Callable[[], object], ms: int = TYPING_PAUSE_MS) -> QTimer:
    """A timer that does `action` once, `ms` after it was last started."""
    timer = QTimer(owner, singleShot=True, interval=ms)
    timer.timeout.connect(action)
    return timer
