"""A task's prompts, with their `{{column}}` placeholders, and the chat messages before them."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from maskscope.domain.errors import InputError
from maskscope.domain.frozen_model import FrozenModel

WHOLE_PROMPT = "{{prompt}}"
# A name has no quotes, so that an example such as `{{"a": 1}}` stays text.
_PLACEHOLDER = re.compile(r'\{\{(?=[^\S\n]*[^{}"\s])([^{}"\n]+)\}\}')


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


def fold(name: str) -> str:
    """Normalises a column name for comparison, ignoring letter case, spaces, `_` and `-`."""
    return re.sub(r"[\s_\-\u200b\ufeff]+", "", unicodedata.normalize("NFKC", name).casefold())


class PromptTemplate(FrozenModel):
    """A task's prompts with their placeholders, and the `inputs` that fill them."""

    prompt: str
    system: str = ""
    inputs: dict[str, str] = Field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.prompt)

    @property
    def names(self) -> list[str]:
        names = _PLACEHOLDER.findall(f"{self.prompt}\n{self.system}")
        return list(dict.fromkeys(name.strip() for name in names))

    @property
    def is_whole_prompt(self) -> bool:
        """Whether nothing tells the instruction from the input."""
        return self.prompt == WHOLE_PROMPT and not self.system_has_input

    @property
    def system_has_input(self) -> bool:
        return bool(_PLACEHOLDER.search(self.system))

    def filled(self) -> tuple[str, str]:
        """The prompt and the system prompt. Braces inside a value stay text."""
        by_name = {fold(name): value for name, value in self.inputs.items()}

        def fill(text: str) -> str:
            return _PLACEHOLDER.sub(lambda match: by_name.get(fold(match[1]), match[0]), text)

        return fill(self.prompt), fill(self.system)
