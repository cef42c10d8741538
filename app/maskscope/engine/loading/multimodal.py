"""Joins the graphs of a multimodal export into one text-only model that takes token ids.

The back ends can then treat it like any other model.
"""

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from maskscope.engine.loading.folder import ModelFolder
from maskscope.models.folders import EMBEDDINGS_GRAPH, LANGUAGE_GRAPH, LAYER_EMBEDDINGS_GRAPH


def read_text_model(core: ov.Core, folder: ModelFolder) -> ov.Model:
    """An input that is unknown here is left in place, for the caller to refuse."""
    model = core.read_model(folder.path / LANGUAGE_GRAPH)
    inputs = {port.any_name: port.get_node() for port in model.inputs}
    if "inputs_embeds" not in inputs:
        return model
    tokens = _parameter("input_ids")
    model.add_parameters([tokens])

    def replace(name: str, value: ov.Output) -> None:
        wanted = inputs[name].get_element_type()
        if value.get_element_type() != wanted:
            value = ops.convert(value, wanted).output(0)
        _redirect(inputs[name], value)
        model.remove_parameter(inputs[name])

    def embed(graph: str) -> ov.Output:
        embeddings = core.read_model(folder.path / graph)
        _redirect(embeddings.get_parameters()[0], tokens.output(0))
        return embeddings.get_results()[0].input_value(0)

    def zeros(name: str, shape: ov.Node) -> None:
        zero = ops.constant(np.zeros((), inputs[name].get_element_type().to_dtype()))
        replace(name, ops.broadcast(zero, shape).output(0))

    embedded = embed(EMBEDDINGS_GRAPH)
    if folder.embedding_scale != 1:
        embedded = ops.multiply(embedded, np.float32(folder.embedding_scale)).output(0)
    replace("inputs_embeds", embedded)
    if "per_layer_inputs" in inputs:
        replace("per_layer_inputs", embed(LAYER_EMBEDDINGS_GRAPH))
    # These say that no token is part of an image.
    for name in sorted(inputs.keys() & {"token_type_ids", "visual_pos_masks"}):
        zeros(name, ops.shape_of(tokens))
    if image_features := inputs.get("deepstack_visual_embeds"):
        layers = np.array([_length(image_features, 0, unknown=3)], np.int64)
        count = ops.reduce_prod(ops.shape_of(tokens), [0], keep_dims=True)
        width = ops.gather(ops.shape_of(embedded), [2], 0)
        zeros("deepstack_visual_embeds", ops.concat([layers, count, width], 0))
    # Qwen's models have a position on each axis of a video. For text, all of them are equal.
    if (axes := inputs.get("position_ids")) and len(axes.get_partial_shape()) == 3:
        positions = _parameter("position_ids")
        repeated = [ops.unsqueeze(positions, 0)] * _length(axes, 0, unknown=3)
        replace("position_ids", ops.concat(repeated, 0).output(0))
        model.add_parameters([positions])
    model.validate_nodes_and_infer_types()
    return model


def _parameter(name: str) -> ov.op.Parameter:
    parameter = ops.parameter([-1, -1], np.int64, name=name)
    parameter.output(0).set_names({name})
    return parameter


def _redirect(parameter: ov.Node, value: ov.Output) -> None:
    for reader in parameter.output(0).get_target_inputs():
        reader.replace_source_output(value)


def _length(parameter: ov.Node, axis: int, unknown: int) -> int:
    dimension = parameter.get_partial_shape()[axis]
    return int(dimension.get_length()) if dimension.is_static else unknown
