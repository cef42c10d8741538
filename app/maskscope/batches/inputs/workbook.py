"""Reads XLSX workbooks."""

import io
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path

from maskscope.batches.inputs.header import find_header
from maskscope.batches.inputs.table import GridLine, Inputs, InputSource, under_header
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg

Grid = list[tuple[object, ...]]


def read_workbook(source: InputSource, wanted: frozenset[str]) -> Inputs:
    values, formulas = _grids(source.path, values=True), _grids(source.path, values=False)
    sheets = {name: list(_lines(grid)) for name, grid in values.items()}
    name = _choose(sheets, source, wanted)
    place = msg("the sheet `{name}` of {path}", name=name, path=source.path)
    _reject_uncalculated(values[name], formulas[name], place)
    return under_header(sheets[name], find_header(sheets[name], source, wanted), place)


def _grids(path: Path, values: bool) -> dict[str, Grid]:
    """The cells of each visible sheet. A formula gives its result if `values`, or else its text."""
    import openpyxl  # slow to load, and most launches never need it

    data = io.BytesIO(path.read_bytes())
    grids: dict[str, Grid] = {}
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and such, which we skip
            for sheet in openpyxl.load_workbook(data, read_only=True, data_only=values).worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs record them wrongly
                    grids[sheet.title] = list(sheet.iter_rows(values_only=True))
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        message = msg("{path} is not an XLSX workbook, or is damaged or has a password.", path=path)
        raise DocumentError(message, msg("Save it again as XLSX or CSV.")) from error
    return grids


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


def _reject_uncalculated(values: Grid, formulas: Grid, place: str) -> None:
    """Rejects a sheet in which no formula has a stored result, as when a script wrote it."""
    results = [
        (number, value)
        for number, rows in enumerate(zip(values, formulas, strict=True), 1)
        for value, formula in zip(*rows, strict=True)
        if value != formula
    ]
    if results and all(value is None for _, value in results):
        message = msg(
            "Line {line} of {place} has a formula that was never calculated.",
            line=results[0][0],
            place=place,
        )
        raise DocumentError(
            message, msg("Open the workbook in a spreadsheet program, and save it.")
        )


def _lines(grid: Grid) -> Iterator[GridLine]:
    lines = (GridLine.of(number, [*map(_text, row)]) for number, row in enumerate(grid, 1))
    return (line for line in lines if line.cells)


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"  # all that a spreadsheet shows
        case datetime() if value.time() == time():
            return str(value.date())
    return str(value)
