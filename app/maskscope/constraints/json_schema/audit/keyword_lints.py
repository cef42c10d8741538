"""Lints for keywords that are valid, but cannot have the effect that the author intended."""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator

from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.pasted import editing
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.vocabulary import TYPES
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Finding, FindingStatus

Keywords = dict[str, Any]  # a schema as it was typed, well formed or not

_BOUNDS = {
    "number": ("minimum", "maximum"),
    "string": ("minLength", "maxLength"),
    "array": ("minItems", "maxItems"),
    "object": ("minProperties", "maxProperties"),
}
_OTHERS = {
    "number": ("multipleOf", "exclusiveMinimum", "exclusiveMaximum"),
    "string": ("pattern",),
    "array": ("items", "prefixItems", "uniqueItems", "contains"),
    "object": ("properties", "patternProperties"),
}
_BETWEEN_SLASHES = re.compile(r"/(\^.*|.*\$)/", re.DOTALL)


def lint_keywords(document: Document, path: Path, schema: Keywords) -> Iterator[Finding]:
    yield from _lint_pattern(document, path, schema)
    declared = schema.get("type")
    names = declared if isinstance(declared, list) else [declared]
    if all(isinstance(name, str) and name in TYPES for name in names):
        yield from _lint_wrong_type(document, path, schema, names)
        yield from _contradictions(document, path, schema, names)
        names = [*names, "null"] if schema.get("nullable") is True else names
        yield from _lint_enum(document, path, schema, names)
        yield from _lint_default(document, path, schema, names)
    elif declared is None and (names := _types_of_branches(schema)):
        yield from _lint_enum(document, path, schema, names)


def _types_of_branches(schema: Keywords) -> list[Any]:
    """The types that a union allows, or none unless each branch names one."""
    branches = schema.get("anyOf") or schema.get("oneOf")
    branches = branches if isinstance(branches, list) else []
    names = [each.get("type") if isinstance(each, dict) else None for each in branches]
    return names if all(name in TYPES for name in names) else []


def _families(names: list[Any]) -> list[str]:
    return ["number" if name == "integer" else name for name in names]


def _lint_wrong_type(
    document: Document, path: Path, schema: Keywords, names: list[Any]
) -> Iterator[Finding]:
    families = _families(names)
    own_bounds = next((_BOUNDS[family] for family in families if family in _BOUNDS), ())
    for family in sorted(_BOUNDS.keys() - families):
        for keyword in filter(schema.__contains__, (*_BOUNDS[family], *_OTHERS[family])):
            place = (*path, keyword)
            message = msg(
                "`{keyword}` applies only to the type `{type}`, which `type` rules out.",
                keyword=keyword,
                type=family,
            )
            meant = dict(zip(_BOUNDS[family], own_bounds, strict=False)).get(keyword)
            fix = None
            if meant and meant not in schema and type(schema[keyword]) is int:
                message = sentences(message, msg("Did you mean `{name}`?", name=meant))
                edits = editing.rename_key(document, place, meant)
                fix = editing.fix(msg("Change it to {name}", name=meant), edits)
            yield Finding(
                FindingStatus.IGNORED, keyword, message, document.key_span(place), fix=fix
            )


def _contradictions(
    document: Document, path: Path, schema: Keywords, names: list[Any]
) -> Iterator[Finding]:
    """Reports unsatisfiable subschemas. An unsatisfiable root is an error, raised elsewhere."""
    for family in _BOUNDS.keys() & _families(names):
        least, most = _BOUNDS[family]
        low, high = schema.get(least), schema.get(most)
        if isinstance(low, int | float) and isinstance(high, int | float) and low > high:
            message = msg(
                "`{min}` is above `{max}`, so no {type} can be written here.",
                min=least,
                max=most,
                type=family,
            )
            yield Finding(FindingStatus.ADVICE, least, message, document.key_span((*path, least)))


def _has_type(value: object, names: list[Any]) -> bool:
    return any(Draft202012Validator.TYPE_CHECKER.is_type(value, name) for name in names)


def _lint_enum(
    document: Document, path: Path, schema: Keywords, names: list[Any]
) -> Iterator[Finding]:
    """Reports values that only one of `type` and `enum` allows, since a value needs both."""
    keyword = "enum" if "enum" in schema else "const"
    options = [schema["const"]] if keyword in schema and keyword == "const" else schema.get("enum")
    if not isinstance(options, list) or not options:
        return
    span = document.key_span((*path, keyword))
    misfits = [option for option in options if not _has_type(option, names)]
    if len(misfits) == len(options):
        message = msg(
            "No value in `{keyword}` has this `type`, so nothing can be written here.",
            keyword=keyword,
        )
        yield Finding(FindingStatus.ADVICE, keyword, message, span)
    elif misfits:
        message = msg(
            "`{value}` is in `enum`, but `type` rules it out, so it can never be written.",
            value=to_json(misfits[0]),
        )
        edits = editing.set_member(document, path, "type", [*names, "null"])
        fix = (
            editing.fix(msg("Allow null"), edits)
            if misfits[0] is None and "type" in schema
            else None
        )
        yield Finding(FindingStatus.ADVICE, keyword, message, span, fix=fix)
    if "null" in names and None not in options:
        message = msg(
            "The type allows null, but `{keyword}` lacks it, so null can never be written.",
            keyword=keyword,
        )
        edits = editing.append_item(document, (*path, "enum"), None) if keyword == "enum" else ()
        fix = editing.fix(msg("Allow null"), edits)
        yield Finding(FindingStatus.ADVICE, keyword, message, span, fix=fix)


def _lint_default(
    document: Document, path: Path, schema: Keywords, names: list[Any]
) -> Iterator[Finding]:
    if isinstance(schema.get("default"), str) and "string" not in names:
        message = msg("The `default` is text, which `type` rules out. Is it a `description`?")
        yield Finding(
            FindingStatus.ADVICE, "default", message, document.key_span((*path, "default"))
        )


def _lint_pattern(document: Document, path: Path, schema: Keywords) -> Iterator[Finding]:
    pattern, place = schema.get("pattern"), (*path, "pattern")
    if not isinstance(pattern, str):
        return
    if inner := _BETWEEN_SLASHES.fullmatch(pattern):
        message = msg("A pattern takes no slashes around it. These are matched as text.")
        label, meant = msg("Remove the slashes"), inner[1]
    elif "\b" in pattern:
        message = msg(r"In a JSON string, `\b` is a backspace. A word boundary is `\\b`.")
        label, meant = msg("Make it a word boundary"), pattern.replace("\b", r"\b")
    else:
        return
    fix = editing.fix(label, editing.replace_value(document, place, meant))
    yield Finding(FindingStatus.ADVICE, "pattern", message, document.span(place), fix=fix)
