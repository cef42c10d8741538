"""The input of an export, and the two kinds of target: servers and scripts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from maskscope.answers.chat import chat_turns
from maskscope.domain.conversation import Turn
from maskscope.domain.exports import Caveat
from maskscope.domain.request import ModelChoice, Task
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.examples import with_shown_examples
from maskscope.targets.schemas.walk import Json


@dataclass(frozen=True)
class ExportContext:
    """Everything that a target needs to write an export.

    `converted` is None for an unconstrained request. `folder` is the model's, if it is installed.
    `server_context` is the context length to ask for, or 0 for the server's own.
    """

    task: Task
    model: ModelChoice
    converted: ConvertedConstraint | None
    description: str
    folder: str = ""
    server_context: int = 0

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(chat_turns(with_shown_examples(self.task), self.description))


def _unchanged(task: Task, folder: str) -> Task:
    return task


def _none(context: ExportContext) -> tuple[Caveat, ...]:
    return ()


@dataclass(frozen=True)
class ServerTarget:
    """An HTTP server, with its default `address` and `key_variable`.

    `caveats` reports the task settings that it does not support. If it `sets_context`, a request
    can choose the context length.
    """

    capabilities: TargetCapabilities
    address: str
    path: str
    body: Callable[[ExportContext], Json]
    key_variable: str = ""
    caveats: Callable[[ExportContext], Iterable[Caveat]] = _none
    sets_context: bool = False


@dataclass(frozen=True)
class ScriptTarget:
    """A target that is exported as a file. If it `generates`, the file includes the prompt.

    `adapt_task` adjusts a task to the model in a folder. A constraint of `own_kind` is exported
    unchanged.
    """

    capabilities: TargetCapabilities
    write: Callable[[ExportContext], str]
    generates: bool = True
    own_kind: str = ""
    adapt_task: Callable[[Task, str], Task] = _unchanged
    caveats: Callable[[ExportContext], Iterable[Caveat]] = _none
