"""Formats a response of the chat completions API: one completion, or a stream of chunks."""

import time
import uuid
from collections.abc import Iterable, Iterator, Sequence

from maskscope.constraints.tools.splitting import ArgumentsDelta, CallOpened, Part, PlainText
from maskscope.domain.events import Started
from maskscope.domain.steps import Step
from maskscope.serve.api_error import ApiError
from maskscope.serve.completion_request import CompletionRequest
from maskscope.serve.completion_stream import CompletionDelta, CompletionEnd
from maskscope.serve.response_writer import Json, call_id, logprob_entries, server_event


class ChatResponse:
    def __init__(self, completion: CompletionRequest, model_id: str, started: Started) -> None:
        self._completion, self._model_id, self._started = completion, model_id, started
        self._id = f"chatcmpl-{uuid.uuid4().hex}"
        self._created = int(time.time())
        self._calls_opened = [0] * completion.choices
        self._ends: list[CompletionEnd] = []

    def whole(self, deltas: Sequence[CompletionDelta], ends: Sequence[CompletionEnd]) -> Json:
        choices = [
            self._choice([delta for delta in deltas if delta.choice == end.choice], end)
            for end in sorted(ends, key=lambda end: end.choice)
        ]
        return self._frame("chat.completion", choices=choices, usage=self._usage(ends))

    def first_events(self) -> Iterator[str]:
        opening = {"role": "assistant", "content": None if self._completion.toolset else ""}
        for choice in range(self._completion.choices):
            yield self._chunk(choice, opening)

    def events(self, delta: CompletionDelta) -> Iterator[str]:
        deltas = [self._delta(delta.choice, part) for part in delta.parts]
        if delta.steps and (logprobs := self._logprobs(delta.steps)):
            yield self._chunk(delta.choice, deltas.pop(0) if deltas else {}, logprobs)
        yield from (self._chunk(delta.choice, each) for each in deltas)

    def last_events(self, end: CompletionEnd) -> Iterator[str]:
        yield self._chunk(end.choice, {}, reason=end.reason)
        self._ends.append(end)
        if len(self._ends) < self._completion.choices:
            return
        if self._completion.usage_in_stream:
            usage = self._usage(self._ends)
            yield server_event(self._frame("chat.completion.chunk", choices=[], usage=usage))
        yield "data: [DONE]\n\n"

    def error_events(self, error: ApiError) -> Iterator[str]:
        yield server_event(error.body)

    def _choice(self, deltas: Sequence[CompletionDelta], end: CompletionEnd) -> Json:
        words, calls = "", list[tuple[str, str]]()
        for part in (part for delta in deltas for part in delta.parts):
            match part:
                case PlainText(text):
                    words += text
                case CallOpened(name):
                    calls.append((name, ""))
                case ArgumentsDelta(text):
                    calls[-1] = (calls[-1][0], calls[-1][1] + text)
        message: dict[str, object] = {"role": "assistant", "content": words, "refusal": None}
        if calls:
            message |= {"content": words or None, "tool_calls": [_call(*each) for each in calls]}
        steps = (step for delta in deltas for step in delta.steps)
        choice = {"index": end.choice, "message": message, "logprobs": self._logprobs(steps)}
        return {**choice, "finish_reason": end.reason}

    def _delta(self, choice: int, part: Part) -> Json:
        match part:
            case PlainText(text):
                return {"content": text}
            case CallOpened(name):
                self._calls_opened[choice] += 1
                call = _call(name, "")
            case ArgumentsDelta(text):
                call = {"function": {"arguments": text}}
        return {"tool_calls": [{"index": self._calls_opened[choice] - 1, **call}]}

    def _chunk(
        self, index: int, delta: Json, logprobs: Json | None = None, reason: str | None = None
    ) -> str:
        choice = {"index": index, "delta": delta, "logprobs": logprobs, "finish_reason": reason}
        return server_event(self._frame("chat.completion.chunk", choices=[choice]))

    def _frame(self, kind: str, **fields: object) -> Json:
        model = self._model_id
        return {"id": self._id, "object": kind, "created": self._created, "model": model, **fields}

    def _usage(self, ends: Sequence[CompletionEnd]) -> Json:
        read, written = self._started.prompt_tokens or 0, sum(end.tokens for end in ends)
        return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}

    def _logprobs(self, steps: Iterable[Step]) -> Json | None:
        if (count := self._completion.top_logprobs) is None:
            return None
        return {"content": logprob_entries(steps, count), "refusal": None}


def _call(name: str, arguments: str) -> Json:
    function = {"name": name, "arguments": arguments}
    return {"id": call_id(), "type": "function", "function": function}
