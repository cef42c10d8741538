"""The whole window, on real models."""

import json
from dataclasses import replace

import psutil
import pytest
from PySide6.QtCore import Qt

from maskscope.documents.traces import TRACES
from maskscope.domain.outcome import Finish
from maskscope.domain.request import ModelChoice
from maskscope_ui.state.run_controller import RunState
from tests.support.window import CONTROL, choose_file, drop, paste_over, pick, press

PET = """{
  "type": "object",
  "properties": {"animal": {"enum": ["newt", "yak"]}, "legs": {"type": "integer"}},
  "required": ["animal", "legs"]
}"""
ENDLESS = "([a-z]+ ){3000}"


@pytest.fixture
def window(launch, smol_model):
    return launch(model=smol_model)


@pytest.fixture
def finished(until):
    """Wait for the end of a run, which must be another than `after`."""

    def wait(window, after=None):
        controller = window.controller
        until(
            lambda: (
                controller.state is RunState.IDLE
                and (window.banner.message or controller.view.outcome is not after)
            )
        )
        assert controller.view.outcome, window.banner.message
        return controller.view.outcome

    return wait


@pytest.fixture
def writing(window, until):
    """A run that is under way, and far from its end."""
    paste_over(window.constraint.editor, ENDLESS)
    window.workspace.edit_task(max_tokens=4000)
    window.toolbar.run_button.click()
    until(lambda: len(window.controller.view.steps) >= 3 or window.banner.message)
    assert window.controller.state is RunState.RUNNING, window.banner.message


def test_paste_run_select_save_reopen_and_export(window, launch, finished, until, qtbot, tmp_path):
    paste_over(window.constraint.editor, PET)
    paste_over(window.prompts.prompt, "Describe a dog as JSON.")
    qtbot.keyClick(window.prompts.prompt, Qt.Key.Key_Return, CONTROL)
    outcome = finished(window)
    assert json.loads(outcome.text)["animal"] in ("newt", "yak")
    assert window.result.verdict.text() == "✓ Valid"

    steps, stream = window.controller.view.steps, window.tokens.stream
    forced = next(
        index
        for index, step in enumerate(steps)
        if (step.pointer, step.role, step.mark) == ("/animal", "value", "substituted")
    )
    place = stream.rect_of(forced).center().toPoint()
    qtbot.mouseClick(stream.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert window.inspector.pointer.text() == "/animal"
    assert until(lambda: window.constraint.editor.highlighted_line) == 3

    preset, trace, output = (
        tmp_path / name for name in ("a.preset.json", "a.trace.json", "a.json")
    )
    for entry, path in (("Save as", preset), ("Save trace", trace)):
        pick(window, entry)
        choose_file(window, path)
        until(path.exists)
    assert launch(preset).constraint.editor.text() == PET
    reopened = launch(trace)
    assert reopened.controller.view.steps == steps
    assert reopened.workspace.task == TRACES.load(trace).request.task
    pick(reopened.result.export_menu, "Output as JSON")
    choose_file(reopened, output)
    until(output.exists)
    assert json.loads(output.read_bytes()) == json.loads(outcome.text)


@pytest.mark.usefixtures("writing")
def test_escape_stops_a_run_and_keeps_its_tokens(window, finished, qtbot):
    qtbot.keyClick(window.constraint.editor, Qt.Key.Key_Escape)
    outcome = finished(window)
    assert outcome.finish is Finish.STOPPED
    assert outcome.text
    assert not outcome.valid
    assert "Run" in window.toolbar.run_button.text()


@pytest.mark.usefixtures("writing")
def test_a_killed_model_worker_is_reported_and_the_next_run_works(window, runner, finished, until):
    psutil.Process(runner.model.pid).kill()
    assert "model worker" in until(lambda: window.banner.message)
    paste_over(window.constraint.editor, "yes|no")
    window.toolbar.run_button.click()
    assert finished(window).text in ("yes", "no")


def test_step_takes_one_token_at_a_time_and_resume_finishes(window, finished, until):
    controller = window.controller
    window.toolbar.step_button.click()
    until(lambda: controller.state is RunState.PAUSED)
    assert len(controller.view.steps) == 1
    window.toolbar.step_button.click()
    until(lambda: len(controller.view.steps) == 2)
    assert window.status.label.text().startswith("Paused")
    window.toolbar.resume_button.click()
    assert finished(window).valid


def test_running_a_broken_constraint_goes_to_its_line(window, until):
    paste_over(window.constraint.editor, '{\n  "type": "object",\n  "required": 7\n}')
    window.toolbar.run_button.click()
    assert until(lambda: window.banner.message).startswith("Line 3")
    assert window.constraint.editor.highlighted_line == 3


def test_a_device_that_fails_offers_the_cpu(window, finished, until):
    window.models.adjust(device="GPU.9")
    assert "GPU.9" in until(lambda: window.banner.message)
    press(window.banner.buttons, "Run on the CPU")
    assert finished(window).valid
    assert window.toolbar.device_button.text() == "CPU"


def test_warming_up_loads_the_model_and_names_the_devices(window, until):
    window.warm_up()
    assert window.status.label.text().startswith("Loading")
    until(lambda: window.status.label.text() == "Ready")
    menu = window.toolbar.device_button.menu()
    menu.refill()
    cpu = next(device for device in window.models.devices if device.name == "CPU")
    assert [a.text() for a in menu.actions() if a.isChecked()] == [f"CPU: {cpu.title}"]
    assert window.banner.message == ""


def test_as_sent_follows_the_describe_box(window, until):
    sent = window.prompts.as_sent
    window.prompts.show_tab(sent)
    assert "<|im_start|>" in until(sent.text)
    assert "Munich" not in sent.text()
    window.prompts.describe.click()
    until(lambda: "Munich" in sent.text())


def test_berlin_is_diagnosed_fixed_in_one_click_and_undone(
    launch, smol_360m_model, finished, until, qtbot
):
    window = launch(model=smol_360m_model)
    editor, view = window.constraint.editor, window.controller.view
    original = editor.text()
    window.toolbar.run_button.click()
    forced = finished(window)
    assert json.loads(forced.text)["city"] != "Berlin"
    diagnosis = until(lambda: view.analysis.diagnoses)[0]
    assert (diagnosis.pointer, diagnosis.span.line) == ("/city", 14)

    press(window.result.result.pager.banner.buttons, 'Add "Berlin"')
    assert json.loads(finished(window, after=forced).text)["city"] == "Berlin"
    assert editor.text().replace(', "Berlin"', "") == original

    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Z, CONTROL)
    assert editor.text() == original


