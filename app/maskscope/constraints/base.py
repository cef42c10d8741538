"""The interface that every kind of constraint implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from typing import Self

from maskscope.constraints.grammar.nodes import Grammar
from maskscope.domain.report import Finding, ImportedPrompt, Violation
from maskscope.domain.request import SiblingFile
from maskscope.domain.source import Edit
from maskscope.domain.steps import Role


@dataclass(frozen=True, slots=True)
class GuardFailure:
    """A value that passed the mask but violates the constraint. `start` is its byte offset."""

    start: int
    violation: Violation


@dataclass(frozen=True, slots=True)
class TokenLocation:
    """A token's place in the output. If it spans several parts, a value wins, then a key."""

    pointer: str = ""
    role: Role = Role.VALUE
    guard_failure: GuardFailure | None = None


class Cursor:
    """Tracks the output's structure token by token. This default treats it as a single value.

    A cursor must be fast, and must accept any bytes, because unconstrained runs also feed it.
    """

    def feed(self, data: bytes) -> TokenLocation:
        return TokenLocation()

    def finish(self) -> GuardFailure | None:
        """Checks the guarded values that the end of the output completes."""
        return None

    def open_guard_start(self) -> int | None:
        """The byte offset of the outermost unfinished value that a guard has yet to check."""
        return None


@dataclass(frozen=True, slots=True)
class ValueOptions:
    """The fixed options for one output value, each as it would be written in the output."""

    pointer: str
    start: int  # the byte range of the generated value
    end: int
    texts: tuple[str, ...]


Validate = Callable[[str], tuple[Violation, ...]]


class Constraint(ABC):
    """A parsed constraint that matches some text. Otherwise parsing raises `ConstraintError`."""

    grammar: Grammar
    native_kind = ""  # the kind of `native`, if it differs from this constraint's kind
    notes: tuple[str, ...] = ()
    files: tuple[SiblingFile, ...] = ()
    imported: ImportedPrompt | None = None

    @property
    @abstractmethod
    def native(self) -> str:
        """The user's constraint text without any wrapper, for another engine to compile."""

    @abstractmethod
    def describe(self) -> str:
        """The instruction that tells a model what to write."""

    @abstractmethod
    def validate(self, text: str) -> tuple[Violation, ...]:
        """Validates a complete output, independently of the grammar."""

    def confirm(self, text: str) -> tuple[Violation, ...]:
        """Slow extra checks of an output that passed `validate`. The engine never calls this."""
        return ()

    def findings(self) -> tuple[Finding, ...]:
        """Differences between the mask and the validator, and lints. Runs do not wait for this."""
        return ()

    def with_input(self, texts: tuple[str, ...]) -> Self:
        """A copy whose validator takes quoted values from `texts`. Its grammar is unchanged."""
        return copy(self)

    def cursor(self) -> Cursor:
        return Cursor()

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        """The values in an output that were chosen from fixed options, such as an enum."""
        return ()

    def add_option(self, options: ValueOptions, text: str) -> tuple[Edit, ...]:
        """The source edits that add `text` to `options`, if this kind lists them as plain text."""
        return ()


def in_reading_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda finding: finding.span.start if finding.span else 0))
