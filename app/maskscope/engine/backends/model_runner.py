"""Single forward passes through a stateful model."""

from collections.abc import Sequence

import numpy as np
import openvino as ov
from numpy.typing import NDArray
from openvino import opset13

from maskscope.domain.messages import msg
from maskscope.engine.backends.base import Logits, Meanwhile
from maskscope.engine.loading.errors import on_device

ROWS = "rows"
_SEQUENCE_AXIS = 2


def add_row_selection(model: ov.Model, axis: int = 1) -> None:
    """Adds an input that selects the positions whose logits are computed, along `axis`.

    Otherwise the model computes a row as wide as the vocabulary for every token of the prompt.
    """
    target = model.output(0).get_node().input(0)
    node = target.get_source_output().get_node()
    # Some models add a bias to the head's output, or scale or cap it.
    while node.get_type_name() in ("Add", "Convert", "Divide", "Multiply", "Tanh"):
        node = node.input_value(0).get_node()
    if node.get_type_name() == "MatMul" and len(node.input_value(0).get_partial_shape()) == 3:
        target = node.input(0)
    rows = opset13.parameter([-1], np.int64, name=ROWS)
    rows.output(0).set_names({ROWS})
    target.replace_source_output(opset13.gather(target.get_source_output(), rows, axis).output(0))
    model.add_parameters([rows])
    model.validate_nodes_and_infer_types()


def infer(request: ov.InferRequest, meanwhile: Meanwhile) -> None:
    request.start_async()
    if meanwhile:
        meanwhile()
    request.wait()


class ModelRunner:
    """Runs an OpenVINO inference request. Each input token takes the next slot of the KV cache."""

    def __init__(self, compiled: ov.CompiledModel, device: str) -> None:
        self.device = device
        self.inputs = {port.any_name for port in compiled.inputs}
        self._request = compiled.create_infer_request()

    @property
    def has_only_kv_state(self) -> bool:
        """Whether all state is keys and values. Recurrent state cannot forget a token."""
        return all("key_values" in state.name for state in self._request.query_state())

    def forward(
        self,
        tokens: Sequence[int],
        position: int,
        visible: NDArray[np.int64],
        rows: int,
        meanwhile: Meanwhile = None,
    ) -> Logits:
        """Returns the logits after the last `rows` tokens. They are valid until the next pass.

        `visible` has a 1 for each slot, the new ones included, that the tokens may attend to.
        """
        count = len(tokens)
        inputs = {
            "input_ids": np.array([tokens], np.int64),
            "attention_mask": visible[None],
            "position_ids": np.arange(position, position + count, dtype=np.int64)[None],
            "token_type_ids": np.zeros((1, count), np.int64),
            "beam_idx": np.zeros(1, np.int32),
            ROWS: np.arange(count - rows, count, dtype=np.int64),
        }
        with on_device(self.device, msg("running the model")):
            for name in self.inputs:
                self._request.set_tensor(name, ov.Tensor(inputs[name]))
            infer(self._request, meanwhile)
            logits: Logits = self._request.get_output_tensor(0).data[0, -rows:]
        return logits

    def reset(self) -> None:
        with on_device(self.device, msg("clearing its cache")):
            self._request.reset_state()

    def keep(self, slots: Sequence[int]) -> None:
        """Removes all but these slots from the KV cache."""
        with on_device(self.device, msg("compacting its cache")):
            for state in self._request.query_state():
                state.state = ov.Tensor(np.take(state.state.data, slots, axis=_SEQUENCE_AXIS))
