"""The HTTP routes: `/v1/chat/completions`, `/v1/responses` and `/v1/models`."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from maskscope.domain.events import Started
from maskscope.serve.access import Access
from maskscope.serve.api_error import ApiError
from maskscope.serve.chat_response import ChatResponse
from maskscope.serve.completion_request import (
    CompletionRequest,
    parse_request,
    parse_responses_request,
)
from maskscope.serve.completion_service import CompletionHandle, CompletionService
from maskscope.serve.completion_stream import CompletionDelta, CompletionEnd
from maskscope.serve.response_writer import Json, ResponseWriter
from maskscope.serve.responses_output import ResponsesOutput

MAX_BODY_BYTES = 6_000_000

Endpoint = Callable[[Request], Awaitable[Response]]


class Routes:
    def __init__(self, service: CompletionService, access: Access) -> None:
        self._service, self._access = service, access
        self._began = int(time.time())
        self._reader = ThreadPoolExecutor(1, "served-bodies")  # parsing would block the loop
        self._watchers: set[asyncio.Task[None]] = set()

    def app(self) -> Starlette:
        chat = partial(self._complete, parse_request, ChatResponse)
        responses = partial(self._complete, parse_responses_request, ResponsesOutput)
        routes = [
            Route("/v1/chat/completions", self._guarded(chat), methods=["POST"]),
            Route("/v1/responses", self._guarded(responses), methods=["POST"]),
            Route("/v1/models", self._guarded(self._list_models)),
            Route("/v1/models/{name:path}", self._guarded(self._show_model)),
        ]
        app = Starlette(routes=routes, exception_handlers={HTTPException: _no_such_route})
        app.router.redirect_slashes = False  # a redirect would echo an unchecked `Host`
        return app

    def _guarded(self, endpoint: Endpoint) -> Endpoint:
        async def guarded(request: Request) -> Response:
            try:
                self._access.check(request.headers)
                return await endpoint(request)
            except ClientDisconnect:
                return Response(status_code=HTTPStatus.BAD_REQUEST)
            except Exception as error:
                return _error_response(ApiError.of(error))

        return guarded

    async def _list_models(self, request: Request) -> Response:
        return _json({"object": "list", "data": [self._model()]})

    async def _show_model(self, request: Request) -> Response:
        model = self._model()
        if request.path_params["name"] != model["id"]:
            message = f"The only model here is `{model['id']}`."
            raise ApiError(message, "model", "model_not_found", HTTPStatus.NOT_FOUND)
        return _json(model)

    def _model(self) -> Json:
        name = self._service.model_id()
        return {"id": name, "object": "model", "created": self._began, "owned_by": "maskscope"}

    async def _complete(
        self,
        parse: Callable[[bytes], CompletionRequest],
        writer: Callable[[CompletionRequest, str, Started], ResponseWriter],
        request: Request,
    ) -> Response:
        """Sends no headers until the run has started, so that a stream can get an error status."""
        completion = await asyncio.wrap_future(self._reader.submit(parse, await _body(request)))
        handle = self._service.submit(completion)
        watcher = asyncio.ensure_future(_cancel_on_disconnect(request, handle))
        self._watchers.add(watcher)
        watcher.add_done_callback(self._watchers.discard)
        started = await handle.updates.get()
        if isinstance(started, ApiError):
            raise started
        assert isinstance(started, Started)
        reply = writer(completion, handle.model_id, started)
        if not completion.served.streamed:
            return _json(await _whole(reply, handle))
        headers = {"Cache-Control": "no-cache"}
        return StreamingResponse(_stream(reply, handle), 200, headers, "text/event-stream")


async def _body(request: Request) -> bytes:
    # A web page can post other content types without a CORS preflight.
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        message = "The `Content-Type` header must be `application/json`."
        raise ApiError(message, None, "unsupported_media_type", HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
    message = f"The body is larger than the limit of {MAX_BODY_BYTES / 1e6:g} MB."
    too_large = ApiError(message, None, "body_too_large", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise too_large
    return bytes(body)


async def _cancel_on_disconnect(request: Request, handle: CompletionHandle) -> None:
    """Cancels the run if the client disconnects. After the response has ended, this is harmless."""
    while (await request.receive())["type"] != "http.disconnect":
        pass
    handle.cancel()


async def _updates(handle: CompletionHandle) -> AsyncIterator[CompletionDelta | CompletionEnd]:
    """Yields until every choice has ended. Raises the error of a choice that fails."""
    open_choices = handle.choices
    while open_choices:
        update = await handle.updates.get()
        if isinstance(update, ApiError):
            raise update
        if not isinstance(update, Started):
            open_choices -= isinstance(update, CompletionEnd)
            yield update


async def _whole(reply: ResponseWriter, handle: CompletionHandle) -> Json:
    updates = [update async for update in _updates(handle)]
    deltas = [update for update in updates if isinstance(update, CompletionDelta)]
    return reply.whole(deltas, [update for update in updates if isinstance(update, CompletionEnd)])


async def _stream(reply: ResponseWriter, handle: CompletionHandle) -> AsyncIterator[str]:
    yield "".join(reply.first_events())
    try:
        async for update in _updates(handle):
            if isinstance(update, CompletionEnd):
                yield "".join(reply.last_events(update))
            else:
                yield "".join(reply.events(update))
    except ApiError as error:
        yield "".join(reply.error_events(error))


def _json(value: Json, status: int = HTTPStatus.OK) -> Response:
    text = json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")
    return Response(text, status, media_type="application/json")


def _error_response(error: ApiError) -> Response:
    response = _json(error.body, error.status)
    response.headers.update(error.headers or {})
    return response


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = (
        "The routes here are `POST /v1/chat/completions`, `POST /v1/responses` and "
        "`GET /v1/models`."
    )
    return _error_response(ApiError(message, None, "unknown_url", error.status_code, error.headers))
