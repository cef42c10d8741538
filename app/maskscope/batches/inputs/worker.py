"""The file reader: a worker process, because a parser can hang or crash on a damaged file."""

import sys
from contextlib import suppress
from pathlib import Path

from maskscope.batches.inputs.calls import ReadDocument, ReadWorkbook
from maskscope.batches.inputs.formats import read_document
from maskscope.batches.inputs.formats.workbook import read_workbook
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg
from maskscope.workers.host import CallContext, Handler


def create_handler() -> Handler:
    return _answer


def _answer(call: object, context: CallContext) -> object:
    match call:
        case ReadDocument(path, encoding, limits):
            _limit_memory(limits.document_memory_bytes)
            with context.deadline(limits.document_seconds, _slow(path, limits.document_seconds)):
                return read_document(path, encoding, limits)
        case ReadWorkbook(source, wanted, limits):
            seconds = limits.workbook_seconds
            with context.deadline(seconds, _slow(source.path, seconds)):
                return read_workbook(source, wanted, limits)
    raise TypeError(call)


def _limit_memory(size: int) -> None:
    """A small file may unpack to a huge structure. Its parser then fails, and not the computer."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # the system's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (size, size))


def _slow(path: Path, seconds: float) -> DocumentError:
    message = msg(
        "Reading {path} took longer than the limit of {seconds:g} s.", path=path, seconds=seconds
    )
    return DocumentError(message, msg("Split it into smaller files."))
