"""The paged back end: many sequences in each forward pass, with their KV cache in shared blocks."""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, pairwise

import numpy as np
import openvino as ov
from openvino import opset13
from openvino.passes import ConstantFolding

from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.engine.backends.base import ForwardItem, Logits, Meanwhile
from maskscope.engine.backends.block_pool import BlockPool
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.kv_tensors import GpuKvTensors, HostKvTensors, is_kv_input
from maskscope.engine.backends.model_runner import ROWS, add_row_selection, infer
from maskscope.engine.loading.devices import family
from maskscope.engine.loading.errors import on_device

# A device property of Maskscope's own, which OpenVINO must not be given.
CACHE_LIMIT = "KV_CACHE_MB"
_DEFAULT_MEGABYTES = 2048
BLOCK_SIZES = {"CPU": 32, "GPU": 16}
_MAX_SEQUENCES = 256
_INPUTS = {
    "input_ids",
    "position_ids",
    "past_lens",
    "subsequence_begins",
    "block_indices",
    "block_indices_begins",
    "max_context_len",
}


def cache_limit(properties: Mapping[str, str]) -> int:
    """The most megabytes that the KV cache may take."""
    given = properties.get(CACHE_LIMIT, str(_DEFAULT_MEGABYTES))
    if not given.isdecimal() or int(given) < 1:
        raise InputError(
            msg(
                "The device property {name} must be a whole number above 0, not `{value}`.",
                name=CACHE_LIMIT,
                value=given,
            )
        )
    return int(given)


def convert_to_paged(model: ov.Model, window: int | None) -> bool:
    """Rewrites a stateful model in place. After False, the model is unusable: read it again.

    `window` is the size of the sliding attention window that the result must have.
    """
    try:
        # The module is private, so a later OpenVINO may not have it.
        from openvino._offline_transformations import paged_attention_transformation

        paged_attention_transformation(model)
    except (ImportError, RuntimeError):
        return False
    # Any other input is recurrent state, which is overwritten in place and so cannot be shared.
    inputs = {port.any_name for port in model.inputs if not is_kv_input(port.any_name)}
    if inputs != _INPUTS or model.get_sinks() or (window and not _slides(model, window)):
        return False
    if not model.input("position_ids").get_target_inputs():
        _connect_positions(model)
    add_row_selection(model, axis=0)
    return True


def _connect_positions(model: ov.Model) -> None:
    """Feeds `position_ids` to the rotary embedding of an export that counts positions itself.

    Granite 4.0's does. After the conversion, it would give every token of a pass one position.
    """
    for op in model.get_ordered_ops():
        if op.get_type_name() != "Unsqueeze":
            continue
        offset, readers = op.input_value(0).get_node(), op.output(0).get_target_inputs()
        if (
            offset.get_type_name() == "Add"
            and offset.input_value(0).get_node().get_type_name() == "Range"
            and any("rotary" in reader.get_node().get_friendly_name() for reader in readers)
        ):
            column = opset13.reshape(model.input("position_ids"), [-1, 1], special_zero=False)
            positions = opset13.convert(column, op.get_output_element_type(0)).output(0)
            for reader in readers:
                reader.replace_source_output(positions)


def _slides(model: ov.Model, window: int) -> bool:
    """Whether the conversion found the sliding window. It silently drops one that it misses."""
    attention = (op for op in model.get_ops() if op.get_type_name() == "PagedAttentionExtension")
    sizes = ov.Model([op.input_value(10) for op in attention], model.get_parameters()).clone()
    ConstantFolding().run_on_model(sizes)
    nodes = (result.input_value(0).get_node() for result in sizes.get_results())
    return any(n.get_type_name() == "Constant" and n.get_data().item() == window for n in nodes)


