"""Keeps the index of the displayed batch up to date, and chooses the rows that are shown."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from maskscope.batches.results import BatchResults
from maskscope.batches.review.index import ReviewState, RowIndex
from maskscope.batches.review.query import ChosenRows, RowQuery, choose, matching
from maskscope.batches.review.steps import Steps
from maskscope.batches.review.store import ReviewRecord
from maskscope.domain.errors import MaskscopeError
from maskscope_ui.widgets.stepped_task import SteppedTask


class RowBrowser(QObject):
    """New rows are added at the end, and a reviewed row stays, so that nothing moves unasked."""

    replaced = Signal()  # `index` is another one
    reordered = Signal()
    extended = Signal()
    query_changed = Signal()
    indexed = Signal()  # `index` has caught up, or a review has changed it
    saved = Signal()
    failed = Signal(MaskscopeError)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.index: RowIndex | None = None
        self.query = RowQuery()
        self.chosen = ChosenRows()
        self._filtered = 0  # how many rows the query has been applied to
        self._indexing, self._choosing = SteppedTask(self), SteppedTask(self)
        for task in (self._indexing, self._choosing):
            task.failed.connect(self.failed)

    @property
    def busy(self) -> bool:
        return self._indexing.busy or self._choosing.busy

    def show(self, results: BatchResults | None) -> None:
        self._indexing.cancel()
        self._choosing.cancel()
        self.index, self.query, self.chosen = None, RowQuery(), ChosenRows()
        try:
            if results is not None:
                self.index, self.chosen = RowIndex(results), ChosenRows(range(len(results)))
        except MaskscopeError as error:
            self.failed.emit(error)
        for signal in (self.replaced, self.query_changed, self.indexed):
            signal.emit()
        self.catch_up()

    def catch_up(self) -> None:
        if (index := self.index) is None:
            return
        if self.query.is_plain and len(self.chosen.positions) < len(index.results):
            self.chosen = ChosenRows(range(len(index.results)))
            self.extended.emit()
        if len(index) < len(index.results) and not self._indexing.busy:
            self._indexing.start(index.catch_up(), lambda _: self._caught_up())

    def ask(self, **changes: Any) -> None:
        """Changes these fields of the query, and shows its rows once they are known."""
        self.query = replace(self.query, **changes)
        if (index := self.index) is not None:
            self._choosing.start(self._choose(index), self._reorder)
        self.query_changed.emit()

    def save(self, record: ReviewRecord) -> list[int]:
        """Returns the positions of the rows that the record is about."""
        assert self.index is not None
        positions = self.index.save(record)
        self.saved.emit()
        self.indexed.emit()
        return positions

    def state(self, position: int) -> ReviewState | None:
        is_known = self.index is not None and position < len(self.index)
        return self.index.states[position] if self.index and is_known else None

    def _choose(self, index: RowIndex) -> Steps[ChosenRows]:
        if self.query.is_plain:
            return ChosenRows(range(len(index.results)))
        yield from index.catch_up()
        self._filtered = len(index)
        return (yield from choose(index, self.query))

    def _reorder(self, chosen: ChosenRows) -> None:
        self.chosen = chosen
        self.reordered.emit()
        self._filter_new_rows()

    def _caught_up(self) -> None:
        self._filter_new_rows()
        self.indexed.emit()

    def _filter_new_rows(self) -> None:
        index, start = self.index, self._filtered
        if index and start < len(index) and not (self.query.is_plain or self._choosing.busy):
            self._filtered = len(index)
            self._choosing.start(matching(index, self.query, start), self._extend)

    def _extend(self, positions: Sequence[int]) -> None:
        self.chosen = replace(self.chosen, positions=[*self.chosen.positions, *positions])
        self.extended.emit()
        self._filter_new_rows()
