"""The history and other slow file work, kept off the thread that paints."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from maskscope.documents.history import History
from maskscope.domain.errors import DocumentError, MaskscopeError, StorageError, WorkerError
from maskscope.domain.trace import Trace
from maskscope_ui.state import collector

Result = TypeVar("Result")


class Archive(QObject):
    """Does one job at a time, in order, so a read sees every write asked for before it.

    Python waits for the jobs at exit, so closing the window loses none.
    """

    changed = Signal()
    failed = Signal(MaskscopeError)

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self.history = history
        self._failing = False
        self._thread = ThreadPoolExecutor(1, "archive")

    def keep(self, trace: Trace) -> None:
        def add() -> StorageError | None:
            try:
                self.history.add(trace)
            except StorageError as error:
                return error
            return None

        self.submit(add, self._kept)

    def remove(self, run_id: str) -> None:
        self.submit(lambda: self.history.remove(run_id), lambda _: self.changed.emit())

    def take_out(self, run_id: str, on_taken: Callable[[Trace | None], object]) -> None:
        """Remove a run, and hand over its trace, if that can be read, for `keep` to put back."""

        def read() -> Trace | None:
            with suppress(DocumentError):
                return self.history.load(run_id)
            return None

        self.submit(read, on_taken)
        self.remove(run_id)

    def submit(self, job: Callable[[], Result], on_result: Callable[[Result], object]) -> None:
        def work() -> Result:
            with collector.held_off():
                return job()

        def deliver(done: "asyncio.Future[Result]") -> None:
            fault = done.exception()
            if not isValid(self):
                return
            if fault is None:
                on_result(done.result())
            else:
                self.failed.emit(WorkerError.from_fault(fault))

        asyncio.wrap_future(self._thread.submit(work)).add_done_callback(deliver)

    def _kept(self, error: StorageError | None) -> None:
        """A history that cannot be written is reported once, and not after every run."""
        if error is None:
            self.changed.emit()
        elif not self._failing:
            message = self.tr("Runs are not being kept in the history. {}").format(error)
            self.failed.emit(StorageError(message, self.tr("Save a trace to keep a run.")))
        self._failing = error is not None
