"""The controls that start a branch from the selected token."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from maskscope.domain.steps import Candidate
from maskscope.runs.token_cells import token_label
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.buttons import button, literal
from maskscope_ui.widgets.keys import LocalKey
from maskscope_ui.widgets.layouts import FlowLayout, column


class BranchControls(QWidget):
    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self._controller = controller
        self._view = controller.view
        self._candidate: Candidate | None = None
        self._typed_at: int | None = None  # set until the engine accepts the typed text
        self.branch_button = button("", self._branch_here)
        self.unconstrained_button = button(
            self.tr("Continue unconstrained"), self._branch_unconstrained
        )
        self.typed = QLineEdit(placeholderText=self.tr("Type the next text, then press Enter"))
        self.typed.setAccessibleName(self.tr("Text to branch with"))
        self.typed.returnPressed.connect(self._branch_with_text)
        LocalKey(self.typed, QKeySequence.StandardKey.Cancel, self._cancel_typing)
        buttons = FlowLayout(GAP // 2)
        buttons.addWidget(self.branch_button)
        buttons.addWidget(self.unconstrained_button)
        self.setLayout(column(buttons, self.typed))
        self._view.selection_changed.connect(self.typed.hide)
        controller.started.connect(self._forget_typing)
        controller.run_failed.connect(self._resume_typing)

    def show_candidate(self, index: int, candidate: Candidate) -> None:
        """Offers to branch on `candidate` if it is an allowed alternative, else on typed text."""
        other = candidate.allowed and candidate.token != self._view.steps[index].chosen.token
        self._candidate = candidate if other else None
        name = self.tr("Branch on “{}”").format(token_label(candidate))
        self.branch_button.setText(literal(name if other else self.tr("Branch from here")))
        self.unconstrained_button.setEnabled(self._view.constrained_at(index))

    def branch_on(self, candidate: Candidate) -> None:
        if candidate.allowed:
            self._branch(picked=candidate)

    def _branch_here(self) -> None:
        if self._candidate:
            self.branch_on(self._candidate)
        else:
            self._ask_for_text()

    def _ask_for_text(self) -> None:
        self.typed.show()
        self.typed.setFocus()
        self.typed.selectAll()

    def _resume_typing(self) -> None:
        if self._typed_at is not None and self._typed_at == self._view.selection:
            self._ask_for_text()
        self._forget_typing()

    def _forget_typing(self) -> None:
        self._typed_at = None

    def _cancel_typing(self) -> None:
        self.branch_button.setFocus()
        self.typed.hide()

    def _branch_with_text(self) -> None:
        if self.typed.text():
            self._branch(typed=self.typed.text())

    def _branch(self, picked: Candidate | None = None, typed: str = "") -> None:
        index = self._view.selection
        if index is not None:
            self._typed_at = index if typed else None
            self._controller.branch(index, picked, typed, self._view.constrained_at(index))

    def _branch_unconstrained(self) -> None:
        if self._view.selection is not None:
            self._controller.branch(self._view.selection, constrained=False)
