"""The inspector's page for a traced token: the candidates before and after masking."""

from PySide6.QtWidgets import QWidget

from maskscope.domain.steps import TOP_CANDIDATES, Candidate, Mark, Step
from maskscope.runs.token_cells import percent, visible
from maskscope_ui.runs.inspector.branch_controls import BranchControls
from maskscope_ui.runs.inspector.candidates import CandidateList
from maskscope_ui.runs.inspector.enum_ranking import EnumRankingView
from maskscope_ui.runs.inspector.mask_explanation import MaskExplanationView
from maskscope_ui.runs.inspector.vocabulary import VocabularySearch
from maskscope_ui.runs.inspector.whole_choice import WholeChoiceView
from maskscope_ui.runs.wording import origin_note, retry_note
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import MessageLabel, plain_label
from maskscope_ui.widgets.layouts import column, row

_FEW_WANTED = 5
_FEW_ALLOWED = 3


class StepView(QWidget):
    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self._view = controller.view
        self.mass = plain_label(role="figure")
        self.count = plain_label(role="figure")
        self._vocabulary_size = MessageLabel(role="muted")
        self.note = Banner()
        self.more = button(self.tr("More"), role="flat")
        self.more.setCheckable(True)
        self.more.setAccessibleName(self.tr("Show every recorded candidate"))
        self.wanted = CandidateList(self.tr("What the model wanted"))
        self._allowed_heading = MessageLabel(role="section")
        self.allowed = CandidateList(self.tr("Likeliest allowed tokens"))
        self.explanation = MaskExplanationView(controller)
        self.branching = BranchControls(controller)
        self.options = EnumRankingView(controller.view)
        self.whole_choice = WholeChoiceView(controller.view)
        self.search = VocabularySearch(controller)
        self._lists = self.wanted, self.allowed, self.search.matches
        self._lay_out()
        for candidates in self._lists:
            candidates.selected.connect(self._select_candidate)
            candidates.picked.connect(self.branching.branch_on)
        self.more.toggled.connect(self._list_candidates)
        self.more.toggled.connect(self.options.list_all)
        self.more.toggled.connect(self.whole_choice.list_all)

    def show_step(self, index: int) -> None:
        step = self._view.steps[index]
        self.mass.setText(percent(step.allowed_mass))
        self.count.setText(f"{step.allowed_count:,}")
        if started := self._view.started:
            size = started.model.vocabulary_size
            self._vocabulary_size.set_message(self.tr("of {:,} tokens").format(size))
        self._show_note(index, step)
        self._list_candidates()
        self._select_candidate(step.wanted if step.mark is Mark.SUBSTITUTED else step.chosen)

    def _lay_out(self) -> None:
        of_mass = MessageLabel(self.tr("of the probability was allowed"), "muted")
        figures = row(
            column(self.mass, of_mass, None, spacing=2),
            column(self.count, self._vocabulary_size, None, spacing=2),
            spacing=PADDING,
        )
        figures.setStretch(0, 3)
        figures.setStretch(1, 2)
        wanted = row(MessageLabel(self.tr("WHAT THE MODEL WANTED"), "section"), self.more)
        wanted.setStretch(0, 1)
        layout = column(
            figures,
            self.note,
            self.whole_choice,
            column(wanted, self.wanted, spacing=0),
            column(self._allowed_heading, self.allowed, spacing=GAP // 2),
            column(self.explanation, self.branching),
            self.options,
            self.search,
            margin=PADDING,
            spacing=PADDING,
        )
        layout.setStretchFactor(self.search, 1)
        self.setLayout(layout)

    def _show_note(self, index: int, step: Step) -> None:
        retries = self._view.retries().get(index, [])
        lines = [*(retry_note(visible(text), why) for text, why in retries), origin_note(step)]
        if any(lines):
            self.note.show_message("\n".join(lines).strip(), "error" if step.disputed else "info")
        else:
            self.note.hide()

    def _list_candidates(self) -> None:
        if self._view.selection is None:
            return
        step = self._view.steps[self._view.selection]
        everything = self.more.isChecked()
        wanted = step.candidates[: TOP_CANDIDATES if everything else _FEW_WANTED]
        allowed = [candidate for candidate in step.candidates if candidate.allowed]
        if not everything:
            allowed = [] if all(each.allowed for each in wanted) else allowed[:_FEW_ALLOWED]
        if step.chosen.allowed and step.chosen not in allowed:
            allowed.append(step.chosen)
        self.wanted.show_rows(wanted, step.chosen.token)
        self.allowed.show_rows(allowed, step.chosen.token, step.allowed_mass)
        self._allowed_heading.set_message(
            self.tr("CHOSEN TOKEN, AFTER MASKING")
            if allowed == [step.chosen]
            else self.tr("LIKELIEST TOKENS AFTER MASKING")
        )

    def _select_candidate(self, candidate: Candidate) -> None:
        index = self._view.selection
        if index is None:
            return
        for candidates in self._lists:
            if candidates is not self.sender():
                candidates.clearSelection()
        self.branching.show_candidate(index, candidate)
        self.explanation.explain(index, candidate)
