"""The ways to get fields without writing JSON: from names, examples or `expected` columns.

The modules that do the work are imported on first use, so that a launch does not wait for them.
"""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from maskscope.authoring.fields import FieldSpec
from maskscope.batches.inputs import Inputs
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.templates import fold
from maskscope.workers.threads import in_thread
from maskscope_ui.widgets.latest_task import LatestTask

_INSTRUCTION = "Extract the fields from this text."
_USUAL_COLUMN = "text"
_MOST_COLUMNS = 8


class FieldCommands(QObject):
    """`add` puts fields in the schema. `from_inputs` is enabled while the inputs allow it."""

    failed = Signal(MaskscopeError)

    def __init__(self, add: Callable[[Sequence[FieldSpec]], object], panel: QWidget) -> None:
        super().__init__(panel)
        self._add, self._panel = add, panel
        self._inputs = Inputs()
        self._columns: tuple[str, ...] = ()
        self._inferring = LatestTask(self)
        self.from_inputs = QAction(self.tr("Infer fields from the expected columns"), self)
        self.from_inputs.setEnabled(False)
        self.from_inputs.triggered.connect(lambda: self.infer(self._inputs))

    @property
    def default_prompt(self) -> str:
        """A prompt that shows the model the inputs' `text` column, or else their other columns."""
        names = self._columns[:_MOST_COLUMNS]
        if not names or _USUAL_COLUMN in map(fold, self._columns):
            names = (_USUAL_COLUMN,)
        lines = (f"{name}: " * (len(names) > 1) + "{{" + name + "}}" for name in names)
        return "\n".join([_INSTRUCTION, "", *lines])

    def set_inputs(self, inputs: Inputs | None) -> None:
        """Tells it the batch's current inputs."""
        self._inputs = inputs or Inputs()
        self._columns = _input_columns(inputs) if inputs else ()
        self.from_inputs.setEnabled(len(self._columns) < len(self._inputs.columns))

    def infer(self, inputs: Inputs) -> None:
        """Adds the fields that the `expected` columns have, and the schema lacks."""
        from maskscope.authoring.inference import fields_from_rows

        self._columns = _input_columns(inputs)
        rows = map(inputs.values, range(len(inputs.rows)))
        inferring = in_thread(partial(fields_from_rows, rows))
        self._inferring.start(inferring, self._add, self.failed.emit)

    def ask_for_examples(self) -> None:
        from maskscope_ui.task.fields.examples_dialog import InferFieldsDialog

        dialog = InferFieldsDialog(self._panel)
        dialog.inferred.connect(self._add)
        dialog.inputs_read.connect(self.infer)
        dialog.open()

    def cancel(self) -> None:
        self._inferring.cancel()


def _input_columns(inputs: Inputs) -> tuple[str, ...]:
    from maskscope.authoring.inference import is_expected

    return tuple(name for name in inputs.columns if not is_expected(name))
