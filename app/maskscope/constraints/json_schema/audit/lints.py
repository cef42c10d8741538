"""Lints for likely mistakes in a schema that is still valid."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from jsonschema import Draft7Validator

from maskscope.constraints.json_schema.audit.keyword_lints import Keywords, lint_keywords
from maskscope.constraints.json_schema.audit.strays import stray_keywords
from maskscope.constraints.json_schema.loading.dialects import ASSERTING
from maskscope.constraints.json_schema.loading.infer import infer_schema
from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.constraints.names import ANSWER_WORDS, REASONING_WORDS, closest, words_of
from maskscope.constraints.pasted import editing
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.vocabulary import (
    ANNOTATIONS,
    APPLICATORS,
    KEYWORDS,
    SCHEMA_MAPS,
    TYPES,
)
from maskscope.domain.messages import Message, msg, sentences
from maskscope.domain.report import Finding, FindingStatus

_DEFINITIONS = ("$defs", "definitions")
_ALSO_FIELD_NAMES = ANNOTATIONS | {"format", "items"}
# Names that other schema languages use for JSON Schema keywords.
_SYNONYMS = {
    "choices": "enum",
    "fields": "properties",
    "max": "maximum",
    "min": "minimum",
    "options": "enum",
    "regex": "pattern",
    "unique": "uniqueItems",
}


def lint_schema(document: Document, has_fixed_order: bool = True) -> tuple[Finding, ...]:
    strays = stray_keywords(*document.taken_from) if document.taken_from else ()
    if example := _example(document):
        return (example, *strays)
    schemas = list(_schemas(document.value, ()))
    findings = [*strays, *_unknown_keywords(document, schemas)]
    findings += _no_root(document, schemas)
    for path, schema in schemas:
        findings += lint_keywords(document, path, schema)
        if isinstance(schema.get("properties"), dict):
            findings += _keyword_as_property(document, (*path, "properties"), schema)
            findings += _misspelt_required(document, path, schema)
            if has_fixed_order:
                findings += _answer_first(document, (*path, "properties"), schema["properties"])
    return tuple(findings)


def _schemas(value: Any, path: Path) -> Iterator[tuple[Path, Keywords]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _schemas(item, (*path, index))
    elif isinstance(value, dict):
        yield path, value
        for keyword, inner in value.items():
            if keyword in APPLICATORS:
                yield from _schemas(inner, (*path, keyword))
            elif keyword in SCHEMA_MAPS and isinstance(inner, dict):
                for name, member in inner.items():
                    yield from _schemas(member, (*path, keyword, name))


def _is_unknown(key: str) -> bool:
    return key not in KEYWORDS and not key.lower().startswith(("x-", "_"))


def _example(document: Document) -> Finding | None:
    """Detects example data, or a bare `properties` map, that was pasted in place of a schema."""
    root = document.value
    if not isinstance(root, dict) or "$schema" in root:
        return None
    unknown = [key for key in root if _is_unknown(key)]
    is_unconstrained = all(key in _ALSO_FIELD_NAMES for key in root if key in KEYWORDS)
    if not is_unconstrained or all(_meant_keyword(key, root) for key in unknown):
        return None
    if all(map(_has_type, root.values())):
        schema = {"type": "object", "properties": root, "required": list(root)}
        what = msg("This looks like the `properties` of an object, not a schema.")
        label = msg("Wrap it in an object schema")
    else:
        schema = infer_schema(root)
        what = msg("This looks like an example of the data, not a schema.")
        label = msg("Infer a schema from it")
    message = sentences(what, msg("As a schema, it allows nearly any JSON."))
    fix = editing.fix(label, editing.rewrite(document, schema))
    return Finding(
        FindingStatus.ADVICE, unknown[0], message, document.key_span((unknown[0],)), fix=fix
    )


def _no_root(document: Document, schemas: list[tuple[Path, Keywords]]) -> Iterator[Finding]:
    """Detects definitions under a root that neither uses them nor describes the output itself."""
    root = document.value if isinstance(document.value, dict) else {}
    place = next((key for key in _DEFINITIONS if root.get(key) and isinstance(root[key], dict)), "")
    shaping = (root.keys() & ASSERTING.keys()) - {"type"}
    if not place or any(not isinstance(root[keyword], bool) for keyword in shaping):
        return
    used = {
        str(schema["$ref"]).rpartition("/")[2]
        for path, schema in schemas
        if "$ref" in schema and schema["$ref"] != f"#{to_pointer(path[:2])}"
    }
    name = min(document.value[place], key=used.__contains__)
    message = msg(
        "The root refers to nothing in `{key}`, so none of those definitions applies to the "
        "output. Add a `$ref` to the one that the output must match.",
        key=place,
    )
    edits = editing.set_member(document, (), "$ref", "#" + quote(to_pointer((place, name)), "/$"))
    fix = editing.fix(msg('Make "{name}" the root', name=name), edits)
    yield Finding(FindingStatus.ADVICE, place, message, document.key_span((place,)), fix=fix)


def _keyword_as_property(document: Document, path: Path, schema: Keywords) -> Iterator[Finding]:
    for key, value in schema["properties"].items():
        if key in ("additionalProperties", "strict") and isinstance(value, bool):
            message = msg(
                "`{key}` is inside `properties`, so it names a key of the output. Move it out.",
                key=key,
            )
            yield Finding(FindingStatus.ADVICE, key, message, document.key_span((*path, key)))


def _has_type(value: object) -> bool:
    return isinstance(value, dict) and (value.get("type") in TYPES or "enum" in value)


def _unknown_keywords(
    document: Document, schemas: list[tuple[Path, Keywords]]
) -> Iterator[Finding]:
    """Reports every misspelt keyword, and each other unknown key once."""
    references = (schema.get("$ref") for _, schema in schemas)
    referenced = {part for ref in references if isinstance(ref, str) for part in ref.split("/")}
    ignored: dict[str, list[Path]] = {}
    for path, schema in schemas:
        for key in filter(_is_unknown, schema):
            if key in referenced:
                continue
            if meant := _meant_keyword(key, schema):
                message = sentences(_not_a_keyword(key), msg("Did you mean `{name}`?", name=meant))
                edits = editing.rename_key(document, (*path, key), meant)
                fix = editing.fix(msg("Change it to {name}", name=meant), edits)
                span = document.key_span((*path, key))
                yield Finding(FindingStatus.ADVICE, key, message, span, fix=fix)
            else:
                ignored.setdefault(key, []).append((*path, key))
    for key, paths in ignored.items():
        message = _not_a_keyword(key)
        if _has_type(document.node(paths[0]).value):
            message = sentences(message, msg("If it is a field, move it into `properties`."))
        if len(paths) > 1:
            message = sentences(message, msg("It appears {count} times.", count=len(paths)))
        yield Finding(FindingStatus.IGNORED, key, message, document.key_span(paths[0]))


def _not_a_keyword(key: str) -> Message:
    return msg("`{key}` is not a JSON Schema keyword, so it does nothing.", key=key)


def _meant_keyword(key: str, schema: Keywords) -> str | None:
    """The keyword that `key` probably misspells, if it is absent and accepts the key's value."""
    meant = _similar_keyword(key)
    if meant is None or meant in schema:
        return None
    errors = Draft7Validator(Draft7Validator.META_SCHEMA).iter_errors({meant: schema[key]})
    return None if any(len(each.path) == 1 for each in errors) else meant


