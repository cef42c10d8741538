"""Free reasoning before the constraint applies."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary


@dataclass(frozen=True, slots=True)
class ReasoningStyle:
    """The prompt ends with `opening`. The thought ends with `lead`, `marker` and `tail`."""

    instruction: str
    opening: str
    lead: bytes
    marker: bytes
    tail: bytes

    @property
    def ending(self) -> bytes:
        return self.lead + self.marker + self.tail


TAGGED = ReasoningStyle("", "<think>\n", b"\n", b"</think>", b"\n\n")
PLAIN = ReasoningStyle(
    'Reason briefly first. Then write "Answer:" and the answer.',
    "Let's think step by step.",
    b"\n\n",
    b"Answer:",
    b"\n",
)


@dataclass(frozen=True, slots=True)
class Reasoning:
    """A thought so far. It depends on its tokens alone, so a branch can start anywhere in it.

    The marker, a stop token or the end of the budget makes the rest of its ending `due`.
    """

    style: ReasoningStyle
    budget: int
    vocabulary: Vocabulary
    spell: Callable[[bytes], list[int] | None]
    length: int = 0
    data: bytes = b""
    due: tuple[int, ...] = ()
    ended: bool = False

    @property
    def longest(self) -> int:
        """The most tokens that it can take, with its ending."""
        return self.budget + len(self.spell(self.style.ending) or ())

    def allowed(self) -> Flags:
        if self.due:
            flags = np.zeros(len(self.vocabulary), np.bool_)
            flags[self.due[0]] = True
        else:
            flags = self.vocabulary.first_bytes >= 0
            flags[list(self.vocabulary.stops)] = True
        return flags

    def after(self, token: int) -> "Reasoning":
        data, length = self.data + self.vocabulary.pieces[token], self.length + 1
        _, marker, beyond = data.partition(self.style.marker)
        if self.due:
            due = self.due[1:]
        elif marker:
            tail = self.style.tail
            due = tuple(self.spell(tail[len(beyond) :] if tail.startswith(beyond) else b"") or ())
        elif token in self.vocabulary.stops or length >= self.budget:
            due = tuple(self.spell(self.style.ending) or ())
        else:
            return replace(self, length=length, data=data)
        return replace(self, length=length, data=data, due=due, ended=not due)

    def takes(self, tokens: list[int]) -> bool:
        thought = self
        for token in tokens:
            if thought.ended or not thought.allowed()[token]:
                return False
            thought = thought.after(token)
        return True
