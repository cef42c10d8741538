"""Reads CSV and TSV files."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from maskscope.batches.inputs.header import HEADER_SEARCH_LINES, find_header, header_hint
from maskscope.batches.inputs.table import (
    GridLine,
    Inputs,
    InputSource,
    checked_text,
    name_lines,
    under_header,
    unfenced,
)
from maskscope.documents.text import read_text
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg

_DELIMITERS = "\t,;|"
_ONE_COLUMN = "\0"  # a delimiter that never occurs in text
_EXCEL_HINT = re.compile(r'"?sep=(.)"?(?=[\r\n])', re.IGNORECASE)
_LONGEST_CELL = 2**31 - 1


def read_delimited(source: InputSource, wanted: frozenset[str]) -> Inputs:
    decoded = read_text(source.path, source.encoding)
    text, notes = checked_text(decoded.text, source.path), decoded.notes
    csv.field_size_limit(_LONGEST_CELL)
    delimiter = source.delimiter
    if hint := _EXCEL_HINT.match(text):
        text, delimiter = text[hint.end() :], delimiter or hint[1]
    text = unfenced(text.removesuffix("\x1a"))
    delimiter = delimiter or _delimiter(text, source, wanted)
    lines = list(_lines(text, delimiter, source, strict=True))
    header = find_header(lines, source, wanted)
    inputs = under_header(lines, header, str(source.path))
    warnings = _quote_warnings(lines, header, delimiter) if header else ()
    notes += warnings + inputs.notes
    return replace(inputs, notes=notes, hint=header_hint(lines, header, wanted))


def _delimiter(text: str, source: InputSource, wanted: frozenset[str]) -> str:
    """The delimiter that gives the best header. Counting them fails, as prose contains them all."""
    scores = {}
    for delimiter in (*_DELIMITERS, _ONE_COLUMN):
        head = list(
            islice(_lines(text, delimiter, source), HEADER_SEARCH_LINES + (source.header_row or 0))
        )
        if header := find_header(head, source, wanted):
            width = len(header.cells)
            fitting = sum(1 < len(line.cells) <= width for line in head)
            scores[delimiter] = (header.names(wanted), width > 1, fitting, header.filled)
    best = max(scores, key=scores.__getitem__, default=",")
    if best not in scores or scores[best] > scores.get(_ONE_COLUMN, ()):
        return best
    # A one-column header has no delimiter, unless a spreadsheet padded it with empty columns.
    padding = re.search(rf"^[^\r\n{_DELIMITERS}]*([{_DELIMITERS}])\1*\r?$", text.partition("\n")[0])
    return padding[1] if padding else _ONE_COLUMN


def _quote_warnings(lines: Sequence[GridLine], header: GridLine, delimiter: str) -> tuple[str, ...]:
    """Warns where two stray quotes may have merged rows into one cell, which is still valid CSV."""
    body = (line for line in lines if line.number > header.number)
    suspects = [line for line in body if _may_hold_rows(line, len(header.cells), delimiter)]
    if not suspects:
        return ()
    note = msg(
        "The file is ambiguous on {lines}: a quoted cell spans lines that look like rows, and is "
        "read as one cell. If they are rows, put quotes around each cell that contains a quote, "
        'and write that quote as `""`.',
        lines=name_lines(suspects),
    )
    return (note,)


def _may_hold_rows(line: GridLine, width: int, delimiter: str) -> bool:
    if not any("\n" in cell and (width == 1 or delimiter in cell) for cell in line.cells):
        return False
    padded = line.cells + ("",) * (width - len(line.cells))
    _, *later = delimiter.join(padded).split("\n")
    return any(
        text.rstrip(delimiter).count(delimiter) < width <= text.count(delimiter) + 1
        for text in later
    )


def _lines(
    text: str, delimiter: str, source: InputSource, strict: bool = False
) -> Iterator[GridLine]:
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for cells in reader:
            if (line := GridLine.of(number, cells)).cells:
                yield line
            number = reader.line_num + 1
    except csv.Error as error:
        raise DocumentError(
            msg(
                "Line {line} of {path} has a quoted cell that is not closed properly.",
                line=number,
                path=source.path,
            ),
            msg('Put quotes around the whole cell, and write a quote inside it as `""`.'),
        ) from error
