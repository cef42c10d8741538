"""Identifies a model's format and checks that its files are complete, without loading it."""

import contextlib
import hashlib
import json
import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.models.names import is_gguf

GRAPH = "openvino_model.xml"
WEIGHTS = "openvino_model.bin"
# A multimodal export has its language model and its token embeddings in separate graphs.
LANGUAGE_GRAPH = "openvino_language_model.xml"
EMBEDDINGS_GRAPH = "openvino_text_embeddings_model.xml"
LAYER_EMBEDDINGS_GRAPH = "openvino_text_embeddings_per_layer_model.xml"
CONFIG = "config.json"
MODEL_CARD = "README.md"
OPENVINO_TOKENIZER = (
    "openvino_tokenizer.xml",
    "openvino_tokenizer.bin",
    "openvino_detokenizer.xml",
    "openvino_detokenizer.bin",
)
_METADATA = (
    CONFIG,
    "generation_config.json",
    "added_tokens.json",
    "chat_template.jinja",
    "chat_template.json",
    "merges.txt",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer.model",
    "tokenizer_config.json",
    "vocab.json",
)
_TEXT_ARCHITECTURES = ("CausalLM", "LMHeadModel")
_MULTIMODAL_ARCHITECTURES = ("ConditionalGeneration", "ChatModel", "MiniCPMV")
_SAFETENSORS = re.compile(r"model[\w.-]*\.safetensors(\.index\.json)?")
_LICENCE = re.compile(r"(licen[cs]e|notice|use_policy)(\.(md|txt))?", re.IGNORECASE)
_CONSTANT = re.compile(rb'offset="(\d{1,20})" size="(\d{1,20})"')
_TAIL_BYTES = 16_384


class ModelFormat(Enum):
    IR = auto()
    IR_WITHOUT_TOKENIZER = auto()
    SAFETENSORS = auto()
    GGUF = auto()


@dataclass(frozen=True, slots=True)
class Compression:
    """How weights are compressed. `precision` is such as "int4", or empty if none is recorded."""

    precision: str = ""
    suits_npu: bool = False


def text_graphs(files: Collection[str]) -> list[str]:
    """The graphs that generating text needs, with the language model first. Empty if not IR."""
    if GRAPH in files:
        return [GRAPH]
    if LANGUAGE_GRAPH not in files:
        return []
    optional = [LAYER_EMBEDDINGS_GRAPH] if LAYER_EMBEDDINGS_GRAPH in files else []
    return [LANGUAGE_GRAPH, EMBEDDINGS_GRAPH, *optional]


def main_graph(folder: Path) -> Path:
    """The language model's graph, which may not exist."""
    is_multimodal = (folder / LANGUAGE_GRAPH).exists() and not (folder / GRAPH).exists()
    return folder / (LANGUAGE_GRAPH if is_multimodal else GRAPH)


def weights_of(graph: str) -> str:
    return graph.removesuffix(".xml") + ".bin"


def graph_files(files: Collection[str]) -> list[str]:
    """The text graphs, then their weights."""
    graphs = text_graphs(files)
    return [*graphs, *map(weights_of, graphs)]


def format_of(files: Collection[str], label: str) -> ModelFormat:
    """The format of the folder or repository `label`, from the names of its files."""
    if required := graph_files(files):
        for file in required:
            _require(file, files, label)
        complete = all(file in files for file in OPENVINO_TOKENIZER)
        return ModelFormat.IR if complete else ModelFormat.IR_WITHOUT_TOKENIZER
    if any(_SAFETENSORS.fullmatch(file) for file in files):
        _require(CONFIG, files, label)
        return ModelFormat.SAFETENSORS
    raise _unusable(files, label)


def needed(files: Collection[str], form: ModelFormat) -> list[str]:
    """The files that a model of this format needs, with the metadata before the weights."""
    if form is ModelFormat.SAFETENSORS:
        weights = sorted(file for file in files if _SAFETENSORS.fullmatch(file))
    else:
        weights = [*OPENVINO_TOKENIZER, *graph_files(files)]
    return [file for file in (*_METADATA, *weights) if file in files]


def licence_files(files: Collection[str]) -> list[str]:
    """The files that state the terms on which a model may be used."""
    return [file for file in files if file == MODEL_CARD or _LICENCE.fullmatch(file)]


def weight_bytes(folder: Path) -> int:
    """The size of a folder's safetensors."""
    return sum(size for file, size in sizes(folder).items() if _SAFETENSORS.fullmatch(file))


