"""Runs blocking work off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


async def in_thread(work: Callable[[], Result]) -> Result:
    """Runs `work` on a thread that Python waits for at exit, unlike those of Qt's event loop.

    So closing the window never cuts an export short.
    """
    thread = ThreadPoolExecutor(1, "blocking")
    done = thread.submit(work)
    thread.shutdown(wait=False)
    return await asyncio.wrap_future(done)
