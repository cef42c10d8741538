"""What can be asked of the process that runs the user's code. Lines count in that code."""

from dataclasses import dataclass

from maskscope.domain.calls import Call


@dataclass(frozen=True, slots=True)
class ClassDescription:
    root: str
    classes: tuple[str, ...]
    schema: str


@dataclass(frozen=True, slots=True)
class PydanticIssue:
    """`place` is Pydantic's: the path in the output, with the names of a union's members."""

    message: str
    place: tuple[str | int, ...]
    line: int | None


@dataclass(frozen=True, slots=True)
class CodeFailure:
    message: str
    line: int | None
    hint: str = ""


@dataclass(frozen=True)
class DescribeClass(Call[ClassDescription | CodeFailure]):
    code: str
    root: str
    seconds: float


@dataclass(frozen=True)
class ValidateWithClass(Call[tuple[PydanticIssue, ...] | CodeFailure]):
    code: str
    root: str
    seconds: float
    text: str
