from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPlainTextEdit

from maskscope.domain.request import Sampling


def test_the_settings_reach_the_request(window, qtbot):
    popover = window.toolbar.open_settings()
    assert not window.isWindowModified()
    popover.temperature.setValue(0.7)
    qtbot.keyClicks(popover.seed, "12x3")
    popover.json_layout.setCurrentIndex(1)
    popover.finish.click()
    popover.drafts.click()
    popover.engine.setCurrentIndex(1)
    popover.limit.setValue(3)
    qtbot.keyClicks(popover.properties, "A=1 CACHE_DIR=my models\r")
    popover.budget.setFocus()
    popover.budget.selectAll()
    qtbot.keyClicks(popover.budget, "40")
    popover.close()
    request = window.conductor.request()
    assert request.task.sampling == Sampling(temperature=0.7, seed=123)
    assert (request.task.max_tokens, request.task.close) == (40, False)
    assert request.task.constraint.layout == "compact"
    assert (request.engine, request.drafts, request.compile_seconds) == ("native", False, 3)
    assert request.model.properties == (("A", "1"), ("CACHE_DIR", "my models"))
    assert window.toolbar.settings_button.text() == "Temp. 0.7 · 40 tokens · native"


def test_a_malformed_device_property_is_explained_and_not_taken(window, qtbot):
    popover = window.toolbar.open_settings()
    qtbot.keyClicks(popover.properties, "oops\r")
    assert "KEY=VALUE" in popover.complaint.message
    assert window.conductor.request().model.properties == ()


def test_f6_leaves_the_editor_and_comes_round_again(window, qtbot):
    visited = []
    while not visited or visited[-1] is not window.constraint.editor:
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_F6)
        assert QApplication.focusWidget() not in visited
        visited.append(QApplication.focusWidget())
    assert visited[:2] == [window.audit.tabs, window.prompts.prompt]


def test_no_two_actions_share_a_shortcut(window):
    keys = [key.toString() for action in window.findChildren(QAction) for key in action.shortcuts()]
    assert {"Ctrl+Return", "Esc", "Ctrl+S", "Ctrl+O"} <= set(keys)
    assert len(keys) == len(set(keys))


def test_every_control_has_a_name_to_be_read_out(window):
    nameless = [
        control
        for kind in (QAbstractButton, QLineEdit, QPlainTextEdit)
        for control in window.findChildren(kind)
        if control.isVisible()
        and not control.accessibleName()
        and not (kind is QAbstractButton and any(map(str.isalpha, control.text())))
    ]
    assert nameless == []


def test_the_window_fits_a_small_screen(window):
    assert window.minimumSizeHint().width() <= 1024
    assert window.minimumSizeHint().height() <= 600


def test_thinking_is_for_any_kind_and_calls_are_only_for_tools(window):
    popover = window.toolbar.open_settings()
    popover.think.setValue(64)
    assert not popover.tools.isVisible()
    popover.close()
    window.workspace.edit_constraint(kind="tools")
    popover = window.toolbar.open_settings()
    assert popover.tools.isVisible()
    popover.calls.setCurrentIndex(2)
    popover.call_format.setCurrentText("hermes")
    popover.close()
    task = window.conductor.request().task
    assert (task.think, task.constraint.calls) == (64, "optional")
    assert task.constraint.call_format == "hermes"
