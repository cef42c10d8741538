"""Reads and edits the keywords of one subschema in the user's source text."""

from dataclasses import dataclass
from typing import Any

from maskscope.constraints.pasted import editing
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.editing import Edits
from maskscope.domain.source import Span


@dataclass(frozen=True, slots=True)
class Subschema:
    document: Document
    path: Path

    def __contains__(self, keyword: str) -> bool:
        return self[keyword] is not None

    def __getitem__(self, keyword: str) -> Any:
        """The keyword's value, or None if it is absent."""
        keywords = self.document.node(self.path).value
        return keywords.get(keyword) if isinstance(keywords, dict) else None

    def listed(self, keyword: str) -> list[Any]:
        """A keyword's items or keys as a list. A single string counts as a list of one."""
        value = self[keyword]
        if isinstance(value, str):
            return [value]
        return list(value) if isinstance(value, list | dict) else []

    def span(self, *below: str) -> Span:
        return self.document.key_span((*self.path, *below))

    def set(self, keyword: str, value: object) -> Edits:
        return editing.set_member(self.document, self.path, keyword, value)

    def remove(self, keyword: str) -> Edits:
        return editing.remove_member(self.document, self.path, keyword)

    def add(self, keyword: str, item: object) -> Edits:
        """Appends to a keyword's list, and creates the list if necessary."""
        if isinstance(self[keyword], list):
            return editing.append_item(self.document, (*self.path, keyword), item)
        return self.set(keyword, [*self.listed(keyword), item])

    def add_first_property(self, name: str, schema: object) -> Edits:
        return editing.prepend_member(self.document, (*self.path, "properties"), name, schema)

    def add_last_property(self, name: str, schema: object) -> Edits:
        return editing.set_member(self.document, (*self.path, "properties"), name, schema)

    def move_property(self, name: str, before: str) -> Edits:
        return editing.move_member(self.document, (*self.path, "properties"), name, before)

    def order_properties(self, names: list[str]) -> Edits:
        return editing.reorder_members(self.document, (*self.path, "properties"), names)

    def rename_property(self, name: str, new_name: str) -> Edits:
        edits = editing.rename_key(self.document, (*self.path, "properties", name), new_name)
        if name in (required := self.listed("required")):
            place = (*self.path, "required", required.index(name))
            edits += editing.replace_value(self.document, place, new_name)
        return edits
