"""The Test strings tab, which checks each string against the mask and the validator."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from maskscope.domain.calls import TryStrings
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.outcome import Finish
from maskscope.domain.report import StringVerdict
from maskscope.domain.source import Source
from maskscope_ui.language.translation import localised
from maskscope_ui.runs import wording
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, PADDING, on_theme_change
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.labels import MessageLabel, plain_label, set_role
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import clear, column, row, scrolled
from maskscope_ui.widgets.text_edit import TextEdit, underline

_MOST_LINES = 8
_LAYOUT_MS = 50  # by when a change has been laid out


class _GrowingBox(TextEdit):
    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(name, placeholder)
        self.setProperty("mono", True)
        self.setProperty("boxed", True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportMargins(0, 0, 0, 0)
        self.document().setDocumentMargin(GAP - 2)
        self.textChanged.connect(self._fit)
        on_theme_change(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        document = self.document()
        blocks = map(document.findBlockByNumber, range(min(document.blockCount(), _MOST_LINES)))
        needed = sum(self.blockBoundingRect(block).height() for block in blocks)
        self.setFixedHeight(round(min(needed, _MOST_LINES * self.fontMetrics().height())) + GAP + 1)


class StringRow(QWidget):
    removed = Signal(QWidget)

    def __init__(self, text: str) -> None:
        super().__init__()
        self.box = _GrowingBox(self.tr("Test string"), self.tr("A sample output to check"))
        self.box.set_text(text)
        self.mask_verdict = plain_label()
        self.validator_verdict = plain_label()
        self.detail = MessageLabel(role="muted")
        self.remove_button = button(self.tr("Remove"), lambda: self.removed.emit(self), "flat")
        verdicts = row(self.mask_verdict, self.validator_verdict, None, self.remove_button)
        self.setLayout(column(self.box, verdicts, self.detail, spacing=2))
        self.show_verdict(None)

    def show_verdict(self, verdict: StringVerdict | None, reason: str = "") -> None:
        """Shows the verdict, or the `reason` why there is none."""
        self.mask_verdict.clear()
        self.validator_verdict.clear()
        self.box.setExtraSelections([])
        if verdict:
            passes, blocked = self.tr("✓ Mask allows"), self.tr("✕ Mask blocks")
            self.mask_verdict.setText(passes if verdict.grammar else blocked)
            set_role(self.mask_verdict, "good" if verdict.grammar else "error")
            label, role = wording.verdict(Finish.COMPLETE, verdict.valid, verdict.undecided)
            self.validator_verdict.setText(label)
            set_role(self.validator_verdict, role)
            reason = self._explain(verdict)
        self.detail.set_message(reason)
        self.detail.setVisible(bool(reason))

    def _explain(self, verdict: StringVerdict) -> str:
        """Underlines the first place that fails, and returns what is wrong there."""
        text = self.box.text()
        if blocked := verdict.blocked:
            span = Source(text).span(len(text) if blocked.offset is None else blocked.offset)
            message = blocked.message
        elif verdict.violations:
            violation = verdict.violations[0]
            if violation.output_span is None:
                return violation.message
            span, message = violation.output_span, violation.message
        else:
            return ""
        self.box.setExtraSelections([underline(self.box.visible_cursor(span.start, span.end))])
        message = localised(message)
        if span.line > 1:
            return self.tr("Row {}, character {}. {}").format(span.line, span.column, message)
        return self.tr("Character {}. {}").format(span.start + 1, message)


class StringsView(QWidget):
    """`cramped` carries the height that is lacking to show every string with its verdict."""

    cramped = Signal(int)

    def __init__(self, workspace: Workspace, checker: Checker) -> None:
        super().__init__()
        self._workspace = workspace
        self._checker = checker
        self._latest = LatestTask(self)
        self._timer = debounce(self, self._check_strings)
        self._measuring = debounce(self, self._measure, _LAYOUT_MS)
        self.rows: list[StringRow] = []
        self._list = column(spacing=PADDING)
        self.add_button = button(self.tr("Add a string"), self._add_blank)
        advice = MessageLabel(
            self.tr("Check a sample output against the mask and the validator."), "muted"
        )
        footer = row(self.add_button, advice, spacing=PADDING)
        footer.setStretch(1, 1)
        content = column(self._list, footer, None)
        content.setContentsMargins(PADDING, GAP, PADDING, GAP)
        self._area = scrolled(content)
        self.setLayout(column(self._area))
        workspace.loaded.connect(self._load)
        checker.started.connect(self._latest.cancel)
        checker.finished.connect(self._check_strings)

    def showEvent(self, event: QShowEvent) -> None:
        self._check_strings()

    def _load(self) -> None:
        clear(self._list)
        self.rows = []
        for text in self._workspace.preset.test_strings:
            self._add(text)

    def _add(self, text: str) -> None:
        added = StringRow(text)
        added.box.textChanged.connect(self._edited)
        added.removed.connect(self._remove)
        self.rows.append(added)
        self._list.addWidget(added)

    def _add_blank(self) -> None:
        self._add("")
        self._edited()
        self.rows[-1].box.setFocus()
        debounce(self.rows[-1], self._scroll_to_end, _LAYOUT_MS).start()

    def _scroll_to_end(self) -> None:
        self._area.ensureWidgetVisible(self.add_button)

    def _remove(self, removed: StringRow) -> None:
        self.rows.remove(removed)
        removed.hide()
        removed.deleteLater()
        self._edited()

    def _edited(self) -> None:
        self._workspace.set_test_strings(tuple(each.box.text() for each in self.rows))
        self._latest.cancel()
        self._timer.start()

    def _check_strings(self) -> None:
        checker = self._checker
        if checker.pending or not self.rows or not self.isVisible():
            return
        if checker.report is None:
            self._show_none(self.tr("Strings are checked once the constraint compiles."))
            return
        call = TryStrings(
            self._workspace.spec, self._workspace.preset.test_strings, checker.seconds
        )
        self._latest.start(checker.grammar.ask(call), self._show, self._failed)

    def _show(self, verdicts: tuple[StringVerdict, ...]) -> None:
        for each, verdict in zip(self.rows, verdicts, strict=True):
            each.show_verdict(verdict)
        self._measuring.start()

    def _measure(self) -> None:
        if not self.rows or not self.isVisible():
            return
        lacking = self.rows[-1].geometry().bottom() + GAP - self._area.viewport().height()
        if lacking > 0:
            self.cramped.emit(lacking)

    def _failed(self, error: MaskscopeError) -> None:
        self._show_none(str(error))

    def _show_none(self, reason: str) -> None:
        for each in self.rows:
            each.show_verdict(None, reason)