class PagedBackend:
    """`context` is the model's own limit. A KV cache of `megabytes` may lower it.

    The cache starts at a quarter of that size, unless `first_blocks` is given.
    """

    name = "paged"
    can_rewind = True
    max_sequences = _MAX_SEQUENCES

    def __init__(
        self,
        core: ov.Core,
        compiled: ov.CompiledModel,
        device: str,
        context: int,
        megabytes: int = _DEFAULT_MEGABYTES,
        first_blocks: int | None = None,
    ) -> None:
        self.device = device
        self.overlaps = family(device) != "CPU" or _leaves_a_processor(core, compiled)
        output = compiled.output(0)
        shape = (1, 1, output.get_partial_shape()[-1].get_length())
        # Two buffers for logits, so that one pass's can be read while the next pass runs.
        self._outputs = [np.empty(shape, output.get_element_type().to_dtype()) for _ in range(2)]
        self._request = request = compiled.create_infer_request()
        self.tensors = (
            GpuKvTensors(compiled, request, core.get_default_context(device))
            if family(device) == "GPU"
            else HostKvTensors(compiled, request)
        )
        block_size = BLOCK_SIZES[family(device)]
        enough = _MAX_SEQUENCES * (context // block_size + 2)
        capacity = min((megabytes << 20) // self.tensors.block_bytes, enough)
        # A lone sequence needs one spare block, to copy a shared one to.
        self.limits = _limits(context, max(capacity - 1, 0) * block_size, megabytes)
        self.pool = BlockPool(self.tensors, block_size, first_blocks or capacity // 4 + 1, capacity)

    def cached_length(self, sequence_id: int, tokens: list[int]) -> int:
        return self.pool.match(sequence_id, tokens)

    def reserve(self, sequence_id: int, length: int) -> bool:
        with on_device(self.device, msg("enlarging its cache")):
            return self.pool.reserve(sequence_id, length)

    def chunk_size(self, position: int, preferred: int) -> int:
        return preferred

    def forward(self, items: Sequence[ForwardItem], meanwhile: Meanwhile = None) -> list[Logits]:
        lengths = [item.position + len(item.tokens) for item in items]
        ends = list(accumulate(len(item.tokens) for item in items))
        tables = list(map(self.pool.block_table, (item.sequence_id for item in items), lengths))
        positions = map(range, (item.position for item in items), lengths)
        rows = [range(end - item.rows, end) for item, end in zip(items, ends, strict=True)]
        wanted = self._padded([row for part in rows for row in part])
        inputs = {
            "input_ids": np.array([token for item in items for token in item.tokens], np.int64),
            "position_ids": np.array([each for part in positions for each in part], np.int64),
            "past_lens": np.array([item.position for item in items], np.int32),
            "subsequence_begins": np.array([0, *ends], np.int32),
            "block_indices": np.array([index for table in tables for index in table], np.int32),
            "block_indices_begins": np.array([0, *accumulate(map(len, tables))], np.int32),
            "max_context_len": np.array(max(lengths), np.int32),
            ROWS: np.array(wanted, np.int64),
        }
        for item in items:
            self.pool.commit(item.sequence_id, item.tokens)
        self._outputs.reverse()
        logits = self._outputs[0][: len(wanted)]
        with on_device(self.device, msg("running the model")):
            for name, values in inputs.items():
                self._request.set_tensor(name, ov.Tensor(values))
            self._request.set_output_tensor(0, ov.Tensor(logits, shared_memory=True))
            infer(self._request, meanwhile)
        return [logits[start:end, 0] for start, end in pairwise([0, *accumulate(map(len, rows))])]

    def _padded(self, rows: list[int]) -> list[int]:
        """Pads the positions whose logits are wanted, and enlarges the output buffers to fit.

        The model must return at least one row. OpenVINO reallocates its own buffers whenever there
        are more rows than before, which is slow, so such a pass is padded to a power of two.
        """
        if len(rows) <= len(self._outputs[0]):
            return rows or [0]
        most = 1 << (len(rows) - 1).bit_length()
        shape = (most, *self._outputs[0].shape[1:])
        self._outputs = [np.empty_like(each, shape=shape) for each in self._outputs]
        return rows + [0] * (most - len(rows))

    def release(self, sequence_id: int, reusable: bool) -> None:
        self.pool.release(sequence_id, reusable)

    def discard(self, sequence_ids: Collection[int]) -> None:
        self.pool.discard(sequence_ids)

    def clear(self) -> None:
        self.pool.clear()


def _leaves_a_processor(core: ov.Core, compiled: ov.CompiledModel) -> bool:
    """Whether the process may use more processors than the model's threads occupy."""
    _, usable = core.get_property("CPU", "RANGE_FOR_STREAMS")
    return int(compiled.get_property("INFERENCE_NUM_THREADS")) < int(usable)


def _limits(context: int, cacheable: int, megabytes: int) -> ContextLimits:
    if cacheable >= context:
        return ContextLimits.of(context)
    hint = msg(
        "The context is limited by the KV cache of {size:,} MB. Raise the device property "
        "KV_CACHE_MB, or shorten the prompt.",
        size=megabytes,
    )
    return ContextLimits(cacheable, max(cacheable - 1, 0), hint)
