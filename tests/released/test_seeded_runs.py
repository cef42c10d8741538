"""A stored preset sends the same prompt and generates the same tokens as when it was released."""

import json

import pytest

from tests.support.command import maskscope
from tests.support.released import EXACT, RELEASED, missing_keys, read_json

RUNS = RELEASED / "runs"
EXPECTED = read_json(RUNS / "expected.json")
DIAGNOSED = "greedy-json"  # only one, because diagnoses take further runs


def run_preset(name, model, *options):
    diagnose = () if name == DIAGNOSED else ("--no-diagnose",)
    preset = RUNS / f"{name}.preset.json"
    return maskscope("run", preset, "--model", model, *EXACT, *diagnose, "--json", *options)


def result_of(done):
    assert done.stdout, done.stderr
    output = json.loads(done.stdout)
    return {
        "exit_code": done.returncode,
        **{key: output[key] for key in ("prompt", "text", "valid", "finish", "seed")},
        **{key: [step[key] for step in output["steps"]] for key in ("token", "origin")},
        "retried_steps": [retry["step"] for retry in output["retries"]],
    }


@pytest.fixture(scope="module")
def runs(smol_model):
    return {name: run_preset(name, smol_model) for name in EXPECTED}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_stored_preset_gives_the_same_prompt_and_tokens(runs, name):
    assert result_of(runs[name]) == EXPECTED[name]


def test_run_keeps_its_json_keys(runs):
    assert missing_keys("run", *(json.loads(done.stdout) for done in runs.values())) == set()


def test_models_list_keeps_its_json_keys(smol_model):
    assert maskscope("models", "get", smol_model).returncode == 0
    listed = json.loads(maskscope("models", "list", "--json").stdout)
    assert missing_keys("models list", listed) == set()
