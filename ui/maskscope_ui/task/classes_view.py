"""The Pydantic tab: the JSON Schema as classes."""

from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from maskscope.documents.files import write_text
from maskscope.domain.calls import WriteClasses
from maskscope.domain.errors import StorageError
from maskscope_ui.language.translation import localised
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import ask_save_path
from maskscope_ui.widgets.labels import ElidedLabel, rich
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, row
from maskscope_ui.widgets.text_edit import CodeView


class ClassesView(QWidget):
    """Generates the classes only while it is visible."""

    def __init__(self, workspace: Workspace, checker: Checker) -> None:
        super().__init__()
        self._workspace = workspace
        self._checker = checker
        self._latest = LatestTask(self)
        self.code = CodeView(self.tr("Pydantic classes"), "python")
        self.status = ElidedLabel(role="muted")
        self.copy_button = button(self.tr("Copy"), self._copy, "flat")
        self.save_button = button(self.tr("Save…"), self._choose_path, "flat")
        self.status.setContentsMargins(PADDING, 0, GAP, GAP // 2)
        buttons = column(self.copy_button, self.save_button, None, margin=GAP // 4, spacing=0)
        self.setLayout(column(row(self.code, buttons, spacing=0), self.status, spacing=0))
        checker.started.connect(self._latest.cancel)
        checker.finished.connect(self._ask)

    def showEvent(self, event: QShowEvent) -> None:
        self._show("", self.tr("Writing the classes…"))
        self._ask()

    def _ask(self) -> None:
        if self._checker.pending or not self.isVisible():
            return
        if self._checker.report is None:
            self._show("", self.tr("Classes appear once the schema compiles."))
            return
        written = self._checker.grammar.ask(WriteClasses(self._workspace.spec))
        self._latest.start(written, self._show, lambda error: self._show("", str(error)))

    def _show(self, code: str, reason: str = "") -> None:
        """Shows the code, or the `reason` why there is none."""
        if code != self.code.text():
            self.code.set_text(code)
            # The panel is short, and the imports would fill it.
            self.code.verticalScrollBar().setValue(code.partition("class ")[0].count("\n"))
        self.code.setPlaceholderText(localised(reason))
        self._show_message("")
        for control in (self.copy_button, self.save_button):
            control.setEnabled(bool(code))

    def _show_message(self, message: str) -> None:
        self.status.setText(message)
        self.status.setVisible(bool(message))
        self.status.setToolTip(message and rich(message))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.code.text())
        self._show_message(self.tr("Copied."))

    def _choose_path(self) -> None:
        ask_save_path(self, self.tr("Save the classes"), "*.py", "models.py", self._save)

    def _save(self, path: Path) -> None:
        try:
            write_text(path, self.code.text())
        except StorageError as error:
            self._show_message(localised(str(error)))
        else:
            self._show_message(self.tr("Saved {}").format(path))
