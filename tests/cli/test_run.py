import json
import signal
import subprocess
import sys

import pytest

from maskscope.documents.traces import TRACES
from tests.support.command import command_line, hear_ctrl_c, maskscope


def test_json_has_the_result_its_steps_and_its_diagnoses(smol_model, tmp_path):
    trace = tmp_path / "运行 1.trace.json"
    done = maskscope("run", "berlin", "--model", smol_model, "--json", "--trace", trace)
    result = json.loads(done.stdout)
    assert done.returncode == 0
    assert (result["valid"], result["errors"], result["finish"]) == (True, [], "complete")
    assert "".join(step["text"] for step in result["steps"]) == result["text"]
    assert {"tokens", "forward_passes", "seconds", "first_token_seconds"} <= result["stats"].keys()
    forced = next(s for s in result["steps"] if (s["pointer"], s["role"]) == ("/city", "value"))
    assert not forced["candidates"][0]["allowed"]
    assert forced["probability"] <= forced["allowed_mass"] < 0.5
    assert (result["diagnoses"][0]["pointer"], result["diagnoses"][0]["line"]) == ("/city", 14)
    assert TRACES.load(trace).branches[0].outcome.text == result["text"]


def test_stdout_holds_only_the_output_of_a_request_body_and_its_prompt(tiny_qwen, tmp_path):
    body = {"messages": [{"role": "user", "content": "Pick."}], "guided_regex": "[你好]{2}!"}
    (tmp_path / "body.json").write_text(json.dumps(body), encoding="utf-16")
    arguments = ("--constraint", tmp_path / "body.json", "--prefix", "好", "--model", tiny_qwen)
    done = maskscope("run", *arguments)
    assert done.returncode == 0 and done.stdout in ("好你!\n", "好好!\n")


@pytest.mark.parametrize(
    ("flags", "code", "said"), [((), 0, "closed early"), (("--no-close",), 1, "Cut off")]
)
def test_the_token_limit_is_a_warning_if_closed_and_a_failure_if_not(
    tiny_qwen, tmp_path, flags, code, said
):
    (tmp_path / "long.regex").write_text(
        "[a-z]{5}(-{400})?[.]|[a-z]{6,400}!{400}", encoding="utf-8"
    )
    arguments = ("--constraint", tmp_path / "long.regex", "--prompt", "Go", "--max-tokens", 12)
    done = maskscope("run", *arguments, "--model", tiny_qwen, *flags)
    assert done.returncode == code and said in done.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((), "Name a preset"),
        (("nowhere",), "no file or bundled preset called `nowhere`"),
        (("berlin", "--top-p", "3"), "--top-p 3.0"),
        (("berlin", "--temperature", "nan"), "--temperature"),
        (("berlin", "--compile-seconds", "nan"), "--compile-seconds"),
        (("berlin", "--device-property", "x"), "KEY=VALUE"),
        (("berlin", "--kind", "cobol"), "no kind of constraint called `cobol`"),
        (("--constraint", "missing.json", "--prompt", "x"), "Cannot read missing.json"),
        (("--constraint", "broken.json", "--prompt", "x"), "Line 2, column 11"),
    ],
)
def test_bad_input_exits_with_2_before_any_model_is_needed(tmp_path, arguments, said):
    (tmp_path / "broken.json").write_text('{\n  "type": "strin"\n}', encoding="utf-8")
    done = maskscope("run", *arguments, "--model", tmp_path / "none", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "") and said in done.stderr


def test_a_missing_model_exits_with_3(tmp_path):
    done = maskscope("run", "berlin", "--model", tmp_path / "none")
    assert done.returncode == 3 and str(tmp_path / "none") in done.stderr


def test_a_missing_device_exits_with_3_and_offers_the_cpu(tiny_qwen):
    done = maskscope("run", "berlin", "--model", tiny_qwen, "--device", "GPU.9")
    assert done.returncode == 3 and "--device CPU" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_stops_the_run_and_prints_what_it_has(smol_model, tmp_path):
    (tmp_path / "long.regex").write_text("[0-9]{5000}", encoding="utf-8")
    arguments = ("--constraint", tmp_path / "long.regex", "--prompt", "Go", "--max-tokens", 5000)
    with subprocess.Popen(
        command_line("run", *arguments, "--model", smol_model, "--json"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=hear_ctrl_c,
    ) as process:
        assert "Generating\n" in iter(process.stderr.readline, "")
        process.send_signal(signal.SIGINT)
        printed, _ = process.communicate(timeout=60)
    assert (process.returncode, json.loads(printed)["finish"]) == (1, "stopped")


def test_bench_reports_each_workload_and_leaves_out_the_unfinished(tiny_qwen, tmp_path):
    workloads = [
        {"id": "short", "source": "(red|blue)-[0-9]", "edited_source": "(red|blue)-[0-9]!"},
        {"id": "endless", "source": "[0-9]{900}"},
        {"id": "broken", "source": "(a"},
    ]
    lines = (json.dumps(workload | {"kind": "regex", "prompt": "Go"}) for workload in workloads)
    (tmp_path / "w.jsonl").write_text("\n".join(lines), encoding="utf-8")
    arguments = ("--workloads", tmp_path / "w.jsonl", "--model", tiny_qwen, "--repeats", 2)
    (tmp_path / "colour.regex").write_text("(red|blue)-[0-9]", encoding="utf-8")
    (tmp_path / "rows.csv").write_text("text\none\ntwo\nthree\n", encoding="utf-8")
    arguments += ("--batch", tmp_path / "colour.regex", "--inputs", tmp_path / "rows.csv")
    done = maskscope("bench", *arguments, "--batch-prompt", "Go {{text}}", "--json")
    result = json.loads(done.stdout)
    batch = result["batch"]
    assert (done.returncode, result["backend"], batch["rows"]) == (0, "paged", 3)
    assert batch["speedup"] == pytest.approx(
        batch["native"]["seconds"] / batch["traced"]["seconds"]
    )
    assert batch["prefill"]["tokens"] > batch["native"]["tokens"] >= 3 * 3
    assert batch["native"]["unfinished"] == batch["traced"]["unfinished"] == 0
    short, endless, broken = result["workloads"]
    assert [row["counted"] for row in (short, endless, broken)] == [True, False, False]
    assert result["first_run_speedup"] == pytest.approx(short["first_run"]["speedup"])
    assert result["edit_rerun_speedup"] == pytest.approx(short["edit_rerun"]["speedup"])
    # Had a repeat reused the one before, it would have needed no pass.
    assert short["first_run"]["traced"]["forward_passes"] > 0
    assert endless["first_run"]["traced"]["tokens"] == 256 and "Line 1" in broken["error"]


def test_a_thought_is_reported_apart_from_the_tool_call_that_follows_it(tiny_qwen, tmp_path):
    tools = [{"name": "stop", "parameters": {"type": "object", "properties": {}}}]
    (tmp_path / "tools.json").write_text(json.dumps(tools), encoding="utf-8")
    task = ("--constraint", tmp_path / "tools.json", "--prompt", "Stop.", "--no-describe")
    options = ("--think", 5, "--calls", "one", "--call-format", "llama3")
    result = json.loads(maskscope("run", *task, *options, "--model", tiny_qwen, "--json").stdout)
    assert result["valid"] and json.loads(result["text"]) == {"name": "stop", "parameters": {}}
    assert result["thought"].endswith("</think>\n\n") and result["steps"][0]["role"] == "thought"
