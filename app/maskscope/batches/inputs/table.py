"""Inputs as named columns of text, and their conversion from a grid of cells."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import Field

from maskscope.domain.errors import DocumentError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold

DOCUMENT_COLUMNS = ("name", "text")
_CONTROL_CODE = re.compile(r"[\x00-\x06\x0e-\x19]")  # logs and old editors write the others
_CONTROL_SHARE = 0.02
_FENCED = re.compile(r"```\w*(\s.*)```\s*", re.DOTALL)
_TOTALS = ("total", "totals", "grandtotal", "合计", "总计", "合計")
RENAME_HINT = msg("Rename one of them. Letter case and spaces are ignored in names.")


class InputSource(FrozenModel):
    """An input file or folder. The other fields override what is otherwise detected."""

    path: Path
    encoding: str = ""
    delimiter: str = Field(default="", max_length=1)
    sheet: str = ""
    header_row: int | None = Field(default=None, ge=1)


@dataclass(frozen=True, slots=True)
class Inputs:
    """The rows of a batch's input. `notes` say what was assumed or skipped while reading.

    `unreadable` gives the error for each row whose document could not be read, by the row's index.
    Its text is empty, and it must not be run. `hint` says how a missing column may be found.
    """

    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ((),)
    notes: tuple[str, ...] = ()
    unreadable: Mapping[int, str] = field(default_factory=dict)
    hint: str = ""

    def values(self, index: int) -> dict[str, str]:
        return dict(zip(self.columns, self.rows[index], strict=True))

    def fingerprint(self, unread: Collection[int] = ()) -> str:
        """A hash of the values only, so it does not change if the file is saved another way.

        The documents in the rows `unread` count as empty, as they do when they cannot be read.
        """
        digest, skipped = hashlib.sha256(), set(unread)
        rows = ((*row[:1], "") if i in skipped else row for i, row in enumerate(self.rows))
        for cells in (tuple(map(fold, self.columns)), *rows):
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


def document_name(values: Mapping[str, str]) -> str:
    """The file that a row was read from, or "" for a row of a table."""
    name = values["name"] if tuple(values) == DOCUMENT_COLUMNS else ""
    return name if "." in name else ""  # a table may have the same columns


def tidy(cell: str) -> str:
    """Normalises line ends, outer whitespace and Unicode, which vary between systems."""
    text = cell.replace("\r\n", "\n").replace("\r", "\n").strip().strip("\ufeff")
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())


def checked_text(text: str, path: Path) -> str:
    """Refuses binary data, which some encodings decode without an error. Drops stray zero bytes."""
    text = text.rstrip("\0")
    codes = len(_CONTROL_CODE.findall(text))
    if codes > 1 + _CONTROL_SHARE * len(text) or text.startswith("%PDF-"):
        message = msg("{path} is not a text file.", path=path)
        raise DocumentError(message, msg("Save it as PDF, DOCX, EML, HTML or text."))
    return text.replace("\0", "")


def unfenced(text: str) -> str:
    """Removes a code fence around the whole text, as saved from a chat."""
    return fenced[1] if (fenced := _FENCED.fullmatch(text)) else text


def under_header(lines: Sequence[GridLine], header: GridLine | None, place: str) -> Inputs:
    if header is None:
        raise DocumentError(msg("{place} has no header row.", place=place))
    body, notes = _without_repeats([line for line in lines if line.number > header.number], header)
    width = len(header.cells)
    for line in body:
        if len(line.cells) > width:
            message = msg(
                "Line {line} of {place} has {cells} cells, but its header on line {header} has "
                "{width}.",
                line=line.number,
                place=place,
                cells=len(line.cells),
                header=header.number,
                width=width,
            )
            hint = msg(
                "Name every column, and put quotes around cells that contain the delimiter. If "
                "the header is on another line, give that line with `--header-row`."
            )
            raise DocumentError(message, hint)
    padded = [line.cells + ("",) * (width - len(line.cells)) for line in body]
    used = [i for i in range(width) if header.cells[i] or any(cells[i] for cells in padded)]
    columns = tuple(" ".join(header.cells[i].split()) or f"column {i + 1}" for i in used)
    _reject_duplicates(columns, place)
    if body and fold(next(filter(None, body[-1].cells))).rstrip(":") in _TOTALS:
        note = msg("Line {n} looks like a total, but is run like any other row.", n=body[-1].number)
        notes = (*notes, note)
    if header is not lines[0]:
        note = msg("The header is on line {n}. The lines above it were skipped.", n=header.number)
        notes = (note, *notes)
    return Inputs(columns, tuple(tuple(cells[i] for i in used) for cells in padded), notes)


def _without_repeats(
    body: list[GridLine], header: GridLine
) -> tuple[list[GridLine], tuple[str, ...]]:
    """Drops the repeated headers of concatenated files. In a single column they may be data."""
    repeats = [line for line in body if line.cells == header.cells]
    if not repeats or all(line.filled == 1 for line in body):
        return body, ()
    note = msg("Skipped a repeated header on {lines}.", lines=name_lines(repeats))
    return [line for line in body if line.cells != header.cells], (note,)


def name_lines(lines: Sequence[GridLine]) -> str:
    if len(lines) == 1:
        return msg("line {line}", line=lines[0].number)
    return msg("line {line} and {count:,} more", line=lines[0].number, count=len(lines) - 1)


def _reject_duplicates(columns: Sequence[str], place: str) -> None:
    seen: dict[str, str] = {}
    for name in columns:
        if (first := seen.get(fold(name))) is not None:
            message = msg(
                "{place} has two columns called `{a}` and `{b}`.", place=place, a=first, b=name
            )
            raise DocumentError(message, RENAME_HINT)
        seen[fold(name)] = name
