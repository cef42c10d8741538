"""The worker's side: answers the parent's calls, until the parent exits."""

import faulthandler
import os
import queue
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import IO, Protocol, runtime_checkable

from maskscope.domain.errors import MaskscopeError, WorkerError
from maskscope.domain.events import Event, Paused, Stepped
from maskscope.workers import wire
from maskscope.workers.wire import Signal

POLL_SECONDS = 0.02
_MOST_HELD = 64
_GRACE_SECONDS = 5.0  # lets the parent enforce a deadline first


class CallContext:
    """Context of one worker call: emits events, sets deadlines, and receives stop and pause.

    `send` sends a message to the parent.
    """

    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self._signals: deque[Signal] = deque()
        self._held: list[Event] | None = None
        self._pausing = self._paused = False
        self.stopped = False

    def emit(self, event: Event) -> None:
        if self._held is None:
            self._send(wire.Emitted((event,)))
        else:
            self._held.append(event)
            if not isinstance(event, Stepped) or len(self._held) == _MOST_HELD:
                self._send_held()

    @contextmanager
    def grouping_steps(self) -> Iterator[None]:
        """Sends steps in groups, which costs both processes far less than one at a time."""
        self._held = []
        try:
            yield
        finally:
            self._send_held()
            self._held = None

    def _send_held(self) -> None:
        if self._held:
            self._send(wire.Emitted(tuple(self._held)))
            self._held.clear()

    @contextmanager
    def deadline(self, seconds: float, error: MaskscopeError) -> Iterator[None]:
        """Has the parent kill the worker on overrun, as native code may hang. Does not nest."""
        self._send(wire.Deadline(seconds, error))
        try:
            yield
        finally:
            self._send(wire.DeadlineMet())

    def receive(self, received: Signal) -> None:
        if received is Signal.STOP:
            self.stopped = True
        else:
            self._signals.append(received)

    def start_paused(self) -> None:
        """Allows one step and then pauses, unless a signal that has already arrived says more."""
        self._signals.appendleft(Signal.STEP)

    def may_step(self) -> bool:
        """Whether the call may take its next step, or is paused. Ask once for each step."""
        allowed = False
        while self._signals and not allowed:
            received = self._signals.popleft()
            self._pausing, allowed = received is not Signal.RESUME, received is Signal.STEP
        paused = self._pausing and not (allowed or self.stopped)
        if paused and not self._paused:
            self.emit(Paused())
        self._paused = paused
        return not paused


Handler = Callable[[object, CallContext], object]


@runtime_checkable
class ConcurrentHandler(Protocol):
    """A handler that works on many calls at once, in short steps between which more may arrive."""

    def __call__(self, call: object, context: CallContext, /) -> Future[object]: ...

    def step(self) -> bool:
        """Does a little work. False if there is none until a call or a signal arrives."""


class _Host:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming = incoming
        self._outgoing = outgoing
        self._sending = threading.Lock()
        self._calls: queue.SimpleQueue[tuple[int, object]] = queue.SimpleQueue()
        self._contexts: dict[int, CallContext] = {}
        self._deadlines: dict[int, float] = {}

    def serve(self, module: str) -> None:
        # Unpickling a call imports its module. If both threads began to import a package whose
        # `__init__` imports that module, each would wait for the other.
        import_module(module.rpartition(".")[0] or module)
        # Listening comes before the slow import, so that a parent that leaves is noticed at once.
        threading.Thread(target=self._listen, daemon=True).start()
        handler = import_module(module).create_handler()
        if isinstance(handler, ConcurrentHandler):
            self._serve_concurrently(handler)
        while True:
            call_id, call = self._begin(None)
            answer: Future[object] = Future()
            try:
                answer.set_result(handler(call, self._contexts[call_id]))
            except Exception as error:
                answer.set_exception(error)
            self._finish(call_id, answer)

    def _serve_concurrently(self, handler: ConcurrentHandler) -> None:
        while True:
            # A paused call is polled for its signals.
            timeout = 0 if handler.step() else POLL_SECONDS if self._contexts else None
            with suppress(queue.Empty):
                while True:
                    call_id, call = self._begin(timeout)
                    answer = handler(call, self._contexts[call_id])
                    answer.add_done_callback(partial(self._finish, call_id))
                    timeout = 0

    def _listen(self) -> None:
        try:
            for call_id, message in wire.receive(self._incoming):
                if not isinstance(message, Signal):
                    self._contexts[call_id] = CallContext(partial(self._send, call_id))
                    self._calls.put((call_id, message))
                elif context := self._contexts.get(call_id):
                    context.receive(message)
        finally:
            os._exit(0)

    def _send(self, call_id: int, message: object) -> None:
        if isinstance(message, wire.Deadline | wire.DeadlineMet):
            self._update_watchdog(call_id, message)
        with self._sending:
            wire.send(self._outgoing, call_id, message)

    def _begin(self, timeout: float | None) -> tuple[int, object]:
        call_id, call = self._calls.get(timeout=timeout)
        self._send(call_id, wire.Begun())
        return call_id, call

    def _finish(self, call_id: int, answer: Future[object]) -> None:
        try:
            self._send(call_id, wire.Answered(answer.result()))
        except MaskscopeError as error:
            self._send(call_id, wire.Raised(error))
        except Exception as error:
            traceback.print_exc()
            self._send(call_id, wire.Raised(WorkerError.from_exception(error)))
        finally:
            del self._contexts[call_id]

    def _update_watchdog(self, call_id: int, message: wire.Deadline | wire.DeadlineMet) -> None:
        """Exits after a missed deadline, in case the parent is no longer there to kill us.

        Code that holds the GIL keeps us from noticing the parent's exit. This needs no GIL.
        """
        self._deadlines.pop(call_id, None)
        if isinstance(message, wire.Deadline):
            self._deadlines[call_id] = time.monotonic() + message.seconds
        if self._deadlines:
            seconds = max(min(self._deadlines.values()) - time.monotonic(), 0) + _GRACE_SECONDS
            faulthandler.dump_traceback_later(min(seconds, threading.TIMEOUT_MAX / 2), exit=True)
        else:
            faulthandler.cancel_dump_traceback_later()


def main(module: str) -> None:
    """Serve the handler that the module's `create_handler()` returns."""
    # Ctrl+C reaches the whole console. The parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Libraries print to descriptor 1, and on Windows a blocked read of descriptor 0 hangs the
    # loading of DLLs. So the pipes move to private descriptors.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    _Host(incoming, outgoing).serve(module)
