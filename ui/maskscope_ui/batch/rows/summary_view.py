"""A batch's row counts, its most often forced fields, and the comparison of its variants."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QWidget

from maskscope.batches.batch import RetryPolicy
from maskscope.batches.results import DUPLICATES, BatchResults
from maskscope.batches.rows import RowStatus
from maskscope.batches.summary import BatchSummary
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import GAP, PADDING, current_theme, on_theme_change
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import ElidedLabel, plain_label, rich
from maskscope_ui.widgets.layouts import FlowLayout, column, row
from maskscope_ui.widgets.tables import Table

_RANKED = 30
_MEASURES_SHOWN = 7
_TONES: dict[str, str] = {
    RowStatus.VALID: "good",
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

    group_chosen = Signal(str)

    def __init__(self, resume: Callable[[RetryPolicy], object]) -> None:
        super().__init__()
        self.setObjectName("row")
        self._titles = {
            "": self.tr("{:,} in total"),
            RowStatus.VALID: self.tr("✓ {:,} valid"),
            RowStatus.CLOSED: self.tr("{:,} closed at the limit"),
            RowStatus.FAILED: self.tr("✕ {:,} failed"),
            DUPLICATES: self.tr("= {:,} duplicated"),
        }
        self.counts = {group: button("", role="flat") for group in self._titles}
        self.counts[RowStatus.CLOSED].setToolTip(
            self.tr("Valid, but Maskscope wrote the ending because the token limit was reached")
        )
        self._choice = QButtonGroup(self)
        for index, (group, count) in enumerate(self.counts.items()):
            count.setCheckable(True)
            count.setProperty("tone", _TONES.get(group, "text"))
            self._choice.addButton(count, index)
        self._choice.idClicked.connect(lambda index: self.group_chosen.emit([*self.counts][index]))
        self.resample = button(
            self.tr("Resample duplicates"), lambda: resume(RetryPolicy(duplicates=True)), "flat"
        )
        self.retry = button(
            self.tr("Retry errors"), lambda: resume(RetryPolicy(crashed=True)), "flat"
        )
        self.planned = _Ranking(self.tr("PLANNED"), self.tr("The items that the plans ask for:"))
        about = self.tr("For each field, the number of rows in which the mask forced its value:")
        self.forced = _Ranking(self.tr("MOST OFTEN FORCED"), about)
        self.comparison = Table(self.tr("Variants compared"), [""], [0], "")
        self.comparison.setSelectionMode(Table.SelectionMode.NoSelection)
        counts = FlowLayout(2)
        for control in (*self.counts.values(), self.retry, self.resample):
            counts.addWidget(control)
        lines = column(counts, self.planned, self.forced, self.comparison, spacing=GAP // 2)
        lines.setContentsMargins(PADDING // 2, GAP, PADDING // 2, GAP)
        self.setLayout(lines)
        on_theme_change(self._tint)

    def choose_all(self) -> None:
        self.counts[""].setChecked(True)

    def show_results(self, results: BatchResults, running: bool) -> None:
        whole = results.summary.whole
        figures = {"": whole.rows, DUPLICATES: whole.duplicates}
        figures.update((status.value, count) for status, count in whole.statuses.items())
        for group, count in self.counts.items():
            count.setText(self._titles[group].format(figures.get(group, 0)))
            count.setVisible(bool(figures.get(group)) or group in ("", RowStatus.VALID))
            count.setEnabled(bool(figures.get(group)) or not group)
        self.resample.setVisible(
            bool(whole.duplicates) and not running and not results.spec.is_greedy
        )
        self.retry.setVisible(bool(whole.crashed) and not running)
        self.planned.show_counts(results.summary.planned)
        self.forced.show_counts(whole.forced)
        self.comparison.setVisible(results.summary.compares)
        if results.summary.compares:
            self._compare(results.summary)

    def _tint(self) -> None:
        for index in range(self.comparison.topLevelItemCount()):
            if item := self.comparison.topLevelItem(index):
                item.setForeground(0, current_theme().colors.muted)

    def _compare(self, summary: BatchSummary) -> None:
        headings, *measures = summary.comparison()
        table, scrolled = self.comparison, self.comparison.verticalScrollBar().value()
        table.setColumnCount(len(headings))
        table.setHeaderLabels(list(map(localised, headings)))
        table.header().setSectionResizeMode(table.header().ResizeMode.Stretch)
        table.set_rows([localised(name), *figures] for name, *figures in measures)
        self._tint()
        lines = min(len(measures), _MEASURES_SHOWN) * table.sizeHintForRow(0)
        table.setFixedHeight(lines + table.header().sizeHint().height() + 2)
        table.verticalScrollBar().setValue(scrolled)
