"""The Compare tab: this batch against another row by row, and its variants side by side."""

from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from maskscope.batches.inputs.table import document_name
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.review.changes import BatchChanges, BatchVariant, changes_between
from maskscope.batches.rows import BatchRow, cell_text
from maskscope.batches.summary import BatchSummary
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.shortening import shortened
from maskscope.workers.threads import in_thread
from maskscope_ui.batch.controller import BatchController
from maskscope_ui.batch.file_menus import EARLIER_SHOWN, batch_title
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import GAP, PADDING, current_theme
from maskscope_ui.widgets.buttons import button, literal, menu_button
from maskscope_ui.widgets.dialogs import ask_open_path
from maskscope_ui.widgets.labels import MessageLabel, plain_label, set_role
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, row
from maskscope_ui.widgets.tables import Table

_MEASURES_SHOWN, _CHANGES_SHOWN, _LONGEST_TITLE = 6, 100, 36
_KINDS = ("broken", "fixed", "changed")
_TONES = ("error", "good", "muted")

_Line = tuple[str, int, list[str]]  # the kind of change, the row's position, and its texts


class BatchComparePage(QWidget):
    rows_chosen = Signal(object)  # positions in the displayed batch

    def __init__(self, batches: BatchController) -> None:
        super().__init__()
        self._batches = batches
        self._comparing = LatestTask(self)
        self._other: tuple[Path, str | None] | None = None
        self._lines: list[_Line] = []
        self.changes: BatchChanges | None = None
        self.variants = Table(self.tr("Variants compared"), [""], [0], "")
        self.variants.setSelectionMode(Table.SelectionMode.NoSelection)
        self.menu = QMenu(self)
        self._picker = menu_button("", self.menu)
        self._picker.setAccessibleName(self.tr("Compare with"))
        self.scores = plain_label(role="figure")
        self.verdict = MessageLabel()
        self.counts = {kind: button("", partial(self._show_rows, kind), "flat") for kind in _KINDS}
        headings = [self.tr("Row"), self.tr("Change"), self.tr("Before"), self.tr("Now")]
        self.table = Table(self.tr("The rows that differ"), headings, [2, 3], "")
        self._lay_out()
        self.menu.aboutToShow.connect(self._list_others)
        self.table.activated.connect(lambda at: self.rows_chosen.emit([self._lines[at.row()][1]]))
        batches.replaced.connect(self._start_over)
        batches.advanced.connect(self._show_variants)
        self._start_over()

    def showEvent(self, event: QShowEvent) -> None:
        """Compares again, since rows may have been run or reviewed meanwhile."""
        results = self._batches.results
        if results is not None and self._other is None:
            if len(results.spec.variants) > 1:
                self._other = results.files.rows, results.spec.variants[1].name
            elif earlier := self._batches.previous():
                self._other = earlier, None
        if self._other:
            self.compare_with(*self._other)

    def compare_with(self, path: Path, variant: str | None = None) -> None:
        """Compares with the results at `path`, or with a variant of this batch."""
        if (results := self._batches.results) is not None:
            self._other = path, variant
            self._clear(self.tr("Comparing…"))
            title = (
                localised(results.summary.variant_title(variant)) if variant else batch_title(path)
            )
            self._picker.setText(literal(shortened(title, _LONGEST_TITLE)))
            comparing = in_thread(partial(_compare, results, path, variant))
            self._comparing.start(comparing, self._show, self._show_error)

    def _lay_out(self) -> None:
        for tone, count in zip(_TONES, self.counts.values(), strict=True):
            count.setProperty("tone", tone)
            count.setToolTip(self.tr("Show these rows"))
        choice = row(plain_label(self.tr("Compare with"), "muted"), self._picker, None)
        figures = row(self.scores, None, *self.counts.values(), spacing=2)
        top = column(choice, figures, self.verdict, spacing=GAP // 2)
        top.setContentsMargins(PADDING, GAP, PADDING, GAP)
        page = column(self.variants, top, self.table, spacing=0)
        page.setStretchFactor(self.table, 1)
        self.setLayout(page)

    def _start_over(self) -> None:
        self._other = None
        self._comparing.cancel()
        self._picker.setText(self.tr("Choose a batch"))
        self._clear(
            self.tr("Run the same inputs again after a change, to see what it fixed and broke.")
        )

    def _clear(self, message: str) -> None:
        self.changes, self._lines = None, []
        self.table.set_rows([])
        for part in (self.scores, *self.counts.values()):
            part.hide()
        self.verdict.set_message(message)
        set_role(self.verdict, "muted")

    def _list_others(self) -> None:
        self.menu.clear()
        if (results := self._batches.results) is None:
            return
        for variant in results.spec.variants[1:]:
            title = literal(localised(results.summary.variant_title(variant.name)))
            self.menu.addAction(title, partial(self.compare_with, results.files.rows, variant.name))
        others = (path for path in self._batches.earlier() if path != results.files.rows)
        for path in islice(others, EARLIER_SHOWN):
            self.menu.addAction(literal(batch_title(path)), partial(self.compare_with, path))
        self.menu.addSeparator()
        filters, title = self.tr("Results (*.jsonl);;All files (*)"), self.tr("Compare with")
        choose = partial(ask_open_path, self, title, filters, self.compare_with)
        self.menu.addAction(self.tr("A results file…"), choose)

    def _show(self, found: tuple[BatchChanges, list[_Line]]) -> None:
        self.changes, self._lines = changes, lines = found
        if scores := changes.scores:
            self.scores.setText(f"{scores.before.f1:.0%} → {scores.after.f1:.0%}")
        self.scores.setVisible(scores is not None)
        self.verdict.set_message(changes.verdict)
        set_role(self.verdict, "")
        titles = (self.tr("{:,} broken"), self.tr("{:,} fixed"), self.tr("{:,} changed"))
        for title, (kind, count) in zip(titles, self.counts.items(), strict=True):
            count.setText(title.format(len(getattr(changes, kind))))
            count.setEnabled(bool(getattr(changes, kind)))
            count.show()
        words = dict(
            zip(_KINDS, (self.tr("Broken"), self.tr("Fixed"), self.tr("Changed")), strict=True)
        )
        items = self.table.set_rows([name, words[kind], *rest] for kind, _, (name, *rest) in lines)
        for item, (kind, _, _) in zip(items, lines, strict=True):
            item.setForeground(1, getattr(current_theme().colors, _TONES[_KINDS.index(kind)]))

    def _show_error(self, error: MaskscopeError) -> None:
        self._clear(str(error))
        set_role(self.verdict, "error")

    def _show_rows(self, kind: str) -> None:
        self.rows_chosen.emit([position for _, position in getattr(self.changes, kind)])

    def _show_variants(self) -> None:
        results = self._batches.results
        is_experiment = results is not None and len(results.spec.variants) > 1
        self.variants.setVisible(is_experiment)
        if results is not None and is_experiment:
            self._list_measures(results.summary)

    def _list_measures(self, summary: BatchSummary) -> None:
        headings, *measures = summary.comparison()
        table, scrolled = self.variants, self.variants.verticalScrollBar().value()
        table.setColumnCount(len(headings))
        table.setHeaderLabels(list(map(localised, headings)))
        table.header().setSectionResizeMode(table.header().ResizeMode.Stretch)
        table.set_rows([localised(name), *figures] for name, *figures in measures)
        lines = min(len(measures), _MEASURES_SHOWN) * table.sizeHintForRow(0)
        table.setMaximumHeight(lines + table.header().sizeHint().height() + 2)
        table.verticalScrollBar().setValue(scrolled)


def _compare(
    now: BatchResults, path: Path, variant: str | None
) -> tuple[BatchChanges, list[_Line]]:
    other = now if variant else BatchResults(BatchFiles(path))
    before = BatchVariant(other, variant or other.spec.variants[0].name)
    changes = changes_between(before, BatchVariant(now, now.spec.variants[0].name))
    lines = [
        (kind, second, _differences(other.row(first), now.row(second)))
        for kind in _KINDS
        for first, second in getattr(changes, kind)[:_CHANGES_SHOWN]
    ]
    return changes, lines


def _differences(before: BatchRow, now: BatchRow) -> list[str]:
    """The row's name, and the values that differ as each of the two wrote them."""
    names = [n for n in before.cells | now.cells if before.cells.get(n) != now.cells.get(n)]

    def values(row: BatchRow) -> str:
        texts = (f"{name}: {cell_text(row.cells.get(name)) or 'null'}" for name in names)
        return ", ".join(texts) if row.valid else " ".join(row.errors)

    return [document_name(now.inputs) or str(now.row), values(before), values(now)]
