"""Reads a batch's results file and its companion files, which another process may be writing."""

import gzip
import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from maskscope.batches.rows import OPENING, BatchRow, RowStatus
from maskscope.batches.spec import BATCH_SPECS, BatchSpec
from maskscope.batches.summary import BatchSummary
from maskscope.documents.text import read_error
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg
from maskscope.domain.trace import Trace

SPEC_SUFFIX = ".batch.json"
DUPLICATES = "duplicates"


@dataclass(frozen=True, slots=True)
class BatchFiles:
    """The paths of a batch's files: its rows, its settings, traces, corrections and lock.

    While rows are run again, the batch works on the copy `retrying`, so that a kill loses none of
    the old ones. `in_retry` makes this object read and write that copy.
    """

    rows: Path
    in_retry: bool = field(default=False, compare=False)

    @property
    def retrying(self) -> Path:
        return self.rows.with_name(self.rows.name + ".retrying")

    @property
    def lines(self) -> Path:
        """The file with the current rows."""
        return self.retrying if self.in_retry and self.retrying.exists() else self.rows

    @property
    def spec(self) -> Path:
        return self.rows.with_name(self.rows.name + SPEC_SUFFIX)

    @property
    def traces(self) -> Path:
        return self.rows.with_name(self.rows.name + ".traces.gz")

    @property
    def corrections(self) -> Path:
        return self.rows.with_name(self.rows.name + ".corrections")

    @property
    def lock(self) -> Path:
        return self.rows.with_name(self.rows.name + ".lock")

    def load_spec(self) -> BatchSpec:
        if not self.spec.is_file():
            raise DocumentError(
                msg(
                    "{path} is not a batch: {name} is missing.", path=self.rows, name=self.spec.name
                )
            )
        return BATCH_SPECS.load(self.spec)

    def read(self, start: int = 0) -> Iterator[tuple[BatchRow, int]]:
        """Yields each row with the byte offset after it. A truncated last line is skipped."""
        try:
            with self.lines.open("rb") as file:
                file.seek(start)
                for number, line in enumerate(file, 1):
                    start += len(line)
                    if line.strip() and not _is_truncated(line):
                        yield self._parse(line, number), start
        except OSError as error:
            raise read_error(self.rows, error) from error

    def trace(self, row: BatchRow) -> Trace:
        if row.trace is None:
            raise DocumentError(
                msg("Row {row} has no trace, as its run never started.", row=row.row)
            )
        try:
            with self.traces.open("rb") as file:
                file.seek(row.trace[0])
                text = gzip.decompress(file.read(row.trace[1])).decode()
        except (OSError, EOFError, ValueError, OverflowError, MemoryError, zlib.error) as error:
            raise DocumentError(msg("{path} is missing or damaged.", path=self.traces)) from error
        trace = TRACES.parse(text, self.traces)
        if trace.request.task.sampling.seed != row.seed:  # the file was deleted and recreated
            raise DocumentError(
                msg("{path} no longer holds the trace of row {row}.", path=self.traces, row=row.row)
            )
        return trace.with_examples(self.load_spec().task_of(row.variant, row.item).examples)

    def _parse(self, line: bytes, number: int) -> BatchRow:
        try:
            if not line.endswith(b"\n"):
                raise ValueError("the line has no end")
            return BatchRow.parse(line)
        except (ValueError, RecursionError) as error:
            message = msg(
                "Line {line} of {path} is not a row of a batch.", line=number, path=self.rows
            )
            raise DocumentError(message, msg("Remove the line, or use another file.")) from error


class BatchResults:
    """Reads rows by position. Only their offsets, groups and summary are kept in memory."""

    def __init__(self, files: BatchFiles) -> None:
        self.files = files
        self.spec = files.load_spec()
        self.summary = BatchSummary(self.spec)
        self._offsets = array("q", [0])
        self.traces_end = 0  # the offset after the last trace that a row refers to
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
        self.traces_end = max(self.traces_end, sum(row.trace or ()))
        self.summary.add(row)

    def row(self, position: int) -> BatchRow:
        return self.rows(position, 1)[0]

    def rows(self, start: int, count: int) -> list[BatchRow]:
        """Up to `count` rows from the position `start`."""
        lines = islice(self.files.read(self._offsets[start]), min(count, len(self) - start))
        if found := [row for row, _ in lines]:
            return found
        raise DocumentError(msg("{path} has changed since it was opened.", path=self.files.rows))


def _is_truncated(line: bytes) -> bool:
    """Whether a line is a partly written row. After a power cut, it may end in zero bytes."""
    return not line.endswith(b"\n") and OPENING.startswith(line.rstrip(b"\0")[: len(OPENING)])
