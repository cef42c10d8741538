"""Parses the user's Python source without running it."""

import ast
import hashlib
import re
import warnings
from dataclasses import dataclass
from functools import cached_property

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.unwrapping import unwrap
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.source import Source, Span


@dataclass(frozen=True)
class PythonSource:
    """Parsed code. Line numbers refer to `excerpt` (with no fence), spans to the whole source."""

    excerpt: Excerpt
    tree: ast.Module
    notes: tuple[str, ...] = ()

    @property
    def digest(self) -> str:
        """A hash of the code that ignores line endings and leading or trailing white space."""
        text = re.sub(r"\r\n?", "\n", self.excerpt.text).strip()
        return hashlib.sha256(text.encode(errors="replace")).hexdigest()

    @cached_property
    def classes(self) -> dict[str, ast.ClassDef]:
        return {node.name: node for node in ast.walk(self.tree) if isinstance(node, ast.ClassDef)}

    def span(self, line: int) -> Span:
        within = self._lines.line_span(line)
        return self.excerpt.span(within.start, within.end)

    def offset(self, node: ast.expr) -> int:
        """Where a node starts in `excerpt`. Python counts columns in bytes."""
        line = self._lines.line_span(node.lineno)
        start = line.start - line.column + 1
        return start + len(self.excerpt.text[start : line.end].encode()[: node.col_offset].decode())

    def field_line(self, class_name: str, key: str) -> int | None:
        """The line of the field whose JSON key is `key`, matched by alias or else by name."""
        fields = [
            (statement, statement.target.id)
            for ancestor in self._lineage(class_name)
            for statement in ancestor.body
            if isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name)
        ]
        lines = [
            *(field.lineno for field, _ in fields if key in _aliases(field)),
            *(field.lineno for field, name in fields if name == key),
            *(field.lineno for field, name in fields if _letters(name) == _letters(key)),
        ]
        return lines[0] if lines else None

    @cached_property
    def _lines(self) -> Source:
        return Source(self.excerpt.text)

    def _lineage(self, class_name: str) -> list[ast.ClassDef]:
        found = [self.classes[class_name]] if class_name in self.classes else []
        for each in found:
            for base in each.bases:
                name = ast.unparse(base).partition("[")[0]
                if name in self.classes and self.classes[name] not in found:
                    found.append(self.classes[name])
        return found


def parse_code(source: str) -> PythonSource:
    try:
        return _parsed(Excerpt.whole(source), [])
    except ConstraintError:  # Look for a fence only now, since a docstring may contain one.
        return _parsed(*unwrap(source))


def _parsed(excerpt: Excerpt, notes: list[str]) -> PythonSource:
    try:
        with warnings.catch_warnings(action="ignore"):  # about the `\d` of a pattern
            return PythonSource(excerpt, ast.parse(excerpt.text), tuple(notes))
    except SyntaxError as error:
        line = Source(excerpt.text).line_span(error.lineno or 1)
        at = min(max(line.start, line.start - line.column + (error.offset or 1)), line.end)
        raise excerpt.error(
            at, msg("This is not valid Python: {cause}.", cause=error.msg)
        ) from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise excerpt.error(
            0, msg("Python cannot parse this ({error}).", error=repr(error))
        ) from error


def _aliases(field: ast.AnnAssign) -> list[object]:
    return [
        node.value.value
        for node in ast.walk(field)
        if isinstance(node, ast.keyword)
        and node.arg in ("alias", "validation_alias")
        and isinstance(node.value, ast.Constant)
    ]


def _letters(name: str) -> str:
    """The name without case or separators, which alias generators such as `to_camel` change."""
    return "".join(filter(str.isalnum, name)).casefold()
