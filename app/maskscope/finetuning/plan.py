"""What fine-tuning will need. Everything that can be refused is refused here, before any work."""

import math
import re
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from maskscope.batches.optimization.labelled_rows import LabelledRow, RowSplit
from maskscope.domain.errors import InputError, ModelError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import Request, Weights
from maskscope.domain.templates import unfilled
from maskscope.finetuning import recipe
from maskscope.finetuning.dataset import as_trained, chats_of
from maskscope.models import folders
from maskscope.models.acquire import DownloadSizeClient
from maskscope.models.catalogue import FALLBACK
from maskscope.models.folders import ModelFormat, bytes_under, size_text
from maskscope.models.names import Origin, Repository, is_gguf, origin_of
from maskscope.models.staging import require_space
from maskscope.models.store import ModelStore, key_of
from maskscope.workers.threads import in_thread

LEAST_EXAMPLES = 20
ENOUGH_EXAMPLES = 50
_HELD_OUT_SHARE = 0.2
_LEAST_HELD_OUT, _MOST_HELD_OUT = 8, 100
_NAME = re.compile(r"[A-Za-z0-9][\w.-]{0,59}", re.ASCII)
_CONVERTED_NAME = re.compile(r"OpenVINO/(Qwen3-[\d.]+B)-.*")
_BYTES_PER_TOKEN = 3
_TEMPLATE_TOKENS = 30
# The merged weights, their exported graph and the compressed model, against the original weights.
_WORKING_SPACE = 2.5
_TRAINER_BYTES = 2_000_000
_EFFICIENCY = 0.5  # of training, against one large product of matrices
_MATRIX_SIZE = 1024


@dataclass(frozen=True, slots=True)
class TuningPlan:
    """The sizes and the time are estimates. `request` has the base model, and every example."""

    request: Request
    name: str
    weights: Weights
    training: list[LabelledRow]
    held_out: list[LabelledRow]
    download_bytes: int
    memory_bytes: int
    disk_bytes: int
    minutes: int
    notes: tuple[str, ...]

    @property
    def summary(self) -> str:
        return sentences(
            msg(
                "{base} will learn from {count:,} examples, and {held:,} others will score it.",
                base=origin_of(self.request.model.name).name,
                count=len(self.training),
                held=len(self.held_out),
            ),
            msg("It downloads about {size}.", size=size_text(self.download_bytes))
            if self.download_bytes
            else msg("There is nothing to download."),
            msg(
                "It needs about {memory} of memory and {disk} of disk space.",
                memory=size_text(self.memory_bytes),
                disk=size_text(self.disk_bytes),
            ),
            msg(
                "Training takes about {count:,} min on this CPU, or less with a GPU or bf16.",
                count=self.minutes,
            ),
            msg("Converting and scoring add a few minutes."),
        )


