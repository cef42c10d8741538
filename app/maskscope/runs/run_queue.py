"""Admits local runs to the model worker, in the order in which they arrive."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class RunQueue:
    """A lock that traced runs share. A native run or a benchmark holds it alone."""

    def __init__(self) -> None:
        self._holders = 0
        self._held_alone = False
        self._waiting: deque[tuple[asyncio.Future[None], bool]] = deque()

    def must_wait(self, alone: bool) -> bool:
        return bool(self._waiting) or not self._admits(alone)

    @asynccontextmanager
    async def turn(self, alone: bool) -> AsyncIterator[None]:
        await self.acquire(alone)
        try:
            yield
        finally:
            self.release()

    async def acquire(self, alone: bool = True) -> None:
        admitted = asyncio.get_running_loop().create_future()
        self._waiting.append((admitted, alone))
        self._admit_waiting()
        try:
            await admitted
        except asyncio.CancelledError:
            if admitted.cancelled():
                self._admit_waiting()
            else:
                self.release()
            raise

    def release(self) -> None:
        self._holders -= 1
        self._admit_waiting()

    def _admits(self, alone: bool) -> bool:
        return not self._holders or not (alone or self._held_alone)

    def _admit_waiting(self) -> None:
        while self._waiting:
            admitted, alone = self._waiting[0]
            if not admitted.cancelled():
                if not self._admits(alone):
                    return
                self._holders, self._held_alone = self._holders + 1, alone
                admitted.set_result(None)
            self._waiting.popleft()
