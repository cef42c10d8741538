"""The few models that Maskscope suggests. Any other can be named."""

from dataclasses import dataclass

DEFAULT = "OpenVINO/Qwen3-1.7B-int4-ov"
FALLBACK = "HuggingFaceTB/SmolLM2-360M-Instruct"
NPU_DEFAULT = "OpenVINO/Phi-3.5-mini-instruct-int4-cw-ov"


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    """`suits_npu` is about the published weights. Safetensors can be converted to suit it."""

    name: str
    title: str
    note: str
    suits_npu: bool = False


ENTRIES = (
    CatalogueEntry(DEFAULT, "Qwen3 1.7B", "The default: multilingual, and quick on a laptop."),
    CatalogueEntry(
        "OpenVINO/Qwen3-0.6B-int4-ov", "Qwen3 0.6B", "The smallest that needs no conversion."
    ),
    CatalogueEntry("OpenVINO/Qwen3-4B-int4-ov", "Qwen3 4B", "Better answers, best on a GPU."),
    CatalogueEntry(NPU_DEFAULT, "Phi-3.5 mini", "The default for the NPU.", suits_npu=True),
    CatalogueEntry("OpenVINO/Qwen3-8B-int4-cw-ov", "Qwen3 8B", "The largest here.", suits_npu=True),
    CatalogueEntry(FALLBACK, "SmolLM2 360M", "The fall-back: small, and quick on any CPU."),
    CatalogueEntry(
        "HuggingFaceTB/SmolLM2-135M-Instruct", "SmolLM2 135M", "Tiny: the mask does the work."
    ),
    CatalogueEntry(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct", "SmolLM2 1.7B", "The strongest of its family."
    ),
)


def default_for(device: str) -> str:
    return NPU_DEFAULT if device.upper() == "NPU" else DEFAULT
