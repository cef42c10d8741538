"""Runs `optimize` for the window, and keeps its best result when it is stopped."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Notice, Progress
from maskscope.domain.request import Task
from maskscope.session.session import Session
from maskscope_ui.widgets.latest_task import LatestTask

if TYPE_CHECKING:
    from maskscope.batches.optimization.optimizer import Optimizer
    from maskscope.batches.optimization.result import Optimization


class OptimizeController(QObject):
    """`result` is the best so far, and was found for the task `before`."""

    changed = Signal()
    noticed = Signal(object)
    failed = Signal(MaskscopeError)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.before = Task()
        self.progress = Progress("")
        self._optimizer: Optimizer | None = None
        self._work = LatestTask(self)

    @property
    def running(self) -> bool:
        return self._work.busy

    @property
    def result(self) -> "Optimization | None":
        return self._optimizer.result if self._optimizer else None

    def start(
        self, session: Session, task: Task, reviewed: Sequence[Mapping[str, str]], minutes: float
    ) -> None:
        """Uses the task's examples, and the `reviewed` rows."""
        self.before, self._optimizer, self.progress = task, None, Progress("")
        self._work.start(
            self._run(session, reviewed, minutes), lambda _: self.changed.emit(), self._fail
        )
        self.changed.emit()

    def stop(self) -> None:
        self._work.cancel()
        self.changed.emit()

    def discard(self) -> None:
        self._optimizer = None
        self.stop()

    async def _run(
        self, session: Session, reviewed: Sequence[Mapping[str, str]], minutes: float
    ) -> "Optimization":
        from maskscope.batches.optimization.optimizer import Optimizer
        from maskscope.batches.review.examples import with_reviewed_rows

        task = self.before
        if reviewed:
            task, _ = await with_reviewed_rows(session, task, reviewed)
        request = session.request(self.before)
        self._optimizer = Optimizer(session, request, task.examples, self._on_event, minutes)
        return await self._optimizer.run()

    def _on_event(self, event: object) -> None:
        if not isValid(self):
            return
        match event:
            case Progress():
                self.progress = event
            case Notice(message):
                self.noticed.emit(message)
        self.changed.emit()

    def _fail(self, error: MaskscopeError) -> None:
        if self.result and self.result.after is None:
            self._optimizer = None
        self.changed.emit()
        self.failed.emit(error)
