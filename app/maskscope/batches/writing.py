"""Writes a results file so that a crash at any moment loses only the rows in progress."""

import gzip
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from maskscope.batches.inputs import Inputs
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.rows import BatchRow
from maskscope.batches.spec import BATCH_SPECS, BatchSpec
from maskscope.documents.files import move, replacing, storage_error
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.domain.trace import Trace

ANOTHER_FILE = msg("Write to another file.")
_GZIP_LEVEL = 3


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
        for path in (files.rows, files.traces, files.retrying):
            if path.exists() and (path.stat().st_size or not path.is_file()):
                raise _not_ours(path)
        return None
    stored = files.load_spec()
    if not files.rows.exists() or next(files.read(), None) is None:
        return None
    if (unread := stored.unreadable) != spec.unreadable:  # a document may have been repaired
        spec = spec.replace(inputs=inputs.fingerprint(unread), unreadable=unread)
    spec = spec.as_begun(stored)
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
    try:
        files.retrying.unlink(missing_ok=True)
    except OSError as error:
        raise storage_error(files.retrying, error) from error
    BATCH_SPECS.save(files.spec, spec)
    for path in (files.rows, files.traces):
        _write_at(path, 0, b"")


def append(files: BatchFiles, end: int, row: BatchRow, trace: Trace | None) -> tuple[BatchRow, int]:
    """Writes a row at the offset `end`. Returns it with its trace's place, and the new end.

    The trace is written first, so that a row never refers to a missing one.
    """
    if trace:
        packed = gzip.compress(_trace_line(trace), _GZIP_LEVEL)
        traces_end = _write_at(files.traces, None, packed)
        row = row.changed(trace=(traces_end - len(packed), len(packed)))
    return row, _write_at(files.lines, end, row.line())


def reopen(
    files: BatchFiles, retried: Callable[[BatchRow], bool] | None
) -> tuple[BatchResults, list[BatchRow]]:
    """Repairs what a crash left. Returns the results without the rows to retry, and those rows.

    If there are any, they stay in the results file until `end_retry`.
    """
    working = BatchFiles(files.rows, in_retry=True)
    if files.retrying.exists():  # a retry was killed
        results = BatchResults(working)
        done = {(row.variant, row.row) for row, _ in working.read()}
        end_retry(results, [row for row, _ in files.read() if (row.variant, row.row) not in done])
    results = BatchResults(files)
    _write_at(files.rows, results.end, b"")
    if files.traces.is_file() and files.traces.stat().st_size > results.traces_end:
        _write_at(files.traces, results.traces_end, b"")
    if not (retried and (removed := [row for row, _ in files.read() if retried(row)])):
        return results, []
    with replacing(files.retrying) as temporary, temporary.open("wb") as file:
        file.writelines(row.line() for row, _ in files.read() if not retried(row))
    return BatchResults(working), removed


def end_retry(results: BatchResults, not_replaced: Iterable[BatchRow]) -> None:
    """Adds the old rows that were not run again to the copy, which becomes the results file."""
    files = results.files
    if not files.in_retry:
        return
    lines = [(row, row.line()) for row in not_replaced]
    _write_at(files.retrying, results.end, b"".join(line for _, line in lines))
    for row, line in lines:
        results.add(row, results.end + len(line))
    with suppress(OSError):  # a file system without modes
        shutil.copymode(files.rows, files.retrying)
    try:
        move(files.retrying, files.rows)
    except OSError as error:
        raise storage_error(files.rows, error) from error
    results.files = BatchFiles(files.rows)


def _write_at(path: Path, offset: int | None, data: bytes) -> int:
    """Truncates the file at `offset`, if given, and appends `data`. Returns the new size."""
    start = None
    try:
        with path.open("ab") as file:
            if offset is not None and file.tell() < offset:
                raise InputError(msg("{path} changed while the batch was writing it.", path=path))
            start = file.tell() if offset is None else offset
            if file.tell() > start:
                file.truncate(start)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            return os.fstat(file.fileno()).st_size
    except OSError as error:
        if start is not None:
            with suppress(OSError):  # otherwise `reopen` removes the partly written data
                os.truncate(path, start)
        raise storage_error(path, error) from error


def _not_ours(path: Path) -> InputError:
    message = msg("{path} exists and is not from a batch, so it was not overwritten.", path=path)
    return InputError(message, ANOTHER_FILE)


def _trace_line(trace: Trace) -> bytes:
    """A trace file on one line, without the task's examples, which the batch's settings hold."""
    trace = trace.with_examples(())
    line = json.dumps(TRACES.to_json(trace), ensure_ascii=False, separators=(",", ":"))
    return f"{line}\n".encode(errors="backslashreplace")