def inspect(path: Path) -> ModelFormat:
    """The format of the model at `path`. Raises `ModelError` if it is missing or unusable."""
    try:
        if not path.exists():
            raise ModelError(msg("The model path {path} does not exist.", path=path))
        if path.is_file():
            _check_gguf(path)
            return ModelFormat.GGUF
        form = format_of(sizes(path), str(path))
        model_type(path, str(path))
        if form is not ModelFormat.SAFETENSORS:
            for graph in text_graphs(sizes(path)):
                _check_ir(path, graph)
    except OSError as error:
        message = msg("Cannot read the model at {path}: {cause}.", path=path, cause=error.strerror)
        raise ModelError(message) from error
    return form


def model_type(folder: Path, label: str) -> str:
    """The family that `config.json` names, if any. Rejects a model that cannot write text."""
    if not (folder / CONFIG).exists():
        return ""
    try:
        config = json.loads((folder / CONFIG).read_bytes())
        architectures = [str(name) for name in config.get("architectures") or ()]
    except (ValueError, TypeError, AttributeError) as error:
        raise damaged(label, msg("`{file}` is not a model's configuration", file=CONFIG)) from error
    endings = _TEXT_ARCHITECTURES + (_MULTIMODAL_ARCHITECTURES if "vision_config" in config else ())
    if architectures and not any(name.endswith(endings) for name in architectures):
        message = msg(
            "{name} is a `{kind}`, not a causal language model.", name=label, kind=architectures[0]
        )
        raise ModelError(message, msg("Choose a chat model such as Qwen3, Llama or SmolLM2."))
    return str(config.get("model_type", ""))


def compression(folder: Path) -> Compression:
    """Reads the compression settings that NNCF records at the end of the graph."""
    recorded = _graph_tail(folder).partition("<weight_compression>")[2]
    settings = dict(re.findall(r'<(mode|ratio|group_size) value="([^"]*)"', recorded))
    mode = settings.get("mode", "")
    suits_npu = (
        mode in ("int4_sym", "nf4")
        and settings.get("ratio") in ("1", "1.0")
        and settings.get("group_size") in ("128", "-1")
    )
    return Compression(mode.partition("_")[0], suits_npu)


def sizes(folder: Path) -> dict[str, int]:
    return {file.name: file.stat().st_size for file in folder.iterdir() if file.is_file()}


def bytes_under(folder: Path | str) -> int:
    """The size of all the files below `folder`, which another process may be changing."""
    total = 0
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):
                is_folder = entry.is_dir(follow_symlinks=False)
                total += bytes_under(entry.path) if is_folder else os.lstat(entry).st_size
    return total


def stamp(folder: Path, form: ModelFormat) -> str:
    """A hash that changes whenever one of the model's files changes."""
    stats = ((name, (folder / name).stat()) for name in needed(sizes(folder), form))
    facts = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in stats]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def size_text(size: int) -> str:
    if size >= 999_500_000:
        return f"{size / 1e9:.1f} GB"
    return f"{max(size / 1e6, 1):.0f} MB"


def damaged(label: str, cause: str) -> ModelError:
    hint = msg("Download or export it again.")
    return ModelError(msg("The model {name} is damaged: {cause}.", name=label, cause=cause), hint)


def _require(file: str, files: Collection[str], label: str) -> None:
    if file not in files:
        raise damaged(label, msg("`{file}` is missing", file=file))


def _unusable(files: Collection[str], label: str) -> ModelError:
    message = msg(
        "{name} holds no language model: it has neither `{file}` nor `model.safetensors`.",
        name=label,
        file=GRAPH,
    )
    if any(is_gguf(Path(file)) for file in files):
        return ModelError(message, msg("For GGUF, give the path of one local `.gguf` file."))
    if any(file.startswith("pytorch_model") for file in files):
        hint = msg("Its pickled weights could run code, so they are not opened.")
        return ModelError(message, hint)
    return ModelError(message)


def _check_gguf(file: Path) -> None:
    if not is_gguf(file):
        hint = msg("Choose a model's folder or a `.gguf` file.")
        raise ModelError(msg("{file} is not a model.", file=file), hint)
    with file.open("rb") as stream:
        if stream.read(4) != b"GGUF":
            raise damaged(str(file), msg("it has no GGUF header"))


def _check_ir(folder: Path, name: str) -> None:
    graph = (folder / name).read_bytes()
    if not graph.rstrip().endswith(b"</net>"):
        message = msg("`{file}` is truncated or is not an OpenVINO graph", file=name)
        raise damaged(str(folder), message)
    ends = (int(offset) + int(size) for offset, size in _CONSTANT.findall(graph))
    if (folder / weights_of(name)).stat().st_size < max(ends, default=0):
        raise damaged(str(folder), msg("`{file}` is truncated", file=weights_of(name)))


def _graph_tail(folder: Path) -> str:
    graph = main_graph(folder)
    with graph.open("rb") as stream:
        stream.seek(max(0, graph.stat().st_size - _TAIL_BYTES))
        return stream.read().decode(errors="replace")
