"""One worker process, and the threads that keep its pipes from blocking the event loop."""

import asyncio
import contextlib
import queue
import signal
import threading
from collections import deque
from collections.abc import Callable

from maskscope.domain.messages import msg
from maskscope.workers import wire
from maskscope.workers.starting import Interpreter, start_process

# Windows has no signals: a crash is an exit code from here up, which its manuals give in hex.
_FIRST_CRASH_STATUS = 0xC0000000


class ChildProcess:
    """Calls `on_message` and `on_exit` on the running loop. `on_exit` gets the exit's cause."""

    def __init__(
        self,
        module: str,
        on_message: Callable[[int, object], None],
        on_exit: Callable[[str], None],
        python: Interpreter | None = None,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._on_message = on_message
        self._on_exit = on_exit
        self._killed = False
        self._outbox: queue.SimpleQueue[tuple[int, object] | None] = queue.SimpleQueue()
        self.log: deque[str] = deque(maxlen=200)
        self._process = start_process(module, python)
        self._logger = threading.Thread(target=self._keep_log, daemon=True)
        self._logger.start()
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, call_id: int, message: object) -> None:
        self._outbox.put((call_id, message))

    def kill(self) -> None:
        """Ends the process. No callback is called afterwards."""
        self._killed = True
        self._process.kill()
        self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while item := self._outbox.get():
                wire.send(pipe, *item)

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            for call_id, message in wire.receive(pipe):
                self._post(self._on_message, call_id, message)
        self._outbox.put(None)
        code = self._process.wait()
        self._logger.join(timeout=1)
        self._post(self._on_exit, self._ending(code))

    def _keep_log(self) -> None:
        assert self._process.stderr
        with self._process.stderr as pipe:
            for line in pipe:
                self.log.append(line.decode(errors="replace").rstrip())

    def _post(self, callback: Callable[..., None], *arguments: object) -> None:
        def deliver() -> None:
            if not self._killed:
                callback(*arguments)

        if not self._killed:
            with contextlib.suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(deliver)

    def _ending(self, code: int) -> str:
        if code < 0:
            return msg(
                "was ended by signal {number} ({name})", number=-code, name=signal.strsignal(-code)
            )
        last_line = f": {self.log[-1]}" if self.log else ""
        if code >= _FIRST_CRASH_STATUS:
            return msg("crashed with status 0x{code:X}{output}", code=code, output=last_line)
        return msg("exited with code {code}{output}", code=code, output=last_line)
