"""Inputs as named columns of text, and how to take them from a grid of cells."""

import hashlib
import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from maskscope.domain.errors import DocumentError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.templates import fold


class InputSource(FrozenModel):
    """A file or a folder. The other fields settle what is otherwise detected."""

    path: Path
    encoding: str = ""
    delimiter: str = Field(default="", max_length=1)
    sheet: str = ""
    header_row: int | None = Field(default=None, ge=1)


@dataclass(frozen=True, slots=True)
class Inputs:
    """`notes` say what was assumed or passed over in reading."""

    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ((),)
    notes: tuple[str, ...] = ()

    def values(self, index: int) -> dict[str, str]:
        return dict(zip(self.columns, self.rows[index], strict=True))

    def fingerprint(self) -> str:
        """Of the values alone, so that saving the file another way changes nothing."""
        digest = hashlib.sha256()
        for cells in (tuple(map(fold, self.columns)), *self.rows):
            digest.update(json.dumps(cells).encode())
        return digest.hexdigest()


@dataclass(frozen=True, slots=True)
class GridLine:
    """A line of a grid, without the empty cells at its end. `number` counts from 1."""

    number: int
    cells: tuple[str, ...]

    @classmethod
    def of(cls, number: int, cells: Sequence[str]) -> "GridLine":
        tidied = [tidy(cell) for cell in cells]
        while tidied and not tidied[-1]:
            tidied.pop()
        return cls(number, tuple(tidied))

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    def names(self, wanted: frozenset[str]) -> int:
        return len(wanted.intersection(map(fold, self.cells)))


def tidy(cell: str) -> str:
    """The same text, whichever system saved it."""
    text = cell.replace("\r\n", "\n").replace("\r", "\n").strip().strip("\ufeff")
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())


def under_header(lines: Sequence[GridLine], header: GridLine | None, place: str) -> Inputs:
    if header is None:
        raise DocumentError(f"{place} has no header row.")
    body, notes = _without_repeats([line for line in lines if line.number > header.number], header)
    width = len(header.cells)
    for line in body:
        if len(line.cells) > width:
            raise DocumentError(
                f"Line {line.number} of {place} has {len(line.cells)} cells, and its header on "
                f"line {header.number} has {width}.",
                "Give every column a name, and put quotes around a cell that holds the delimiter.",
            )
    padded = [line.cells + ("",) * (width - len(line.cells)) for line in body]
    used = [i for i in range(width) if header.cells[i] or any(cells[i] for cells in padded)]
    columns = tuple(" ".join(header.cells[i].split()) or f"column {i + 1}" for i in used)
    _reject_duplicates(columns, place)
    if header is not lines[0]:
        notes = (f"The header is on line {header.number}. What is above it is passed over.", *notes)
    return Inputs(columns, tuple(tuple(cells[i] for i in used) for cells in padded), notes)


def _without_repeats(
    body: list[GridLine], header: GridLine
) -> tuple[list[GridLine], tuple[str, ...]]:
    """Joined files repeat their header. In a single column, the same word may well be a value."""
    repeats = [line for line in body if line.cells == header.cells]
    if not repeats or all(line.filled == 1 for line in body):
        return body, ()
    note = f"The header is repeated on {name_lines(repeats)}. A repeat is passed over."
    return [line for line in body if line.cells != header.cells], (note,)


def name_lines(lines: Sequence[GridLine]) -> str:
    more = f" and {len(lines) - 1:,} more" if len(lines) > 1 else ""
    return f"line {lines[0].number}{more}"


def _reject_duplicates(columns: Sequence[str], place: str) -> None:
    seen: dict[str, str] = {}
    for name in columns:
        if fold(name) in seen:
            message = f"{place} has two columns called `{seen[fold(name)]}` and `{name}`."
            raise DocumentError(message, "Rename one: letter case and spaces do not count.")
        seen[fold(name)] = name
