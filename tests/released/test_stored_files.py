"""Files that a released version wrote open with every value intact."""

import shutil

import pytest

from maskscope.documents.autosave import AUTOSAVES, AutosaveSlot
from maskscope.documents.preferences import PREFERENCES
from maskscope.documents.presets import PRESETS
from maskscope.documents.traces import TRACES
from tests.support.released import RELEASED, read_json, without_added_keys

FILES = RELEASED / "files"
VERSIONS = RELEASED.parent / "documents" / "versions"
STORED = {
    FILES / "every-key.preset.json": PRESETS,
    RELEASED / "batches" / "two-stage.preset.json": PRESETS,
    VERSIONS / "1.preset.json": PRESETS,
    FILES / "retried.trace.json": TRACES,
    VERSIONS / "1.trace.json": TRACES,
    FILES / "preferences.json": PREFERENCES,
    FILES / "unsaved.draft.json": AUTOSAVES,
}


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_loading_and_saving_keeps_every_stored_value(path, tmp_path):
    file_format, stored = STORED[path], read_json(path)
    file_format.save(tmp_path / path.name, file_format.load(path))
    assert without_added_keys(read_json(tmp_path / path.name), stored) == stored


def test_an_autosave_draft_is_recovered_from_the_data_folder(scratch_home):
    (scratch_home / "drafts").mkdir()
    shutil.copy(FILES / "unsaved.draft.json", scratch_home / "drafts" / f"{'0' * 32}.draft.json")
    slot = AutosaveSlot(scratch_home)
    recovered = slot.recover()
    slot.discard()
    assert recovered == AUTOSAVES.load(FILES / "unsaved.draft.json")
