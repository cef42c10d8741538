"""Takes one schema, with the definitions that it uses, out of an OpenAPI document or part."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from maskscope.constraints.graphs import reached
from maskscope.constraints.pasted.document import LEAF, Document, DocumentNode, Path
from maskscope.constraints.pasted.payloads import is_schema, name_of, value_at
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg, sentences

_KEYS = frozenset(
    {"openapi", "swagger", "paths", "components", "requestBody", "responses", "content"}
)
_DEFINITIONS: tuple[Path, ...] = (("components", "schemas"), ("definitions",))
_BODY = "Body"


def schema_in_openapi(document: Document) -> Document | None:
    """The first JSON body of an operation, or else the first definition that no other uses.

    A `$ref` at the top of the document chooses another. None if the document is not OpenAPI.
    """
    body = document.value
    if not isinstance(body, dict) or _KEYS.isdisjoint(body):
        return None
    is_whole = "openapi" in body or "swagger" in body
    if is_schema(body) and not is_whole:
        return None
    place = next((each for each in _DEFINITIONS if isinstance(value_at(body, each), dict)), None)
    definitions = _Definitions(document, place)
    if "$ref" in body:
        return definitions.around(document.root.with_children({"$ref": document.node(("$ref",))}))
    paths = list(_bodies(body, ())) or definitions.unused()
    if not paths and is_whole:
        message = msg("This OpenAPI document has no schema for a JSON body.")
        raise ConstraintError(message, span=document.excerpt.span(document.root.start))
    if not paths:
        return None
    note = msg("Took the constraint from `{path}`.", path=name_of(paths[0]))
    if is_whole and place and len(definitions.named) > 1:
        example = f"{definitions.prefix}NAME"
        advice = msg("To use another schema, add a `$ref` to `{ref}` at the top.", ref=example)
        note = sentences(note, advice)
    node = document.node(paths[0])
    if paths[0][:-1] == place:
        node = _reference(f"{definitions.prefix}{paths[0][-1]}", node)
    return definitions.around(node).noting(note)


def _bodies(value: Any, path: Path) -> Iterator[Path]:
    """The paths of the schemas of JSON requests and successful responses."""
    if isinstance(value, list):
        value = dict(enumerate(value))
    if not isinstance(value, dict) or path in _DEFINITIONS:
        return
    key = str(path[-1]) if path else ""
    if path[-2:-1] == ("responses",) and key.startswith(("3", "4", "5")):
        return
    is_body = "json" in key or key in ("*/*", "default") or path[-2:-1] == ("responses",)
    if isinstance(value.get("schema"), dict) and (is_body or value.get("in") == "body"):
        yield (*path, "schema")
        return
    for step, member in value.items():
        yield from _bodies(member, (*path, step))


class _Definitions:
    """The named schemas of a document, which become the `$defs` of the schema that is taken."""

    def __init__(self, document: Document, place: Path | None) -> None:
        self._document, self._place = document, place or _DEFINITIONS[0]
        self.named = document.node(place).children if place else LEAF
        self.prefix = f"#/{'/'.join(map(str, self._place))}/"

    def unused(self) -> list[Path]:
        """The paths of the definitions, with those that no other one refers to first."""
        used = {n for name, node in self.named.items() for n in self._uses(node) if n != name}
        return [(*self._place, name) for name in sorted(self.named, key=used.__contains__)]

    def around(self, schema: DocumentNode) -> Document:
        names = reached(self._uses(schema), lambda name: self._uses(self.named[name]))
        used: dict[str | int, DocumentNode] = {n: self._moved(self.named[n]) for n in names}
        root = self._moved(schema)
        if not used:
            return replace(self._document, root=root)
        if list(root.children) != ["$ref"]:  # Keep the members of the user's object, for edits.
            name = _BODY
            while name in used:
                name += "_"
            root, used[name] = _reference(f"#/$defs/{name}", root), root
        holder = DocumentNode({}, root.start, root.end, root.key, LEAF).with_children(used)
        root = root.with_children({**root.children, "$defs": holder})
        return replace(self._document, root=root)

    def _name(self, key: str | int, node: DocumentNode) -> str | None:
        """The definition that a member refers to."""
        if key != "$ref" or not str(node.value).startswith(self.prefix):
            return None
        name = unquote(node.value.removeprefix(self.prefix).partition("/")[0])
        return name if name in self.named else None

    def _uses(self, node: DocumentNode) -> Iterator[str]:
        for key, child in node.children.items():
            yield from [name] if (name := self._name(key, child)) else self._uses(child)

    def _moved(self, node: DocumentNode, key: str | int = "") -> DocumentNode:
        if self._name(key, node):
            return node._replace(value=node.value.replace(self.prefix, "#/$defs/", 1))
        if not node.children:
            return node
        return node.with_children({k: self._moved(each, k) for k, each in node.children.items()})


def _reference(target: str, at: DocumentNode) -> DocumentNode:
    """A schema that only refers to `target`, located at another node."""
    return at.with_children({"$ref": at._replace(value=target, children=LEAF)})
