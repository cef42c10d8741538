"""The tabs under the editor: findings, test strings, grammar, Pydantic classes and automaton."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSplitter

from maskscope.domain.report import Finding, Fix
from maskscope.domain.source import Span
from maskscope.domain.steps import output_bytes
from maskscope_ui.automaton.view import AutomatonView
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.trace_view_model import TraceViewModel
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.task.classes_view import ClassesView
from maskscope_ui.task.findings import FindingsView
from maskscope_ui.task.strings import StringsView
from maskscope_ui.widgets.panel import Panel
from maskscope_ui.widgets.text_edit import CodeView

_MOST_OF_COLUMN = 0.45


class AuditPanel(Panel):
    """Each signal carries the constraint's text that its offsets refer to."""

    line_requested = Signal(Span, str)
    fix_requested = Signal(Fix, str)

    def __init__(self, workspace: Workspace, checker: Checker) -> None:
        super().__init__()
        self._workspace = workspace
        self._checker = checker
        self._source = ""
        self._borrowed = 0
        self.findings = FindingsView()
        self.strings = StringsView(workspace, checker)
        self.grammar = CodeView(
            self.tr("Compiled grammar"),
            "grammar",
            self.tr("The grammar appears once the constraint compiles."),
        )
        self.classes = ClassesView(workspace, checker)
        self.automaton = AutomatonView(workspace, checker)
        self.add_tab(self.tr("Findings"), self.findings)
        self.add_tab(self.tr("Test strings"), self.strings)
        self.add_tab(self.tr("Grammar"), self.grammar)
        self.add_tab(self.tr("Pydantic"), self.classes)
        self.add_tab(self.tr("Automaton"), self.automaton)
        self._update_tabs()
        self.setFocusProxy(self.tabs)
        self.findings.picked.connect(self._go_to)
        self.findings.fix_picked.connect(self._fix)
        self.page_changed.connect(self._show_grammar)
        self.page_changed.connect(lambda: self._grow(-self._borrowed))
        self.strings.cramped.connect(self._grow)
        workspace.loaded.connect(self._show_check)
        checker.finished.connect(self._show_check)
        checker.plugins_listed.connect(self._show_failures)

    def follow(self, view: TraceViewModel) -> None:
        """Highlights the automaton's state at the selected token."""
        if view.selection is None:
            self.automaton.show_output(b"", "")
        else:
            written = output_bytes(view.tokens[: view.selection + 1])
            self.automaton.show_output(written, view.source)

    def _grow(self, pixels: int) -> None:
        """Takes height from the panel above, or gives it back, for as long as a tab needs it."""
        splitter = self.parentWidget()
        if not pixels or not isinstance(splitter, QSplitter):
            return
        at, sizes = splitter.indexOf(self), splitter.sizes()
        pixels = min(pixels, max(0, round(_MOST_OF_COLUMN * sum(sizes)) - sizes[at]))
        sizes[at - 1 : at + 1] = sizes[at - 1] - pixels, sizes[at] + pixels
        splitter.setSizes(sizes)
        self._borrowed += pixels

    def _show_failures(self) -> None:
        if self._checker.installed.failures:
            self._show_check()

    def _show_check(self) -> None:
        checker, title = self._checker, self.tr("Findings")
        self._source = self._workspace.spec.source
        if checker.report:
            self.findings.show_report(checker.report)
            if checker.report.findings:
                title += f" · {len(checker.report.findings)}"
        elif checker.pending:
            self.findings.show_message(self.tr("Checking the constraint…"))
        else:
            self.findings.show_message(self.tr("Findings appear once the constraint compiles."))
        for failure in checker.installed.failures:
            self.findings.add_line(failure, "warning")
        self.set_tab_title(self.findings, title)
        self._update_tabs()
        self._show_grammar()

    def _update_tabs(self) -> None:
        report = self._checker.report
        kind = report.kind if report else self._workspace.spec.kind
        self.set_tab_visible(self.classes, kind == "json_schema")
        self.set_tab_visible(self.automaton, kind == "regex")

    def _show_grammar(self) -> None:
        """Fills the Grammar tab only while it is open, since a grammar can be megabytes long."""
        report = self._checker.report
        text = report.grammar if report and self.body.currentWidget() is self.grammar else ""
        if text != self.grammar.text():
            self.grammar.set_text(text)

    def _go_to(self, finding: Finding) -> None:
        if finding.span:
            self.line_requested.emit(finding.span, self._source)

    def _fix(self, finding: Finding) -> None:
        self.fix_requested.emit(finding.fix, self._source)
