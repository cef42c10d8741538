"""Evicts the blocks of the KV cache that the rows of a batch have finished with.

No later run needs them. Otherwise they would fill the cache, and displace what other runs do need.
"""

from maskscope.engine.backends.base import Backend


class BatchEviction:
    """A row is known by the id of its main sequence, from which its branches are forked."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._ended: dict[int, set[int]] = {}
        self._last_row: set[int] = set()
        self._rows_to_evict_from: set[int] = set()

    def sequence_ended(self, row: int, sequence_id: int) -> None:
        """The last row to end stays cached, and with it the prefix that all rows share."""
        self._ended.setdefault(row, set()).add(sequence_id)
        if sequence_id == row:
            self._rows_to_evict_from.discard(row)
            self._backend.discard(self._last_row)
            self._last_row = self._ended.pop(row)
        else:
            self._rows_to_evict_from.add(row)

    def row_scheduled(self, row: int) -> None:
        """Evicts the row's ended branches. It now holds the blocks of the one that it continues."""
        if row in self._rows_to_evict_from:
            self._rows_to_evict_from.remove(row)
            self._backend.discard(self._ended[row])
