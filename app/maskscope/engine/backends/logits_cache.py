"""A least-recently-used cache of logits, keyed by the tokens before them."""

import hashlib
from array import array
from collections import OrderedDict
from collections.abc import Sequence

import numpy as np

from maskscope.engine.backends.base import Logits

_MOST_BYTES = 128 << 20


class LogitsCache:
    """Saves the forward pass for a draft that proves right, or a re-run with the same tokens.

    Logits do not depend on the constraint, so they stay valid when it is edited.
    """

    def __init__(self) -> None:
        self._rows: OrderedDict[bytes, Logits] = OrderedDict()
        self._owned: dict[int, list[bytes]] = {}

    def get(self, tokens: Sequence[int]) -> Logits | None:
        key = _keys(tokens, ())[0]
        if key in self._rows:
            self._rows.move_to_end(key)
        return self._rows.get(key)

    def put(
        self, tokens: Sequence[int], draft: Sequence[int], rows: Logits, owner: int | None = None
    ) -> Logits:
        """Copies the rows after `tokens` and after each token of `draft`. Returns the first."""
        keys = _keys(tokens, draft)
        for key, row in zip(keys, rows, strict=True):
            self._rows[key] = row.astype(np.float32)
            self._rows.move_to_end(key)
        while len(self._rows) > max(_MOST_BYTES // rows[0].nbytes, len(rows)):
            self._rows.popitem(last=False)
        if owner is not None:
            self._owned.setdefault(owner, []).extend(keys)
        return self._rows[keys[0]]

    def discard(self, tokens: Sequence[int]) -> None:
        self._rows.pop(_keys(tokens, ())[0], None)

    def release(self, owner: int) -> None:
        """Removes the rows that were put in for `owner`."""
        for key in self._owned.pop(owner, ()):
            self._rows.pop(key, None)

    def clear(self) -> None:
        self._rows.clear()


def _keys(tokens: Sequence[int], draft: Sequence[int]) -> list[bytes]:
    """Digests of `tokens`, and of `tokens` followed by each prefix of `draft`."""
    digest = hashlib.blake2b(array("i", tokens), digest_size=16)
    keys = [digest.digest()]
    for token in draft:
        digest.update(array("i", [token]))
        keys.append(digest.digest())
    return keys
