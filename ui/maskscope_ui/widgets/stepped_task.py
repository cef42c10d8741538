"""Long work on the window's own thread, done a few milliseconds at a time."""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from maskscope.domain.errors import MaskscopeError

Result = TypeVar("Result")

_SLICE_SECONDS = 0.006


class SteppedTask(QObject):
    """Takes a generator's steps between frames. Starting another drops the previous one."""

    failed = Signal(MaskscopeError)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: tuple[Generator[None, None, Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._advance)

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(
        self, steps: Generator[None, None, Result], on_result: Callable[[Result], object]
    ) -> None:
        """Short work is finished before this returns."""
        self._work = steps, on_result
        self._advance()

    def cancel(self) -> None:
        self._work = None

    def _advance(self) -> None:
        if self._work is None:
            return
        (steps, on_result), end = self._work, time.perf_counter() + _SLICE_SECONDS
        try:
            while time.perf_counter() < end:
                next(steps)
        except StopIteration as stop:
            self._work = None
            on_result(stop.value)
        except MaskscopeError as error:
            self._work = None
            self.failed.emit(error)
        else:
            self._timer.start()
