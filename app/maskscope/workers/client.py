"""The parent's side: sends calls and signals to a worker, and restarts it if it dies or hangs."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from maskscope.domain.calls import Answer, Call
from maskscope.domain.errors import (
    CallInterrupted,
    MaskscopeError,
    SharedWorkerCrashed,
    WorkerError,
)
from maskscope.domain.events import Event
from maskscope.domain.messages import msg
from maskscope.workers import wire
from maskscope.workers.child import ChildProcess
from maskscope.workers.starting import Interpreter
from maskscope.workers.wire import Signal


@dataclass
class PendingCall(Generic[Answer]):
    """A call that has been sent and not yet answered."""

    id: int
    call: Call[Answer]
    on_event: Callable[[Event], None] | None
    answer: asyncio.Future[Answer]
    begun: float | None = None  # when the worker took it from its queue
    timer: asyncio.TimerHandle | None = None

    def clear_deadline(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None


class Worker:
    """A process that serves `module`, started on first use and again after it ends.

    Calls are begun in order. Use it from inside a running asyncio loop. If a cancelled call
    still runs after `cancel_timeout` seconds, the process is restarted. `python` is the
    interpreter to run it in, if not this one.
    """

    def __init__(
        self,
        module: str,
        title: str,
        cancel_timeout: float | None = None,
        python: Interpreter | None = None,
    ) -> None:
        self._cancel_timeout = cancel_timeout
        self._module = module
        self._python = python
        self._title = title
        self._child: ChildProcess | None = None
        self._pending: dict[int, PendingCall[Any]] = {}
        self._ids = itertools.count(1)

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    @property
    def log(self) -> str:
        """The last lines that the process printed."""
        return "\n".join(self._child.log) if self._child else ""

    @property
    def seconds_on_call(self) -> float:
        """How long the worker has been on its oldest unanswered call."""
        now = time.monotonic()
        return now - min((each.begun or now for each in self._pending.values()), default=now)

    def is_queued(self, call: Call[Any]) -> bool:
        return any(each.call is call and not each.begun for each in self._pending.values())

    def start(self) -> ChildProcess:
        if self._child is None:
            self._child = ChildProcess(self._module, self._receive, self._exited, self._python)
        return self._child

    async def ask(
        self, call: Call[Answer], on_event: Callable[[Event], None] | None = None
    ) -> Answer:
        """The answer, or the worker's `MaskscopeError`. Cancelling signals the call to stop."""
        pending = self.submit(call, on_event)
        try:
            return await pending.answer
        except asyncio.CancelledError:
            self.signal(pending, Signal.STOP)
            self._abort_if_cancelled(pending)
            raise

    def submit(
        self, call: Call[Answer], on_event: Callable[[Event], None] | None = None
    ) -> PendingCall[Answer]:
        pending = PendingCall(
            next(self._ids), call, on_event, asyncio.get_running_loop().create_future()
        )
        self._pending[pending.id] = pending
        self.start().send(pending.id, call)
        return pending

    def signal(self, pending: PendingCall[Answer], signal: Signal) -> None:
        if self._child and pending.id in self._pending:
            self._child.send(pending.id, signal)

    def abort(self, pending: PendingCall[Answer], error: MaskscopeError) -> None:
        """Fails a call by killing the process. Calls that had not begun go to a new process."""
        if pending.id not in self._pending:
            return
        self._complete(pending, error)
        self._kill()
        for other in list(self._pending.values()):
            if other.begun or other.answer.done():
                self._complete(
                    other,
                    CallInterrupted(msg("The {worker} had to be restarted.", worker=self._title)),
                )
            else:
                self.start().send(other.id, other.call)

    def close(self) -> None:
        """Kill the process and cancel its calls."""
        self._kill()
        for pending in self._pending.values():
            pending.clear_deadline()
            pending.answer.cancel()
        self._pending.clear()

    def _abort_if_cancelled(self, pending: PendingCall[Any]) -> None:
        if self._cancel_timeout is not None and pending.begun and pending.answer.cancelled():
            error = WorkerError(msg("The call was cancelled."))
            asyncio.get_running_loop().call_later(self._cancel_timeout, self.abort, pending, error)

    def _kill(self) -> None:
        if self._child:
            self._child.kill()
            self._child = None

    def _receive(self, call_id: int, message: object) -> None:
        pending = self._pending.get(call_id)
        if pending is None:
            return
        match message:
            case wire.Begun():
                pending.begun = time.monotonic()
                self._abort_if_cancelled(pending)
            case wire.Emitted(events) if pending.on_event:
                for event in events:
                    if not pending.answer.done():  # a listener may cancel the call
                        pending.on_event(event)
            case wire.Deadline(seconds, error):
                loop = asyncio.get_running_loop()
                pending.timer = loop.call_later(seconds, self.abort, pending, error)
            case wire.DeadlineMet():
                pending.clear_deadline()
            case wire.Answered(result) | wire.Raised(result):
                self._complete(pending, result)

    def _complete(self, pending: PendingCall[Any], result: object) -> None:
        del self._pending[pending.id]
        pending.clear_deadline()
        if pending.answer.done():
            return
        if isinstance(result, MaskscopeError):
            pending.answer.set_exception(result)
        else:
            pending.answer.set_result(result)

    def _exited(self, ending: str) -> None:
        self._child = None
        kind = SharedWorkerCrashed if len(self._pending) > 1 else WorkerError
        for pending in list(self._pending.values()):
            hint = msg("Try again. A new process starts automatically.")
            self._complete(
                pending,
                kind(msg("The {worker} {ending}.", worker=self._title, ending=ending), hint),
            )
