"""The changes that the field table makes to a schema.

Each function changes the parsed schema in place, and touches only the keywords that the table
shows. `SchemaText.changed` then writes the difference into the text.
"""

from collections.abc import Sequence
from typing import Any

from maskscope.authoring.fields import (
    DATE_FORMATS,
    JSON_TYPES,
    QUOTE,
    FieldSpec,
    FieldType,
    Keywords,
    SchemaField,
    SchemaPath,
    allow_null,
    is_null,
    is_nullable,
    object_of,
    schema_of,
    type_names,
    union_keyword,
    value_at,
)
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg

FIRST_CHOICES = ("A", "B")

_IN_THE_TEXT = msg("Make this change in the text.")
# What stays with a field when it becomes a list. Any other keyword describes its items.
_OF_THE_FIELD = frozenset(
    """$anchor $comment $defs $id default definitions deprecated description examples maxItems
    minItems nullable readOnly title uniqueItems writeOnly""".split()  # noqa: SIM905
)
_NAMING_KEYS = (
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
    *("dependencies", "dependentRequired", "dependentSchemas"),
)


def add(root: Keywords, owner: SchemaPath, specs: Sequence[FieldSpec]) -> None:
    """Appends the fields that the object does not have yet, as required ones."""
    schema = value_at(root, owner)
    if not schema:
        schema.update(object_of(()))
    properties = schema.setdefault("properties", {})
    new = [spec for spec in specs if spec.name not in properties]
    if not new:
        names = [f"`{spec.name}`" for spec in specs]
        raise InputError(msg("The schema already has {names:and}.", names=names))
    for spec in new:
        properties[spec.name] = schema_of(spec)
        _require(schema, spec.name)


def remove(root: Keywords, field: SchemaField) -> None:
    owner, name = value_at(root, field.owner), field.spec.name
    _refuse_if_named_elsewhere(owner, name)
    del owner["properties"][name]
    if isinstance(owner.get("required"), list):
        owner["required"] = [each for each in owner["required"] if each != name]


def rename(root: Keywords, field: SchemaField, name: str) -> None:
    owner, old = value_at(root, field.owner), field.spec.name
    if not name:
        raise InputError(msg("A field needs a name."))
    if name in owner["properties"]:
        raise InputError(msg("The schema already has {names:and}.", names=[f"`{name}`"]))
    _refuse_if_named_elsewhere(owner, old)
    owner["properties"] = {name if k == old else k: v for k, v in owner["properties"].items()}
    if isinstance(owner.get("required"), list):
        owner["required"] = [name if each == old else each for each in owner["required"]]


def move(root: Keywords, field: SchemaField, step: int) -> None:
    """Moves a field up (-1) or down (1) within its object."""
    owner = value_at(root, field.owner)
    members = list(owner["properties"].items())
    at = list(owner["properties"]).index(field.spec.name)
    members.insert(max(0, at + step), members.pop(at))
    owner["properties"] = dict(members)


def describe(root: Keywords, field: SchemaField, description: str) -> None:
    _set_or_drop(_keywords(root, field.path), "description", description)


def set_quoted(root: Keywords, field: SchemaField, quoted: bool) -> None:
    _set_or_drop(_keywords(root, field.item), QUOTE, quoted)


def set_choices(root: Keywords, field: SchemaField, choices: Sequence[Any]) -> None:
    if not choices:
        raise InputError(msg("A choice needs at least one option."))
    schema = _keywords(root, field.item)
    schema["enum"] = [*choices, *[None] * (None in schema["enum"])]
    if "type" in schema and any(isinstance(choice, str) for choice in choices):
        _set_types(schema, list(dict.fromkeys([*type_names(schema), "string"])))


