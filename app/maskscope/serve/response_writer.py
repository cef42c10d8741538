"""What the two APIs' response formats have in common."""

import json
import math
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol

from maskscope.domain.steps import Candidate, Step
from maskscope.serve.api_error import ApiError
from maskscope.serve.completion_stream import CompletionDelta, CompletionEnd

Json = Mapping[str, object]

_IMPOSSIBLE = -9999.0  # the logprob that OpenAI reports for a probability of 0


class ResponseWriter(Protocol):
    """Formats one response, either whole or as server-sent events."""

    def whole(self, deltas: Sequence[CompletionDelta], ends: Sequence[CompletionEnd]) -> Json: ...

    def first_events(self) -> Iterator[str]: ...

    def events(self, delta: CompletionDelta) -> Iterator[str]: ...

    def last_events(self, end: CompletionEnd) -> Iterator[str]:
        """Ends one choice, and the response if that was its last."""

    def error_events(self, error: ApiError) -> Iterator[str]: ...


def server_event(value: Json) -> str:
    """Formats a server-sent event in ASCII, because some clients break lines at U+2028."""
    return f"data: {json.dumps(value)}\n\n"


def call_id() -> str:
    return f"call_{uuid.uuid4().hex[:24]}"


def logprob_entries(steps: Iterable[Step], alternatives: int) -> list[Json]:
    return [
        {**_entry(step.chosen), "top_logprobs": list(map(_entry, step.candidates[:alternatives]))}
        for step in steps
    ]


def _entry(candidate: Candidate) -> Json:
    logprob = math.log(candidate.probability) if candidate.probability else _IMPOSSIBLE
    return {"token": candidate.text, "logprob": logprob, "bytes": list(candidate.data)}
