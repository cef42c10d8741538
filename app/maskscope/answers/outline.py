"""An outline of the output: its fields, their descriptions and the values that they take."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from maskscope.constraints.base import Constraint
from maskscope.constraints.choice.constraint import ChoiceConstraint
from maskscope.constraints.json_schema.constraint import SchemaConstraint
from maskscope.constraints.json_schema.loading.values import to_json, to_pointer
from maskscope.constraints.json_schema.normal_form.shapes import (
    ArrayShape,
    BooleanShape,
    NullShape,
    NumberShape,
    ObjectShape,
    Shape,
    StringShape,
)
from maskscope.constraints.pasted.document import Path
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.registry import read_constraint
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.steps import NULL

_MOST_FIELDS = 300  # references can multiply a short schema's fields
_DEEPEST = 8


@dataclass(frozen=True, eq=False)
class OutputField:
    """A place in the output, which may be the whole of it. `shapes` leaves out null.

    `options` are its values as they are written, if they can be listed. `notes` describe some of
    them. It is `irregular` if `members` and `item` cannot show its structure.
    """

    path: Path = ()
    description: str = ""
    shapes: tuple[Shape, ...] = ()
    nullable: bool = False
    required: bool = True
    options: tuple[str, ...] = ()
    notes: tuple[tuple[str, str], ...] = ()
    members: tuple["OutputField", ...] = ()
    item: "OutputField | None" = None
    irregular: bool = False
    is_json: bool = True

    @cached_property
    def pointer(self) -> str:
        return to_pointer(self.path)

    @property
    def name(self) -> str:
        return next((step for step in reversed(self.path) if isinstance(step, str)), "")

    @property
    def may_be_missing(self) -> bool:
        return self.nullable or not self.required

    @property
    def candidates(self) -> tuple[str, ...]:
        """The options, then null if the value may be null or left out."""
        return (*self.options, *[NULL] * self.may_be_missing)

    @property
    def text(self) -> StringShape | None:
        """Its shape, if it is a string with no list of values, pattern or format."""
        match self.shapes:
            case (StringShape(values=None, searches=(), formats=()) as shape,):
                return shape
        return None

    def walk(self, items: bool = True) -> Iterator["OutputField"]:
        """This field and all inside it, in the order in which they are written."""
        yield self
        for inner in (*self.members, *([self.item] if self.item and items else [])):
            yield from inner.walk(items)


def for_any_input(spec: ConstraintSpec) -> ConstraintSpec:
    """The spec that all of a task's rows have in common."""
    return spec.replace(quotable=() if spec.may_quote else None)


def unwrapped(constraint: Constraint) -> Constraint:
    while isinstance(constraint, EmbeddedConstraint):
        constraint = constraint.inner
    return constraint


def outline_of(spec: ConstraintSpec) -> OutputField:
    return _outline(for_any_input(spec))


@lru_cache(maxsize=8)
def _outline(spec: ConstraintSpec) -> OutputField:
    match unwrapped(read_constraint(spec)):
        case SchemaConstraint() as schema:
            return _SchemaReader(schema).field((), ())
        case ChoiceConstraint() as choice:
            return OutputField(options=choice.texts, is_json=False)
    return OutputField(irregular=True, is_json=False)


class _SchemaReader:
    def __init__(self, schema: SchemaConstraint) -> None:
        self._schema = schema
        self._count = 0

    def field(self, path: Path, outer: tuple[Shape, ...], required: bool = True) -> OutputField:
        self._count += 1
        every, schemas = self._schema.shapes_at(path), self._schema.subschemas_at(path)
        shapes = tuple(shape for shape in every if not isinstance(shape, NullShape))
        described = [each for each in schemas if each.description]
        notes = {to_json(each["const"]): each.description for each in described if "const" in each}
        field = OutputField(
            path,
            next((each.description for each in described if "const" not in each), ""),
            shapes,
            nullable=len(shapes) < len(every),
            required=required,
            options=_options(shapes),
            notes=tuple(notes.items()),
        )
        if not any(isinstance(shape, ObjectShape | ArrayShape) for shape in shapes):
            return field
        is_too_big = self._count > _MOST_FIELDS or len(path) > _DEEPEST or shapes[0] in outer
        match () if is_too_big else shapes:
            case (ObjectShape() as shape,) if shape.members:
                names = (each.name for each in shape.members if each.name not in shape.forbidden)
                members = (
                    self.field((*path, name), (*outer, shape), name in shape.required)
                    for name in names
                )
                has_patterns = any(rule.pattern for rule in shape.rules)
                return replace(field, members=tuple(members), irregular=has_patterns)
            case (ArrayShape(prefix=(), contains=()) as shape,):
                return replace(field, item=self.field((*path, 0), (*outer, shape)))
        return replace(field, irregular=True)


def _options(shapes: tuple[Shape, ...]) -> tuple[str, ...]:
    values: list[object] = []
    for shape in shapes:
        if not isinstance(shape, StringShape | NumberShape | BooleanShape) or shape.values is None:
            return ()
        values += shape.values
    return tuple(dict.fromkeys(map(to_json, values)))
