"""Resolves references to the document itself, to files in its folder, and to metaschemas."""

import copy
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path as FilePath
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

import referencing
from jsonschema_specifications import REGISTRY as METASCHEMAS  # type: ignore[import-untyped]
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DynamicAnchor, lookup_recursive_ref

from maskscope.constraints.json_schema.loading.dialects import (
    ASSERTING,
    KeywordValueType,
    SchemaDialect,
    declared_draft,
)
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.parse import parse_referenced
from maskscope.constraints.sibling_files import SiblingReader
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.request import SiblingFile

if TYPE_CHECKING:
    from referencing._core import Resolved, Resolver

_DEFINITIONS = ("$defs", "definitions")
_HOW_TO_COPY = msg("Copy the target into `$defs`, or into a file beside this one.")
_HOW_TO_OPEN = msg(
    "Write `#/$defs/NAME` for a definition. To refer to a file, open the schema "
    "from a file in the same folder."
)


@dataclass(frozen=True, slots=True)
class SchemaFile:
    """The file that holds a schema. `name` is empty for the document itself."""

    name: str
    draft: SchemaDialect
    specification: referencing.Specification[Any]


@dataclass(frozen=True, slots=True)
class ResolvedRef:
    """A schema's raw contents, its location, and the resolver for references inside it."""

    contents: Any
    file: SchemaFile
    path: Path
    resolver: "Resolver[Any]"

    def below(self, *steps: str | int) -> "ResolvedRef":
        contents = self.contents
        for step in steps:
            contents = contents[step]
        resolver = self.resolver.in_subresource(self.file.specification.create_resource(contents))
        return ResolvedRef(contents, self.file, (*self.path, *steps), resolver)


class RefResolver:
    """Resolves references across a document and its sibling files. It never uses the network."""

    def __init__(
        self, document: Document, stored: Iterable[SiblingFile], folder: FilePath | None
    ) -> None:
        self.siblings = SiblingReader(stored, folder, _HOW_TO_COPY, _HOW_TO_OPEN)
        self._resources: dict[str, referencing.Resource[Any]] = {}
        self._places: dict[int, tuple[SchemaFile, Path]] = {}
        self._dynamic_names: dict[str, None] = {}
        resource, file = self._register(document.value, "", SchemaDialect.V2020)
        uri = resource.id() or ""
        self._resource = resource
        self._draft = file.draft
        self._base = uri[: uri.rfind("/") + 1]
        registry: referencing.Registry[Any] = referencing.Registry(retrieve=self._retrieve)  # type: ignore[call-arg]
        try:
            self._registry = registry.with_resource(uri, resource).crawl()
        except ValueError as error:
            message = msg("An `$id` is not a valid URI: {error}.", error=error)
            raise ConstraintError(message, span=document.span()) from error
        self.root = ResolvedRef(resource.contents, file, (), self._registry.resolver(uri))

    def follow(self, source: ResolvedRef, keyword: str) -> ResolvedRef:
        """Resolves the reference under `keyword`. The caller adds the span to any error."""
        reference = source.contents[keyword]
        try:
            if keyword == "$recursiveRef":
                found = lookup_recursive_ref(source.resolver)
            else:
                found = self._look_up(source, reference)
        except (Unresolvable, ValueError, TypeError) as error:
            raise _lookup_error(error, reference) from error
        if not isinstance(found.contents, dict | bool):
            raise ConstraintError(msg("The target of `{ref}` is not a schema.", ref=reference))
        file, path = self._places.get(id(found.contents), (source.file, (*source.path, keyword)))
        return ResolvedRef(found.contents, file, path, found.resolver)

    def dynamic_context(self, target: ResolvedRef) -> tuple[str | None, ...]:
        """For each dynamic anchor, the outermost resource in the dynamic scope that defines it."""
        if not self._dynamic_names:
            return ()
        scope = list(target.resolver.dynamic_scope())[::-1]
        return tuple(
            next((uri for uri, registry in scope if _sets_anchor(registry, uri, name)), None)
            for name in self._dynamic_names
        )

    def _look_up(self, source: ResolvedRef, reference: str) -> "Resolved[Any]":
        try:
            return source.resolver.lookup(reference)
        except Unresolvable:
            if source.file.name or not reference.startswith("#/"):
                raise
        # Some generators give every subschema an id, but write pointers from the document's root.
        return self._resource.pointer(reference[1:], self.root.resolver)

    def _register(
        self, value: Any, name: str, draft: SchemaDialect
    ) -> tuple[referencing.Resource[Any], SchemaFile]:
        declared = declared_draft(value)
        file = SchemaFile(
            name, declared or draft, _specification(declared or draft, bool(declared))
        )
        contents = copy.deepcopy(value)
        self._places.update((id(part), (file, path)) for part, path in _objects(contents))
        pending = [contents] if isinstance(contents, dict) else []
        for schema in pending:
            # Otherwise `referencing` would switch to its own, stricter rules for that draft.
            schema.pop("$schema", None)
            if schema.get("$recursiveAnchor") is True:
                self._dynamic_names[""] = None
            if isinstance(anchor := schema.get("$dynamicAnchor"), str):
                self._dynamic_names[anchor] = None
            pending.extend(_subschemas(schema))
        return file.specification.create_resource(contents), file

    def _retrieve(self, uri: str) -> referencing.Resource[Any]:
        if uri not in self._resources:
            if (official := _metaschema(uri)) is not None:
                name, value = uri, official
            else:
                name = unquote(uri.removeprefix(self._base))
                value = self._parse(name)
            self._resources[uri], _ = self._register(value, name, self._draft)
        return self._resources[uri]

    def _parse(self, name: str) -> Any:
        text = self.siblings.read(name)
        try:
            return parse_referenced(text).value
        except ConstraintError as error:
            raise ConstraintError(
                msg("The file `{name}` cannot be read. {error}", name=name, error=error)
            ) from error


