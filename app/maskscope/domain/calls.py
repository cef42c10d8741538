"""The calls that the grammar worker handles, and the base class of all worker calls."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from maskscope.domain.examples import Example
from maskscope.domain.kinds import InstalledKinds
from maskscope.domain.limits import CODE_SECONDS, COMPILE_SECONDS
from maskscope.domain.outcome import OutputValue, Quote
from maskscope.domain.report import Explanation, Report, StringVerdict, Violation
from maskscope.domain.request import ConstraintSpec, DerivedSchema, Task

Answer = TypeVar("Answer")


class Call(Generic[Answer]):
    """An immutable request to a worker process. The type parameter is the type of its result."""


@dataclass(frozen=True)
class ListInstalled(Call[InstalledKinds]):
    """Lists the constraint kinds and plug-ins that load, and the errors of those that do not."""


@dataclass(frozen=True)
class Detect(Call[str]):
    """Detects a constraint's kind from its text and its optional file name."""

    source: str
    file_name: str = ""


@dataclass(frozen=True)
class Check(Call[Report]):
    """Compiles and audits a constraint. A `$ref` may read files only inside `folder`, if given."""

    spec: ConstraintSpec
    folder: Path | None = None
    seconds: float = COMPILE_SECONDS


@dataclass(frozen=True)
class Read(Call[None]):
    """Checks that a constraint parses, so that a run fails before a model is fetched or loaded."""

    spec: ConstraintSpec
    seconds: float = COMPILE_SECONDS


@dataclass(frozen=True)
class TryStrings(Call[tuple[StringVerdict, ...]]):
    """Tests whole texts against the mask and the validator. The mask allows any whitespace here."""

    spec: ConstraintSpec
    texts: tuple[str, ...]
    seconds: float = COMPILE_SECONDS
    explained: bool = True  # whether to find where the mask blocks each text


@dataclass(frozen=True)
class Validate(Call[tuple[Violation, ...]]):
    """Runs the constraint's validator on a finished output."""

    spec: ConstraintSpec
    text: str


@dataclass(frozen=True)
class FindQuotes(Call[tuple[Quote, ...]]):
    """Locates an output's quoted values in `spec.quotable`."""

    spec: ConstraintSpec
    text: str


@dataclass(frozen=True, slots=True)
class CheckedValues:
    """An output's values, and `notes` on the task's examples that could not be used."""

    values: tuple[OutputValue, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class CheckValues(Call[CheckedValues]):
    """Lists the values of an output, and looks for each in the task's input."""

    task: Task
    text: str


@dataclass(frozen=True, slots=True)
class ExampleTable:
    examples: tuple[Example, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class ReadExamples(Call[ExampleTable]):
    """Checks rows of cells as examples for `task`. `place` names their table in messages."""

    task: Task
    rows: tuple[dict[str, str], ...]
    place: str


@dataclass(frozen=True)
class Explain(Call[Explanation]):
    """Explains whether `token` may follow `prefix`. None stands for the end of the output."""

    spec: ConstraintSpec
    prefix: bytes
    token: bytes | None


@dataclass(frozen=True)
class Derive(Call[DerivedSchema]):
    """Runs Pydantic source to get its JSON Schema. Refused unless `spec.may_run` is true."""

    spec: ConstraintSpec
    seconds: float = CODE_SECONDS


@dataclass(frozen=True)
class WriteClasses(Call[str]):
    """Converts a JSON Schema to the source code of Pydantic classes."""

    spec: ConstraintSpec


@dataclass(frozen=True)
class Reformat(Call[str]):
    """Pretty-prints a constraint's text without changing its meaning or its key order."""

    spec: ConstraintSpec
