"""What can be asked of the model worker. `path` is an IR folder or a GGUF file."""

from array import array
from dataclasses import dataclass
from pathlib import Path

from maskscope.domain.calls import Call
from maskscope.domain.events import LoadedModel
from maskscope.domain.outcome import Finish, RunAnalysis, Stats
from maskscope.domain.request import ModelChoice, Request
from maskscope.domain.steps import Candidate, Step


@dataclass(frozen=True, slots=True)
class Device:
    """`name` is OpenVINO's, such as `GPU.1`. `title` is the maker's."""

    name: str
    title: str


@dataclass(frozen=True, slots=True)
class ModelLoadConfig:
    """An installed model, and how it is to be compiled."""

    path: Path
    title: str
    suits_npu: bool
    choice: ModelChoice
    cache: Path


@dataclass(frozen=True, slots=True)
class Generated:
    """An output that no validator has seen yet."""

    text: str
    finish: Finish
    stats: Stats


@dataclass(frozen=True, slots=True)
class TokenMatches:
    """Tokens at one step, likeliest first. In columns, as it may be the whole vocabulary."""

    tokens: "array[int]"
    probabilities: "array[float]"
    data: tuple[bytes, ...]
    allowed: bytes
    special: bytes

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, row: int) -> Candidate:
        return Candidate(
            self.tokens[row],
            self.data[row],
            self.probabilities[row],
            bool(self.allowed[row]),
            bool(self.special[row]),
        )


@dataclass(frozen=True)
class ListDevices(Call[tuple[Device, ...]]):
    pass


@dataclass(frozen=True)
class Load(Call[LoadedModel]):
    placement: ModelLoadConfig


@dataclass(frozen=True)
class DetectCallFormat(Call[str]):
    """The format of tool calls that the model's chat template teaches."""

    placement: ModelLoadConfig


@dataclass(frozen=True)
class RenderPrompt(Call[str]):
    placement: ModelLoadConfig
    request: Request


@dataclass(frozen=True)
class Generate(Call[Generated]):
    """With `paused`, it takes one step and waits."""

    placement: ModelLoadConfig
    request: Request
    paused: bool = False


@dataclass(frozen=True)
class Measure(Call[Generated]):
    """Generate for a benchmark: both engines stay loaded, and a native run is not replayed.

    With `fresh`, nothing of earlier runs is reused: no prompt, output or grammar.
    """

    placement: ModelLoadConfig
    request: Request
    fresh: bool


@dataclass(frozen=True)
class Diagnose(Call[RunAnalysis]):
    placement: ModelLoadConfig
    request: Request
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class SearchVocabulary(Call[TokenMatches]):
    """The tokens that contain `query`, at the step after `request.start.kept`."""

    placement: ModelLoadConfig
    request: Request
    query: str
    allowed_only: bool
