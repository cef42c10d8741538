"""HTTP requests to one server. Its API key is sent nowhere else, and is redacted from messages."""

import asyncio
import json
import os
import re
import ssl
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

import httpx
import truststore

from maskscope import __version__
from maskscope.domain.errors import ServerError
from maskscope.domain.messages import msg
from maskscope.domain.servers import AZURE_DEPLOYMENT, AZURE_HINT, ServerChoice
from maskscope.remote.failures import TransientError, as_sentence, message_in, status_error
from maskscope.remote.framing import payloads, whole_text
from maskscope.remote.keys import ApiKey, how_to_give_key

_CONNECT_SECONDS = 10.0
_LARGEST_BODY = 16 << 20  # for a model list or an error response


def trusted_certificates() -> ssl.SSLContext:
    """Those that `SSL_CERT_FILE` or `SSL_CERT_DIR` names, or else the system's."""
    if not (os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")):
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return httpx.create_ssl_context()
    except OSError:
        if not (path := os.environ.get("SSL_CERT_FILE")):
            raise
        message = msg("`SSL_CERT_FILE` names {path}, which has no readable certificate.", path=path)
        raise ServerError(message, msg("Set it to a PEM file, or unset it.")) from None


class Connection:
    """An HTTP client that opens a socket per request, so cancelling one stops it on the server."""

    def __init__(self, server: ServerChoice, key: ApiKey | None, tls: ssl.SSLContext) -> None:
        self._server = server
        self._key = key
        self._tls = tls

    async def get(self, url: str) -> str:
        async with self._request("GET", url) as (response, _):
            return self._redact_reply(await _read_body(response))

    async def stream(
        self, url: str, body: Mapping[str, object], largest: int, feed: Callable[[str], bool]
    ) -> None:
        """Posts `body`, and passes each JSON chunk it gets to `feed` until it returns False."""
        async with self._request("POST", url, json.dumps(body)) as (response, deadline):
            content_type = response.headers.get("content-type", "")
            if "html" in content_type:
                hint = msg("Check the address.")
                raise ServerError(msg("{url} answered with a web page.", url=url), hint)
            async with _reading(response, largest) as chunks:
                async for payload in payloads(chunks, content_type):
                    deadline.reschedule(asyncio.get_running_loop().time() + self._server.timeout)
                    if not feed(self._redact_reply(payload)):
                        return

    def redact(self, message: str) -> str:
        """Removes the key. Call it before building a message, since traces store the arguments."""
        return self._key.redact(message) if self._key else message

    def _redact_reply(self, text: str) -> str:
        return self._key.redact_reply(text) if self._key else text

    @asynccontextmanager
    async def _request(
        self, method: str, url: str, body: str | None = None
    ) -> AsyncIterator[tuple[httpx.Response, asyncio.Timeout]]:
        host, seconds = self._server.host, self._server.timeout
        try:
            async with (
                asyncio.timeout(seconds) as deadline,
                self._client() as client,
                client.stream(method, url, content=body) as response,
            ):
                if not response.is_success:
                    raise await self._response_error(response)
                yield response, deadline
        except TimeoutError:
            hint = msg("If the server is just slow, increase the time-out.")
            message = msg("The server sent nothing for {seconds:g} s.", seconds=seconds)
            raise TransientError(message, hint) from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            if "SSL" in str(error):
                raise _tls_error(host, str(error)) from None
            hint = msg("Check that it is running and that the address is correct.")
            message = msg("The server at {host} cannot be reached.", host=host)
            raise TransientError(message, hint) from None
        except httpx.RequestError:
            message = msg("The connection broke before the reply was complete.")
            raise TransientError(message) from None
        except (httpx.InvalidURL, UnicodeError):
            raise ServerError(msg("{host} is not a valid address.", host=host)) from None

    def _client(self) -> httpx.AsyncClient:
        headers = {"Content-Type": "application/json", "User-Agent": f"maskscope/{__version__}"}
        if self._key:
            headers["Authorization"] = f"Bearer {self._key.secret}"
        try:
            return httpx.AsyncClient(
                headers=headers,
                verify=self._tls,
                timeout=httpx.Timeout(None, connect=_CONNECT_SECONDS),
                follow_redirects=False,
                trust_env=not self._server.is_local,  # a proxy cannot reach this computer's servers
            )
        except (ValueError, ImportError, httpx.InvalidURL):  # their messages may contain a password
            raise ServerError(
                msg("This computer's proxy settings cannot be used."),
                msg(
                    "Check `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY`. A SOCKS proxy "
                    "needs the package `socksio`."
                ),
            ) from None

    async def _response_error(self, response: httpx.Response) -> ServerError:
        status = response.status_code
        if response.has_redirect_location:
            place = re.sub(r"[?#].*|(?<=//)[^/]*@", "", response.headers["location"])
            message = msg("The server redirects to {url}", url=as_sentence(self.redact(place)))
            hint = msg("Redirects are not followed. If that address is correct, use it directly.")
            return ServerError(message, hint)
        detail = self.redact(message_in(await _read_body(response)))
        return status_error(
            status, detail, self._hint(status), response.headers.get("retry-after", "")
        )

    def _hint(self, status: int) -> str:
        if status == HTTPStatus.NOT_FOUND and AZURE_DEPLOYMENT in self._server.url:
            return AZURE_HINT
        if status == HTTPStatus.NOT_FOUND:
            return msg("Check the address and the model's name.")
        if status not in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            return ""
        if self._key:
            return msg("The key came from {source}.", source=self._key.source)
        return how_to_give_key(self._server)


def _tls_error(host: str, detail: str) -> ServerError:
    reason = as_sentence(re.sub(r"^\[SSL.*?\] | \(_ssl\.c.*", "", detail))
    if "CERTIFICATE" in detail:
        hint = msg("To trust your own certificate authority, set `SSL_CERT_FILE` to its PEM file.")
    else:
        hint = msg("If the server has no TLS, start its address with `http://`.")
    message = msg("Cannot connect securely to {host}: {reason}", host=host, reason=reason)
    return ServerError(message, hint)


async def _read_body(response: httpx.Response) -> str:
    async with _reading(response, _LARGEST_BODY) as chunks:
        return await whole_text(chunks)


@asynccontextmanager
async def _reading(response: httpx.Response, largest: int) -> AsyncIterator[AsyncIterator[bytes]]:
    """Yields the response's bytes, and exhausts httpx's generators on an early exit.

    httpx leaves those nested generators for the event loop to finalise, which Qt's loop never does.
    Reading on from the closed socket ends them.
    """
    chunks = response.aiter_bytes()
    try:
        yield _bounded(chunks, largest)
    finally:
        await response.aclose()
        with suppress(httpx.HTTPError, httpx.StreamError):
            async for _ in chunks:
                pass


async def _bounded(chunks: AsyncIterator[bytes], largest: int) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in chunks:
        size += len(chunk)
        if size > largest:
            message = msg("The reply exceeded {size:,} MB and was discarded.", size=largest >> 20)
            raise ServerError(message)
        yield chunk
