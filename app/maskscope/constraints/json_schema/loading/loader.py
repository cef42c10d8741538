"""Loads a document as linked `Schema` objects. Unused definitions may be malformed."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from graphlib import CycleError, TopologicalSorter
from pathlib import Path as FilePath
from typing import Any

from maskscope.constraints.json_schema.loading.dialects import (
    ASSERTING,
    KeywordValueType,
    SchemaDialect,
)
from maskscope.constraints.json_schema.loading.formats import FORMATS, conforms
from maskscope.constraints.json_schema.loading.references import RefResolver, ResolvedRef
from maskscope.constraints.json_schema.loading.schema import IN_PLACE, REFERENCES, Schema
from maskscope.constraints.json_schema.loading.values import exact
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.vocabulary import TYPES
from maskscope.constraints.patterns import Pattern, parse_pattern
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus
from maskscope.domain.request import QUOTE_KEYWORD, SiblingFile
from maskscope.domain.source import Span

_EXCLUSIVE = {"minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum"}


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _are_names(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)


_FORMS: Mapping[KeywordValueType, tuple[str, Callable[[Any], bool]]] = {
    KeywordValueType.ANYTHING: (msg("a value"), lambda _: True),
    KeywordValueType.BOOLEAN: (msg("`true` or `false`"), lambda value: isinstance(value, bool)),
    KeywordValueType.COUNT: (
        msg("a whole number, 0 or more"),
        lambda n: _is_number(n) and n >= 0 and n % 1 == 0,
    ),
    KeywordValueType.NUMBER: (msg("a number"), _is_number),
    KeywordValueType.STEP: (msg("a number above 0"), lambda value: _is_number(value) and value > 0),
    KeywordValueType.TEXT: (msg("a string"), lambda value: isinstance(value, str)),
    KeywordValueType.REFERENCE: (msg("a string"), lambda value: isinstance(value, str)),
    KeywordValueType.LIST: (msg("a list"), lambda value: isinstance(value, list)),
    KeywordValueType.NAMES: (msg("a list of key names"), _are_names),
    KeywordValueType.NAMED_NAMES: (
        msg("an object that holds lists of key names"),
        lambda value: isinstance(value, dict) and all(map(_are_names, value.values())),
    ),
    KeywordValueType.TYPES: (
        msg("a type's name, or a list of them"),
        lambda v: isinstance(v, str | list),
    ),
    KeywordValueType.SCHEMA: (msg("a schema"), lambda value: isinstance(value, dict | bool)),
    KeywordValueType.SCHEMAS: (msg("a list of schemas"), lambda value: isinstance(value, list)),
    KeywordValueType.NAMED_SCHEMAS: (
        msg("an object that holds schemas"),
        lambda value: isinstance(value, dict),
    ),
}


@dataclass(frozen=True, slots=True)
class LoadedSchema:
    """A schema with its references resolved. `patterns` maps each regex's text to its parse."""

    root: Schema
    patterns: Mapping[str, Pattern]
    ignored: tuple[Finding, ...]
    files: tuple[SiblingFile, ...]
    notes: tuple[str, ...]


def load(
    document: Document, files: tuple[SiblingFile, ...] = (), folder: FilePath | None = None
) -> LoadedSchema:
    return _Loader(document, RefResolver(document, files, folder)).run()


