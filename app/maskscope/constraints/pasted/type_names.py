"""Reads the type names of Gemini and of programming languages as those of JSON Schema."""

from dataclasses import replace

from maskscope.constraints.pasted.document import Document, DocumentNode
from maskscope.constraints.pasted.vocabulary import APPLICATORS, SCHEMA_MAPS, TYPE_NAMES, TYPES
from maskscope.domain.messages import msg


def with_standard_types(schema: Document) -> Document:
    """The schema with names such as `OBJECT` and `float` replaced, and a note if it had any."""
    renamed: dict[str, None] = {}

    def in_type(node: DocumentNode) -> DocumentNode:
        if isinstance(node.value, list):
            return node.with_children({i: in_name(item) for i, item in node.children.items()})
        if isinstance(node.value, str) and node.value.lower() == "any":
            renamed[f"`{node.value}`"] = None
            return node._replace(value=[name for name in TYPES if name != "integer"])
        return in_name(node)

    def in_name(node: DocumentNode) -> DocumentNode:
        if not isinstance(node.value, str) or node.value in TYPES:
            return node
        if (standard := TYPE_NAMES.get(node.value.lower())) is None:
            return node
        renamed[f"`{node.value}`"] = None
        return node._replace(value=standard)

    def in_each(node: DocumentNode) -> DocumentNode:
        if not node.children:
            return node
        return node.with_children({key: in_schema(each) for key, each in node.children.items()})

    def in_keyword(keyword: str | int, node: DocumentNode) -> DocumentNode:
        if keyword == "type":
            return in_type(node)
        if keyword in APPLICATORS:
            return in_schema(node)
        return in_each(node) if keyword in SCHEMA_MAPS else node

    def in_schema(node: DocumentNode) -> DocumentNode:
        if not isinstance(node.value, dict):
            return in_each(node)
        return node.with_children({k: in_keyword(k, each) for k, each in node.children.items()})

    root = in_schema(schema.root)
    if not renamed:
        return schema
    note = msg("Read these as JSON Schema's type names: {names}.", names=list(renamed))
    return replace(schema, root=root).noting(note)
