"""Creates the `Session` that a command runs in."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TypeVar

from maskscope.cli.output.console import say
from maskscope.documents.locations import home
from maskscope.domain.calls import ListInstalled
from maskscope.domain.kinds import InstalledKinds
from maskscope.session.session import RunOptions, Session

Result = TypeVar("Result")


def with_session(options: RunOptions, work: Callable[[Session], Awaitable[Result]]) -> Result:
    """Runs `work` to its end. Ctrl+C reaches it as a cancellation."""

    async def run() -> Result:
        with closing(Session(home(), options)) as session:
            return await work(session)

    return asyncio.run(run())


async def load_plugins(session: Session) -> InstalledKinds:
    """Loads the plug-ins, and reports those that fail."""
    installed = await session.runner.grammar.ask(ListInstalled())
    for failure in installed.failures:
        say(failure)
    return installed
