"""Limits concurrent requests to a server, and retries failed ones with backoff."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from maskscope.domain.errors import ServerError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.messages import msg, sentences
from maskscope.remote.failures import TransientError

Result = TypeVar("Result")

FIRST_WAIT = 0.5
LONGEST_WAIT = 30.0
LONGEST_ASKED_WAIT = 120.0
_NOTABLE_WAIT = 3.0  # longer waits get a notice, or a batch would seem to hang


class RateLimiter:
    """Shared by all requests to one server, so that one `Retry-After` delays them all."""

    def __init__(self, concurrency: int) -> None:
        self._slots = asyncio.Semaphore(concurrency)
        self._not_before = 0.0

    async def run(
        self, attempt: Callable[[], Awaitable[Result]], retries: int, emit: Callable[[Event], None]
    ) -> Result:
        """Runs `attempt` with retries. It keeps its slot while waiting, to spare a busy server."""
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
                        emit(Notice(msg("The server is busy or failing, so requests are delayed.")))
                    again = msg(
                        "Retry {number} of {total} in {wait:.1f} s.",
                        number=failures,
                        total=retries,
                        wait=wait,
                    )
                    emit(Progress(sentences(error.message, again)))
                    await asyncio.sleep(wait)

    async def _wait_until_allowed(self, emit: Callable[[Event], None]) -> None:
        while (left := self._not_before - time.monotonic()) > 0:
            if left > 1:
                emit(Progress(msg("Waiting {left:.0f} s, as the server asked", left=left)))
            await asyncio.sleep(left)

    def _wait_after(
        self, error: TransientError, failures: int, emit: Callable[[Event], None]
    ) -> float:
        asked = error.retry_after
        if asked is None:
            # Jitter keeps requests that failed together from retrying together.
            return min(LONGEST_WAIT, FIRST_WAIT * 2.0 ** (failures - 1)) * random.uniform(0.75, 1)
        if asked > LONGEST_ASKED_WAIT:
            cap = msg("Maskscope waits {most:g} s at most.", most=LONGEST_ASKED_WAIT)
            emit(
                Notice(
                    msg(
                        "The server asked for a wait of {asked:,.0f} s. {cap}", asked=asked, cap=cap
                    )
                )
            )
        wait = min(asked, LONGEST_ASKED_WAIT)
        self._not_before = max(self._not_before, time.monotonic() + wait)
        return wait


def _final_error(error: TransientError, tries: int) -> ServerError:
    count = msg("It was tried {tries} times.", tries=tries) if tries > 1 else ""
    return ServerError(sentences(error.message, count), error.hint)
