"""What the empty constraint editor shows: the ways to begin."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from maskscope_ui.editor.code_editor import CodeEditor
from maskscope_ui.task.field_commands import FieldCommands
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.layouts import FlowLayout, column


class StartHint(QWidget):
    """Lies over the editor, below its placeholder, while the editor is empty."""

    def __init__(
        self, editor: CodeEditor, commands: FieldCommands, list_fields: Callable[[], object]
    ) -> None:
        super().__init__()
        self._editor, self._commands = editor, commands
        about = self.tr(
            "No JSON is needed. Paste names such as “customer, order number, date, total”, or "
            "fill in a table."
        )
        self.list_button = button(self.tr("Add fields"), list_fields, "primary")
        self.examples_button = button(self.tr("Infer from examples…"), commands.ask_for_examples)
        self.inputs_button = button(
            self.tr("Use the expected columns"), commands.from_inputs.trigger
        )
        buttons = FlowLayout()
        for each in (self.list_button, self.examples_button, self.inputs_button):
            buttons.addWidget(each)
        heading = MessageLabel(self.tr("Or start with the fields that you want"), "strong")
        self.setLayout(column(heading, MessageLabel(about, "muted"), buttons, None))
        area = column(self)
        area.setSizeConstraint(area.SizeConstraint.SetNoConstraint)
        editor.viewport().setLayout(area)
        editor.textChanged.connect(self._refresh)
        commands.from_inputs.enabledChanged.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        editor, room = self._editor, self.rect().adjusted(GAP, 0, -GAP, 0)
        text, wrapped = editor.placeholderText(), Qt.TextFlag.TextWordWrap
        top = editor.fontMetrics().boundingRect(room, wrapped, text).height() + 2 * PADDING
        self.setContentsMargins(GAP, top, PADDING, 0)

    def _refresh(self) -> None:
        self.setVisible(self._editor.document().isEmpty())
        self.inputs_button.setVisible(self._commands.from_inputs.isEnabled())
