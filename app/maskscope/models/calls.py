"""The calls that the download and conversion process accepts."""

from dataclasses import dataclass
from pathlib import Path

from maskscope.domain.calls import Call
from maskscope.domain.request import Weights
from maskscope.models.names import Origin, Repository


@dataclass(frozen=True, slots=True)
class Download:
    """The size of a model's download, and whether a conversion follows it."""

    size_bytes: int
    converts: bool


@dataclass(frozen=True, slots=True)
class BuiltModel:
    """A complete OpenVINO IR folder. `weights` is None if the model was already IR."""

    folder: Path
    weights: Weights | None
    source_stamp: str


@dataclass(frozen=True)
class MeasureDownload(Call[Download]):
    repository: Repository


@dataclass(frozen=True)
class BuildModel(Call[BuiltModel]):
    """Downloads and converts a model. It writes only inside `staging`."""

    origin: Origin
    weights: Weights
    staging: Path
