"""The calls that the download process and the converter's process accept."""

from dataclasses import dataclass
from pathlib import Path

from maskscope.domain.calls import Call
from maskscope.domain.request import Weights
from maskscope.models.folders import ModelFormat
from maskscope.models.names import Origin, Repository


@dataclass(frozen=True, slots=True)
class HubFile:
    """A file in a repository. `version` changes with its content. `sha256` may be empty."""

    name: str
    size: int
    version: str = ""
    sha256: str = ""


@dataclass(frozen=True, slots=True)
class Download:
    """The files that a model needs from its repository, with the weights last.

    Only fine-tuning needs the `licence_files`.
    """

    form: ModelFormat
    files: tuple[HubFile, ...]
    licence_files: tuple[HubFile, ...] = ()

    @property
    def size_bytes(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def converts(self) -> bool:
        return self.form is ModelFormat.SAFETENSORS


@dataclass(frozen=True, slots=True)
class BuildJob:
    """A model on its way into the store. `source` is the user's folder, or that of the download."""

    origin: Origin
    weights: Weights
    source: Path
    staging: Path

    @property
    def target(self) -> Path:
        return self.staging / "model"

    @property
    def label(self) -> str:
        return str(self.origin)

    @property
    def name(self) -> str:
        return self.origin.name


@dataclass(frozen=True)
class ListDownload(Call[Download]):
    repository: Repository


@dataclass(frozen=True)
class FetchFiles(Call[None]):
    """Downloads into `job.source` the files, or parts of files, that it lacks."""

    job: BuildJob
    download: Download
    only_config: bool = False


@dataclass(frozen=True)
class ImportIr(Call[None]):
    """Checks an IR model, and adds to `job.target` those of its files that are not there yet."""

    job: BuildJob


@dataclass(frozen=True)
class CheckFamily(Call[str]):
    """Answers with a requirement for another transformers, or "" if the running one will do."""

    job: BuildJob


@dataclass(frozen=True)
class ConvertModel(Call[None]):
    job: BuildJob


@dataclass(frozen=True)
class ConvertTokenizer(Call[None]):
    job: BuildJob
