"""The Rows tab: counts, a filter, the table, and the batch's progress."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from maskscope.batches.batch import RetryPolicy
from maskscope.batches.review.index import ReviewState
from maskscope_ui.batch.controller import BatchController
from maskscope_ui.batch.rows.filter_bar import FilterBar
from maskscope_ui.batch.rows.progress_line import ProgressLine
from maskscope_ui.batch.rows.summary_view import SummaryView
from maskscope_ui.batch.rows.table import RowsTable
from maskscope_ui.widgets.layouts import column


class RowsPage(QWidget):
    def __init__(self, batches: BatchController, resume: Callable[[RetryPolicy], object]) -> None:
        super().__init__()
        self._batches = batches
        self._may_reorder = False
        self.table = RowsTable()
        self._browser = self.table.browser
        self.summary = SummaryView(self._browser, resume)
        self.filter = FilterBar(self.table)
        lines = column(self.summary, self.filter, self.table, ProgressLine(batches), spacing=0)
        lines.setStretchFactor(self.table, 1)
        self.setLayout(lines)
        self.setFocusProxy(self.table)
        batches.replaced.connect(self._show_results)
        batches.advanced.connect(self._browser.catch_up)
        batches.advanced.connect(self._refresh)
        self._browser.indexed.connect(self._refresh)

    def _show_results(self) -> None:
        self._may_reorder = True
        self._browser.show(self._batches.results)

    def _refresh(self) -> None:
        index = self._browser.index
        for part in (self.summary, self.filter):
            part.setVisible(index is not None)
        if index is not None:
            self.summary.show_counts(index, self._batches.running)
        is_read = index and len(index) == len(index.results) and not self._batches.running
        if index and is_read and self._may_reorder:
            self._may_reorder = False
            is_untouched = self._browser.query.is_plain and self.table.currentIndex().row() <= 0
            if is_untouched and index.counts[ReviewState.TO_CHECK]:
                self._browser.ask(least_sure_first=True)
