"""Queues chat completion requests and runs them. Rejects new requests when the queue is full."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Protocol

from maskscope.domain.errors import MaskscopeError, ModelError
from maskscope.domain.events import Event, Failed, Finished
from maskscope.runs.recording import Recording
from maskscope.runs.run import Run
from maskscope.serve.api_error import ApiError
from maskscope.serve.completion_request import CompletionRequest
from maskscope.serve.completion_stream import CompletionEvent, CompletionStream, shutdown_error
from maskscope.serve.idle_diagnoser import IdleDiagnoser
from maskscope.session.session import Session

MOST_WAITING = 64  # each choice of a request counts as one
_RETRY_SECONDS = 2


class ServerHost(Protocol):
    """The command or the window that runs the server."""

    def on_waiting(self, count: int) -> None:
        """The number of requests that are queued or running has changed."""

    def on_answered(self, recording: Recording) -> None: ...


@dataclass(frozen=True, slots=True)
class CompletionHandle:
    """A submitted request. `cancel` stops its runs, of which there is one for each choice."""

    model_id: str
    choices: int
    updates: asyncio.Queue[CompletionEvent]
    cancel: Callable[[], None]


class CompletionService:
    def __init__(self, session: Session, host: ServerHost) -> None:
        self._session, self._host = session, host
        self._diagnoser = IdleDiagnoser(session)
        self._open: dict[Run, asyncio.Task[None]] = {}
        self._closed = False

    def model_id(self) -> str:
        """The hub id, or only the last part of a path, so that clients do not see local folders."""
        choice = self._session.options.model
        try:
            self._session.runner.installed(choice)
        except ModelError as error:
            status = HTTPStatus.SERVICE_UNAVAILABLE
            raise ApiError("Maskscope has no model to serve.", None, "no_model", status) from error
        path = Path(choice.name).expanduser()
        return path.resolve().name if path.exists() else choice.name

    def submit(self, completion: CompletionRequest) -> CompletionHandle:
        if self._closed:
            raise shutdown_error()
        if len(self._open) + completion.choices > MOST_WAITING:
            message = f"The queue is full: it holds {MOST_WAITING} completions. Try again shortly."
            retry = {"Retry-After": str(_RETRY_SECONDS)}
            raise ApiError(message, None, "queue_full", HTTPStatus.TOO_MANY_REQUESTS, retry)
        model_id = self.model_id()  # rejects a missing model, which a run would download
        self._diagnoser.cancel()
        requests = [completion.request(self._session, each) for each in range(completion.choices)]
        runs = [self._session.start(Recording(each, completion.title)) for each in requests]

        def cancel() -> None:
            for run in runs:
                run.stop()

        handle = CompletionHandle(model_id, len(runs), asyncio.Queue(), cancel)
        for choice, run in enumerate(runs):
            self._open[run] = asyncio.ensure_future(self._run(completion, choice, run, handle))
        self._host.on_waiting(len(self._open))
        return handle

    async def close(self) -> None:
        """Stops every run, and waits until their traces are saved in the history."""
        self._closed = True
        self._diagnoser.cancel()
        for run in self._open:
            run.stop()
        await asyncio.gather(*self._open.values())

    async def _run(
        self, completion: CompletionRequest, choice: int, run: Run, handle: CompletionHandle
    ) -> None:
        """Forwards the run's events. The trace is saved before the client gets the final one."""
        stream = CompletionStream(completion, run.recording, choice)
        final_events: list[Event] = []

        def forward(event: Event) -> None:
            for update in stream.follow(event):
                handle.updates.put_nowait(update)
                if isinstance(update, ApiError):  # it fails the whole request
                    handle.cancel()

        def on_event(event: Event) -> None:
            (final_events.append if isinstance(event, Finished | Failed) else forward)(event)

        try:
            with suppress(MaskscopeError):  # the client learns of it from the `Failed` event
                await run.result(on_event)
            if trace := run.recording.trace():
                await self._diagnoser.save(trace)
            forward(final_events[0])
        except Exception as error:  # otherwise the client would wait forever
            handle.updates.put_nowait(ApiError.of(error))
            handle.cancel()
        del self._open[run]
        if not self._open and not self._closed:
            self._diagnoser.start()
        self._host.on_waiting(len(self._open))
        self._host.on_answered(run.recording)
