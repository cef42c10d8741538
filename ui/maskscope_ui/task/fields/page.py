"""The Fields tab: the table, or the reason why the text cannot be shown as one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from maskscope.authoring.fields import SchemaFields, SchemaPath
from maskscope.authoring.schema_text import SchemaText
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import sentences
from maskscope.domain.shortening import shortened
from maskscope.domain.source import Source
from maskscope_ui.editor.code_editor import CodeEditor
from maskscope_ui.task.fields.table import FieldTable
from maskscope_ui.task.fields.writer import FieldWriter
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.empty_page import EmptyPage
from maskscope_ui.widgets.layouts import column

_LONGEST_QUOTE = 60


class SchemaFieldsPage(QWidget):
    """Shows the editor's text. It reads that text only while it is visible."""

    def __init__(self, editor: CodeEditor) -> None:
        super().__init__()
        self._editor = editor
        self._shown_text: str | None = None
        self.writer = FieldWriter(editor)
        self.table = FieldTable(self.writer)
        self.notice = Banner(closable=True, inline=True)
        self.no_table = EmptyPage("", "", button(self.tr("Edit the text"), self._show_text))
        self._hint = EmptyPage(
            self.tr(
                "Type or paste the names of the fields, such as\n"
                "“customer, order number, date, total”"
            )
        )
        self._hint.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.table.viewport().setLayout(column(self._hint))
        layout = column(self.table, self.no_table, self.notice, spacing=0)
        layout.setContentsMargins(GAP - 2, 0, GAP - 2, GAP // 2)
        self.setLayout(layout)
        self.setMinimumSize(1, 1)
        self.setFocusProxy(self.table)
        editor.textChanged.connect(self._refresh)
        self.writer.refused.connect(self.notice.show_error)
        self.table.text_requested.connect(self._show_in_text)
        self.table.not_names.connect(self._take_other_text)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible() or self._shown_text == self._editor.text():
            return
        self._shown_text = self._editor.text()
        self.notice.hide()
        found = self._read()
        self.table.show_fields(found)
        self.table.setVisible(found is not None)
        self.no_table.setVisible(found is None)
        self._hint.setVisible(found is not None and not found.fields)

    def _read(self) -> SchemaFields | None:
        reason = self.tr(
            "The table shows the fields of an object. This schema describes no object."
        )
        try:
            found = SchemaText(self._editor.text()).fields
        except ConstraintError as error:
            found, reason = None, sentences(self.tr("The text cannot be read."), error.message)
        self.no_table.advice.set_message(reason)
        return found

    def _show_text(self) -> None:
        self._editor.go_to(Source("").span(0))

    def _show_in_text(self, path: SchemaPath) -> None:
        self._editor.go_to(SchemaText(self._editor.text()).document.key_span(path))

    def _take_other_text(self, text: str) -> None:
        """A whole constraint that is pasted into an empty table goes to the editor."""
        clipboard = QApplication.clipboard()
        if not self._editor.text().strip() and text.split() == clipboard.text().split():
            self._editor.paste()
            return
        message = self.tr("`{}` is not a list of names.").format(shortened(text, _LONGEST_QUOTE))
        hint = self.tr("Use a few words for each, and put commas between them.")
        self.notice.show_message(sentences(message, hint), "warning")
