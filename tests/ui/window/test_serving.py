import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from urllib.parse import urlsplit

import httpx
import pytest
from PySide6.QtWidgets import QApplication

from maskscope.documents.history import History
from maskscope.domain.serving import ServeOptions
from maskscope_ui.serve.controls import PortDialog
from maskscope_ui.state.run_controller import RunState
from tests.support.traces import make_steps, make_trace
from tests.support.window import open_dialogs, pick

CALL = {"id": "a", "type": "function", "function": {"name": "look", "arguments": "{}"}}
TALK = [
    {"role": "user", "content": "Which colour?"},
    {"role": "assistant", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "a", "content": "It is <b>red</b>."},
]


@pytest.fixture
def serving(launch, tiny_qwen, until):
    window = launch(model=tiny_qwen)
    window.settings.update(serve_port=0)
    assert not window.serving.isVisible()
    window.serving.toggle.trigger()
    until(lambda: window.server.url)
    yield window
    closed = []
    window.server.close(lambda: closed.append(True))
    until(lambda: closed)


@pytest.fixture
def send():
    """A client on another thread, so that the window's loop is free to answer it."""
    with ThreadPoolExecutor() as threads, httpx.Client(timeout=120, trust_env=False) as http:

        def post(url, **fields):
            body = {"messages": TALK, **fields}
            return threads.submit(http.post, f"{url}/chat/completions", json=body)

        yield post


def has_tab(panel, title):
    tabs = panel.tabs
    return any(tabs.tabText(i) == title and tabs.isTabVisible(i) for i in range(tabs.count()))


def test_a_served_run_appears_in_the_history_and_restores_with_its_turns(serving, send, until):
    window, history = serving, serving.result.history
    pick(window.serving.address.menu(), "Show the requests")
    pick(window.serving.address.menu(), "Copy the address")
    assert window.server.url in window.serving.address.text()
    reply = send(QApplication.clipboard().text(), guided_regex="/(red|blue)/", stream=True)
    until(reply.done)
    assert reply.result().text.endswith("data: [DONE]\n\n")
    until(history.table.topLevelItemCount)
    assert history.table.topLevelItem(0).text(1).startswith("served · Which colour?")

    assert not has_tab(window.result, "Messages")
    history.table.topLevelItem(0).setSelected(True)
    history.open_button.click()
    until(lambda: window.controller.trace)
    assert has_tab(window.result, "Messages") and window.controller.view.steps
    told = "User\nWhich colour?\n\nAssistant\nlook({})\n\nResult of look\nIt is <b>red</b>."
    assert window.messages.text() == told

    history.restore_button.click()
    until(lambda: window.workspace.task.turns)
    assert has_tab(window.prompts, "Turns (3)") and window.prompts.turns.isVisible()
    assert window.workspace.task == window.controller.trace.request.task
    window.prompts.remove_last.click()
    assert has_tab(window.prompts, "Turns (2)") and "red" not in window.prompts.turns.text()
    window.prompts.remove_all.click()
    assert window.workspace.task.turns == () and window.prompts.prompt.isVisible()
    window.constraint.editor.replace_text("/pasted/")
    assert not window.workspace.spec.verbatim


def test_a_request_is_answered_while_the_windows_run_is_paused(serving, send, until):
    serving.run_actions.step()
    until(lambda: serving.controller.state is RunState.PAUSED)
    reply = send(serving.server.url, guided_choice=["yes"])
    until(reply.done)
    assert reply.result().json()["choices"][0]["message"]["content"] == "yes"
    assert serving.controller.state is RunState.PAUSED
    serving.controller.stop()


def test_closing_the_window_tells_those_who_wait_and_frees_the_port(serving, send, until, complete):
    port, queue, closed = urlsplit(serving.server.url).port, serving.controller.runner.queue, []
    serving.closed.connect(lambda: closed.append(True))
    complete(queue.acquire())
    try:
        reply = send(serving.server.url)
        until(lambda: serving.serving.queue.text() == "Requests: 1")
        serving.close()
        until(lambda: closed and reply.done())
    finally:
        queue.release()
    assert reply.result().status_code == 503
    socket.create_server(("127.0.0.1", port)).close()


def test_a_port_in_use_is_reported_and_another_can_be_chosen(serving, until):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        serving.server.use_port(taken.getsockname()[1])
        until(lambda: "is in use" in serving.banner.message)
    assert not serving.serving.toggle.isChecked() and not serving.serving.isVisible()
    serving.banner.buttons[0].click()
    (dialog,) = open_dialogs(serving, PortDialog)
    dialog.port.setValue(0)
    dialog.accept()
    until(lambda: serving.server.url)
    assert serving.settings.values.serve_port == 0 and serving.serving.toggle.isChecked()
    pick(serving.serving.address.menu(), "Stop serving")
    until(lambda: not serving.server.url)
    assert not serving.serving.isVisible()


def test_without_a_model_a_request_is_refused_and_downloads_nothing(window, send, until):
    window.server.use_port(0)
    reply = send(until(lambda: window.server.url), model="HuggingFaceTB/SmolLM2-135M-Instruct")
    until(reply.done)
    assert reply.result().json()["error"]["code"] == "no_model"
    assert not window.models.store.installed()
    closed = []
    window.server.close(lambda: closed.append(True))
    until(lambda: closed)


def test_the_history_notices_a_run_that_another_process_served(window, scratch_home, until):
    history = window.result.history
    window.result.show_tab(history)
    trace = make_trace(make_steps("1"))
    History(scratch_home).add(replace(trace, request=trace.request.replace(served=ServeOptions())))
    until(history.table.topLevelItemCount)
    assert history.table.topLevelItem(0).text(1).startswith("served")