class _Loader:
    def __init__(self, document: Document, resolver: RefResolver) -> None:
        self._document = document
        self._resolver = resolver
        self._schemas: dict[object, Schema] = {}
        self._pending: list[tuple[Schema, ResolvedRef]] = []
        self._patterns: dict[str, Pattern] = {}
        self._ignored: dict[Finding, None] = {}

    def run(self) -> LoadedSchema:
        root = self._link(self._resolver.root, ())
        for schema, target in self._pending:
            self._fill(schema, target)
        _reject_cycles([schema for schema, _ in self._pending])
        read = self._resolver.siblings
        return LoadedSchema(root, self._patterns, tuple(self._ignored), read.files, read.notes)

    def _link(self, target: ResolvedRef, ref_path: Path) -> Schema:
        """The target's `Schema`, to be filled later. `ref_path` locates external ones."""
        external = bool(target.file.name)
        key = (target.file.name, target.path, self._resolver.dynamic_context(target))
        if key not in self._schemas:
            path = ref_path if external else target.path
            self._schemas[key] = Schema(self._document, path, target.file.draft, external=external)
            self._pending.append((self._schemas[key], target))
        return self._schemas[key]

    def _fill(self, schema: Schema, target: ResolvedRef) -> None:
        if isinstance(target.contents, bool):
            schema.is_false = not target.contents
            if schema.is_false:
                schema["enum"] = []
                schema.written_as["enum"] = _parent_keyword(target.path)
            return
        if not isinstance(target.contents, dict):
            message = _in_file(target, msg("A schema must be an object, `true` or `false`."))
            raise ConstraintError(
                message, _likely_mistake(target), self._document.span(schema.path)
            )
        if isinstance(description := target.contents.get("description"), str):
            schema.description = description
        for keyword in filter(ASSERTING.__contains__, target.contents):
            try:
                if (reason := _why_ignored(keyword, target)) is None:
                    self._read(schema, target, keyword)
                elif reason and not schema.external:
                    span = schema.cite(keyword).span
                    self._ignored[Finding(FindingStatus.IGNORED, keyword, reason, span)] = None
            except ConstraintError as error:
                path = schema.path if schema.external else (*schema.path, keyword)
                span = error.span or self._document.span(path)
                raise ConstraintError(_in_file(target, error.message), error.hint, span) from error
        if QUOTE_KEYWORD in target.contents:
            self._read_quote(schema, target)

    def _read_quote(self, schema: Schema, target: ResolvedRef) -> None:
        """Reads Maskscope's own keyword, which works in every draft and beside `$ref`."""
        value, span = target.contents[QUOTE_KEYWORD], schema.cite(QUOTE_KEYWORD).span
        if not isinstance(value, bool):
            wanted, _ = _FORMS[KeywordValueType.BOOLEAN]
            message = msg("`{keyword}` must be {wanted}.", keyword=QUOTE_KEYWORD, wanted=wanted)
            raise ConstraintError(_in_file(target, message), span=span)
        if value and {"string", "array"}.isdisjoint(schema.get("type", TYPES)):
            reason = msg("`x-quote` applies only to strings and arrays of them.")
            self._ignored[Finding(FindingStatus.IGNORED, QUOTE_KEYWORD, reason, span)] = None
        elif value:
            schema[QUOTE_KEYWORD] = True

    def _read(self, schema: Schema, target: ResolvedRef, keyword: str) -> None:
        """Stores one keyword, converted to its 2020-12 name and form."""
        contents, value = target.contents, target.contents[keyword]
        name = keyword
        if keyword == "items" and isinstance(value, list):
            name = "prefixItems"
        elif keyword == "additionalItems":
            name = "items"
        elif keyword in _EXCLUSIVE and contents.get(_EXCLUSIVE[keyword]) is True:
            name = _EXCLUSIVE[keyword]
        elif keyword in _EXCLUSIVE.values() and isinstance(value, bool):
            return
        wanted, fits = _FORMS[ASSERTING[name].takes]
        if not fits(value):
            raise ConstraintError(
                msg("`{keyword}` must be {wanted}.", keyword=keyword, wanted=wanted)
            )
        if keyword == "dependencies":
            self._read_dependencies(schema, target)
        elif keyword != "nullable":
            schema[name] = self._value(schema, target, keyword, ASSERTING[name].takes)
            schema.written_as[name] = keyword
        if keyword in ("pattern", "patternProperties"):
            self._read_patterns(schema, keyword)
        if keyword == "format":
            conforms("", value)  # Import a slow checker now, not within validation's deadline.

    def _value(
        self, schema: Schema, target: ResolvedRef, keyword: str, takes: KeywordValueType
    ) -> Any:
        value = target.contents[keyword]
        match takes:
            case KeywordValueType.SCHEMA:
                return self._link(target.below(keyword), schema.path)
            case KeywordValueType.SCHEMAS:
                return [
                    self._link(target.below(keyword, i), schema.path) for i in range(len(value))
                ]
            case KeywordValueType.NAMED_SCHEMAS:
                return {key: self._link(target.below(keyword, key), schema.path) for key in value}
            case KeywordValueType.REFERENCE:
                ref_path = schema.path if schema.external else (*schema.path, keyword)
                return self._link(self._resolver.follow(target, keyword), ref_path)
            case KeywordValueType.TYPES:
                return _types(value, nullable=target.contents.get("nullable") is True)
            case KeywordValueType.COUNT:
                return int(value)
            case KeywordValueType.NUMBER | KeywordValueType.STEP:
                return Decimal(repr(value))
        return exact(value)

    def _read_dependencies(self, schema: Schema, target: ResolvedRef) -> None:
        for key, value in target.contents["dependencies"].items():
            if _are_names(value):
                name = "dependentRequired"
            else:
                name = "dependentSchemas"
                value = self._link(target.below("dependencies", key), schema.path)
            schema.setdefault(name, {})[key] = value
            schema.written_as[name] = "dependencies"

    def _read_patterns(self, schema: Schema, keyword: str) -> None:
        for text in [schema[keyword]] if keyword == "pattern" else schema[keyword]:
            if text in self._patterns:
                continue
            if schema.external or keyword == "patternProperties":
                span = schema.cite(keyword, text).span
            else:
                span = self._document.span((*schema.path, keyword))
            self._patterns[text] = parse_pattern(text, _within(span, text), keyword=keyword)


