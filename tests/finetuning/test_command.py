"""`maskscope finetune`, from a hub's weights to a model that runs."""

import json
import shutil

import openvino_genai
import pytest

from maskscope.documents.presets import PRESETS, Preset
from maskscope.engine.loading.folder import read_folder
from maskscope.models.manifest import read_manifest
from maskscope.models.names import Repository
from maskscope.models.store import ModelStore
from tests.support.command import maskscope
from tests.support.finetuning import ROWS, labelled_task


@pytest.fixture
def preset(tmp_path):
    path = tmp_path / "places.preset.json"
    PRESETS.save(path, Preset(task=labelled_task().replace(shots=0)))
    return path


def test_a_model_is_trained_scored_installed_run_and_removed(
    preset, hub, tiny_qwen, tiny_qwen_source, scratch_home, tmp_path
):
    files = hub.publish("acme/tiny", tiny_qwen_source)
    files |= {"README.md": b"---\nlicense: mit\n---\n", "LICENSE": b"The terms."}
    store, out = ModelStore(scratch_home), tmp_path / "tuned.preset.json"
    base = shutil.copytree(tiny_qwen, store.entry(Repository("acme/tiny"), "int8"))
    read_manifest(base).replace(name="acme/tiny").write(base)  # saves converting it again

    done = maskscope(
        "finetune", preset, "--model", "acme/tiny", "--name", "places", "--out", out, "--json"
    )
    assert done.returncode == 0, done.stderr
    report, tuned = json.loads(done.stdout), store.find("places", "int4")
    assert (report["training_rows"], report["held_out_rows"]) == (16, 8)
    assert all(
        report[s]["low"] <= report[s]["f1"] <= report[s]["high"] for s in ("before", "after")
    )
    assert done.stderr.index("of memory") < done.stderr.index("min left")
    losses = [float(line.split()[-1]) for line in done.stderr.splitlines() if "Loss" in line]
    assert losses[-1] < losses[0]
    assert not any(path.is_dir() for path in store.staging.iterdir())

    record = json.loads((tuned.path / "fine-tuning.json").read_bytes())
    assert (record["base"], record["licence"]) == ("acme/tiny", "mit")
    assert (tuned.path / "LICENSE").read_bytes() == b"The terms."
    task, fingerprint = PRESETS.load(out).task, read_folder(tuned.path).fingerprint
    assert read_folder(base).fingerprint == read_folder(tiny_qwen).fingerprint != fingerprint
    assert (task.weights.model, task.weights.rows) == (fingerprint, 8)
    assert (task.describe, task.shots, len(task.examples)) == (False, 0, len(ROWS))

    ran = maskscope("run", out, "--model", "places", "--input", "text=Zed left", "--no-diagnose")
    assert json.loads(ran.stdout).keys() == {"who", "city"}
    pipeline = openvino_genai.LLMPipeline(tuned.path, "CPU")
    prompt = pipeline.get_tokenizer().encode("Zed left")
    assert len(pipeline.generate(prompt, max_new_tokens=3, ignore_eos=True).tokens[0]) == 3
    del pipeline
    assert "fine-tuned" in maskscope("models", "list").stdout
    assert maskscope("models", "remove", "places").returncode == 0
    assert [model.name for model in store.installed()] == ["acme/tiny"]


def test_a_dataset_has_the_chats_of_the_trained_task(preset, scratch_home, tmp_path):
    path = tmp_path / "chats.jsonl"
    assert maskscope("finetune", preset, "--system", "Be exact.", "--dataset", path).returncode == 0
    chats = [json.loads(line)["messages"] for line in path.read_text("utf-8").splitlines()]
    assert chats == [
        [
            {"role": "system", "content": "Be exact."},
            {"role": "user", "content": row["text"]},
            {"role": "assistant", "content": json.dumps(row["expected"])},
        ]
        for row in ROWS
    ]
    assert not (scratch_home / "models").exists()
