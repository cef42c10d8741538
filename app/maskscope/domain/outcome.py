"""How a run ended, and what was learnt from it afterwards."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from maskscope.domain.report import Fix, Violation
from maskscope.domain.source import Span


class Finish(StrEnum):
    COMPLETE = "complete"
    CLOSED = "closed"  # steered to the shortest valid ending at the token limit
    LENGTH = "length"
    STOPPED = "stopped"
    DEAD_END = "dead_end"  # the mask allowed no token

    @property
    def cut_off(self) -> bool:
        return self not in (Finish.COMPLETE, Finish.CLOSED)


@dataclass(frozen=True, slots=True)
class Stats:
    """A figure that the engine did not measure is None. Times leave out loading and pauses."""

    tokens: int
    seconds: float
    first_token_seconds: float | None = None
    forward_passes: int | None = None
    mask_seconds: float | None = None
    drafted_tokens: int | None = None

    @property
    def tokens_per_second(self) -> float | None:
        """The rate after the first token, so that the prompt's length does not count."""
        if self.first_token_seconds is None or self.tokens < 2:
            return None
        decoding = self.seconds - self.first_token_seconds
        return (self.tokens - 1) / decoding if decoding > 0 else None


@dataclass(frozen=True, slots=True)
class EnforcementFailure:
    """Why a server's reply breaks a constraint: it `ignored` it, or is known to leave part out."""

    cause: Literal["ignored", "unenforced"]
    message: str


@dataclass(frozen=True, slots=True)
class Outcome:
    """`violations` come from the validator, which shares no code with the grammar."""

    text: str
    finish: Finish
    stats: Stats
    violations: tuple[Violation, ...] = ()
    lapse: EnforcementFailure | None = None

    @property
    def valid(self) -> bool:
        return not self.violations and not self.finish.cut_off


@dataclass(frozen=True, slots=True)
class Probe:
    """What the model wrote when it went on without the mask from the step at index `step`."""

    step: int
    text: str
    ended: bool = False


@dataclass(frozen=True, slots=True)
class OptionProbability:
    """The model's probability of writing one whole option."""

    text: str
    probability: float
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class EnumChoice:
    """An enum value that starts at index `step`, and its options, likeliest first."""

    step: int
    pointer: str
    options: tuple[OptionProbability, ...]

    @property
    def misled(self) -> bool:
        """Whether the first token led away from the likeliest whole option."""
        return not self.options[0].chosen


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """One way in which the constraint bent the run."""

    cause: str
    title: str
    message: str
    pointer: str
    step: int
    span: Span | None = None
    fixes: tuple[Fix, ...] = ()


@dataclass(frozen=True, slots=True)
class RunAnalysis:
    """Learnt after the run, outside its timings. Diagnoses of changed values come first."""

    probes: tuple[Probe, ...] = ()
    choices: tuple[EnumChoice, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
