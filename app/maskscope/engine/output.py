"""The output so far, with the mask and the cursor that follow it."""

import numpy as np

from maskscope.constraints.base import Constraint, Reading
from maskscope.domain.steps import Role
from maskscope.engine.masks import Mask
from maskscope.engine.vocabulary import Flags, Vocabulary


class Output:
    """`context` is the prompt's tokens and then the output's."""

    def __init__(
        self, prompt: list[int], constraint: Constraint, mask: Mask, vocabulary: Vocabulary
    ) -> None:
        self.context = list(prompt)
        self.pieces: list[bytes] = []
        self.mask = mask
        self.strayed = False
        self._constraint = constraint
        self._vocabulary = vocabulary
        self._cursor = constraint.cursor()

    def __len__(self) -> int:
        return len(self.pieces)

    @property
    def tokens(self) -> list[int]:
        return self.context[len(self.context) - len(self) :]

    @property
    def data(self) -> bytes:
        return b"".join(self.pieces)

    @property
    def text(self) -> str:
        return self.data.decode(errors="replace")

    @property
    def ended(self) -> bool:
        return bool(self.pieces) and self.context[-1] in self._vocabulary.stops

    def allowed(self) -> Flags:
        if self.strayed or self.ended:
            return np.zeros(len(self._vocabulary), np.bool_)
        return self.mask.allowed()

    def append(self, token: int) -> Reading:
        """Once a token has strayed from the grammar, as a replayed one may, nothing is allowed."""
        if not self.strayed and not self.mask.accept(token):
            self.strayed = True
        self.context.append(token)
        self.pieces.append(self._vocabulary.pieces[token])
        reading = self._cursor.feed(self.pieces[-1])
        if self.ended:
            return Reading(role=Role.SYNTAX, breach=self._cursor.finish())
        return reading

    def truncate(self, keep: int) -> None:
        dropped = len(self) - keep
        self.mask.rewind(dropped)
        del self.context[len(self.context) - dropped :], self.pieces[keep:]
        self._cursor = self._constraint.cursor()
        for piece in self.pieces:
            self._cursor.feed(piece)
