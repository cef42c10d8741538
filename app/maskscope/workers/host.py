"""The worker's side: answers the parent's calls one at a time, until the parent exits."""

import faulthandler
import os
import queue
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import IO

from maskscope.domain.errors import MaskscopeError, WorkerError
from maskscope.domain.events import Event, Paused
from maskscope.workers import wire
from maskscope.workers.wire import Signal

_POLL_SECONDS = 0.02
_GRACE_SECONDS = 5.0  # lets the parent enforce a deadline first


class CallContext:
    """Context of one worker call: emits events, sets deadlines, and receives stop and pause.

    `send` sends a message to the parent. `wait` is called repeatedly during a pause, and should
    block briefly.
    """

    def __init__(self, send: Callable[[object], None], wait: Callable[[], None]) -> None:
        self._send = send
        self.wait = wait
        self._signals: queue.SimpleQueue[Signal] = queue.SimpleQueue()
        self._pausing = self._paused = False
        self.stopped = False

    def emit(self, event: Event) -> None:
        self._send(wire.Emitted(event))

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
            self._signals.put(received)

    def may_step(self) -> bool:
        """Whether the call may take its next step, or is paused. Ask once for each step."""
        allowed = False
        while not (allowed or self._signals.empty()):
            received = self._signals.get()
            self._pausing, allowed = received is not Signal.RESUME, received is Signal.STEP
        paused = self._pausing and not (allowed or self.stopped)
        if paused and not self._paused:
            self.emit(Paused())
        self._paused = paused
        return not paused


Handler = Callable[[object, CallContext], object]


class _Host:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming = incoming
        self._outgoing = outgoing
        self._sending = threading.Lock()
        self._calls: queue.SimpleQueue[tuple[int, object]] = queue.SimpleQueue()
        self._contexts: dict[int, CallContext] = {}
        self._handle: Handler

    def serve(self, module: str) -> None:
        # Listening comes before the slow import, so that a parent that leaves is noticed at once.
        threading.Thread(target=self._listen, daemon=True).start()
        self._handle = import_module(module).create_handler()
        while True:
            self._answer(*self._calls.get())

    def _listen(self) -> None:
        try:
            for call_id, message in wire.receive(self._incoming):
                if not isinstance(message, Signal):
                    self._contexts[call_id] = self._new_context(call_id)
                    self._calls.put((call_id, message))
                elif context := self._contexts.get(call_id):
                    context.receive(message)
        finally:
            os._exit(0)

    def _new_context(self, call_id: int) -> CallContext:
        return CallContext(lambda message: self._send(call_id, message), self._answer_another)

    def _send(self, call_id: int, message: object) -> None:
        _update_watchdog(message)
        with self._sending:
            wire.send(self._outgoing, call_id, message)

    def _answer_another(self) -> None:
        """Answers another call during a pause, so that users can inspect the paused run."""
        try:
            waiting = self._calls.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return
        self._answer(*waiting)

    def _answer(self, call_id: int, call: object) -> None:
        self._send(call_id, wire.Begun())
        try:
            self._send(call_id, wire.Answered(self._handle(call, self._contexts[call_id])))
        except MaskscopeError as error:
            self._send(call_id, wire.Raised(error))
        except Exception as error:
            traceback.print_exc()
            self._send(call_id, wire.Raised(WorkerError.from_exception(error)))
        finally:
            del self._contexts[call_id]


def _update_watchdog(message: object) -> None:
    """Exits the worker after a missed deadline, in case the parent is no longer there to kill it.

    Code that holds the GIL keeps us from noticing the parent's exit. This watchdog needs no GIL.
    """
    if isinstance(message, wire.Deadline):
        seconds = min(message.seconds + _GRACE_SECONDS, threading.TIMEOUT_MAX / 2)
        faulthandler.dump_traceback_later(seconds, exit=True)
    elif isinstance(message, wire.DeadlineMet):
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
