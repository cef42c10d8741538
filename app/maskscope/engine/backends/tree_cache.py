"""A back end whose KV cache holds a tree of token paths, so switching between them is free.

Rewinding removes no tokens. The attention mask shows each pass only the slots on its own path.
"""

from collections.abc import Sequence

import numpy as np

from maskscope.engine.backends.base import Logits, Meanwhile
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.model_runner import ModelRunner
from maskscope.engine.backends.stateful import StatefulBackend, common_length

_ROOT = -1
# Hidden slots still cost attention time. Past this many, copying the cache without them is cheaper.
_MOST_HIDDEN = 256


def honours_attention_mask(runner: ModelRunner) -> bool:
    """Tests that a token with a zero in the attention mask really has no effect.

    A device may use other kernels for one token than for several, so both are tried.
    """
    if "position_ids" not in runner.inputs or not runner.has_only_kv_state:
        return False
    start, filler = [11, 12, 13], [21, 22, 23, 24]

    def after(between: list[int], shown: int, last: list[int]) -> Logits:
        runner.reset()
        runner.forward(start + between, 0, np.ones(len(start + between), np.int64), 1)
        visible = np.array([1] * len(start) + [shown] * len(between) + [1] * len(last), np.int64)
        return runner.forward(last, len(start), visible, len(last)).copy()

    def hides_from(last: list[int]) -> bool:
        plain, hidden, shown = after([], 1, last), after(filler, 0, last), after(filler, 1, last)
        return bool(np.abs(hidden - plain).mean() < 0.2 * np.abs(shown - plain).mean())

    honours = hides_from([14]) and hides_from([14, 15, 16, 17, 18])
    runner.reset()
    return honours


class TreeCacheBackend(StatefulBackend):
    """`window` is the size of the sliding attention window. Hidden slots count toward it."""

    def __init__(self, runner: ModelRunner, limits: ContextLimits, window: int | None) -> None:
        super().__init__(runner, limits)
        self._window = window
        self._path: list[int] = []
        self._children: dict[tuple[int, int], int] = {}
        self._size = 0

    @property
    def can_rewind(self) -> bool:
        return self._within_window(self._size)

    def cached_length(self, sequence_id: int, tokens: list[int]) -> int:
        shared = common_length(self._tokens, tokens)
        del self._tokens[shared:], self._path[shared:]
        for token in tokens[shared:]:
            slot = self._children.get((self._last_slot, token))
            if slot is None:
                break
            self._tokens.append(token)
            self._path.append(slot)
        return len(self._tokens)

    def _feed(self, tokens: Sequence[int], rows: int, meanwhile: Meanwhile) -> Logits:
        hidden = self._size - len(self._path)
        crowded = hidden > max(_MOST_HIDDEN, len(self._path) // 4) or not self._path
        if hidden and (crowded or not self._within_window(self._size + len(tokens))):
            self._compact()
        visible = np.zeros(self._size + len(tokens), np.int64)
        visible[self._path] = 1
        visible[self._size :] = 1
        logits = self._runner.forward(tokens, len(self._path), visible, rows, meanwhile)
        self._append(tokens)
        return logits

    def clear(self) -> None:
        self._runner.reset()
        self._forget()

    @property
    def _last_slot(self) -> int:
        return self._path[-1] if self._path else _ROOT

    def _within_window(self, size: int) -> bool:
        return self._window is None or size < self._window

    def _append(self, tokens: Sequence[int]) -> None:
        for token in tokens:
            self._children[self._last_slot, token] = self._size
            self._path.append(self._size)
            self._tokens.append(token)
            self._size += 1

    def _compact(self) -> None:
        tokens = self._tokens
        if tokens:
            self._runner.keep(self._path)
        else:
            self._runner.reset()
        self._forget()
        self._append(tokens)

    def _forget(self) -> None:
        self._tokens, self._path, self._children, self._size = [], [], {}, 0
