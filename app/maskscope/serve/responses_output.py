"""Formats a response of the Responses API: one object, or the events that build it up."""

import time
import uuid
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from maskscope.constraints.tools.splitting import CallOpened, PlainText
from maskscope.domain.events import Started
from maskscope.domain.steps import Step
from maskscope.serve.api_error import ApiError
from maskscope.serve.completion_request import CompletionRequest
from maskscope.serve.completion_stream import CompletionDelta, CompletionEnd
from maskscope.serve.response_writer import Json, call_id, logprob_entries, server_event


@dataclass(slots=True)
class _Item:
    """An output item: a call of the function `name` with the arguments `text`, or a message."""

    name: str | None = None
    text: str = ""
    status: str = "in_progress"
    logprobs: list[Json] = field(default_factory=list)
    key: str = field(default_factory=lambda: uuid.uuid4().hex)
    call_id: str = field(default_factory=call_id)

    @property
    def id(self) -> str:
        return f"msg_{self.key}" if self.name is None else f"fc_{self.key}"

    def part(self) -> Json:
        text, logprobs = self.text, self.logprobs
        return {"type": "output_text", "text": text, "annotations": [], "logprobs": logprobs}

    def as_json(self) -> Json:
        shared = {"id": self.id, "status": self.status}
        if self.name is None:
            content = [] if self.status == "in_progress" else [self.part()]
            return {"type": "message", **shared, "role": "assistant", "content": content}
        call = {"call_id": self.call_id, "name": self.name, "arguments": self.text}
        return {"type": "function_call", **shared, **call}


class ResponsesOutput:
    def __init__(self, completion: CompletionRequest, model_id: str, started: Started) -> None:
        self._completion, self._model_id, self._started = completion, model_id, started
        self._id = f"resp_{uuid.uuid4().hex}"
        self._created = int(time.time())
        self._items: list[_Item] = []
        self._numbers = count()
        # Steps whose text has not been sent yet, such as the first bytes of a character.
        self._steps: list[Step] = []

    def whole(self, deltas: Sequence[CompletionDelta], ends: Sequence[CompletionEnd]) -> Json:
        [end] = ends
        for events in (*map(self.events, deltas), self.last_events(end)):
            deque(events, maxlen=0)
        return self._ended(end)

    def first_events(self) -> Iterator[str]:
        for kind in ("response.created", "response.in_progress"):
            yield self._event(kind, response=self._response("in_progress"))

    def events(self, delta: CompletionDelta) -> Iterator[str]:
        self._steps += delta.steps
        for part in delta.parts:
            if isinstance(part, CallOpened):
                yield from self._open(_Item(part.name))
            elif isinstance(part, PlainText):
                yield from self._add_text(part.text)
            else:
                self._items[-1].text += part.text
                self._steps.clear()
                yield self._item_event("function_call_arguments.delta", delta=part.text)

    def last_events(self, end: CompletionEnd) -> Iterator[str]:
        if not self._items:
            yield from self._open(_Item())
        yield from self._close(_status(end))
        yield self._event(f"response.{_status(end)}", response=self._ended(end))

    def error_events(self, error: ApiError) -> Iterator[str]:
        """Clients differ in where they look for an error, so it is given in each place."""
        cause = {"code": error.code, "message": error.message}
        if self._items:
            self._items[-1].status = "incomplete"
        yield self._event("error", **cause, param=error.param, **error.body)
        yield self._event("response.failed", response=self._response("failed", error=cause))

    def _add_text(self, text: str) -> Iterator[str]:
        if not self._items or self._items[-1].name is not None:
            yield from self._open(_Item())
        alternatives, item = self._completion.top_logprobs, self._items[-1]
        logprobs = [] if alternatives is None else logprob_entries(self._steps, alternatives)
        self._steps.clear()
        item.text += text
        item.logprobs += logprobs
        yield self._item_event("output_text.delta", delta=text, logprobs=logprobs)

    def _open(self, item: _Item) -> Iterator[str]:
        if self._items:
            yield from self._close("completed")
        self._items.append(item)
        index = len(self._items) - 1
        yield self._event("response.output_item.added", output_index=index, item=item.as_json())
        if item.name is None:
            yield self._item_event("content_part.added", part=item.part())

    def _close(self, status: str) -> Iterator[str]:
        item, index = self._items[-1], len(self._items) - 1
        item.status = status
        if item.name is None:
            yield self._item_event("output_text.done", text=item.text, logprobs=item.logprobs)
            yield self._item_event("content_part.done", part=item.part())
        else:
            yield self._item_event(
                "function_call_arguments.done", name=item.name, arguments=item.text
            )
        yield self._event("response.output_item.done", output_index=index, item=item.as_json())

    def _item_event(self, kind: str, **fields: object) -> str:
        """An event about the content of the latest item."""
        item = self._items[-1]
        place = {"item_id": item.id, "output_index": len(self._items) - 1}
        place |= {"content_index": 0} if item.name is None else {}
        return self._event(f"response.{kind}", **place, **fields)

    def _event(self, kind: str, **fields: object) -> str:
        data = {"type": kind, "sequence_number": next(self._numbers), **fields}
        return f"event: {kind}\n{server_event(data)}"

    def _ended(self, end: CompletionEnd) -> Json:
        read = self._started.prompt_tokens or 0
        usage = {
            "input_tokens": read,
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": end.tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": read + end.tokens,
        }
        details = {"reason": "max_output_tokens"} if end.reason == "length" else None
        return self._response(_status(end), usage=usage, incomplete_details=details)

    def _response(self, status: str, **fields: object) -> Json:
        return {
            "id": self._id,
            "object": "response",
            "created_at": self._created,
            "model": self._model_id,
            "status": status,
            "output": [item.as_json() for item in self._items],
            **self._completion.echoed,
            "store": False,
            **dict.fromkeys(("error", "incomplete_details", "usage")),
            **fields,
        }


def _status(end: CompletionEnd) -> str:
    return "incomplete" if end.reason == "length" else "completed"
