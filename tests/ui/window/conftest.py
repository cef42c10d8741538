import shutil

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from maskscope.documents.preferences import PREFERENCES, Preferences
from maskscope.domain.request import ModelChoice
from maskscope.session.session import Session
from maskscope_ui.shell.window import MainWindow


@pytest.fixture
def launch(qtbot, runner, scratch_home):
    """Open a main window as the application does, but on the shared workers."""
    windows = []
    # The shared store lists each folder that an earlier test ran, and a window would take one.
    shutil.rmtree(runner.store.root, ignore_errors=True)

    def open_window(file=None, model=None):
        if model:
            choice = ModelChoice(name=str(model), device="CPU")
            PREFERENCES.save(scratch_home / "preferences.json", Preferences(model=choice))
        window = MainWindow(Session(scratch_home, runner=runner))
        windows.append(window)
        window.begin(file)
        window.resize(1440, 900)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_window
    for window in windows:
        window.controller.stop()
        window.models.stop()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def checked(until):
    """Wait for a window's verdict on its constraint."""

    def wait(window):
        until(lambda: not window.checker.pending)
        return window.constraint.verdict.text()

    return wait
