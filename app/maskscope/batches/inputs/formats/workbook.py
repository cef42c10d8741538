"""Reads XLSX, XLS and ODS workbooks."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, time
from pathlib import Path

import python_calamine as calamine

from maskscope.batches.inputs.calls import ReadLimits
from maskscope.batches.inputs.formats.checks import check_unpacked_size, encrypted
from maskscope.batches.inputs.formats.stored_cells import Position, StoredCells, stored_cells
from maskscope.batches.inputs.header import find_header, header_hint
from maskscope.batches.inputs.table import GridLine, Inputs, InputSource, under_header
from maskscope.documents.text import read_bytes
from maskscope.domain.errors import DocumentError, MaskscopeError
from maskscope.domain.messages import msg

_EXACT_INTEGERS = 2**53
_CALCULATE_HINT = msg("Open the workbook in a spreadsheet program, recalculate it, and save it.")


def read_workbook(source: InputSource, wanted: frozenset[str], limits: ReadLimits) -> Inputs:
    data = read_bytes(source.path, limits.workbook_bytes)
    with _reporting_damage(source.path):
        check_unpacked_size(data, source.path, limits.unpacked_bytes)
        sheets = _visible_sheets(data)
        grids = {name: list(_lines(sheet, {})) for name, sheet in sheets.items()}
        name = _choose(grids, source, wanted)
        stored = stored_cells(data, name)
        lines = list(_lines(sheets[name], stored.texts)) if stored.texts else grids[name]
        merged = sheets[name].merged_cell_ranges or stored.merged
    place = msg("the sheet `{name}` of {path}", name=name, path=source.path)
    header = find_header(lines, source, wanted)
    first_row = header.number - 1 if header else 0
    notes = _check_formulas(stored, first_row, place)
    lines = _fill_down(lines, [each for each in merged if each[0][0] > first_row])
    inputs = under_header(lines, header, place)
    return replace(inputs, notes=notes + inputs.notes, hint=header_hint(lines, header, wanted))


@contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except MaskscopeError:
        raise
    except calamine.PasswordError as error:
        raise encrypted(path) from error
    except BaseException as error:  # a panic in calamine is not an `Exception`
        if str(error).startswith("Cell limit exceeded"):
            message = msg("A sheet of {path} spans more than 100 million cells.", path=path)
            hint = msg("Delete any stray cell far from the table. Ctrl+End goes to the last one.")
            raise DocumentError(message, hint) from error
        message = msg("{path} is not a workbook, or is damaged or has a password.", path=path)
        raise DocumentError(message, msg("Save it again as XLSX or CSV.")) from error


def _visible_sheets(data: bytes) -> dict[str, calamine.CalamineSheet]:
    book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {
        each.name: book.get_sheet_by_name(each.name)
        for each in book.sheets_metadata
        if each.typ == calamine.SheetTypeEnum.WorkSheet
        and each.visible == calamine.SheetVisibleEnum.Visible
    }


def _choose(sheets: dict[str, list[GridLine]], source: InputSource, wanted: frozenset[str]) -> str:
    if source.sheet:
        fitting = [name for name in sheets if name.casefold() == source.sheet.casefold()]
        if not fitting:
            message = msg(
                "{path} has no sheet called `{name}`.", path=source.path, name=source.sheet
            )
            hint = msg("Its sheets are {names}.", names=[f"`{name}`" for name in sheets])
            raise DocumentError(message, hint)
        return fitting[0]
    headers = {name: find_header(lines, source, wanted) for name, lines in sheets.items()}
    named = {name: header.names(wanted) for name, header in headers.items() if header}
    fitting = [name for name, count in named.items() if count == max(named.values())]
    if not fitting:
        raise DocumentError(msg("{path} has no rows.", path=source.path))
    if len(fitting) > 1:
        names = [f"`{name}`" for name in fitting]
        message = msg("{path} has several sheets that fit: {names}.", path=source.path, names=names)
        raise DocumentError(message, msg("Specify which sheet to use."))
    return fitting[0]


def _check_formulas(stored: StoredCells, first_row: int, place: str) -> tuple[str, ...]:
    """Rejects a formula that has no result, as when a script wrote it. Notes a doubtful result."""
    if rows := [row for row, _ in stored.uncalculated if row >= first_row]:
        message = msg(
            "Line {line} of {place} has a formula that was never calculated.",
            line=rows[0] + 1,
            place=place,
        )
        raise DocumentError(message, _CALCULATE_HINT)
    if rows := [row for row, _ in stored.zeros if row >= first_row]:
        note = msg(
            "Line {line} of {place} has a formula that gives 0, and may never have been "
            "calculated. {hint}",
            line=rows[0] + 1,
            place=place,
            hint=_CALCULATE_HINT,
        )
        return (note,)
    return ()


def _fill_down(
    lines: Sequence[GridLine], merged: Sequence[tuple[Position, Position]]
) -> list[GridLine]:
    """Repeats a merged cell's value in each row that it spans, unless that row is empty."""
    rows = {line.number - 1: line for line in lines}
    for (top, column), (bottom, _) in merged:
        if top not in rows or not (value := rows[top].cells[column : column + 1]):
            continue
        for row in filter(rows.__contains__, range(top + 1, bottom + 1)):
            cells = rows[row].cells + ("",) * column
            rows[row] = GridLine.of(row + 1, cells[:column] + value + cells[column + 1 :])
    return list(rows.values())


def _lines(sheet: calamine.CalamineSheet, texts: Mapping[Position, str]) -> Iterator[GridLine]:
    if sheet.start is None:
        return
    left = sheet.start[1]  # `iter_rows` keeps the empty rows above, but not the empty columns
    for row, values in enumerate(sheet.iter_rows()):
        cells = (texts.get((row, i)) or _text(value) for i, value in enumerate(values, left))
        if (line := GridLine.of(row + 1, [*[""] * left, *cells])).cells:
            yield line


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case float() if value.is_integer() and abs(value) < _EXACT_INTEGERS:
            return str(int(value))
        case float():
            return f"{value:.15g}"  # all that a spreadsheet shows
        case datetime() if value.time() == time():
            return str(value.date())
    return str(value)
