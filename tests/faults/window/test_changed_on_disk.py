"""The open preset's file is changed or deleted by another program."""

from pathlib import Path

import pytest

from maskscope.documents.autosave import AUTOSAVES, AutosaveState
from maskscope.documents.presets import PRESETS, Preset
from maskscope.domain.request import Task
from tests.support.window import answer, edit, open_dialogs, press


@pytest.fixture
def window(launch, own_preset):
    return launch(own_preset)


@pytest.fixture
def says(window, until):
    return lambda text: until(lambda: text in window.banner.message, 30)


def change(path, prompt="Theirs"):
    PRESETS.save(path, Preset(task=Task(prompt=prompt)))


def test_an_unedited_preset_follows_its_file_however_it_is_written(window, own_preset, until):
    def rewrite(prompt):
        text = own_preset.read_text(encoding="utf-8")
        own_preset.write_text(text.replace("Second", prompt), encoding="utf-8")

    for prompt in ("First", "Second", "Third"):
        rewrite(prompt) if prompt == "Third" else change(own_preset, prompt)
        until(lambda prompt=prompt: window.prompts.prompt.text() == prompt, 30)
    assert "was reloaded" in window.banner.message
    assert not window.isWindowModified()


def test_edits_stay_until_the_user_reloads_which_can_be_undone(window, own_preset, says):
    edit(window)
    change(own_preset)
    says("edits are still here")
    assert window.prompts.prompt.text() == "Edited"
    press(window.banner.buttons, "Reload")
    assert window.prompts.prompt.text() == "Theirs"
    press(window.banner.buttons, "Undo")
    assert (window.prompts.prompt.text(), window.isWindowModified()) == ("Edited", True)
    assert PRESETS.load(own_preset).task.prompt == "Theirs"


def test_both_versions_can_be_kept(window, own_preset, says):
    edit(window)
    change(own_preset)
    says("edits are still here")
    press(window.banner.buttons, "Save mine as")
    (dialog,) = open_dialogs(window)
    mine = own_preset.with_name("own-mine.preset.json")
    assert list(map(Path, dialog.selectedFiles())) == [mine]
    dialog.accept()
    assert [PRESETS.load(path).task.prompt for path in (mine, own_preset)] == ["Edited", "Theirs"]
    assert window.banner.message == ""


def test_a_change_that_was_not_yet_noticed_is_not_overwritten_unasked(window, own_preset):
    edit(window)
    change(own_preset)
    window.files.save()
    assert PRESETS.load(own_preset).task.prompt == "Theirs"
    answer(window, "Overwrite")
    assert PRESETS.load(own_preset).task.prompt == "Edited"


def test_a_damaged_file_is_not_loaded_and_its_repair_ends_the_warning(
    window, own_preset, says, until
):
    whole = own_preset.read_bytes()
    own_preset.write_bytes(whole[:70])
    says("damaged")
    assert window.prompts.prompt.text() == "Mine"
    window.files.save()
    answer(window, "Cancel")
    own_preset.write_bytes(whole)
    until(lambda: not window.banner.message, 30)


def test_a_deleted_file_can_be_saved_again(window, own_preset, says):
    own_preset.unlink()
    says("moved or deleted")
    press(window.banner.buttons, "Save")
    assert not open_dialogs(window)
    assert PRESETS.load(own_preset).task.prompt == "Mine"


def test_a_file_that_comes_back_is_followed_again(window, own_preset, says):
    own_preset.unlink()
    says("moved or deleted")
    change(own_preset)
    says("was reloaded")
    assert window.prompts.prompt.text() == "Theirs"


def test_recovered_edits_meet_a_file_that_changed_since(launch, own_preset, scratch_home, until):
    edited, saved = (Preset(task=Task(prompt=prompt)) for prompt in ("Edited", "Before"))
    draft = AutosaveState(preset=edited, saved=saved, path=own_preset)
    AUTOSAVES.save(scratch_home / "drafts" / "a.draft.json", draft)
    window = launch()
    until(lambda: "changed on disk" in window.banner.message, 30)
    assert window.prompts.prompt.text() == "Edited"
