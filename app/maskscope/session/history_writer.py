"""Writes the run history from one background thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from maskscope.documents.history import History
from maskscope.domain.errors import MaskscopeError, StorageError
from maskscope.domain.messages import msg
from maskscope.domain.trace import Trace

Result = TypeVar("Result")


class HistoryWriter:
    """Runs one job at a time, in order, so a read sees every write that was requested before it.

    Python waits for pending jobs at exit, so none is lost. A front end may replace the three
    hooks: `on_saved`, `on_failure`, and `around_job`, which wraps each job on the thread.
    """

    def __init__(self, store: History) -> None:
        self.store = store
        self.on_saved: Callable[[], object] = lambda: None
        self.on_failure: Callable[[MaskscopeError], object] = lambda error: None
        self.around_job: Callable[[], AbstractContextManager[None]] = nullcontext
        self._thread = ThreadPoolExecutor(1, "history")
        self._failing = False

    def submit(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        def work() -> Result:
            with self.around_job():
                return job()

        return asyncio.wrap_future(self._thread.submit(work))

    def save(self, trace: Trace) -> asyncio.Future[StorageError | None]:
        """Queues the write at once. The result is the error if the write failed."""

        def add() -> StorageError | None:
            try:
                self.store.add(trace)
            except StorageError as error:
                return error
            return None

        saving = self.submit(add)
        saving.add_done_callback(self._report)
        return saving

    def _report(self, saving: asyncio.Future[StorageError | None]) -> None:
        """Warns once about a history that cannot be written, not after every run."""
        if saving.cancelled():
            return
        error = saving.result()
        if error is None:
            self.on_saved()
        elif not self._failing:
            message = msg("Runs are not being saved in the history. {error}", error=error)
            self.on_failure(StorageError(message, msg("To keep a run, save its trace.")))
        self._failing = error is not None
