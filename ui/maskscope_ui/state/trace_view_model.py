"""The displayed branch of a trace, and its selected token."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from maskscope.domain.events import (
    Diagnosed,
    Event,
    Failed,
    Finished,
    Received,
    Rewound,
    Started,
    Stepped,
    Streamed,
)
from maskscope.domain.outcome import Outcome, RunAnalysis
from maskscope.domain.request import Request
from maskscope.domain.steps import Origin, RemoteChunk, Step, Token, output_text
from maskscope.domain.trace import Branch, Retry, Trace
from maskscope.runs.recording import BranchPoint, Recording
from maskscope_ui.state import collector


class TraceViewModel(QObject):
    """While a run is `live`, its branch is displayed and `steps` follows its events.

    A server's reply has `chunks` instead of steps. `tokens` returns whichever is present.
    """

    replaced = Signal()  # another branch or trace
    steps_changed = Signal(int)  # from this index on
    branch_changed = Signal()  # also when it is replaced, retried, finished or diagnosed
    selection_changed = Signal()
    streamed = Signal(str)  # more text from an engine whose steps come at the end

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.index = 0
        self.steps: list[Step] = []
        self.chunks: list[RemoteChunk] = []
        self.selection: int | None = None
        self.request: Request | None = None  # kept even if the run fails to start
        self._trace: Trace | None = None
        self._live: Recording | None = None
        self._forked_from = 0
        self._discarded: dict[Retry, str] = {}

    @property
    def live(self) -> bool:
        return self._live is not None

    @property
    def from_server(self) -> bool:
        return self.request is not None and self.request.engine == "server"

    @property
    def tokens(self) -> Sequence[Token]:
        return self.chunks or self.steps

    @property
    def trace(self) -> Trace | None:
        return (self._live and self._live.trace()) or self._trace

    @property
    def started(self) -> Started | None:
        source = self._trace or self._live
        return source.started if source else None

    @property
    def branches(self) -> tuple[Branch, ...]:
        finished = self._trace.branches if self._trace else ()
        return (*finished, self._live.branch) if self._live else finished

    @property
    def branch(self) -> Branch | None:
        branches = self.branches
        return branches[self.index] if branches else None

    @property
    def outcome(self) -> Outcome | None:
        return self.branch.outcome if self.branch and not self.live else None

    @property
    def analysis(self) -> RunAnalysis:
        return (self.branch and self.branch.insight) or RunAnalysis()

    @property
    def source(self) -> str:
        """The constraint's text as it was run, which may differ from the editor's by now."""
        return self.request.task.constraint.source if self.request else ""

    @property
    def replayed(self) -> bool:
        return bool(self.steps) and self.steps[0].origin is Origin.REPLAYED

    def branch_point(self, keep: int) -> BranchPoint | None:
        trace = self.trace
        return BranchPoint(trace, self.index, keep) if trace else None

    def constrained_at(self, index: int) -> bool:
        """Whether the mask was on at a step, which may belong to an earlier branch."""
        current = self.branches[self.index]
        trace = self.trace if index < current.shared else None
        if trace is None:
            return current.constrained
        node = trace.path(current.tip)[index]
        return next(branch for branch in trace.branches if branch.tip >= node).constrained

    def retries(self) -> dict[int, list[tuple[str, str]]]:
        """Each retry's discarded text and reason, by the index of the step that replaced it."""
        found: dict[int, list[tuple[str, str]]] = {}
        place = len(self.tokens) if self.live else len(self.tokens) - 1
        for retry in reversed(self.branch.retries if self.branch else ()):
            # A later retry that rewound further also discarded this one's step.
            place = min(place, retry.keep)
            found.setdefault(place, []).insert(0, (self._text_of(retry), retry.reason))
        return found

    def select(self, index: int | None) -> None:
        """Selects a token, or none. The index is clamped to the valid range."""
        if index is not None:
            index = max(0, min(index, len(self.tokens) - 1)) if self.tokens else None
        if index != self.selection:
            self.selection = index
            self.selection_changed.emit()

    def open(self, trace: Trace | None, index: int = 0) -> None:
        self._trace, self._live = trace, None
        self.request = trace.request if trace else self.request
        self._replace(index, trace.steps(trace.branches[index].tip) if trace else [])
        self._select_default()

    def clear(self) -> None:
        self.request = None
        self.open(None)

    def switch(self, index: int) -> None:
        if self._trace and not self.live and index != self.index:
            self.open(self._trace, index)

    def follow(self, recording: Recording, base: Trace | None) -> None:
        """Displays a run that is about to start: a new trace, or a new branch of `base`."""
        self._trace, self._live = base, recording
        self.request = (base or recording).request
        self._forked_from = self.index if base else 0
        self._replace(len(base.branches) if base else 0, list(recording.steps))
        if base is None:
            collector.collect_frozen()

    def add_analysis(self, insight: RunAnalysis) -> None:
        if self._trace:
            self._trace = self._trace.with_analysis(insight)
            self.branch_changed.emit()
            self._select_default()

    def apply(self, event: Event, recording: Recording) -> None:
        match event:
            case Started():  # the model's defaults are now filled into the request
                self.request = (self._trace or recording).request
            case Stepped(step):
                self.steps.append(step)
                collector.freeze_if_long(len(self.steps), 1)
                self.steps_changed.emit(len(self.steps) - 1)
            case Received(chunk):
                self.chunks.append(chunk)
                self.steps_changed.emit(len(self.chunks) - 1)
            case Streamed(text):
                self.streamed.emit(text)
            case Rewound(keep):
                if self.selection is not None and self.selection >= keep:
                    self.select(None)
                del self.steps[keep:], self.chunks[keep:]
                self.steps_changed.emit(keep)
                self.branch_changed.emit()
            case Finished() | Failed() if recording.started is None:
                self.open(self._trace, self._forked_from)
                self.select(recording.branch.shared)  # so that the user can try another branch
            case Finished() | Failed() | Diagnosed():
                self._trace, self._live = recording.trace(), None
                self.branch_changed.emit()
                self._select_default()

    def _replace(self, index: int, steps: list[Step]) -> None:
        self.index, self.steps, self.selection = index, steps, None
        self.chunks = list(self.branch.pieces) if self.branch else []
        self._discarded.clear()
        collector.freeze_if_long(len(steps), len(steps))
        self.replaced.emit()
        self.steps_changed.emit(0)
        self.branch_changed.emit()
        self.selection_changed.emit()

    def _text_of(self, retry: Retry) -> str:
        if retry not in self._discarded and (trace := self.trace):
            self._discarded[retry] = output_text(trace.steps(retry.tip)[retry.keep :])
        return self._discarded.get(retry, "")

    def _select_default(self) -> None:
        """Selects the token where a later branch diverges, or else the first diagnosed token."""
        if self.selection is None and self.branch and self.index > 0:
            self.select(self.branch.shared)
        elif self.selection is None and self.analysis.diagnoses:
            self.select(self.analysis.diagnoses[0].step)
