"""Writes a results file so that a crash at any moment loses only the rows in progress."""

import gzip
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from maskscope.batches.inputs import Inputs
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.rows import BatchRow
from maskscope.batches.spec import BATCH_SPECS, BatchSpec
from maskscope.documents.files import replacing, storage_error
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.domain.trace import Trace

ANOTHER_FILE = msg("Write to another file.")


@contextmanager
def locked(files: BatchFiles) -> Iterator[None]:
    """Locks the batch. The operating system releases the lock if the process is killed."""
    lock = FileLock(files.lock, blocking=False)
    try:
        files.rows.parent.mkdir(parents=True, exist_ok=True)
        if files.lock.exists() and files.lock.stat().st_size and not files.spec.exists():
            raise _not_ours(files.lock)
        lock.acquire()
    except Timeout as error:
        message = msg("Another batch is writing {path}.", path=files.rows)
        raise InputError(message, ANOTHER_FILE) from error
    except OSError as error:
        raise storage_error(files.rows, error) from error
    try:
        yield
    finally:
        with suppress(OSError):  # delete it while locked; Windows deletes it on release
            files.lock.unlink()
        lock.release()


def resumed_spec(files: BatchFiles, spec: BatchSpec, inputs: Inputs) -> BatchSpec | None:
    """`spec` with the stored batch's seed, or None if there are no rows yet. Writes nothing."""
    if not files.spec.exists():
        for path in (files.rows, files.traces):
            if path.exists() and (path.stat().st_size or not path.is_file()):
                raise _not_ours(path)
        return None
    stored = files.load_spec()
    if not files.rows.exists() or next(files.read(), None) is None:
        return None
    if (unread := stored.unreadable) != spec.unreadable:  # a document may have been repaired
        spec = spec.replace(inputs=inputs.fingerprint(unread), unreadable=unread)
    if changes := spec.changes_from(stored):
        raise InputError(
            msg(
                "{path} cannot be resumed, because of a change in {changes}.",
                path=files.rows,
                changes=changes,
            ),
            msg("Restore the original settings, or write to another file."),
        )
    return spec.replace(seed=stored.seed)


def begin(files: BatchFiles, spec: BatchSpec) -> None:
    BATCH_SPECS.save(files.spec, spec)
    for path in (files.rows, files.traces):
        _write_at(path, 0, b"")


def append(results: BatchResults, row: BatchRow, trace: Trace | None) -> BatchRow:
    """Appends a row. Its trace is written first, so that a row never refers to a missing one."""
    files = results.files
    if trace:
        packed = gzip.compress(_trace_line(trace), 6)
        end = _write_at(files.traces, None, packed)
        row = row.changed(trace=(end - len(packed), len(packed)))
    results.add(row, _write_at(files.rows, results.end, row.line()))
    return row


def drop_partial_line(results: BatchResults) -> None:
    """Removes a last line that a crash left incomplete."""
    _write_at(results.files.rows, results.end, b"")


def drop(files: BatchFiles, unwanted: Callable[[BatchRow], bool]) -> list[BatchRow]:
    """Removes and returns rows, so that they can be run again."""
    dropped = [row for row, _ in files.read() if unwanted(row)]
    if dropped:
        with replacing(files.rows) as temporary, temporary.open("wb") as file:
            file.writelines(row.line() for row, _ in files.read() if not unwanted(row))
    return dropped


def _write_at(path: Path, offset: int | None, data: bytes) -> int:
    """Truncates the file at `offset`, if given, and appends `data`. Returns the new size."""
    try:
        with path.open("ab") as file:
            if offset is not None and file.tell() < offset:
                raise InputError(msg("{path} changed while the batch was writing it.", path=path))
            if offset is not None and file.tell() > offset:
                file.truncate(offset)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            return os.fstat(file.fileno()).st_size
    except OSError as error:
        raise storage_error(path, error) from error


def _not_ours(path: Path) -> InputError:
    message = msg("{path} exists and is not from a batch, so it was not overwritten.", path=path)
    return InputError(message, ANOTHER_FILE)


def _trace_line(trace: Trace) -> bytes:
    """A whole trace file on one line."""
    line = json.dumps(TRACES.to_json(trace), ensure_ascii=False, separators=(",", ":"))
    return f"{line}\n".encode(errors="backslashreplace")
