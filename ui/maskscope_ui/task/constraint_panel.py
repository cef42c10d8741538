"""The Constraint panel: the editor and the field table, the kind, and whether it compiles."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from maskscope.authoring.fields import FieldSpec
from maskscope.domain.calls import Reformat
from maskscope.domain.errors import MaskscopeError, NotDerivedError, WorkerError
from maskscope.domain.report import FindingStatus
from maskscope_ui.editor.code_editor import Annotation, CodeEditor
from maskscope_ui.editor.find_bar import FindBar
from maskscope_ui.editor.gutter import Severity
from maskscope_ui.editor.indentation import INDENT, PYTHON_INDENT
from maskscope_ui.language.translation import localised
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.workspace import ReferencedFiles, Workspace
from maskscope_ui.task.classes_bar import ClassesBar
from maskscope_ui.task.field_commands import FieldCommands
from maskscope_ui.task.plugin_menu import PluginMenu
from maskscope_ui.task.schema_assistant import SchemaAssistant
from maskscope_ui.task.start_hint import StartHint
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import literal, menu_button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.highlighter import LONGEST_COLORED_LINE
from maskscope_ui.widgets.labels import ElidedLabel, TextRole, set_role
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, holder
from maskscope_ui.widgets.panel import Panel

if TYPE_CHECKING:
    from maskscope_ui.task.fields.page import SchemaFieldsPage

_SCHEMA = "json_schema"
_LONGEST_NAME_LIST = 5000
_ALTERNATION = re.compile(r"[^\s,]+\|[^\s,]+\s*")
_SLOW_CHECK_MS = 600  # a quicker check does not make the verdict flicker
_SHORTEST_EDITOR = 48


def severity_of(status: FindingStatus) -> Severity:
    return "warning" if status in (FindingStatus.GUARDED, FindingStatus.NARROWED) else "muted"


class ConstraintPanel(Panel):
    """`prompt_suggested` carries a prompt that suits the fields which have just been added."""

    prompt_suggested = Signal(str)

    def __init__(self, workspace: Workspace, checker: Checker) -> None:
        super().__init__()
        self._workspace = workspace
        self._checker = checker
        self._formatting = LatestTask(self)
        # The kind and files of each text that a paste replaced, so that undo restores them.
        self._replaced_states: dict[str, tuple[str, ReferencedFiles]] = {}
        self._is_pasted = False
        self._slow = debounce(self, self._show_checking, _SLOW_CHECK_MS)

        placeholder = self.tr(
            "Type or paste a JSON Schema, Pydantic classes, a regex, a grammar, choices, an XML "
            "Schema or tools. Or drop a file."
        )
        self.editor = CodeEditor(self.tr("Constraint"), placeholder)
        self.editor.setMinimumHeight(_SHORTEST_EDITOR)
        self.editor.assistant = SchemaAssistant(checker)
        self.commands = FieldCommands(self.add_fields, self)
        self.start_hint = StartHint(self.editor, self.commands, self._begin_fields)
        self.find_bar = FindBar(self.editor)
        self.problem = Banner(inline=True)
        self.verdict = ElidedLabel()
        self.classes = ClassesBar(workspace, checker)
        self.plugins = PluginMenu(workspace, checker, self)
        self._kind_menu = QMenu(self)
        self._kinds = QActionGroup(self._kind_menu)
        self.kind_button = menu_button("", self._kind_menu, "flat")
        self.kind_button.setAccessibleName(self.tr("Kind of constraint"))
        self.set_title(self.tr("Constraint"))
        self._table_layout = column()
        self._table_page = holder(self._table_layout)
        self._text_page = holder(column(self.find_bar, self.editor, spacing=0))
        self.add_tab(self.tr("Fields"), self._table_page)
        self.add_tab(self.tr("Text"), self._text_page)
        self.show_text()
        self.add_leading(self.kind_button)
        self.add_leading(self.plugins.button)
        self.add_trailing(self.verdict)
        self.add_footer(column(column(self.problem, margin=GAP // 2), self.classes, spacing=0))
        self.body.setMinimumHeight(0)  # lets an error under the editor shrink the others
        self.setFocusProxy(self.editor)

        self.editor.textChanged.connect(self._edited)
        self.editor.replacing.connect(self._expect_new_text)
        self.editor.needs_showing.connect(self.show_text)
        self.page_changed.connect(self._on_page_changed)
        self.commands.failed.connect(self.problem.show_error)
        workspace.loaded.connect(self._load)
        workspace.changed.connect(self._show_kind)
        checker.started.connect(self._slow.start)
        checker.finished.connect(self._show_check)
        checker.plugins_listed.connect(self._list_kinds)
        self._kinds.triggered.connect(lambda action: checker.choose_kind(action.data()))
        self._list_kinds()

    @cached_property
    def fields(self) -> "SchemaFieldsPage":
        from maskscope_ui.task.fields.page import SchemaFieldsPage

        page = SchemaFieldsPage(self.editor)
        self._table_layout.addWidget(page)
        page.writer.added.connect(self._suggest_prompt)
        self._checker.task_needed.connect(page.table.finish_editing)
        return page

    @property
    def shows_fields(self) -> bool:
        return self.body.currentWidget() is self._table_page

    def show_text(self) -> None:
        self.show_tab(self._text_page)

    def show_fields(self) -> None:
        self.show_tab(self._table_page)
        self.setFocus()

    def switch_view(self) -> None:
        if self.shows_fields or self._workspace.spec.kind != _SCHEMA:
            self.show_text()
            self.setFocus()
        else:
            self.show_fields()

    def add_fields(self, specs: Sequence[FieldSpec]) -> None:
        """Adds fields to the schema, or replaces a constraint that cannot have any."""
        if self._workspace.spec.kind == _SCHEMA and self.fields.writer.can_add:
            self.show_fields()
            self.fields.writer.add(specs)
        else:
            self._replace_with_fields(specs)

    def paste(self) -> None:
        (self.fields.table if self.shows_fields else self.editor).paste()

    def find_text(self) -> None:
        self.show_text()
        self.find_bar.begin()

    def reformat(self) -> None:
        spec = self._workspace.spec

        def apply(text: str) -> None:
            if self.editor.text() == spec.source != text:
                self.editor.replace_text(text)
                self.editor.setTextCursor(self.editor.cursor_at(0))

        self._formatting.start(self._checker.grammar.ask(Reformat(spec)), apply, self._show_error)

    def _begin_fields(self) -> None:
        self._checker.choose_kind(_SCHEMA)
        self.show_fields()
        self.fields.table.begin_adding()

    def _replace_with_fields(self, specs: Sequence[FieldSpec]) -> None:
        self._remember_state()
        self._checker.choose_kind(_SCHEMA)
        self.fields.writer.start_with(specs)
        self.problem.hide()
        self.show_fields()

    def _suggest_prompt(self) -> None:
        self.prompt_suggested.emit(self.commands.default_prompt)

    def _on_page_changed(self) -> None:
        self.setFocusProxy(self.fields.table if self.shows_fields else self.editor)
        if self.shows_fields:
            self.fields.show()
            # The Edit menu must not cut a selection that cannot be seen.
            cursor = self.editor.textCursor()
            cursor.clearSelection()
            self.editor.setTextCursor(cursor)

    def _list_kinds(self) -> None:
        self._kind_menu.clear()
        for kind in self._checker.installed.kinds:
            action = self._kinds.addAction(
                self._kind_menu.addAction(literal(localised(kind.title)))
            )
            action.setCheckable(True)
            action.setData(kind.name)
        self._show_kind()

    def _load(self) -> None:
        self.commands.cancel()
        self._is_pasted = False
        if self.shows_fields:
            self.fields.table.reset()  # closes any cell, which was about the previous task
        self._replaced_states.clear()
        self.editor.set_annotations(())
        self.editor.set_text(self._workspace.spec.source)
        self.problem.hide()
        self._show_checking()

    def _remember_state(self) -> None:
        spec = self._workspace.spec
        if spec.source:
            self._replaced_states[spec.source] = (spec.kind, self._workspace.siblings)

    def _expect_new_text(self) -> None:
        self._is_pasted = True
        self._replaced_states.clear()
        self._remember_state()
        self._workspace.siblings = ReferencedFiles()  # pasted text may read no file
        self._workspace.edit_constraint(root="", derived=None)
        self._checker.detect_and_check()

    def _edited(self) -> None:
        text = self.editor.text()
        if text != self._workspace.spec.source and text in self._replaced_states:
            self._remember_state()
            kind, self._workspace.siblings = self._replaced_states.pop(text)
            self._checker.choose_kind(kind)
        self._workspace.edit_source(text)

    def _show_kind(self) -> None:
        kind = self._checker.kind
        self.kind_button.setText(literal(localised(kind.title)))
        for action in self._kinds.actions():
            action.setChecked(action.data() == kind.name)
        self.tabs.setVisible(kind.name == _SCHEMA)
        self.title.setVisible(kind.name != _SCHEMA)
        if kind.name != _SCHEMA:
            self.show_text()
        self.editor.highlighter.set_language(kind.syntax)
        self.editor.indents = kind.syntax not in ("regex", "plain")  # where a space may count
        self.editor.indent_step = PYTHON_INDENT if kind.syntax == "python" else INDENT

    def _show_message(self, verdict: str, role: TextRole) -> None:
        self.verdict.setText(verdict)
        set_role(self.verdict, role)

    def _show_checking(self) -> None:
        self._show_message(self.tr("checking…"), "muted")

    def _show_check(self) -> None:
        self._slow.stop()
        report, error = self._checker.report, self._checker.error
        annotations: list[Annotation] = []
        if isinstance(error, WorkerError):
            self._show_message(self.tr("not checked"), "warning")
            self.problem.show_error(error, [(self.tr("Try again"), self._checker.check_again)])
        elif isinstance(error, NotDerivedError):  # The bar below says more.
            self._show_message(self.tr("not run"), "warning")
            self.problem.hide()
        elif error:
            self._show_message(self.tr("✕ does not compile"), "error")
            self._show_error(error)
            annotations = [(error.span, "error", error.message)] if error.span else []
        else:
            self._show_message(self.tr("✓ compiles") if report else "", "good")
            self.problem.hide()
        if report:
            self._offer_to_format()
            annotations = [
                (f.span, severity_of(f.status), f.message) for f in report.findings if f.span
            ]
        self.editor.set_annotations(annotations)
        self._offer_fields()

    def _offer_fields(self) -> None:
        """Offers a schema for a list of names, if it was just pasted or was typed as a schema."""
        spec, is_pasted, self._is_pasted = self._workspace.spec, self._is_pasted, False
        if spec.kind == _SCHEMA:
            error = self._checker.error  # YAML with a mistake could pass for described names
            may_be_names = error is not None and not re.search(r"^\s*type:", spec.source, re.M)
        else:
            is_plain = spec.kind in ("regex", "choice") and not _ALTERNATION.fullmatch(spec.source)
            may_be_names = is_pasted and is_plain
        if not may_be_names or len(spec.source) > _LONGEST_NAME_LIST:
            return
        from maskscope.authoring.field_names import fields_named

        if len(specs := fields_named(spec.source)) > 1:
            message = self.tr("This looks like a list of {} field names.").format(len(specs))
            use = (self.tr("Use as fields"), partial(self._replace_with_fields, specs))
            self.problem.show_message(message, actions=[use])

    def _offer_to_format(self) -> None:
        """Offers to reformat a very long line, which Qt lays out again at each keystroke."""
        longest = max(map(len, self._workspace.spec.source.split("\n")))
        if self._checker.kind.syntax == "json" and longest > LONGEST_COLORED_LINE:
            message = self.tr("A line this long gets no colours, and is slow to edit.")
            self.problem.show_message(message, actions=[(self.tr("Format"), self.reformat)])

    def _show_error(self, error: MaskscopeError) -> None:
        actions = (
            [(self.tr("Go to the line"), partial(self.editor.go_to, error.span))]
            if error.span
            else []
        )
        self.problem.show_error(error, actions)
