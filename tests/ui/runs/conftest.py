import pytest
from PySide6.QtWidgets import QApplication

from tests.support.run_panels import RunPanels, ScriptedRunner
from tests.support.traces import make_request


@pytest.fixture
def panels(qtbot, tmp_path):
    window = RunPanels(ScriptedRunner(), tmp_path)
    qtbot.addWidget(window)
    with qtbot.waitExposed(window):
        window.show()
    yield window
    for run in window.runner.runs:
        run.stop()
    qtbot.wait(5)


@pytest.fixture
def begin(panels):
    """Start a scripted run, and return it for the test to write its events."""

    def start(**options):
        panels.controller.start(make_request(), "Example", **options)
        return panels.runner.runs[-1]

    return start


@pytest.fixture
def dialog(until):
    """Wait for a dialog of a type to open."""

    def wait(kind):
        widgets = QApplication.topLevelWidgets
        return until(lambda: [w for w in widgets() if isinstance(w, kind) and w.isVisible()], 10)[0]

    return wait
