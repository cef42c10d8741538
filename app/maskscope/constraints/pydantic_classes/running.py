"""Runs the user's code, only with permission and each time in a new process."""

import asyncio
from contextlib import closing
from typing import TypeVar

from maskscope.constraints.pydantic_classes.calls import (
    CodeFailure,
    DescribeClass,
    PydanticIssue,
    ValidateWithClass,
)
from maskscope.constraints.pydantic_classes.code import PythonSource, parse_code
from maskscope.domain.calls import Call
from maskscope.domain.errors import ConstraintError, WorkerError
from maskscope.domain.events import Event, Progress
from maskscope.domain.limits import CODE_SECONDS
from maskscope.domain.messages import msg
from maskscope.domain.request import ConstraintSpec, DerivedSchema
from maskscope.workers.client import Worker

Answer = TypeVar("Answer")

_CHILD = "maskscope.constraints.pydantic_classes.child"


def derive(spec: ConstraintSpec, seconds: float = CODE_SECONDS) -> DerivedSchema:
    code = _permitted_code(spec)
    found = _ask(DescribeClass(code.excerpt.text, spec.root, seconds), code, spec.root, seconds)
    return DerivedSchema(
        digest=code.digest, root=found.root, classes=found.classes, text=found.schema
    )


def validate(spec: ConstraintSpec, root: str, text: str) -> tuple[PydanticIssue, ...]:
    code = _permitted_code(spec)
    return _ask(
        ValidateWithClass(code.excerpt.text, root, CODE_SECONDS, text), code, root, CODE_SECONDS
    )


def _permitted_code(spec: ConstraintSpec) -> PythonSource:
    if not spec.may_run:
        raise ConstraintError(msg("This code does not run until you ask Maskscope to run it."))
    return parse_code(spec.source)


def _ask(call: Call[Answer | CodeFailure], code: PythonSource, root: str, seconds: float) -> Answer:
    line = 1

    def follow(event: Event) -> None:
        nonlocal line
        if isinstance(event, Progress):
            line = int(event.message)

    async def ask() -> Answer | CodeFailure:
        with closing(Worker(_CHILD, msg("process that ran the code"))) as worker:
            return await worker.ask(call, follow)

    try:
        answer = asyncio.run(ask())
    except WorkerError as error:
        raise ConstraintError(error.message, span=code.span(line)) from error
    except ConstraintError as error:
        message = msg("The code ran for longer than the limit of {seconds:g} s.", seconds=seconds)
        raise ConstraintError(
            message, msg("It was stopped at this line."), code.span(line)
        ) from error
    if isinstance(answer, CodeFailure):
        # An error with no line in the user's code came from generating the root's schema.
        root_class = code.classes.get(root) or next(reversed(code.classes.values()), None)
        line = answer.line or (root_class.lineno if root_class else 1)
        raise ConstraintError(answer.message, answer.hint, code.span(line))
    return answer
