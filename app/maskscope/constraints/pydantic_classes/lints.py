"""Lints for Python source that runs, but does not mean what its author intended."""

import ast
from collections.abc import Iterator

from maskscope.constraints.pasted.editing import fix
from maskscope.constraints.pydantic_classes.code import PythonSource
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus


def descriptions_as_defaults(code: PythonSource) -> Iterator[Finding]:
    """Reports `Field("some words")`, whose first argument is the default value."""
    for field in (node for node in ast.walk(code.tree) if isinstance(node, ast.AnnAssign)):
        for call in (node for node in ast.walk(field) if isinstance(node, ast.Call)):
            match call:
                case ast.Call(args=[ast.Constant(value=str(text)) as first]) if (
                    ast.unparse(call.func).rpartition(".")[2] == "Field"
                    and all(each.arg != "description" for each in call.keywords)
                    and _is_description(text, field.annotation)
                ):
                    yield _finding(code, ast.unparse(field.target), first)


def _is_description(text: str, annotation: ast.expr) -> bool:
    """Whether `text` is a phrase and not one of the type's literals, or the type is not text."""
    names = {node.id for node in ast.walk(annotation) if isinstance(node, ast.Name)}
    if "str" not in names and not names.isdisjoint({"int", "float", "bool"}):
        return True
    literals = (node.value for node in ast.walk(annotation) if isinstance(node, ast.Constant))
    is_phrase = len(text.split()) > 1 or (len(text) > 3 and not text.isascii())
    return is_phrase and text not in literals


def _finding(code: PythonSource, name: str, text: ast.Constant) -> Finding:
    message = msg(
        "The first argument of `Field` is the default value, so `{name}` is optional and has no "
        "description. If the text describes the field, write `description=` before it.",
        name=name,
    )
    at = code.offset(text)
    edits = code.excerpt.edits((at, at, "description="))
    span = code.span(text.lineno)
    return Finding(
        FindingStatus.ADVICE,
        "default",
        message,
        span,
        fix=fix(msg("Make it the description"), edits),
    )
