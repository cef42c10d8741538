"""The dialog that infers fields from pasted examples, or from a table's `expected` columns."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from maskscope.authoring.fields import FieldSpec
from maskscope.authoring.inference import fields_from_examples
from maskscope.batches.inputs import Inputs, InputSource, read_inputs
from maskscope.domain.errors import InputError, MaskscopeError
from maskscope.workers.threads import in_thread
from maskscope_ui.language.translation import localised
from maskscope_ui.task.fields.lines import type_title
from maskscope_ui.theme import PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.dialogs import Dialog, ask_open_path
from maskscope_ui.widgets.labels import MessageLabel, set_role
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, row
from maskscope_ui.widgets.text_edit import TextEdit

_SAMPLE = '{"customer": "Oak & Iron", "total": 730.5}\n{"customer": "Marlow Books"}'
_MOST_LISTED = 12


class InferFieldsDialog(Dialog):
    inferred = Signal(object)  # a tuple of FieldSpec
    inputs_read = Signal(Inputs)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._specs: tuple[FieldSpec, ...] = ()
        self._reading = LatestTask(self)
        self.setWindowTitle(self.tr("Infer fields from examples"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        about = self.tr(
            "Paste some answers as JSON, or choose a table that has `expected` columns. A field "
            "that some of them lack is marked as one that may be missing."
        )
        self.examples = TextEdit(self.tr("Example answers"), _SAMPLE)
        self.examples.setProperty("mono", True)
        self.examples.setProperty("boxed", True)
        self.preview = MessageLabel()
        self.add_button = button(self.tr("Add the fields"), self._add, "primary")
        table = button(self.tr("Choose a table…"), self._choose_table)
        buttons = row(table, None, button(self.tr("Cancel"), self.reject), self.add_button)
        parts = MessageLabel(about, "muted"), self.examples, self.preview, buttons
        self.setLayout(column(*parts, margin=PADDING + 4, spacing=PADDING))
        self.resize_in_ems(44, 28)
        self.examples.textChanged.connect(debounce(self, self._infer).start)
        self._infer()

    def _infer(self) -> None:
        self._specs, text = (), self.examples.text()
        try:
            self._specs = fields_from_examples(text) if text.strip() else ()
        except InputError as error:
            self._show_error(error)
        else:
            names = [f"`{spec.name}` ({type_title(spec.type)})" for spec in self._specs]
            more = ["…"] * (len(names) > _MOST_LISTED)
            self.preview.set_message(", ".join([*names[:_MOST_LISTED], *more]))
            set_role(self.preview, "")
        self.add_button.setEnabled(bool(self._specs))

    def _show_error(self, error: MaskscopeError) -> None:
        self.preview.set_message(localised(str(error)))
        set_role(self.preview, "error")

    def _add(self) -> None:
        self._infer()
        if self._specs:
            self.accept()
            self.inferred.emit(self._specs)

    def _choose_table(self) -> None:
        ask_open_path(self, self.tr("Table with expected values"), "", self._read)

    def _read(self, path: Path) -> None:
        reading = in_thread(partial(read_inputs, InputSource(path=path)))
        self._reading.start(reading, self._pass_on, self._show_error)

    def _pass_on(self, inputs: Inputs) -> None:
        self.accept()
        self.inputs_read.emit(inputs)