def _lookup_error(error: BaseException, reference: str) -> ConstraintError:
    """Recovers our own error, which `referencing` wraps, or reports a dangling reference."""
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, ConstraintError):
            return cause
        cause = cause.__cause__
    return ConstraintError(
        msg("The reference `{reference}` points to nothing.", reference=reference)
    )


def _metaschema(uri: str) -> Any:
    place = uri.partition("://")[2]
    known = (f"{scheme}://{place}" for scheme in ("http", "https"))
    return next((METASCHEMAS.contents(each) for each in known if each in METASCHEMAS), None)


def _sets_anchor(registry: referencing.Registry[Any], uri: str, name: str) -> bool:
    """Whether the resource defines the dynamic anchor. An empty name means `$recursiveAnchor`."""
    try:
        if name:
            return isinstance(registry.anchor(uri, name).value, DynamicAnchor)
        return registry.contents(uri).get("$recursiveAnchor") is True
    except (Unresolvable, KeyError):
        return False


def _objects(value: Any, path: Path = ()) -> Iterator[tuple[object, Path]]:
    if isinstance(value, dict):
        yield value, path
        for key, member in value.items():
            yield from _objects(member, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _objects(item, (*path, index))


def _subschemas(contents: Any) -> Iterator[dict[str, Any]]:
    """The direct subschemas. Malformed ones are skipped here, and reported only if used."""
    for keyword, value in contents.items() if isinstance(contents, dict) else ():
        takes = ASSERTING[keyword].takes if keyword in ASSERTING else None
        if (keyword in _DEFINITIONS or takes is KeywordValueType.NAMED_SCHEMAS) and isinstance(
            value, dict
        ):
            parts = list(value.values())
        elif takes in (KeywordValueType.SCHEMA, KeywordValueType.SCHEMAS):
            parts = value if isinstance(value, list) else [value]
        else:
            continue
        yield from (part for part in parts if isinstance(part, dict))


def _specification(draft: SchemaDialect, declared: bool) -> referencing.Specification[Any]:
    """A draft's rules for ids and anchors, more tolerant than those built into `referencing`."""
    id_keyword = "id" if draft is SchemaDialect.V4 else "$id"

    def text(contents: Any, keyword: str) -> str:
        value = contents.get(keyword) if isinstance(contents, dict) else None
        return value if isinstance(value, str) else ""

    def id_of(contents: Any) -> str | None:
        if draft <= SchemaDialect.V7 and text(contents, "$ref"):
            return None
        uri = text(contents, id_keyword)
        if not uri and not declared and "://" in text(contents, "id"):
            uri = text(contents, "id")
        return uri.partition("#")[0] or None

    def anchors_in(specification: referencing.Specification[Any], contents: Any) -> Iterator[Any]:
        resource = specification.create_resource(contents)
        fragments = (text(contents, keyword).partition("#")[2] for keyword in ("id", "$id"))
        for name in filter(None, (*fragments, text(contents, "$anchor"))):
            yield referencing.Anchor(name=name, resource=resource)  # type: ignore[call-arg]
        if name := text(contents, "$dynamicAnchor"):
            yield DynamicAnchor(name=name, resource=resource)  # type: ignore[call-arg]

    return referencing.Specification(
        name=draft.title,
        id_of=id_of,
        subresources_of=_subschemas,
        anchors_in=anchors_in,  # type: ignore[call-arg]
        maybe_in_subresource=lambda segments, resolver, subresource: resolver.in_subresource(
            subresource
        ),
    )
