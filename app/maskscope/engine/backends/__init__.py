"""Back ends: a compiled model and its KV cache, managed as each device allows."""

from collections.abc import Mapping

import openvino as ov

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.engine.backends.base import Backend
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.model_runner import ModelRunner, add_row_selection
from maskscope.engine.backends.npu import NpuBackend
from maskscope.engine.backends.stateful import StatefulBackend
from maskscope.engine.backends.tree_cache import TreeCacheBackend, honours_attention_mask
from maskscope.engine.loading.devices import family
from maskscope.engine.loading.errors import on_device, reading
from maskscope.engine.loading.folder import MODEL_FILE, ModelFolder

_INPUTS = {"input_ids", "attention_mask", "position_ids", "beam_idx", "token_type_ids"}


def read_model(core: ov.Core, folder: ModelFolder) -> ov.Model:
    with reading(msg("the model in {path}", path=folder.path)):
        model = core.read_model(folder.path / MODEL_FILE)
    inputs = {port.any_name for port in model.inputs}
    if "input_ids" not in inputs or inputs - _INPUTS or not model.get_variables():
        raise ModelError(
            msg("{path} does not hold a stateful text-generation model.", path=folder.path),
            msg("Export it with the task `text-generation-with-past`."),
        )
    return model


def compile_backend(
    core: ov.Core, model: ov.Model, folder: ModelFolder, device: str, properties: Mapping[str, str]
) -> Backend:
    with on_device(device, msg("compiling the model")):
        if family(device) == "NPU":
            return NpuBackend(core, model, device, properties, folder.context)
        add_row_selection(model)
        runner = ModelRunner(core.compile_model(model, device, dict(properties)), device)
        if honours_attention_mask(runner):
            return TreeCacheBackend(runner, ContextLimits.of(folder.context), folder.window)
        return StatefulBackend(runner, ContextLimits.of(folder.context))
