"""Requests to the process that runs the user's code, and its replies. Lines refer to that code."""

from dataclasses import dataclass

from maskscope.domain.calls import Call


@dataclass(frozen=True, slots=True)
class ClassDescription:
    root: str
    classes: tuple[str, ...]
    schema: str


@dataclass(frozen=True, slots=True)
class PydanticIssue:
    """A validation error. `place` is Pydantic's `loc`: the path, plus union member names."""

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
