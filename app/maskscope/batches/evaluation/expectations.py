"""What a row should have written, from its `expected` columns or from a person's review."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from maskscope.batches.corrections import RowReview, corrected
from maskscope.batches.rows import BatchRow
from maskscope.batches.scoring import expected_path
from maskscope.batches.values import values_in

_DECODER = json.JSONDecoder(parse_float=Decimal, parse_int=Decimal, parse_constant=str)
_UNCHECKED = object()


@dataclass(frozen=True, slots=True)
class Expectation:
    """The right `value`, as parsed JSON. If it `is_whole`, a key that it lacks has no value.

    Otherwise nothing is known about such a key. `blank` has the paths of the empty cells.
    """

    value: Any
    is_whole: bool = True
    blank: tuple[tuple[str, ...], ...] = ()


def expected_in(cells: Mapping[str, str]) -> Expectation | None:
    """Reads the column `expected`, or columns such as `expected.city`. None if all are empty."""
    paths = {
        path: cell for name, cell in cells.items() if (path := expected_path(name)) is not None
    }
    filled = {path: _cell_value(cell) for path, cell in paths.items() if cell}
    if not filled:
        return None
    blank = tuple(path for path in paths if path and path not in filled)
    return Expectation(_nested(filled), () in filled, blank)


def expected_after(row: BatchRow, review: RowReview | None) -> Expectation | None:
    """The values that a person accepted or corrected. A list counts once all of it is checked."""
    if review is None or not (shown := corrected(row, review)).valid:
        return None
    whole = output_value(shown.text)
    value = _checked_part(whole, "", review.checked)
    return None if value is _UNCHECKED else Expectation(value, is_whole=value == whole)


def output_value(text: str) -> Any:
    """A JSON, XML or plain-text output as parsed JSON, with numbers as `Decimal`."""
    with suppress(ValueError, RecursionError, ArithmeticError):
        return _DECODER.decode(text)
    try:
        leaves = values_in(text).items()
        return _nested({tuple(at.split("/")[1:]): _DECODER.decode(leaf) for at, leaf in leaves})
    except (RecursionError, ArithmeticError):
        return text


def pointer_to(pointer: str, key: str | int) -> str:
    return f"{pointer}/{str(key).replace('~', '~0').replace('/', '~1')}"


def _cell_value(cell: str) -> Any:
    if cell.startswith(("{", "[", "<")):
        with suppress(ValueError, RecursionError, ArithmeticError):
            return output_value(cell) if cell[0] == "<" else _DECODER.decode(cell)
    return None if cell.casefold() == "null" else cell


def _nested(leaves: Mapping[tuple[str, ...], Any]) -> Any:
    """Builds a value from its parts. Members that are numbered from 0 make a list."""
    groups: dict[str, dict[tuple[str, ...], Any]] = {}
    for path, leaf in leaves.items():
        if path:
            groups.setdefault(path[0], {})[path[1:]] = leaf
    whole = leaves.get(())
    if not groups:
        return whole
    members = {key: _nested(group) for key, group in groups.items()}
    if "0" in members and all(map(str.isdecimal, members)):
        return [members[key] for key in sorted(members, key=int)]
    return whole | members if isinstance(whole, dict) else members


def _checked_part(value: Any, pointer: str, checked: Collection[str]) -> Any:
    if pointer in checked:
        return value
    if not isinstance(value, dict | list):
        return _UNCHECKED
    members = value.items() if isinstance(value, dict) else enumerate(value)
    parts = {key: _checked_part(each, pointer_to(pointer, key), checked) for key, each in members}
    if isinstance(value, list):
        return value if value and list(parts.values()) == value else _UNCHECKED
    return {key: part for key, part in parts.items() if part is not _UNCHECKED} or _UNCHECKED
