"""A batch's inputs, from a table, a JSONL file or a folder."""

from collections.abc import Collection
from dataclasses import replace

from maskscope.batches.inputs.delimited import read_delimited
from maskscope.batches.inputs.records import read_folder, read_records
from maskscope.batches.inputs.table import Inputs, InputSource
from maskscope.batches.inputs.workbook import read_workbook
from maskscope.domain.errors import DocumentError
from maskscope.domain.templates import fold

__all__ = ["InputSource", "Inputs", "read_inputs"]

_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
_MAX_NOTES = 4


def read_inputs(source: InputSource, wanted: Collection[str] = ()) -> Inputs:
    """`wanted` names the columns that the prompt uses, which tell a header from a title."""
    folded = frozenset(map(fold, wanted))
    try:
        inputs = _read(source, folded)
    except OSError as error:
        raise DocumentError(f"Cannot read {error.filename}: {error.strerror}.") from error
    if not inputs.rows:
        raise DocumentError(f"{source.path} has no rows.")
    notes = list(inputs.notes)
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [f"There are {len(notes) - _MAX_NOTES:,} more such notes."]
    return replace(inputs, notes=(*_empty_cells(inputs, folded), *notes))


def _read(source: InputSource, wanted: frozenset[str]) -> Inputs:
    suffix = source.path.suffix.lower()
    if source.path.is_dir():
        return read_folder(source)
    if suffix in _OTHER_SPREADSHEETS:
        raise DocumentError(f"Maskscope does not read {suffix} files.", "Save it as XLSX or CSV.")
    if suffix in (".xlsx", ".xlsm"):
        return read_workbook(source, wanted)
    if suffix in (".jsonl", ".ndjson", ".json"):
        return read_records(source)
    return read_delimited(source, wanted)


def _empty_cells(inputs: Inputs, wanted: frozenset[str]) -> list[str]:
    return [
        f"`{name}` is empty in {empty:,} of {len(inputs.rows):,} rows."
        for index, name in enumerate(inputs.columns)
        if fold(name) in wanted and (empty := sum(not row[index] for row in inputs.rows))
    ]
