"""How a run ended, and the results of analysing it afterwards."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from maskscope.domain.report import Fix, Violation, is_undecided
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
    """A run's measurements, each None if it was not taken. Times exclude loading and pauses."""

    tokens: int
    seconds: float
    first_token_seconds: float | None = None
    forward_passes: int | None = None
    mask_seconds: float | None = None
    drafted_tokens: int | None = None

    @property
    def tokens_per_second(self) -> float | None:
        """The decoding rate after the first token, which excludes the prefill."""
        if self.first_token_seconds is None or self.tokens < 2:
            return None
        decoding = self.seconds - self.first_token_seconds
        return (self.tokens - 1) / decoding if decoding > 0 else None


@dataclass(frozen=True, slots=True)
class EnforcementFailure:
    """Why a server's reply is invalid: it `ignored` the constraint, or left a part `unenforced`."""

    cause: Literal["ignored", "unenforced"]
    message: str


@dataclass(frozen=True, slots=True)
class Quote:
    """An `x-quote` value: the characters from `start` to `end` of a cell, or else of the prompt."""

    pointer: str
    text: str
    column: str | None
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class OutputValue:
    """A JSON value of an output, from byte `start` to byte `end`.

    It `is_free` if it is a string or number that no enum lists. `copied` says whether the task
    takes it from the input, or is None if that is not known.
    """

    pointer: str
    text: str
    start: int
    end: int
    is_free: bool
    copied: bool | None
    in_input: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    """A run's result. `violations` come from the validator, not from the mask.

    `confidence` and `not_in_input` refer to values by their JSON pointers. Only a `calibrated`
    confidence is the chance that the value is right.
    """

    text: str
    finish: Finish
    stats: Stats
    violations: tuple[Violation, ...] = ()
    lapse: EnforcementFailure | None = None
    quotes: tuple[Quote, ...] = ()
    confidence: dict[str, float] = field(default_factory=dict, hash=False)
    calibrated: bool = False
    not_in_input: tuple[str, ...] = ()

    @property
    def valid(self) -> bool:
        return not self.violations and not self.finish.cut_off

    @property
    def undecided(self) -> bool:
        """Whether the output is complete, but the validator gave no verdict on it."""
        return is_undecided(self.violations) and not self.finish.cut_off


@dataclass(frozen=True, slots=True)
class Probe:
    """What the model wrote when it continued without the mask from the step at index `step`."""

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
    """An enum value that starts at step index `step`, with its options, most likely first."""

    step: int
    pointer: str
    options: tuple[OptionProbability, ...]
    scored: bool = False  # it was chosen as a whole, not token by token

    @property
    def misled(self) -> bool:
        """Whether choosing token by token missed the option that is most likely as a whole."""
        return not (self.scored or self.options[0].chosen)


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """One way in which the constraint changed the output from what the model preferred."""

    cause: str
    title: str
    message: str
    pointer: str
    step: int
    span: Span | None = None
    fixes: tuple[Fix, ...] = ()


@dataclass(frozen=True, slots=True)
class RunAnalysis:
    """The analysis of a finished run, outside its timings. Changed values are diagnosed first."""

    probes: tuple[Probe, ...] = ()
    choices: tuple[EnumChoice, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
