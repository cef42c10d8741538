"""The record of a run and of every branch taken from it."""

from dataclasses import dataclass, replace
from datetime import datetime

from maskscope.domain.events import Started
from maskscope.domain.examples import Example
from maskscope.domain.outcome import Outcome, RunAnalysis
from maskscope.domain.request import Request
from maskscope.domain.steps import RemoteChunk, Step, Token

ROOT = -1


@dataclass(frozen=True, slots=True)
class TraceNode:
    """A step and the index of its parent node, which is `ROOT` for a first step."""

    parent: int
    step: Step


@dataclass(frozen=True, slots=True)
class Retry:
    """Steps that were rolled back. They followed the first `keep` and ended at the node `tip`."""

    keep: int
    tip: int
    reason: str


@dataclass(frozen=True, slots=True)
class Branch:
    """One generation: the path from the root to the node `tip`.

    Its first `shared` steps come from an earlier branch. `outcome` is None if it failed. A remote
    server's reply has `pieces` instead of a path.
    """

    label: str
    tip: int
    shared: int = 0
    constrained: bool = True
    outcome: Outcome | None = None
    error: str = ""
    retries: tuple[Retry, ...] = ()
    insight: RunAnalysis | None = None
    pieces: tuple[RemoteChunk, ...] = ()


@dataclass(frozen=True, slots=True)
class Trace:
    """A tree of steps. The first branch is the run that `request` describes."""

    id: str
    created: datetime
    title: str
    request: Request
    started: Started
    branches: tuple[Branch, ...]
    nodes: tuple[TraceNode, ...]

    def __post_init__(self) -> None:
        if not self.branches:
            raise ValueError("a trace needs a branch")
        if not all(ROOT <= node.parent < index for index, node in enumerate(self.nodes)):
            raise ValueError("a step's parent must come before it")
        tips = [branch.tip for branch in self.branches]
        tips += [retry.tip for branch in self.branches for retry in branch.retries]
        if not all(ROOT <= tip < len(self.nodes) for tip in tips):
            raise ValueError("a branch ends at a step that does not exist")

    def with_examples(self, examples: tuple[Example, ...]) -> "Trace":
        task = self.request.task.replace(examples=examples)
        return replace(self, request=self.request.replace(task=task))

    def path(self, tip: int) -> list[int]:
        """The indices of the nodes from the root to `tip`."""
        indices = []
        while tip != ROOT:
            indices.append(tip)
            tip = self.nodes[tip].parent
        return indices[::-1]

    def steps(self, tip: int) -> list[Step]:
        return [self.nodes[index].step for index in self.path(tip)]

    def with_analysis(self, insight: RunAnalysis) -> "Trace":
        """A copy with an analysis added to the first branch, which was not diagnosed at first."""
        first, *others = self.branches
        return replace(self, branches=(replace(first, insight=insight), *others))

    def tokens(self, branch: Branch) -> list[Token]:
        return [*self.steps(branch.tip), *branch.pieces]
