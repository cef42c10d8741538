"""Converts and runs more model families. It takes minutes, so it runs only on request."""

import os
from pathlib import Path

import numpy as np
import pytest

from maskscope.domain.events import Notice
from maskscope.domain.outcome import Finish
from maskscope.engine.backends.base import ForwardItem
from tests.support import models
from tests.support.engine import EXACT, NPU_ON_CPU, STATEFUL, EngineHarness, quiet_caller

pytestmark = pytest.mark.skipif(
    not os.environ.get("TEST_FAMILIES"), reason="Set TEST_FAMILIES=1 to run it."
)
GRANITE = "ibm-granite/granite-4.0-350m"
SMALL = (("NPUW_LLM_MAX_PROMPT_LEN", "128"), ("NPUW_LLM_MIN_RESPONSE_LEN", "64"))


@pytest.mark.parametrize("name", [GRANITE, "HuggingFaceTB/SmolVLM-256M-Instruct"])
def test_a_real_model_gives_the_same_run_paged_and_stateful(name, compiled, berlin):
    paged, stateful = (
        EngineHarness(models.converted(name), compiled, properties=properties).run(berlin)
        for properties in (EXACT, STATEFUL)
    )
    assert paged.recording.started.model.backend == "paged"
    assert paged.finish is Finish.COMPLETE and paged.tokens == stateful.tokens
    assert paged.stats.forward_passes < paged.stats.tokens
    for step, other in zip(paged.steps, stateful.steps, strict=True):
        assert step.chosen.probability == pytest.approx(other.chosen.probability, abs=0.05)


def test_the_npu_starts_afresh_with_a_model_that_takes_no_positions(compiled, berlin):
    rig = EngineHarness(models.converted(GRANITE), compiled, "NPU", NPU_ON_CPU + SMALL)
    first, second = (rig.run(berlin, fresh=True) for _ in range(2))
    assert not first.of_type(Notice)
    assert [step.chosen for step in first.steps] == [step.chosen for step in second.steps]


@pytest.mark.parametrize("family", ["gemma3", "gemma4", "qwen3_vl", "qwen3_5", "phi3"])
def test_a_tiny_model_gives_the_logits_of_transformers(family, tiny_qwen_source, compiled):
    source = models.CACHE / "families" / family
    if not (source / "reference.npz").exists():
        builder = Path(models.__file__).with_name("tiny_families.py")
        models.run_in_converter(builder, family, tiny_qwen_source, source, packages=["gguf"])
    reference = np.load(source / "reference.npz")
    tokens, expected = reference["tokens"].tolist(), reference["logits"]
    for properties in (EXACT, STATEFUL):
        rig = EngineHarness(models.converted(str(source)), compiled, properties=properties)
        backend, rows = rig.model.scheduler(quiet_caller()).backend, []
        for start, end in ((0, 40), (40, 41), (41, len(tokens))):
            backend.cached_length(0, tokens[:start])
            backend.reserve(0, end)
            [found] = backend.forward([ForwardItem(0, tokens[start:end], start, end - start)])
            rows += list(found.copy())
        assert np.abs(np.array(rows) - expected).mean() < 0.06 * expected.std()
