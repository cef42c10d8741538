"""What a run reports, in order. The window and the command line consume the same stream."""

from dataclasses import dataclass

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.outcome import Outcome, RunAnalysis
from maskscope.domain.steps import RemoteChunk, Step


@dataclass(frozen=True, slots=True)
class Progress:
    """Work under way. `fraction` is None when its size is unknown."""

    message: str
    fraction: float | None = None


@dataclass(frozen=True, slots=True)
class Notice:
    """Something the user should know, such as a fall-back."""

    message: str


@dataclass(frozen=True, slots=True)
class LoadedModel:
    """`fingerprint` covers weights and tokenizer: token ids mean the same only under one.

    A server tells neither size, and its fingerprint is only its kind and the model's name.
    """

    title: str
    fingerprint: str
    device: str
    vocabulary_size: int | None
    context: int | None


@dataclass(frozen=True, slots=True)
class Started:
    """`prompt` is as sent, chat template included. `seed` is None for a greedy run.

    A server applies its own template, so its `prompt` is the body of the request, uncounted.
    """

    model: LoadedModel
    prompt: str
    prompt_tokens: int | None
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class Stepped:
    """One more token of output."""

    step: Step

    @property
    def text(self) -> str:
        """Part of a character is written `\\xNN`, and a stop token's text is empty."""
        return "" if self.step.chosen.special else self.step.chosen.text


@dataclass(frozen=True, slots=True)
class Received:
    """More of a server's reply, which has no steps."""

    piece: RemoteChunk

    @property
    def text(self) -> str:
        return self.piece.output.decode(errors="backslashreplace")


@dataclass(frozen=True, slots=True)
class Streamed:
    """More text from an engine that has no steps to show until it has finished."""

    text: str


@dataclass(frozen=True, slots=True)
class Rewound:
    """Only the first `keep` steps or pieces of the output stand."""

    keep: int
    reason: str


@dataclass(frozen=True, slots=True)
class Committed:
    """The first `keep` steps of a streamed run are sure to be in its final text."""

    keep: int


@dataclass(frozen=True, slots=True)
class Paused:
    """The run now waits for a step, a resume or a stop."""


@dataclass(frozen=True, slots=True)
class Finished:
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Diagnosed:
    """May follow `Finished`."""

    insight: RunAnalysis


@dataclass(frozen=True, slots=True)
class Failed:
    """Ends the stream. The steps so far stand."""

    error: MaskscopeError


Event = (
    Progress
    | Notice
    | Started
    | Stepped
    | Received
    | Streamed
    | Rewound
    | Committed
    | Paused
    | Finished
    | Diagnosed
    | Failed
)
