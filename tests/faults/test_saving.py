"""A save that is killed or refused leaves the file as it was, and no pile of litter."""

import os
import pickle
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from maskscope.batches.export import RowSelection, export
from maskscope.documents import history
from maskscope.documents.autosave import AutosaveSlot
from maskscope.documents.files import replacing, write_text
from maskscope.documents.history import History
from maskscope.documents.preferences import PREFERENCES, Preferences
from maskscope.documents.presets import PRESETS, Preset
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import StorageError
from maskscope.domain.request import Task
from tests.support.batches import make_row, record_rows
from tests.support.faults import fill_disk
from tests.support.traces import make_steps, make_trace

# Does what it is sent, and stops for good at the given flush, with half of that file written.
STALLING_WRITER = """
import itertools, os, pickle, sys, time
save, fatal = pickle.load(sys.stdin.buffer)
flushes = itertools.count(1)
def stall(descriptor):
    if next(flushes) == fatal:
        os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
        print("stalled", flush=True)
        time.sleep(600)
os.fsync = stall
save()
"""


def kill_during(save, flush=1):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", STALLING_WRITER], **pipes) as writer:
        pickle.dump((save, flush), writer.stdin)
        writer.stdin.close()
        said = writer.stdout.readline()
        writer.kill()
    assert said.strip() == b"stalled"


def a_day_passes(folder):
    for path in folder.iterdir():
        os.utime(path, (path.stat().st_mtime - 86_400,) * 2)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def run(text, run_id="run"):
    return replace(make_trace(make_steps(text)), id=run_id)


@pytest.mark.parametrize(
    ("file_format", "old", "new"),
    [
        (PRESETS, Preset(task=Task(prompt="old")), Preset(task=Task(prompt="new"))),
        (TRACES, run("old"), run("new")),
        (PREFERENCES, Preferences(theme="dark"), Preferences(theme="light")),
    ],
    ids=["preset", "trace", "preferences"],
)
def test_a_kill_leaves_the_old_file_and_a_later_save_clears_up(tmp_path, file_format, old, new):
    path = tmp_path / "kept.json"
    file_format.save(path, old)
    kill_during(partial(replace(file_format).save, path, new))
    assert file_format.load(path) == old
    a_day_passes(tmp_path)
    file_format.save(path, new)
    assert (names(tmp_path), file_format.load(path)) == (["kept.json"], new)


def test_a_kill_between_a_trace_and_its_entry_leaves_a_whole_history(tmp_path, monkeypatch):
    kept = History(tmp_path)
    kept.add(run("a", "a"))
    kill_during(partial(kept.add, run("b", "b")), flush=2)
    assert [kept.load(entry.id).id for entry in kept.entries()] == ["a"]
    a_day_passes(tmp_path / "history")
    monkeypatch.setattr(history, "KEPT_RUNS", 1)
    kept.add(run("c", "c"))
    assert names(tmp_path / "history") == ["c.entry.json", "c.trace.json"]


def test_a_kill_during_the_export_of_a_batch_leaves_the_earlier_export(tmp_path):
    files = record_rows(tmp_path / "rows.jsonl", [make_row(0, '{"a": 1}')])
    path = tmp_path / "out.csv"
    write_text(path, "earlier")
    kill_during(partial(export, files, path, RowSelection()))
    assert path.read_text("utf-8") == "earlier"


def test_the_lock_of_a_window_killed_before_its_first_draft_is_cleared(tmp_path):
    (tmp_path / "drafts").mkdir()
    (tmp_path / "drafts" / "killed.draft.lock").touch()
    assert AutosaveSlot(tmp_path).recover() is None
    assert names(tmp_path / "drafts") == []


def test_clearing_up_spares_a_save_under_way_and_the_users_own_files(tmp_path):
    (tmp_path / ".notes.tmp").touch()
    a_day_passes(tmp_path)
    with replacing(tmp_path / "slow") as temporary:
        temporary.write_bytes(b"whole")
        write_text(tmp_path / "quick", "")
    assert names(tmp_path) == [".notes.tmp", "quick", "slow"]


def test_a_full_disk_leaves_the_old_file_and_no_temporary_one(tmp_path, monkeypatch):
    write_text(tmp_path / "kept", "old")
    fill_disk(monkeypatch)
    with pytest.raises(StorageError, match="the disk is full"):
        write_text(tmp_path / "kept", "new")
    assert (names(tmp_path), (tmp_path / "kept").read_text("utf-8")) == (["kept"], "old")


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    path = tmp_path / "kept"
    write_text(path, "old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):  # root may write anything
        monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(StorageError, match="read-only"):
        write_text(path, "new")
    assert (names(tmp_path), path.read_text("utf-8")) == (["kept"], "old")


@pytest.mark.skipif(sys.platform == "win32", reason="its pipes are not in folders")
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(StorageError, match="not an ordinary file"):
        write_text(tmp_path / "pipe", "text")
    assert (tmp_path / "pipe").is_fifo()


def test_a_file_that_another_program_briefly_holds_is_saved(tmp_path, monkeypatch):
    def held(*_):
        monkeypatch.setattr(Path, "replace", free)
        raise PermissionError

    free = Path.replace
    monkeypatch.setattr(Path, "replace", held)
    write_text(tmp_path / "kept", "new")
    assert (tmp_path / "kept").read_text("utf-8") == "new"
