"""The model's logits after any sequence of tokens, with as little work as the caches allow."""

import hashlib
import time
from array import array
from collections import OrderedDict
from collections.abc import Callable, Sequence

import numpy as np

from maskscope.domain.errors import ModelError
from maskscope.engine.backends import StatefulBackend
from maskscope.engine.backends.costs import PassCosts
from maskscope.engine.backends.model_runner import Logits
from maskscope.engine.loading.errors import device_error

_REMEMBERED_BYTES = 128 << 20
_PREFILL_CHUNK = 128
# A pass cannot be interrupted, so this bounds the wait for Stop while decoding.
_DRAFT_SECONDS = 0.3
_WIDEST_DRAFT = 48

# Given the most tokens that fit in the pass, those likely to come next.
DraftProposer = Callable[[int], Sequence[int]]
# Told the share of a long input that has been read. May raise to give up.
ProgressCallback = Callable[[float], None]


class Predictor:
    """Remembers recent rows of logits by the tokens before them.

    Logits do not depend on the constraint. So a draft that proves right, or a re-run that writes
    what the last run wrote, finds its rows here and needs no pass.
    """

    def __init__(self, backend: StatefulBackend) -> None:
        self.backend = backend
        self.costs = PassCosts()
        self.passes = 0
        self._rows: OrderedDict[bytes, Logits] = OrderedDict()

    def logits(
        self,
        tokens: list[int],
        ahead: DraftProposer | None = None,
        watch: ProgressCallback | None = None,
    ) -> Logits:
        """The row after `tokens`. If that takes a pass, the rows for `ahead` come with it."""
        key = _keys(tokens, ())[0]
        if key not in self._rows:
            try:
                self._compute(tokens, ahead, watch)
            except ModelError:  # the cache may hold half a pass
                self.backend.clear()
                raise
        self._rows.move_to_end(key)
        return self._rows[key]

    def clear(self) -> None:
        self.backend.clear()
        self._rows.clear()

    def _compute(
        self, tokens: list[int], ahead: DraftProposer | None, watch: ProgressCallback | None
    ) -> None:
        backend = self.backend
        start = done = backend.seek(tokens[:-1])
        while len(tokens) - done > (width := backend.widest_pass(_PREFILL_CHUNK)):
            if watch:
                watch((done - start) / (len(tokens) - start))
            self._feed(tokens[done : done + width], 1)
            done += width
        draft: Sequence[int] = ()
        if ahead and backend.can_rewind:
            widest = self.costs.widest_within(_DRAFT_SECONDS, 4, _WIDEST_DRAFT)
            draft = ahead(min(widest, backend.limits.context - len(tokens)))
        rows = self._feed([*tokens[done:], *draft], 1 + len(draft))
        if not np.isfinite(rows.max()):
            raise device_error(backend.device, "returned logits that are not numbers.")
        for key, row in zip(_keys(tokens, draft), rows, strict=True):
            self._rows[key] = row.astype(np.float32)
            self._rows.move_to_end(key)
        while len(self._rows) > max(_REMEMBERED_BYTES // rows[0].nbytes, len(rows)):
            self._rows.popitem(last=False)

    def _feed(self, tokens: Sequence[int], rows: int) -> Logits:
        began = time.perf_counter()
        logits = self.backend.feed(tokens, rows)
        if len(tokens) <= _WIDEST_DRAFT:
            self.costs.record(len(tokens), time.perf_counter() - began)
        self.passes += 1
        return logits


def _keys(tokens: Sequence[int], more: Sequence[int]) -> list[bytes]:
    """Digests of `tokens`, and of `tokens` with each start of `more`."""
    digest = hashlib.blake2b(array("i", tokens), digest_size=16)
    keys = [digest.digest()]
    for token in more:
        digest.update(array("i", [token]))
        keys.append(digest.digest())
    return keys
