"""Prepares requests to run on a remote server."""

import secrets
import ssl
from collections.abc import Callable
from functools import cached_property, partial

from maskscope.domain.errors import InputError, ServerError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.exports import WriteRequest
from maskscope.domain.messages import msg
from maskscope.domain.outcome import EnforcementFailure, Outcome
from maskscope.domain.request import OutputPrefix, Request
from maskscope.domain.servers import OPENAI_ORIGIN, ServerChoice
from maskscope.remote.connection import Connection, trusted_certificates
from maskscope.remote.discovery import ServerInfo, discover
from maskscope.remote.enforcement import find_enforcement_failure
from maskscope.remote.generation import RemoteGeneration, ServerRoute
from maskscope.remote.keys import find_key
from maskscope.remote.rate_limiter import RateLimiter
from maskscope.workers.client import Worker
from maskscope.workers.threads import in_thread

_SEEDS = 2**31
_ANY_MODEL = "default"  # the field is required, but a server with one model seldom reads it


class ServerEngine:
    """Prepares remote generations. Remembers each server's rate limit and rejected fields."""

    def __init__(self, grammar: Worker) -> None:
        self._grammar = grammar
        self._limiters: dict[tuple[str, int], RateLimiter] = {}
        self._refused: dict[tuple[str, str, bool], set[str]] = {}

    async def discover_server(self, server: ServerChoice) -> ServerInfo:
        """Tests the connection and lists the server's models, without retries."""
        found = await discover(server, await self._connect(server, _ignore_event))
        if not found.is_listed:
            hint = msg("Check the address. If it is correct, enter the model's name.")
            message = msg("There is no list of models at {url}/models.", url=found.base)
            raise ServerError(message, hint)
        return found

    async def preview(self, request: Request) -> str:
        """The request body that would be sent."""
        no_retries = request.replace(server=request.server and request.server.replace(retries=0))
        return (await self.prepare(no_retries, _ignore_event)).http_request.body

    async def prepare(self, request: Request, emit: Callable[[Event], None]) -> RemoteGeneration:
        """Resolves the server's kind, the model and the seed, and builds the HTTP request."""
        server = _server_for(request)
        self._grammar.start()
        connection = await self._connect(server, emit)
        limiter = self._limiters.setdefault(
            (server.origin, server.concurrency), RateLimiter(server.concurrency)
        )
        kind = server.kind
        if kind is None or not server.model:
            emit(Progress(msg("Asking {host} for its models", host=server.host)))
            found = await limiter.run(partial(discover, server, connection), server.retries, emit)
            kind, server = found.kind, _resolved(server, found, emit)
        request = _seeded(request).with_call_format("json").replace(server=server)
        emit(Progress(msg("Reading the constraint")))
        generic_api = kind == "openai" and server.origin != OPENAI_ORIGIN
        call = WriteRequest(
            request.task,
            kind,
            server.model,
            request.constrained,
            generic_api,
            server.rewritten,
            server.context,
        )
        http_request = await self._grammar.ask(call)
        if http_request.tool_calls:  # the server parses the calls; we output plain JSON
            request = request.replace(task=request.task.with_constraint(call_format="json"))
        refused = self._refused.setdefault(
            (server.url, server.model, http_request.tool_calls), set()
        )
        route = ServerRoute(server, kind, connection, limiter, refused)
        return RemoteGeneration(request, http_request, route)

    async def enforcement_failure(
        self, generation: RemoteGeneration, validated: Outcome
    ) -> EnforcementFailure | None:
        return await find_enforcement_failure(generation, validated, self._grammar)

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return trusted_certificates()

    async def _connect(self, server: ServerChoice, emit: Callable[[Event], None]) -> Connection:
        key = await in_thread(partial(find_key, server))
        if key and not (server.is_local or server.url.startswith("https:")):
            emit(
                Notice(
                    msg(
                        "The key is sent to {host} unencrypted, because its address uses `http`.",
                        host=server.host,
                    )
                )
            )
        return Connection(server, key, self._tls)


def _ignore_event(event: Event) -> None:
    pass


def _server_for(request: Request) -> ServerChoice:
    if request.server is None:
        raise InputError(msg("The server engine needs a server."), msg("Give its address."))
    if request.start != OutputPrefix():
        hint = msg("Remove the prefix.")
        raise InputError(msg("A server does not support an output prefix."), hint)
    if request.task.think:
        hint = msg("Set thinking to 0. Any reasoning that it sends is still shown.")
        raise InputError(msg("A server decides for itself whether its model thinks first."), hint)
    return request.server


def _resolved(
    server: ServerChoice, found: ServerInfo, emit: Callable[[Event], None]
) -> ServerChoice:
    model = server.model or _first_model(server, found, emit)
    return server.replace(url=found.base, kind=found.kind, model=model)


def _first_model(server: ServerChoice, found: ServerInfo, emit: Callable[[Event], None]) -> str:
    if not found.is_listed:
        emit(
            Notice(
                msg(
                    "The server does not list its models, so the model name `{name}` is sent.",
                    name=_ANY_MODEL,
                )
            )
        )
        return _ANY_MODEL
    if not found.models:
        raise ServerError(msg("The server at {host} has no model.", host=server.host))
    model = found.models[0]
    if len(found.models) > 1:
        emit(
            Notice(
                msg(
                    "The server has {count} models. The first, `{model}`, is in use.",
                    count=len(found.models),
                    model=model,
                )
            )
        )
    return model


def _seeded(request: Request) -> Request:
    """Chooses the random seed locally, so that the trace can record it."""
    sampling = request.task.sampling
    if sampling.seed is not None or not sampling.temperature:
        return request
    return request.replace(task=request.task.with_sampling(seed=secrets.randbelow(_SEEDS)))
