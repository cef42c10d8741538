"""Frees the part of the KV cache that the rows of a batch have finished with.

No later run needs it. Otherwise it would fill the cache, and displace what other runs do need.
"""

from maskscope.engine.backends.base import Backend


class RowLeftovers:
    """A row is known by the id of its main sequence, from which its branches are forked."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._ended: dict[int, set[int]] = {}
        self._last_row: set[int] = set()
        self._with_new_leftovers: set[int] = set()

    def ended(self, row: int, sequence_id: int) -> None:
        """The last row to end stays cached, and with it the prefix that all rows share."""
        self._ended.setdefault(row, set()).add(sequence_id)
        self._with_new_leftovers.add(row)
        if sequence_id == row:
            self._with_new_leftovers.remove(row)
            self._backend.discard(self._last_row)
            self._last_row = self._ended.pop(row)

    def moved_on(self, row: int) -> None:
        """The row now holds the blocks of the branch that it follows, so the others can go."""
        if row in self._with_new_leftovers:
            self._with_new_leftovers.remove(row)
            self._backend.discard(self._ended[row])
