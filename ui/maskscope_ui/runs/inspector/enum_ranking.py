"""Ranks an enum's options by the probability of the whole option, not of its first token."""

from PySide6.QtWidgets import QWidget

from maskscope.domain.outcome import EnumChoice
from maskscope.domain.steps import Candidate
from maskscope_ui.runs.inspector.candidates import CandidateList
from maskscope_ui.runs.wording import code
from maskscope_ui.state.trace_view_model import TraceViewModel
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.layouts import column

_FEW = 5


class EnumRankingView(QWidget):
    """Hidden unless the selected token is part of an enum's value."""

    def __init__(self, view: TraceViewModel) -> None:
        super().__init__()
        self._view = view
        self._all = False
        self.ranking = CandidateList(self.tr("Enum options"), wraps=True)
        self.misled = Banner()
        heading = MessageLabel(self.tr("RELATIVE PROBABILITY OF EACH ENUM OPTION"), "section")
        self.setLayout(column(heading, self.ranking, self.misled, spacing=GAP // 2))
        view.selection_changed.connect(self._refresh)
        view.branch_changed.connect(self._refresh)

    def list_all(self, wanted: bool) -> None:
        self._all = wanted
        self._refresh()

    def _refresh(self) -> None:
        choice = self._choice()
        self.setVisible(choice is not None)
        if choice is None:
            return
        rows = [
            Candidate(number, option.text.encode(errors="replace"), option.probability, True)
            for number, option in enumerate(choice.options)
        ]
        chosen = next((at for at, option in enumerate(choice.options) if option.chosen), None)
        few = [each for each in rows if each.token < _FEW or each.token == chosen]
        total = sum(option.probability for option in choice.options)
        self.ranking.show_rows(rows if self._all else few, chosen, total)
        warning = self.tr(
            "{} is the likeliest option as a whole, but the first token led to another."
        )
        self.misled.show_message(warning.format(code(choice.options[0].text)), "warning")
        self.misled.setVisible(choice.misled)

    def _choice(self) -> EnumChoice | None:
        index, steps = self._view.selection, self._view.steps
        for choice in self._view.analysis.choices:
            if index is not None and choice.options and choice.step <= index:
                later = range(choice.step + 1, index + 1)
                if all(steps[at].pointer == choice.pointer for at in later):
                    return choice
        return None
