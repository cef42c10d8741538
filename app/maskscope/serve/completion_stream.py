"""Converts a run's events to an append-only stream, because a client cannot undo a rewind."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

from maskscope.constraints.tools.splitting import CallOpened, CallSplitter, Part, PlainText
from maskscope.domain.conversation import PromptTooLongError
from maskscope.domain.errors import ConstraintError, InputError, MaskscopeError
from maskscope.domain.events import Committed, Event, Failed, Finished, Started
from maskscope.domain.outcome import Finish, Outcome
from maskscope.domain.steps import Step, output_bytes
from maskscope.runs.recording import Recording
from maskscope.serve.api_error import ApiError
from maskscope.serve.completion_request import CompletionRequest


@dataclass(frozen=True, slots=True)
class CompletionDelta:
    """New parts of the response, and the committed steps that produced them."""

    parts: tuple[Part, ...]
    steps: tuple[Step, ...]
    choice: int = 0


@dataclass(frozen=True, slots=True)
class CompletionEnd:
    reason: Literal["stop", "length", "tool_calls"]
    tokens: int
    choice: int = 0


# A stream begins with `Started` or an error, and ends with an error or with a
# `CompletionEnd` for each choice.
CompletionEvent = Started | CompletionDelta | CompletionEnd | ApiError


class CompletionStream:
    def __init__(
        self, completion: CompletionRequest, recording: Recording, choice: int = 0
    ) -> None:
        self._completion, self._recording, self._choice = completion, recording, choice
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._splitter: CallSplitter | None = None
        self._steps_sent = self._bytes_sent = self._characters_sent = 0
        self._has_calls = False

    def follow(self, event: Event) -> Iterator[CompletionEvent]:
        """Yields an event's updates. The recording may be ahead, but committed steps agree."""
        match event:
            case Started():
                toolset, spec = self._completion.toolset, self._recording.request.task.constraint
                self._splitter = toolset.splitter(spec) if toolset else None
                yield event
            case Committed(keep):
                steps = self._take_steps(keep)
                yield CompletionDelta(
                    self._split(self._decoder.decode(output_bytes(steps))), steps, self._choice
                )
            case Finished(outcome):
                yield from self._finish(outcome)
            case Failed(error):
                yield self._api_error(error)

    def _finish(self, outcome: Outcome) -> Iterator[CompletionEvent]:
        if error := _outcome_error(outcome):
            yield error
            return
        parts = self._split(outcome.text[self._characters_sent :])
        parts += tuple(self._splitter.finish()) if self._splitter else ()
        yield CompletionDelta(
            parts, self._take_steps(None, len(outcome.text.encode())), self._choice
        )
        if outcome.finish is Finish.LENGTH:
            yield CompletionEnd("length", outcome.stats.tokens, self._choice)
        else:
            yield CompletionEnd(
                "tool_calls" if self._has_calls else "stop", outcome.stats.tokens, self._choice
            )

    def _take_steps(self, keep: int | None, size: int | None = None) -> tuple[Step, ...]:
        """The next steps of the answer, limited to `size` bytes if a stop string truncated it."""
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
            return (PlainText(text),) if text else ()
        parts = tuple(self._splitter.feed(text))
        self._has_calls |= any(isinstance(part, CallOpened) for part in parts)
        return parts

    def _api_error(self, error: MaskscopeError) -> ApiError:
        match error:
            case ConstraintError():
                return self._completion.constraint.api_error(error)
            case PromptTooLongError():
                return ApiError(
                    str(error), self._completion.prompt_field, "context_length_exceeded"
                )
            case InputError():
                return ApiError(str(error))
        return ApiError.of(error)


def shutdown_error() -> ApiError:
    return ApiError("The server is stopping.", None, "stopped", HTTPStatus.SERVICE_UNAVAILABLE)


def _outcome_error(outcome: Outcome) -> ApiError | None:
    """The error for a failed run. Clients do not retry a 422; a greedy run would fail again."""
    status = HTTPStatus.UNPROCESSABLE_ENTITY
    if outcome.finish is Finish.STOPPED:
        return shutdown_error()
    if outcome.finish is Finish.DEAD_END:
        message = "The output reached a dead end: the constraint allows no next token."
        return ApiError(f"{message} Its trace is in the history.", None, "dead_end", status)
    if outcome.violations and outcome.finish is not Finish.LENGTH:
        first = outcome.violations[0]
        place = f" at `{first.pointer}`" if first.pointer else ""
        lead = "" if outcome.undecided else f"The output broke the constraint{place}. "
        message = f"{lead}{first.message}"
        return ApiError(f"{message} Its trace is in the history.", None, "invalid_output", status)
    return None
