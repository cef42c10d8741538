"""The tensors that hold a paged KV cache: one of keys and one of values for each layer."""

import math
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

_PREFIXES = ("key_cache.", "value_cache.")


def is_kv_input(name: str) -> bool:
    return name.startswith(_PREFIXES)


class HostKvTensors:
    """In the computer's own memory, where a block takes up space only once it has been written.

    Compiling fixes each tensor's type and shape, except for axis 0, which counts the blocks.
    """

    def __init__(self, compiled: ov.CompiledModel, request: ov.InferRequest) -> None:
        self._request = request
        self._layouts = {
            port.any_name: (
                port.get_element_type(),
                [axis.get_length() for axis in list(port.get_partial_shape())[1:]],
            )
            for port in compiled.inputs
            if is_kv_input(port.any_name)
        }
        bits = sum(kind.bitwidth * math.prod(shape) for kind, shape in self._layouts.values())
        self.block_bytes: int = bits // 8
        self._tensors: dict[str, Any] = {}
        self._bytes: dict[str, NDArray[np.uint8]] = {}

    def grow(self, blocks: int) -> None:
        for name, (kind, shape) in self._layouts.items():
            tensor = ov.Tensor(kind, [blocks, *shape])
            data = tensor.data.view(np.uint8).reshape(blocks, -1)
            if (old := self._bytes.get(name)) is not None:
                data[: len(old)] = old
            self._request.set_tensor(name, tensor)
            self._bytes[name], self._tensors[name] = data, tensor

    def copy(self, source: int, target: int) -> None:
        for data in self._bytes.values():
            data[target] = data[source]

    def erase(self, block: int) -> None:
        for data in self._bytes.values():
            data[block] = 0


class GpuKvTensors(HostKvTensors):
    """In the GPU's memory, managed as OpenVINO GenAI does: by copies between tensor regions."""

    def __init__(
        self, compiled: ov.CompiledModel, request: ov.InferRequest, context: ov.RemoteContext
    ) -> None:
        super().__init__(compiled, request)
        self._context = context
        self._blocks = 0

    def grow(self, blocks: int) -> None:
        for name, (kind, shape) in self._layouts.items():
            tensor = self._context.create_tensor(kind, ov.Shape([blocks, *shape]), {})
            if self._blocks:
                _region(tensor, shape, 0, self._blocks).copy_from(self._tensors[name])
            self._request.set_tensor(name, tensor)
            self._tensors[name] = tensor
        self._blocks = blocks

    def copy(self, source: int, target: int) -> None:
        for name, (_, shape) in self._layouts.items():
            tensor = self._tensors[name]
            block = _region(tensor, shape, source, source + 1)
            _region(tensor, shape, target, target + 1).copy_from(block)

    def erase(self, block: int) -> None:
        """GenAI reuses a GPU's blocks as they are."""


def _region(tensor: ov.RemoteTensor, shape: list[int], first: int, end: int) -> ov.RemoteTensor:
    begin = ov.Coordinate([first] + [0] * len(shape))
    return ov.RemoteTensor(tensor, begin, ov.Coordinate([end, *shape]))
