"""Plain JSON data, with the place of each part in the text as typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.report import ImportedPrompt
from maskscope.domain.source import Span

Path = tuple[str | int, ...]


class DataSyntax(StrEnum):
    JSON = "JSON"
    JAVASCRIPT = "JavaScript"
    PYTHON = "Python"
    YAML = "YAML"


class DocumentNode(NamedTuple):
    """A value, and its offsets in the excerpt. `key` holds those of the key before it."""

    value: Any
    start: int
    end: int
    key: tuple[int, int] | None
    children: Mapping[str | int, "DocumentNode"]


LEAF: Mapping[str | int, DocumentNode] = MappingProxyType({})


@dataclass(frozen=True, slots=True)
class Document:
    """`notes` say what was done to read it, and `imported` is the prompt that came with it."""

    root: DocumentNode = field(repr=False)
    excerpt: Excerpt = field(repr=False)
    dialect: DataSyntax = DataSyntax.JSON
    notes: tuple[str, ...] = ()
    imported: ImportedPrompt | None = None

    @property
    def value(self) -> Any:
        """Dicts in their typed order, lists, strings, finite numbers, booleans and None."""
        return self.root.value

    def node(self, path: Path) -> DocumentNode:
        """The node at `path`, or its nearest ancestor. An index may be given as digits."""
        node = self.root
        for step in path:
            if isinstance(node.value, list) and isinstance(step, str) and step.isdecimal():
                step = int(step)
            if step not in node.children:
                break
            node = node.children[step]
        return node

    def span(self, path: Path = ()) -> Span:
        node = self.node(path)
        return self.excerpt.span(node.start, node.end)

    def key_span(self, path: Path) -> Span:
        """The span of the last key of `path`. An item of a list has only its own span."""
        node = self.node(path)
        return self.excerpt.span(*(node.key or (node.start, node.end)))

    def at(self, path: Path) -> "Document":
        """The document whose root is the value at `path`."""
        return replace(self, root=self.node(path))

    def noting(self, *notes: str) -> "Document":
        return replace(self, notes=(*self.notes, *notes))


def too_deep(span: Span) -> ConstraintError:
    return ConstraintError(f"This is nested deeper than the limit of {MAX_NESTING}.", span=span)
