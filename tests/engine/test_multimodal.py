"""Multimodal exports, and other configurations that today's models have."""

import json
import shutil

import numpy as np
import openvino as ov
import pytest
from openvino import opset13 as ops

from maskscope.domain.errors import InputError, ModelError
from maskscope.domain.outcome import Finish
from maskscope.engine.loading.folder import read_folder
from maskscope.models import folders
from maskscope.models.store import ModelStore
from maskscope.runs.recording import BranchPoint, Recording
from tests.support.engine import EXACT, STATEFUL, EngineHarness, strict_object, task

PERSON = strict_object(
    family_name={"type": "string", "maxLength": 10}, is_member={"type": "boolean"}
)
MULTIMODAL = {"architectures": ["TinyForConditionalGeneration"], "vision_config": {}}


def with_config(model, copy, change):
    shutil.copytree(model, copy)
    config = json.loads((copy / folders.CONFIG).read_bytes())
    (copy / folders.CONFIG).write_text(json.dumps(change(config)), encoding="utf-8")
    return copy


def parameter(name, shape, kind):
    node = ops.parameter(shape, kind, name=name)
    node.output(0).set_names({name})
    return node


def redirect(output, value):
    for reader in output.get_target_inputs():
        reader.replace_source_output(value.output(0))


@pytest.fixture(scope="module")
def multimodal(tiny_qwen, tmp_path_factory):
    """The tiny Qwen, split as the exporter splits a Qwen-VL, with positions on three axes."""
    folder = tmp_path_factory.mktemp("multimodal") / "model"
    with_config(tiny_qwen, folder, lambda config: MULTIMODAL | {"text_config": config})
    model = ov.Core().read_model(tiny_qwen / folders.GRAPH)
    tokens, positions = (model.input(name).get_node() for name in ("input_ids", "position_ids"))
    lookup = next(
        op
        for op in model.get_ordered_ops()
        if op.get_type_name() == "Gather" and "embed_tokens" in op.get_friendly_name()
    )
    ov.save_model(ov.Model([lookup], [tokens]), folder / folders.EMBEDDINGS_GRAPH, False)
    embedded = parameter("inputs_embeds", [-1, -1, 64], np.float32)
    axes = parameter("position_ids", [3, -1, -1], np.int64)
    types = parameter("token_type_ids", [-1, -1], np.int64)
    redirect(lookup.output(0), embedded)
    redirect(tokens.output(0), types)  # what still reads the tokens needs only their shape
    redirect(positions.output(0), ops.gather(axes, 2, 0))
    model.remove_parameter(tokens)
    model.remove_parameter(positions)
    model.add_parameters([embedded, axes, types])
    ov.save_model(model, folder / folders.LANGUAGE_GRAPH, False)
    for file in (folders.GRAPH, folders.WEIGHTS):
        (folder / file).unlink()
    return folder


@pytest.mark.parametrize(("properties", "backend"), [(EXACT, "paged"), (STATEFUL, "stateful")])
def test_a_multimodal_export_drafts_and_branches_like_its_text_model(
    multimodal, qwen, compiled, properties, backend
):
    def run_and_branch(rig):
        run = rig.run(task(PERSON), fresh=True)
        at = next(i for i, step in enumerate(run.steps) if step.pointer and not step.fixed)
        other = next(
            each.token
            for each in run.steps[at].candidates
            if each.allowed and each.token != run.tokens[at]
        )
        fork = BranchPoint(run.recording.trace(), 0, at)
        return run, rig.record(Recording(fork.request(picked=other), "Branch", fork))

    found = run_and_branch(EngineHarness(multimodal, compiled, properties=properties))
    for run, expected in zip(found, run_and_branch(qwen), strict=True):
        assert run.tokens == expected.tokens
        probabilities = [step.chosen.probability for step in expected.steps]
        assert [s.chosen.probability for s in run.steps] == pytest.approx(probabilities, rel=0.01)
    assert found[0].recording.started.model.backend == backend
    assert found[0].stats.forward_passes < found[0].stats.tokens


def test_the_native_engine_refuses_a_multimodal_export(multimodal, compiled):
    with pytest.raises(InputError, match="Use the traced engine"):
        EngineHarness(multimodal, compiled).run(task("a"), engine="native")


def test_only_the_text_graphs_are_needed(multimodal, scratch_home):
    assert ModelStore(scratch_home).find(str(multimodal)).path == multimodal
    files = {*folders.sizes(multimodal), "openvino_vision_embeddings_model.bin"}
    needed = folders.needed(files, folders.format_of(files, "it"))
    assert {"openvino_language_model.bin", "openvino_text_embeddings_model.bin"} < set(needed)
    assert not any("vision" in file for file in needed)
    with pytest.raises(ModelError, match=r"`openvino_text_embeddings_model\.xml` is missing"):
        folders.format_of(files - {folders.EMBEDDINGS_GRAPH}, "it")


@pytest.mark.parametrize(
    ("settings", "context"),
    [
        ({"rope_scaling": {"type": "su"}, "original_max_position_embeddings": 64}, 64),
        ({"rope_parameters": {"rope_type": "longrope", "original_max_position_embeddings": 9}}, 9),
        ({"rope_scaling": {"rope_type": "llama3", "original_max_position_embeddings": 64}}, 512),
    ],
)
def test_only_long_rope_shortens_the_context(tiny_qwen, tmp_path, settings, context):
    folder = with_config(tiny_qwen, tmp_path / "model", lambda config: config | settings)
    assert read_folder(folder).context == context


def test_long_rope_is_never_run_past_its_original_length(tiny_qwen, tmp_path, compiled):
    phi = {"rope_scaling": {"type": "longrope"}, "original_max_position_embeddings": 64}
    rig = EngineHarness(with_config(tiny_qwen, tmp_path / "model", lambda c: c | phi), compiled)
    with pytest.raises(InputError, match="room for 63"):
        rig.run(task("a", "word " * 60))
    run = rig.run(task("[0-9]{500}"))
    assert run.finish is Finish.LENGTH
    assert run.recording.started.prompt_tokens + len(run.steps) == 64
