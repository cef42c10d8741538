"""The menus that export the current batch and reopen earlier ones."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QMenu, QWidget

from maskscope.batches.export import SUFFIXES, RowSelection
from maskscope.batches.tables import TableLayout, list_fields
from maskscope_ui.batch.controller import ROWS_FILE, BatchController
from maskscope_ui.widgets.buttons import literal
from maskscope_ui.widgets.dialogs import ask, ask_open_path, ask_save_path

EARLIER_SHOWN = 15


class ExportMenu(QMenu):
    def __init__(self, batches: BatchController, page: QWidget) -> None:
        super().__init__(page)
        self._batches = batches
        self._page = page
        for suffix in SUFFIXES:
            title = self.tr("Valid rows as {}…").format(suffix[1:].upper())
            self.addAction(title, partial(self._choose, suffix))
        self.addSeparator()
        self._closed = self._option(
            self.tr("Include rows closed at the token limit"), RowSelection().closed
        )
        self._duplicates = self._option(self.tr("Include duplicates"), RowSelection().duplicates)
        self._confidence = self._option(self.tr("Include each value's confidence"), False)
        self.lists = self.addMenu(self.tr("A sheet for a list, in XLSX"))
        self._sheets: dict[str, QAction] = {}
        self.aboutToShow.connect(self._list_lists)

    def _list_lists(self) -> None:
        results = self._batches.results
        ticked = {name for name, action in self._sheets.items() if action.isChecked()}
        self.lists.clear()
        names = list_fields(results.summary.fields) if results else ()
        self._sheets = {name: self.lists.addAction(literal(name)) for name in names}
        for name, action in self._sheets.items():
            action.setCheckable(True)
            action.setChecked(name in ticked)
        self.lists.menuAction().setVisible(bool(names))

    def _option(self, title: str, checked: bool) -> QAction:
        action = self.addAction(title)
        action.setCheckable(True)
        action.setChecked(checked)
        return action

    def _choose(self, suffix: str) -> None:
        selection = RowSelection(self._closed.isChecked(), self._duplicates.isChecked())
        sheets = tuple(name for name, action in self._sheets.items() if action.isChecked())
        layout = TableLayout(self._confidence.isChecked(), sheets if suffix == ".xlsx" else ())
        write = partial(self._batches.export, selection=selection, layout=layout)
        ask_save_path(self._page, self.tr("Export the batch"), f"*{suffix}", f"data{suffix}", write)


class EarlierMenu(QMenu):
    def __init__(self, batches: BatchController, page: QWidget) -> None:
        super().__init__(page)
        self._batches = batches
        self._page = page
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        batches = self._batches
        self.clear()
        for path in batches.earlier()[:EARLIER_SHOWN]:
            self.addAction(literal(batch_title(path)), partial(batches.open, path))
        self.addSeparator()
        filters, title = self.tr("Results (*.jsonl);;All files (*)"), self.tr("Open a batch")
        choose = partial(ask_open_path, self._page, title, filters, batches.open)
        self.addAction(self.tr("Open a results file…"), choose)
        if batches.results is not None:
            folder = QUrl.fromLocalFile(batches.results.files.rows.parent)
            self.addAction(
                self.tr("Show this batch's folder"), lambda: QDesktopServices.openUrl(folder)
            )
        if batches.is_in_data_folder:
            self.addAction(self.tr("Delete this batch…"), self._confirm_deletion)

    def _confirm_deletion(self) -> None:
        question = self.tr("Delete this batch's rows and traces?")
        answer = (self.tr("Delete"), self._batches.delete)
        ask(self._page, question, self.tr("This cannot be undone."), [answer])


def batch_title(path: Path) -> str:
    day, _, rest = path.parent.name.partition("-")
    try:
        begun = datetime.strptime(day + rest[:6], "%Y%m%d%H%M%S")
    except ValueError:  # it is not from the window, or the user has renamed it
        return path.parent.name if path.name == ROWS_FILE else path.name
    return f"{begun:%Y-%m-%d %H:%M:%S}  {rest[7:].replace('-', ' ')}"
