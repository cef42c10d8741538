"""Traverses a schema as plain JSON, which is how other engines receive it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from maskscope.constraints.json_schema.loading.bundle import CitedKey
from maskscope.constraints.json_schema.loading.dialects import ASSERTING, KeywordValueType
from maskscope.constraints.json_schema.loading.values import from_pointer
from maskscope.constraints.pasted.document import Document, DocumentNode
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.source import Span

Json = dict[str, Any]

# The keywords that apply to one type only.
TYPE_KEYWORDS = (
    ("object", ("properties", "required", "additionalProperties", "patternProperties")),
    ("object", ("propertyNames", "minProperties", "maxProperties", "unevaluatedProperties")),
    ("array", ("items", "prefixItems", "minItems", "maxItems", "unevaluatedItems")),
    ("string", ("pattern", "format", "minLength", "maxLength")),
    ("number", ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")),
)
_NO_EFFECT = (("uniqueItems", False), ("nullable", False), ("additionalProperties", True))


@dataclass(frozen=True, slots=True)
class UnsupportedKeyword:
    """A keyword that a target does not fully support.

    `sentence` builds the message from `target`, `keyword` and `value`, once the target is known.
    """

    severity: CaveatSeverity
    schema: Json
    keyword: str
    sentence: Callable[..., str]
    value: str = ""

    def by(self, title: str) -> Caveat:
        message = self.sentence(target=title, keyword=self.keyword, value=self.value)
        return Caveat(self.severity, str(self.keyword), message, span_of(self.schema, self.keyword))


drop = partial(UnsupportedKeyword, CaveatSeverity.DROPPED)
narrow = partial(UnsupportedKeyword, CaveatSeverity.NARROWED)
refuse = partial(UnsupportedKeyword, CaveatSeverity.REFUSED)


# Both take the root schema. A rewrite edits it in place and reports each change in meaning.
Audit = Callable[[Json], Iterator[UnsupportedKeyword]]
Rewrite = Callable[[Json], Iterator[Caveat]]


def located(document: Document) -> Any:
    """Copies the document's data. Each key becomes a `CitedKey`, which knows its position."""

    def copied(node: DocumentNode) -> Any:
        if isinstance(node.value, list):
            return [copied(child) for child in node.children.values()]
        if not isinstance(node.value, dict):
            return node.value
        return {
            CitedKey(str(name), document.excerpt.span(*(child.key or child[1:3]))): copied(child)
            for name, child in node.children.items()
        }

    return copied(document.root)


def objects_in(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from objects_in(part)


def span_of(schema: Json, keyword: str) -> Span | None:
    """The position of the keyword in the source, or else of the start of its schema."""
    keys = [key for key in schema if isinstance(key, CitedKey)]
    return next((key.span for key in keys if key == keyword), keys[0].span if keys else None)


def subschemas(root: Json, start: Json | None = None) -> Iterator[Json]:
    """Yields each reachable subschema once. The caller may edit it before its parts are visited."""
    pending = [root if start is None else start]
    seen = {id(pending[0])}
    for schema in pending:
        yield schema
        for part in (*parts(schema), target_of(schema, root)):
            if isinstance(part, dict) and id(part) not in seen:
                seen.add(id(part))
                pending.append(part)


def parts(schema: Json) -> Iterator[Any]:
    for keyword in asserting(schema):
        takes, value = ASSERTING[keyword].takes, schema[keyword]
        if takes is KeywordValueType.NAMED_SCHEMAS and isinstance(value, dict):
            yield from value.values()
        elif takes in (KeywordValueType.SCHEMA, KeywordValueType.SCHEMAS):
            yield from value if isinstance(value, list) else [value]


def target_of(schema: Json, root: Json) -> Any:
    """The target of the schema's `$ref`, if that is a plain JSON pointer into the root."""
    reference = schema.get("$ref")
    if not isinstance(reference, str) or reference.partition("/")[0] != "#":
        return None
    found: Any = root
    for step in from_pointer(reference[1:]):
        found = found.get(step) if isinstance(found, dict) else None
    return found


def asserting(schema: Json) -> list[str]:
    """The schema's keywords that constrain a value, as opposed to annotations."""
    return [
        keyword
        for keyword, value in schema.items()
        if keyword in ASSERTING
        and (value is not None or keyword == "const")
        and not any(keyword == name and value is neutral for name, neutral in _NO_EFFECT)
    ]


def types_of(schema: Json) -> list[Any]:
    declared = schema.get("type") or []
    return declared if isinstance(declared, list) else [declared]


def among(schema: Json, *keywords: str) -> list[str]:
    """Those of `keywords` that the schema uses to constrain a value."""
    return [keyword for keyword in asserting(schema) if keyword in keywords]
