"""Converts safetensors to compressed OpenVINO IR. The slow imports are inside the functions."""

import shutil
from collections.abc import Collection
from pathlib import Path

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.domain.request import Weights
from maskscope.models import folders

_TASK = "text-generation-with-past"
_CHANNEL_WISE = -1


def check_family(folder: Path, label: str) -> str:
    """Checks from `config.json` that the family can be exported, before the weights are fetched.

    Returns a requirement for another version of transformers, or "" if the running one will do.
    """
    family = folders.model_type(folder, label)
    import optimum.exporters.openvino.model_configs  # noqa: F401 (registers the families)
    import transformers
    from optimum.exporters.tasks import TasksManager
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
        config = TasksManager.get_exporter_config_constructor(
            "openvino", task=_TASK, model_type=family, library_name="transformers"
        ).func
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
    # The exporter only logs its failures.
    if not all((target / file).exists() for file in folders.OPENVINO_TOKENIZER):
        raise ModelError(msg("OpenVINO cannot convert the tokenizer of {name}.", name=label))


def export_graph(source: Path, target: Path) -> None:
    from optimum.exporters.openvino import main_export
    from optimum.intel import OVConfig, OVWeightQuantizationConfig

    # Declaring a compression stops the exporter from applying its own to large models.
    to_be_compressed = OVConfig(quantization_config=OVWeightQuantizationConfig(bits=8))
    main_export(
        str(source),
        target,
        task=_TASK,
        library_name="transformers",
        ov_config=to_be_compressed,
        trust_remote_code=False,
    )


def compress(exported: Path, target: Path, weights: Weights) -> None:
    import nncf
    import openvino

    model = openvino.Core().read_model(exported / folders.GRAPH)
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
    openvino.save_model(model, target / folders.GRAPH, compress_to_fp16=False)
    for file in folders.sizes(exported).keys() - {folders.GRAPH, folders.WEIGHTS}:
        shutil.copyfile(exported / file, target / file)


def group_size(widths: Collection[int], weights: Weights) -> int:
    """The largest common group size that divides every layer's input. The NPU supports only 128."""
    usual = (128,) if weights == "int4-npu" else (128, 64, 32, 16)
    fitting = (size for size in usual if all(width % size == 0 for width in widths))
    return next(fitting, _CHANNEL_WISE)


def check_graph(folder: Path, label: str) -> None:
    import openvino

    try:
        model = openvino.Core().read_model(folder / folders.GRAPH)
    except RuntimeError as error:
        raise folders.damaged(label, msg("OpenVINO cannot read its graph and weights")) from error
    if not any("logits" in output.get_names() for output in model.outputs):
        raise ModelError(
            msg("{name} is not a language model: its graph has no `logits` output.", name=label)
        )
