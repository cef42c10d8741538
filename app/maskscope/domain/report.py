"""What can be said about a constraint, or a text under it, without a model."""

from dataclasses import dataclass
from enum import StrEnum

from maskscope.domain.request import Layout, SiblingFile
from maskscope.domain.source import Edit, Span


@dataclass(frozen=True, slots=True)
class Fix:
    """One click's change: edits to the constraint's text, or to a setting of the task."""

    label: str
    edits: tuple[Edit, ...] = ()
    describe: bool | None = None
    repetition_penalty: float | None = None
    layout: Layout | None = None


class FindingStatus(StrEnum):
    GUARDED = "guarded"  # the mask lets violations through, so they are caught and retried
    NARROWED = "narrowed"  # the mask blocks some valid values
    IGNORED = "ignored"  # the keyword means nothing here
    ADVICE = "advice"


@dataclass(frozen=True, slots=True)
class Finding:
    """`witness` is a text on which the mask and the validator were seen to disagree.

    Here and in every other message, `backticks` mark code.
    """

    status: FindingStatus
    keyword: str
    message: str
    span: Span | None = None
    witness: str | None = None
    fix: Fix | None = None


@dataclass(frozen=True, slots=True)
class Violation:
    """A validator's objection. `span` is in the constraint, and `output_span` in the output."""

    message: str
    pointer: str = ""
    keyword: str = ""
    span: Span | None = None
    output_span: Span | None = None


@dataclass(frozen=True, slots=True)
class Explanation:
    """The grammar's answer to "may this text come next?".

    `offset` counts the characters of that text that fit, and is None if they all do. `expected`
    lists what could stand there: single characters, classes such as `[a-z]`, or `END`. `plugin`
    names the token filter that blocks a text which the grammar allows.
    """

    allowed: bool
    message: str
    offset: int | None = None
    expected: tuple[str, ...] = ()
    pointer: str = ""
    keyword: str = ""
    span: Span | None = None
    plugin: str = ""


END = "<end>"
STORED_SCHEMA_NOTE = "The stored schema is in use. The classes' own validators are not running."


@dataclass(frozen=True, slots=True)
class StringVerdict:
    """A whole test string, judged by the mask alone and by the validator alone."""

    grammar: bool
    violations: tuple[Violation, ...]
    blocked: Explanation | None = None

    @property
    def valid(self) -> bool:
        return not self.violations


@dataclass(frozen=True, slots=True)
class ImportedPrompt:
    """The messages of a pasted request body."""

    prompt: str
    system: str = ""


@dataclass(frozen=True, slots=True)
class Report:
    """A constraint that compiled. `notes` say what was done to read it."""

    kind: str
    grammar: str
    description: str
    findings: tuple[Finding, ...] = ()
    notes: tuple[str, ...] = ()
    files: tuple[SiblingFile, ...] = ()
    imported: ImportedPrompt | None = None
