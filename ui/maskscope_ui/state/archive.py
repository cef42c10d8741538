"""Access to the history, and other slow file operations, off the UI thread."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from maskscope.domain.errors import DocumentError, MaskscopeError, WorkerError
from maskscope.domain.trace import Trace
from maskscope.session.history_writer import HistoryWriter
from maskscope_ui.state import collector

Result = TypeVar("Result")


class Archive(QObject):
    """Runs functions on the session's history thread, and delivers results on the UI thread."""

    changed = Signal()
    failed = Signal(MaskscopeError)

    def __init__(self, writer: HistoryWriter, parent: QObject) -> None:
        super().__init__(parent)
        self.history = writer.store
        self._writer = writer
        writer.around_job = collector.disabled
        writer.on_saved = lambda: self.changed.emit() if isValid(self) else None
        writer.on_failure = lambda error: self.failed.emit(error) if isValid(self) else None

    def save(self, trace: Trace) -> None:
        self._writer.save(trace)

    def remove(self, run_id: str) -> None:
        self.submit(lambda: self.history.remove(run_id), lambda _: self.changed.emit())

    def remove_and_return(self, run_id: str, on_taken: Callable[[Trace | None], object]) -> None:
        """Removes a run, and passes its trace (None if unreadable) to `on_taken`, for undo."""

        def read() -> Trace | None:
            with suppress(DocumentError):
                return self.history.load(run_id)
            return None

        self.submit(read, on_taken)
        self.remove(run_id)

    def submit(self, job: Callable[[], Result], on_result: Callable[[Result], object]) -> None:
        def deliver(done: "asyncio.Future[Result]") -> None:
            error = done.exception()
            if not isValid(self):
                return
            if error is None:
                on_result(done.result())
            else:
                self.failed.emit(WorkerError.from_exception(error))

        self._writer.submit(job).add_done_callback(deliver)
