"""Starts, pauses, branches and stops the window's runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import (
    Event,
    Failed,
    Finished,
    Notice,
    Paused,
    Progress,
    Started,
)
from maskscope.domain.request import Request
from maskscope.domain.source import Span
from maskscope.domain.steps import Candidate
from maskscope.domain.trace import Trace
from maskscope.runs.compare import ComparedRun, compare
from maskscope.runs.recording import BranchPoint, Recording
from maskscope.runs.run import Run
from maskscope.runs.token_cells import token_label, visible
from maskscope.session.session import Session
from maskscope_ui.state.archive import Archive
from maskscope_ui.state.trace_view_model import TraceViewModel
from maskscope_ui.widgets.latest_task import LatestTask

_TYPED_IN_LABEL = 16


class RunState(Enum):
    IDLE = auto()
    RUNNING = auto()
    PAUSED = auto()


class RunController(QObject):
    """Owns `view`, which the panels display. Its signals connect them to the window."""

    state_changed = Signal()
    progressed = Signal(Progress)
    noticed = Signal(object)  # a message, which `Signal(str)` would make untranslatable
    failed = Signal(MaskscopeError)
    started = Signal(Started)
    span_highlighted = Signal(object, str)  # a Span or None, and the constraint's text
    fix_requested = Signal(object, str)  # a Fix, and the constraint's text that it edits
    restore_requested = Signal(object, str)  # a Task, and its title
    compared = Signal(object)  # a Comparison
    run_failed = Signal(MaskscopeError)  # a run failed; `failed` is emitted too

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.runner = session.runner
        self.view = TraceViewModel(self)
        self.archive = Archive(session.history, self)
        self._state = RunState.IDLE
        self._run: Run | None = None
        self._pausing = False
        self._next: Callable[[], None] | None = None
        self._followers: set[asyncio.Task[None]] = set()
        self._diagnosing = LatestTask(self)
        self.archive.failed.connect(self.failed)
        self.run_failed.connect(self.failed)

    @property
    def state(self) -> RunState:
        return self._state

    @property
    def trace(self) -> Trace | None:
        return self.view.trace

    def start(self, request: Request, title: str, paused: bool = False) -> None:
        """Starts a run, replacing any that is in progress."""
        self._launch(Recording(request, title), None, paused)

    def compare(self, request: Request, title: str) -> None:
        """Runs with the constraint, then without it as a second branch, and compares the two."""
        self.start(request, title)
        self._next = self._run_unconstrained

    def branch(
        self, keep: int, picked: Candidate | None = None, typed: str = "", constrained: bool = True
    ) -> None:
        """Starts a branch from the first `keep` displayed steps, once any current run has ended."""
        index, label = self.view.index, self._branch_label(keep, picked, typed)

        def launch() -> None:
            if trace := self.trace:
                branch_point = BranchPoint(trace, index, keep)
                request = branch_point.request(picked.token if picked else None, typed, constrained)
                self._launch(Recording(self.with_local_model(request), label, branch_point), trace)

        if self._run is None:
            launch()
            return
        if self.view.live:
            self._run.stop()
        self._next = launch
        self._set_state(RunState.RUNNING)

    def with_local_model(self, request: Request) -> Request:
        """Adapts a trace's request, so that a foreign trace cannot pick a device or download.

        If its model is not installed, the current one is used, as it may have the same weights.
        """
        model, theirs = self.session.options.model, request.model
        if self.runner.store.find(theirs.name, theirs.weights):
            model = model.replace(name=theirs.name, weights=theirs.weights)
        return request.replace(model=model)

    def stop(self) -> None:
        self._next = None
        if self._run:
            self._run.stop()

    def pause(self) -> None:
        if self._run and self.view.live:
            self._pausing = True
            self._run.pause()

    def step(self) -> None:
        if self._run and self.view.live:
            self._pausing = True
            self._run.step()

    def resume(self) -> None:
        if self._run and self.view.live:
            self._pausing = False
            self._run.resume()
            self._set_state(RunState.RUNNING)

    def show_trace(self, trace: Trace) -> None:
        self._abandon()
        self.view.open(trace)
        self._set_state(RunState.IDLE)

    def clear(self) -> None:
        """Stops any run, and displays none. The run stays in the history."""
        self._abandon()
        self.view.clear()
        self._set_state(RunState.IDLE)

    def diagnose(self) -> None:
        """Diagnoses the displayed batch row, provided that the selected model generated it."""
        trace = self.trace
        if trace and trace.nodes and trace.request.constrained:
            diagnosing = self.runner.diagnose(trace, self.session.options.model)
            self._diagnosing.start(diagnosing, self.view.add_analysis)

    def compare_branches(self, left: int, right: int) -> None:
        if trace := self.trace:
            self.compared.emit(compare(ComparedRun.of(trace, left), ComparedRun.of(trace, right)))

    def highlight_span(self, span: Span | None) -> None:
        self.span_highlighted.emit(span, self.view.source)

    def _branch_label(self, keep: int, picked: Candidate | None, typed: str) -> str:
        start = token_label(picked) if picked else visible(typed[:_TYPED_IN_LABEL])
        if start:
            return self.tr("“{text}” at token {token}").format(text=start, token=keep + 1)
        if keep:
            return self.tr("Unconstrained from token {token}").format(token=keep + 1)
        return self.tr("Unconstrained")

    def _run_unconstrained(self) -> None:
        trace = self.trace
        if not (trace and self.view.outcome):
            return
        if self.view.from_server:  # it has just run, so the server is the user's own
            request, label = trace.request.replace(constrained=False), self.tr("Unconstrained")
            self._launch(Recording(request, label, BranchPoint(trace, 0, 0)), trace)
        else:
            self.branch(0, constrained=False)
        self._next = self._compare_with_unconstrained

    def _compare_with_unconstrained(self) -> None:
        if self.view.outcome and len(self.view.branches) > 1:
            self.view.switch(0)
            self.compare_branches(0, 1)

    def _launch(self, recording: Recording, base: Trace | None, paused: bool = False) -> None:
        self._abandon()
        self._pausing = paused
        self._run = self.session.start(recording, paused=paused, history=True)
        self.view.follow(recording, base)
        self._set_state(RunState.RUNNING)
        follower = asyncio.ensure_future(self._follow(self._run))
        self._followers.add(follower)
        follower.add_done_callback(self._followers.discard)

    def _abandon(self) -> None:
        self.stop()
        self._diagnosing.cancel()
        self._run = None

    async def _follow(self, run: Run) -> None:
        def on_event(event: Event) -> None:
            if run is self._run and isValid(self):
                self.view.apply(event, run.recording)
                self._announce(event)

        with suppress(MaskscopeError):  # announced by its `Failed` event
            await run.result(on_event)
        if run is self._run and isValid(self):
            self._run, following, self._next = None, self._next, None
            if following:
                following()
            if self._run is None:
                self._set_state(RunState.IDLE)

    def _announce(self, event: Event) -> None:
        match event:
            case Progress():
                self.progressed.emit(event)
            case Notice(message):
                self.noticed.emit(message)
            case Started():
                self.started.emit(event)
            case Paused() if self._pausing:
                self.view.select(len(self.view.steps) - 1)
                self._set_state(RunState.PAUSED)
            case Finished() if self._next is None:
                self._set_state(RunState.IDLE)
            case Failed(error):
                self._next = None
                self._set_state(RunState.IDLE)
                self.run_failed.emit(error)

    def _set_state(self, state: RunState) -> None:
        if state is not self._state:
            self._state = state
            self.state_changed.emit()
