"""A batch's row counts, which filter the table, and its most often forced fields."""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from PySide6.QtWidgets import QButtonGroup, QFrame, QWidget

from maskscope.batches.batch import RetryPolicy
from maskscope.batches.results import DUPLICATES
from maskscope.batches.review.index import ReviewState, RowIndex
from maskscope.batches.rows import RowStatus
from maskscope_ui.batch.rows.browser import RowBrowser
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import ElidedLabel, plain_label, rich
from maskscope_ui.widgets.layouts import FlowLayout, column, row

_RANKED = 30
_LONGEST_ERROR = 300
_TONES: dict[str, str] = {
    ReviewState.TO_CHECK: "warning",
    ReviewState.REVIEWED: "good",
    RowStatus.VALID: "muted",
    RowStatus.CLOSED: "warning",
    RowStatus.FAILED: "error",
}


class _Ranking(QWidget):
    """One line of names with their counts, largest first. Hidden when empty."""

    def __init__(self, heading: str, about: str) -> None:
        super().__init__()
        self._about = about
        self.label = ElidedLabel()
        self.setLayout(row(plain_label(heading, "section"), self.label, None))
        self.setContentsMargins(PADDING // 2, 0, 0, 0)

    def show_counts(self, counts: Counter[str]) -> None:
        ranked = [f"{name} ×{count:,}" for name, count in counts.most_common(_RANKED)]
        self.label.setText("  ·  ".join(ranked))
        self.setToolTip(rich("\n".join([self._about, *ranked])))
        self.setVisible(bool(ranked))


class SummaryView(QFrame):
    """The summary above the table. Each count is a button that filters the rows."""

    def __init__(self, browser: RowBrowser, resume: Callable[[RetryPolicy], object]) -> None:
        super().__init__()
        self._browser = browser
        self._titles = {
            "": self.tr("{:,} in total"),
            ReviewState.TO_CHECK: self.tr("{:,} to check"),
            ReviewState.REVIEWED: self.tr("✓ {:,} reviewed"),
            RowStatus.VALID: self.tr("{:,} valid"),
            RowStatus.CLOSED: self.tr("{:,} closed at the limit"),
            RowStatus.FAILED: self.tr("✕ {:,} failed"),
            DUPLICATES: self.tr("= {:,} duplicated"),
        }
        self.counts = {group: button("", role="flat") for group in self._titles}
        self.counts[RowStatus.VALID].setToolTip(
            self.tr("These rows fit the constraint. That does not make them right")
        )
        self.counts[RowStatus.CLOSED].setToolTip(
            self.tr("Valid, but Maskscope wrote the ending because the token limit was reached")
        )
        self._choice = QButtonGroup(self)
        for index, (group, count) in enumerate(self.counts.items()):
            count.setCheckable(True)
            count.setProperty("tone", _TONES.get(group, "text"))
            self._choice.addButton(count, index)
        self._choice.idClicked.connect(lambda at: browser.ask(group=[*self.counts][at], only=None))
        self.resample = button(
            self.tr("Resample duplicates"), lambda: resume(RetryPolicy(duplicates=True)), "flat"
        )
        self.retry = button(
            self.tr("Retry errors"), lambda: resume(RetryPolicy(crashed=True)), "flat"
        )
        self.planned = _Ranking(self.tr("PLANNED"), self.tr("The items that the plans ask for:"))
        about = self.tr("For each field, the number of rows in which the mask forced its value:")
        self.forced = _Ranking(self.tr("MOST OFTEN FORCED"), about)
        counts = FlowLayout(2)
        for control in (*self.counts.values(), self.retry, self.resample):
            counts.addWidget(control)
        lines = column(counts, self.planned, self.forced, spacing=GAP // 2)
        lines.setContentsMargins(PADDING // 2, GAP - 2, PADDING // 2, GAP - 2)
        self.setLayout(lines)
        browser.query_changed.connect(lambda: self.counts[browser.query.group].setChecked(True))

    def show_counts(self, index: RowIndex, running: bool) -> None:
        results = index.results
        whole = results.summary.whole
        figures = {"": whole.rows, DUPLICATES: whole.duplicates}
        figures.update((status.value, count) for status, count in whole.statuses.items())
        figures.update((state.value, count) for state, count in index.counts.items())
        for group, count in self.counts.items():
            count.setText(self._titles[group].format(figures.get(group, 0)))
            count.setVisible(bool(figures.get(group)) or group in ("", self._browser.query.group))
        errors = islice(results.summary.errors.items(), _RANKED)
        reasons = "\n".join(f"{name}: {why[:_LONGEST_ERROR]}" for name, why in errors)
        self.counts[RowStatus.FAILED].setToolTip(reasons and rich(reasons))
        self.resample.setVisible(
            bool(whole.duplicates) and not running and not results.spec.is_greedy
        )
        self.retry.setVisible(bool(whole.crashed) and not running)
        self.planned.show_counts(results.summary.planned)
        self.forced.show_counts(whole.forced)
