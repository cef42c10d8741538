"""How many requests a server gets at once, and when one that failed is sent again."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from maskscope.domain.errors import ServerError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.remote.failures import TransientError

Result = TypeVar("Result")

FIRST_WAIT = 0.5
LONGEST_WAIT = 30.0
LONGEST_ASKED_WAIT = 120.0
_NOTABLE_WAIT = 3.0  # a batch shows no row's progress, and must not seem to hang


class RateLimiter:
    """Shared by all requests to one server, so that a wait it asks of one holds them all."""

    def __init__(self, concurrency: int) -> None:
        self._slots = asyncio.Semaphore(concurrency)
        self._not_before = 0.0

    async def run(
        self, attempt: Callable[[], Awaitable[Result]], retries: int, emit: Callable[[Event], None]
    ) -> Result:
        """A request keeps its slot while it waits, so a struggling server gets no new ones."""
        async with self._slots:
            failures = 0
            while True:
                await self._wait_until_allowed(emit)
                try:
                    return await attempt()
                except TransientError as error:
                    failures += 1
                    wait = self._wait_after(error, failures, emit)
                    if failures > retries:
                        raise _final_error(error, failures) from None
                    if wait > _NOTABLE_WAIT:
                        emit(Notice("The server is busy or failing, so requests are held back."))
                    again = f"Retry {failures} of {retries} in {wait:.1f} s."
                    emit(Progress(f"{error.message} {again}"))
                    await asyncio.sleep(wait)

    async def _wait_until_allowed(self, emit: Callable[[Event], None]) -> None:
        while (left := self._not_before - time.monotonic()) > 0:
            if left > 1:
                emit(Progress(f"Waiting {left:.0f} s, as the server asked"))
            await asyncio.sleep(left)

    def _wait_after(
        self, error: TransientError, failures: int, emit: Callable[[Event], None]
    ) -> float:
        asked = error.retry_after
        if asked is None:
            # The jitter keeps rows that failed together from coming back together.
            return min(LONGEST_WAIT, FIRST_WAIT * 2.0 ** (failures - 1)) * random.uniform(0.75, 1)
        if asked > LONGEST_ASKED_WAIT:
            cap = f"Maskscope waits {LONGEST_ASKED_WAIT:g} s at most."
            emit(Notice(f"The server asked for a wait of {asked:,.0f} s. {cap}"))
        wait = min(asked, LONGEST_ASKED_WAIT)
        self._not_before = max(self._not_before, time.monotonic() + wait)
        return wait


def _final_error(error: TransientError, tries: int) -> ServerError:
    count = f" It was tried {tries} times." if tries > 1 else ""
    return ServerError(error.message + count, error.hint)
