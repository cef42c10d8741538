"""Gathers one reply from its chunks, and knows whether it is whole."""

import json
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from maskscope.domain.errors import ServerError
from maskscope.domain.events import Event, Received
from maskscope.domain.outcome import Finish, Stats
from maskscope.domain.servers import ServerKind
from maskscope.domain.steps import Alternative, RemoteChunk
from maskscope.remote.chunks import CallPart, OllamaChunk, OpenAiChunk, TokenLogprob
from maskscope.remote.failures import RefusedError, TransientError, message_of, sentence

_DONE = "[DONE]"
_BROKEN_OFF = ("abort", "error")


@dataclass(slots=True)
class _Call:
    name: str = ""
    arguments: str = ""

    @property
    def text(self) -> str:
        """The arguments stand as they came, so that the validator sees any fault in them."""
        name = json.dumps(self.name, ensure_ascii=False)
        return f'{{"name": {name}, "arguments": {self.arguments or "{}"}}}'


class RemoteReply:
    """`censor` takes the key out of anything that the server says in an error."""

    def __init__(
        self, kind: ServerKind, emit: Callable[[Event], None], censor: Callable[[str], str]
    ) -> None:
        self.pieces: list[RemoteChunk] = []
        self.ending: str | None = None
        self.counted: int | None = None
        self._shape = OllamaChunk if kind == "ollama" else OpenAiChunk
        self._emit = emit
        self._censor = censor
        self._calls: dict[int, _Call] = {}
        self._refusal = ""
        self._began = time.perf_counter()
        self._first_seconds: float | None = None

    def take(self, payload: str) -> bool:
        """Returns whether more may follow."""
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
                self._gather(part)
        self.ending = chunk.ending or self.ending
        self.counted = chunk.tokens or self.counted
        return True

    def end(self, calls_in_list: bool) -> tuple[Finish, Stats]:
        """Only a reason for ending shows that a reply is whole: a cut one may well look valid."""
        if not self.ending or self.ending in _BROKEN_OFF:
            raise TransientError("The server broke off before the reply was complete.")
        if self._refusal:
            raise ServerError(f"The model refused: {sentence(self._censor(self._refusal))}")
        if self.ending == "content_filter":
            raise ServerError("The server's content filter ended the reply.")
        if calls := [call.text for call in self._calls.values()]:
            self._write(f"[{', '.join(calls)}]" if calls_in_list else "\n".join(calls), ())
        seconds = time.perf_counter() - self._began
        stats = Stats(self.counted or len(self.pieces), seconds, self._first_seconds)
        return Finish.LENGTH if self.ending == "length" else Finish.COMPLETE, stats

    def _read(self, payload: str) -> OpenAiChunk | OllamaChunk:
        try:
            fields = json.loads(payload)
            self._raise_any_error(fields)
            return self._shape.model_validate(fields)
        except (ValueError, RecursionError):  # most often the last line of a stream that was cut
            raise TransientError("The server sent something that is not part of a reply.") from None

    def _raise_any_error(self, fields: object) -> None:
        match fields:
            case {"error": None}:
                return
            case {"error": error} | ({"object": "error"} as error):
                message = f"The server failed: {sentence(self._censor(message_of(error)))}"
                ours = isinstance(error, dict) and error.get("code") == HTTPStatus.BAD_REQUEST
                raise (RefusedError if ours else TransientError)(message)

    def _write(self, text: str, odds: Sequence[TokenLogprob], in_thought: bool = False) -> None:
        if in_thought and self.pieces and not self.pieces[-1].in_thought:
            return  # a trace has its thought first, and a late one is no part of the answer
        for piece in _pieces(text.encode(errors="replace"), odds, in_thought):
            self.pieces.append(piece)
            self._emit(Received(piece))

    def _gather(self, part: CallPart) -> None:
        """Without an index, a name starts another call."""
        name, arguments = part.function.name, part.function.arguments
        unnumbered = len(self._calls) - (not name)
        call = self._calls.setdefault(unnumbered if part.index is None else part.index, _Call())
        call.name = name or call.name
        if isinstance(arguments, dict):
            arguments = json.dumps(arguments, ensure_ascii=False)
        call.arguments += arguments or ""


def _pieces(data: bytes, odds: Sequence[TokenLogprob], in_thought: bool) -> Iterator[RemoteChunk]:
    """The text is what counts. Probabilities are kept only where their tokens spell it."""
    if not data:
        return
    if b"".join(map(_spelling, odds)) != data:
        yield RemoteChunk(data, in_thought=in_thought)
        return
    for token in filter(_spelling, odds):
        others = ((_spelling(each), _probability(each)) for each in token.top_logprobs or ())
        listed = tuple(Alternative(text, share) for text, share in others if share is not None)
        yield RemoteChunk(_spelling(token), _probability(token), listed, in_thought)


def _spelling(odds: TokenLogprob) -> bytes:
    if odds.raw:
        return bytes(byte & 0xFF for byte in odds.raw)  # some servers send them signed
    return odds.token.encode(errors="replace")


def _probability(odds: TokenLogprob) -> float | None:
    if odds.logprob is None or math.isnan(odds.logprob):
        return None
    return math.exp(min(0.0, odds.logprob))
