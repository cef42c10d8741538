"""Back ends: a compiled model and its KV cache, managed as each device allows."""

import gc
from collections.abc import Mapping

import openvino as ov

from maskscope.domain.errors import InputError, ModelError
from maskscope.domain.messages import msg
from maskscope.engine.backends.base import Backend
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.model_runner import ModelRunner, add_row_selection
from maskscope.engine.backends.npu import NpuBackend
from maskscope.engine.backends.paged import (
    BLOCK_SIZES,
    CACHE_LIMIT,
    PagedBackend,
    cache_limit,
    convert_to_paged,
)
from maskscope.engine.backends.paged_check import (
    CHECK_TOKENS,
    check_logits,
    logits_agree,
)
from maskscope.engine.backends.stateful import StatefulBackend
from maskscope.engine.backends.stored_verdict import StoredVerdict
from maskscope.engine.backends.tree_cache import TreeCacheBackend, honours_attention_mask
from maskscope.engine.loading.devices import family
from maskscope.engine.loading.errors import on_device, reading
from maskscope.engine.loading.folder import ModelFolder
from maskscope.engine.loading.multimodal import read_text_model
from maskscope.models.folders import GRAPH

_INPUTS = {"input_ids", "attention_mask", "position_ids", "beam_idx", "token_type_ids"}
# GenAI's device property for choosing between paged (PA) and stateful (SDPA) attention.
_ATTENTION = "ATTENTION_BACKEND"


def read_model(core: ov.Core, folder: ModelFolder) -> ov.Model:
    with reading(msg("the model in {path}", path=folder.path)):
        model = (
            read_text_model(core, folder)
            if folder.is_multimodal
            else core.read_model(folder.path / GRAPH)
        )
    inputs = {port.any_name for port in model.inputs}
    if folder.is_multimodal and model.get_variables() and inputs - _INPUTS:
        raise ModelError(
            msg(
                "The multimodal model in {path} has inputs that Maskscope cannot fill: {names}.",
                path=folder.path,
                names=sorted(inputs - _INPUTS),
            ),
            msg("Choose a model of another family."),
        )
    if "input_ids" not in inputs or inputs - _INPUTS or not model.get_variables():
        raise ModelError(
            msg("{path} does not hold a stateful text-generation model.", path=folder.path),
            msg("Export it with the task `text-generation-with-past`."),
        )
    return model


def compile_backend(
    core: ov.Core, model: ov.Model, folder: ModelFolder, device: str, properties: Mapping[str, str]
) -> Backend:
    """The paged back end if the device and the model allow it, or else a stateful one."""
    megabytes, attention = cache_limit(properties), properties.get(_ATTENTION, "PA")
    if attention not in ("PA", "SDPA"):
        raise InputError(
            msg(
                "The device property {name} must be PA or SDPA, not `{value}`.",
                name=_ATTENTION,
                value=attention,
            )
        )
    properties = {k: v for k, v in properties.items() if k not in (CACHE_LIMIT, _ATTENTION)}
    with on_device(device, msg("compiling the model")):
        if family(device) == "NPU":
            return NpuBackend(core, model, device, properties, folder.context)
        if attention == "PA" and family(device) in BLOCK_SIZES:
            if compiled := _compile_paged(core, model, folder, device, properties):
                return PagedBackend(core, compiled, device, folder.context, megabytes)
            model = read_model(core, folder)
        runner = _compile_stateful(core, model, device, properties)
        if honours_attention_mask(runner):
            return TreeCacheBackend(runner, ContextLimits.of(folder.context), folder.window)
        return StatefulBackend(runner, ContextLimits.of(folder.context))


def compile_reference(core: ov.Core, folder: ModelFolder) -> Backend:
    """The plainest back end on the CPU, which other devices are compared with."""
    with on_device("CPU", msg("compiling the model")):
        model = read_model(core, folder)
        runner = _compile_stateful(core, model, "CPU", {"KV_CACHE_PRECISION": "f16"})
    return StatefulBackend(runner, ContextLimits.of(folder.context))


def _compile_stateful(
    core: ov.Core, model: ov.Model, device: str, properties: Mapping[str, str]
) -> ModelRunner:
    add_row_selection(model)
    return ModelRunner(core.compile_model(model, device, dict(properties)), device)


def _compile_paged(
    core: ov.Core, model: ov.Model, folder: ModelFolder, device: str, properties: Mapping[str, str]
) -> ov.CompiledModel | None:
    """None if the model cannot be paged, or then gives other logits. It is changed either way."""
    verdict = StoredVerdict("backend", core, folder.fingerprint, device, properties)
    passed = verdict.read()
    window = folder.window if folder.window and folder.window < folder.context else None
    if passed is False or folder.context < CHECK_TOKENS or not convert_to_paged(model, window):
        return None
    if passed:
        return core.compile_model(model, device, dict(properties))
    uncached = {name: value for name, value in properties.items() if name != "CACHE_DIR"}
    runner = _compile_stateful(core, read_model(core, folder), device, uncached)
    expected = check_logits(StatefulBackend(runner, ContextLimits.of(folder.context)))
    del runner  # two compiled models may not fit in memory
    gc.collect()
    try:
        compiled = core.compile_model(model, device, dict(properties))
        found = check_logits(PagedBackend(core, compiled, device, CHECK_TOKENS, first_blocks=1))
    except (RuntimeError, TypeError, ModelError):
        return None  # not stored, as the cause may pass, such as a lack of memory
    verdict.write(passed := logits_agree(found, expected))
    return compiled if passed else None
