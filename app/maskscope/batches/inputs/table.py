"""Inputs as named columns of text, and how to find them in a grid of cells."""

import hashlib
import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from maskscope.batches.templates import fold
from maskscope.domain.errors import DocumentError
from maskscope.domain.request import Settings

HEAD = 50  # the lines among which a header is looked for


class InputSource(Settings):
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
class Line:
    """A line of a grid, without the empty cells at its end. `number` counts from 1."""

    number: int
    cells: tuple[str, ...]

    @classmethod
    def of(cls, number: int, cells: Sequence[str]) -> "Line":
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


def find_header(lines: Sequence[Line], source: InputSource, wanted: frozenset[str]) -> Line | None:
    """The line that names most `wanted` columns, or else the first as full as the usual line."""
    if source.header_row:
        return next((line for line in lines if line.number == source.header_row), None)
    head = lines[:HEAD]
    if naming := [line for line in head if line.names(wanted)]:
        return max(naming, key=lambda line: (line.names(wanted), min(line.filled, 2)))
    widths = sorted(line.filled for line in head)
    return next((line for line in head if line.filled >= widths[len(widths) // 2]), None)


def under_header(lines: Sequence[Line], header: Line | None, place: str) -> Inputs:
    """The lines below a header, but for any that repeat it, as joined files do."""
    if header is None:
        raise DocumentError(f"{place} has no header row.")
    body = [line for line in lines if line.number > header.number and line.cells != header.cells]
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
    _refuse_twins(columns, place)
    skipped = f"The header is on line {header.number}. What is above it is passed over."
    notes = () if header is lines[0] else (skipped,)
    return Inputs(columns, tuple(tuple(cells[i] for i in used) for cells in padded), notes)


def _refuse_twins(columns: Sequence[str], place: str) -> None:
    seen: dict[str, str] = {}
    for name in columns:
        if fold(name) in seen:
            message = f"{place} has two columns called `{seen[fold(name)]}` and `{name}`."
            raise DocumentError(message, "Rename one: letter case and spaces do not count.")
        seen[fold(name)] = name