def set_may_be_missing(root: Keywords, field: SchemaField, wanted: bool) -> None:
    """A field that may be missing is nullable, so that the model still has to consider it."""
    schema = _keywords(root, field.path)
    if not wanted:
        _require(value_at(root, field.owner), field.spec.name)
        _forbid_null(schema)
    elif "$ref" in schema:
        union = [{"$ref": schema["$ref"]}, {"type": "null"}]
        _refill(schema, [("anyOf", union) if k == "$ref" else (k, v) for k, v in schema.items()])
    else:
        allow_null(schema)
        if union_keyword(schema):
            schema[union_keyword(schema)].append({"type": "null"})
    if any(is_nullable(value_at(root, path)) for path in (field.path, field.value)) != wanted:
        message = msg("The table cannot change whether `{name}` is null.", name=field.spec.name)
        raise InputError(message, _IN_THE_TEXT)


def set_type(root: Keywords, field: SchemaField, kind: FieldType, is_list: bool) -> None:
    schema = _keywords(root, field.value)
    if kind is not field.spec.type:
        _retype(_keywords(root, field.item), field.spec, kind)
    if is_list == field.spec.is_list:
        return
    was_nullable = is_nullable(schema)
    _forbid_null(schema)
    if is_list:
        items = {key: value for key, value in schema.items() if key not in _OF_THE_FIELD}
        kept = [(key, value) for key, value in schema.items() if key in _OF_THE_FIELD]
        _refill(schema, [("type", "array"), ("items", items), *kept])
    else:
        items = schema.pop("items")
        del schema["type"]
        if both := sorted(items.keys() & schema.keys()):
            message = msg("The list and its items each have their own `{key}`.", key=both[0])
            raise InputError(message, _IN_THE_TEXT)
        _refill(schema, [*items.items(), *schema.items()])
    if was_nullable:
        allow_null(schema)


def _retype(schema: Keywords, old: FieldSpec, kind: FieldType) -> None:
    was_nullable = is_nullable(schema)
    shown = {FieldType.CHOICE: ["enum"], FieldType.GROUP: ["properties", "required"]}
    for key in (*shown.get(old.type, ()), *["format"] * (old.type in DATE_FORMATS), QUOTE):
        schema.pop(key, None)
    schema.update(schema_of(FieldSpec(old.name, kind, choices=FIRST_CHOICES)))
    schema["type"] = JSON_TYPES.get(kind, "string")
    if was_nullable:
        allow_null(schema)


def _forbid_null(schema: Keywords) -> None:
    schema.pop("nullable", None)
    if "null" in type_names(schema):
        _set_types(schema, [name for name in type_names(schema) if name != "null"])
    if isinstance(schema.get("enum"), list):
        schema["enum"] = [choice for choice in schema["enum"] if choice is not None]
    if union := union_keyword(schema):
        schema[union] = [each for each in schema[union] if not is_null(each)]


def _set_types(schema: Keywords, names: list[Any]) -> None:
    if names:
        schema["type"] = names[0] if len(names) == 1 else names


def _require(schema: Keywords, name: str) -> None:
    required = schema.setdefault("required", [])
    if not isinstance(required, list):
        raise InputError(msg("`required` is not a list of names here."), _IN_THE_TEXT)
    if name not in required:
        required.append(name)


def _set_or_drop(schema: Keywords, key: str, value: object) -> None:
    if value:
        schema[key] = value
    else:
        schema.pop(key, None)


def _refill(schema: Keywords, members: list[tuple[str, Any]]) -> None:
    schema.clear()
    schema.update(members)


def _keywords(root: Keywords, path: SchemaPath) -> Keywords:
    schema = value_at(root, path)
    if not isinstance(schema, dict):
        raise InputError(msg("This field's schema is not an object."), _IN_THE_TEXT)
    return schema


def _refuse_if_named_elsewhere(owner: Keywords, name: str) -> None:
    for key in _NAMING_KEYS:
        if _mentions(owner.get(key), name):
            raise InputError(
                msg("`{key}` refers to `{name}` too.", key=key, name=name), _IN_THE_TEXT
            )


def _mentions(value: Any, name: str) -> bool:
    if isinstance(value, dict):
        return name in value or _mentions(list(value.values()), name)
    return (
        any(_mentions(each, name) for each in value) if isinstance(value, list) else value == name
    )
