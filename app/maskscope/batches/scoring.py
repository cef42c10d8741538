"""Scores outputs against the `expected` column, or columns such as `expected.city`."""

import json
from collections.abc import Iterator, Mapping
from decimal import Decimal, InvalidOperation
from functools import lru_cache

from maskscope.batches.inputs import Inputs
from maskscope.batches.values import values_in
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold
from maskscope.export.outputs import is_json
from maskscope.runs.fields import json_values

WHOLE = "output"  # the field name that stands for the whole output
_EXPECTED = "expected"


def check_expected(inputs: Inputs, writes_json: bool) -> None:
    for index, name in enumerate(inputs.columns if writes_json else ()):
        for number, cells in enumerate(inputs.rows if fold(name) == _EXPECTED else ()):
            if cells[index].startswith(("{", "[")) and not is_json(cells[index]):
                message = msg(
                    "`{name}` is not valid JSON in row {row}: `{text}`.",
                    name=name,
                    row=number,
                    text=cells[index][:60],
                )
                raise InputError(message, msg("Keys and strings need double quotes."))


def score(values: Mapping[str, str], text: str) -> dict[str, bool]:
    """Whether each expected field is correct. A list is one field, and an empty cell is skipped.

    JSON inside prose or a code fence is extracted, so an unconstrained answer is scored fairly.
    """
    expected = dict(_expectations(values))
    if not expected:
        return {}
    if expected.keys() == {""} and is_same_value(expected[""], text):
        return {WHOLE: True}  # even if the text contains something that looks like JSON
    actual = {fold(pointer): _read(value) for pointer, value in values_in(text).items()}
    if expected.keys() == {""} and len(actual) == 1:  # a bare label, for an object with one field
        actual = {"": next(iter(actual.values()))}
    verdicts = {}
    for field in dict.fromkeys(map(_field_of, expected)):
        ours = {fold(key): value for key, value in expected.items() if _field_of(key) == field}
        theirs = {key: value for key, value in actual.items() if _field_of(key) == fold(field)}
        right = ours.keys() == theirs.keys() and all(
            is_same_value(ours[key], theirs[key]) for key in ours
        )
        verdicts[field[1:].replace("/", ".") or WHOLE] = right
    return verdicts


@lru_cache(maxsize=1024)
def expected_path(column: str) -> tuple[str, ...] | None:
    """`("address", "zip")` for `expected.address.zip`, and None for a column of input."""
    head, *path = column.split(".")
    return tuple(map(str.strip, path)) if fold(head) == _EXPECTED else None


def _expectations(values: Mapping[str, str]) -> Iterator[tuple[str, object]]:
    for name, cell in values.items():
        if (path := expected_path(name)) is None or not cell:
            continue
        base = "".join(f"/{part}" for part in path)
        if cell.startswith(("{", "[")) and is_json(cell):
            for pointer, value in (json_values(cell) or {}).items():
                yield base + pointer, _read(value)
        else:
            yield base, cell


def _read(value: str) -> object:
    """Parses integers as `Decimal`, since `int` rejects numbers with thousands of digits."""
    return json.loads(value, parse_int=Decimal)


def _field_of(pointer: str) -> str:
    """The part of a pointer before its first list index."""
    parts = pointer.split("/")
    return "/".join(parts[: next((i for i, p in enumerate(parts) if p.isdecimal()), None)])


def is_same_value(expected: object, actual: object) -> bool:
    """Compares numbers by value, and text ignoring letter case and repeated spaces."""
    if isinstance(expected, Decimal | float) or isinstance(actual, Decimal | float):
        try:
            return Decimal(str(expected)) == Decimal(str(actual))
        except InvalidOperation:
            return False
    return _words(expected) == _words(actual)


def _words(value: object) -> list[str]:
    return (value if isinstance(value, str) else json.dumps(value)).casefold().split()
