"""Infers fields from example outputs, or from the `expected` columns of a batch's inputs."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from maskscope.authoring.field_names import is_identifier, is_quoted_by_default
from maskscope.authoring.fields import FieldSpec, FieldType
from maskscope.domain.errors import InputError
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold

LABEL = "label"  # the field for an output that is not an object

_MOST_CHOICES = 200
_LONGEST_CHOICE = 60
_REPEATS = 2  # how often a choice must occur on average
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?")
_BETWEEN_EXAMPLES = re.compile(r"(?:[\s,\ufeff]|```\w*)*")
_DATES = {
    FieldType.DATE: re.compile(r"\d{4}-\d\d-\d\d", re.ASCII),
    FieldType.DATE_TIME: re.compile(r"\d{4}-\d\d-\d\dT[\d:.]{8,}(?:Z|[+-]\d\d:\d\d)", re.ASCII),
}


class _Cell(str):
    """A table's cell, which may stand for a number or a Boolean."""


@dataclass(frozen=True, slots=True)
class _Sample:
    """An example value, and the input that it answers, if that is known."""

    value: Any
    source: str | None = None


def is_expected(column: str) -> bool:
    """Whether a column holds right answers: `expected`, or one such as `expected.city`."""
    return fold(column.split(".")[0]) == "expected"


def fields_from_rows(rows: Iterable[Mapping[str, str]]) -> tuple[FieldSpec, ...]:
    """Infers fields from the column `expected`, or from columns such as `expected.city`.

    A field that some labelled rows leave empty may be missing. Text is quoted from the input if
    every value occurs in its row's other cells.
    """
    samples = []
    for row in rows:
        answer: dict[str, Any] = {}
        for column in filter(is_expected, row):
            path = [part.strip() for part in column.split(".")[1:]]
            _put(answer, path, _parsed(row[column]))
        if any(cell for column, cell in row.items() if is_expected(column)):
            source = "\n".join(cell for column, cell in row.items() if not is_expected(column))
            samples.append(_Sample(answer, source))
    if not (fields := _fields(samples, 0)):
        hint = msg("Name a column `expected`, or name one for each field, such as `expected.city`.")
        raise InputError(msg("The inputs have no expected values."), hint)
    return fields


def fields_from_examples(text: str) -> tuple[FieldSpec, ...]:
    """Infers fields from JSON objects that follow each other, or that are in a list."""
    decoder, at = json.JSONDecoder(), 0
    examples: list[Any] = []
    while (gap := _BETWEEN_EXAMPLES.match(text, at)) and gap.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, gap.end())
        except (ValueError, RecursionError) as error:
            line = getattr(error, "lineno", text.count("\n", 0, gap.end()) + 1)
            message = msg("Line {line} is not valid JSON.", line=line)
            raise InputError(message, msg("Keys and strings need double quotes.")) from error
        examples += value if isinstance(value, list) else [value]
    objects = [each if isinstance(each, dict) else {LABEL: each} for each in examples]
    if not (fields := _fields([_Sample(each) for each in objects], 0)):
        raise InputError(msg("The examples have no fields."))
    return fields


def _parsed(cell: str) -> Any:
    if cell.startswith(("{", "[")):
        try:
            return json.loads(cell)
        except (ValueError, RecursionError):
            pass  # text that only starts with a bracket
    return None if cell in ("", "null") else _Cell(cell)


def _put(answer: dict[str, Any], path: list[str], value: Any) -> None:
    if not path:
        if value is not None:
            answer.update(value if isinstance(value, dict) else {LABEL: value})
    elif len(path) == 1:
        answer[path[0]] = value
    else:
        if not isinstance(answer.get(path[0]), dict):
            answer[path[0]] = {}
        _put(answer[path[0]], path[1:], value)


def _fields(objects: Sequence[_Sample], depth: int) -> tuple[FieldSpec, ...]:
    names = dict.fromkeys(name for each in objects for name in each.value)
    return tuple(
        _field(name, [_Sample(each.value.get(name), each.source) for each in objects], depth)
        for name in names
    )


def _field(name: str, samples: Sequence[_Sample], depth: int) -> FieldSpec:
    given = [sample for sample in samples if sample.value is not None]
    spec = FieldSpec(name, may_be_missing=len(given) < len(samples))
    if any(isinstance(sample.value, list) for sample in given):
        spec = replace(spec, is_list=True)
        given = [_Sample(item, each.source) for each in given for item in _items(each.value)]
    if given and all(isinstance(each.value, dict) for each in given) and depth < MAX_NESTING // 4:
        children = _fields(given, depth + 1)
        if children and all(child.name.isdecimal() for child in children):  # `expected.tags.0`
            items = [_Sample(list(each.value.values()), each.source) for each in given]
            return replace(_field(name, items, depth + 1), may_be_missing=spec.may_be_missing)
        return replace(spec, type=FieldType.GROUP, children=children)
    kind = _scalar_type(name, [sample.value for sample in given])
    return _text_field(spec, given) if kind is FieldType.TEXT else replace(spec, type=kind)


def _items(value: Any) -> list[Any]:
    return [item for item in value if item is not None] if isinstance(value, list) else [value]


def _scalar_type(name: str, values: Sequence[Any]) -> FieldType:
    kinds = set(map(_type_of, values))
    has_cells = any(isinstance(value, _Cell) for value in values)
    if kinds and kinds <= {FieldType.INTEGER, FieldType.NUMBER}:
        if has_cells and is_identifier(name):
            return FieldType.TEXT
        return FieldType.NUMBER if FieldType.NUMBER in kinds else FieldType.INTEGER
    if len(kinds) == 1:
        return kinds.pop()
    return FieldType.TEXT if all(isinstance(value, str) for value in values) else FieldType.OTHER


def _type_of(value: Any) -> FieldType:
    if isinstance(value, _Cell) and value.lower() in ("true", "false"):
        return FieldType.BOOLEAN
    if isinstance(value, _Cell) and _NUMBER.fullmatch(value):
        return FieldType.NUMBER if "." in value else FieldType.INTEGER
    if isinstance(value, str):
        return next((k for k, form in _DATES.items() if form.fullmatch(value)), FieldType.TEXT)
    kinds = {bool: FieldType.BOOLEAN, int: FieldType.INTEGER, float: FieldType.NUMBER}
    return kinds.get(type(value), FieldType.OTHER)


def _text_field(spec: FieldSpec, samples: Sequence[_Sample]) -> FieldSpec:
    """Quoted if the inputs contain every value, or else a choice if few values repeat."""
    if samples and all(each.value and each.value in (each.source or "") for each in samples):
        return replace(spec, quoted=True)
    values = tuple(dict.fromkeys(str(sample.value) for sample in samples))
    is_few = 1 < len(values) <= min(_MOST_CHOICES, len(samples) / _REPEATS)
    found = sum(each.value.casefold() in (each.source or "").casefold() for each in samples)
    # Values that mostly come from the input, such as cities, are not limited to those seen.
    if is_few and max(map(len, values)) <= _LONGEST_CHOICE and found <= 0.75 * len(samples):
        return replace(spec, type=FieldType.CHOICE, choices=values)
    is_unknown = all(sample.source is None and sample.value for sample in samples)
    return replace(spec, quoted=is_unknown and is_quoted_by_default(spec.name))
