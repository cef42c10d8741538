"""The worker that runs the user's code. It answers one call, and is then killed."""

import ast
import builtins
import sys
import traceback
from importlib import import_module
from types import FrameType, ModuleType
from typing import Any

from pydantic import BaseModel, ValidationError

from maskscope.constraints.pydantic_classes.calls import (
    ClassDescription,
    CodeFailure,
    DescribeClass,
    PydanticIssue,
    ValidateWithClass,
)
from maskscope.constraints.pydantic_classes.deriving import schema_text
from maskscope.domain.errors import ConstraintError
from maskscope.domain.events import Progress
from maskscope.workers.host import CallContext, Handler

_FILE = "<classes>"
_MODULE = "classes"
# Where a name that the code uses and never binds is looked for.
_SUPPLIERS = ("pydantic", "typing", "enum", "datetime", "decimal", "uuid")
_MOST_OBJECTIONS = 100


def create_handler() -> Handler:
    return _answer


def _answer(call: object, job: CallContext) -> object:
    assert isinstance(call, DescribeClass | ValidateWithClass)
    tree = ast.parse(call.code, _FILE)
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    vars(module).update(_supplied(tree))
    with job.deadline(call.seconds, ConstraintError("The code overran.")):
        _report_lines(job)
        try:
            exec(compile(tree, _FILE, "exec"), vars(module))
            return _version_1_fault(module, tree) or _use(_classes(module), call)
        except BaseException as fault:
            return _described(fault)


def _supplied(tree: ast.Module) -> dict[str, object]:
    used: set[str] = set()
    bound = set(vars(builtins))
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.ClassDef | ast.FunctionDef):
            bound.add(node.name)
    # A field may have the name of its type, as in `date: date`.
    fields = {
        ast.unparse(node.target) for node in ast.walk(tree) if isinstance(node, ast.AnnAssign)
    }
    wanted = used - (bound - fields)
    supplied: dict[str, object] = {name: import_module(name) for name in (*_SUPPLIERS, "re")}
    for supplier in map(import_module, reversed(_SUPPLIERS)):
        offered = getattr(supplier, "__all__", None) or dir(supplier)
        supplied |= {name: getattr(supplier, name) for name in wanted.intersection(offered)}
    return {name: value for name, value in supplied.items() if name in wanted}


def _report_lines(job: CallContext) -> None:
    """Tell the parent of each new line, so that it can place a hang or a sudden exit."""
    seen: set[int] = set()

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != _FILE:
            return None
        if event == "line" and frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            job.emit(Progress(str(frame.f_lineno)))
        return trace

    sys.settrace(trace)


def _version_1_fault(module: ModuleType, tree: ast.Module) -> CodeFailure | None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            ancestors = getattr(vars(module).get(node.name), "__mro__", ())
            if any(each.__module__ == "pydantic.v1.main" for each in ancestors):
                cause = f"`{node.name}` is a `pydantic.v1.BaseModel`"
                hint = "Import from `pydantic` instead of `pydantic.v1`."
                return CodeFailure(
                    f"{cause}, and Maskscope reads only Pydantic 2.", node.lineno, hint
                )
    return None


def _classes(module: ModuleType) -> dict[str, type[BaseModel]]:
    return {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type)
        and issubclass(value, BaseModel)
        and value.__module__ == _MODULE
        and name.isidentifier()
        and value.__name__ == name
    }


def _use(classes: dict[str, type[BaseModel]], call: DescribeClass | ValidateWithClass) -> object:
    if not classes:
        hint = "Derive one from `BaseModel` or `RootModel`."
        return CodeFailure("The code defines no Pydantic class.", 1, hint)
    root = call.root or list(classes)[-1]
    if root not in classes:
        hint = f"The classes are {', '.join(f'`{name}`' for name in classes)}."
        return CodeFailure(f"The code defines no Pydantic class called `{root}`.", None, hint)
    if isinstance(call, ValidateWithClass):
        return _objections(classes[root], call.text)
    return ClassDescription(root, tuple(classes), schema_text(classes[root]))


def _objections(root: type[BaseModel], text: str) -> tuple[PydanticIssue, ...]:
    try:
        root.model_validate_json(text)
    except ValidationError as refusal:
        return tuple(
            PydanticIssue(
                error["msg"].removeprefix("Value error, "),
                error["loc"],
                _line_of(error.get("ctx", {}).get("error")),
            )
            for error in refusal.errors()[:_MOST_OBJECTIONS]
        )
    return ()


def _described(fault: BaseException) -> CodeFailure:
    if isinstance(fault, SystemExit):
        return CodeFailure("The code exits here.", _line_of(fault))
    # After a blank line, Pydantic only points to its manual.
    said = " ".join(str(fault).partition("\n\n")[0].split()).rstrip(".")
    line = fault.lineno if isinstance(fault, SyntaxError) and fault.filename == _FILE else None
    message = f"The code raised `{type(fault).__name__}`{': ' if said else ''}{said}."
    return CodeFailure(message, line or _line_of(fault))


def _line_of(fault: object) -> int | None:
    """The innermost line of the user's through which an exception passed."""
    frames = traceback.walk_tb(getattr(fault, "__traceback__", None))
    lines = [line for frame, line in frames if frame.f_code.co_filename == _FILE]
    return lines[-1] if lines else None
