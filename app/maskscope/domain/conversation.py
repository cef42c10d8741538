"""The messages that came before a prompt."""

from collections.abc import Sequence
from typing import Literal

from maskscope.domain.errors import InputError
from maskscope.domain.frozen_model import FrozenModel


class PromptTooLongError(InputError):
    """The messages do not fit in the model's context."""


class ToolCall(FrozenModel):
    """`arguments` is JSON text."""

    id: str = ""
    name: str
    arguments: str


class Turn(FrozenModel):
    """An assistant's turn may hold `calls`. A tool's turn `answers` the call with that id."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str = ""
    calls: tuple[ToolCall, ...] = ()
    answers: str = ""


def conversation(system: str, turns: tuple[Turn, ...], prompt: str) -> tuple[Turn, ...]:
    """All of a task's messages. After other turns, an empty prompt is no turn."""
    first = (Turn(role="system", content=system),) if system else ()
    last = (Turn(role="user", content=prompt),) if prompt or not turns else ()
    return (*first, *turns, *last)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def ending_with(turns: Sequence[Turn], instruction: str) -> Sequence[Turn]:
    """It ends the user's last turn. After a tool's result, it would ask for the call again."""
    if not instruction:
        return turns
    for index, turn in reversed(list(enumerate(turns))):
        if turn.role == "user":
            longer = turn.replace(content=paragraphs(turn.content, instruction))
            return [*turns[:index], longer, *turns[index + 1 :]]
    return [*turns, Turn(role="user", content=instruction)]
