"""The calls that the two processes of fine-tuning accept.

The trainer imports this module in the converter's environment, so it may import only `domain`.
"""

from dataclasses import dataclass
from pathlib import Path

from maskscope.domain.calls import Call
from maskscope.domain.conversation import Turn
from maskscope.domain.events import Progress
from maskscope.domain.model_calls import ModelLoadConfig
from maskscope.domain.request import Request, Task


@dataclass(frozen=True, slots=True)
class ExampleChats:
    """Each usable example as a chat that ends with its answer. `problems` names the others."""

    chats: tuple[tuple[Turn, ...], ...]
    problems: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TrainingSample:
    """A prompt and an answer. The loss counts only the tokens at the positions in `learned`."""

    tokens: list[int]
    learned: list[int]


@dataclass(frozen=True, slots=True)
class TrainingStep(Progress):
    """One of `steps` updates of the weights is done."""

    step: int = 0
    steps: int = 0
    loss: float = 0.0


@dataclass(frozen=True, slots=True)
class TrainingReport:
    device: str
    precision: str
    steps: int
    seconds: float
    versions: dict[str, str]


@dataclass(frozen=True)
class ListChats(Call[ExampleChats]):
    task: Task


@dataclass(frozen=True)
class EncodeSamples(Call[list[TrainingSample]]):
    """Turns the task's examples into the samples of all epochs, in the order of training."""

    config: ModelLoadConfig
    request: Request


@dataclass(frozen=True)
class Train(Call[TrainingReport]):
    """Trains an adapter for the weights in `source`, and writes the merged model to `target`."""

    source: Path
    target: Path
    samples: list[TrainingSample]
