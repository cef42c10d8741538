"""Listening, on the asyncio loop of whoever starts it."""

import asyncio
import errno
import socket
from contextlib import AbstractContextManager, nullcontext

import uvicorn

from maskscope.domain.errors import InputError
from maskscope.domain.serving import LOOPBACK
from maskscope.serve.access import Access
from maskscope.serve.completion_service import CompletionService, ServerHost
from maskscope.serve.routes import Routes
from maskscope.session.session import Session

# For the last answers to be sent. A client that is still there afterwards is cut off.
_SHUTDOWN_SECONDS = 1.0


class HttpServer:
    """It serves from the moment it is made, in a running loop, until `close` returns."""

    def __init__(
        self, session: Session, host: ServerHost, port: int, address: str = LOOPBACK
    ) -> None:
        access = Access.for_address(address)
        listener = _listen(LOOPBACK if address.lower() == "localhost" else address, port)
        self.url = _url(listener)
        self.has_key = bool(access.key)
        self._service = CompletionService(session, host)
        config = uvicorn.Config(
            Routes(self._service, access).app(),
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            proxy_headers=False,
            server_header=False,
        )
        self._uvicorn = _EmbeddedServer(config)
        self._serving = asyncio.ensure_future(self._uvicorn.serve([listener]))

    async def close(self) -> None:
        await self._service.close()
        self._uvicorn.should_exit = True
        await asyncio.wait([self._serving], timeout=_SHUTDOWN_SECONDS)
        for connection in list(self._uvicorn.server_state.connections):
            connection.transport.abort()
        await self._serving


class _EmbeddedServer(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """They are for the command or the window to handle."""
        return nullcontext()


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use by another program."
            raise InputError(message, "Choose another, or 0 for any that is free.") from error
        cause = (error.strerror or str(error)).partition(" (while")[0].rstrip(".")
        raise InputError(f"Cannot listen on `{address}`, port {port}: {cause}.") from error


def _url(listener: socket.socket) -> str:
    address, port, *_ = listener.getsockname()
    return f"http://[{address}]:{port}/v1" if ":" in address else f"http://{address}:{port}/v1"
