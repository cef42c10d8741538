"""Turns a document, or a folder of documents, into rows with a `name` and a `text`."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from maskscope.batches.inputs.calls import ReadDocument, ReadLimits
from maskscope.batches.inputs.delimited import read_delimited
from maskscope.batches.inputs.formats import PARSED_SUFFIXES, UNSUPPORTED_SUFFIXES
from maskscope.batches.inputs.header import HEADER_SEARCH_LINES
from maskscope.batches.inputs.table import DOCUMENT_COLUMNS, Inputs, InputSource, tidy
from maskscope.documents.text import read_text
from maskscope.domain.calls import Answer, Call
from maskscope.domain.errors import DocumentError, WorkerError
from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold
from maskscope.workers.client import Worker
from maskscope.workers.threads import in_thread

_TEXT_SUFFIXES = (".txt", ".md")
DOCUMENT_SUFFIXES = (*PARSED_SUFFIXES, *_TEXT_SUFFIXES)
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
_CELL = re.compile(r'[^\t,;|"]+')


def is_document(source: InputSource, wanted: frozenset[str]) -> bool:
    """Whether a single file is one document. A text file may also be a table."""
    suffix = source.path.suffix.lower()
    if suffix not in _TEXT_SUFFIXES or not source.path.is_file():
        return suffix in (*PARSED_SUFFIXES, *UNSUPPORTED_SUFFIXES)
    if source.delimiter or source.header_row:
        return False
    if not wanted:
        try:
            return not read_delimited(source, wanted).rows
        except DocumentError:
            return True
    if "text" not in wanted or not wanted.issubset(DOCUMENT_COLUMNS):
        return False
    lines = filter(str.strip, read_text(source.path, source.encoding).text.splitlines())
    head = islice(lines, HEADER_SEARCH_LINES + 2)  # a `sep=` line and a code fence do not count
    return all(fold(cell) != "text" for line in head for cell in _CELL.findall(line))


async def read_documents(
    source: InputSource,
    reader: Worker,
    limits: ReadLimits,
    on_progress: Callable[[Progress], None],
) -> Inputs:
    """A row for each file. A file that cannot be read has no text, and is listed with its error."""
    paths, notes = await in_thread(partial(_files, source.path))
    rows, errors = list[tuple[str, str]](), dict[int, DocumentError]()
    for index, path in enumerate(paths):
        on_progress(Progress(msg("Reading the documents"), index / len(paths)))
        text = ""
        try:
            read = await ask_reader(reader, ReadDocument(path, source.encoding, limits), path)
            text = read.text
            notes += read.notes
        except DocumentError as error:
            errors[index] = error
        rows.append((tidy(path.name), text))
    if len(errors) == len(paths) == 1:
        raise errors[0]
    if errors and len(errors) == len(paths):
        message = msg("None of the {count:,} files could be read.", count=len(paths))
        raise DocumentError(message, str(errors[0]))
    unreadable = {index: str(error) for index, error in errors.items()}
    return Inputs(DOCUMENT_COLUMNS, tuple(rows), tuple(notes), unreadable)


async def ask_reader(reader: Worker, call: Call[Answer], path: Path) -> Answer:
    """Reports a crash of the worker as an error in the file that it was reading."""
    try:
        return await reader.ask(call)
    except WorkerError as error:
        message = msg("{path} is damaged or too large to read.", path=path)
        raise DocumentError(message, error.message) from error


def _files(path: Path) -> tuple[list[Path], list[str]]:
    """The files to read, and notes on how they were chosen."""
    if not path.is_dir():
        note = msg("{name} has no column called `text`, so it is one document.", name=path.name)
        return [path], [note] if path.suffix.lower() in _TEXT_SUFFIXES else []
    files, notes = [], list[str]()
    for each in sorted(path.iterdir(), key=lambda each: (each.name.casefold(), each.name)):
        if each.name.startswith((".", "~$")) or each.name.lower() in _SYSTEM_FILES:
            continue
        if each.is_file():
            files.append(each)
        else:
            notes.append(msg("`{name}` is not a file, so it was skipped.", name=each.name))
    return files, notes
