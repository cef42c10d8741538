"""Writes CSV and XLSX row by row, so that a spreadsheet never evaluates text as a formula."""

import csv
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

from maskscope.batches.rows import Cell, ExactNumber, cell_text
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg

if TYPE_CHECKING:
    from xlsxwriter.worksheet import Worksheet

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")
_LONGEST_NUMBER = 21  # this also keeps an exponent within the range of Decimal


def write_csv(path: Path, table: Iterator[Sequence[Cell]]) -> None:
    # Without the byte order mark, Excel reads a legacy code page.
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        csv.writer(file).writerows(map(_escape_formula, cells) for cells in table)


def _escape_formula(cell: Cell) -> str:
    """Prefixes an apostrophe to text that a spreadsheet would evaluate."""
    text = cell_text(cell)
    is_number = isinstance(cell, ExactNumber) or _PLAIN_NUMBER.fullmatch(text)
    return f"'{text}" if _FORMULA.match(text) and not is_number else text


def write_workbook(path: Path, table: Iterator[Sequence[Cell]]) -> None:
    import xlsxwriter  # slow to load, and most launches never need it

    with path.open("wb") as file:
        try:
            with xlsxwriter.Workbook(file, {"constant_memory": True, "use_zip64": True}) as book:
                sheet = book.add_worksheet("Rows")
                sheet.freeze_panes(1, 0)
                sheet.set_row(0, None, book.add_format({"bold": True}))
                for line, cells in enumerate(table):
                    _write_line(sheet, line, cells)
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None  # the OSError that it wraps


def _write_line(sheet: "Worksheet", line: int, cells: Sequence[Cell]) -> None:
    for column, cell in enumerate(cells):
        if isinstance(cell, bool):
            refused = sheet.write_boolean(line, column, cell)
        elif isinstance(cell, ExactNumber) and _fits_in_15_digits(cell):
            refused = sheet.write_number(line, column, float(cell))
        else:
            refused = cell and _write_text(sheet, line, column, cell)
        if refused:
            message = msg(
                "Row {row} does not fit in a sheet, which is limited to 32,767 characters per "
                "cell, 16,384 columns and 1,048,576 rows.",
                row=cells[0],
            )
            raise InputError(message, msg("Export to CSV or JSONL."))


def _write_text(sheet: "Worksheet", line: int, column: int, text: str) -> int:
    """Writes a plain string, never a formula or a link."""
    text = text.encode(errors="backslashreplace").decode()
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and write it unescaped.
        return int(sheet.write_rich_string(line, column, text[:1], text[1:2], text[2:]))
    return int(sheet.write_string(line, column, text))


def _fits_in_15_digits(number: ExactNumber) -> bool:
    """Whether a spreadsheet, which keeps 15 significant digits, can store the number exactly."""
    kept = f"{float(number):.15g}"
    return len(number) < _LONGEST_NUMBER and "inf" not in kept and Decimal(kept) == Decimal(number)
