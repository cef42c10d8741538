"""Keeps served runs in the history, and diagnoses them while no client is waiting."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from maskscope.documents.history import KEPT_RUNS, History
from maskscope.domain.errors import MaskscopeError, StorageError
from maskscope.domain.outcome import Finish, RunAnalysis
from maskscope.domain.trace import Trace
from maskscope.runs.runner import Runner

# An agent often sends its next request as soon as it has an answer.
_LULL_SECONDS = 1.0

Result = TypeVar("Result")


class IdleDiagnoser:
    """`warn` is told when the history can no longer be written."""

    def __init__(self, runner: Runner, history: History, warn: Callable[[str], None]) -> None:
        self._runner, self._history, self._warn = runner, history, warn
        self._thread = ThreadPoolExecutor(1, "served-history")
        self._undiagnosed: deque[str] = deque(maxlen=KEPT_RUNS)
        self._diagnosing: asyncio.Task[None] | None = None
        self._failing = False

    async def keep(self, trace: Trace) -> None:
        # A branch that the user takes from it is diagnosed at once, like any other.
        trace = replace(trace, request=trace.request.replace(diagnose=True))
        try:
            await self._in_thread(lambda: self._history.add(trace))
        except StorageError as error:
            if not self._failing:
                self._warn(f"Served runs are not being kept in the history. {error}")
            self._failing = True
            return
        self._failing = False
        outcome = trace.branches[0].outcome
        if trace.request.constrained and outcome and outcome.finish is not Finish.STOPPED:
            self._undiagnosed.append(trace.id)

    def start(self) -> None:
        self.cancel()
        self._diagnosing = asyncio.ensure_future(self._catch_up())

    def cancel(self) -> None:
        """A diagnosis under way ends after its forward pass, and begins again in the next lull."""
        if self._diagnosing:
            self._diagnosing.cancel()

    async def _catch_up(self) -> None:
        await asyncio.sleep(_LULL_SECONDS)
        while self._undiagnosed:
            with suppress(MaskscopeError):  # the run or its model may have been removed since
                await self._diagnose(self._undiagnosed[0])
            self._undiagnosed.popleft()

    async def _diagnose(self, run_id: str) -> None:
        trace = await self._in_thread(lambda: self._history.load(run_id))
        insight = await self._runner.diagnose(trace, trace.request.model)
        await self._in_thread(lambda: self._add_insight(run_id, insight))

    def _add_insight(self, run_id: str, insight: RunAnalysis) -> None:
        """To the trace as it is now, since the user may have branched it meanwhile."""
        self._history.add(self._history.load(run_id).with_insight(insight))

    def _in_thread(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        return asyncio.wrap_future(self._thread.submit(work))
