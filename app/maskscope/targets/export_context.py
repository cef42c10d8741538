"""What a target's module is asked to write, and the two shapes that such a module has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from maskscope.domain.conversation import Turn, conversation, ending_with
from maskscope.domain.exports import Caveat
from maskscope.domain.request import ModelChoice, Task
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.schemas.walk import Json


@dataclass(frozen=True)
class ExportContext:
    """Without a `parcel`, nothing constrains the output. `folder` holds the model, if any does."""

    task: Task
    model: ModelChoice
    converted: ConvertedConstraint | None
    description: str
    folder: str = ""

    @property
    def turns(self) -> tuple[Turn, ...]:
        task = self.task
        description = self.description if task.describe else ""
        return tuple(ending_with(conversation(task.system, task.turns, task.prompt), description))


def _unchanged(task: Task, folder: str) -> Task:
    return task


def _none(context: ExportContext) -> tuple[Caveat, ...]:
    return ()


@dataclass(frozen=True)
class ServerTarget:
    """`address` and `key_variable` are the usual ones. `caveats` are about the settings."""

    capabilities: TargetCapabilities
    address: str
    path: str
    body: Callable[[ExportContext], Json]
    key_variable: str = ""
    caveats: Callable[[ExportContext], Iterable[Caveat]] = _none


@dataclass(frozen=True)
class ScriptTarget:
    """One that `generates` carries the prompt too. `settled` fits a task to a model's folder.

    A constraint of its `own_kind` is already what it would write.
    """

    capabilities: TargetCapabilities
    write: Callable[[ExportContext], str]
    generates: bool = True
    own_kind: str = ""
    adapt_task: Callable[[Task, str], Task] = _unchanged
    caveats: Callable[[ExportContext], Iterable[Caveat]] = _none
