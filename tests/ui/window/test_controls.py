from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from maskscope.documents.presets import PRESETS, bundled_presets
from maskscope.domain.errors import ModelError
from maskscope.domain.model_calls import Device
from maskscope.domain.request import Sampling
from maskscope_ui.widgets.dialogs import ask
from tests.support.traces import make_steps, make_trace
from tests.support.window import pick


def test_the_settings_reach_the_request(window, qtbot):
    popover = window.toolbar.open_settings()
    assert not window.isWindowModified()
    popover.sampling.temperature.setValue(0.7)
    popover.sampling.min_p.setValue(0.05)
    popover.sampling.presence.setValue(1.5)
    popover.sampling.frequency.setValue(-0.5)
    qtbot.keyClicks(popover.sampling.seed, "12x3")
    popover.output.json_layout.setCurrentIndex(1)
    popover.output.finish.click()
    popover.output.any_order.click()
    popover.machine.drafts.click()
    popover.machine.engine.setCurrentIndex(1)
    popover.machine.limit.setValue(3)
    qtbot.keyClicks(popover.machine.properties, "A=1 CACHE_DIR=my models\r")
    popover.output.budget.setFocus()
    popover.output.budget.selectAll()
    qtbot.keyClicks(popover.output.budget, "40")
    popover.close()
    request = window.run_actions.request()
    assert request.task.sampling == Sampling(
        temperature=0.7, min_p=0.05, presence_penalty=1.5, frequency_penalty=-0.5, seed=123
    )
    assert (request.task.max_tokens, request.task.close) == (40, False)
    assert (request.task.constraint.layout, request.task.constraint.key_order) == ("compact", "any")
    assert (request.engine, request.drafts, request.compile_seconds) == ("native", False, 3)
    assert request.model.properties == (("A", "1"), ("CACHE_DIR", "my models"))
    assert window.toolbar.settings_button.text() == "Temp. 0.7 · 40 tokens · native"


def test_exact_precision_is_one_device_property_among_the_others(window, qtbot):
    machine = window.toolbar.open_settings().machine
    qtbot.keyClicks(machine.properties, "EXECUTION_MODE_HINT=PERFORMANCE A=1\r")
    assert not machine.exact.isChecked()
    machine.exact.click()
    assert machine.properties.text() == "A=1 EXECUTION_MODE_HINT=ACCURACY"
    machine.exact.click()
    assert window.run_actions.request().model.properties == (("A", "1"),)
    qtbot.keyClicks(machine.properties, " EXECUTION_MODE_HINT=ACCURACY\r")
    assert machine.exact.isChecked()


def test_a_malformed_device_property_is_explained_and_not_taken(window, qtbot):
    popover = window.toolbar.open_settings()
    qtbot.keyClicks(popover.machine.properties, "oops\r")
    assert "KEY=VALUE" in popover.machine.error_label.message
    assert window.run_actions.request().model.properties == ()


def test_f6_leaves_the_editor_and_comes_round_again(window, qtbot):
    visited = []
    while not visited or visited[-1] is not window.constraint.editor:
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_F6)
        assert QApplication.focusWidget() not in visited
        visited.append(QApplication.focusWidget())
    assert visited[:2] == [window.audit.tabs, window.prompts.prompt]


def test_thinking_is_for_any_kind_and_calls_are_only_for_tools(window):
    popover = window.toolbar.open_settings()
    popover.output.think.setValue(64)
    assert not popover.tools.isVisible()
    popover.close()
    window.workspace.edit_constraint(kind="tools")
    popover = window.toolbar.open_settings()
    assert popover.tools.isVisible()
    popover.tools.calls.setCurrentIndex(2)
    popover.tools.call_format.setCurrentText("hermes")
    popover.close()
    task = window.run_actions.request().task
    assert (task.think, task.constraint.calls) == (64, "optional")
    assert task.constraint.call_format == "hermes"


def test_every_example_is_one_submenu_away_at_most(window):
    menu = window.toolbar.preset_button.menu()
    menu.refill()
    menu.refill()
    groups = [action.menu() for action in menu.actions() if action.menu()]
    listed = [action.text() for each in (menu, *groups) for action in each.actions()]
    assert len(menu.actions()) < 10
    assert all(listed.count(PRESETS.load(p).title) == 1 for p in bundled_presets().values())
    pick(menu, "SQL")
    assert window.workspace.spec.kind == "ebnf"


def test_an_npu_that_is_not_listed_can_still_be_picked(window):
    window.models.devices = (Device("CPU", "A processor"),)
    pick(window.toolbar.device_button.menu(), "NPU: not found")
    assert window.run_actions.request().model.device == "NPU"


def test_a_runs_message_is_hidden_with_the_run_and_other_messages_stay(window):
    window.controller.run_failed.emit(ModelError("It broke."))
    assert window.banner.message == "It broke."
    window.controller.show_trace(make_trace(make_steps("{", "}")))
    assert window.banner.message == ""
    window.banner.show_message("The file has changed.", "warning")
    window.controller.show_trace(make_trace(make_steps("[", "]")))
    assert window.banner.message == "The file has changed."


def test_a_question_never_takes_a_title_for_markup(window):
    box = ask(window, "<b>Save?</b>", "<i>Lost</i>", [("Save", print)])
    formats = {label.textFormat() for label in box.findChildren(QLabel) if label.text()}
    assert formats == {Qt.TextFormat.PlainText}
