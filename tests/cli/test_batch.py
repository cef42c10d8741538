"""`maskscope batch` on a real model."""

import json
import subprocess
import time
from collections import Counter

from maskscope.documents.traces import TRACES
from tests.support.batches import lines_of
from tests.support.command import command_line, maskscope

PATIENT = ("--compile-seconds", 200)  # a busy machine must not fail these
AGE = {"type": "object", "properties": {"age": {"type": "integer"}}, "required": ["age"]}


def test_an_extraction_killed_midway_resumes_with_each_row_once(smol_model, tmp_path):
    schema, inputs, out = tmp_path / "age.json", tmp_path / "in.csv", tmp_path / "out.jsonl"
    schema.write_text(json.dumps(AGE), encoding="utf-8")
    texts = [f"Marta is {20 + row % 70} years old." for row in range(100)]
    texts[30] = "so on and " * 4000
    rows = (f"{text};{20 + row % 70}" for row, text in enumerate(texts))
    inputs.write_text("\n".join(["Ages", "Text;expected.age", *rows]), encoding="utf-16")
    command = ["batch", "--constraint", schema, "--prompt", "Extract as JSON: {{text}}"]
    command += [
        "--no-describe",
        "--layout",
        "indented",
        "--max-tokens",
        24,
        "--model",
        smol_model,
        *PATIENT,
    ]
    command += ["--inputs", inputs, "--out", out]

    with subprocess.Popen(command_line(*command), stderr=subprocess.DEVNULL) as first:
        while first.poll() is None and not (out.exists() and out.read_bytes().count(b"\n") >= 20):
            time.sleep(0.02)
        first.kill()
    kept = out.read_bytes().rpartition(b"\n")[0]
    assert 19 <= kept.count(b"\n") < 99

    refused = maskscope(*command, "--temperature", 1)
    assert refused.returncode == 2 and "`sampling.temperature`" in refused.stderr

    resumed = maskscope(*command, "--json", "--export", tmp_path / "ages.csv")
    lines, summary = lines_of(out), json.loads(resumed.stdout)
    assert [line["row"] for line in lines] == list(range(100)) and out.read_bytes().startswith(kept)
    assert [line["inputs"]["Text"] for line in lines] == [text.strip() for text in texts]
    assert (resumed.returncode, summary["failed"], summary["left"]) == (1, 1, 0)
    assert "context" in lines[30]["errors"][0] and summary["accuracy"]["age"] > 0.8
    assert (tmp_path / "ages.failures.csv").is_file()

    trace = tmp_path / "row.trace.json"
    assert "1 failed" in maskscope("batch", "--out", out, "--trace", trace, "--line", 3).stdout
    assert texts[2] in TRACES.load(trace).started.prompt


def test_the_two_stage_preset_yields_what_its_plan_says(smol_360m_model, tmp_path):
    out = tmp_path / "out.jsonl"
    done = maskscope(
        "batch", "plan", "--seed", 1, "--model", smol_360m_model, "--out", out, *PATIENT
    )
    plan, *items = lines_of(out)
    assert done.returncode == 0, done.stderr
    assert plan["output"] == {"person": 3, "car": 1, "transaction": 0}
    assert Counter(item["item"] for item in items) == Counter(plan["output"])
    assert "occupation" in items[0]["output"] and "engine" in items[3]["output"]


def test_a_missing_model_ends_it_before_any_row(tmp_path):
    out = tmp_path / "out.jsonl"
    done = maskscope(
        "batch", "person", "--count", 2, "--model", tmp_path / "none", "--out", out, *PATIENT
    )
    assert done.returncode == 3 and "none" in done.stderr and not list(tmp_path.iterdir())
