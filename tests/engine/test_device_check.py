"""The comparison of a device with the CPU, with faults injected into the NPU plug-in's CPU path."""

from dataclasses import replace

import numpy as np
import pytest

from maskscope.domain.events import Notice, Progress
from maskscope.domain.model_calls import ExamineDevice, Load
from maskscope.engine.backends import device_check
from maskscope.engine.backends.model_runner import ModelRunner
from maskscope.engine.backends.tree_cache import honours_attention_mask
from tests.support.engine import NPU_ON_CPU, STATEFUL, EngineHarness, quiet_caller, task

NPU = (*NPU_ON_CPU, ("NPUW_LLM_MAX_PROMPT_LEN", "64"), ("NPUW_LLM_MIN_RESPONSE_LEN", "64"))
WORD = task("(red|green|blue)-[0-9]{2}")
forward = ModelRunner.forward


def garbage(runner, tokens, position, visible, rows):
    return np.roll(forward(runner, tokens, position, visible, rows), 1, axis=1)


def not_a_number(runner, tokens, position, visible, rows):
    return forward(runner, tokens, position, visible, rows) * np.nan


def only_prefill_is_wrong(runner, tokens, position, visible, rows):
    return (garbage if len(tokens) > 1 else forward)(runner, tokens, position, visible, rows)


def steps_ignore_the_cache(runner, tokens, position, visible, rows):
    if position:
        visible = np.arange(len(visible)) // position
    return forward(runner, tokens, position, visible, rows)


def rounding(runner, tokens, position, visible, rows):
    return (forward(runner, tokens, position, visible, rows) * 8).round() / 8


def wide_passes_ignore_the_mask(runner, tokens, position, visible, rows):
    visible = np.ones_like(visible) if len(tokens) > 1 else visible
    return forward(runner, tokens, position, visible, rows)


@pytest.fixture
def inject(monkeypatch):
    def inject(fault, device="NPU"):
        def faulty(runner, tokens, position, visible, rows, meanwhile=None):
            run = fault if runner.device == device else forward
            return run(runner, tokens, position, visible, rows)

        monkeypatch.setattr(ModelRunner, "forward", faulty)

    return inject


@pytest.fixture
def load(tiny_qwen, tmp_path):
    """Each load is like a new process, with the same data folder."""

    def load(device):
        rig = EngineHarness(tiny_qwen, tmp_path, device, NPU)
        rig.config = replace(rig.config, suits_npu=True)
        return rig

    return load


def notices(run):
    return " ".join(notice.message for notice in run.of_type(Notice))


def was_checked(run):
    return any("against the CPU" in event.message for event in run.of_type(Progress))


@pytest.mark.parametrize(
    "fault", [garbage, not_a_number, only_prefill_is_wrong, steps_ignore_the_cache]
)
def test_auto_leaves_a_faulty_device_and_says_why(inject, load, qwen, fault):
    inject(fault)
    run = load("auto").run(WORD)
    assert run.recording.started.model.device == "CPU" and run.text == qwen.run(WORD).text
    assert "The NPU failed its check" in notices(run) and "Using the CPU" in notices(run)


def test_a_device_that_only_rounds_is_kept_and_checked_once(inject, load):
    inject(rounding)
    runs = [load("auto").run(WORD) for _ in range(2)]
    assert [run.recording.started.model.device for run in runs] == ["NPU", "NPU"]
    assert [(was_checked(run), notices(run)) for run in runs] == [(True, ""), (False, "")]


def test_a_failure_is_remembered_until_the_driver_changes(inject, load, monkeypatch):
    inject(garbage)
    load("auto").run(WORD)
    inject(forward)
    again = load("auto").run(WORD, engine="native")
    assert again.recording.started.model.device == "CPU" and not was_checked(again)
    assert notices(again).count("failed its check") == 1
    monkeypatch.setattr("maskscope.engine.backends.stored_verdict.driver_of", lambda *_: ("new",))
    assert load("auto").run(WORD).recording.started.model.device == "NPU"


def test_a_named_device_is_kept_and_every_run_warns(inject, load):
    inject(garbage)
    rig = load("NPU")
    assert rig.ask(Load(rig.config)).device == "NPU"
    for _ in range(2):
        assert notices(rig.run(WORD)).count("Its output may be wrong") == 1


def test_examining_a_device_replaces_its_verdict(inject, load):
    rig = load("NPU")
    inject(garbage)
    faulty = rig.ask(ExamineDevice(rig.config))
    inject(forward)
    mended = rig.ask(ExamineDevice(rig.config))
    assert (faulty.passed, mended.passed) == (False, True)
    assert mended.difference < 0.1 and faulty.difference > 0.5
    assert not notices(load("auto").run(WORD))


def test_a_wide_pass_that_ignores_the_mask_is_noticed(inject, tiny_qwen, compiled):
    model = EngineHarness(tiny_qwen, compiled, properties=STATEFUL).model
    backend = model.scheduler(quiet_caller()).backend
    expected = device_check.probe(backend, model.tokenizer)
    inject(wide_passes_ignore_the_mask, "CPU")
    found = device_check.probe(backend, model.tokenizer)
    assert device_check.difference(found, expected) > device_check.TOLERANCE
    assert not honours_attention_mask(backend._runner)
