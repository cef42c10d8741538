"""A schema with its references linked and its keywords in their 2020-12 form."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.graphs import reached
from maskscope.constraints.json_schema.loading.dialects import SchemaDialect
from maskscope.constraints.pasted.document import Document, Path
from maskscope.domain.source import Span

REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
# Their subschemas always apply to the value itself.
CERTAIN = (*REFERENCES, "allOf")
# Their subschemas apply to the value itself, but only for some values.
CONDITIONAL = ("anyOf", "oneOf", "then", "else", "dependentSchemas")
IN_PLACE = (*CERTAIN, *CONDITIONAL, "if", "not")


@dataclass(frozen=True, slots=True)
class KeywordCitation(Citation):
    """The source location of a keyword in the schema `owner`."""

    span: Span
    owner: "Schema"


class Schema(dict[str, Any]):
    """A schema's validation keywords, with its references resolved.

    Subschemas and reference targets are `Schema` objects, fractions are `Decimal`, and `type` is
    always a list. It is a `dict` so that `jsonschema` can walk it, and compares by identity because
    it may be cyclic. An `external` schema is not in the document, so its `path` is that of the
    referrer.
    """

    def __init__(
        self, document: Document, path: Path, draft: SchemaDialect, *, external: bool = False
    ) -> None:
        super().__init__()
        self.document = document
        self.path = path
        self.draft = draft
        self.external = external
        self.is_false = False
        self.description = ""
        self.written_as: dict[str, str] = {}
        self.stands_for: KeywordCitation | None = None

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    def __repr__(self) -> str:
        return f"Schema{self.path}"

    def cite(self, keyword: str, *below: str | int) -> KeywordCitation:
        if self.stands_for:
            return self.stands_for
        keyword = self.written_as.get(keyword, keyword)
        path = self.path if self.external else (*self.path, keyword, *below)
        return KeywordCitation(keyword, self.document.key_span(path), self)

    def parts(self, keywords: Iterable[str] | None = None) -> Iterator["Schema"]:
        """The subschemas under these keywords, or under all."""
        for keyword in self if keywords is None else keywords:
            match self.get(keyword):
                case Schema() as part:
                    yield part
                case dict() as named:
                    yield from (part for part in named.values() if isinstance(part, Schema))
                case list() as listed:
                    yield from (part for part in listed if isinstance(part, Schema))

    @staticmethod
    def synthetic(cite: KeywordCitation, keywords: dict[str, Any]) -> "Schema":
        """A synthetic schema that restates the cited keyword, and reports errors there."""
        owner = cite.owner
        schema = Schema(owner.document, owner.path, owner.draft, external=True)
        schema.update(keywords)
        schema.stands_for = cite
        return schema


def closure(schemas: Iterable[Schema], keywords: Iterable[str] | None = None) -> list[Schema]:
    """These schemas and all that are reachable through `keywords`, without duplicates."""
    return list(reached(schemas, lambda schema: schema.parts(keywords)))
