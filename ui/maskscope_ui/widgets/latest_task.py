"""Background tasks in which only the newest result matters."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from PySide6.QtCore import QObject
from shiboken6 import isValid

from maskscope.domain.errors import MaskscopeError, WorkerError

Result = TypeVar("Result")


class LatestTask:
    """Runs one coroutine at a time for `owner`. Starting another cancels the previous one.

    No callback is called for a cancelled coroutine, or after the owner has been deleted.
    """

    def __init__(self, owner: QObject) -> None:
        self._owner = owner
        self._task: asyncio.Task[Any] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    def start(
        self,
        work: Coroutine[Any, Any, Result],
        on_result: Callable[[Result], object] | None = None,
        on_error: Callable[[MaskscopeError], object] | None = None,
    ) -> None:
        """Without `on_error`, a MaskscopeError is ignored and other errors reach the event loop."""

        def deliver(task: "asyncio.Task[Result]") -> None:
            error = None if task.cancelled() else task.exception()
            if task is not self._task:
                return
            self._task = None
            if task.cancelled() or not isValid(self._owner):
                return
            if error is None:
                if on_result:
                    on_result(task.result())
            elif on_error:
                on_error(WorkerError.from_exception(error))
            elif not isinstance(error, MaskscopeError):
                raise error

        self.cancel()
        self._task = asyncio.get_running_loop().create_task(work)
        self._task.add_done_callback(deliver)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None
