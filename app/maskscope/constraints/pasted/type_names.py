"""Reads the type names of Gemini and of programming languages as those of JSON Schema."""

import re
from dataclasses import replace

from maskscope.constraints.pasted.document import Document, DocumentNode
from maskscope.constraints.pasted.vocabulary import APPLICATORS, SCHEMA_MAPS, TYPE_NAMES, TYPES
from maskscope.domain.messages import msg

_LIST = re.compile(r"(?i)(?:list|array)[\[<](.{1,80})[\]>]|(.{1,80})\[\]")
_OPTIONAL = re.compile(r"Optional\[(.{1,80})\]|(.{1,80}?) ?\| ?(?:None|null)")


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
        members = {k: in_keyword(k, each) for k, each in node.children.items()}
        if "type" in members and (expanded := expand(members["type"])):
            members = members | expanded | {k: each for k, each in members.items() if k != "type"}
        return node.with_children(members)

    def expand(name: DocumentNode) -> dict[str | int, DocumentNode]:
        """The keywords that `List[str]` or `Optional[int]` stands for, all at the name's place."""
        text = name.value if isinstance(name.value, str) else ""
        if not (found := _OPTIONAL.fullmatch(text) or _LIST.fullmatch(text)):
            return {}
        renamed[f"`{text}`"] = None
        inner = in_schema(name.with_children({"type": name._replace(value=found[1] or found[2])}))
        if found.re is _LIST:
            return {"type": name._replace(value="array"), "items": inner}
        types = inner.value["type"]
        types = dict.fromkeys([*(types if isinstance(types, list) else [types]), "null"])
        return {**inner.children, "type": name._replace(value=list(types))}

    root = in_schema(schema.root)
    if not renamed:
        return schema
    note = msg("Read these as JSON Schema's type names: {names}.", names=list(renamed))
    return replace(schema, root=root).noting(note)
