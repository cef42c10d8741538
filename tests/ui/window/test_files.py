"""Presets, drafts and preferences: nothing is lost, whatever goes wrong."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from maskscope.documents.autosave import AUTOSAVES, AutosaveSlot, AutosaveState
from maskscope.documents.presets import PRESETS, Preset, bundled_presets
from maskscope.documents.traces import TRACES
from maskscope.domain.request import Task
from maskscope_ui.theme import DARK, current_theme
from tests.support.traces import make_steps, make_trace
from tests.support.window import (
    CONTROL,
    answer,
    choose_file,
    drafts,
    edit,
    open_dialogs,
    pick,
    press,
)

CRASH = """
import os, sys
from pathlib import Path
from maskscope.documents.autosave import AutosaveState, AutosaveSlot
from maskscope.documents.presets import Preset
from maskscope.domain.request import Task
slot = AutosaveSlot(Path(sys.argv[1]))
slot.keep(AutosaveState(preset=Preset(task=Task(prompt="unsaved")), saved=Preset(task=Task())))
os._exit(1)
"""


@pytest.fixture
def own_preset(tmp_path):
    path = tmp_path / "own.preset.json"
    PRESETS.save(path, Preset(title="Own", task=Task(prompt="Mine")))
    return path


def test_saving_an_example_makes_a_file_of_the_users_own(window, launch, qtbot, tmp_path):
    original, path = bundled_presets()["berlin"].read_bytes(), tmp_path / "mine.preset.json"
    window.constraint.editor.replace_text('{"title":\u00a0"😀"}')
    qtbot.keyClick(window.constraint.editor, Qt.Key.Key_S, CONTROL)
    choose_file(window, path)
    assert not window.isWindowModified()
    assert bundled_presets()["berlin"].read_bytes() == original

    later = launch()
    pick(later.toolbar.preset_button.menu(), "mine.preset.json")
    assert later.workspace.preset == window.workspace.preset
    assert later.constraint.editor.text() == '{"title":\u00a0"😀"}'


def test_nothing_is_saved_among_the_bundled_presets(window):
    path = bundled_presets()["berlin"].with_name("new.preset.json")
    window.files.save_as()
    choose_file(window, path)
    assert "bundled" in window.banner.message
    assert not path.exists()


@pytest.mark.parametrize(
    ("reply", "shown", "kept"),
    [("Cancel", "Edited", "Mine"), ("Discard", "", "Mine"), ("Save", "", "Edited")],
)
def test_an_edit_is_replaced_only_as_the_user_says(launch, own_preset, reply, shown, kept):
    window = launch(own_preset)
    edit(window)
    pick(window.menuBar(), "New")
    answer(window, reply)
    assert window.prompts.prompt.text() == shown
    assert PRESETS.load(own_preset).task.prompt == kept


def test_closing_asks_and_then_leaves_no_draft(window, until, scratch_home):
    edit(window)
    until(lambda: drafts(scratch_home), 10)
    window.close()
    answer(window, "Cancel")
    assert window.isVisible()
    window.close()
    answer(window, "Discard")
    assert not window.isVisible()
    assert list(scratch_home.glob("drafts/*")) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": "maskscope.preset", "version": 1, "task": {', "damaged"),
        (b'{"format": "maskscope.preset", "version": 99}', "version 99"),
        (b'{"format": "maskscope.trace", "version": 1}', "damaged"),
        (b'{"format": "maskscope.preferences", "version": 1}', "not a Maskscope preset"),
        (b"\x89PNG\xff", "Save it as UTF-8"),
        (b" " * 5_000_001, "5 MB"),
        (None, "Cannot read"),
    ],
    ids=["cut", "newer", "trace", "other", "binary", "huge", "missing"],
)
def test_a_bad_file_is_explained_and_changes_nothing(window, tmp_path, content, cause):
    path = tmp_path / "bad.json"
    if content:
        path.write_bytes(content)
    edit(window)
    before = window.workspace.preset
    window.files.open(path)
    assert cause in window.banner.message
    assert window.workspace.preset == before
    assert not open_dialogs(window)


def test_a_trace_opens_without_a_model_and_spares_unsaved_edits(window, tmp_path):
    path, trace = tmp_path / "run.trace.json", make_trace(make_steps("{", "}"))
    TRACES.save(path, trace)
    edit(window)
    window.files.open(path)
    assert window.tokens.stream.isVisible()
    assert window.prompts.prompt.text() == "Edited"
    press(window.banner.buttons, "Load its task")
    answer(window, "Discard")
    assert window.workspace.task == trace.request.task


def test_a_crashed_process_leaves_its_edits_to_one_later_window(launch, scratch_home):
    subprocess.run([sys.executable, "-c", CRASH, scratch_home], check=False, timeout=120)
    first, second = launch(), launch()
    assert first.prompts.prompt.text() == "unsaved"
    assert first.isWindowModified()
    assert "edits were recovered" in first.banner.message
    assert second.workspace.title.startswith("Berlin")


def test_a_draft_that_cannot_be_read_is_reported_and_left_alone(launch, scratch_home):
    path = scratch_home / "drafts" / "a.draft.json"
    path.parent.mkdir()
    path.write_text('{"format": "maskscope.draft", "version": 9}', encoding="utf-8")
    window = launch()
    assert "version 9" in window.banner.message
    window.close()
    assert path.exists()


def test_a_damaged_draft_does_not_hide_an_older_one(scratch_home):
    draft = AutosaveState(preset=Preset(task=Task(prompt="older")), saved=Preset(task=Task()))
    AUTOSAVES.save(scratch_home / "drafts" / "a.draft.json", draft)
    (scratch_home / "drafts" / "b.draft.json").write_text("{", encoding="utf-8")
    assert AutosaveSlot(scratch_home).recover() == draft


def test_the_theme_and_the_font_size_are_kept(window, launch):
    pick(window.menuBar(), "Dark theme")
    pick(window.menuBar(), "Larger text")
    launch()
    assert (current_theme().colors, current_theme().font_size) == (DARK, 14)


def test_newer_preferences_are_reported_and_not_overwritten(launch, scratch_home):
    path, newer = (
        scratch_home / "preferences.json",
        '{"format":"maskscope.preferences","version":7}',
    )
    path.write_text(newer, encoding="utf-8")
    window = launch()
    assert "version 7" in window.banner.message
    pick(window.menuBar(), "Dark theme")
    window.close()
    assert path.read_text(encoding="utf-8") == newer
