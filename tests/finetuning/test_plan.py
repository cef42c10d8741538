"""What is refused before anything is downloaded, and what the result says."""

import asyncio
import shutil
from types import SimpleNamespace

import psutil
import pytest

from maskscope.batches.evaluation.statistics import Difference
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.request import ModelChoice, Request
from maskscope.finetuning.plan import plan_tuning
from maskscope.finetuning.result import TunedModel
from maskscope.models.acquire import install
from maskscope.models.catalogue import FALLBACK
from maskscope.models.manifest import read_manifest
from maskscope.models.names import Repository
from maskscope.models.store import ModelStore
from tests.support.finetuning import ROWS, labelled_task


@pytest.fixture
def refusal(scratch_home):
    def refusal(model, name="mine", rows=ROWS, **settings):
        request = Request(task=labelled_task(rows), model=ModelChoice(name=str(model)), **settings)
        with pytest.raises(MaskscopeError) as caught:
            asyncio.run(plan_tuning(ModelStore(scratch_home), request, name))
        return str(caught.value)

    return refusal


def test_a_base_without_original_weights_is_refused_for_one_that_has_them(
    refusal, tiny_qwen, tiny_gguf, hub
):
    hub.publish("OpenVINO/Qwen3-0.6B-int4-ov", tiny_qwen)
    for base in (tiny_qwen, tiny_gguf, "OpenVINO/Qwen3-0.6B-int4-ov"):
        message = refusal(base)
        assert "no original weights" in message
        assert FALLBACK in message
    assert "Qwen/Qwen3-0.6B" in message
    assert not hub.served


def test_repeated_inputs_do_not_count_as_more_examples(refusal, tiny_qwen_source):
    for rows in ([], ROWS[:19], ROWS[:5] * 10):
        assert "Too few examples" in refusal(tiny_qwen_source, rows=rows)


def test_a_name_must_lead_to_the_tuned_model_and_to_no_other(
    refusal, tiny_qwen, scratch_home, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "invoices").mkdir()
    entry = shutil.copytree(tiny_qwen, ModelStore(scratch_home).entry(Repository("taken"), None))
    read_manifest(entry).replace(name="taken", weights=None).write(entry)
    assert "already installed" in refusal(FALLBACK, "taken")
    assert "would hide the model" in refusal(FALLBACK, "invoices")
    for name in ("", FALLBACK, "my model", "a.gguf"):
        assert "cannot be a model's name" in refusal(FALLBACK, name)


def test_a_download_can_be_kept_for_training(hub, tiny_qwen, scratch_home):
    store = ModelStore(scratch_home)
    hub.publish("acme/tiny", tiny_qwen)
    asyncio.run(install(store, "acme/tiny", None, print, keep_download=True))
    assert any(store.downloads.glob("*/config.json"))
    store.remove("acme/tiny")
    assert not any(store.downloads.iterdir())


def test_a_base_that_needs_more_memory_than_there_is_is_refused(
    refusal, tiny_qwen_source, monkeypatch
):
    memory = SimpleNamespace(total=500_000_000, available=400_000_000)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    assert "this computer has 500 MB" in refusal(tiny_qwen_source)


@pytest.mark.parametrize(
    ("change", "p_value", "opening"),
    [
        (0.3, 0.01, "Fine-tuning helped."),
        (0.1, 0.4, "These examples do not show that fine-tuning helped."),
        (0.0, 1.0, "Fine-tuning did not help."),
        (-0.3, 0.01, "Fine-tuning did not help. F1 fell"),
    ],
)
def test_only_a_gain_beyond_noise_counts_as_help(change, p_value, opening):
    difference = Difference(change, change - 0.2, change + 0.2, p_value)
    tuned = TunedModel(*[None] * 10, difference=difference, training=None)
    assert tuned.verdict.startswith(opening)
    assert tuned.helped == (opening == "Fine-tuning helped.")
