"""Examples, input values and confidence, through the real commands."""

import csv
import json

import pytest

from maskscope.documents.traces import TRACES
from tests.support.command import maskscope
from tests.support.examples import PROMPT, TRIP, trip_rows
from tests.support.mock_server import serving, stream
from tests.support.released import EXACT, read_lines

TEXT = "Bo Ek catches a plane to Riga soon"


@pytest.fixture
def task(tmp_path):
    (tmp_path / "trip.json").write_text(json.dumps(TRIP), encoding="utf-8")
    with (tmp_path / "examples.csv").open("w", newline="", encoding="utf-8") as file:
        rows = ([row["text"], *row["expected"].values()] for row in trip_rows())
        csv.writer(file).writerows(
            [["text", "expected.person", "expected.city", "expected.by"], *rows]
        )
    (tmp_path / "rows.jsonl").write_text(json.dumps({"text": TEXT}), encoding="utf-8")
    return "--constraint", "trip.json", "--prompt", PROMPT


def test_a_row_is_the_same_alone_and_in_a_batch(task, tmp_path, smol_model):
    task = (*task, "--examples", "examples.csv", "--shots", 1, "--model", smol_model, *EXACT)
    done = maskscope(
        "run", *task, "--input", f"text={TEXT}", "--json", "--no-diagnose", cwd=tmp_path
    )
    out = ("--out", "out.jsonl", "--trace", "row.json")
    maskscope("batch", *task, "--inputs", "rows.jsonl", *out, cwd=tmp_path)
    alone, [row] = json.loads(done.stdout), read_lines(tmp_path / "out.jsonl")
    trace = TRACES.load(tmp_path / "row.json")
    assert "x-quote" in done.stderr
    assert row["output"] == {"person": "Bo Ek", "city": "Riga", "by": "air"}
    assert (alone["text"], alone["prompt"]) == (row["text"], trace.started.prompt)
    assert alone["confidence"] == pytest.approx(row["confidence"], abs=0.01)
    assert (alone["calibrated"], row["calibrated"], row["not_in_input"]) == (True, True, [])
    assert sum(len(step["choices"]) for step in alone["steps"]) == 3
    assert len(trace.request.task.examples) == 12


def test_a_server_gets_the_examples_and_its_reply_is_checked(task, tmp_path):
    with serving() as server:
        server.replies = [stream('{"person": "bo ek", "city": "Rome", "by": null}')]
        options = ("--examples", "examples.csv", "--nearest", "--server", server.url, "--json")
        done = maskscope("run", *task, *options, "--input", f"text={TEXT}", cwd=tmp_path)
        roles = [message["role"] for message in server.asked[-1].body["messages"]]
    result = json.loads(done.stdout)
    assert roles == ["system", *["user", "assistant"] * 6, "user"]
    assert (result["not_in_input"], result["calibrated"]) == (["/city"], False)
    assert "need the traced engine" in done.stderr


def test_a_batch_begun_before_the_new_defaults_resumes_with_its_own(task, tmp_path):
    (tmp_path / "rows.jsonl").write_text('{"text": "a"}\n{"text": "b"}\n', encoding="utf-8")
    old = ("--layout", "indented", "--describe-as", "schema", "--describe-at", "end")
    settings, out = tmp_path / "out.jsonl.batch.json", tmp_path / "out.jsonl"
    with serving() as server:
        server.replies = [stream('{"person": null, "city": null, "by": null}')]
        command = ("batch", *task, "--inputs", "rows.jsonl", "--out", out, "--server", server.url)
        maskscope(*command, *old, "--choose", "tokens", cwd=tmp_path)
        stored = json.loads(settings.read_text(encoding="utf-8"))
        for name in ("describe_as", "describe_at", "choose"):
            del stored["variants"][0]["request"]["task"][name]
        settings.write_text(json.dumps(stored), encoding="utf-8")
        out.write_bytes(out.read_bytes().splitlines(keepends=True)[0])
        done = maskscope(*command, cwd=tmp_path)
        [message] = server.asked[-1].body["messages"]
    assert (done.returncode, len(read_lines(out))) == (0, 2), done.stderr
    assert "Text: b\n\nAnswer with JSON only." in message["content"]
