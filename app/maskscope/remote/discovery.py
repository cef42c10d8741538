"""Discovers a server's API address, its kind and its models."""

import re
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from maskscope.domain.errors import ServerError
from maskscope.domain.servers import ServerChoice, ServerKind
from maskscope.remote.connection import Connection
from maskscope.remote.failures import RefusedError

Shape = TypeVar("Shape", bound=BaseModel)

_VERSION = re.compile(r"/v\d")
_LAST_VERSION = re.compile(r"/v[13]$")
_OWNERS: dict[str, ServerKind] = {"vllm": "vllm", "ovms": "ovms", "llamacpp": "llamacpp"}
_NOT_HERE = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.NOT_FOUND,
    HTTPStatus.METHOD_NOT_ALLOWED,
    HTTPStatus.NOT_IMPLEMENTED,
)


class _Model(BaseModel):
    id: str
    owned_by: str | None = None


class _Listing(BaseModel):
    data: list[_Model] | None  # Ollama sends null if it has no models


class _Tags(BaseModel):
    models: list[object]


@dataclass(frozen=True, slots=True)
class ServerInfo:
    """What discovery found. `base` is the address up to the API version, such as `/v1`.

    `is_listed` is False if the server has no endpoint that lists its models.
    """

    base: str
    kind: ServerKind
    models: tuple[str, ...]
    is_listed: bool = True


async def discover(server: ServerChoice, connection: Connection) -> ServerInfo:
    bases = _bases(server.url)
    for base in bases:
        if listing := await _ask(connection, f"{base}/models", _Listing):
            models = listing.data or []
            kind = server.kind or await _kind(connection, base, models)
            return ServerInfo(base, kind, tuple(model.id for model in models))
    usual: ServerKind = "ovms" if bases[0].endswith("/v3") else "openai"
    return ServerInfo(bases[0], server.kind or usual, (), is_listed=False)


def chat_url(address: str, kind: ServerKind, path: str) -> str:
    """The chat endpoint. `path` is the default, but hosted APIs use their own version prefixes."""
    if kind in ("ollama", "ovms"):
        return _root(address) + path
    return _bases(address)[0] + _VERSION.sub("", path, count=1)


def _root(address: str) -> str:
    return _LAST_VERSION.sub("", address) if urlsplit(address).path else address


def _bases(address: str) -> list[str]:
    root = _root(address)
    if _VERSION.search(urlsplit(root).path):
        return [address]
    usual = [f"{root}/v1", f"{root}/v3"]
    return sorted(usual, key=lambda base: base != address)


async def _kind(connection: Connection, base: str, models: list[_Model]) -> ServerKind:
    """Identifies the server by its models' owner. Ollama gives publishers, so its API is probed."""
    owner = (models[0].owned_by or "").lower() if models else ""
    if owner in _OWNERS:
        return _OWNERS[owner]
    if base.endswith("/v3"):
        return "openai" if models else "ovms"
    try:
        return "ollama" if await _ask(connection, f"{_root(base)}/api/tags", _Tags) else "openai"
    except ServerError:
        return "openai"


async def _ask(connection: Connection, url: str, shape: type[Shape]) -> Shape | None:
    try:
        return shape.model_validate_json(await connection.get(url))
    except ValidationError:
        return None
    except RefusedError as error:
        if error.status in _NOT_HERE:
            return None
        raise
