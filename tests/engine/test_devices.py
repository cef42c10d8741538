from pathlib import Path

import pytest

from maskscope.domain.errors import DeviceError, InputError, ModelError
from maskscope.domain.events import Notice
from maskscope.domain.model_calls import Device, ListDevices, ModelLoadConfig
from maskscope.domain.outcome import Finish
from maskscope.domain.request import ModelChoice
from maskscope.engine.loading.devices import candidate_devices, traced_properties
from maskscope.runs.recording import BranchPoint, Recording
from tests.support.engine import EXACT, NPU_ON_CPU, EngineHarness, task

CPU, NPU = Device("CPU", "Core Ultra"), Device("NPU", "Intel(R) AI Boost")
IGPU, ARC = Device("GPU.0", "Intel(R) Graphics"), Device("GPU.1", "Intel(R) Arc")
SMALL = (("NPUW_LLM_MAX_PROMPT_LEN", "50"), ("NPUW_LLM_MIN_RESPONSE_LEN", "64"))


def config(device="auto", suits_npu=False, properties=()):
    choice = ModelChoice(name="m", device=device, properties=properties)
    return ModelLoadConfig(Path("m"), "m", suits_npu, choice, Path("cache"))


@pytest.mark.parametrize(
    ("devices", "suits_npu", "chosen"),
    [
        ([CPU, IGPU, NPU], True, "NPU GPU.0 CPU"),
        ([CPU, IGPU, NPU], False, "GPU.0 CPU"),
        ([CPU, IGPU, ARC], True, "GPU.1 GPU.0 CPU"),
        ([CPU, NPU], False, "CPU"),
        ([CPU, Device("GPU", "Another maker's")], False, "CPU"),
    ],
)
def test_auto_tries_the_devices_that_suit_the_model(devices, suits_npu, chosen):
    assert candidate_devices(devices, config(suits_npu=suits_npu)) == chosen.split()


@pytest.mark.parametrize("device", ["GPU", "NPU"])
def test_a_missing_device_is_named_and_never_replaced(device):
    with pytest.raises(DeviceError, match=f"no {device}.*finds CPU"):
        candidate_devices([CPU], config(device))


def test_the_gpu_gets_a_cache_that_can_be_compacted_unless_the_user_says_otherwise():
    assert traced_properties("GPU.1", config())["KV_CACHE_PRECISION"] == "f16"
    asked = config(properties=(("KV_CACHE_PRECISION", "u8"),))
    assert traced_properties("GPU.1", asked) == {"KV_CACHE_PRECISION": "u8", "CACHE_DIR": "cache"}


def test_a_32_bit_cache_brings_32_bit_arithmetic_unless_the_user_says_otherwise():
    wide, hint = (("KV_CACHE_PRECISION", "f32"),), "INFERENCE_PRECISION_HINT"
    assert hint not in traced_properties("CPU", config())
    assert traced_properties("CPU", config(properties=wide))[hint] == "f32"
    assert traced_properties("CPU", config(properties=(*wide, (hint, "bf16"))))[hint] == "bf16"


def test_real_devices_are_listed_by_name(qwen):
    cpu = qwen.ask(ListDevices())[0]
    assert cpu.name == "CPU" and cpu.title


def test_the_compiled_model_is_cached(tiny_qwen, tmp_path):
    EngineHarness(tiny_qwen, tmp_path).run(task("a"))
    assert list(tmp_path.rglob("*.blob"))


def test_exact_precision_never_takes_a_faster_compilation_from_the_cache(tiny_qwen, tmp_path):
    def probabilities(cache, properties):
        steps = (
            EngineHarness(tiny_qwen, tmp_path / cache, properties=properties)
            .run(task("a{9}"))
            .steps
        )
        return [step.chosen.probability for step in steps]

    probabilities("shared", ())
    assert probabilities("shared", EXACT) == pytest.approx(probabilities("own", EXACT), rel=1e-4)


@pytest.mark.parametrize(
    ("engine", "device", "others"), [("native", "CPU", ()), ("traced", "NPU", NPU_ON_CPU)]
)
def test_exact_precision_is_taken_by_the_other_paths(tiny_qwen, tmp_path, engine, device, others):
    rig = EngineHarness(tiny_qwen, tmp_path, device, EXACT + others)
    assert rig.run(task("yes"), engine=engine).text == "yes"


def test_a_property_that_the_device_refuses_is_named(tiny_qwen, tmp_path):
    with pytest.raises(ModelError, match="NO_SUCH_THING"):
        EngineHarness(tiny_qwen, tmp_path, properties=(("NO_SUCH_THING", "1"),)).run(task("a"))


@pytest.fixture(scope="module")
def npu(smol_model, compiled):
    return EngineHarness(smol_model, compiled, "NPU", NPU_ON_CPU + SMALL)


def test_the_npu_path_writes_what_the_cpu_writes(npu, smol, berlin):
    run, expected = npu.run(berlin), smol.run(berlin)
    assert run.recording.started.model.device == "NPU"
    assert run.tokens == expected.tokens
    for step, other in zip(run.steps, expected.steps, strict=True):
        assert step.chosen.probability == pytest.approx(other.chosen.probability, rel=0.25)


@pytest.mark.parametrize("keep", [6, 26])
def test_the_npu_rewinds_by_prefill_even_past_its_prompt_length(npu, smol, berlin, keep):
    def branch(rig):
        run = rig.run(berlin)
        at = next(i for i in range(keep, len(run.steps)) if not run.steps[i].fixed)
        fork = BranchPoint(run.recording.trace(), 0, at)
        second = [c for c in smol.run(berlin).steps[at].candidates if c.allowed][1]
        return rig.record(Recording(fork.request(picked=second.token), "Branch", fork))

    assert branch(npu).text == branch(smol).text


def test_a_prompt_past_the_npus_static_length_names_the_property(npu):
    with pytest.raises(InputError, match=r"room for 64\..*NPUW_LLM_MAX_PROMPT_LEN \(now 64\)"):
        npu.run(task("a", "word " * 100))


def test_an_output_past_the_npus_static_length_is_reported(npu):
    run = npu.run(task("[0-9]{500}", "word " * 28))
    assert run.finish is Finish.LENGTH
    assert "NPUW_LLM_MIN_RESPONSE_LEN" in run.of_type(Notice)[0].message


def test_the_native_engine_runs_through_the_npu_plug_in(tiny_qwen, tmp_path):
    rig = EngineHarness(tiny_qwen, tmp_path, "NPU", NPU_ON_CPU + SMALL)
    run = rig.run(task("(red|blue)"), engine="native")
    assert run.text in ("red", "blue") and run.steps
