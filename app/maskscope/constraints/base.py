"""What every kind of constraint provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from maskscope.constraints.grammar.nodes import Grammar
from maskscope.domain.report import Finding, ImportedPrompt, Violation
from maskscope.domain.request import SiblingFile
from maskscope.domain.source import Edit
from maskscope.domain.steps import Role


@dataclass(frozen=True, slots=True)
class GuardFailure:
    """A value that passed the mask and broke the constraint. It starts at the byte `start`."""

    start: int
    violation: Violation


@dataclass(frozen=True, slots=True)
class TokenLocation:
    """What a token wrote. One that touches several parts counts for a value first, then a key."""

    pointer: str = ""
    role: Role = Role.VALUE
    breach: GuardFailure | None = None


class Cursor:
    """Follows the output token by token. This one sees it as a single value.

    It must stay quick, and must survive any bytes: an unconstrained run feeds it too.
    """

    def feed(self, data: bytes) -> TokenLocation:
        return TokenLocation()

    def finish(self) -> GuardFailure | None:
        """The output has ended: guard whatever that closes."""
        return None

    def open_guard_start(self) -> int | None:
        """The byte at which the outermost open value starts that a guard has yet to judge."""
        return None


@dataclass(frozen=True, slots=True)
class ValueOptions:
    """The closed set that a value was taken from: each option as the output would spell it."""

    pointer: str
    start: int  # of the value that was written, in bytes
    end: int
    texts: tuple[str, ...]


Validate = Callable[[str], tuple[Violation, ...]]


class Constraint(ABC):
    """A constraint that has been read, and matches something. Reading raises `ConstraintError`."""

    grammar: Grammar
    native_kind = ""  # the kind that `native` is written in, where that is not its own
    notes: tuple[str, ...] = ()
    files: tuple[SiblingFile, ...] = ()
    imported: ImportedPrompt | None = None

    @property
    @abstractmethod
    def native(self) -> str:
        """The constraint as the user wrote it, less any wrapping, for another engine to read."""

    @abstractmethod
    def describe(self) -> str:
        """The instruction that tells a model what to write."""

    @abstractmethod
    def validate(self, text: str) -> tuple[Violation, ...]:
        """Judge a whole output without the grammar's help."""

    def confirm(self, text: str) -> tuple[Violation, ...]:
        """A slow second judgement of an output that `validate` passed. The engine never asks."""
        return ()

    def findings(self) -> tuple[Finding, ...]:
        """Where the mask and the validator differ, and advice. Runs do not wait for this."""
        return ()

    def cursor(self) -> Cursor:
        return Cursor()

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        """The values in an output that came from a closed set."""
        return ()

    def adding(self, options: ValueOptions, text: str) -> tuple[Edit, ...]:
        """The edits that put `text` among those options, for a kind that lists them as texts."""
        return ()


def in_reading_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda finding: finding.span.start if finding.span else 0))
