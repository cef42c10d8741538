"""Turns text that a reviewer typed or selected into a JSON value of the field's type."""

import json
import re
from contextlib import suppress
from datetime import date
from functools import lru_cache

from maskscope.answers.in_input import InputText
from maskscope.answers.numerals import whole_number
from maskscope.answers.words import folded, squeezed
from maskscope.authoring.fields import FieldSpec, FieldType
from maskscope.authoring.schema_text import SchemaText
from maskscope.batches.corrections import exact_value
from maskscope.batches.rows import ExactNumber, one_line
from maskscope.constraints.choice.listing import read_listing
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.messages import msg
from maskscope.domain.request import ConstraintSpec

_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]{1,3})?")
_AMOUNT = re.compile(r"([^\d]*?)(\.?\d(?:[\d.,'’ ]*\d)?)[^\d]*")
_LONGEST_SCALAR = 80


@lru_cache(4)
def fields_in(spec: ConstraintSpec) -> tuple[FieldSpec, ...]:
    """The fields of a constraint that is a schema of an object, or of a list of objects."""
    source = spec.derived.text if spec.derived else spec.source * (spec.kind == "json_schema")
    with suppress(ConstraintError):
        if found := SchemaText(source).fields:
            return tuple(field.spec for field in found.fields)
    return ()


def field_at(spec: ConstraintSpec, pointer: str) -> FieldSpec | None:
    """The field that has the value at `pointer`, if the constraint declares one."""
    if spec.kind == "choice":
        return FieldSpec("", FieldType.CHOICE, choices=_choices(spec))
    field, fields = None, fields_in(spec)
    for step in pointer.split("/")[1:]:
        name = step.replace("~1", "/").replace("~0", "~")
        if named := next((each for each in fields if each.name == name), None):
            field, fields = named, named.children
        elif not step.isdecimal():
            return None
    return field


def _choices(spec: ConstraintSpec) -> tuple[str, ...]:
    with suppress(ConstraintError):
        return tuple(dict.fromkeys(option.text for option in read_listing(spec.source).options))
    return ()


def selected_values(text: str, field: FieldSpec | None, current: str) -> list[str]:
    """Each way to read `text` as the field's value, in JSON. `current` is its value now."""
    text, kind = text.strip(), _type_of(field, current)
    if not text or (len(text) > _LONGEST_SCALAR and kind is not FieldType.TEXT):
        return []
    match kind:
        case FieldType.NUMBER | FieldType.INTEGER:
            return _numbers(text, kind is FieldType.INTEGER)
        case FieldType.DATE:
            return [f'"{day}"' for day in _dates(text)]
        case FieldType.BOOLEAN:
            return [text.lower()] * (text.lower() in ("true", "false"))
        case FieldType.CHOICE if field:
            return [one_line(c) for c in field.choices if squeezed(str(c)) == squeezed(text)]
    return [one_line(text)]


def typed_value(text: str, field: FieldSpec | None, current: str) -> str:
    """The JSON for typed text. What does not fit the type is left for the validator to refuse."""
    kind, bare = _type_of(field, current), text.strip()
    if not bare:
        return '""' if kind is FieldType.TEXT and not (field and field.may_be_missing) else "null"
    if kind in (FieldType.NUMBER, FieldType.INTEGER) and _JSON_NUMBER.fullmatch(bare):
        return bare
    if current in ("[]", "{}") or (current == "null" and (field is None or _is_container(field))):
        with suppress(ValueError, RecursionError):
            json.loads(bare, parse_constant=int)
            return bare
    readings = [] if kind is FieldType.TEXT else selected_values(bare, field, current)
    if len(readings) > 1:
        shown = [f"`{each}`" for each in readings]
        message = msg("This could mean {readings:or}.", readings=shown)
        raise InputError(message, msg("Type the one that you mean."))
    value = readings[0] if readings else one_line(text)
    return f"[{value}]" if current == "[]" else value


def _is_container(field: FieldSpec) -> bool:
    return field.is_list or field.type is FieldType.GROUP


def _type_of(field: FieldSpec | None, current: str) -> FieldType:
    if field and field.type is not FieldType.OTHER:
        return field.type
    value = exact_value(current)
    if isinstance(value, bool):
        return FieldType.BOOLEAN
    return FieldType.NUMBER if isinstance(value, ExactNumber) else FieldType.TEXT


def _numbers(text: str, is_integer: bool) -> list[str]:
    """A unit or a currency around the digits is dropped."""
    amount = _AMOUNT.fullmatch(folded(text))
    sign = "-" if amount and re.search(r"(?<!\w)[-−]\W*$", amount[1]) else ""
    numbers = whole_number(amount[2] if amount else folded(text))
    if is_integer:
        numbers = [n.to_integral_value() for n in numbers if n == n.to_integral_value()]
    return [f"{sign}{number:f}" for number in dict.fromkeys(numbers)]


def _dates(text: str) -> list[date]:
    """Day and month may be either way round, unless the year comes first or the month is named."""
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    years = [number for number in numbers if 1000 <= number <= 9999]
    if len(years) != 1 or len(numbers) not in (2, 3):
        return []
    rest = [number for number in numbers if number != years[0]]
    pairs = [(month, rest[0]) for month in range(1, 13)]
    if len(rest) == 2:
        pairs = [(rest[0], rest[1])] + [(rest[1], rest[0])] * (numbers[0] != years[0])
    found, source = [], InputText(text)
    for month, day in dict.fromkeys(pairs):
        with suppress(ValueError, OverflowError):
            found.append(date(years[0], month, day))
    return [day for day in found if source.holds(f'"{day}"')]
