"""What is recorded about each token."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, PlainSerializer, PlainValidator


def _read_bytes(value: object) -> bytes:
    match value:
        case bytes():
            return value
        case str():
            return value.encode()
        case {"hex": str(digits)}:
            return bytes.fromhex(digits)
    raise ValueError('expected text or {"hex": ...}')


def _write_bytes(data: bytes) -> str | dict[str, str]:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return {"hex": data.hex()}


# A token may hold part of a character. Files store such a token as hex, and others as text.
TokenBytes = Annotated[
    bytes, PlainValidator(_read_bytes), PlainSerializer(_write_bytes, when_used="json")
]
Probability = Annotated[float, Field(ge=0, le=1)]

Among = Literal["options", "spans"]

NULL = "null"
TOP_CANDIDATES = 8
BEST_ALLOWED = 5


@dataclass(frozen=True, slots=True)
class Candidate:
    """A token at one step. `probability` is the model's own, before masking and temperature.

    A `special` token, such as a stop token, adds nothing to the output: `data` is its name.
    """

    token: int
    data: TokenBytes
    probability: Probability
    allowed: bool
    special: bool = False

    @property
    def text(self) -> str:
        """The token as text, with `\\xNN` for any part of a character."""
        return self.data.decode(errors="backslashreplace")

    def __reduce__(self) -> tuple[object, ...]:
        # A dozen cross the worker's pipe for each token, and the default way is far slower.
        return Candidate, (self.token, self.data, self.probability, self.allowed, self.special)


class Origin(StrEnum):
    """How a token came to be in the output."""

    SAMPLED = "sampled"
    RETRIED = "retried"  # sampled again after a guard rejected an earlier choice
    PICKED = "picked"  # the candidate that the user branched on
    TYPED = "typed"
    CLOSING = "closing"  # forced, to end the output or the reasoning at its token limit
    SCORED = "scored"  # part of a value that was chosen as a whole
    REPLAYED = "replayed"  # chosen by the native engine, and measured afterwards


class Role(StrEnum):
    """The part of the output that a token writes."""

    VALUE = "value"
    KEY = "key"
    SYNTAX = "syntax"
    THOUGHT = "thought"  # reasoning and its closing separator, which are not part of the answer


class Mark(StrEnum):
    """What the mask did at a step."""

    CHOSEN = "chosen"
    FIXED = "fixed"
    SUBSTITUTED = "substituted"


@dataclass(frozen=True, slots=True)
class ScoredOption:
    """A whole value as it would be written, its final `probability`, and what that came from.

    `model` is the model's own log-probability, and `bias` is taken off it. `examples` is the
    log-probability from the models fitted on the examples. `match` is the share of an option's name
    that the input holds. A text that is `outside` is not a span of the input.
    """

    text: str
    probability: Probability
    model: float
    bias: float = 0.0
    examples: float = 0.0
    match: float = 0.0
    words: int = 0
    outside: bool = False


@dataclass(frozen=True, slots=True)
class WholeChoice:
    """A value that was chosen as a whole, with the `options` that were scored, likeliest first.

    Null also stands for a key that is left out.
    """

    pointer: str
    among: Among
    chosen: str
    options: tuple[ScoredOption, ...]

    @property
    def confidence(self) -> float:
        return next((each.probability for each in self.options if each.text == self.chosen), 0.0)


@dataclass(frozen=True, slots=True)
class Step:
    """One token of output, with the distribution that it was chosen from.

    `candidates` holds the `TOP_CANDIDATES` most likely tokens, then any of the `BEST_ALLOWED` most
    likely allowed tokens that are not among them. `fixed` means that the grammar allowed no other
    text. A replayed token is `disputed` if the native mask and ours disagree: ours blocks it
    (`chosen.allowed` is false), or allows a clearly more likely token that a greedy run skipped.
    `choices` are those of the whole values that start here.
    """

    chosen: Candidate
    candidates: tuple[Candidate, ...]
    allowed_mass: Probability
    allowed_count: int
    origin: Origin = Origin.SAMPLED
    fixed: bool = False
    pointer: str = ""
    role: Role = Role.VALUE
    disputed: bool = False
    choices: tuple[WholeChoice, ...] = ()

    @property
    def output(self) -> bytes:
        return b"" if self.chosen.special else self.chosen.data

    @property
    def special(self) -> bool:
        return self.chosen.special

    @property
    def in_thought(self) -> bool:
        return self.role is Role.THOUGHT

    @property
    def wanted(self) -> Candidate:
        """The model's own first choice."""
        return self.candidates[0] if self.candidates else self.chosen

    @property
    def mark(self) -> Mark:
        if not self.wanted.allowed:
            return Mark.SUBSTITUTED
        return Mark.FIXED if self.fixed else Mark.CHOSEN

    @property
    def pressure(self) -> float:
        """The probability that the mask removed."""
        return max(0.0, 1.0 - self.allowed_mass)


@dataclass(frozen=True, slots=True)
class Alternative:
    """A token that a server listed as likely. Servers do not say whether it was allowed."""

    data: TokenBytes
    probability: Probability


@dataclass(frozen=True, slots=True)
class RemoteChunk:
    """Part of a server's reply: one token if it has a `probability`, or else any text."""

    output: TokenBytes
    probability: Probability | None = None
    alternatives: tuple[Alternative, ...] = ()
    in_thought: bool = False

    @property
    def special(self) -> bool:
        """Servers send no control tokens."""
        return False


Token = Step | RemoteChunk


def output_bytes(steps: Iterable[Token]) -> bytes:
    """The output without its reasoning. The constraint applies only to this part."""
    return b"".join(step.output for step in steps if not step.in_thought)


def output_text(steps: Iterable[Token]) -> str:
    return output_bytes(steps).decode(errors="replace")


def answer_start(steps: Sequence[Token]) -> int:
    """The index of the first step after the reasoning."""
    return bisect_left(steps, True, key=lambda step: not step.in_thought)


def thought_text(steps: Sequence[Token]) -> str:
    return b"".join(step.output for step in steps if step.in_thought).decode(errors="replace")
