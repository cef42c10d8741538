"""Looks up any token's probability and mask result at the selected step. Needs the model."""

import asyncio

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.model_calls import TokenMatches
from maskscope.runs.recording import BranchPoint
from maskscope.runs.token_cells import WHITESPACE_SIGNS
from maskscope_ui.language.translation import localised
from maskscope_ui.runs.inspector.candidates import CandidateList
from maskscope_ui.state.run_controller import RunController, RunState
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, row

_TYPING_SECONDS = 0.15


class VocabularySearch(QWidget):
    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self._controller = controller
        self._asking = LatestTask(self)
        self.query = QLineEdit()
        self.query.setPlaceholderText(self.tr("Type any token…"))
        self.query.setAccessibleName(self.tr("Search the vocabulary"))
        self.query.setClearButtonEnabled(True)
        self.allowed_only = QCheckBox(self.tr("List allowed"))
        self.allowed_only.setProperty("role", "muted")
        self.summary = MessageLabel(role="small")
        self.matches = CandidateList(self.tr("Tokens found"), scrolls=True)
        heading = row(MessageLabel(self.tr("SEARCH THE VOCABULARY"), "section"), self.allowed_only)
        heading.setStretch(0, 1)
        layout = column(heading, self.query, self.summary, self.matches, spacing=GAP - 2)
        layout.setStretchFactor(self.matches, 1)
        layout.addStretch(0)
        self.setLayout(layout)
        self.query.textChanged.connect(self._search)
        self.allowed_only.toggled.connect(self._search)
        controller.view.selection_changed.connect(self._search)
        self._show_message("")

    @property
    def in_use(self) -> bool:
        return self.matches.isVisible() and (self.query.hasFocus() or self.allowed_only.hasFocus())

    def _search(self) -> None:
        view = self._controller.view
        self._asking.cancel()
        index, wanted = view.selection, self.query.text() or self.allowed_only.isChecked()
        branch_point = (
            view.branch_point(index) if wanted and view.steps and index is not None else None
        )
        if branch_point is None:
            self._show_message("")
            return
        busy = self._controller.state is RunState.RUNNING
        self._show_message(
            self.tr("Waiting for the run to pause or end…") if busy else self.tr("Searching…")
        )
        self._asking.start(
            self._ask(branch_point, view.constrained_at(branch_point.keep)), self._list, self._fail
        )

    async def _ask(self, branch_point: BranchPoint, constrained: bool) -> TokenMatches:
        await asyncio.sleep(_TYPING_SECONDS)
        query = self.query.text()
        for character, sign in WHITESPACE_SIGNS.items():
            query = query.replace(sign, character)
        request = self._controller.with_local_model(branch_point.request(constrained=constrained))
        return await self._controller.runner.search(request, query, self.allowed_only.isChecked())

    def _list(self, matches: TokenMatches) -> None:
        view = self._controller.view
        if not matches or view.selection is None:
            self._show_message(self.tr("No token matches."))
            return
        self._show_message(
            self.tr("{:,} found, {:,} allowed").format(len(matches), sum(matches.allowed))
        )
        self.matches.show_rows(matches, view.steps[view.selection].chosen.token)

    def _fail(self, error: MaskscopeError) -> None:
        reason = self.tr("A trace stores only the top candidates, so searching needs the model. {}")
        self._show_message(reason.format(localised(str(error))))

    def _show_message(self, message: str) -> None:
        self.summary.set_message(message)
        self.summary.setVisible(bool(message))
        self.matches.setVisible(bool(message))  # keeps the layout steady during typing
        self.matches.show_rows(())
