"""Runs one generation on a server: sends the request, streams the reply and retries failures."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce

from maskscope.domain.errors import ServerError
from maskscope.domain.events import Event, LoadedModel, Notice, Progress, Rewound, Started
from maskscope.domain.exports import CaveatSeverity, ServerRequest
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Outcome
from maskscope.domain.request import Request
from maskscope.domain.servers import SERVER_TITLES, ServerChoice, ServerKind
from maskscope.domain.steps import output_text
from maskscope.remote.connection import Connection
from maskscope.remote.discovery import chat_url
from maskscope.remote.failures import RefusedError, ResponseError, TransientError, status_error
from maskscope.remote.rate_limiter import RateLimiter
from maskscope.remote.reply import RemoteReply

_CAVEATS_SHOWN = 5
# Optional fields added to the exported body, keyed by the word that identifies them in an error.
# 5 alternatives is the most that every server gives.
_EXTRAS: dict[str, dict[str, object]] = {
    "logprob": {"logprobs": True, "top_logprobs": 5},
    "stream_options": {"stream_options": {"include_usage": True}},
}
_UNSUPPORTED: dict[ServerKind, str] = {"ovms": "logprob", "ollama": "stream_options"}
# OpenAI's reasoning models reject these, unless they have their default value.
_SAMPLING = ("temperature", "top_p", "presence_penalty", "frequency_penalty")
# A value that is merely out of range is the user's to correct, so these words are required.
_UNSUPPORTED_WORDS = re.compile("unsupported|not support", re.I)
_MORE_CONTEXT = msg("Raise the context length, with `--server-context` or in the run settings.")
# A size limit far above any real reply. It only stops a server that ignores the token limit.
_BYTES_PER_TOKEN, _BASE_BYTES = 16 << 10, 4 << 20


@dataclass(frozen=True, slots=True)
class ServerRoute:
    """How to reach a server. `refused` names the optional fields that its model has rejected."""

    server: ServerChoice
    kind: ServerKind
    connection: Connection
    limiter: RateLimiter
    refused: set[str]


@dataclass(frozen=True, slots=True)
class RemoteGeneration:
    """A generation that is ready to send: `request` has its seed, server kind and model."""

    request: Request
    http_request: ServerRequest
    route: ServerRoute

    async def run(self, emit: Callable[[Event], None]) -> Outcome:
        """Generates the reply. The caller validates the outcome."""
        server = self.route.server
        self._warn(emit)
        emit(self._started())
        return await self.route.limiter.run(partial(self._attempt, emit), server.retries, emit)

    def _warn(self, emit: Callable[[Event], None]) -> None:
        warnings = (
            each.message
            for each in self.http_request.caveats
            if each.severity is not CaveatSeverity.NOTE
        )
        lines = list(dict.fromkeys(warnings))
        if len(lines) > _CAVEATS_SHOWN:
            lines[_CAVEATS_SHOWN:] = [msg("Export the task as code to see the other warnings.")]
        if lines and self.http_request.can_be_rewritten:
            hint = msg(
                "The server enforces more if the constraint is rewritten. "
                "Use `--rewritten`, or its check box in the run settings."
            )
            lines.append(hint)
        if lines:
            emit(Notice(reduce(lambda a, b: msg("{a}\n{b}", a=a, b=b), lines)))

    def _started(self) -> Started:
        server, kind, sampling = self.route.server, self.route.kind, self.request.task.sampling
        place = msg("{title} server at {host}", title=SERVER_TITLES[kind], host=server.host)
        if kind == "ovms":  # its title already ends in "Server"
            place = msg("{title} at {host}", title=SERVER_TITLES[kind], host=server.host)
        model = LoadedModel(server.model, f"{kind}:{server.model}", place, None, None)
        seed = sampling.seed if sampling.temperature else None
        return Started(model, self.http_request.body, None, seed)

    async def _attempt(self, emit: Callable[[Event], None]) -> Outcome:
        """Sends the request. If an optional field is rejected, resends without counting a retry."""
        emit(Progress(msg("Waiting for {host}", host=self.route.server.host)))
        unwanted = {*self.route.refused, _UNSUPPORTED.get(self.route.kind)}
        extras = [name for name in _EXTRAS if name not in unwanted]
        body = self._body(extras, emit)
        reply = RemoteReply(self.route.kind, emit, self.route.connection.redact)
        try:
            await self._stream(reply, body)
            finish, stats = reply.end(self.request.task.constraint.calls == "several")
        except ServerError as error:
            if reply.pieces:
                emit(Rewound(0, error.message))
            detail = error.detail if isinstance(error, ResponseError) else ""
            rejected = {name for name in extras if name in detail.lower().replace(" ", "")}
            if isinstance(error, RefusedError) and _UNSUPPORTED_WORDS.search(detail):
                rejected |= {name for name in _SAMPLING if name in body and name in detail}
            if (
                isinstance(error, RefusedError)
                and self.route.kind == "ollama"
                and "context" in detail
            ):
                raise status_error(error.status, detail, _MORE_CONTEXT) from None
            if not rejected:
                raise
            self.route.refused.update(rejected)
            return await self._attempt(emit)
        if reply.token_count is None and reply.pieces:
            emit(
                Notice(
                    msg(
                        "The server did not count its tokens, so the count shown is of text chunks."
                    )
                )
            )
        return Outcome(output_text(reply.pieces), finish, stats)

    def _body(self, extras: list[str], emit: Callable[[Event], None]) -> dict[str, object]:
        """The body with `extras`, and without the sampling fields that the model has rejected."""
        body: dict[str, object] = json.loads(self.http_request.body) | {"stream": True}
        for name in extras:
            body |= _EXTRAS[name]
        if omitted := [name for name in _SAMPLING if name in body and name in self.route.refused]:
            message = msg(
                "The model refuses {names:and}, so the server's default is used instead. "
                "Replies may differ from run to run.",
                names=[f"`{name}`" for name in omitted],
            )
            emit(Notice(message))
        return {name: value for name, value in body.items() if name not in omitted}

    async def _stream(self, reply: RemoteReply, body: dict[str, object]) -> None:
        url = chat_url(self.route.server.url, self.route.kind, self.http_request.path)
        largest = _BASE_BYTES + _BYTES_PER_TOKEN * self.request.task.max_tokens
        try:
            await self.route.connection.stream(url, body, largest, reply.feed)
        except TransientError:
            if not reply.finish_reason:  # after the finish reason, only the token count is lost
                raise
