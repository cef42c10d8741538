"""The parent's side: ask a worker, signal it, and replace it when it dies or overruns."""

import asyncio
import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from maskscope.domain.calls import Answer, Call
from maskscope.domain.errors import MaskscopeError, WorkerError
from maskscope.domain.events import Event
from maskscope.workers import wire
from maskscope.workers.child import ChildProcess
from maskscope.workers.wire import Signal


@dataclass
class PendingCall(Generic[Answer]):
    """A call in flight."""

    id: int
    call: Call[Answer]
    on_event: Callable[[Event], None] | None
    answer: asyncio.Future[Answer]
    begun: bool = False
    timer: asyncio.TimerHandle | None = None

    def clear_deadline(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None


class Worker:
    """A process that serves `module`, started on first use and again after it ends.

    Calls are answered in order. Use it from inside a running asyncio loop. With `patience`, a
    cancelled call that holds the process for that many seconds gets it replaced.
    """

    def __init__(self, module: str, title: str, patience: float | None = None) -> None:
        self._patience = patience
        self._module = module
        self._title = title
        self._child: ChildProcess | None = None
        self._tickets: dict[int, PendingCall[Any]] = {}
        self._ids = itertools.count(1)

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    @property
    def log(self) -> str:
        """The last lines that the process printed."""
        return "\n".join(self._child.log) if self._child else ""

    def start(self) -> ChildProcess:
        if self._child is None:
            self._child = ChildProcess(self._module, self._receive, self._exited)
        return self._child

    async def ask(
        self, call: Call[Answer], on_event: Callable[[Event], None] | None = None
    ) -> Answer:
        """The answer, or the worker's `MaskscopeError`. Cancelling signals the call to stop."""
        ticket = self.submit(call, on_event)
        try:
            return await ticket.answer
        except asyncio.CancelledError:
            self.signal(ticket, Signal.STOP)
            self._lose_patience(ticket)
            raise

    def submit(
        self, call: Call[Answer], on_event: Callable[[Event], None] | None = None
    ) -> PendingCall[Answer]:
        ticket = PendingCall(
            next(self._ids), call, on_event, asyncio.get_running_loop().create_future()
        )
        self._tickets[ticket.id] = ticket
        self.start().send(ticket.id, call)
        return ticket

    def signal(self, ticket: PendingCall[Answer], signal: Signal) -> None:
        if self._child and ticket.id in self._tickets:
            self._child.send(ticket.id, signal)

    def abort(self, ticket: PendingCall[Answer], error: MaskscopeError) -> None:
        """Fail a call by killing the process. Calls that were still waiting go to the next one."""
        if ticket.id not in self._tickets:
            return
        self._settle(ticket, error)
        self._kill()
        for other in list(self._tickets.values()):
            if other.begun or other.answer.done():
                self._settle(other, WorkerError(f"The {self._title} had to be restarted."))
            else:
                self.start().send(other.id, other.call)

    def close(self) -> None:
        """Kill the process and cancel its calls."""
        self._kill()
        for ticket in self._tickets.values():
            ticket.clear_deadline()
            ticket.answer.cancel()
        self._tickets.clear()

    def _lose_patience(self, ticket: PendingCall[Any]) -> None:
        if self._patience is not None and ticket.begun and ticket.answer.cancelled():
            unheard = WorkerError("The call was cancelled.")
            asyncio.get_running_loop().call_later(self._patience, self.abort, ticket, unheard)

    def _kill(self) -> None:
        if self._child:
            self._child.kill()
            self._child = None

    def _receive(self, call_id: int, message: object) -> None:
        ticket = self._tickets.get(call_id)
        if ticket is None:
            return
        match message:
            case wire.Begun():
                ticket.begun = True
                self._lose_patience(ticket)
            case wire.Emitted(event) if ticket.on_event and not ticket.answer.done():
                ticket.on_event(event)
            case wire.Deadline(seconds, error):
                loop = asyncio.get_running_loop()
                ticket.timer = loop.call_later(seconds, self.abort, ticket, error)
            case wire.DeadlineMet():
                ticket.clear_deadline()
            case wire.Answered(result) | wire.Raised(result):
                self._settle(ticket, result)

    def _settle(self, ticket: PendingCall[Any], result: object) -> None:
        del self._tickets[ticket.id]
        ticket.clear_deadline()
        if ticket.answer.done():
            return
        if isinstance(result, MaskscopeError):
            ticket.answer.set_exception(result)
        else:
            ticket.answer.set_result(result)

    def _exited(self, ending: str) -> None:
        self._child = None
        for ticket in list(self._tickets.values()):
            hint = "Try again: a new one starts by itself."
            self._settle(ticket, WorkerError(f"The {self._title} {ending}.", hint))
