"""Builds a trace from a run's events."""

import uuid
from dataclasses import dataclass, replace
from datetime import datetime

from maskscope.domain.errors import InputError
from maskscope.domain.events import (
    Diagnosed,
    Event,
    Failed,
    Finished,
    Received,
    Rewound,
    Started,
    Stepped,
)
from maskscope.domain.messages import msg
from maskscope.domain.request import OutputPrefix, Request
from maskscope.domain.steps import RemoteChunk, Step, Token
from maskscope.domain.trace import ROOT, Branch, Retry, Trace, TraceNode


@dataclass(frozen=True, slots=True)
class BranchPoint:
    """A place to branch from: after the first `keep` steps of one of a trace's branches."""

    trace: Trace
    branch: int
    keep: int

    @property
    def path(self) -> list[int]:
        return self.trace.path(self.trace.branches[self.branch].tip)[: self.keep]

    def request(
        self, picked: int | None = None, typed: str = "", constrained: bool = True
    ) -> Request:
        """The trace's request and seed, with the output up to this point as a forced prefix."""
        if self.trace.request.engine == "server":
            raise InputError(msg("Branching and vocabulary search need a local model."))
        original, started = self.trace.request.as_traced(), self.trace.started
        kept = tuple(self.trace.nodes[index].step.chosen.token for index in self.path)
        start = OutputPrefix(
            fingerprint=started.model.fingerprint, kept=kept, picked=picked, typed=typed
        )
        task = original.task.with_sampling(seed=started.seed)
        return original.replace(task=task, start=start, constrained=constrained)


class Recording:
    """The state of a run: the first branch of a new trace, or a new branch at `branch_point`.

    `title` names the trace, or the branch if there is one. The output so far is in `steps`, or
    in `pieces` if it comes from a remote server.
    """

    def __init__(
        self, request: Request, title: str, branch_point: BranchPoint | None = None
    ) -> None:
        self.request = request.replace(task=request.task.with_input())
        self.started: Started | None = None
        self._title = title
        self._base = branch_point.trace if branch_point else None
        self._created = datetime.now().astimezone()
        self._id = f"{self._created:%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:8]}"
        self._nodes = list(branch_point.trace.nodes) if branch_point else []
        self._path = branch_point.path if branch_point else []
        self.steps: list[Step] = [self._nodes[index].step for index in self._path]
        self.chunks: list[RemoteChunk] = []
        label = title if branch_point else msg("Run")
        self._branch = Branch(label, ROOT, len(self._path), request.constrained)

    @property
    def branch(self) -> Branch:
        return replace(self._branch, tip=self._tip, pieces=tuple(self.chunks))

    @property
    def tokens(self) -> list[Token]:
        return [*self.steps, *self.chunks]

    @property
    def _tip(self) -> int:
        return self._path[-1] if self._path else ROOT

    def apply(self, event: Event) -> None:
        match event:
            case Started():
                self.started = event
            case Stepped(step):
                self._nodes.append(TraceNode(self._tip, step))
                self._path.append(len(self._nodes) - 1)
                self.steps.append(step)
            case Received(chunk):
                self.chunks.append(chunk)
            case Rewound(keep, reason):
                retries = (*self._branch.retries, Retry(keep, self._tip, reason))
                shared = min(self._branch.shared, keep)
                self._branch = replace(self._branch, retries=retries, shared=shared)
                del self._path[keep:], self.steps[keep:], self.chunks[keep:]
            case Finished(outcome):
                self._branch = replace(self._branch, outcome=outcome)
            case Diagnosed(analysis):
                self._branch = replace(self._branch, insight=analysis)
            case Failed(error):
                self._branch = replace(self._branch, error=str(error))

    def trace(self) -> Trace | None:
        """The trace so far, or None if the run never started."""
        if self.started is None:
            return None
        nodes = tuple(self._nodes)
        if self._base:
            return replace(self._base, branches=(*self._base.branches, self.branch), nodes=nodes)
        return Trace(
            self._id, self._created, self._title, self.request, self.started, (self.branch,), nodes
        )
