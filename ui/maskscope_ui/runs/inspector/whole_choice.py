"""Shows the candidates of a value that was chosen as a whole."""

import math

from PySide6.QtWidgets import QWidget

from maskscope.domain.steps import Candidate, Origin, WholeChoice
from maskscope.runs.token_cells import percent
from maskscope_ui.runs.inspector.candidates import CandidateList
from maskscope_ui.state.trace_view_model import TraceViewModel
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.layouts import column

_FEW = 4


class WholeChoiceView(QWidget):
    """Hidden unless the selected token is part of such a value."""

    def __init__(self, view: TraceViewModel) -> None:
        super().__init__()
        self._view = view
        self._all = False
        self.heading = MessageLabel(role="section")
        self.ranking = CandidateList(self.tr("Whole values"), shows_mask=False, wraps=True)
        self.sources = MessageLabel(role="muted")
        self.setLayout(column(self.heading, self.ranking, self.sources, spacing=GAP // 2))
        view.selection_changed.connect(self._refresh)
        view.branch_changed.connect(self._refresh)
        self.hide()

    def list_all(self, wanted: bool) -> None:
        self._all = wanted
        self._refresh()

    def _refresh(self) -> None:
        choice = self._choice()
        self.setVisible(choice is not None)
        if choice is None:
            return
        self.heading.set_message(
            self.tr("CHOSEN AMONG WHOLE OPTIONS")
            if choice.among == "options"
            else self.tr("CHOSEN AMONG SPANS OF THE INPUT")
        )
        texts = [option.text for option in choice.options]
        chosen = texts.index(choice.chosen) if choice.chosen in texts else 0
        rows = [
            Candidate(rank, option.text.encode(errors="replace"), option.probability, True)
            for rank, option in enumerate(choice.options)
            if self._all or rank < _FEW or rank == chosen
        ]
        self.ranking.show_rows(rows, chosen)
        best = choice.options[chosen]
        model, examples = (percent(math.exp(min(x, 0))) for x in (best.model, best.examples))
        self.sources.set_message(
            self.tr("The model alone gave it {0}, and the examples {1}.").format(model, examples)
            if any(option.examples for option in choice.options)
            else self.tr("The model alone gave it {}.").format(model)
        )

    def _choice(self) -> WholeChoice | None:
        """The choice that was made at the first token of the selected value."""
        index, steps = self._view.selection, self._view.steps
        if index is None or index >= len(steps):
            return None
        while index and steps[index].origin is Origin.SCORED and not steps[index].choices:
            index -= 1
        choices = steps[index].choices
        return choices[-1] if choices and choices[-1].options else None
