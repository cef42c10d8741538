"""The models that Maskscope suggests. Users can also name any other model."""

from dataclasses import dataclass

from maskscope.domain.messages import msg

DEFAULT = "OpenVINO/Qwen3-1.7B-int4-ov"
FALLBACK = "HuggingFaceTB/SmolLM2-360M-Instruct"
NPU_DEFAULT = "OpenVINO/Phi-3.5-mini-instruct-int4-cw-ov"


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    """A suggested model. `suits_npu` is for the published weights, before any conversion."""

    name: str
    title: str
    note: str
    suits_npu: bool = False


ENTRIES = (
    CatalogueEntry(DEFAULT, "Qwen3 1.7B", msg("The default: multilingual, and quick on a laptop.")),
    CatalogueEntry(
        "OpenVINO/Qwen3-0.6B-int4-ov", "Qwen3 0.6B", msg("The smallest that needs no conversion.")
    ),
    CatalogueEntry("OpenVINO/Qwen3-4B-int4-ov", "Qwen3 4B", msg("Better answers, best on a GPU.")),
    CatalogueEntry(NPU_DEFAULT, "Phi-3.5 mini", msg("The default for the NPU."), suits_npu=True),
    CatalogueEntry(
        "OpenVINO/Qwen2.5-1.5B-Instruct-int4-ov",
        "Qwen2.5 1.5B",
        msg("A small model to try on the NPU: choose that device by name."),
    ),
    CatalogueEntry(
        "OpenVINO/Qwen3-8B-int4-cw-ov", "Qwen3 8B", msg("The largest in this list."), suits_npu=True
    ),
    CatalogueEntry(FALLBACK, "SmolLM2 360M", msg("The fallback: small, and quick on any CPU.")),
    CatalogueEntry(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        "SmolLM2 135M",
        msg("Tiny, so it depends heavily on the constraint."),
    ),
    CatalogueEntry(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct", "SmolLM2 1.7B", msg("The strongest of its family.")
    ),
)


def default_for(device: str) -> str:
    return NPU_DEFAULT if device.upper() == "NPU" else DEFAULT
