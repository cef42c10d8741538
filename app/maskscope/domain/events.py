"""The events that a run emits. Every front end consumes the same stream."""

from dataclasses import dataclass

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.outcome import Outcome, RunAnalysis
from maskscope.domain.steps import RemoteChunk, Step


@dataclass(frozen=True, slots=True)
class Progress:
    """Work is in progress. `fraction` is None if the total amount is unknown."""

    message: str
    fraction: float | None = None


@dataclass(frozen=True, slots=True)
class Notice:
    """Information for the user, such as that a fallback was used."""

    message: str


@dataclass(frozen=True, slots=True)
class LoadedModel:
    """A model that is ready to run.

    `fingerprint` identifies the weights and the tokenizer, so token ids are comparable only if it
    matches. For a server it is just the server's kind and the model's name, and both sizes are
    None. `backend` is `paged` or `stateful` for the traced engine, and otherwise None.
    """

    title: str
    fingerprint: str
    device: str
    vocabulary_size: int | None
    context: int | None
    backend: str | None = None


@dataclass(frozen=True, slots=True)
class Started:
    """Generation has begun. `prompt` includes the chat template; `seed` is None if greedy.

    A server applies its own template, so `prompt` is then the request body, with no token count.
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
        """The token's text: empty for a stop token, with `\\xNN` for part of a character."""
        return "" if self.step.chosen.special else self.step.chosen.text


@dataclass(frozen=True, slots=True)
class Received:
    """A chunk of a remote server's reply. Servers send these instead of steps."""

    chunk: RemoteChunk

    @property
    def text(self) -> str:
        return self.chunk.output.decode(errors="backslashreplace")


@dataclass(frozen=True, slots=True)
class Streamed:
    """More text from an engine whose steps become available only after it has finished."""

    text: str


@dataclass(frozen=True, slots=True)
class Rewound:
    """The output was rolled back to its first `keep` steps or chunks."""

    keep: int
    reason: str


@dataclass(frozen=True, slots=True)
class Committed:
    """The first `keep` steps of a streamed run are final and will not be rolled back."""

    keep: int


@dataclass(frozen=True, slots=True)
class Paused:
    """The run is waiting for a step, resume or stop signal."""


@dataclass(frozen=True, slots=True)
class Finished:
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Diagnosed:
    """The analysis of a run. This optional event comes after `Finished`."""

    analysis: RunAnalysis


@dataclass(frozen=True, slots=True)
class Failed:
    """The run ended with an error. This is the last event, and earlier steps are kept."""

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
