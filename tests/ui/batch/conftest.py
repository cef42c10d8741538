import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from maskscope.documents.preferences import PREFERENCES, Preferences
from maskscope.domain.request import ModelChoice
from maskscope.session.session import Session
from maskscope_ui.shell.window import MainWindow
from tests.support.batches import AnsweringRunner, echo


@pytest.fixture
def launch(qtbot, runner, scratch_home, tiny_qwen):
    model = ModelChoice(name=str(tiny_qwen), device="CPU")
    PREFERENCES.save(scratch_home / "preferences.json", Preferences(model=model))
    windows = []

    def open_window(answer=echo):
        window = MainWindow(Session(scratch_home, runner=runner))
        windows.append(window)
        window.batches.session = Session(scratch_home, runner=AnsweringRunner(answer))
        window.begin(None)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_window
    for window in windows:
        window.batches.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
