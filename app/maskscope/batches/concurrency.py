"""Runs work concurrently, and consumes the results in order."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar

from maskscope.domain.events import Event
from maskscope.domain.request import Request
from maskscope.runs.runner import Runner

Item = TypeVar("Item")
Result = TypeVar("Result")

_PAGED_ROWS = 64
# Rows are written in order, so extra rows are started to keep the model busy during a slow one.
_ROWS_PER_SLOT = 2


async def widths(
    runner: Runner, request: Request, on_event: Callable[[Event], None]
) -> tuple[int, int]:
    """How many rows run at once, and how many may be begun but not yet written."""
    if request.engine == "server" and request.server:
        return (_ROWS_PER_SLOT * request.server.concurrency,) * 2
    if request.engine == "traced" and await runner.runs_together(request.model, on_event):
        return _PAGED_ROWS, _ROWS_PER_SLOT * _PAGED_ROWS
    return 1, 1


async def in_order(
    items: Iterable[Item],
    begin: Callable[[Item], Coroutine[Any, Any, Result]],
    finish: Callable[[Item, Result], Awaitable[None]],
    running: int,
    ahead: int,
) -> None:
    """Runs `begin` on up to `running` items at once, among the next `ahead` to be finished.

    A failure cancels the later items.
    """
    slots = asyncio.Semaphore(running)
    begun: deque[tuple[Item, asyncio.Task[Result]]] = deque()

    async def begin_in_turn(item: Item) -> Result:
        async with slots:
            return await begin(item)

    async def finish_first() -> None:
        item, task = begun.popleft()
        await finish(item, await task)

    try:
        for item in items:
            begun.append((item, asyncio.ensure_future(begin_in_turn(item))))
            if len(begun) == ahead:
                await finish_first()
        while begun:
            await finish_first()
    finally:
        for _, task in begun:
            if not task.cancel() and not task.cancelled():
                task.exception()  # otherwise asyncio logs that it was never retrieved
