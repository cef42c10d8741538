"""The commands, when the data folder cannot be written."""

import json
import shutil

from maskscope.documents.traces import TRACES
from maskscope.models.store import ModelStore
from tests.support.command import maskscope
from tests.support.faults import AWKWARD, file_in_place_of, forbid


def test_a_run_in_awkward_paths_needs_no_data_folder(tiny_qwen, scratch_home, tmp_path):
    file_in_place_of(scratch_home)
    model = shutil.copytree(tiny_qwen, tmp_path / AWKWARD / "模 型")
    schema, trace = model.with_name("模 式.json"), model.with_name("记 录.trace.json")
    schema.write_text('{"$ref": "颜 色.json"}', encoding="utf-8")
    schema.with_name("颜 色.json").write_text('{"enum": ["red", "blue"]}', encoding="utf-8")
    options = ["--prompt", "A colour.", "--compile-seconds", 200, "--trace", trace]
    done = maskscope("run", "--constraint", schema, "--model", model, *options)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) in ("red", "blue")
    assert done.stderr.count("is not writable") == 1
    assert TRACES.load(trace).started.model.title.startswith("模 型")


def test_a_download_that_cannot_be_kept_says_what_to_do(hub, scratch_home):
    file_in_place_of(scratch_home)
    done = maskscope("models", "get", "owner/tiny")
    assert done.returncode == 3
    assert "part of the path is a file, not a folder. Set `MASKSCOPE_HOME`" in done.stderr
    assert hub.requests == []


def test_a_store_that_cannot_be_read_is_empty(tiny_qwen, scratch_home, monkeypatch):
    store = ModelStore(scratch_home)
    forbid(scratch_home, monkeypatch)
    store.remember(store.find(str(tiny_qwen)))
    assert store.installed() == ()