def _within(span: Span, text: str) -> Callable[[int, int], Span]:
    """Maps offsets in `text` to source spans, or to the whole string if it has escapes."""

    def locate(start: int, end: int) -> Span:
        if span.end - span.start != len(text) + 2:
            return span
        return Span(
            span.start + 1 + start, span.start + 1 + end, span.line, span.column + 1 + start
        )

    return locate


def _why_ignored(keyword: str, target: ResolvedRef) -> str | None:
    """Why the keyword has no effect: None if it has one, or "" if it is not worth reporting."""
    contents, draft = target.contents, target.file.draft
    value, known = contents[keyword], ASSERTING[keyword]
    if draft <= SchemaDialect.V7 and "$ref" in contents and keyword != "$ref":
        return msg(
            "{draft} ignores `{keyword}` beside `$ref`. Wrap the `$ref` in `allOf`.",
            draft=draft.title,
            keyword=keyword,
        )
    if draft < known.since:
        return msg(
            "`{keyword}` was added in {since}, but this schema uses {draft}.",
            keyword=keyword,
            since=known.since.title,
            draft=draft.title,
        )
    if value is None and keyword != "const":
        return msg("`{keyword}` is null, so it has no effect.", keyword=keyword)
    if keyword in ("uniqueItems", "nullable", "required") and value is False:
        return ""
    if known.needs and known.needs not in contents:
        return msg(
            "`{keyword}` has no effect without `{other}`.", keyword=keyword, other=known.needs
        )
    if keyword == "required" and value is True:
        return msg("`required: true` is from draft 3. List the key in its object's `required`.")
    if keyword == "additionalItems" and not isinstance(contents.get("items"), list):
        return msg("`additionalItems` means nothing unless `items` is a list.")
    if keyword == "format" and isinstance(value, str) and value not in FORMATS:
        return msg("`{name}` is not a JSON Schema format, so nothing checks it.", name=value)
    return None


def _types(value: Any, *, nullable: bool) -> list[str]:
    # YAML reads an unquoted `null` as no value.
    names = ["null" if n is None else n for n in (value if isinstance(value, list) else [value])]
    for name in names:
        if name not in TYPES:
            hint = msg("The types are {names}.", names=[f"`{each}`" for each in TYPES])
            raise ConstraintError(msg("`{name}` is not a type.", name=name), hint)
    return list(dict.fromkeys([*names, "null"] if nullable else names))


def _likely_mistake(target: ResolvedRef) -> str:
    """The hint for a value that stands where a schema should."""
    match target.path[-2:]:
        case ("properties", "required" as key):
            return msg(
                "`{key}` is inside `properties`, so it names a key of the output. Move it out.",
                key=key,
            )
    return msg('To ask for a type, write `{{"type": "string"}}`, for example.')


def _parent_keyword(path: Path) -> str:
    """The nearest keyword that contains the schema at `path`."""
    named = (step for step in reversed(path) if isinstance(step, str) and step in ASSERTING)
    return next(named, "false")


def _in_file(target: ResolvedRef, message: str) -> str:
    name = target.file.name
    return msg("In `{name}`: {message}", name=name, message=message) if name else message


def _reject_cycles(schemas: list[Schema]) -> None:
    try:
        TopologicalSorter({schema: list(schema.parts(IN_PLACE)) for schema in schemas}).prepare()
    except CycleError as error:
        cite = next(schema.cite(keyword) for schema, keyword in _references(error.args[1]))
        raise ConstraintError(
            msg("This `{key}` leads back to itself without consuming any input.", key=cite.keyword),
            msg("A schema may refer to itself only from inside an object or an array."),
            cite.span,
        ) from None


def _references(cycle: list[Schema]) -> Iterator[tuple[Schema, str]]:
    return ((s, keyword) for s in cycle for keyword in REFERENCES if s.get(keyword) in cycle)
