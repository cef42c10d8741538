"""Two runs side by side."""

import re

from PySide6.QtWidgets import QStackedWidget, QWidget

from maskscope.runs.compare import ComparedRun, Comparison, own_lines
from maskscope.runs.token_cells import token_count, visible
from maskscope_ui.language.translation import localised
from maskscope_ui.runs.wording import branch_verdict, code
from maskscope_ui.theme import GAP, PADDING, current_theme, on_theme_change
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import ElidedLabel, MessageLabel, plain_label, set_role
from maskscope_ui.widgets.layouts import column, holder, row, scrolled
from maskscope_ui.widgets.stretch_area import StretchArea
from maskscope_ui.widgets.tables import Table
from maskscope_ui.widgets.text_edit import CodeView, selection

_WORD = re.compile(r"(?s).\S{0,11}")


class _SideHeading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = ElidedLabel(role="strong")
        self.verdict = plain_label()
        self.figures = ElidedLabel(role="small")
        facts = row(self.verdict, self.figures)
        facts.setStretch(1, 1)
        self.setLayout(column(self.title, facts, spacing=2))
        self.setContentsMargins(PADDING, 0, PADDING, 0)

    def show_side(self, side: ComparedRun) -> None:
        text, role = branch_verdict(side.branch)
        self.title.setText(localised(side.title))
        self.verdict.setText(text)
        set_role(self.verdict, role)
        figures = [localised(token_count(len(side.steps)))]
        if side.branch.outcome:
            figures.append(self.tr("{:.2f} s").format(side.branch.outcome.stats.seconds))
        self.figures.setText(" · ".join(figures))


class ComparePage(QWidget):
    """Shows two outputs with their differences highlighted, or a table of changed fields."""

    def __init__(self) -> None:
        super().__init__()
        self._comparison: Comparison | None = None
        self.summary = MessageLabel()
        self.headings = _SideHeading(), _SideHeading()
        self.texts = CodeView(self.tr("Left output")), CodeView(self.tr("Right output"))
        self.changes = Table(self.tr("Changed fields"), [""] * 3, [1, 2], "")
        self.fields_button = button("", role="flat")
        self.fields_button.setCheckable(True)
        self._views = QStackedWidget()
        sides = (column(*side, spacing=2) for side in zip(self.headings, self.texts, strict=True))
        halves = row(*sides, spacing=0)
        for index in range(halves.count()):
            halves.setStretch(index, 1)
        self._views.addWidget(holder(halves))
        self._views.addWidget(self.changes)
        self.fields_button.toggled.connect(self._views.setCurrentIndex)
        top = row(self.summary, self.fields_button)
        top.setStretch(0, 1)
        top.setContentsMargins(PADDING, GAP, PADDING, GAP // 2)
        self.setLayout(column(scrolled(column(top, StretchArea(self._views, lines=7), spacing=2))))
        on_theme_change(self._tint)

    def show_comparison(self, comparison: Comparison) -> None:
        self._comparison = comparison
        sides = comparison.left, comparison.right
        for side, heading, view in zip(sides, self.headings, self.texts, strict=True):
            heading.show_side(side)
            view.set_text(side.text)
            view.highlighter.set_language("json" if side.text.startswith(("{", "[")) else "")
            view.setTextCursor(view.cursor_at(comparison.divergence or 0))
        self.summary.set_message(self._summary(comparison))
        titles = (localised(side.title) for side in sides)
        self.changes.setHeaderLabels([self.tr("Field"), *titles])
        changes, absent = comparison.changes or (), self.tr("(absent)")
        rows = ((each.pointer, each.left or absent, each.right or absent) for each in changes)
        for item in self.changes.set_rows(rows):
            for index in (1, 2):
                item.setFont(index, current_theme().mono())
        self.fields_button.setChecked(False)
        self.fields_button.setText(self.tr("Changed fields ({})").format(len(changes)))
        self.fields_button.setVisible(bool(changes))
        self._tint()

    def _summary(self, comparison: Comparison) -> str:
        at = comparison.divergence
        if at is None:
            return self.tr("The two outputs are the same.")
        left, right = (self._excerpt(side, at) for side in (comparison.left, comparison.right))
        message = self.tr("The outputs diverge at token {0:,}: {1} versus {2}.")
        message = message.format(comparison.left.step_at(at) + 1, left, right)
        same = self.tr("Every field is the same.") if comparison.changes == () else ""
        return f"{message} {same}".strip()

    def _excerpt(self, side: ComparedRun, at: int) -> str:
        word = _WORD.match(side.text, at)
        return code(visible(word[0])) if word else self.tr("the end")

    def _tint(self) -> None:
        at = self._comparison.divergence if self._comparison else None
        fill = current_theme().colors.highlighted_line
        for view, other in zip(self.texts, reversed(self.texts), strict=True):
            spans = () if at is None else own_lines(view.text(), other.text(), at)
            view.setExtraSelections([selection(view.cursor_at(*span), fill) for span in spans])
