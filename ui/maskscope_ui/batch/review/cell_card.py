"""The card under the source: the current value, what is known of it, and what to do about it."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from maskscope.batches.review.reviewed_row import CellState, ReviewedCell, ReviewedRow
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.messages import sentences
from maskscope.domain.shortening import shortened
from maskscope_ui.batch.review.controller import ReviewController
from maskscope_ui.batch.review.source_view import SourceView
from maskscope_ui.batch.rows.cell_styles import remarks, value_text
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.banner import Banner, Level
from maskscope_ui.widgets.buttons import button, literal, menu_button
from maskscope_ui.widgets.labels import ElidedLabel, MessageLabel, code_html, plain_label, set_role
from maskscope_ui.widgets.layouts import FlowLayout, column, row

_LONGEST_OFFER, _LONGEST_VALUE, _LONGEST_ERROR = 26, 600, 300
_MOST_READINGS = 2


class CellCard(QFrame):
    def __init__(self, review: ReviewController, source: SourceView) -> None:
        super().__init__()
        self._review, self._source = review, source
        self._readings: list[str] = []
        self.name = ElidedLabel(role="section")
        self.confidence = plain_label()
        self.confidence.setToolTip(
            self.tr(
                "From the model's probabilities. It is calibrated only if the task has examples"
            )
        )
        self.value = ElidedLabel(role="value")
        self.note = Banner()
        self.offers = [
            button("", partial(self._use_reading, at), "primary") for at in range(_MOST_READINGS)
        ]
        self.accept = button(self.tr("Accept"), review.accept)
        self.edit = button("", review.edit)
        self.accept_row = button(self.tr("Accept row"), review.accept_row)
        self.more = QMenu(self)
        self._more_button = menu_button(self.tr("More"), self.more, "flat")
        self._hint = MessageLabel(role="small")
        self._lay_out()
        self.more.aboutToShow.connect(self._list_more)
        review.changed.connect(self._refresh)
        review.decisions.refused.connect(self._show_refusal)
        source.selectionChanged.connect(self._offer_selection)
        self._refresh()

    def use_selection(self) -> None:
        if len(self._readings) == 1:
            self._use_reading(0)

    def _lay_out(self) -> None:
        buttons = FlowLayout(GAP // 2)
        for control in (*self.offers, self.accept, self.edit, self.accept_row):
            buttons.addWidget(control)
        heading = row(self.name, None, self.confidence, self._more_button)
        lines = column(heading, self.value, self.note, buttons, self._hint, spacing=GAP - 2)
        lines.setContentsMargins(PADDING, GAP // 2, PADDING, GAP)
        self.setLayout(lines)

    def _refresh(self) -> None:
        reviewed, cell = self._review.current, self._review.cell
        self.name.setText(self._review.name if cell else self.tr("THIS ROW"))
        self.note.hide()
        for part in (self.value, self.accept, self.edit):
            part.setVisible(cell is not None)
        self.confidence.setText("")
        self.accept_row.setVisible(bool(reviewed and reviewed.cells and not reviewed.is_reviewed))
        if reviewed and cell:
            self._show_cell(reviewed, cell)
        elif reviewed and not reviewed.shown.valid:
            self.note.show_message(" ".join(reviewed.row.errors)[:_LONGEST_ERROR], "error")
        self._offer_selection()

    def _show_cell(self, reviewed: ReviewedRow, cell: ReviewedCell) -> None:
        text = value_text(cell.value)[:_LONGEST_VALUE]
        self.value.setText(" ".join(text.split()))
        self.value.setToolTip(code_html(text))
        self.edit.setText(self.tr("Choose…") if self._review.choices else self.tr("Edit"))
        if cell.confidence is not None and not cell.state.is_checked:
            self.confidence.setText(self.tr("{:.0%} sure").format(cell.confidence))
            set_role(self.confidence, "warning" if cell.state.is_doubtful else "muted")
        is_wrong = cell.state is CellState.NOT_IN_INPUT or cell.expected
        level: Level = "error" if is_wrong else "info" if cell.state.is_checked else "warning"
        if notes := remarks(reviewed, self._review.name, cell):
            self.note.show_message(sentences(*notes), level)

    def _offer_selection(self) -> None:
        cell, text = self._review.cell, self._source.selected_text
        self._readings = []
        if cell and text:
            from maskscope.batches.review.values import selected_values

            self._readings = selected_values(text, self._review.field, cell.value)
        for at, offer in enumerate(self.offers):
            offer.setVisible(at < len(self._readings))
            if at < len(self._readings):
                value = shortened(" ".join(value_text(self._readings[at]).split()), _LONGEST_OFFER)
                offer.setText(literal(self.tr("Use “{}”").format(value)))
        hint = self.tr(
            "Select the right text above, or press F2. Enter accepts, and N skips to the next "
            "doubtful value."
        )
        if cell is None:
            hint = self.tr("Click a value to check it. N goes to the next doubtful one.")
        elif text.strip() and not self._readings:
            hint = self.tr("The selected text is not a value of this field's type.")
        self._hint.set_message(hint)

    def _use_reading(self, at: int) -> None:
        self._review.correct(self._readings[at])
        cursor = self._source.textCursor()
        cursor.clearSelection()
        self._source.setTextCursor(cursor)

    def _show_refusal(self, error: MaskscopeError) -> None:
        self.note.show_error(error)

    def _list_more(self) -> None:
        review, menu = self._review, self.more
        reviewed, cell, field = review.current, review.cell, review.field
        menu.clear()
        if reviewed is None:
            return
        if cell and (field is None or field.may_be_missing):
            menu.addAction(self.tr("Set to null\tDelete"), partial(review.correct, "null"))
        if cell and reviewed.list_around(cell.pointer):
            menu.addAction(self.tr("Add an item like this one"), partial(review.change_list, True))
            menu.addAction(self.tr("Remove this item"), partial(review.change_list, False))
        if not reviewed.row.plan:
            menu.addAction(self.tr("Correct the whole output…"), review.edit_output)
        menu.addSeparator()
        undo = menu.addAction(self.tr("Undo\tCtrl+Z"), review.decisions.undo)
        undo.setEnabled(review.decisions.can_undo)
        back = menu.addAction(self.tr("Take back this row's review"), review.take_back)
        back.setEnabled(reviewed.record is not None)
        menu.addSeparator()
        menu.addAction(self.tr("See the tokens\tT"), review.tokens_requested.emit)
