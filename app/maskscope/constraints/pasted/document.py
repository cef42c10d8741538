"""Parsed JSON data that keeps the source position of every value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.messages import msg
from maskscope.domain.report import ImportedPrompt
from maskscope.domain.source import Span

Path = tuple[str | int, ...]


class DataSyntax(StrEnum):
    JSON = "JSON"
    JAVASCRIPT = "JavaScript"
    PYTHON = "Python"
    YAML = "YAML"


class DocumentNode(NamedTuple):
    """A value and its offsets in the excerpt. `key` holds the offsets of its key, if any."""

    value: Any
    start: int
    end: int
    key: tuple[int, int] | None
    children: Mapping[str | int, "DocumentNode"]

    def with_children(self, children: Mapping[str | int, "DocumentNode"]) -> "DocumentNode":
        """This object or list, at the same place in the text, with other members."""
        values = {key: child.value for key, child in children.items()}
        value = list(values.values()) if isinstance(self.value, list) else values
        return self._replace(value=value, children=children)


LEAF: Mapping[str | int, DocumentNode] = MappingProxyType({})


@dataclass(frozen=True, slots=True)
class Document:
    """Parsed data. `notes` say how it was read, and `imported` is any prompt pasted with it.

    `taken_from` is the request or tool list that held a schema, and the schema's path in it.
    """

    root: DocumentNode = field(repr=False)
    excerpt: Excerpt = field(repr=False)
    dialect: DataSyntax = DataSyntax.JSON
    notes: tuple[str, ...] = ()
    imported: ImportedPrompt | None = None
    taken_from: tuple["Document", Path] | None = field(default=None, repr=False)

    @property
    def value(self) -> Any:
        """The plain data: dicts in source order, lists, strings, finite numbers, bools and None."""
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
        """The span of the last key in `path`, or of the item itself if that is an index."""
        node = self.node(path)
        return self.excerpt.span(*(node.key or (node.start, node.end)))

    def at(self, path: Path) -> "Document":
        """The document whose root is the value at `path`."""
        return replace(self, root=self.node(path))

    def noting(self, *notes: str) -> "Document":
        return replace(self, notes=(*self.notes, *notes))


def too_deep(span: Span) -> ConstraintError:
    message = msg("This is nested deeper than the limit of {limit}.", limit=MAX_NESTING)
    return ConstraintError(message, span=span)
