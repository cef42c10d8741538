"""Pydantic classes as a constraint: the JSON Schema that was derived from them."""

import ast
import json
import re
from collections.abc import Iterator
from typing import Any

from maskscope.constraints.base import in_reading_order
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.constraints.json_schema.validation.instances import JsonSpanIndex
from maskscope.constraints.pasted.document import Path
from maskscope.constraints.pasted.sniffing import starts_like_data
from maskscope.constraints.pydantic_classes.calls import PydanticIssue
from maskscope.constraints.pydantic_classes.code import PythonSource, parse_code
from maskscope.constraints.pydantic_classes.lints import descriptions_as_defaults
from maskscope.constraints.pydantic_classes.losses import losses
from maskscope.constraints.pydantic_classes.origins import located_schema
from maskscope.constraints.pydantic_classes.running import validate
from maskscope.constraints.pydantic_classes.selection import Script
from maskscope.domain.errors import ConstraintError, NotDerivedError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import STORED_SCHEMA_NOTE, Finding, FindingStatus, Violation
from maskscope.domain.request import ConstraintSpec, DerivedSchema
from maskscope.domain.source import Span

SUFFIXES = (".py",)

_CLASS = re.compile(
    r"^\ufeff?[ \t]*(?:class \w+(?:\[.*\])? ?\(.*(?:Model\b|\):)|(?:from|import) pydantic\b"
    r"|@(?:\w+\.)*dataclass\b|\w+ = (?:\w+\.)?TypedDict\()",
    re.M,
)
_VALIDATOR = re.compile(r"(?:field_|model_|root_)?validator|(?:After|Before|Plain|Wrap)Validator")
_HOW_TO_RUN = msg(
    'In the window, press "Run classes". On the command line, pass the `.py` file or '
    "`--allow-code`."
)


def looks_like(source: str) -> bool:
    return bool(_CLASS.search(source)) and not starts_like_data(source)


def read(spec: ConstraintSpec) -> "ClassesConstraint":
    """Builds the constraint from the stored schema, without running the code."""
    code = parse_code(spec.source)
    return ClassesConstraint(code, _current(code, spec), spec)


class ClassesConstraint(SchemaConstraint):
    native_kind = "json_schema"

    def __init__(self, code: PythonSource, derived: DerivedSchema, spec: ConstraintSpec) -> None:
        super().__init__(located_schema(code, derived), spec, None)
        self._code, self._root, self._spec = code, derived.root, spec
        if not spec.may_run:
            self.notes += (STORED_SCHEMA_NOTE,)
        elif Script(code.tree).skips_code(derived.root):
            self.notes += (msg("Ran only the classes and the code that they use."),)

    def findings(self) -> tuple[Finding, ...]:
        defaults = list(descriptions_as_defaults(self._code))
        reported = {(each.keyword, each.span) for each in defaults}
        of_schema = (
            each for each in super().findings() if (each.keyword, each.span) not in reported
        )
        return in_reading_order((*of_schema, *defaults, *self._validators(), *self._lost_rules()))

    def confirm(self, text: str) -> tuple[Violation, ...]:
        if not self._spec.may_run:
            return ()
        try:
            issues = validate(self._spec, self._root, text)
        except ConstraintError as error:
            message = sentences(msg("The output is not known to be valid."), error.message)
            return (Violation(message, keyword=self._root, span=error.span, undecided=True),)
        return tuple(self._violation(issue, text) for issue in issues)

    def _validators(self) -> Iterator[Finding]:
        reason = msg("The mask cannot enforce a validator that is written as code.")
        for node in ast.walk(self._code.tree):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                if _VALIDATOR.fullmatch(name):
                    yield self._unenforced(name, reason, self._code.span(node.lineno))
            elif isinstance(node, ast.FunctionDef) and node.name == "__post_init__":
                yield self._unenforced(node.name, reason, self._code.span(node.lineno))

    def _lost_rules(self) -> Iterator[Finding]:
        for path, rules in losses(self.document.root):
            reason = msg(
                "JSON Schema cannot express these rules, so the mask ignores them: {rules}.",
                rules=rules,
            )
            yield self._unenforced("Field", reason, self.document.span(path))

    def _unenforced(self, keyword: str, reason: str, span: Span) -> Finding:
        check = msg("The class is not running, so the output is not checked for this.")
        if self._spec.may_run:
            check = msg("The class checks the finished output instead.")
        return Finding(FindingStatus.IGNORED, keyword, sentences(reason, check), span)

    def _violation(self, issue: PydanticIssue, text: str) -> Violation:
        path, output = _path_in(json.loads(text), issue.place), JsonSpanIndex(text)
        pointer, piece = to_pointer(path), output.find(path)
        field = self.document.span(next(iter(self.schemas_at(pointer)), ()))
        reason = issue.message.rstrip(".")
        return Violation(
            msg("`{name}` rejects the output: {reason}.", name=self._root, reason=reason),
            pointer,
            self._root,
            self._code.span(issue.line) if issue.line else field,
            output.span(piece) if piece else None,
        )


def _current(code: PythonSource, spec: ConstraintSpec) -> DerivedSchema:
    derived = spec.derived
    if derived is None:
        raise NotDerivedError(msg("These classes have no schema until they are run."), _HOW_TO_RUN)
    if derived.digest != code.digest:
        raise NotDerivedError(
            msg("The classes have changed since their schema was made."), _HOW_TO_RUN
        )
    wanted = spec.root or next(reversed(derived.classes), derived.root)
    if wanted != derived.root:
        message = msg(
            "The stored schema is for `{root}`, not `{wanted}`.", root=derived.root, wanted=wanted
        )
        raise NotDerivedError(message, _HOW_TO_RUN)
    return derived


def _path_in(value: Any, place: Path) -> Path:
    """The path in the output that `place` refers to, without the names of union members."""
    path = []
    for step in place:
        steps = range(len(value)) if isinstance(value, list) else value
        if isinstance(value, list | dict) and step in steps:
            path.append(step)
            value = value[step]  # type: ignore[index]
    return tuple(path)
