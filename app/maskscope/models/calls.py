"""What can be asked of the process that downloads and converts."""

from dataclasses import dataclass
from pathlib import Path

from maskscope.domain.calls import Call
from maskscope.domain.request import Weights
from maskscope.models.names import Origin, Repository


@dataclass(frozen=True, slots=True)
class Download:
    """What getting a model takes. `converts` says that a conversion follows the download."""

    size_bytes: int
    converts: bool


@dataclass(frozen=True, slots=True)
class BuiltModel:
    """A whole IR folder. `weights` is None if the model came as IR."""

    folder: Path
    weights: Weights | None
    source_stamp: str


@dataclass(frozen=True)
class MeasureDownload(Call[Download]):
    repository: Repository


@dataclass(frozen=True)
class BuildModel(Call[BuiltModel]):
    """Writes only inside `staging`."""

    origin: Origin
    weights: Weights
    staging: Path
