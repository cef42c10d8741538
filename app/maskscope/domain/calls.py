"""What can be asked of the grammar worker and the model worker."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from maskscope.domain.kinds import InstalledKinds
from maskscope.domain.limits import CODE_SECONDS, COMPILE_SECONDS
from maskscope.domain.report import Explanation, Report, StringVerdict, Violation
from maskscope.domain.request import ConstraintSpec, DerivedSchema

Answer = TypeVar("Answer")


class Call(Generic[Answer]):
    """A frozen question for a worker, typed by its answer."""


@dataclass(frozen=True)
class ListInstalled(Call[InstalledKinds]):
    """The kinds and plug-ins that load, and why any others do not."""


@dataclass(frozen=True)
class Detect(Call[str]):
    """The kind of a constraint, from its text and the name of its file, if any."""

    source: str
    file_name: str = ""


@dataclass(frozen=True)
class Check(Call[Report]):
    """Compile and audit. A `$ref` may read files inside `folder`, and nowhere without one."""

    spec: ConstraintSpec
    folder: Path | None = None
    seconds: float = COMPILE_SECONDS


@dataclass(frozen=True)
class Read(Call[None]):
    """Only see that it can be read, so that a run fails before any model is fetched or loaded."""

    spec: ConstraintSpec
    seconds: float = COMPILE_SECONDS


@dataclass(frozen=True)
class TryStrings(Call[tuple[StringVerdict, ...]]):
    """Judge whole texts. The mask's verdict is with free whitespace, whatever the layout."""

    spec: ConstraintSpec
    texts: tuple[str, ...]
    seconds: float = COMPILE_SECONDS
    explained: bool = True  # whether to work out where the mask blocks each


@dataclass(frozen=True)
class Validate(Call[tuple[Violation, ...]]):
    spec: ConstraintSpec
    text: str


@dataclass(frozen=True)
class Explain(Call[Explanation]):
    """Whether `token` may follow `prefix`. A `token` of None asks whether the output may end."""

    spec: ConstraintSpec
    prefix: bytes
    token: bytes | None


@dataclass(frozen=True)
class Derive(Call[DerivedSchema]):
    """Run Pydantic classes for their schema. It is refused unless the spec `may_run`."""

    spec: ConstraintSpec
    seconds: float = CODE_SECONDS


@dataclass(frozen=True)
class WriteClasses(Call[str]):
    """A JSON Schema as the source of Pydantic classes."""

    spec: ConstraintSpec


@dataclass(frozen=True)
class Reformat(Call[str]):
    """The constraint's text laid out tidily, with its meaning and key order kept."""

    spec: ConstraintSpec
