"""Drives one run: reads the constraint, generates, validates and diagnoses."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

from maskscope.answers.confidence import confidences
from maskscope.domain.calls import CheckValues, FindQuotes
from maskscope.domain.errors import (
    CallInterrupted,
    InputError,
    MaskscopeError,
    SharedWorkerCrashed,
    WorkerError,
)
from maskscope.domain.events import (
    Committed,
    Diagnosed,
    Event,
    Failed,
    Finished,
    Notice,
    Progress,
    Rewound,
    Started,
)
from maskscope.domain.examples import FittedWeights
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import (
    DetectCallFormat,
    Diagnose,
    Generate,
    Generated,
    ModelLoadConfig,
    Priority,
)
from maskscope.domain.outcome import Finish, Outcome, Stats
from maskscope.domain.report import Violation
from maskscope.domain.request import ConstraintSpec, ModelChoice, OutputPrefix, Request
from maskscope.domain.steps import output_text
from maskscope.domain.trace import Trace
from maskscope.runs.recording import Recording
from maskscope.runs.run_queue import RunQueue
from maskscope.workers.client import PendingCall, Worker
from maskscope.workers.wire import Signal

if TYPE_CHECKING:
    from maskscope.remote.engine import ServerEngine

# A stop takes effect between forward passes. A worker that takes longer than this is stuck.
STOP_SECONDS = 5.0
_MOST_RESTARTS = 5
_EXAMPLES_ONLY_SHOWN = msg(
    "This engine only shows the examples in the prompt. Choosing whole values with them, and "
    "calibrating the confidence, need the traced engine."
)


ExtraValidator = Callable[[str], tuple[Violation, ...]]


class RunResources(Protocol):
    """The workers, the queue and the model store that a run uses."""

    grammar: Worker
    model: Worker
    queue: RunQueue

    @property
    def servers(self) -> "ServerEngine": ...

    async def read(self, spec: ConstraintSpec, seconds: float) -> None: ...

    async def validate(self, spec: ConstraintSpec, text: str) -> tuple[Violation, ...]: ...

    def installed(self, choice: ModelChoice) -> ModelLoadConfig: ...

    def just_acquired(self, choice: ModelChoice) -> ModelLoadConfig | None: ...

    async def acquire(
        self, choice: ModelChoice, on_event: Callable[[Event], None]
    ) -> ModelLoadConfig: ...


class Run:
    """One generation in progress. Its events include exactly one `Finished` or `Failed`.

    `recording` receives each event as it happens, so it may be ahead of the consumer. `validator`
    also judges an output that the constraint accepts. `on_trace` gets the trace when the run ends,
    and again when it has been diagnosed.
    """

    def __init__(self, runner: RunResources, recording: Recording, paused: bool) -> None:
        self.recording = recording
        self.validator: ExtraValidator | None = None
        self.on_trace: Callable[[Trace], object] | None = None
        self.priority = Priority.INTERACTIVE
        self._runner = runner
        self._paused = paused
        self._committed = 0
        self._early_signals: list[Signal] = []
        self._events: asyncio.Queue[Event | None] = asyncio.Queue()
        self._began = time.perf_counter()
        self._generating: PendingCall[Generated] | None = None
        self._stopping = False
        self._task = asyncio.ensure_future(self._work())
        self._task.add_done_callback(self._end)

    @property
    def request(self) -> Request:
        return self.recording.request

    async def __aiter__(self) -> AsyncIterator[Event]:
        while event := await self._events.get():
            yield event

    async def result(self, on_event: Callable[[Event], object] | None = None) -> Recording:
        """Passes each event to `on_event` until the run ends. Raises the error of a failed run.

        Cancelling this stops the run. Await it again to receive the remaining events.
        """
        error = None
        try:
            async for event in self:
                error = event.error if isinstance(event, Failed) else error
                if on_event:
                    on_event(event)
        except BaseException:
            self.stop()
            raise
        if error:
            raise error
        return self.recording

    def stop(self) -> None:
        """Ends the run and keeps its steps. After `Finished`, this only cancels the diagnosis."""
        if self._stopping:
            return
        self._stopping = True
        self._signal(Signal.STOP)
        if self._generating and self.recording.started and not self.recording.branch.outcome:
            stuck = WorkerError(msg("The model worker did not stop in time, so it was replaced."))
            abort = self._runner.model.abort
            asyncio.get_running_loop().call_later(STOP_SECONDS, abort, self._generating, stuck)
        else:
            self._task.cancel()

    def pause(self) -> None:
        self._signal(Signal.PAUSE)

    def step(self) -> None:
        """Take one more token, then pause."""
        self._signal(Signal.STEP)

    def resume(self) -> None:
        self._signal(Signal.RESUME)

    def _signal(self, signal: Signal) -> None:
        if self._generating and signal is not Signal.STOP:
            self._paused = signal is not Signal.RESUME
        if self._generating:
            self._runner.model.signal(self._generating, signal)
        else:
            self._early_signals.append(signal)

    def _emit(self, event: Event) -> None:
        if isinstance(event, Started):
            if self.recording.started:  # it was restarted in a new worker
                return
            self._began = time.perf_counter()
        elif isinstance(event, Committed):
            self._committed = event.keep
        self.recording.apply(event)
        is_final = isinstance(event, Finished | Failed | Diagnosed)
        if is_final and self.on_trace and (trace := self.recording.trace()):
            self.on_trace(trace)
        self._events.put_nowait(event)

    async def _work(self) -> None:
        await (self._run_remotely() if self.request.engine == "server" else self._run_locally())

    async def _run_remotely(self) -> None:
        """Bypasses the queue, since it does not use the local model."""
        if self._paused:
            raise InputError(msg("A run on a server cannot be stepped through."))
        servers = self._runner.servers
        generation = await servers.prepare(self.request, self._emit)
        self.recording.request = generation.request
        outcome = await generation.run(self._emit)
        outcome = replace(outcome, violations=await self._validate(outcome.text))
        outcome = await self._with_confidence(await self._with_quotes(outcome), None)
        self._emit(
            Finished(replace(outcome, lapse=await servers.enforcement_failure(generation, outcome)))
        )

    async def _run_locally(self) -> None:
        """Starts again if another run's fault ends the worker. After a crash, it runs alone."""
        alone = self.request.engine != "traced"
        for restarts in itertools.count():
            if self._runner.queue.must_wait(alone):
                self._emit(Progress(msg("Waiting for the previous run")))
            try:
                async with self._runner.queue.turn(alone):
                    await self._attempt()
                return
            except CallInterrupted as error:
                if self._stopping or restarts == _MOST_RESTARTS or self.request.engine != "traced":
                    raise
                alone |= isinstance(error, SharedWorkerCrashed)
                self._generating = None

    async def _attempt(self) -> None:
        runner, request = self._runner, self.request
        runner.model.start()
        if self.priority is not Priority.BATCH:  # a batch has read it before its first row
            self._emit(Progress(msg("Reading the constraint")))
        await runner.read(request.task.constraint, request.compile_seconds)
        if request.start.fingerprint:  # a branch needs the same weights, so never download
            config = runner.installed(request.model)
        elif self.priority is Priority.BATCH and (recent := runner.just_acquired(request.model)):
            config = recent
        else:
            config = await runner.acquire(request.model, self._emit)
        if request.needs_call_format:
            call_format = await runner.model.ask(DetectCallFormat(config), self._emit)
            self.recording.request = request.with_call_format(call_format)
        generated = await self._generate(config)
        violations = await self._validate(generated.text)
        outcome = Outcome(generated.text, generated.finish, generated.stats, violations)
        outcome = await self._with_confidence(await self._with_quotes(outcome), generated.weights)
        self._emit(Finished(outcome))
        if request.diagnose and request.constrained and not self._stopping:
            await self._diagnose(config)

    async def _generate(self, config: ModelLoadConfig) -> Generated:
        started = self.recording.started
        request = self._rewind_for_restart(started) if started else self.request
        call = Generate(config, request, self._paused, self.priority)
        self._generating = self._runner.model.submit(call, self._emit)
        signals, self._early_signals = self._early_signals, []
        for signal in signals:
            self._signal(signal)
        generated = await self._generating.answer
        carried_over = len(request.start.kept) - len(self.request.start.kept)
        stats = replace(generated.stats, tokens=generated.stats.tokens + carried_over)
        return replace(generated, stats=stats)

    def _rewind_for_restart(self, started: Started) -> Request:
        """Returns the request that repeats the run, after the steps that a client already has."""
        request = self.request.replace(task=self.request.task.with_sampling(seed=started.seed))
        if self._committed > len(request.start.kept):
            kept = tuple(step.chosen.token for step in self.recording.steps[: self._committed])
            start = OutputPrefix(fingerprint=started.model.fingerprint, kept=kept)
            request = request.replace(start=start)
        if len(self.recording.steps) > len(request.start.kept):
            reason = msg("The model worker was restarted while it had several runs.")
            self._emit(Rewound(len(request.start.kept), reason))
        return request

    async def _validate(self, text: str) -> tuple[Violation, ...]:
        try:
            found = await self._runner.validate(self.request.task.constraint, text)
        except MaskscopeError as error:
            message = msg("The output could not be validated. {error}", error=error)
            return (Violation(message, undecided=True),)
        return found or (self.validator(text) if self.validator else ())

    async def _with_quotes(self, outcome: Outcome) -> Outcome:
        spec = self.request.task.constraint
        if not spec.quotable:
            return outcome
        try:
            quotes = await self._runner.grammar.ask(FindQuotes(spec, outcome.text))
        except MaskscopeError as error:
            self._emit(Notice(msg("The quoted values could not be located. {error}", error=error)))
            return outcome
        return replace(outcome, quotes=quotes)

    async def _with_confidence(self, outcome: Outcome, weights: FittedWeights | None) -> Outcome:
        request, task = self.request, self.request.task
        if request.served:  # a client has no way to receive it
            return outcome
        try:
            checked = await self._runner.grammar.ask(CheckValues(task, outcome.text))
        except MaskscopeError as error:
            self._emit(Notice(msg("The values could not be checked. {error}", error=error)))
            return outcome
        is_limited = task.examples and request.engine != "traced"
        for note in (*checked.notes, *([_EXAMPLES_ONLY_SHOWN] if is_limited else [])):
            self._emit(Notice(note))
        return replace(
            outcome,
            confidence=confidences(
                self.recording.tokens, checked.values, weights.confidence if weights else None
            ),
            calibrated=bool(weights and weights.rows and not task.think),
            not_in_input=tuple(each.pointer for each in checked.values if not each.in_input),
        )

    async def _diagnose(self, config: ModelLoadConfig) -> None:
        call = Diagnose(config, self.request, tuple(self.recording.steps))
        try:
            self._emit(Diagnosed(await self._runner.model.ask(call, self._emit)))
        except MaskscopeError as error:
            self._emit(Notice(msg("This run could not be diagnosed. {error}", error=error)))

    def _end(self, task: "asyncio.Task[None]") -> None:
        error = None if task.cancelled() else task.exception()
        if self.recording.branch.outcome is None:
            if error is None or self._stopping:
                self._emit(Finished(self._stopped_outcome()))
            else:
                self._emit(Failed(WorkerError.from_exception(error)))
        self._events.put_nowait(None)

    def _stopped_outcome(self) -> Outcome:
        tokens = self.recording.tokens
        seconds = time.perf_counter() - self._began if self.recording.started else 0.0
        return Outcome(output_text(tokens), Finish.STOPPED, Stats(len(tokens), seconds))
