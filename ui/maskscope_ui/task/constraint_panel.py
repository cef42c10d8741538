"""The Constraint panel: the editor, its kind, and whether it compiles."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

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
from maskscope_ui.task.plugin_menu import PluginMenu
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import literal, menu_button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.highlighter import LONGEST_COLORED_LINE
from maskscope_ui.widgets.labels import ElidedLabel, TextRole, set_role
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, holder
from maskscope_ui.widgets.panel import Panel

_SLOW_CHECK_MS = 600  # a quicker check does not make the verdict flicker
_SHORTEST_EDITOR = 48


def severity_of(status: FindingStatus) -> Severity:
    return "warning" if status in (FindingStatus.GUARDED, FindingStatus.NARROWED) else "muted"


class ConstraintPanel(Panel):
    def __init__(self, workspace: Workspace, checker: Checker) -> None:
        super().__init__()
        self._workspace = workspace
        self._checker = checker
        self._formatting = LatestTask(self)
        # The kind and files of each text that a paste replaced, so that undo restores them.
        self._replaced_states: dict[str, tuple[str, ReferencedFiles]] = {}
        self._slow = debounce(self, self._show_checking, _SLOW_CHECK_MS)

        placeholder = self.tr(
            "Type or paste a JSON Schema, Pydantic classes, a regex, a grammar, choices, an XML "
            "Schema or tools. Or drop a file."
        )
        self.editor = CodeEditor(self.tr("Constraint"), placeholder)
        self.editor.setMinimumHeight(_SHORTEST_EDITOR)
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
        self.add_leading(self.kind_button)
        self.add_leading(self.plugins.button)
        self.add_trailing(self.verdict)
        below = column(self.problem, margin=GAP // 2)
        self.set_body(holder(column(self.find_bar, self.editor, below, self.classes, spacing=0)))
        self.body.setMinimumHeight(0)  # lets an error under the editor shrink the others
        self.setFocusProxy(self.editor)

        self.editor.textChanged.connect(self._edited)
        self.editor.replacing.connect(self._expect_new_text)
        workspace.loaded.connect(self._load)
        workspace.changed.connect(self._show_kind)
        checker.started.connect(self._slow.start)
        checker.finished.connect(self._show_check)
        checker.plugins_listed.connect(self._list_kinds)
        self._kinds.triggered.connect(lambda action: checker.choose_kind(action.data()))
        self._list_kinds()

    def reformat(self) -> None:
        spec = self._workspace.spec

        def apply(text: str) -> None:
            if self.editor.text() == spec.source != text:
                self.editor.replace_text(text)
                self.editor.setTextCursor(self.editor.cursor_at(0))

        self._formatting.start(self._checker.grammar.ask(Reformat(spec)), apply, self._show_error)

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
