"""A data folder that cannot be written: the window works, and says once what it cannot keep."""

import asyncio

import pytest

from maskscope.documents.presets import PRESETS
from maskscope.session.session import Session
from maskscope_ui.files.autosave import AUTOSAVE_DELAY_MS
from tests.support.batches import AnsweringRunner, make_job
from tests.support.faults import file_in_place_of, fill_disk, forbid
from tests.support.traces import make_steps, make_trace
from tests.support.window import answer, edit


@pytest.fixture(params=["disk is full", "is a file, not a folder", "Permission denied"])
def cause(request, scratch_home, monkeypatch):
    match request.param:
        case "disk is full":
            fill_disk(monkeypatch)
        case "is a file, not a folder":
            file_in_place_of(scratch_home)
        case _:
            forbid(scratch_home, monkeypatch)
    return request.param


def test_each_thing_that_cannot_be_kept_is_named_once(cause, window, until, complete):
    def keep_a_run():
        archive, listed = window.controller.archive, []
        archive.save(make_trace(make_steps("a")))
        archive.submit(archive.history.entries, listed.append)
        assert until(lambda: listed) == [[]]

    def said(action):
        window.banner.hide()
        action()
        return window.banner.message

    def edit_and_wait(prompt):
        edit(window, prompt)
        complete(asyncio.sleep(AUTOSAVE_DELAY_MS / 1000 + 0.1))

    firsts = {
        "preferences": said(lambda: window.settings.update(drafts=False)),
        "history": said(keep_a_run),
        "crash": said(lambda: edit_and_wait("one")),
    }
    assert all(what in message and cause in message for what, message in firsts.items()), firsts
    assert said(lambda: window.settings.update(compile_seconds=7)) == ""
    assert said(keep_a_run) == said(lambda: edit_and_wait("two")) == ""
    assert (window.run_actions.request().drafts, window.checker.seconds) == (False, 7)

    window.batches.session = Session(window.session.home, runner=AnsweringRunner())
    window.batches.start(make_job("Write."))
    until(lambda: not window.batches.running)
    assert cause in window.banner.message
    assert window.batches.earlier() == []


def test_a_full_disk_keeps_the_file_the_edit_and_the_window(launch, own_preset, monkeypatch):
    window = launch(own_preset)
    edit(window)
    fill_disk(monkeypatch)
    window.close()
    answer(window, "Save")
    assert "disk is full" in window.banner.message
    assert window.isVisible()
    assert window.isWindowModified()
    assert PRESETS.load(own_preset).task.prompt == "Mine"
