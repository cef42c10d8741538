"""Turns a run's events into an answer that only ever grows, as a client needs it."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

from maskscope.constraints.tools.splitting import CallOpened, CallSplitter, Part, Words
from maskscope.domain.conversation import PromptTooLongError
from maskscope.domain.errors import ConstraintError, InputError, MaskscopeError
from maskscope.domain.events import Event, Failed, Finished, Settled, Started
from maskscope.domain.outcome import Finish, Outcome
from maskscope.domain.steps import Step, output_bytes
from maskscope.runs.recording import Recording
from maskscope.serve.api_error import Refusal
from maskscope.serve.completion_request import Order


@dataclass(frozen=True, slots=True)
class Growth:
    """More of the answer, and the steps that have become final with it."""

    parts: tuple[Part, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Ending:
    reason: Literal["stop", "length", "tool_calls"]
    tokens: int


# `Started` or a refusal comes first, and an ending or a refusal last.
News = Started | Growth | Ending | Refusal


class Answer:
    def __init__(self, order: Order, recording: Recording) -> None:
        self._order, self._recording = order, recording
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._splitter: CallSplitter | None = None
        self._steps_sent = self._bytes_sent = self._characters_sent = 0
        self._has_calls = False

    def follow(self, event: Event) -> Iterator[News]:
        """The recording may be ahead of the event, but it never differs in steps that are final."""
        match event:
            case Started():
                offer, settled = self._order.offer, self._recording.request.task.constraint
                self._splitter = offer.splitter(settled) if offer else None
                yield event
            case Settled(keep):
                steps = self._take_steps(keep)
                yield Growth(self._split(self._decoder.decode(output_bytes(steps))), steps)
            case Finished(outcome):
                yield from self._finish(outcome)
            case Failed(error):
                yield self._refusal(error)

    def _finish(self, outcome: Outcome) -> Iterator[News]:
        if refusal := _objection(outcome):
            yield refusal
            return
        parts = self._split(outcome.text[self._characters_sent :])
        parts += tuple(self._splitter.finish()) if self._splitter else ()
        yield Growth(parts, self._take_steps(None, len(outcome.text.encode())))
        if outcome.finish is Finish.LENGTH:
            yield Ending("length", outcome.stats.tokens)
        else:
            yield Ending("tool_calls" if self._has_calls else "stop", outcome.stats.tokens)

    def _take_steps(self, keep: int | None, size: int | None = None) -> tuple[Step, ...]:
        """The next ones that write the answer, up to its `size` if a stop text has cut it."""
        fresh, taken = self._recording.steps[self._steps_sent : keep], []
        self._steps_sent += len(fresh)
        for step in fresh:
            if step.output and not step.in_thought and (size is None or self._bytes_sent < size):
                self._bytes_sent += len(step.output)
                taken.append(step)
        return tuple(taken)

    def _split(self, text: str) -> tuple[Part, ...]:
        self._characters_sent += len(text)
        if self._splitter is None:
            return (Words(text),) if text else ()
        parts = tuple(self._splitter.feed(text))
        self._has_calls |= any(isinstance(part, CallOpened) for part in parts)
        return parts

    def _refusal(self, error: MaskscopeError) -> Refusal:
        match error:
            case ConstraintError():
                return self._order.demand.refusal(error)
            case PromptTooLongError():
                return Refusal(str(error), "messages", "context_length_exceeded")
            case InputError():
                return Refusal(str(error))
        return Refusal.of(error)


def closing_down() -> Refusal:
    return Refusal("The server is stopping.", None, "stopped", HTTPStatus.SERVICE_UNAVAILABLE)


def _objection(outcome: Outcome) -> Refusal | None:
    """The status is one that clients do not retry, since a greedy run would fail alike."""
    status = HTTPStatus.UNPROCESSABLE_ENTITY
    if outcome.finish is Finish.STOPPED:
        return closing_down()
    if outcome.finish is Finish.DEAD_END:
        message = "The output came to a dead end: the constraint allowed no token there."
        return Refusal(f"{message} Its trace is in the history.", None, "dead_end", status)
    if outcome.violations and outcome.finish is not Finish.LENGTH:
        first = outcome.violations[0]
        place = f" at `{first.pointer}`" if first.pointer else ""
        message = f"The output broke the constraint{place}. {first.message}"
        return Refusal(f"{message} Its trace is in the history.", None, "invalid_output", status)
    return None
