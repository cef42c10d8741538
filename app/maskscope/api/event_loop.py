"""Runs a session on a private thread, so that the API also works inside another event loop."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from maskscope.documents.locations import home
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.session.session import RunOptions, Session

Result = TypeVar("Result")
# On Windows, Ctrl+C does not end a wait on another thread. It is noticed between short waits.
WAIT_SECONDS = 0.1


class SessionThread:
    """A session and its event loop. Its workers exit with this process even if it is not closed."""

    def __init__(self, options: RunOptions) -> None:
        self._session = Session(home(), options)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Session], Awaitable[Result]]) -> Future[Result]:
        if self._loop.is_closed():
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
        if self._loop.is_closed():
            return
        self.call(_shut_down)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


async def _shut_down(session: Session) -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    session.close()
    await asyncio.gather(*others, return_exceptions=True)
