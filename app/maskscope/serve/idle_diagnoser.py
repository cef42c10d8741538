"""Saves served runs in the history, and diagnoses them while no client is waiting."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import replace

from maskscope.documents.history import KEPT_RUNS
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.outcome import Finish
from maskscope.domain.trace import Trace
from maskscope.session.session import Session

# An agent often sends its next request as soon as it has an answer.
_IDLE_SECONDS = 1.0


class IdleDiagnoser:
    def __init__(self, session: Session) -> None:
        self._runner, self._history = session.runner, session.history
        self._undiagnosed: deque[str] = deque(maxlen=KEPT_RUNS)
        self._diagnosing: asyncio.Task[None] | None = None

    async def save(self, trace: Trace) -> None:
        # Store it with diagnosis on, so that the user's later branches are diagnosed at once.
        if await self._history.save(replace(trace, request=trace.request.replace(diagnose=True))):
            return
        outcome = trace.branches[0].outcome
        if trace.request.constrained and outcome and outcome.finish is not Finish.STOPPED:
            self._undiagnosed.append(trace.id)

    def start(self) -> None:
        self.cancel()
        self._diagnosing = asyncio.ensure_future(self._diagnose_pending())

    def cancel(self) -> None:
        """Stops a diagnosis after its current forward pass. It restarts at the next idle time."""
        if self._diagnosing:
            self._diagnosing.cancel()

    async def _diagnose_pending(self) -> None:
        await asyncio.sleep(_IDLE_SECONDS)
        while self._undiagnosed:
            with suppress(MaskscopeError):  # the run or its model may have been removed since
                await self._diagnose(self._undiagnosed[0])
            self._undiagnosed.popleft()

    async def _diagnose(self, run_id: str) -> None:
        store = self._history.store
        trace = await self._history.submit(lambda: store.load(run_id))
        analysis = await self._runner.diagnose(trace, trace.request.model)
        # Load it again, since the user may have branched it meanwhile.
        await self._history.submit(lambda: store.add(store.load(run_id).with_analysis(analysis)))
