"""Exports a batch's valid rows as a data set, and the rest to a second file, row by row."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from maskscope.batches.results import BatchFiles
from maskscope.batches.rows import BatchRow, Cell, ExactNumber, RowStatus, one_line
from maskscope.batches.spreadsheet import write_csv, write_workbook
from maskscope.documents.files import replacing, storage_error
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg, sentences

SUFFIXES = (".jsonl", ".json", ".csv", ".xlsx")
_REASONS = {"failed": msg("failed"), "closed": msg("closed"), "duplicate": msg("duplicate")}
_TABLES = {".csv": write_csv, ".xlsx": write_workbook}


@dataclass(frozen=True, slots=True)
class RowSelection:
    """Which valid rows to export. A `closed` row was forced to end at the token limit."""

    closed: bool = False
    duplicates: bool = True

    def exclusion_reason(self, row: BatchRow) -> str:
        """Why a row is left out of the data set, or an empty string if it is included."""
        if row.status is RowStatus.FAILED or (row.status is RowStatus.CLOSED and not self.closed):
            return row.status.value
        return "duplicate" if row.duplicate_of is not None and not self.duplicates else ""


@dataclass(frozen=True, slots=True)
class ExportedDataset:
    """The result of an export. `excluded` counts the rows in `failures`, by reason."""

    path: Path
    written: int
    excluded: Counter[str]

    @property
    def failures(self) -> Path:
        return self.path.with_name(f"{self.path.stem}.failures{self.path.suffix}")

    @property
    def message(self) -> str:
        written = msg("Rows written to {path}: {count:,}.", path=self.path, count=self.written)
        counts = [msg("{n:,} {why}", n=n, why=_REASONS[why]) for why, n in self.excluded.items()]
        others = msg(
            "Excluded rows are in {name}: {counts}.", name=self.failures.name, counts=counts
        )
        return sentences(written, others) if counts else written


def check_target(files: BatchFiles, inputs: Path | None, path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        hint = msg("Its name must end in {suffixes:or}.", suffixes=SUFFIXES)
        raise InputError(msg("Cannot export to {path}.", path=path), hint)
    for target in (path, ExportedDataset(path, 0, Counter()).failures):
        check_not_batch_file(files, inputs, target)


def check_not_batch_file(files: BatchFiles, inputs: Path | None, path: Path) -> None:
    """Refuses to overwrite a batch's files, or its current or original inputs."""
    begun_with = files.load_spec().source if files.spec.is_file() else None
    ours = (files.rows, files.spec, files.traces, inputs, begun_with and begun_with.path)
    if (
        path.resolve() in {each.resolve() for each in ours if each}
        or BatchFiles(path).spec.exists()
    ):
        message = msg("{path} holds a batch's results or inputs.", path=path)
        raise InputError(message, msg("Choose another name."))


class _Columns:
    """Collects a table's columns from all rows: the batch's own, then the output's fields."""

    def __init__(self, selection: RowSelection) -> None:
        self._selection = selection
        self._ours: dict[str, Cell] = {"row": None}
        self._fields: dict[str, Cell] = {}

    def add(self, row: BatchRow) -> None:
        ours, fields = self._cells(row)
        self._ours.update(dict.fromkeys(ours))
        self._fields.update(dict.fromkeys(fields))

    def table(self, rows: Iterator[BatchRow]) -> Iterator[Sequence[Cell]]:
        renamed = (f"batch.{name}" if name in self._fields else name for name in self._ours)
        yield [*renamed, *self._fields]
        for row in rows:
            ours, fields = self._cells(row)
            yield [*map(ours.get, self._ours), *map(fields.get, self._fields)]

    def _cells(self, row: BatchRow) -> tuple[Mapping[str, Cell], Mapping[str, Cell]]:
        inputs = {f"input.{name}": value for name, value in row.inputs.items()}
        faults = _failure_fields(row, self._selection)
        ours = {"row": ExactNumber(row.row), **_labels(row), **inputs, **faults}
        return ours, {} if faults else row.cells


def export(files: BatchFiles, path: Path, selection: RowSelection) -> ExportedDataset:
    source = files.load_spec().source
    check_target(files, source.path if source else None, path)
    columns = {False: _Columns(selection), True: _Columns(selection)}  # by whether excluded
    reasons = Counter[str]()
    for row in _outputs(files):
        reasons[reason := selection.exclusion_reason(row)] += 1
        if path.suffix.lower() in _TABLES:
            columns[bool(reason)].add(row)
    counted = reasons.total()  # a running batch may add rows meanwhile

    def write(target: Path, excluded: bool) -> None:
        rows = islice(_outputs(files), counted)
        chosen = (row for row in rows if bool(selection.exclusion_reason(row)) == excluded)
        with replacing(target) as temporary:
            if write_table := _TABLES.get(target.suffix.lower()):
                write_table(temporary, columns[excluded].table(chosen))
            else:
                records = (_record(row, selection) for row in chosen)
                _write_json(temporary, records, as_array=target.suffix.lower() == ".json")

    done = ExportedDataset(path, reasons.pop("", 0), reasons)
    write(path, excluded=False)
    if reasons:
        write(done.failures, excluded=True)
    else:
        _remove_stale(done.failures)
    return done


def _outputs(files: BatchFiles) -> Iterator[BatchRow]:
    return (row for row, _ in files.read() if not (row.plan and row.valid))


def _remove_stale(failures: Path) -> None:
    try:
        failures.unlink(missing_ok=True)
    except OSError as error:
        raise storage_error(failures, error) from error


def _labels(row: BatchRow) -> dict[str, str]:
    return {name: text for name, text in (("variant", row.variant), ("item", row.item)) if text}


def _failure_fields(row: BatchRow, selection: RowSelection) -> dict[str, str]:
    reason = selection.exclusion_reason(row)
    return {"status": reason, "errors": " ".join(row.errors), "text": row.text} if reason else {}


def _record(row: BatchRow, selection: RowSelection) -> str:
    head = {"row": row.row, **_labels(row), "inputs": row.inputs, **_failure_fields(row, selection)}
    return f'{one_line(head)[:-1]}, "output": {row.output}}}'


def _write_json(path: Path, records: Iterator[str], as_array: bool) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        if as_array:
            file.write("[")
            file.writelines(f"{',' * bool(i)}\n  {record}" for i, record in enumerate(records))
            file.write("\n]\n")
        else:
            file.writelines(f"{record}\n" for record in records)