@lru_cache(maxsize=1024)
def _similar_keyword(key: str) -> str | None:
    return _SYNONYMS.get(key) or closest(key, sorted(KEYWORDS))


def _misspelt_required(document: Document, path: Path, schema: Keywords) -> Iterator[Finding]:
    required, properties = schema.get("required"), schema["properties"]
    if not isinstance(required, list):
        return
    for index, name in enumerate(required):
        if not isinstance(name, str) or name in properties:
            continue
        if meant := closest(name, (each for each in properties if each not in required)):
            place = (*path, "required", index)
            message = msg(
                "`{name}` is required but is not in `properties`, so it is written as an extra "
                "key with any value. Did you mean `{meant}`?",
                name=name,
                meant=meant,
            )
            edits = editing.replace_value(document, place, meant)
            fix = editing.fix(msg('Change it to "{name}"', name=meant), edits)
            yield Finding(FindingStatus.ADVICE, "required", message, document.span(place), fix=fix)


def _answer_first(document: Document, path: Path, properties: Keywords) -> Iterator[Finding]:
    answer = None
    for name, schema in properties.items():
        words = words_of(name)
        if REASONING_WORDS.intersection(words[-1:]) and _is_free_text(schema):
            if answer:
                message = msg(
                    "Keys are written in order, so the model commits to `{answer}` before it "
                    "writes `{name}`, which can then only justify that answer.",
                    answer=answer,
                    name=name,
                )
                edits = editing.move_member(document, path, name, before=answer)
                span = document.key_span((*path, answer))
                fix = editing.fix(msg('Put "{name}" first', name=name), edits)
                yield Finding(FindingStatus.ADVICE, "properties", message, span, fix=fix)
            return
        if answer is None and (ANSWER_WORDS.intersection(words[-1:]) or words[:1] == ["is"]):
            answer = name


def _is_free_text(schema: object) -> bool:
    if not isinstance(schema, dict) or "enum" in schema:
        return False
    return schema.get("type", "string") in ("string", "array")
