"""Starts and stops the HTTP server, which shares the window's event loop and session."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from maskscope.domain.errors import MaskscopeError, WorkerError
from maskscope.runs.recording import Recording
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.state.user_settings import UserSettings

if TYPE_CHECKING:
    from maskscope.serve.server import HttpServer


class ServeSwitch(QObject):
    """`on` is the state that the user requested. `url` is empty until the server listens."""

    changed = Signal()
    failed = Signal(MaskscopeError)

    def __init__(self, controller: RunController, settings: UserSettings) -> None:
        super().__init__(controller)
        self.on = False
        self.waiting = 0
        self._controller, self._settings = controller, settings
        self._server: HttpServer | None = None
        self._changing: asyncio.Task[None] | None = None

    @property
    def url(self) -> str:
        return self._server.url if self._server else ""

    @property
    def port(self) -> int:
        return self._settings.values.serve_port

    def turn(self, on: bool) -> None:
        """Turns the server on or off. Turning on a running server restarts it."""
        self.on = on
        self._changing = asyncio.ensure_future(self._change(self._changing))
        self.changed.emit()

    def use_port(self, port: int) -> None:
        self._settings.update(serve_port=port)
        self.turn(True)

    def close(self, then: Callable[[], object]) -> None:
        """Stops the server. Calls `then` once clients are answered and their runs are saved."""
        if self._changing is None:
            then()
            return
        self.turn(False)
        self._changing.add_done_callback(lambda _: then())

    def on_waiting(self, count: int) -> None:
        self.waiting = count
        self.changed.emit()

    def on_answered(self, recording: Recording) -> None:
        """Does nothing, because the session notifies the history page."""

    async def _change(self, earlier: "asyncio.Task[None] | None") -> None:
        if earlier:
            await earlier
        try:
            if server := self._server:
                self._server = None
                await server.close()
            if self.on:
                self._server = await self._start()
        except Exception as error:
            self.on = False
            self.failed.emit(WorkerError.from_exception(error))
        self.changed.emit()

    async def _start(self) -> "HttpServer":
        with ThreadPoolExecutor(1) as thread:  # the window would freeze while this loads
            await asyncio.wrap_future(thread.submit(import_module, "maskscope.serve.server"))
        from maskscope.serve.server import HttpServer

        return HttpServer(self._controller.session, self, self.port)
