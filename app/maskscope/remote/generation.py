"""One generation on a server: sent, streamed, and sent again if it fails."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from maskscope.domain.errors import ServerError
from maskscope.domain.events import Event, LoadedModel, Notice, Progress, Rewound, Started
from maskscope.domain.exports import CaveatSeverity, ServerRequest
from maskscope.domain.outcome import Outcome
from maskscope.domain.request import Request
from maskscope.domain.servers import SERVER_TITLES, ServerChoice, ServerKind
from maskscope.domain.steps import output_text
from maskscope.remote.connection import Connection
from maskscope.remote.discovery import chat_url
from maskscope.remote.failures import TransientError
from maskscope.remote.rate_limiter import RateLimiter
from maskscope.remote.reply import RemoteReply

_CAVEATS_SHOWN = 5
# What we ask for beyond the exported body, under the word by which a refusal names each.
# 5 alternatives is the most that every server gives.
_EXTRAS: dict[str, dict[str, object]] = {
    "logprob": {"logprobs": True, "top_logprobs": 5},
    "stream_options": {"stream_options": {"include_usage": True}},
}
_UNSUPPORTED: dict[ServerKind, str] = {"ovms": "logprob", "ollama": "stream_options"}
# Far above any real reply, with its probabilities. It only ends one that ignores the token limit.
_BYTES_PER_TOKEN, _BASE_BYTES = 16 << 10, 4 << 20


@dataclass(frozen=True, slots=True)
class ServerRoute:
    """`refused` names the extras that this server's model has been seen not to take."""

    server: ServerChoice
    kind: ServerKind
    connection: Connection
    limiter: RateLimiter
    refused: set[str]


@dataclass(frozen=True, slots=True)
class RemoteGeneration:
    """`request` is settled: it has its seed, and its server's kind and model."""

    request: Request
    http_request: ServerRequest
    route: ServerRoute

    async def run(self, emit: Callable[[Event], None]) -> Outcome:
        """The outcome is not validated yet."""
        server = self.route.server
        self._warn(emit)
        emit(self._started())
        return await self.route.limiter.run(partial(self._attempt, emit), server.retries, emit)

    def _warn(self, emit: Callable[[Event], None]) -> None:
        warnings = (
            each.message
            for each in self.http_request.caveats
            if each.fate is not CaveatSeverity.NOTE
        )
        lines = list(dict.fromkeys(warnings))
        if len(lines) > _CAVEATS_SHOWN:
            lines[_CAVEATS_SHOWN:] = ["Export the task as code to see the other warnings."]
        if lines and self.http_request.can_be_rewritten:
            lines.append("More is enforced with `--rewritten`, or its box in the run settings.")
        if lines:
            emit(Notice("\n".join(lines)))

    def _started(self) -> Started:
        server, kind, sampling = self.route.server, self.route.kind, self.request.task.sampling
        title = SERVER_TITLES[kind]
        place = f"{title if title.endswith('Server') else f'{title} server'} at {server.host}"
        model = LoadedModel(server.model, f"{kind}:{server.model}", place, None, None)
        seed = sampling.seed if sampling.temperature else None
        return Started(model, self.http_request.body, None, seed)

    async def _attempt(self, emit: Callable[[Event], None]) -> Outcome:
        """An extra that the server objects to is left out, and that costs no retry."""
        emit(Progress(f"Waiting for {self.route.server.host}"))
        unwanted = {*self.route.refused, _UNSUPPORTED.get(self.route.kind)}
        extras = [name for name in _EXTRAS if name not in unwanted]
        reply = RemoteReply(self.route.kind, emit, self.route.connection.redact)
        try:
            await self._stream(reply, extras)
            finish, stats = reply.end(self.request.task.constraint.calls == "several")
        except ServerError as error:
            if reply.pieces:
                emit(Rewound(0, error.message))
            rejected = {name for name in extras if name in error.message.lower().replace(" ", "")}
            if not rejected:
                raise
            self.route.refused.update(rejected)
            return await self._attempt(emit)
        if reply.token_count is None and reply.pieces:
            emit(Notice("The server did not count its tokens, so its pieces of text are counted."))
        return Outcome(output_text(reply.pieces), finish, stats)

    async def _stream(self, reply: RemoteReply, extras: list[str]) -> None:
        body = json.loads(self.http_request.body) | {"stream": True}
        for name in extras:
            body |= _EXTRAS[name]
        url = chat_url(self.route.server.url, self.route.kind, self.http_request.path)
        largest = _BASE_BYTES + _BYTES_PER_TOKEN * self.request.task.max_tokens
        try:
            await self.route.connection.stream(url, body, largest, reply.feed)
        except TransientError:
            if not reply.finish_reason:  # after it, only the count of tokens can have been lost
                raise
