"""The run panels in a window of their own, and a runner whose events a test writes."""

import asyncio

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QSplitter

from maskscope.domain.errors import ModelError
from maskscope.domain.events import Finished
from maskscope.domain.outcome import Finish
from maskscope.domain.report import Explanation
from maskscope.domain.steps import output_text
from maskscope.runs.run import Run
from maskscope.session.session import Session
from maskscope_ui.runs.inspector.inspector_panel import InspectorPanel
from maskscope_ui.runs.results.result_panel import ResultPanel
from maskscope_ui.runs.status import RunFigures
from maskscope_ui.runs.stream.tokens_panel import TokensPanel
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import GAP
from tests.support.traces import make_outcome


class RunPanels(QMainWindow):
    def __init__(self, runner, home):
        super().__init__()
        self.runner = runner
        session = Session(home, runner=runner)
        self.history = session.history.store
        self.controller = RunController(session, self)
        self.view = self.controller.view
        self.tokens = TokensPanel(self.controller)
        self.result = ResultPanel(self.controller)
        self.inspector = InspectorPanel(self.controller)
        self.status = RunFigures(self.controller)
        middle = _split(Qt.Orientation.Vertical, {self.tokens: 520, self.result: 250})
        self.setCentralWidget(_split(Qt.Orientation.Horizontal, {middle: 600, self.inspector: 360}))
        self.statusBar().addPermanentWidget(self.status)
        self.resize(970, 810)


def _split(orientation, sizes):
    splitter = QSplitter(orientation, handleWidth=GAP)
    for widget in sizes:
        splitter.addWidget(widget)
    splitter.setSizes(list(sizes.values()))
    return splitter


class ScriptedRun(Run):
    def __init__(self, recording):
        self.recording = recording
        self.signals = []
        self.on_trace = None
        self._events = asyncio.Queue()

    def emit(self, *events):
        for event in events:
            self._emit(event)

    def finish(self, *events):
        self.emit(*events)
        self._events.put_nowait(None)

    def stop(self):
        text = output_text(self.recording.steps)
        ended = self.recording.branch.outcome
        self.finish(*([] if ended else [Finished(make_outcome(text, Finish.STOPPED))]))

    def step(self):
        self.signals.append("step")

    def resume(self):
        self.signals.append("resume")


class ScriptedRunner:
    """Also acts as the grammar worker and an empty model store. Searching needs `matches`."""

    def __init__(self):
        self.grammar = self.store = self
        self.runs = []
        self.asked = []
        self.explanation = Explanation(False, "It does not fit.")
        self.matches = None

    def start(self, recording, paused=False):
        self.runs.append(ScriptedRun(recording))
        return self.runs[-1]

    def find(self, name, weights):
        return None

    async def ask(self, call):
        self.asked.append(call)
        return self.explanation

    async def search(self, request, query, allowed_only=False):
        if self.matches is None:
            raise ModelError("This needs the model `tiny`, which is not installed.")
        return self.matches