def test_a_trace_from_another_machine_branches_on_the_model_here(window, finished, tmp_path):
    window.toolbar.run_button.click()
    first, trace = finished(window), window.controller.trace
    theirs = ModelChoice(name=str(tmp_path / "theirs"), device="NPU", properties=(("A", "b"),))
    request = trace.request.model_copy(update={"model": theirs})
    window.controller.show_trace(replace(trace, request=request))
    window.controller.branch(5)
    assert finished(window, after=first).text == first.text
    assert len(window.controller.trace.branches) == 2


def test_the_automaton_follows_the_selected_token(window, finished, until):
    paste_over(window.constraint.editor, "[0-9]{3}")
    window.toolbar.run_button.click()
    finished(window)
    automaton = window.audit.automaton
    until(lambda: window.checker.report and window.checker.report.kind == "regex")
    window.audit.show_tab(automaton)
    until(lambda: automaton.canvas.diagram.states)
    captions = set()
    for index in range(3):
        window.controller.view.select(index)
        captions.add(automaton.caption.message)
    assert len(captions) == 3


def test_a_single_run_says_that_it_fills_no_column(window):
    paste_over(window.prompts.prompt, "Who is {{name}}?")
    window.toolbar.step_button.click()
    assert "{{name}}" in window.banner.message
    assert window.controller.state is RunState.RUNNING


def test_a_run_under_way_when_the_window_closes_is_kept(window, writing, qtbot, until):
    window.workspace.saved = window.workspace.preset
    with qtbot.waitSignal(window.closed, timeout=60_000):
        window.close()
    entries = []
    archive = window.controller.archive
    archive.submit(archive.history.entries, entries.append)
    assert [entry.finish for entry in until(lambda: entries)[0]] == [Finish.STOPPED]


def test_a_forced_row_of_a_batch_opens_with_its_diagnosis_and_fix(window, until, qtbot, tmp_path):
    (table := tmp_path / "in.csv").write_text("city\nBerlin\n", encoding="utf-8")
    drop(window, table)
    paste_over(window.prompts.prompt, window.workspace.task.prompt.replace("Berlin", "{{city}}"))
    until(lambda: window.batch.setup.picker.inputs)
    window.batch.buttons.start.click()
    until(lambda: window.batches.results and not window.batches.running)
    qtbot.keyClick(window.batch.table, Qt.Key.Key_T)
    card = window.result.result.pager.banner
    until(lambda: "/city was forced" in card.message)
    assert window.tokens.stream.hasFocus()
    card.buttons[0].click()
    assert '"Berlin"' in window.constraint.editor.text()
    assert window.controller.state is RunState.IDLE and "batch again" in window.banner.message


def test_escape_closes_the_search_before_it_stops_a_run(window, writing, qtbot):
    window.constraint.find_bar.begin()
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_Escape)
    assert not window.constraint.find_bar.isVisible()
    qtbot.wait(500)
    assert window.controller.state is RunState.RUNNING
