"""A cache that only grows: going back means starting again."""

from collections.abc import Sequence

import numpy as np

from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.model_runner import Logits, ModelRunner


def common_length(first: list[int], second: list[int]) -> int:
    shorter = min(len(first), len(second))
    if first[:shorter] == second[:shorter]:
        return shorter
    return int(np.argmax(np.array(first[:shorter]) != np.array(second[:shorter])))


class StatefulBackend:
    def __init__(self, runner: ModelRunner, limits: ContextLimits) -> None:
        self.device = runner.device
        self.limits = limits
        self._runner = runner
        self._tokens: list[int] = []

    @property
    def can_rewind(self) -> bool:
        return False

    def widest_pass(self, wanted: int) -> int:
        """How many tokens the next pass should take, given that `wanted` would suit the caller."""
        return wanted

    def seek(self, tokens: list[int]) -> int:
        """Go to the longest start of `tokens` that is cached, and return its length."""
        if common_length(self._tokens, tokens) < len(self._tokens):
            self.clear()
        return len(self._tokens)

    def feed(self, tokens: Sequence[int], rows: int) -> Logits:
        position = len(self._tokens)
        logits = self._runner.forward(
            tokens, position, np.ones(position + len(tokens), np.int64), rows
        )
        self._tokens += tokens
        return logits

    def clear(self) -> None:
        self._runner.reset()
        self._tokens = []
