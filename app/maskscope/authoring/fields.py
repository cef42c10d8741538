"""The fields of a JSON Schema, as the field table shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

Keywords = dict[str, Any]
SchemaPath = tuple[str | int, ...]

QUOTE = "x-quote"
_MOST_FIELDS = 2000  # references can multiply a short schema's fields
_SHOWN = frozenset({"type", "description", "enum", "nullable", "properties", "required", QUOTE})
_COMBINATORS = frozenset({"$ref", "allOf", "anyOf", "oneOf", "const"})


class FieldType(Enum):
    TEXT = auto()
    NUMBER = auto()
    INTEGER = auto()
    BOOLEAN = auto()
    DATE = auto()
    DATE_TIME = auto()
    CHOICE = auto()
    GROUP = auto()
    OTHER = auto()  # anything that the table has no name for


JSON_TYPES = {
    FieldType.TEXT: "string",
    FieldType.NUMBER: "number",
    FieldType.INTEGER: "integer",
    FieldType.BOOLEAN: "boolean",
    FieldType.GROUP: "object",
    FieldType.DATE: "string",
    FieldType.DATE_TIME: "string",
}
DATE_FORMATS = {FieldType.DATE: "date", FieldType.DATE_TIME: "date-time"}


@dataclass(frozen=True, slots=True)
class FieldSpec:
    """A field. In a list, `type`, `quoted`, `choices` and `children` describe each item."""

    name: str
    type: FieldType = FieldType.TEXT
    is_list: bool = False
    description: str = ""
    may_be_missing: bool = False
    quoted: bool = False
    choices: tuple[Any, ...] = ()
    children: tuple["FieldSpec", ...] = ()


@dataclass(frozen=True, slots=True)
class SchemaField:
    """A field found in a schema, with the paths of its parts.

    `owner` is the object that declares it. `value` is the subschema that gives its type, and `item`
    is that of its items if it is a list, and otherwise the same. `others` lists the keywords that
    the table does not show. A `shared` field takes its type from a `$ref`.
    """

    spec: FieldSpec
    depth: int
    owner: SchemaPath
    value: SchemaPath
    item: SchemaPath
    others: tuple[str, ...]
    shared: bool
    children: tuple["SchemaField", ...]

    @property
    def path(self) -> SchemaPath:
        return (*self.owner, "properties", self.spec.name)

    @property
    def can_change_type(self) -> bool:
        return not self.shared and self.spec.type is not FieldType.OTHER

    @property
    def can_quote(self) -> bool:
        return self.spec.type is FieldType.TEXT or self.spec.quoted


@dataclass(frozen=True, slots=True)
class SchemaFields:
    """The `fields` of the object at `owner`, which is the root or the item of a root array."""

    owner: SchemaPath = ()
    fields: tuple[SchemaField, ...] = ()


def fields_of(schema: Any) -> SchemaFields | None:
    """The fields of a schema, or None if it describes neither an object nor a list of objects."""
    reader = _Reader(schema)
    owner = reader.resolved(())
    if reader.is_list(owner):
        owner = reader.resolved((*owner, "items"))
    if schema != {} and _type_of(value_at(schema, owner)) is not FieldType.GROUP:
        return None
    return SchemaFields(owner, reader.fields(owner, ()))


def schema_of(spec: FieldSpec) -> Keywords:
    """The subschema of a new field. One that may be missing is nullable."""
    schema: Keywords = {"type": JSON_TYPES[spec.type]} if spec.type in JSON_TYPES else {}
    if spec.type in DATE_FORMATS:
        schema["format"] = DATE_FORMATS[spec.type]
    elif spec.type is FieldType.CHOICE:
        schema["enum"] = list(spec.choices)
    elif spec.type is FieldType.GROUP:
        schema = object_of(spec.children)
    if spec.quoted:
        schema[QUOTE] = True
    if spec.is_list:
        schema = {"type": "array", "items": schema}
    if spec.may_be_missing:
        allow_null(schema)
    return schema | ({"description": spec.description} if spec.description else {})


def object_of(specs: Sequence[FieldSpec]) -> Keywords:
    properties = {spec.name: schema_of(spec) for spec in specs}
    return {"type": "object", "properties": properties, "required": list(properties)}


def allow_null(schema: Keywords) -> None:
    """Adds null to the `type` and the `enum` of a subschema, where it has them."""
    if "type" in schema and "null" not in type_names(schema):
        schema["type"] = [*type_names(schema), "null"]
    if isinstance(schema.get("enum"), list) and None not in schema["enum"]:
        schema["enum"].append(None)


def type_names(schema: Keywords) -> list[Any]:
    declared = schema.get("type", [])
    # YAML reads an unquoted `null` as no value.
    return ["null" if name is None else name for name in _listed(declared)]


def union_keyword(schema: Any) -> str:
    """`anyOf` or `oneOf`, if the subschema has a list of alternatives under that name."""
    names = ("anyOf", "oneOf") if isinstance(schema, dict) else ()
    return next((name for name in names if isinstance(schema.get(name), list)), "")


def is_null(schema: Any) -> bool:
    return isinstance(schema, dict) and type_names(schema) == ["null"]


def is_nullable(schema: Any) -> bool:
    if not isinstance(schema, dict):
        return schema is True
    if "type" in schema and "null" not in type_names(schema) and not schema.get("nullable"):
        return False
    if "enum" in schema:
        return None in _listed(schema["enum"])
    if union := union_keyword(schema):
        return any(map(is_nullable, schema[union]))
    return "type" in schema or _COMBINATORS.isdisjoint(schema)


def value_at(schema: Any, path: SchemaPath) -> Any:
    """The value at `path`, or None if there is none."""
    try:
        for step in path:
            schema = schema[int(step) if isinstance(schema, list) else step]
    except (LookupError, TypeError, ValueError):
        return None
    return schema


def local_path(reference: object) -> SchemaPath | None:
    """The path that a `$ref` names, if it is a JSON Pointer into the same text."""
    if not isinstance(reference, str) or not f"{reference}/".startswith("#/"):
        return None
    return tuple(step.replace("~1", "/").replace("~0", "~") for step in reference.split("/")[1:])


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _type_of(schema: Any) -> FieldType:
    if not isinstance(schema, dict):
        return FieldType.OTHER
    names = [name for name in type_names(schema) if name != "null"]
    if isinstance(schema.get("enum"), list):
        return FieldType.CHOICE
    if names in ([], ["object"]) and "properties" in schema:
        return FieldType.GROUP if isinstance(schema["properties"], dict) else FieldType.OTHER
    for kind, name in DATE_FORMATS.items():
        if names == ["string"] and schema.get("format") == name:
            return kind
    return next((kind for kind, name in JSON_TYPES.items() if names == [name]), FieldType.OTHER)


class _Reader:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._count = 0

    def resolved(self, path: SchemaPath) -> SchemaPath:
        return self._chain(path)[-1]

    def is_list(self, path: SchemaPath) -> bool:
        schema = value_at(self._root, path)
        names = type_names(schema) if isinstance(schema, dict) else []
        is_array = [name for name in names if name != "null"] == ["array"]
        return is_array and isinstance(schema.get("items"), dict)

    def fields(self, owner: SchemaPath, outer: tuple[SchemaPath, ...]) -> tuple[SchemaField, ...]:
        names = value_at(self._root, (*owner, "properties")) or ()
        self._count += len(names)
        return tuple(self._field(owner, name, (*outer, owner)) for name in names)

    def _chain(self, path: SchemaPath) -> list[SchemaPath]:
        """The subschemas that lead to a type, through references and unions with null."""
        chain = [path]
        while isinstance(schema := value_at(self._root, chain[-1]), dict):
            if {"type", "enum", "properties"} & schema.keys():
                break
            target = local_path(schema.get("$ref"))
            if union := union_keyword(schema):
                others = [at for at, each in enumerate(schema[union]) if not is_null(each)]
                target = (*chain[-1], union, others[0]) if len(others) == 1 else None
            if target is None or target in chain or value_at(self._root, target) is None:
                break
            chain.append(target)
        return chain

    def _field(self, owner: SchemaPath, name: str, outer: tuple[SchemaPath, ...]) -> SchemaField:
        chain = self._chain((*owner, "properties", name))
        value, is_list = chain[-1], self.is_list(chain[-1])
        item_chain = self._chain((*value, "items")) if is_list else []
        item = (item_chain or chain)[-1]
        kind = _type_of(value_at(self._root, item))
        if kind is FieldType.GROUP and (item in outer or self._count > _MOST_FIELDS):
            kind = FieldType.OTHER
        children = self.fields(item, outer) if kind is FieldType.GROUP else ()
        schemas = [value_at(self._root, path) for path in chain]
        is_required = name in _listed(value_at(self._root, (*owner, "required")))
        description = value_at(schemas[0], ("description",))
        choices = value_at(self._root, (*item, "enum")) if kind is FieldType.CHOICE else ()
        spec = FieldSpec(
            name,
            kind,
            is_list,
            description if isinstance(description, str) else "",
            not is_required or any(map(is_nullable, schemas)),
            value_at(self._root, (*item, QUOTE)) is True,
            tuple(choice for choice in choices if choice is not None),
            tuple(child.spec for child in children),
        )
        others = self._others([*chain, *item_chain], spec)
        shared = item[: len(chain[0])] != chain[0]
        return SchemaField(spec, len(outer) - 1, owner, value, item, others, shared, children)

    def _others(self, paths: list[SchemaPath], spec: FieldSpec) -> tuple[str, ...]:
        shown = set(_SHOWN)
        shown.update(["items"] * spec.is_list, ["format"] * (spec.type in DATE_FORMATS))
        found: list[str] = []
        for path in paths:
            schema = value_at(self._root, path)
            passed = {"anyOf", "oneOf"} if self.resolved(path) != path else set()
            if isinstance(schema, dict):
                found += (key for key in schema if key not in shown | passed)
        return tuple(dict.fromkeys(found))
