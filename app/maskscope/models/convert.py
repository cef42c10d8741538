"""Converts safetensors to compressed OpenVINO IR. The slow imports are inside the functions."""

import shutil
from collections.abc import Collection
from pathlib import Path
from typing import Any

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.domain.request import Weights
from maskscope.models import folders

_TASK = "text-generation-with-past"
_MULTIMODAL_TASK = "image-text-to-text"
# The parts of a multimodal model that text passes through, as the exporter names them.
_TEXT_PARTS = ("language", "text_embeddings", "text_embeddings_per_layer")
_CHANNEL_WISE = -1


def check_family(folder: Path, label: str) -> str:
    """Checks from `config.json` that the family can be exported, before the weights are fetched.

    Returns a requirement for another version of transformers, or "" if the running one will do.
    """
    family = folders.model_type(folder, label)
    import transformers
    from packaging.specifiers import SpecifierSet
    from packaging.version import Version
    from transformers.models.auto.configuration_auto import CONFIG_MAPPING_NAMES

    unsupported = ModelError(
        msg(
            "{name} has the model type `{family}`, which the converter does not support.",
            name=label,
            family=family or "unnamed",
        ),
        msg("Code that comes with a model is never run. Look for a copy in OpenVINO format."),
    )
    try:
        _, config = _exporter(family)
    except (KeyError, ValueError) as error:
        raise unsupported from error
    oldest, newest = (
        config.MIN_TRANSFORMERS_VERSION,
        getattr(config, "MAX_TRANSFORMERS_VERSION", ""),
    )
    # Families whose code comes with the model are unknown to transformers, in every version.
    if family not in CONFIG_MAPPING_NAMES or (newest and Version(newest) < Version(str(oldest))):
        raise unsupported
    versions = f">={oldest},<={newest}" if newest else f">={oldest}"
    return "" if transformers.__version__ in SpecifierSet(versions) else f"transformers{versions}"


def _exporter(family: str) -> tuple[str, Any]:
    """The exporter's task and configuration class for a model family."""
    import optimum.exporters.openvino.model_configs  # noqa: F401 (registers the families)
    from optimum.exporters.openvino.utils import MULTI_MODAL_TEXT_GENERATION_MODELS
    from optimum.exporters.tasks import TasksManager

    task = _MULTIMODAL_TASK if family in MULTI_MODAL_TEXT_GENERATION_MODELS else _TASK
    constructor = TasksManager.get_exporter_config_constructor(
        "openvino", task=task, model_type=family, library_name="transformers"
    )
    return task, constructor.func


def check_safetensors(folder: Path, label: str) -> None:
    from safetensors import SafetensorError, safe_open

    for file in folders.needed(folders.sizes(folder), folders.ModelFormat.SAFETENSORS):
        if file.endswith(".safetensors"):
            try:
                safe_open(folder / file, "numpy")
            except SafetensorError as error:
                message = msg("`{file}` cannot be read ({error})", file=file, error=error)
                raise folders.damaged(label, message) from error


def export_tokenizer(source: Path, target: Path, label: str) -> None:
    if not {"tokenizer.json", "tokenizer.model", "vocab.json"} & folders.sizes(source).keys():
        hint = msg("Add its `tokenizer.json` to the model's folder.")
        raise ModelError(msg("{name} has no tokenizer.", name=label), hint)
    from optimum.exporters.openvino.convert import export_tokenizer as export
    from transformers import AutoTokenizer

    export(AutoTokenizer.from_pretrained(source, trust_remote_code=False), target, task=_TASK)
    # A multimodal model may have its only chat template here, where the tokenizer does not look.
    if (template := source / "chat_template.json").exists():
        shutil.copyfile(template, target / template.name)
    # The exporter only logs its failures.
    if not all((target / file).exists() for file in folders.OPENVINO_TOKENIZER):
        raise ModelError(msg("OpenVINO cannot convert the tokenizer of {name}.", name=label))


def export_graph(source: Path, target: Path) -> None:
    from optimum.exporters.openvino import main_export
    from optimum.intel import OVConfig, OVWeightQuantizationConfig

    task, config = _exporter(folders.model_type(source, str(source)))
    if task == _MULTIMODAL_TASK:
        # The exporter has no option to leave out the image and audio encoders.
        config.SUPPORTED_BEHAVIORS = [p for p in config.SUPPORTED_BEHAVIORS if p in _TEXT_PARTS]
    # Declaring a compression stops the exporter from applying its own to large models.
    to_be_compressed = OVConfig(quantization_config=OVWeightQuantizationConfig(bits=8))
    main_export(
        str(source),
        target,
        task=task,
        library_name="transformers",
        ov_config=to_be_compressed,
        trust_remote_code=False,
    )


def compress(exported: Path, target: Path, weights: Weights) -> None:
    """Embeddings in a graph of their own stay in 8 bits, as NNCF leaves them in a whole model."""
    files = folders.sizes(exported)
    for index, graph in enumerate(folders.text_graphs(files)):
        _compress_graph(exported / graph, target / graph, "int8" if index else weights)
    for file in files.keys() - folders.graph_files(files):
        shutil.copyfile(exported / file, target / file)


def _compress_graph(source: Path, target: Path, weights: Weights) -> None:
    import nncf
    import openvino

    model = openvino.Core().read_model(source)
    modes = nncf.CompressWeightsMode
    if weights == "int8":
        model = nncf.compress_weights(model, mode=modes.INT8_ASYM)
    else:
        widths = {
            operation.get_input_partial_shape(0)[-1].get_length()
            for operation in model.get_ops()
            if operation.get_type_name() == "MatMul"
            and operation.get_input_partial_shape(1).is_static
        }
        mode = modes.INT4_SYM if weights == "int4-npu" else modes.INT4_ASYM
        model = nncf.compress_weights(
            model, mode=mode, ratio=1.0, group_size=group_size(widths, weights)
        )
    openvino.save_model(model, target, compress_to_fp16=False)


def group_size(widths: Collection[int], weights: Weights) -> int:
    """The largest common group size that divides every layer's input. The NPU supports only 128."""
    usual = (128,) if weights == "int4-npu" else (128, 64, 32, 16)
    fitting = (size for size in usual if all(width % size == 0 for width in widths))
    return next(fitting, _CHANNEL_WISE)


def check_graph(folder: Path, label: str) -> None:
    import openvino

    try:
        model = openvino.Core().read_model(folders.main_graph(folder))
    except RuntimeError as error:
        raise folders.damaged(label, msg("OpenVINO cannot read its graph and weights")) from error
    if not any("logits" in output.get_names() for output in model.outputs):
        raise ModelError(
            msg("{name} is not a language model: its graph has no `logits` output.", name=label)
        )
