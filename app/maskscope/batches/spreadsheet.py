"""Writes CSV and XLSX row by row, so that a spreadsheet never evaluates text as a formula."""

import csv
import io
import re
import traceback
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from maskscope.batches.rows import Cell, ExactNumber, cell_text
from maskscope.batches.tables import CellMark, ExportedRow, ExportedTable, TableCell
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg

if TYPE_CHECKING:
    from xlsxwriter import Workbook
    from xlsxwriter.format import Format

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")
_LONGEST_NUMBER = 21  # this also keeps an exponent within the range of Decimal
_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d)?)?")  # a sheet has no time zones
_FIRST_DATE = datetime(1900, 3, 1)  # spreadsheet programs disagree about earlier ones
_DAY, _MOMENT = "yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"
_TINTS = {CellMark.DOUBTFUL: "#FFEB9C", CellMark.CORRECTED: "#C6EFCE"}
_LEGEND = (
    "Yellow: the model was unsure, or the value is not in the input.\nGreen: corrected by a person."
)
_CELL_LENGTH = 32_767  # in UTF-16 code units
_CUT = " [… cut to fit the cell]"
_MARGIN = 3  # room for a heading's filter button
_TITLE_LENGTH = 28  # leaves room for a number, within the limit of 31
_NOT_IN_TITLE = re.compile(r"[\[\]:*?/\\'\x00-\x1f]")


def write_csv(path: Path, table: ExportedTable, rows: Iterable[ExportedRow]) -> None:
    # Without the byte order mark, Excel reads a legacy code page.
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_escape_formula(name) for name, _ in table.columns)
        writer.writerows([_escape_formula(c.value) for c in cells] for cells in table.cells(rows))


def _escape_formula(cell: Cell) -> str:
    """Prefixes an apostrophe to text that a spreadsheet would evaluate."""
    text = cell_text(cell)
    is_number = isinstance(cell, ExactNumber) or _PLAIN_NUMBER.fullmatch(text)
    return f"'{text}" if _FORMULA.match(text) and not is_number else text


def write_workbook(
    path: Path, tables: Sequence[ExportedTable], rows: Callable[[], Iterable[ExportedRow]]
) -> int:
    """Writes a sheet for each table. Returns the number of input cells that were cut to fit."""
    import xlsxwriter  # slow to load, and most launches never need it

    # After an error, XlsxWriter leaves its ZIP file open, and a failure to close it later prints a
    # traceback. So it is built in memory, and is released while that memory is still there.
    packed = io.BytesIO()
    with TemporaryDirectory(prefix="maskscope-", ignore_cleanup_errors=True) as scratch:
        options = {"constant_memory": True, "use_zip64": True, "tmpdir": scratch}
        book = xlsxwriter.Workbook(packed, options)
        try:
            cut = sum(_SheetWriter(book, table).write(rows()) for table in tables)
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            cause: OSError = error.args[0]
            traceback.clear_frames(cause.__traceback__)
            raise cause from None
        finally:
            for sheet in book.worksheets():
                with suppress(OSError):
                    sheet.row_data_fh.close()
    path.write_bytes(packed.getbuffer())
    return cut


class _SheetWriter:
    def __init__(self, book: "Workbook", table: ExportedTable) -> None:
        self._book = book
        self._table = table
        self._sheet = book.add_worksheet(_title(book, table.members_of or "Rows"))
        self._formats: dict[tuple[CellMark | None, str], Format] = {}
        self._cut = 0

    def write(self, rows: Iterable[ExportedRow]) -> int:
        sheet, columns = self._sheet, self._table.columns
        bold = self._book.add_format({"bold": True, "bottom": 1})
        for column, (name, width) in enumerate(columns):
            sheet.set_column(column, column, width + _MARGIN)
            if self._write_text(0, column, name, bold):
                raise _does_not_fit(msg("The header"))
        sheet.freeze_panes(1, 0)
        if self._table.has_marks:
            sheet.write_comment(0, 0, _LEGEND, {"x_scale": 2})
        line = 0
        for line, cells in enumerate(self._table.cells(rows), 1):
            if any(self._write_cell(line, column, cell) for column, cell in enumerate(cells)):
                raise _does_not_fit(msg("Row {row}", row=cells[0].value))
        sheet.autofilter(0, 0, line, len(columns) - 1)
        return self._cut

    def _write_cell(self, line: int, column: int, cell: TableCell) -> int:
        """Returns XlsxWriter's status, which is 0 if the cell fits."""
        sheet, value, style = self._sheet, cell.value, self._format(cell.mark)
        if isinstance(value, bool):
            return int(sheet.write_boolean(line, column, value, style))
        if not value:
            return int(sheet.write_blank(line, column, None, style))
        if isinstance(value, ExactNumber) and _fits_in_15_digits(value):
            return int(sheet.write_number(line, column, float(value), style))
        if moment := _date(value):
            style = self._format(cell.mark, _MOMENT if ":" in value else _DAY)
            return int(sheet.write_datetime(line, column, moment, style))
        text = value.encode(errors="backslashreplace").decode()
        if cell.may_be_cut and len(units := text.encode("utf-16-le")) > 2 * _CELL_LENGTH:
            text = units[: 2 * (_CELL_LENGTH - len(_CUT))].decode("utf-16-le", "ignore") + _CUT
            self._cut += 1
        return self._write_text(line, column, text, style)

    def _write_text(self, line: int, column: int, text: str, style: "Format | None") -> int:
        """Writes a plain string, never a formula or a link."""
        text = text.encode(errors="backslashreplace").decode()
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own markup, and write it unescaped.
            parts = (text[:1], text[1:2], text[2:], *([style] if style else []))
            return int(self._sheet.write_rich_string(line, column, *parts))
        return int(self._sheet.write_string(line, column, text, style))

    def _format(self, mark: CellMark | None, number_format: str = "") -> "Format | None":
        key = mark, number_format
        if any(key) and key not in self._formats:
            tint = {"bg_color": _TINTS[mark]} if mark else {}
            self._formats[key] = self._book.add_format({"num_format": number_format or 0, **tint})
        return self._formats.get(key)


def _title(book: "Workbook", name: str) -> str:
    taken = {sheet.name.lower() for sheet in book.worksheets()} | {"history"}  # Excel reserves it
    stem = _NOT_IN_TITLE.sub("_", name.encode(errors="replace").decode())[:_TITLE_LENGTH]
    titles = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(title for title in titles if title.lower() not in taken)


def _does_not_fit(what: str) -> InputError:
    message = msg(
        "{what} does not fit in a sheet, which is limited to 32,767 characters per cell, 16,384 "
        "columns and 1,048,576 rows.",
        what=what,
    )
    return InputError(message, msg("Export to CSV or JSONL."))


def _date(text: str) -> datetime | None:
    if _DATE.fullmatch(text):
        with suppress(ValueError):
            return moment if (moment := datetime.fromisoformat(text)) >= _FIRST_DATE else None
    return None


def _fits_in_15_digits(number: ExactNumber) -> bool:
    """Whether a spreadsheet, which keeps 15 significant digits, can store the number exactly."""
    kept = f"{float(number):.15g}"
    return len(number) < _LONGEST_NUMBER and "inf" not in kept and Decimal(kept) == Decimal(number)
