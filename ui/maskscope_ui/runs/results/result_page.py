"""The Result tab: the messages about a run, then its output with errors underlined."""

from collections.abc import Iterable

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QStackedWidget

from maskscope.domain.kinds import writes_json
from maskscope.domain.report import Violation
from maskscope.domain.steps import output_text
from maskscope_ui.runs.results.cards import CardPager, cards
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import GAP, PADDING, on_theme_change
from maskscope_ui.widgets.empty_page import EmptyPage
from maskscope_ui.widgets.layouts import column, scrolled
from maskscope_ui.widgets.stretch_area import StretchArea
from maskscope_ui.widgets.text_edit import CodeView, underline


class ResultPage(QStackedWidget):
    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self._view = controller.view
        self.pager = CardPager(controller)
        self.pager.setContentsMargins(PADDING, GAP, PADDING, 0)
        self.output = CodeView(self.tr("Output"))
        self.addWidget(EmptyPage(self.tr("The validated output appears here.")))
        self.addWidget(scrolled(column(self.pager, StretchArea(self.output, lines=2), spacing=0)))
        self._view.branch_changed.connect(self._refresh)
        self._view.streamed.connect(self._append)
        on_theme_change(self._refresh)
        self._refresh()

    def _append(self, text: str) -> None:
        self.output.moveCursor(QTextCursor.MoveOperation.End)
        self.output.insertPlainText(text)

    def _refresh(self) -> None:
        view, outcome = self._view, self._view.outcome
        self.setCurrentIndex(int(bool(view.live or outcome or view.tokens)))
        self.output.setPlaceholderText(self.tr("Writing…") if view.live else "")
        text = outcome.text if outcome else "" if view.live else output_text(view.tokens)
        is_json = view.request and writes_json(view.request.task.constraint.kind)
        self.output.highlighter.set_language("json" if is_json else "")
        if text != self.output.text():
            self.output.set_text(text)
        self._underline(outcome.violations if outcome and not outcome.finish.cut_off else ())
        self.pager.show_cards(list(cards(outcome, view.analysis.diagnoses)) if outcome else [])

    def _underline(self, violations: Iterable[Violation]) -> None:
        spans = (violation.output_span for violation in violations)
        self.output.setExtraSelections(
            [underline(self.output.cursor_at(span.start, span.end)) for span in spans if span]
        )
