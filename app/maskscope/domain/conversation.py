"""The chat messages that precede a prompt."""

from collections.abc import Sequence
from typing import Literal

from maskscope.domain.errors import InputError
from maskscope.domain.frozen_model import FrozenModel


class PromptTooLongError(InputError):
    """The messages do not fit in the model's context."""


class ToolCall(FrozenModel):
    """A call that the assistant made to a tool. `arguments` is JSON text."""

    id: str = ""
    name: str
    arguments: str


class Turn(FrozenModel):
    """One chat message. An assistant's may have `calls`; a tool's has a call's id in `answers`."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str = ""
    calls: tuple[ToolCall, ...] = ()
    answers: str = ""


def conversation(system: str, turns: tuple[Turn, ...], prompt: str) -> tuple[Turn, ...]:
    """All of a task's chat messages. An empty prompt is omitted if there are earlier turns."""
    first = (Turn(role="system", content=system),) if system else ()
    last = (Turn(role="user", content=prompt),) if prompt or not turns else ()
    return (*first, *turns, *last)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def with_instruction(turns: Sequence[Turn], instruction: str) -> Sequence[Turn]:
    """Appends `instruction` to the user's last turn.

    Placed after a tool's result instead, it would make the model repeat the call.
    """
    if not instruction:
        return turns
    for index, turn in reversed(list(enumerate(turns))):
        if turn.role == "user":
            longer = turn.replace(content=paragraphs(turn.content, instruction))
            return [*turns[:index], longer, *turns[index + 1 :]]
    return [*turns, Turn(role="user", content=instruction)]
