"""Assembles a server's reply from its chunks, and checks that it is complete."""

import json
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from maskscope.domain.errors import ServerError
from maskscope.domain.events import Event, Received
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Finish, Stats
from maskscope.domain.servers import ServerKind
from maskscope.domain.steps import Alternative, RemoteChunk
from maskscope.remote.chunks import CallPart, OllamaChunk, OpenAiChunk, TokenLogprob
from maskscope.remote.failures import RefusedError, TransientError, as_sentence, message_of

_DONE = "[DONE]"
_ABORTED = ("abort", "error")


@dataclass(slots=True)
class _Call:
    name: str = ""
    arguments: str = ""

    @property
    def text(self) -> str:
        """The call as JSON. The arguments are kept verbatim, so the validator sees any error."""
        name = json.dumps(self.name, ensure_ascii=False)
        return f'{{"name": {name}, "arguments": {self.arguments or "{}"}}}'


class RemoteReply:
    """Accumulates one streamed reply. `redact` removes the API key from the server's errors."""

    def __init__(
        self, kind: ServerKind, emit: Callable[[Event], None], redact: Callable[[str], str]
    ) -> None:
        self.pieces: list[RemoteChunk] = []
        self.finish_reason: str | None = None
        self.token_count: int | None = None
        self._shape = OllamaChunk if kind == "ollama" else OpenAiChunk
        self._emit = emit
        self._redact = redact
        self._calls: dict[int, _Call] = {}
        self._refusal = ""
        self._began = time.perf_counter()
        self._first_seconds: float | None = None

    def feed(self, payload: str) -> bool:
        """Processes one payload, and returns whether more may follow."""
        if payload.strip() == _DONE:
            return False
        chunk = self._read(payload)
        if message := chunk.message:
            if self._first_seconds is None and (
                message.content or message.thought or message.tool_calls
            ):
                self._first_seconds = time.perf_counter() - self._began
            self._write(message.thought, chunk.logprobs or (), in_thought=True)
            self._write(message.content or "", chunk.logprobs or ())
            self._refusal += message.refusal or ""
            for part in message.tool_calls or ():
                self._add_call_part(part)
        self.finish_reason = chunk.finish_reason or self.finish_reason
        self.token_count = chunk.tokens or self.token_count
        return True

    def end(self, calls_in_list: bool) -> tuple[Finish, Stats]:
        """Finishes the reply. It needs a finish reason, because a truncated one may look valid."""
        if not self.finish_reason or self.finish_reason in _ABORTED:
            raise TransientError(msg("The server stopped before the reply was complete."))
        if self._refusal:
            raise ServerError(
                msg("The model refused: {detail}", detail=as_sentence(self._redact(self._refusal)))
            )
        if self.finish_reason == "content_filter":
            raise ServerError(msg("The server's content filter ended the reply."))
        if calls := [call.text for call in self._calls.values()]:
            self._write(f"[{', '.join(calls)}]" if calls_in_list else "\n".join(calls), ())
        seconds = time.perf_counter() - self._began
        stats = Stats(self.token_count or len(self.pieces), seconds, self._first_seconds)
        return Finish.LENGTH if self.finish_reason == "length" else Finish.COMPLETE, stats

    def _read(self, payload: str) -> OpenAiChunk | OllamaChunk:
        try:
            fields = json.loads(payload)
            self._raise_any_error(fields)
            return self._shape.model_validate(fields)
        except (ValueError, RecursionError):  # most often the last line of a stream that was cut
            raise TransientError(msg("The server sent data that is not a valid reply.")) from None

    def _raise_any_error(self, fields: object) -> None:
        match fields:
            case {"error": None}:
                return
            case {"error": error} | ({"object": "error"} as error):
                detail = as_sentence(self._redact(message_of(error)))
                message = msg("The server failed: {detail}", detail=detail)
                is_bad_request = (
                    isinstance(error, dict) and error.get("code") == HTTPStatus.BAD_REQUEST
                )
                failure = (RefusedError if is_bad_request else TransientError)(message)
                failure.detail = detail
                raise failure

    def _write(self, text: str, logprobs: Sequence[TokenLogprob], in_thought: bool = False) -> None:
        if in_thought and self.pieces and not self.pieces[-1].in_thought:
            return  # a trace stores reasoning first, so reasoning after the answer is dropped
        for piece in _pieces(text.encode(errors="replace"), logprobs, in_thought):
            self.pieces.append(piece)
            self._emit(Received(piece))

    def _add_call_part(self, part: CallPart) -> None:
        """Adds a part to its tool call. If parts have no index, a name starts a new call."""
        name, arguments = part.function.name, part.function.arguments
        unnumbered = len(self._calls) - (not name)
        call = self._calls.setdefault(unnumbered if part.index is None else part.index, _Call())
        call.name = name or call.name
        if isinstance(arguments, dict):
            arguments = json.dumps(arguments, ensure_ascii=False)
        call.arguments += arguments or ""


def _pieces(
    data: bytes, logprobs: Sequence[TokenLogprob], in_thought: bool
) -> Iterator[RemoteChunk]:
    """Splits text into tokens with probabilities, but only if those tokens match the text."""
    if not data:
        return
    if b"".join(map(_token_bytes, logprobs)) != data:
        yield RemoteChunk(data, in_thought=in_thought)
        return
    for token in filter(_token_bytes, logprobs):
        others = ((_token_bytes(each), _probability(each)) for each in token.top_logprobs or ())
        listed = tuple(Alternative(text, share) for text, share in others if share is not None)
        yield RemoteChunk(_token_bytes(token), _probability(token), listed, in_thought)


def _token_bytes(entry: TokenLogprob) -> bytes:
    if entry.raw:
        return bytes(byte & 0xFF for byte in entry.raw)  # some servers send them signed
    return entry.token.encode(errors="replace")


def _probability(entry: TokenLogprob) -> float | None:
    if entry.logprob is None or math.isnan(entry.logprob):
        return None
    return math.exp(min(0.0, entry.logprob))
