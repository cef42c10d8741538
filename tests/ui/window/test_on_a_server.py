"""The window with the Server engine, and no model of its own."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from maskscope.documents.traces import TRACES
from maskscope.domain.servers import ServerChoice
from maskscope_ui.settings.run_settings import RunSettings
from maskscope_ui.state.run_controller import RunState
from tests.support import mock_server
from tests.support.mock_server import CUT, HOLD, MODEL, Reply, delta, odds, refusal, stream
from tests.support.server_runs import BERLIN, SECRET, server_request
from tests.support.window import press

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
server, vault = mock_server.server, mock_server.vault


def enter(edit, text):
    edit.setText(text)
    QTest.keyClick(edit, Qt.Key.Key_Return)


@pytest.fixture
def connected(window, server, checked):
    window.settings.update(engine="server", server=ServerChoice(url=server.url))
    task = server_request(server.url).task
    window.workspace.edit_task(**dict(task))
    checked(window)
    return window


@pytest.fixture
def run(until):
    def press_run(window):
        window.toolbar.run_button.click()
        until(lambda: window.controller.state is RunState.RUNNING)
        until(lambda: window.controller.state is RunState.IDLE)

    return press_run


def test_a_server_is_set_up_and_tested_and_its_key_goes_to_the_keyring_alone(
    window, server, vault, until, scratch_home
):
    popover = window.toolbar.open_settings()
    form = popover.server
    popover.machine.engine.setCurrentText("Server")
    enter(form.address, f"{server.url}?key={SECRET}")
    assert "cannot hold a password" in form.banner.message
    enter(form.address, server.url)
    enter(form.variable, SECRET)
    assert "No environment variable" in form.banner.message
    enter(form.variable, "")
    enter(form.key, SECRET)
    until(lambda: "in the system keyring" in form.banner.message)
    form.test_button.click()
    until(lambda: form.banner.message == f"Connected: vLLM, with `{MODEL}`.")
    assert (list(vault.values()), server.asked[0].key) == ([SECRET], f"Bearer {SECRET}")
    assert SECRET not in (scratch_home / "preferences.json").read_text(encoding="utf-8")
    assert server.url in window.status.label.text()
    assert window.toolbar.server_button.isVisible()
    assert not window.toolbar.step_button.isEnabled()
    form.forget_button.click()
    until(lambda: not vault)
    popover.hide()


def test_a_keys_variable_does_not_follow_to_another_host(connected, monkeypatch):
    monkeypatch.setenv("MY_KEY", SECRET)
    popover = connected.toolbar.open_settings()
    enter(popover.server.variable, "MY_KEY")
    assert connected.models.server.key_variable == "MY_KEY"
    enter(popover.server.address, "https://other.test")
    assert connected.models.server == ServerChoice(url="https://other.test")
    popover.hide()


def test_a_reply_is_shown_token_by_token_and_reopens_without_the_server(
    connected, server, run, tmp_path
):
    first = delta(content='{"', logprobs=[odds('{"', 0.25, Sure=0.5)])
    server.answer(Reply([delta(content="lost"), CUT]), stream(first, BERLIN[2:]))
    run(connected)
    assert connected.result.verdict.text() == "✓ Valid"
    TRACES.save(tmp_path / "a.trace.json", connected.controller.trace)
    asked = len(server.asked)
    connected.controller.show_trace(TRACES.load(tmp_path / "a.trace.json"))
    QTest.keyClick(connected.tokens.stream, Qt.Key.Key_Home)
    view = connected.inspector.chunk
    assert [chip.cell.text for chip in connected.tokens.stream.places.chips] == ['{"', BERLIN[2:]]
    assert "was discarded" in connected.tokens.stream.accessibleDescription()
    assert view.probability.text() == "25.0%"
    assert [row.data for row in view.alternatives.candidates.rows] == [b"Sure", b'{"']
    assert not connected.inspector.step.isVisible()
    QTest.keyClick(connected.tokens.stream, Qt.Key.Key_Right)
    assert not view.probability.isVisible()
    connected.grab()
    assert len(server.asked) == asked


def test_an_ignored_constraint_is_the_first_card(connected, server, run):
    server.answer(stream("Sure!"))
    run(connected)
    assert "The server ignored the constraint" in connected.result.result.pager.banner.message


def test_a_failure_is_said_once_and_leads_to_the_settings(connected, server, run):
    server.answer(refusal(400, "No"))
    run(connected)
    assert connected.banner.message == "The server answered 400: No."
    assert not connected.tokens.banner.message
    press(connected.banner.buttons, "Server settings")
    popover = connected.toolbar.findChild(RunSettings)
    assert popover.server.isVisible()
    popover.hide()


def test_stop_hangs_up_and_keeps_what_came(connected, server, until):
    server.answer(Reply([delta(content='{"ci'), HOLD]))
    connected.toolbar.run_button.click()
    until(lambda: connected.controller.view.chunks)
    connected.toolbar.run_button.click()
    until(server.client_left.is_set)
    until(lambda: connected.result.result.output.text() == '{"ci')
    assert connected.result.verdict.text() == "! Cut off"


def test_compare_asks_again_without_the_constraint(connected, server, until):
    server.answer(stream(BERLIN), stream("Berlin."))
    connected.toolbar.compare_button.click()
    until(lambda: connected.result.comparison.texts[1].text() == "Berlin.")
    assert ["structured_outputs" in each.body for each in server.posts] == [True, False]


def test_a_batch_runs_on_the_server(connected, server, until):
    server.answer(stream(BERLIN))
    connected.workspace.edit_sampling(temperature=1.0)
    connected.batch.buttons.start.click()
    until(lambda: connected.batches.results and not connected.batches.running)
    assert len(connected.batches.results) == len(server.posts) > 0
    assert not connected.batches.unfinished
