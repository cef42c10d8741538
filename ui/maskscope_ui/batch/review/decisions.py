"""Validates and saves a reviewer's decisions one after another, and undoes them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from maskscope.batches.review.index import RowIndex
from maskscope.batches.review.reviewed_row import ReviewedRow
from maskscope.batches.review.store import ReviewRecord, constraint_hash
from maskscope.batches.review.validation import validate
from maskscope.domain.errors import MaskscopeError
from maskscope.workers.client import Worker
from maskscope_ui.batch.rows.browser import RowBrowser

# Gives a record's `output` and `checked`, for the row as it is when the decision's turn comes.
Decision = Callable[[ReviewedRow], tuple[str, tuple[str, ...]]]


@dataclass(frozen=True, slots=True)
class _Change:
    name: str
    before: ReviewRecord
    after: ReviewRecord


class Decisions(QObject):
    refused = Signal(MaskscopeError)
    restored = Signal(int, str)  # the position and the field that an undo or a redo changed

    def __init__(self, browser: RowBrowser, grammar: Worker) -> None:
        super().__init__(browser)
        self._browser, self._grammar = browser, grammar
        self._turn = asyncio.Lock()
        self._pending: set[asyncio.Task[None]] = set()
        self._path: Path | None = None
        self._done: list[_Change] = []
        self._undone: list[_Change] = []
        browser.replaced.connect(self._forget)

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    def decide(self, position: int, name: str, decision: Decision) -> None:
        if (index := self._browser.index) is not None:
            task = asyncio.ensure_future(self._decide(index, position, name, decision))
            self._pending.add(task)
            task.add_done_callback(self._pending.discard)

    def undo(self) -> None:
        if self._done and not self.busy:
            self._restore(self._done, self._undone, self._done[-1].before)

    def redo(self) -> None:
        if self._undone and not self.busy:
            self._restore(self._undone, self._done, self._undone[-1].after)

    async def _decide(self, index: RowIndex, position: int, name: str, decision: Decision) -> None:
        async with self._turn:
            try:
                reviewed, spec = index.reviewed(position), index.results.spec
                key, (output, checked) = index.corrections.key(reviewed.row), decision(reviewed)
                after = ReviewRecord(
                    key=key, output=output, checked=checked, constraint=constraint_hash(spec)
                )
                if checked and (output != reviewed.shown.output or not reviewed.shown.valid):
                    await validate(self._grammar, spec, reviewed.row, after)
                self._save(index, _Change(name, reviewed.record or ReviewRecord(key=key), after))
            except MaskscopeError as error:
                if isValid(self):
                    self.refused.emit(error)

    def _save(self, index: RowIndex, change: _Change) -> None:
        if not isValid(self) or index is not self._browser.index:
            index.save(change.after)  # another batch was opened meanwhile
        else:
            self._done.append(change)  # first, for those who are told of the save
            try:
                self._browser.save(change.after)
            except MaskscopeError:
                self._done.pop()
                raise
            self._undone.clear()

    def _restore(self, source: list[_Change], target: list[_Change], record: ReviewRecord) -> None:
        try:
            positions = self._browser.save(record)
        except MaskscopeError as error:
            self.refused.emit(error)
            return
        target.append(source.pop())
        self.restored.emit(positions[0] if positions else -1, target[-1].name)

    def _forget(self) -> None:
        """Keeps the history if the same batch was only resumed."""
        index = self._browser.index
        path = None if index is None else index.corrections.path
        if path != self._path:
            self._path, self._done, self._undone = path, [], []
