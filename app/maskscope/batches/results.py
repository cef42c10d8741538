"""Reading a results file, and the files beside it. Another process may be writing them."""

import gzip
import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from maskscope.batches.rows import OPENING, BatchRow, RowStatus
from maskscope.batches.spec import BATCH_SPECS, BatchSpec
from maskscope.batches.summary import BatchSummary
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import DocumentError
from maskscope.domain.trace import Trace

JOB_SUFFIX = ".batch.json"
DUPLICATES = "duplicates"


@dataclass(frozen=True, slots=True)
class BatchFiles:
    rows: Path

    @property
    def job(self) -> Path:
        return self.rows.with_name(self.rows.name + JOB_SUFFIX)

    @property
    def traces(self) -> Path:
        return self.rows.with_name(self.rows.name + ".traces.gz")

    @property
    def lock(self) -> Path:
        return self.rows.with_name(self.rows.name + ".lock")

    def load_job(self) -> BatchSpec:
        if not self.job.is_file():
            raise DocumentError(f"{self.rows} is not a batch: {self.job.name} is not beside it.")
        return BATCH_SPECS.load(self.job)

    def read(self, start: int = 0) -> Iterator[tuple[BatchRow, int]]:
        """Each row, and the offset after it. A last line that was cut short is not a row."""
        try:
            with self.rows.open("rb") as file:
                file.seek(start)
                for number, line in enumerate(file, 1):
                    start += len(line)
                    if line.strip() and not _is_truncated(line):
                        yield self._parse(line, number), start
        except OSError as error:
            raise DocumentError(f"Cannot read {self.rows}: {error.strerror}.") from error

    def trace(self, row: BatchRow) -> Trace:
        if row.trace is None:
            raise DocumentError(f"Row {row.row} has no trace, as its run never started.")
        try:
            with self.traces.open("rb") as file:
                file.seek(row.trace[0])
                text = gzip.decompress(file.read(row.trace[1])).decode()
        except (OSError, EOFError, ValueError, OverflowError, MemoryError, zlib.error) as error:
            raise DocumentError(f"{self.traces} is missing or damaged.") from error
        trace = TRACES.parse(text, self.traces)
        if trace.request.task.sampling.seed != row.seed:  # the file was deleted and begun again
            raise DocumentError(f"{self.traces} no longer holds the trace of row {row.row}.")
        return trace

    def _parse(self, line: bytes, number: int) -> BatchRow:
        try:
            if not line.endswith(b"\n"):
                raise ValueError("the line has no end")
            return BatchRow.parse(line)
        except (ValueError, RecursionError) as error:
            message = f"Line {number} of {self.rows} is not a row of a batch."
            raise DocumentError(message, "Remove the line, or use another file.") from error


class BatchResults:
    """A file's rows by position. Memory holds only their offsets, their groups and the summary."""

    def __init__(self, files: BatchFiles) -> None:
        self.files = files
        self.job = files.load_job()
        self.summary = BatchSummary(self.job)
        self._offsets = array("q", [0])
        self.groups = {name: array("q") for name in (*RowStatus, DUPLICATES)}
        for row, end in files.read():
            self.add(row, end)

    def __len__(self) -> int:
        return len(self._offsets) - 1

    @property
    def end(self) -> int:
        """The offset after the last whole row."""
        return self._offsets[-1]

    def add(self, row: BatchRow, end: int) -> None:
        self.groups[row.status].append(len(self))
        if row.duplicate_of is not None:
            self.groups[DUPLICATES].append(len(self))
        self._offsets.append(end)
        self.summary.add(row)

    def row(self, position: int) -> BatchRow:
        for row, _ in self.files.read(self._offsets[position]):
            return row
        raise DocumentError(f"{self.files.rows} has changed since it was opened.")


def _is_truncated(line: bytes) -> bool:
    """After a power cut, the end of a file may also read as zeros."""
    return not line.endswith(b"\n") and OPENING.startswith(line.rstrip(b"\0")[: len(OPENING)])
