import _thread
import asyncio
import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from pydantic import BaseModel, field_validator

import maskscope
from maskscope.api.event_loop import SessionThread
from maskscope.session.session import RunOptions
from tests.support.command import maskscope as command

ROOT = Path(__file__).parents[2]
DIGIT = {"type": "object", "properties": {"n": {"enum": [1, 2]}}, "required": ["n"]}


class Flag(BaseModel):
    on: bool


class Never(Flag):
    @field_validator("on")
    @classmethod
    def refuse(cls, value):
        raise ValueError("no flag will do")


@pytest.fixture(scope="module")
def model(tiny_qwen):
    with maskscope.open_model(tiny_qwen, device="CPU") as opened:
        yield opened


def test_the_examples_of_the_manual_run_as_a_script(smol_model, tmp_path):
    pages = [(ROOT / name).read_text(encoding="utf-8") for name in ("docs/python.md", "README.md")]
    code = "".join(re.findall(r"^```python\n(.*?)^```", "".join(pages), re.MULTILINE | re.DOTALL))
    code = code.replace('"HuggingFaceTB/SmolLM2-135M-Instruct"', repr(str(smol_model)))
    code += "import sys; assert not {'openvino', 'xgrammar', 'PySide6'} & set(sys.modules)"
    (tmp_path / "script.py").write_text(code, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("True 52\n")
    assert "uniqueItems False" in done.stdout
    assert (tmp_path / "people.xlsx").exists()


def test_the_value_follows_the_form_of_the_task(model):
    assert isinstance(model.run(Flag, prompt="Go.", diagnose=False).value, Flag)
    assert model.run(DIGIT, prompt="Go.", diagnose=False).value in ({"n": 1}, {"n": 2})
    assert model.run(re.compile("[12]"), prompt="Go.", diagnose=False).value in ("1", "2")


def test_the_validators_of_a_class_judge_a_run_a_batch_and_a_check(model):
    result = model.run(maskscope.load(Never, prompt="Go."), diagnose=False)
    assert (result.valid, result.value, result.errors[0].pointer) == (False, None, "/on")
    (row,) = model.batch(Never, [{"text": "a"}], prompt="{{text}}")
    assert not row.valid
    assert "no flag will do" in row.errors[0]
    assert not maskscope.check(Never, '{"on": true}').test_strings[0].valid


def test_a_result_mirrors_the_json_of_the_command(model, tiny_qwen, tmp_path):
    maskscope.load(DIGIT, prompt="Go.", describe=False).save(tmp_path / "digit.preset.json")
    printed = json.loads(
        command("run", tmp_path / "digit.preset.json", "--model", tiny_qwen, "--json").stdout
    )
    result = model.run(tmp_path / "digit.preset.json")
    assert result.to_dict().keys() == printed.keys()
    assert (result.text, result.prompt) == (printed["text"], printed["prompt"])
    assert result.steps[0].candidates[0].token == printed["steps"][0]["candidates"][0]["token"]


def test_leaving_a_stream_stops_its_run(model):
    stream = model.stream(re.compile("a{400}"), prompt="Go.", max_tokens=400)
    for event in stream:
        if isinstance(event, maskscope.Stepped):
            break
    with pytest.raises(maskscope.MaskscopeError, match="stopped"):
        _ = stream.result
    assert model.stream(Flag, prompt="Go.").result.valid


def test_it_works_inside_a_running_event_loop_and_draws_text_as_text(model):
    async def cell():
        return model.run(re.compile("<script>"), prompt="Go.", diagnose=False)

    drawn = asyncio.run(cell())._repr_html_()
    assert "&lt;script&gt;" in drawn
    assert "<script>" not in drawn


def test_a_batch_of_dicts_resumes_and_refuses_other_rows(model, tmp_path):
    def run(*texts):
        rows = [{"text": text} for text in texts]
        return model.batch(Flag, rows, prompt="{{text}}", out=tmp_path / "rows.jsonl")

    assert [row.inputs["text"] for row in run("a", "b")] == ["a", "b"]
    with pytest.raises(maskscope.MaskscopeError, match="inputs"):
        run("c")
    assert run("a", "b").rows == 2


def test_bad_input_names_its_cause(model):
    with pytest.raises(maskscope.MaskscopeError, match="top_p 7"):
        model.run(Flag, prompt="Go.", top_p=7)
    with pytest.raises(maskscope.MaskscopeError, match="no prompt"):
        model.run(Flag)
    with pytest.raises(maskscope.MaskscopeError, match="`int`"):
        model.run(7)
    with pytest.raises(TypeError, match="promt"):
        model.run(Flag, promt="Go.")


def test_pydantic_source_runs_only_when_allowed(tmp_path):
    marker = tmp_path / "ran"
    source = (
        f"from pydantic import BaseModel\nopen({str(marker)!r}, 'w')\nclass A(BaseModel):\n  n: int"
    )
    (tmp_path / "classes.py").write_text(source, encoding="utf-8")
    with pytest.raises(maskscope.MaskscopeError):
        maskscope.load(tmp_path / "classes.py")
    assert not marker.exists()
    assert maskscope.load(tmp_path / "classes.py", allow_code=True).kind == "pydantic"


def test_quoted_values_are_located_in_the_prompt_or_the_cell(model, tmp_path, caplog):
    word = {"type": "string", "pattern": "^[A-Z][a-z]{3}$", "x-quote": True}
    result = model.run(word, prompt="go to Bern", describe=False, key_order="any")
    place = {"pointer": "", "text": "Bern", "column": None, "start": 6, "end": 10}
    assert result.to_dict()["quotes"] == [place]
    assert "no input" not in caplog.text
    inputs, out = [{"Text": "Oslo?"}, {"Text": ""}], tmp_path / "out.jsonl"
    found, empty = model.batch(word, inputs, out=out, prompt="Rome {{text}}", describe=False)
    assert [(each.text, each.column, each.start) for each in found.quotes] == [("Oslo", "Text", 0)]
    assert "The input is empty" in empty.errors[0]


@pytest.fixture
def interruptible():
    """Tests that a shell started in the background inherit an ignored SIGINT."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def test_an_interrupt_that_is_no_signal_ends_a_call(interruptible):
    """That is how Ctrl+C, and a notebook's stop button, arrive on Windows."""
    finished = []

    async def work(_):
        await asyncio.sleep(0.2)
        _thread.interrupt_main()
        await asyncio.sleep(60)
        finished.append(True)

    thread = SessionThread(RunOptions())
    with pytest.raises(KeyboardInterrupt):
        thread.call(work)
    thread.close()
    assert not finished


def test_a_model_that_nothing_refers_to_ends_its_workers():
    """As when a notebook's cell with `open_model` is run again."""

    async def start(session):
        return psutil.Process(session.runner.grammar.start().pid)

    thread = SessionThread(RunOptions())
    worker, model = thread.call(start), maskscope.Model(thread)
    del thread
    assert worker.is_running()
    del model
    worker.wait(60)
    assert not worker.is_running()
