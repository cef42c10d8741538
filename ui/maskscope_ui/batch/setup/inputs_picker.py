"""Chooses a batch's input file or folder, and reads it before the batch starts."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from maskscope.batches.inputs import (
    DOCUMENT_SUFFIXES,
    WORKBOOK_SUFFIXES,
    Inputs,
    InputSource,
    load_inputs,
)
from maskscope.documents.locations import bundled
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Progress
from maskscope.domain.shortening import shortened
from maskscope.domain.templates import placeholders
from maskscope_ui.batch.setup.reading_dialog import ReadingDialog
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.buttons import literal, menu_button
from maskscope_ui.widgets.dialogs import ask_folder, ask_open_path
from maskscope_ui.widgets.latest_task import LatestTask

_LONGEST_NAME = 24
_SUFFIXES = (".csv", ".tsv", ".jsonl", ".json", *WORKBOOK_SUFFIXES, *DOCUMENT_SUFFIXES)


class InputsPicker(QObject):
    """The inputs menu. `inputs` is None until a source has been chosen and read."""

    changed = Signal()
    progressed = Signal(Progress)
    failed = Signal(MaskscopeError)

    def __init__(self, workspace: Workspace, page: QWidget) -> None:
        super().__init__(page)
        self.source: InputSource | None = None
        self.inputs: Inputs | None = None
        self._workspace = workspace
        self._page = page
        self._reading = LatestTask(self)
        menu = QMenu(page)
        menu.addAction(self.tr("A table or a document…"), self.choose_file)
        menu.addAction(self.tr("A folder of documents…"), self.choose_folder)
        menu.addAction(self.tr("The sample orders"), self.open_samples)
        menu.addAction(self.tr("None: sample the same prompt repeatedly"), partial(self.use, None))
        menu.addSeparator()
        self._adjust = menu.addAction(self.tr("Encoding, delimiter, sheet, header…"), self.adjust)
        self.button = menu_button("", menu)
        self.button.setAccessibleName(self.tr("Inputs"))
        self._show(None)

    @property
    def is_reading(self) -> bool:
        return self._reading.busy

    def choose_file(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in _SUFFIXES)
        filters = self.tr("Tables and documents ({});;All files (*)").format(patterns)
        ask_open_path(self._page, self.tr("Inputs of the batch"), filters, self.open)

    def choose_folder(self) -> None:
        ask_folder(self._page, self.tr("Inputs of the batch"), self.open)

    def open_samples(self) -> None:
        self.open(bundled("assets") / "samples" / "orders")

    def open(self, path: Path) -> None:
        self.use(InputSource(path=path.resolve()))

    def use(self, source: InputSource | None) -> None:
        self.source = source
        self._reading.cancel()
        if source:
            wanted = placeholders(self._workspace.task)
            reading = load_inputs(source, wanted, self.progressed.emit)
            self._reading.start(reading, self._show, self._fail)
        self._show(None)

    def adjust(self) -> None:
        if self.source:
            ReadingDialog(self.source, self.use, self._page).open()

    def _fail(self, error: MaskscopeError) -> None:
        self._show(None)
        self.failed.emit(error)

    def _show(self, inputs: Inputs | None) -> None:
        self.inputs = inputs
        name = self.source.path.name if self.source else self.tr("No inputs")
        rows = self.tr(" · {:,} rows").format(len(inputs.rows)) if inputs else ""
        if inputs and len(inputs.rows) == 1:
            rows = self.tr(" · 1 row")
        self.button.setText(literal(shortened(name, _LONGEST_NAME) + rows))
        self._adjust.setEnabled(self.source is not None)
        self.changed.emit()
