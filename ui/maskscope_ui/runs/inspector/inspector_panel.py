"""The panel that describes the selected token."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton

from maskscope.runs.token_cells import visible
from maskscope_ui.runs.inspector.remote_chunk_view import RemoteChunkView
from maskscope_ui.runs.inspector.step_view import StepView
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.empty_page import EmptyPage
from maskscope_ui.widgets.labels import ElidedLabel
from maskscope_ui.widgets.layouts import column, scrolled
from maskscope_ui.widgets.panel import Panel

_NARROWEST = 230


class InspectorPanel(Panel):
    def __init__(self, controller: RunController) -> None:
        super().__init__(self.tr("Token"))
        self._view = controller.view
        self.pointer = ElidedLabel(role="muted")
        self.step = StepView(controller)
        self.chunk = RemoteChunkView()
        self._step_page = scrolled(column(self.step))
        self._chunk_page = scrolled(column(self.chunk))
        self._empty = EmptyPage("")
        for page in (self._step_page, self._chunk_page):
            page.setParent(self)  # or the garbage collector may delete it at any moment
            page.hide()
        self._previous = self._arrow_button("‹", self.tr("Previous token"), -1)
        self._next = self._arrow_button("›", self.tr("Next token"), 1)
        self.add_leading(self.pointer)
        self._step_page.verticalScrollBar().rangeChanged.connect(self._keep_typing_in_view)
        self._view.selection_changed.connect(self._show_selection)
        self._view.steps_changed.connect(self._follow_tokens)
        self._show_selection()

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().expandedTo(QSize(_NARROWEST, 0))

    def _arrow_button(self, sign: str, name: str, distance: int) -> QPushButton:
        def move() -> None:
            index = self._view.selection
            self._view.select(0 if index is None else index + distance)

        made = button(sign, move, "flat")
        made.setAccessibleName(name)
        made.setToolTip(name)
        self.add_trailing(made)
        return made

    def _keep_typing_in_view(self) -> None:
        if self.step.search.in_use:
            bar = self._step_page.verticalScrollBar()
            bar.setValue(bar.maximum())
        elif self.step.branching.typed.isVisible():
            self._step_page.ensureWidgetVisible(self.step.branching.typed)

    def _follow_tokens(self) -> None:
        index, count = self._view.selection, len(self._view.tokens)
        self._previous.setEnabled(bool(index))
        self._next.setEnabled(count > (0 if index is None else index + 1))
        if (advice := self._advice()) != self._empty.advice.message:
            self._empty.advice.set_message(advice)

    def _advice(self) -> str:
        if self._view.chunks:
            return self.tr("Click a token to see what the server reported about it.")
        if self._view.steps:
            return self.tr(
                "Click a token to see what the model wanted there, and why it was masked."
            )
        return self.tr("After a run, click a token to see what the model wanted there.")

    def _show_selection(self) -> None:
        view, index = self._view, self._view.selection
        self._follow_tokens()
        self.set_title(
            self.tr("Token") if index is None else self.tr("Token {:,}").format(index + 1)
        )
        self.pointer.clear()
        if index is None:
            self.step.explanation.clear()
            self.set_body(self._empty)
        elif view.chunks:
            self.chunk.show_chunk(view.chunks[index])
            self.set_body(self._chunk_page)
        else:
            self.pointer.setText(visible(view.steps[index].pointer))
            self.step.show_step(index)
            self.set_body(self._step_page)
