"""The tab that draws a regex's state machine, and follows the selected token through it."""

import codecs

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from maskscope.domain.diagram import Diagram, DrawAutomaton
from maskscope.domain.request import ConstraintSpec
from maskscope.runs.token_cells import visible
from maskscope_ui.automaton.canvas import AutomatonCanvas
from maskscope_ui.language.translation import localised
from maskscope_ui.runs.wording import code
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column


class AutomatonView(QWidget):
    """The Automaton tab. It requests a diagram only while it is visible."""

    def __init__(self, workspace: Workspace, checker: Checker) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Automaton"))
        self._workspace = workspace
        self._checker = checker
        self._asking = LatestTask(self)
        self._drawn: ConstraintSpec | None = None
        self._output = b"", ""
        self.caption = MessageLabel(role="muted")
        self.caption.setContentsMargins(PADDING, GAP, PADDING, 0)
        self.canvas = AutomatonCanvas()
        self.canvas.setObjectName("scrolled")
        self._area = QScrollArea(widgetResizable=True)
        self._area.setAccessibleName(self.tr("State machine"))
        self._area.setWidget(self.canvas)
        layout = column(self.caption, self._area, spacing=0)
        layout.setStretchFactor(self._area, 1)
        self.setLayout(layout)
        checker.finished.connect(self._refresh)

    def show_output(self, prefix: bytes, source: str) -> None:
        """Highlights the state after `prefix`, provided that `source` is the regex displayed."""
        self._output = prefix, source
        if self.isVisible():
            self._highlight()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        spec = self._workspace.spec
        if self._checker.pending or not self.isVisible():
            return
        self._asking.cancel()
        if spec == self._drawn:
            self._highlight()
        elif self._checker.report is None:
            self._show(spec, self.tr("A regex's state machine appears here once it compiles."))
        else:
            if self._drawn is None:
                self.caption.set_message(self.tr("Drawing…"))
            self._asking.start(
                self._checker.grammar.ask(DrawAutomaton(spec)),
                lambda answer: self._show(spec, answer),
                lambda error: self._show(spec, str(error)),
            )

    def _show(self, spec: ConstraintSpec, answer: Diagram | str) -> None:
        if isinstance(answer, str):
            self._drawn = None
            self.canvas.show_diagram(Diagram((), ()))
            self._area.setAccessibleDescription("")
            self.caption.set_message(answer)
        else:
            self._drawn = spec
            self.canvas.show_diagram(answer)
            self._area.setAccessibleDescription(self._in_words(answer))
            self.canvas.resize(self.canvas.minimumSize().expandedTo(self._area.viewport().size()))
            self._highlight()

    def _highlight(self) -> None:
        if self._drawn is None:
            return
        (prefix, source), diagram = self._output, self.canvas.diagram
        # An incomplete UTF-8 character causes no transition.
        text = codecs.getincrementaldecoder("utf-8")("replace").decode(prefix)
        current = None
        if source == self._drawn.source:
            taken = diagram.walk(text)
            current = taken[-1].target if taken else 0
            self.canvas.highlight(taken, current)
            place = self._place(current, text[len(taken) :])
        else:
            self.canvas.highlight((), None)
            place = self.tr("The regex has changed since this run.") if source else ""
        self.caption.set_message(" ".join(filter(None, (self._summary(diagram), place))))
        centre, room = self.canvas.centre_of(current or 0).toPoint(), self._area.viewport().size()
        self._area.ensureVisible(centre.x(), centre.y(), room.width() // 3, room.height() // 3)

    def _summary(self, diagram: Diagram) -> str:
        count = len(diagram.states)
        size = self.tr("1 state.") if count == 1 else self.tr("{} states.").format(count)
        if not diagram.approximated:
            return size
        loose = self.tr("Approximate: the diagram, like the mask, allows more than {} does.")
        parts = self.tr(" or ").join(map(localised, diagram.approximated))
        return f"{size} {loose.format(parts)}"

    def _in_words(self, diagram: Diagram) -> str:
        """Describes the diagram for a screen reader."""
        move, end = (
            self.tr("State {0} goes to {1} on {2}."),
            self.tr("The output may end in state {}."),
        )
        moves = (move.format(each.source, each.target, each.label.whole) for each in diagram.moves)
        ends = (end.format(at) for at, state in enumerate(diagram.states) if state.accepting)
        return "\n".join([*moves, *ends])

    def _place(self, state: int, unread: str) -> str:
        if unread:
            stuck = self.tr("The output is stuck in state {0}, which has no transition for {1}.")
            return stuck.format(state, code(visible(unread[0])))
        if self.canvas.diagram.states[state].accepting:
            return self.tr("The output is in state {}, and may end here.").format(state)
        return self.tr("The output is in state {}.").format(state)
