"""A batch that a released version left unfinished is resumed by the same command."""

import gzip
import hashlib
import json
import shutil

import pytest

from tests.support.command import maskscope
from tests.support.released import (
    EXACT,
    RELEASED,
    missing_keys,
    read_json,
    read_lines,
    without_added_keys,
)

BATCHES = RELEASED / "batches"
EXPECTED = read_json(BATCHES / "expected.json")


def run_batch(name, folder, model):
    arguments = [f"{name}.preset.json", "--out", f"{name}.jsonl", "--count", 2]
    if name == "experiment":
        arguments += ["--inputs", "notes.csv", "--variant", "unconstrained"]
    export = ("--export", f"{name}.export.jsonl")
    return maskscope("batch", *arguments, "--model", model, *EXACT, *export, "--json", cwd=folder)


def released_fingerprint(model):
    """Computed as released, since the converted weights may differ between computers."""
    digest = hashlib.sha256()
    for path in (model / "openvino_model.bin", model / "openvino_detokenizer.bin"):
        size = path.stat().st_size
        digest.update(str(size).encode())
        with path.open("rb") as file:
            for sample in range(16):
                file.seek(size * sample // 16)
                digest.update(file.read(1 << 16))
    return digest.hexdigest()[:16]


@pytest.fixture(scope="module", params=EXPECTED)
def resumed(request, tmp_path_factory, smol_model):
    """The batch's name, its folder, its rows before the command, and the finished command."""
    name, folder = request.param, tmp_path_factory.mktemp("released") / "batches"
    shutil.copytree(BATCHES, folder)
    local = {
        "<model>": smol_model,
        "<inputs>": folder.resolve() / "notes.csv",
        "<fingerprint>": released_fingerprint(smol_model),
    }
    for path in (folder / f"{name}.jsonl", folder / f"{name}.jsonl.batch.json"):
        data = path.read_bytes()
        for placeholder, value in local.items():
            data = data.replace(json.dumps(placeholder).encode(), json.dumps(str(value)).encode())
        path.write_bytes(data)
    before = read_lines(folder / f"{name}.jsonl")
    done = run_batch(name, folder, smol_model)
    assert done.stdout, done.stderr
    return name, folder, before, done


def test_the_stored_rows_stay_and_the_missing_ones_are_as_released(resumed):
    name, folder, before, done = resumed
    rows, expected = read_lines(folder / f"{name}.jsonl"), EXPECTED[name]
    assert rows[: len(before)] == before
    added = rows[len(before) :]
    assert without_added_keys(added, expected["added_rows"]) == expected["added_rows"]
    assert done.returncode == expected["exit_code"]


def test_the_summary_the_new_rows_and_the_export_keep_their_keys(resumed):
    name, folder, before, done = resumed
    added = read_lines(folder / f"{name}.jsonl")[len(before) :]
    exported = read_lines(folder / f"{name}.export.jsonl")
    assert missing_keys(f"batch, {name}", json.loads(done.stdout)) == set()
    assert missing_keys(f"batch rows, {name}", *added) == set()
    assert missing_keys(f"batch --export, {name}", *exported) == set()


def test_the_trace_of_a_stored_row_opens_with_every_value(resumed):
    name, folder, before, _ = resumed
    offset, length = before[-1]["trace"]
    packed = (BATCHES / f"{name}.jsonl.traces.gz").read_bytes()[offset : offset + length]
    stored = json.loads(gzip.decompress(packed))
    options = ("--out", f"{name}.jsonl", "--trace", "row.trace.json", "--line", len(before))
    maskscope("batch", *options, cwd=folder)
    assert without_added_keys(read_json(folder / "row.trace.json"), stored) == stored
