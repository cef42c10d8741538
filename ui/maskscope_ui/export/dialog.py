"""The dialog that exports the task as code. It is not modal, and updates after each edit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from maskscope.documents.files import write_text
from maskscope.domain.errors import MaskscopeError, StorageError
from maskscope.domain.exports import Export, ExportedCode, Language
from maskscope.domain.source import Span
from maskscope_ui.export.caveats import CaveatList
from maskscope_ui.export.choices import TargetChoices
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.dialogs import Dialog, ask_save_path
from maskscope_ui.widgets.labels import ElidedLabel
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, row
from maskscope_ui.widgets.panel import Panel
from maskscope_ui.widgets.text_edit import CodeView


class ExportDialog(Dialog):
    """`go_to(span, source)` shows a span of the constraint text `source` in the editor."""

    def __init__(
        self,
        workspace: Workspace,
        checker: Checker,
        models: ModelPicker,
        go_to: Callable[[Span, str], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export as code"))
        self.exported: ExportedCode | None = None
        self._workspace, self._checker, self._models = workspace, checker, models
        self._go_to = go_to
        self._latest = LatestTask(self)
        self._timer = debounce(self, self._ask)
        self._make_parts()
        self._lay_out()
        changes = (workspace.changed, checker.started, checker.finished, models.changed)
        for signal in (*changes, self.choices.changed, self.rewritten.toggled):
            signal.connect(self._refresh)

    def present(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        self.choices.setFocus()
        self._refresh()

    def _make_parts(self) -> None:
        self.choices = TargetChoices(self._models.server)
        self.problem = Banner(inline=True)
        self.code = CodeView(self.tr("Exported code"), placeholder=self.tr("Writing the code…"))
        self.caveats = CaveatList()
        self.caveats.picked.connect(self._show_line)
        self.rewritten = QCheckBox()
        self.rewritten.hide()
        self.status = ElidedLabel(role="muted")
        self.copy_button = button(self.tr("Copy"), self._copy, "primary")
        self.copy_button.setDefault(True)
        self.save_button = button(self.tr("Save…"), self._choose_path)

    def _lay_out(self) -> None:
        code, warnings = Panel(self.tr("Code")), Panel(self.tr("Warnings"))
        code.set_body(self.code)
        warnings.set_body(self.caveats)
        warnings.add_trailing(self.rewritten)
        close = button(self.tr("Close"), self.close)
        footer = row(self.status, close, self.save_button, self.copy_button)
        footer.setStretch(0, 1)
        body = column(self.choices, self.problem, code, warnings, footer, margin=2 * GAP)
        body.setStretchFactor(code, 5)
        body.setStretchFactor(warnings, 2)
        self.setLayout(body)
        self.resize_in_ems(72, 58)

    def _refresh(self) -> None:
        """Disables Copy and Save until the outdated code has been generated again."""
        self._latest.cancel()
        self._set_exported(None)
        if self.isVisible():
            self._timer.start()

    def _ask(self) -> None:
        if self._checker.pending:
            return
        if self._checker.report is None:
            self._fail(self._checker.error or MaskscopeError(self.tr("The constraint is empty.")))
        else:
            self._latest.start(self._checker.grammar.ask(self._call()), self._show, self._fail)

    def _call(self) -> Export:
        choices, models = self.choices, self._models
        choices.model.setPlaceholderText(models.choice.name)
        server = models.server if models.server and models.server.url == choices.url else None
        return Export(
            self._workspace.task,
            choices.target.name,
            models.choice.replace(name=choices.model_name or models.choice.name),
            folder=str(models.installed.path) if models.installed else "",
            form=choices.form,
            rewritten=self.rewritten.isChecked(),
            url=choices.url,
            key_variable=server.key_variable if server else "",
            server_context=server.context if server else 0,
            seconds=self._checker.seconds,
            is_plan=bool(self._workspace.preset.items),
        )

    def _show(self, exported: ExportedCode) -> None:
        self.problem.hide()
        self.code.highlighter.set_language(exported.syntax)
        if exported.code != self.code.text():
            self.code.set_text(exported.code)
        self.caveats.show_caveats(exported.caveats)
        self._update_rewrite_option(exported.offer)
        self._set_exported(exported)

    def _fail(self, error: MaskscopeError) -> None:
        line = (self.tr("Show the line"), partial(self._show_line, error.span))
        self.problem.show_error(error, [line] if error.span else [])
        self.code.set_text("")
        self.code.setPlaceholderText("")
        self.caveats.empty()
        self._update_rewrite_option(None)

    def _update_rewrite_option(self, language: Language | None) -> None:
        self.rewritten.setVisible(language is not None)
        if language == "grammar":
            self.rewritten.setText(self.tr("Send Maskscope's &grammar, which enforces more"))
        else:
            self.rewritten.setText(self.tr("Use the &rewritten schema, which enforces more"))

    def _set_exported(self, exported: ExportedCode | None) -> None:
        self.exported = exported
        self.status.clear()
        for control in (self.copy_button, self.save_button):
            control.setEnabled(exported is not None)

    def _show_line(self, span: Span | None) -> None:
        if span and (window := self.parentWidget()):
            window.activateWindow()
            self._go_to(span, self._workspace.spec.source)

    def _copy(self) -> None:
        if self.exported:
            QApplication.clipboard().setText(self.exported.code)
            self.status.setText(self.tr("Copied."))

    def _choose_path(self) -> None:
        if self.exported:
            name, save = self.exported.file_name, partial(self._save, self.exported.code)
            ask_save_path(self, self.tr("Save the code"), f"*{Path(name).suffix}", name, save)

    def _save(self, code: str, path: Path) -> None:
        try:
            write_text(path, code)
        except StorageError as error:
            self.problem.show_error(error)
        else:
            self.status.setText(self.tr("Saved {}").format(path))
