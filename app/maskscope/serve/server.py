"""Runs the HTTP server on the caller's asyncio loop."""

import asyncio
import errno
import socket
from contextlib import AbstractContextManager, nullcontext

import uvicorn

from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.domain.serving import LOOPBACK
from maskscope.serve.access import Access
from maskscope.serve.completion_service import CompletionService, ServerHost
from maskscope.serve.routes import Routes
from maskscope.session.session import Session

# Time for the last responses to be sent. Remaining clients are then disconnected.
_SHUTDOWN_SECONDS = 1.0


class HttpServer:
    """Serves from construction until `close` returns. It must be created in a running loop."""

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
        """Leaves signal handling to the command or the window."""
        return nullcontext()


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = msg("Port {port} is in use by another program.", port=port)
            raise InputError(
                message, msg("Choose another port, or 0 for any free port.")
            ) from error
        cause = (error.strerror or str(error)).partition(" (while")[0].rstrip(".")
        raise InputError(
            msg(
                "Cannot listen on `{host}`, port {port}: {cause}.",
                host=address,
                port=port,
                cause=cause,
            )
        ) from error


def _url(listener: socket.socket) -> str:
    address, port, *_ = listener.getsockname()
    return f"http://[{address}]:{port}/v1" if ":" in address else f"http://{address}:{port}/v1"
