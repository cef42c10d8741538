"""Reads a batch's inputs from a table, a JSONL file or a folder."""

from collections.abc import Collection
from dataclasses import replace

from maskscope.batches.inputs.delimited import read_delimited
from maskscope.batches.inputs.records import read_folder, read_records
from maskscope.batches.inputs.table import Inputs, InputSource
from maskscope.batches.inputs.workbook import read_workbook
from maskscope.documents.text import read_error
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold

__all__ = ["InputSource", "Inputs", "read_inputs"]

_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
_MAX_NOTES = 4


def read_inputs(source: InputSource, wanted: Collection[str] = ()) -> Inputs:
    """Reads all rows. `wanted` lists the prompt's columns, which help to find the header row."""
    folded = frozenset(map(fold, wanted))
    try:
        inputs = _read(source, folded)
    except OSError as error:
        raise read_error(error.filename, error) from error
    if not inputs.rows:
        raise DocumentError(msg("{path} has no rows.", path=source.path))
    notes = list(inputs.notes)
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [msg("Notes not shown: {count:,}.", count=len(notes) - _MAX_NOTES)]
    return replace(inputs, notes=(*_empty_cells(inputs, folded), *notes))


def _read(source: InputSource, wanted: frozenset[str]) -> Inputs:
    suffix = source.path.suffix.lower()
    if source.path.is_dir():
        return read_folder(source)
    if suffix in _OTHER_SPREADSHEETS:
        message = msg("Maskscope does not read {suffix} files.", suffix=suffix)
        raise DocumentError(message, msg("Save it as XLSX or CSV."))
    if suffix in (".xlsx", ".xlsm"):
        return read_workbook(source, wanted)
    if suffix in (".jsonl", ".ndjson", ".json"):
        return read_records(source)
    return read_delimited(source, wanted)


def _empty_cells(inputs: Inputs, wanted: frozenset[str]) -> list[str]:
    return [
        msg(
            "`{name}` is empty in {n:,} of {total:,} rows.",
            name=name,
            n=empty,
            total=len(inputs.rows),
        )
        for index, name in enumerate(inputs.columns)
        if fold(name) in wanted and (empty := sum(not row[index] for row in inputs.rows))
    ]
