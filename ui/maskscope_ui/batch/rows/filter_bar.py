"""The line above the table that filters its rows by text, and sets the review order."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from maskscope.batches.review.index import RowColumn
from maskscope.domain.shortening import shortened
from maskscope_ui.batch.rows.table import RowsTable
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button, literal, menu_button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.layouts import row

_LONGEST_TITLE = 18


class FilterBar(QWidget):
    def __init__(self, table: RowsTable) -> None:
        super().__init__()
        self._rows, self._browser = table.rows, table.browser
        self.text = QLineEdit(placeholderText=self.tr("Filter the rows"))
        self.text.setAccessibleName(self.tr("Filter the rows"))
        self.columns = QMenu(self)
        self._within = menu_button("", self.columns, "flat")
        self._within.setAccessibleName(self.tr("Column to filter by"))
        self._shown = plain_label(role="small")
        self.show_all = button(self.tr("Show all"), self.clear, "flat")
        self.least_sure = button(self.tr("Least sure first"), self._toggle_order, "flat")
        self.least_sure.setCheckable(True)
        self.least_sure.setToolTip(
            self.tr("Every third row is drawn at random, so that the score is fair")
        )
        line = row(self.text, self._within, self._shown, self.show_all, self.least_sure, spacing=4)
        line.setContentsMargins(PADDING, 0, GAP, GAP // 2)
        self.setLayout(line)
        typing = debounce(self, lambda: self._browser.ask(text=self.text.text().strip()))
        self.text.textEdited.connect(lambda: typing.start())
        self.columns.aboutToShow.connect(self._list_columns)
        self._browser.replaced.connect(self.text.clear)
        for signal in (
            self._browser.query_changed,
            self._browser.reordered,
            self._browser.extended,
        ):
            signal.connect(self._refresh)
        self._refresh()

    def clear(self) -> None:
        self.text.clear()
        self._browser.ask(text="", only=None, group="")

    def _toggle_order(self) -> None:
        self._browser.ask(least_sure_first=self.least_sure.isChecked(), sort_by=None)

    def _title(self, column: RowColumn | None) -> str:
        title = self._rows.title(column) if column else self.tr("Any column")
        return literal(shortened(title, _LONGEST_TITLE))

    def _list_columns(self) -> None:
        self.columns.clear()
        for column in (None, *self._rows.columns):
            choose = partial(self._choose, column)
            action = self.columns.addAction(self._title(column), choose)
            action.setCheckable(True)
            action.setChecked(column == self._browser.query.within)

    def _choose(self, column: RowColumn | None) -> None:
        self._browser.ask(within=column)

    def _refresh(self) -> None:
        query, count = self._browser.query, len(self._browser.chosen.positions)
        is_filtered = bool(query.text) or query.only is not None
        is_working = self._browser.busy and not query.is_plain
        self._within.setText(self._title(query.within))
        self.least_sure.setChecked(query.least_sure_first)
        self._shown.setText(
            self.tr("Working…") if is_working else self.tr("{:,} found").format(count)
        )
        self._shown.setVisible(is_filtered or is_working)
        self.show_all.setVisible(is_filtered)