async def plan_tuning(store: ModelStore, request: Request, name: str) -> TuningPlan:
    """Plans to train the request's model on its task's examples. It downloads no weights."""
    if request.engine == "server":
        raise InputError(msg("A server's model cannot be fine-tuned here."), _suggestion())
    _check_name(store, name)
    task, origin = unfilled(request.task), origin_of(request.model.name)
    rows: list[LabelledRow] = []
    with suppress(InputError):  # there are too few
        rows = RowSplit(task, task.examples).rows
    _check_count(len(rows))
    size, to_download = await _original_weights(store, origin)
    found = await chats_of(as_trained(task))
    _check_count(len(found.chats))

    held = min(max(round(len(rows) * _HELD_OUT_SHARE), _LEAST_HELD_OUT), _MOST_HELD_OUT)
    sizes = [sum(len(turn.content.encode(errors="replace")) for turn in c) for c in found.chats]
    lengths = [_TEMPLATE_TOKENS + each // _BYTES_PER_TOKEN for each in sizes]
    tokens = sum(lengths) * (len(rows) - held) // len(lengths)
    parameters = size // 2  # nearly all are published in 16 bits
    operations = recipe.operations(parameters, tokens * recipe.epochs_for(tokens), max(lengths))
    memory, notes = recipe.memory_bytes(parameters, max(lengths)), [*found.problems]
    notes += _memory_notes(origin, memory)
    if len(rows) < ENOUGH_EXAMPLES:
        text = msg(
            "With fewer than {count} examples, the gain is often small.", count=ENOUGH_EXAMPLES
        )
        notes.append(text)

    is_converted = store.find(request.model.name, request.model.weights)
    disk = to_download + round(size * (_WORKING_SPACE + (0 if is_converted else 0.5)))
    if not store.converter.is_ready:
        converter = await store.converter.plan()
        to_download += converter.download_bytes + _TRAINER_BYTES
        disk += converter.installed_bytes
    require_space(next(filter(Path.exists, (store.root, *store.root.parents))), disk, name)
    for_npu = request.model.device.upper().startswith("NPU")
    return TuningPlan(
        request.replace(task=task),
        name,
        request.model.weights or ("int4-npu" if for_npu else "int8"),
        training=rows[held:],
        held_out=rows[:held],
        download_bytes=to_download,
        memory_bytes=memory,
        disk_bytes=disk,
        minutes=math.ceil(operations / (_EFFICIENCY * await in_thread(_operations_a_second)) / 60),
        notes=tuple(notes),
    )


def _check_name(store: ModelStore, name: str) -> None:
    if not _NAME.fullmatch(name) or is_gguf(Path(name)):
        hint = msg("Use up to 60 of the letters A to Z, digits, `-` and `_`.")
        raise InputError(msg("`{name}` cannot be a model's name.", name=name), hint)
    if not isinstance(origin_of(name), Repository):
        message = msg(
            "`{name}` is also a file or folder here, which would hide the model.", name=name
        )
        raise InputError(message, msg("Choose another name."))
    if store.find(name):
        hint = msg("Choose another name, or remove that model first.")
        raise InputError(msg("A model named `{name}` is already installed.", name=name), hint)


def _check_count(count: int) -> None:
    if count < LEAST_EXAMPLES:
        message = msg(
            "Too few examples to fine-tune: it takes {least} with different inputs.",
            least=LEAST_EXAMPLES,
        )
        hint = msg("Add more. With {count} or more, it works well.", count=ENOUGH_EXAMPLES)
        raise InputError(message, hint)


async def _original_weights(store: ModelStore, origin: Origin) -> tuple[int, int]:
    """The size of the safetensors, and how much of that has yet to be downloaded."""
    if isinstance(origin, Path):
        if folders.inspect(origin) is ModelFormat.SAFETENSORS:
            return folders.weight_bytes(origin), 0
    elif not ((installed := store.find(str(origin))) and installed.weights is None):
        with closing(DownloadSizeClient()) as client:
            download = await client.measure(origin)
        if download.converts:
            have = bytes_under(store.downloads / key_of(origin))
            return download.size_bytes, max(download.size_bytes - have, 0)
    message = msg(
        "{name} is a converted model, so it has no original weights to train.", name=origin
    )
    raise InputError(message, _suggestion(str(origin)))


def _suggestion(converted: str = "") -> str:
    same = _CONVERTED_NAME.fullmatch(converted)
    names = [FALLBACK, f"Qwen/{same[1]}"] if same else [FALLBACK]
    return msg("Choose a base that has safetensors, such as {names:or}.", names=names)


def _memory_notes(origin: Origin, needed: int) -> list[str]:
    memory = psutil.virtual_memory()
    if needed > memory.total:
        message = msg(
            "Training {name} needs about {size} of memory, and this computer has {total}.",
            name=origin.name,
            size=size_text(needed),
            total=size_text(memory.total),
        )
        raise ModelError(message, msg("Choose a smaller base, or shorter examples."))
    free = size_text(memory.available)
    note = msg("Only {size} of memory is free. Close other programs first.", size=free)
    return [note] if needed > memory.available else []


def _operations_a_second() -> float:
    import numpy as np  # slow to import

    matrix, seconds = np.ones((_MATRIX_SIZE, _MATRIX_SIZE), np.float32), []
    for _ in range(5):
        started = time.perf_counter()
        matrix @ matrix
        seconds.append(time.perf_counter() - started)
    return 2 * _MATRIX_SIZE**3 / min(seconds)
