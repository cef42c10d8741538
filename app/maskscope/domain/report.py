"""The results of checking a constraint, or a text against it, without a model."""

from dataclasses import dataclass
from enum import StrEnum

from maskscope.domain.messages import msg
from maskscope.domain.request import KeyOrder, Layout, SiblingFile
from maskscope.domain.source import Edit, Span


@dataclass(frozen=True, slots=True)
class Fix:
    """A one-click fix: edits to the constraint's text, or a new value for a task setting."""

    label: str
    edits: tuple[Edit, ...] = ()
    describe: bool | None = None
    repetition_penalty: float | None = None
    layout: Layout | None = None
    key_order: KeyOrder | None = None


class FindingStatus(StrEnum):
    GUARDED = "guarded"  # the mask lets violations through, so they are caught and retried
    NARROWED = "narrowed"  # the mask blocks some valid values
    IGNORED = "ignored"  # the keyword has no effect here
    ADVICE = "advice"


@dataclass(frozen=True, slots=True)
class Finding:
    """A keyword that the mask does not enforce exactly, or a likely mistake in a constraint.

    `witness` is a text on which the mask and the validator were seen to disagree. As in all
    messages, `backticks` mark code.
    """

    status: FindingStatus
    keyword: str
    message: str
    span: Span | None = None
    witness: str | None = None
    fix: Fix | None = None


@dataclass(frozen=True, slots=True)
class Violation:
    """A validation error. `span` is in the constraint, and `output_span` is in the output.

    An `undecided` one says only that the validator gave no verdict, as when it ran out of time.
    """

    message: str
    pointer: str = ""
    keyword: str = ""
    span: Span | None = None
    output_span: Span | None = None
    undecided: bool = False


def is_undecided(violations: tuple[Violation, ...]) -> bool:
    """Whether a text with these violations is neither known to be valid nor to be invalid."""
    return bool(violations) and all(each.undecided for each in violations)


@dataclass(frozen=True, slots=True)
class Explanation:
    """Whether the grammar allows a text to come next, and if not, why.

    `offset` is the number of characters that match, or None if all do. `expected` lists what is
    allowed there: single characters, classes such as `[a-z]`, or `END`. `plugin` names the token
    filter that blocks a text that the grammar allows.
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
NO_INPUT_NOTE = msg(
    "There is no input here, so `x-quote` is assumed to allow any string that is not empty. "
    "A run allows only spans of its input."
)
STORED_SCHEMA_NOTE = msg(
    "The stored schema is in use. The classes' own validators are not running."
)


@dataclass(frozen=True, slots=True)
class StringVerdict:
    """The separate verdicts of the mask (`grammar`) and the validator on a whole test string."""

    grammar: bool
    violations: tuple[Violation, ...]
    blocked: Explanation | None = None

    @property
    def valid(self) -> bool:
        return not self.violations

    @property
    def undecided(self) -> bool:
        return is_undecided(self.violations)


@dataclass(frozen=True, slots=True)
class ImportedPrompt:
    """The messages of a pasted request body."""

    prompt: str
    system: str = ""


@dataclass(frozen=True, slots=True)
class Report:
    """The result of checking a constraint that compiles. `notes` say how it was interpreted."""

    kind: str
    grammar: str
    description: str
    findings: tuple[Finding, ...] = ()
    notes: tuple[str, ...] = ()
    files: tuple[SiblingFile, ...] = ()
    imported: ImportedPrompt | None = None
