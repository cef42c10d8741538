"""The calls that the model worker handles."""

from array import array
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from maskscope.domain.calls import Call
from maskscope.domain.events import LoadedModel
from maskscope.domain.examples import FittedWeights
from maskscope.domain.outcome import Finish, RunAnalysis, Stats
from maskscope.domain.request import ModelChoice, Request
from maskscope.domain.steps import Candidate, Step


class Priority(IntEnum):
    """Whose sequences the scheduler serves first. Interactive ones share passes with no others."""

    INTERACTIVE = 0
    SERVED = 1
    BATCH = 2


@dataclass(frozen=True, slots=True)
class Device:
    """A compute device. `name` is OpenVINO's, such as `GPU.1`, and `title` is the product name."""

    name: str
    title: str


def choice_on(device: str, choice: ModelChoice) -> ModelChoice:
    """`auto` narrowed to one device, without the properties of the other kinds of device."""
    if choice.device.upper() != "AUTO":
        return choice
    others = tuple(kind for kind in ("CPU", "GPU", "NPU") if not device.startswith(kind))
    properties = tuple(each for each in choice.properties if not each[0].startswith(others))
    return choice.replace(device=device, properties=properties)


@dataclass(frozen=True, slots=True)
class DeviceReport:
    """A model on one device. The speeds are in tokens a second.

    `difference` is the largest share of a step's probability that differs from the CPU's. It is
    None for the CPU itself.
    """

    passed: bool
    difference: float | None
    prefill_speed: float
    decode_speed: float


@dataclass(frozen=True, slots=True)
class ModelLoadConfig:
    """An installed model and how to compile it. `path` is an IR folder or a GGUF file."""

    path: Path
    title: str
    suits_npu: bool
    choice: ModelChoice
    cache: Path


@dataclass(frozen=True, slots=True)
class Generated:
    """An output that has not been validated yet, and the `weights` that it used, if any."""

    text: str
    finish: Finish
    stats: Stats
    weights: FittedWeights | None = None


@dataclass(frozen=True, slots=True)
class TokenMatches:
    """Tokens at one step, most likely first. It uses columns, as it may hold every token."""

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
    """Lists the devices that OpenVINO can use."""


@dataclass(frozen=True)
class Load(Call[LoadedModel]):
    config: ModelLoadConfig


@dataclass(frozen=True)
class ExamineDevice(Call[DeviceReport]):
    """Checks a device against the CPU again, stores the verdict, and measures its speed."""

    config: ModelLoadConfig


@dataclass(frozen=True)
class DetectCallFormat(Call[str]):
    """Detects the tool call format that the model's chat template uses."""

    config: ModelLoadConfig


@dataclass(frozen=True)
class RenderPrompt(Call[str]):
    config: ModelLoadConfig
    request: Request


@dataclass(frozen=True)
class Generate(Call[Generated]):
    """Generates one output. With `paused`, it takes one step and then waits."""

    config: ModelLoadConfig
    request: Request
    paused: bool = False
    priority: Priority = Priority.INTERACTIVE


@dataclass(frozen=True)
class Measure(Call[Generated]):
    """Generates for a benchmark: both engines stay loaded, and a native run is not replayed.

    With `fresh`, no prompt, output or grammar cached by an earlier run is reused.
    """

    config: ModelLoadConfig
    request: Request
    fresh: bool


@dataclass(frozen=True)
class Recompile(Call[None]):
    """Compiles the traced engine anew and warms it up, as is done for GenAI's timed batch."""

    config: ModelLoadConfig


@dataclass(frozen=True, slots=True)
class NativeBatch:
    """`tokens` counts those generated. `sequences` has all that the model read for each row."""

    seconds: float
    tokens: int
    unfinished: int
    texts: tuple[str, ...]
    sequences: tuple[list[int], ...]


@dataclass(frozen=True)
class MeasureNativeBatch(Call[NativeBatch]):
    """Runs requests that have one constraint in GenAI's continuous batching."""

    config: ModelLoadConfig
    requests: tuple[Request, ...]


@dataclass(frozen=True)
class MeasurePrefill(Call[tuple[float, int]]):
    """Reads token sequences with empty caches. Returns the seconds, and the tokens computed."""

    config: ModelLoadConfig
    sequences: tuple[list[int], ...]


@dataclass(frozen=True)
class Diagnose(Call[RunAnalysis]):
    config: ModelLoadConfig
    request: Request
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class SearchVocabulary(Call[TokenMatches]):
    """Finds the tokens that contain `query`, at the step that follows `request.start.kept`."""

    config: ModelLoadConfig
    request: Request
    query: str
    allowed_only: bool
