"""Runs a session on a private thread, so that the API also works inside another event loop."""

import asyncio
import threading
import weakref
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from contextlib import closing
from typing import TypeVar

from maskscope.documents.locations import home
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.session.session import RunOptions, Session

Result = TypeVar("Result")
# On Windows, Ctrl+C does not end a wait on another thread. It is noticed between short waits.
WAIT_SECONDS = 0.1


class SessionThread:
    """A session and its event loop. It also closes when nothing refers to it any more."""

    def __init__(self, options: RunOptions) -> None:
        self._session = Session(home(), options)
        # Windows' default loop would take over the main thread's notice of signals.
        self._loop = loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=_serve, args=(loop, self._session), daemon=True)
        self._thread.start()
        self._stop = weakref.finalize(self, loop.call_soon_threadsafe, loop.stop)
        self._stop.atexit = False  # the workers exit with this process

    def submit(self, work: Callable[[Session], Awaitable[Result]]) -> Future[Result]:
        if not self._stop.alive:
            raise InputError(msg("This model is closed."), msg("Call `open_model` again."))

        async def run() -> Result:
            return await work(self._session)

        return asyncio.run_coroutine_threadsafe(run(), self._loop)

    def call(self, work: Callable[[Session], Awaitable[Result]]) -> Result:
        """Waits for `work`. A `KeyboardInterrupt` cancels it."""
        future = self.submit(work)
        try:
            while not future.done():
                wait([future], WAIT_SECONDS)
            return future.result()
        finally:
            future.cancel()

    def close(self) -> None:
        if self._stop.detach():
            self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()


def _serve(loop: asyncio.AbstractEventLoop, session: Session) -> None:
    with closing(loop):
        loop.run_forever()
        loop.run_until_complete(_shut_down(session))


async def _shut_down(session: Session) -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    session.close()
    await asyncio.gather(*others, return_exceptions=True)
