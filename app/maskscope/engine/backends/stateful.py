"""A back end for one sequence, whose KV cache only grows: rewinding needs a new prefill."""

from collections.abc import Collection, Sequence

import numpy as np

from maskscope.engine.backends.base import ForwardItem, Logits, Meanwhile
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.model_runner import ModelRunner


def common_length(first: list[int], second: list[int]) -> int:
    shorter = min(len(first), len(second))
    if first[:shorter] == second[:shorter]:
        return shorter
    return int(np.argmax(np.array(first[:shorter]) != np.array(second[:shorter])))


class StatefulBackend:
    name = "stateful"
    overlaps = False

    def __init__(self, runner: ModelRunner, limits: ContextLimits) -> None:
        self.device = runner.device
        self.limits = limits
        self.max_sequences = 1
        self._runner = runner
        self._tokens: list[int] = []

    @property
    def can_rewind(self) -> bool:
        return False

    def cached_length(self, sequence_id: int, tokens: list[int]) -> int:
        if common_length(self._tokens, tokens) < len(self._tokens):
            self.clear()
        return len(self._tokens)

    def reserve(self, sequence_id: int, length: int) -> bool:
        return True

    def chunk_size(self, position: int, preferred: int) -> int:
        return preferred

    def forward(self, items: Sequence[ForwardItem], meanwhile: Meanwhile = None) -> list[Logits]:
        [item] = items
        # The compiled model cannot return no rows at all.
        return [self._feed(item.tokens, max(item.rows, 1), meanwhile)]

    def release(self, sequence_id: int, reusable: bool) -> None:
        if not reusable:
            self.clear()

    def discard(self, sequence_ids: Collection[int]) -> None:
        pass

    def clear(self) -> None:
        self._runner.reset()
        self._tokens = []

    def _feed(self, tokens: Sequence[int], rows: int, meanwhile: Meanwhile) -> Logits:
        visible = np.ones(len(self._tokens) + len(tokens), np.int64)
        logits = self._runner.forward(tokens, len(self._tokens), visible, rows, meanwhile)
        self._tokens += tokens
        return logits
