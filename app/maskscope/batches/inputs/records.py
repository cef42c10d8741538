"""Reads JSON and JSONL files."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from maskscope.batches.inputs.table import RENAME_HINT, Inputs, InputSource, tidy, unfenced
from maskscope.documents.text import read_text
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold

_NEXT_VALUE = re.compile(r"[^\s\ufeff\x1a]")


def read_records(source: InputSource) -> Inputs:
    """A row for each JSON object, whether the objects are in sequence or in an array."""
    decoded = read_text(source.path, source.encoding)
    text, notes = unfenced(decoded.text), decoded.notes
    columns: dict[str, str] = {}
    records = []
    for record in _objects(text, source.path):
        for key in record:
            columns.setdefault(fold(key), tidy(key))
        records.append({fold(key): cell_of(value) for key, value in record.items()})
        if len(records[-1]) < len(record):
            message = msg(
                "Record {number} of {path} has two keys with the same name.",
                number=len(records),
                path=source.path,
            )
            raise DocumentError(message, RENAME_HINT)
    rows = tuple(tuple(record.get(key, "") for key in columns) for record in records)
    return Inputs(tuple(columns.values()), rows, notes)


def _objects(text: str, path: Path) -> Iterator[dict[str, object]]:
    decoder, position = json.JSONDecoder(), 0
    while start := _NEXT_VALUE.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
            records = value if isinstance(value, list) else [value]
            if not all(isinstance(record, dict) for record in records):
                raise ValueError(msg("it is another type of value"))
        except (ValueError, RecursionError) as error:
            line = text.count("\n", 0, start.start()) + 1
            message = msg(
                "Line {line} of {path} is not a JSON object: {error}.",
                line=line,
                path=path,
                error=error,
            )
            raise DocumentError(message) from error
        yield from records


def cell_of(value: object) -> str:
    if value is None:
        return ""
    return tidy(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
