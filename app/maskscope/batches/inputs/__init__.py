"""Reads a batch's inputs from a table, a JSONL file, a document or a folder of documents."""

import asyncio
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial

from maskscope.batches.inputs.calls import ReadLimits, ReadWorkbook
from maskscope.batches.inputs.delimited import read_delimited
from maskscope.batches.inputs.documents import (
    DOCUMENT_SUFFIXES,
    ask_reader,
    is_document,
    read_documents,
)
from maskscope.batches.inputs.records import read_records
from maskscope.batches.inputs.table import Inputs, InputSource
from maskscope.documents.text import read_error
from maskscope.domain.errors import DocumentError
from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold
from maskscope.workers.client import Worker
from maskscope.workers.threads import in_thread

__all__ = [
    "DOCUMENT_SUFFIXES",
    "WORKBOOK_SUFFIXES",
    "InputSource",
    "Inputs",
    "ReadLimits",
    "load_inputs",
    "read_inputs",
]

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_OTHER_SPREADSHEETS = (".xlsb", ".numbers")
_MAX_NOTES = 4


async def load_inputs(
    source: InputSource,
    wanted: Collection[str] = (),
    on_progress: Callable[[Progress], None] = lambda _: None,
    limits: ReadLimits | None = None,
) -> Inputs:
    """Reads all rows. `wanted` lists the prompt's columns, which help to find the header row.

    Documents and workbooks are parsed in a worker process, which cancelling this call ends.
    """
    folded = frozenset(map(fold, wanted))
    try:
        with closing(Worker(f"{__name__}.worker", msg("file reader"))) as reader:
            inputs = await _read(source, folded, reader, limits or ReadLimits(), on_progress)
    except OSError as error:
        raise read_error(error.filename, error) from error
    if not inputs.rows:
        raise DocumentError(msg("{path} has no rows.", path=source.path))
    notes = [*inputs.unreadable.values(), *inputs.notes]
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [msg("Notes not shown: {count:,}.", count=len(notes) - _MAX_NOTES)]
    return replace(inputs, notes=(*_empty_cells(inputs, folded), *notes))


def read_inputs(source: InputSource, wanted: Collection[str] = ()) -> Inputs:
    """`load_inputs` for callers that may block. It has its own thread and event loop."""

    def read() -> Inputs:
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(load_inputs(source, wanted))

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(read).result()


async def _read(
    source: InputSource,
    wanted: frozenset[str],
    reader: Worker,
    limits: ReadLimits,
    on_progress: Callable[[Progress], None],
) -> Inputs:
    suffix = source.path.suffix.lower()
    if await in_thread(partial(is_document, source, wanted)) or source.path.is_dir():
        return await read_documents(source, reader, limits, on_progress)
    if suffix in _OTHER_SPREADSHEETS:
        message = msg("Maskscope does not read {suffix} files.", suffix=suffix)
        raise DocumentError(message, msg("Save it as XLSX or CSV."))
    if suffix in WORKBOOK_SUFFIXES:
        return await ask_reader(reader, ReadWorkbook(source, wanted, limits), source.path)
    if suffix in (".jsonl", ".ndjson", ".json"):
        return await in_thread(partial(read_records, source))
    return await in_thread(partial(read_delimited, source, wanted))


def _empty_cells(inputs: Inputs, wanted: frozenset[str]) -> list[str]:
    rows = [row for index, row in enumerate(inputs.rows) if index not in inputs.unreadable]
    return [
        msg("`{name}` is empty in {n:,} of {total:,} rows.", name=name, n=empty, total=len(rows))
        for index, name in enumerate(inputs.columns)
        if fold(name) in wanted and (empty := sum(not row[index] for row in rows))
    ]
