"""Turns the `expected` cells of a table's row into an output that the constraint can judge."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import Any

from maskscope.answers.json_text import parse_json
from maskscope.answers.words import squeezed
from maskscope.constraints.json_schema.constraint import SchemaConstraint
from maskscope.constraints.json_schema.normal_form.shapes import (
    ArrayShape,
    NullShape,
    NumberShape,
    ObjectShape,
    Shape,
    StringShape,
)
from maskscope.constraints.pasted.document import Path
from maskscope.domain.templates import fold

EXPECTED = "expected"


class _Cell(str):
    """A cell's text, whose type only the schema can tell."""


def is_expected(column: str) -> bool:
    return fold(column.split(".")[0]) == EXPECTED


class ExpectedValues:
    """Gives expected values the types, the spelling and the order of keys that a schema has.

    What cannot be made to fit is left as it is, for the validator to report.
    """

    def __init__(self, schema: SchemaConstraint) -> None:
        self._shapes_at = cache(schema.shapes_at)

    def from_cells(self, cells: Mapping[str, str], inputs: Sequence[str]) -> Any:
        """The value of the column `expected`, or of columns such as `expected.city`."""
        nested: dict[str, Any] = {}
        for column, cell in cells.items():
            *outer, last = [EXPECTED, *map(str.strip, column.split(".")[1:])]
            owner = nested
            for step in outer:
                if not isinstance(owner.get(step), dict):
                    owner[step] = {}
                owner = owner[step]
            if cell:
                owner.setdefault(last, _Cell(cell))
        return self.conformed(nested.get(EXPECTED), inputs)

    def conformed(self, value: Any, inputs: Sequence[str], path: Path = ()) -> Any:
        shapes = self._shapes_at(path)
        objects = [shape for shape in shapes if isinstance(shape, ObjectShape)]
        if isinstance(value, _Cell):
            value = _typed(value, shapes)
        if isinstance(value, _Cell) and len(objects) == len(shapes) == len(objects[0].members) == 1:
            value = {objects[0].members[0].name: value}  # a bare label
        is_numbered = isinstance(value, dict) and all(map(str.isdecimal, value))
        if is_numbered and not objects and _has(shapes, ArrayShape):
            value = [value[key] for key in sorted(value, key=int)]
        if isinstance(value, list):
            return [self.conformed(each, inputs, (*path, at)) for at, each in enumerate(value)]
        if isinstance(value, dict) and objects:
            return self._object(value, objects, inputs, path)
        if isinstance(value, str):
            return _spelled(str(value), shapes, inputs)
        is_integer = all(shape.integer for shape in shapes if isinstance(shape, NumberShape))
        if isinstance(value, Decimal) and is_integer and value == value.to_integral_value():
            return value.to_integral_value()
        return value

    def _object(
        self, value: dict[str, Any], shapes: list[ObjectShape], inputs: Sequence[str], path: Path
    ) -> Any:
        shape = max(shapes, key=lambda each: len(each.by_name.keys() & value.keys()))
        declared = {fold(name): name for name in shape.by_name}
        given = {
            key if key in shape.by_name else declared.get(fold(key), key): member
            for key, member in value.items()
        }
        if not given and shape.required and path and self._is_nullable(path):
            return None
        for name in shape.required:
            if name not in given and self._is_nullable((*path, name)):
                given[name] = None
        names = dict.fromkeys([*(name for name in shape.by_name if name in given), *given])
        return {name: self.conformed(given[name], inputs, (*path, name)) for name in names}

    def _is_nullable(self, path: Path) -> bool:
        return _has(self._shapes_at(path), NullShape)


def _has(shapes: Sequence[Shape], kind: type[Shape]) -> bool:
    return any(isinstance(shape, kind) for shape in shapes)


def _typed(cell: _Cell, shapes: Sequence[Shape]) -> Any:
    """The cell as JSON if it is JSON of a type that fits, and otherwise the cell itself."""
    with suppress(ValueError):
        value = parse_json(cell.lower() if cell.lower() in ("true", "false") else cell)
        if isinstance(value, dict | list):
            fits = _has(shapes, ObjectShape if isinstance(value, dict) else ArrayShape)
        elif value is None:
            fits = _has(shapes, NullShape)
        else:
            fits = not (_has(shapes, StringShape) or _has(shapes, ObjectShape))
        return value if fits else cell
    return cell


def _spelled(value: str, shapes: Sequence[Shape], inputs: Sequence[str]) -> str:
    """The spelling of the option, or of the quoted span, that differs only in case or spacing."""
    strings = [shape for shape in shapes if isinstance(shape, StringShape)]
    options = [option for shape in strings for option in shape.values or ()]
    if options and value not in options and all(shape.values for shape in strings):
        return next((each for each in options if squeezed(each) == squeezed(value)), value)
    if any(shape.quoted for shape in strings) and not any(value in text for text in inputs):
        pattern = re.compile(r"\s+".join(map(re.escape, value.split())), re.IGNORECASE)
        return next((found[0] for text in inputs if (found := pattern.search(text))), value)
    return value
