"""Access control: allows local programs, or clients that have the API key, but no web pages."""

import hmac
import os
from dataclasses import dataclass, field
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from maskscope.domain.errors import InputError
from maskscope.domain.serving import KEY_VARIABLE
from maskscope.serve.api_error import ApiError

# A container's name for its host. No website can have it, since `.internal` is reserved.
_CONTAINER_HOST = "host.docker.internal"


@dataclass(frozen=True, slots=True)
class Access:
    """An access policy. `local` means loopback only. A `key`, if set, is required even then."""

    local: bool
    key: bytes = field(repr=False)

    @classmethod
    def for_address(cls, host: str) -> "Access":
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not key and not _is_loopback(host):
            raise InputError(
                f"Other machines can reach `{host}`, so serving there needs a key.",
                f"Put a long secret in the environment variable `{KEY_VARIABLE}`.",
            )
        return cls(_is_loopback(host), os.fsencode(key))

    def check(self, headers: Headers) -> None:
        host = headers.get("host", "")
        name = _name_in(host)
        # This blocks DNS rebinding: such a page still sends its own host name.
        if self.local and not _is_loopback(name) and name != _CONTAINER_HOST:
            message = (
                "The `Host` header must name this machine, as `127.0.0.1`, `localhost` or "
                f"`{_CONTAINER_HOST}`."
            )
            raise ApiError(message, None, "forbidden_host", HTTPStatus.FORBIDDEN)
        if headers.get("origin") not in (None, f"http://{host}"):
            message = "Requests from web pages are refused, and this one has an `Origin` header."
            raise ApiError(message, None, "forbidden_origin", HTTPStatus.FORBIDDEN)
        if self.key and not self._has_key(headers.get("authorization", "")):
            message = "The API key is missing or wrong. Send it as `Authorization: Bearer KEY`."
            challenge = {"WWW-Authenticate": "Bearer"}
            raise ApiError(message, None, "invalid_api_key", HTTPStatus.UNAUTHORIZED, challenge)

    def _has_key(self, authorization: str) -> bool:
        scheme, _, key = authorization.partition(" ")
        matches = hmac.compare_digest(key.strip().encode("latin-1"), self.key)
        return matches and scheme.lower() == "bearer"


def _name_in(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
