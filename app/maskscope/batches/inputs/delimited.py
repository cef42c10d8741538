"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from maskscope.batches.inputs.decoding import decode
from maskscope.batches.inputs.table import (
    HEAD,
    Inputs,
    InputSource,
    Line,
    find_header,
    under_header,
)
from maskscope.domain.errors import DocumentError

_DELIMITERS = "\t,;|"
_ONE_COLUMN = "\0"  # no text holds it
_EXCEL_HINT = re.compile(r'"?sep=(.)"?(?=[\r\n])', re.IGNORECASE)
_FENCED = re.compile(r"```\w*(\s.*)```\s*", re.DOTALL)
_LONGEST_CELL = 2**31 - 1


def read_delimited(source: InputSource, wanted: frozenset[str]) -> Inputs:
    text, notes = decode(source.path, source.encoding)
    csv.field_size_limit(_LONGEST_CELL)
    delimiter = source.delimiter
    if hint := _EXCEL_HINT.match(text):
        text, delimiter = text[hint.end() :], delimiter or hint[1]
    text = text.removesuffix("\x1a")
    if fenced := _FENCED.fullmatch(text):  # as saved from a chat
        text = fenced[1]
    lines = list(_lines(text, delimiter or _delimiter(text, source, wanted), source, strict=True))
    inputs = under_header(lines, find_header(lines, source, wanted), str(source.path))
    return replace(inputs, notes=notes + inputs.notes)


def _delimiter(text: str, source: InputSource, wanted: frozenset[str]) -> str:
    """The one that gives the best header. Cells of prose hold all of them, so none is counted."""
    merits = {}
    for delimiter in _DELIMITERS:
        head = list(islice(_lines(text, delimiter, source), HEAD + (source.header_row or 0)))
        if header := find_header(head, source, wanted):
            fitting = sum(1 < len(line.cells) <= len(header.cells) for line in head)
            merits[delimiter] = (header.names(wanted), header.filled > 1, fitting, header.filled)
    best = max(merits, key=merits.__getitem__, default=",")
    if best not in merits or merits[best][1]:
        return best
    # One name has no delimiter in it, unless a spreadsheet added empty columns.
    padding = re.search(rf"^[^\r\n{_DELIMITERS}]*([{_DELIMITERS}])\1*\r?$", text.partition("\n")[0])
    return padding[1] if padding else _ONE_COLUMN


def _lines(text: str, delimiter: str, source: InputSource, strict: bool = False) -> Iterator[Line]:
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for cells in reader:
            if (line := Line.of(number, cells)).cells:
                yield line
            number = reader.line_num + 1
    except csv.Error as error:
        raise DocumentError(
            f"Line {number} of {source.path} has a quoted cell that does not end at its quote.",
            'Put quotes around the whole cell, and write a quote inside it as `""`.',
        ) from error
