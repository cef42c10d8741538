"""`maskscope optimize` and `Model.optimize`. The model is random, so only examples can teach."""

import json
import re
import signal
import subprocess
import sys

import pytest

import maskscope as api
from maskscope.documents.presets import PRESETS
from tests.support.command import command_line, hear_ctrl_c, maskscope

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
SOUNDS = {"purrs": "cat", "barks": "dog", "neighs": "horse"}
PETS = [
    {"text": f"{name}'s one {sound}.", "expected": pet}
    for name in NAMES
    for sound, pet in SOUNDS.items()
]


def object_of(**fields):
    return {"type": "object", "properties": fields, "required": [*fields]}


@pytest.fixture(scope="module")
def model(tiny_qwen):
    with api.open_model(tiny_qwen, compile_seconds=200) as opened:
        yield opened


@pytest.fixture
def command(tiny_qwen, tmp_path):
    (tmp_path / "pets.txt").write_text("\n".join(SOUNDS.values()), encoding="utf-8")
    rows = "".join(f"{row['text']},{row['expected']}\n" for row in PETS)
    (tmp_path / "pets.csv").write_text(f"text,expected\n{rows}", encoding="utf-8")
    task = ["--constraint", tmp_path / "pets.txt", "--kind", "choice", "--prompt", "Pet: {{text}}"]
    running = ["--model", tiny_qwen, "--compile-seconds", 200]
    return ["optimize", *task, "--examples", tmp_path / "pets.csv", *running]


def test_the_preset_gets_new_rows_right_and_its_confidence_is_calibrated(command, model, tmp_path):
    out = tmp_path / "pets.preset.json"
    done = maskscope(*command, "--out", out, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["ending"], report["scoring_rows"]) == (0, "nothing_to_gain", 12)
    assert report["before"]["f1"] < report["after"]["f1"] == 1 and report["after"]["low"] < 0.9
    task = PRESETS.load(out).task
    assert (len(task.examples), task.shots, task.weights.rows) == (30, 0, 30)
    result = model.run(out, input={"text": "Mine barks at night."}, diagnose=False)
    assert (result.text, result.calibrated) == ("dog", True)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_ctrl_c_still_writes_a_preset(command, tmp_path):
    line = command_line(*command, "--out", tmp_path / "best.preset.json")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(line, preexec_fn=hear_ctrl_c, **pipes) as process:
        next(each for each in process.stderr if each.startswith("Learn from"))
        process.send_signal(signal.SIGINT)
        said = process.stderr.read()
    assert (process.returncode, "was stopped" in said, "Traceback" in said) == (1, True, False)
    assert len(PRESETS.load(tmp_path / "best.preset.json").task.examples) == 30


def test_the_examples_are_never_replaced_by_the_preset(command, tmp_path):
    done = maskscope(*command, "--out", tmp_path / "pets.csv")
    assert done.returncode == 2 and "is not a preset" in done.stderr


@pytest.mark.parametrize(
    ("constraint", "expected", "least"),
    [
        (re.compile(r"\d\d"), lambda name, age: str(age), 0),
        (
            object_of(
                who=object_of(name={"type": "string"}),
                ages={"type": "array", "items": {"type": "integer"}, "maxItems": 1},
            ),
            lambda name, age: {"who": {"name": name}, "ages": [age]},
            0.3,
        ),
    ],
)
def test_other_kinds_of_task_are_searched_too(model, constraint, expected, least):
    rows = [
        {"text": f"Meet {name}, {age}.", "expected": expected(name, age)}
        for age, name in enumerate(NAMES, 20)
    ]
    options = {"prompt": "{{text}}", "shots": 1, "max_tokens": 20, "examples": rows}
    result = model.optimize(constraint, **options)
    assert (result.ending, result.tuning_rows, result.scoring_rows) == ("done", 6, 4)
    assert result.after.f1 >= least and len(result.trials) > 1 and "too few" in result.notes[0]
    assert model.run(result.task, input={"text": "Meet Kay, 31."}, diagnose=False).valid
