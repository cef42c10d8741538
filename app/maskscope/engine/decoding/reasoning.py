"""Unconstrained reasoning before the answer."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from maskscope.engine.tokenization.reasoning_style import ReasoningStyle
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary

_CONTROL_NAME = re.compile(rb"(<\|?\w+\|>)")


@dataclass(frozen=True, slots=True)
class Reasoning:
    """The state of the reasoning. It depends only on its tokens, so a branch can start anywhere.

    After the marker, a stop token or the end of the budget, the rest of its ending is `pending`.
    """

    style: ReasoningStyle
    budget: int
    vocabulary: Vocabulary
    encode: Callable[[bytes], list[int] | None]
    length: int = 0
    data: bytes = b""
    pending: tuple[int, ...] = ()
    ended: bool = False

    @property
    def longest(self) -> int:
        """The most tokens that it can take, with its ending."""
        return self.budget + len(self._tokens_of(self.style.ending))

    def allowed(self) -> Flags:
        if self.pending:
            flags = np.zeros(len(self.vocabulary), np.bool_)
            flags[self.pending[0]] = True
        else:
            flags = self.vocabulary.first_bytes >= 0
            flags[list(self.vocabulary.stops)] = True
            if self._marker_token is not None:
                flags[self._marker_token] = True
        return flags

    def after(self, token: int) -> "Reasoning":
        piece = self.style.marker if token == self._marker_token else self.vocabulary.pieces[token]
        data, length = self.data + piece, self.length + 1
        _, marker, beyond = data.partition(self.style.marker)
        if self.pending:
            pending = self.pending[1:]
        elif marker:
            tail = self.style.tail
            pending = self._tokens_of(tail[len(beyond) :] if tail.startswith(beyond) else b"")
        elif token in self.vocabulary.stops or length >= self.budget:
            pending = self._tokens_of(self.style.ending)
        else:
            return replace(self, length=length, data=data)
        return replace(self, length=length, data=data, pending=pending, ended=not pending)

    def takes(self, tokens: list[int]) -> bool:
        reasoning = self
        for token in tokens:
            if reasoning.ended or not reasoning.allowed()[token]:
                return False
            reasoning = reasoning.after(token)
        return True

    @property
    def _marker_token(self) -> int | None:
        """The marker, if it is a control token."""
        return self.vocabulary.controls.get(self.style.marker)

    def _tokens_of(self, data: bytes) -> tuple[int, ...]:
        """Encodes a part of the style, in which a control token's name stands for that token."""
        controls, tokens = self.vocabulary.controls, []
        for part in _CONTROL_NAME.split(data):
            tokens += [controls[part]] if part in controls else self.encode(part) or []
        return tuple(tokens)
