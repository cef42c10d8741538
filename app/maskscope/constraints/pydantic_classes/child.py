"""The worker that runs the user's code. It answers one call, and is then killed."""

import ast
import builtins
import re
import sys
import traceback
import typing
from dataclasses import is_dataclass
from importlib import import_module
from types import FrameType, ModuleType
from typing import Any

import typing_extensions
from pydantic import BaseModel, PydanticUserError, TypeAdapter, ValidationError

from maskscope.constraints.pydantic_classes.calls import (
    ClassDescription,
    CodeFailure,
    DescribeClass,
    PydanticIssue,
    ValidateWithClass,
)
from maskscope.constraints.pydantic_classes.deriving import schema_text
from maskscope.constraints.pydantic_classes.selection import Script
from maskscope.domain.errors import ConstraintError
from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.workers.host import CallContext, Handler

_FILE = "<classes>"
_MODULE = "classes"
# Modules searched for names that the code uses without defining or importing them.
_IMPLICIT_MODULES = ("pydantic", "typing", "enum", "datetime", "decimal", "uuid", "dataclasses")
_MOST_ISSUES = 100


def create_handler() -> Handler:
    return _answer


def _answer(call: object, context: CallContext) -> object:
    assert isinstance(call, DescribeClass | ValidateWithClass)
    script = Script(ast.parse(call.code, _FILE))
    tree = script.needed(call.root)
    # Before Python 3.12, Pydantic refuses the standard library's TypedDict.
    vars(typing)["TypedDict"] = typing_extensions.TypedDict
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    vars(module).update(_implicit_imports(tree))
    with context.deadline(call.seconds, ConstraintError(msg("The code timed out."))):
        _report_lines(context)
        try:
            exec(compile(tree, _FILE, "exec"), vars(module))
            return _version_1_failure(module, tree) or _use(_classes(module, script), call)
        except BaseException as error:
            return _undefined_name(error, tree) or _failure_of(error)


def _implicit_imports(tree: ast.Module) -> dict[str, object]:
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
    imports: dict[str, object] = {name: import_module(name) for name in (*_IMPLICIT_MODULES, "re")}
    for module in map(import_module, reversed(_IMPLICIT_MODULES)):
        offered = getattr(module, "__all__", None) or dir(module)
        imports |= {name: getattr(module, name) for name in wanted.intersection(offered)}
    return {name: value for name, value in imports.items() if name in wanted}


def _report_lines(context: CallContext) -> None:
    """Reports each new line to the parent process, so that it can locate a hang or a crash."""
    seen: set[int] = set()

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != _FILE:
            return None
        if event == "line" and frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            context.emit(Progress(str(frame.f_lineno)))
        return trace

    sys.settrace(trace)


def _version_1_failure(module: ModuleType, tree: ast.Module) -> CodeFailure | None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            ancestors = getattr(vars(module).get(node.name), "__mro__", ())
            if any(each.__module__ == "pydantic.v1.main" for each in ancestors):
                message = msg(
                    "`{name}` is a `pydantic.v1.BaseModel`, and Maskscope reads only Pydantic 2.",
                    name=node.name,
                )
                hint = msg("Import from `pydantic` instead of `pydantic.v1`.")
                return CodeFailure(message, node.lineno, hint)
    return None


def _classes(module: ModuleType, script: Script) -> dict[str, type]:
    """The classes that could be the root, with the default one last."""
    found = {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type)
        and (
            issubclass(value, BaseModel)
            or is_dataclass(value)
            or typing_extensions.is_typeddict(value)
        )
        and value.__module__ == _MODULE
        and name.isidentifier()
        and value.__name__ == name
    }
    answer = script.answer_class
    order = sorted(found, key=lambda name: (name == answer, issubclass(found[name], BaseModel)))
    return {name: found[name] for name in order}


def _use(classes: dict[str, type], call: DescribeClass | ValidateWithClass) -> object:
    if not classes:
        hint = msg("Derive one from `BaseModel`, `RootModel` or `TypedDict`, or use a dataclass.")
        return CodeFailure(msg("The code defines no Pydantic class."), 1, hint)
    root = call.root or list(classes)[-1]
    if root not in classes:
        hint = msg("The classes are {names}.", names=[f"`{name}`" for name in classes])
        return CodeFailure(
            msg("The code defines no Pydantic class called `{root}`.", root=root), None, hint
        )
    if isinstance(call, ValidateWithClass):
        return _issues(classes[root], call.text)
    return ClassDescription(root, tuple(classes), schema_text(classes[root]))


def _issues(root: type, text: str) -> tuple[PydanticIssue, ...]:
    try:
        if issubclass(root, BaseModel):
            root.model_validate_json(text)
        else:
            TypeAdapter(root).validate_json(text)
    except ValidationError as failure:
        return tuple(
            PydanticIssue(
                error["msg"].removeprefix("Value error, "),
                error["loc"],
                _line_of(error.get("ctx", {}).get("error")),
            )
            for error in failure.errors()[:_MOST_ISSUES]
        )
    return ()


def _undefined_name(error: BaseException, tree: ast.Module) -> CodeFailure | None:
    """From Python 3.14, annotations are evaluated late, so Pydantic's error has no line."""
    found = isinstance(error, PydanticUserError) and re.search(r"define `(\w+)`", error.message)
    for node in ast.walk(tree):
        if found and isinstance(node, ast.Name) and node.id == found[1]:
            raised = f"`NameError`: name {node.id!r} is not defined"
            return CodeFailure(msg("The code raised {error}.", error=raised), node.lineno)
    return None


def _failure_of(error: BaseException) -> CodeFailure:
    if isinstance(error, SystemExit):
        return CodeFailure(msg("The code exits here."), _line_of(error))
    # After a blank line, Pydantic's messages only link to its documentation.
    detail = " ".join(str(error).partition("\n\n")[0].split()).rstrip(".")
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == _FILE else None
    raised = f"`{type(error).__name__}`{': ' if detail else ''}{detail}"
    message = msg("The code raised {error}.", error=raised)
    return CodeFailure(message, line or _line_of(error))


def _line_of(error: object) -> int | None:
    """The innermost line of the user's code in an exception's traceback."""
    frames = traceback.walk_tb(getattr(error, "__traceback__", None))
    lines = [line for frame, line in frames if frame.f_code.co_filename == _FILE]
    return lines[-1] if lines else None
