"""The panel beside the table: a row's input and prompt, and the card of its current value."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from maskscope.domain.request import Task
from maskscope.domain.templates import filled, placeholders
from maskscope_ui.batch.review.cell_card import CellCard
from maskscope_ui.batch.review.controller import ReviewController
from maskscope_ui.batch.review.source_view import SourceView
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.keys import LocalKey
from maskscope_ui.widgets.labels import ElidedLabel
from maskscope_ui.widgets.layouts import column, holder
from maskscope_ui.widgets.panel import Panel

if TYPE_CHECKING:
    from maskscope.batches.review.source import RowSource

_MOST_HIGHLIGHTED = 60


class SourcePanel(Panel):
    def __init__(self, review: ReviewController) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Source"))
        self._review = review
        self._task, self._inputs = Task(), dict[str, str]()
        self.view, self.prompt = SourceView(), SourceView()
        self.prompt.setAccessibleName(self.tr("The row's prompt"))
        self.card = CellCard(review, self.view)
        self.note = Banner()
        self.name = ElidedLabel(role="muted")
        self._note_area = holder(column(self.note, margin=GAP))
        self.add_tab(self.tr("Source"), holder(column(self._note_area, self.view, spacing=0)))
        self.add_tab(self.tr("Prompt"), self.prompt)
        self.add_trailing(self.name)
        self.add_footer(column(self.card))
        self.page_changed.connect(self._show_prompt)
        LocalKey(
            self.view, QKeySequence.StandardKey.InsertParagraphSeparator, self.card.use_selection
        )
        self.show_nothing()

    def show_nothing(self) -> None:
        self._task, self._inputs = Task(), {}
        self.view.show_text("")
        self.view.setPlaceholderText(self.tr("The selected row's input appears here."))
        self.name.setText("")
        self._note_area.hide()
        self.card.hide()
        self._show_prompt()

    def show_input(self, task: Task, inputs: Mapping[str, str], number: int, error: str) -> None:
        """Shows a row that has not been run. `error` says why its document is unreadable."""
        self._show_source(task, inputs, number, error)
        self.card.hide()

    def show_current(self) -> None:
        """Shows the review's current row."""
        reviewed, task = self._review.current, self._review.task
        if reviewed is None or task is None:
            self.show_nothing()
            return
        row = reviewed.row
        source = self._show_source(task, row.inputs, row.row)
        names = [self._review.name, *list(reviewed.cells)[:_MOST_HIGHLIGHTED]]
        places = {
            name: source.places(cell.value, [q for q in row.quotes if q.pointer == cell.pointer])
            for name in dict.fromkeys(names)
            if (cell := reviewed.cells.get(name))
        }
        self.view.show_places(places, self._review.name)
        self.card.show()

    def _show_source(
        self, task: Task, inputs: Mapping[str, str], number: int, error: str = ""
    ) -> "RowSource":
        from maskscope.batches.review.source import RowSource

        self._task, self._inputs = task, dict(inputs)
        source = RowSource(inputs or {"": task.prompt}, placeholders(task))
        self.view.setPlaceholderText("")
        self.view.show_text(source.text, source.headings)
        self.name.setText(source.name or self.tr("Row {}").format(number))
        if error or source.note:
            self.note.show_message(error or source.note, "error" if error else "info")
        self._note_area.setVisible(bool(error or source.note))
        self._show_prompt()
        return source

    def _show_prompt(self) -> None:
        if self.body.currentWidget() is self.prompt:
            task = self._task
            with suppress(KeyError):  # a placeholder that is not a column stays as it is
                task = filled(task, self._inputs)
            self.prompt.show_text("\n\n".join(filter(None, (task.system, task.prompt))))
