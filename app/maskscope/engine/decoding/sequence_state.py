"""A sequence's tokens so far, with the mask and the constraint cursor that track them."""

import numpy as np

from maskscope.constraints.base import Constraint, TokenLocation
from maskscope.domain.steps import Role
from maskscope.engine.decoding.reasoning import Reasoning
from maskscope.engine.sampling.filters import TokenFilters
from maskscope.engine.sampling.masks import Mask
from maskscope.engine.sampling.narrowing import narrowed
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary


class SequenceState:
    """`context` holds the tokens of the prompt, the reasoning and the answer.

    The length, `pieces` and `text` cover only the answer. `reasoning` is None once it has ended.
    """

    def __init__(
        self,
        prompt: list[int],
        constraint: Constraint,
        mask: Mask,
        vocabulary: Vocabulary,
        filters: TokenFilters | None = None,
        reasoning: Reasoning | None = None,
    ) -> None:
        self.context = list(prompt)
        self.pieces: list[bytes] = []
        self.mask = narrowed(mask, constraint.grammar, vocabulary)
        self.filters = (
            TokenFilters((), vocabulary, lambda notice: None) if filters is None else filters
        )
        self.reasoning = reasoning
        self.reasoning_length = 0
        self.left_grammar = False
        self._constraint = constraint
        self._vocabulary = vocabulary
        self._cursor = constraint.cursor()

    def __len__(self) -> int:
        return len(self.pieces)

    @property
    def steps(self) -> int:
        return self.reasoning_length + len(self)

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
        if self.left_grammar or self.ended:
            return np.zeros(len(self._vocabulary), np.bool_)
        if self.reasoning:
            return self.reasoning.allowed()
        allowed = self.mask.allowed()
        return self.filters.narrow(allowed, self.data) if self.filters else allowed

    def open_guard_start(self) -> int | None:
        """The earliest byte that a guard may still reject."""
        return self._cursor.open_guard_start()

    def forced(self) -> bytes:
        """The text that must come next."""
        if self.reasoning:
            return self._vocabulary.text_of(self.reasoning.pending)
        return self.mask.forced()

    def append(self, token: int) -> TokenLocation:
        """Adds a token. After one that breaks the grammar, as in a replay, nothing is allowed."""
        if self.reasoning:
            return self._reason(self.reasoning, token)
        if not self.left_grammar and not self.mask.accept(token):
            self.left_grammar = True
        self.context.append(token)
        self.pieces.append(self._vocabulary.pieces[token])
        location = self._cursor.feed(self.pieces[-1])
        if self.ended:
            return TokenLocation(role=Role.SYNTAX, guard_failure=self._cursor.finish())
        return location

    def truncate(self, keep: int) -> None:
        dropped = len(self) - keep
        self.mask.rewind(dropped)
        del self.context[len(self.context) - dropped :], self.pieces[keep:]
        self._cursor = self._constraint.cursor()
        for piece in self.pieces:
            self._cursor.feed(piece)

    def _reason(self, reasoning: Reasoning, token: int) -> TokenLocation:
        """A stop token ends only the reasoning, so it is kept out of the model's context."""
        self.left_grammar |= not reasoning.allowed()[token]
        reasoning = reasoning.after(token)
        self.reasoning = None if reasoning.ended else reasoning
        self.reasoning_length = reasoning.length
        if token not in self._vocabulary.stops:
            self.context.append(token)
        return TokenLocation(role=Role.THOUGHT)
