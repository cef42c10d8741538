"""Exports a batch's valid rows as a data set, and the rest to a second file, row by row."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from maskscope.batches.corrections import Reviews, corrected
from maskscope.batches.results import BatchFiles
from maskscope.batches.review.reviewed_row import review_of
from maskscope.batches.review.store import CorrectionsFile
from maskscope.batches.rows import BatchRow, RowStatus, one_line
from maskscope.batches.spreadsheet import write_csv, write_workbook
from maskscope.batches.tables import ExportedRow, ExportedTable, TableLayout, list_fields
from maskscope.documents.files import replacing, storage_error
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg, sentences

SUFFIXES = (".jsonl", ".json", ".csv", ".xlsx")
_REASONS = {"failed": msg("failed"), "closed": msg("closed"), "duplicate": msg("duplicate")}
_TABLES = (".csv", ".xlsx")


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
    """The result of an export. `excluded` counts the rows in `failures`, by reason.

    `cut` counts the inputs that were too long for a cell of a sheet.
    """

    path: Path
    written: int
    excluded: Counter[str]
    cut: int = 0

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
        cut = msg("Inputs that were cut to fit a cell, and say so: {count:,}.", count=self.cut)
        return sentences(written, others if counts else "", cut if self.cut else "")


def check_target(
    files: BatchFiles, inputs: Path | None, path: Path, layout: TableLayout | None = None
) -> None:
    if path.suffix.lower() not in SUFFIXES:
        hint = msg("Its name must end in {suffixes:or}.", suffixes=SUFFIXES)
        raise InputError(msg("Cannot export to {path}.", path=path), hint)
    if layout and layout.list_sheets and path.suffix.lower() != ".xlsx":
        message = msg("Only a workbook can have a sheet for a list.")
        raise InputError(message, msg("Export to XLSX."))
    for target in (path, ExportedDataset(path, 0, Counter()).failures):
        check_not_batch_file(files, inputs, target)


def check_not_batch_file(files: BatchFiles, inputs: Path | None, path: Path) -> None:
    """Refuses to overwrite a batch's files, or its current or original inputs."""
    begun_with = files.load_spec().source if files.spec.is_file() else None
    ours = (
        files.rows,
        files.spec,
        files.traces,
        files.retrying,
        files.corrections,
        inputs,
        begun_with and begun_with.path,
    )
    if (
        path.resolve() in {each.resolve() for each in ours if each}
        or BatchFiles(path).spec.exists()
    ):
        message = msg("{path} holds a batch's results or inputs.", path=path)
        raise InputError(message, msg("Choose another name."))


def export(
    files: BatchFiles,
    path: Path,
    selection: RowSelection,
    layout: TableLayout | None = None,
    reviews: Reviews | None = None,
) -> ExportedDataset:
    """Writes the data set. `reviews` gives each row's corrections, in place of the stored ones."""
    source, layout, suffix = files.load_spec().source, layout or TableLayout(), path.suffix.lower()
    check_target(files, source.path if source else None, path, layout)
    reviews = reviews or _stored_reviews(files)
    lists = [ExportedTable(layout, name) for name in dict.fromkeys(layout.list_sheets)]
    tables = {
        False: [ExportedTable(layout), *lists],
        True: [ExportedTable(layout)],
    }  # by whether excluded
    reasons, fields = Counter[str](), dict[str, bool]()
    for each in _outputs(files, selection, reviews):
        reasons[each.failure.get("status", "")] += 1
        for table in tables[bool(each.failure)] if suffix in _TABLES else ():
            table.add(each)
        if lists:
            fields.update((name, cell == "[]") for name, cell in each.row.cells.items())
    _check_lists(layout, [*list_fields(fields), *(name for name in fields if fields[name])])
    counted = reasons.total()  # a running batch may add rows meanwhile

    def chosen(excluded: bool) -> Iterator[ExportedRow]:
        rows = islice(_outputs(files, selection, reviews), counted)
        return (each for each in rows if bool(each.failure) == excluded)

    def write(target: Path, excluded: bool) -> int:
        with replacing(target) as temporary:
            if suffix == ".xlsx":
                return write_workbook(temporary, tables[excluded], partial(chosen, excluded))
            if suffix == ".csv":
                write_csv(temporary, tables[excluded][0], chosen(excluded))
            else:
                records = (_record(each, layout) for each in chosen(excluded))
                _write_json(temporary, records, as_array=suffix == ".json")
        return 0

    done = ExportedDataset(path, reasons.pop("", 0), reasons)
    cut = write(path, excluded=False)
    if reasons:
        cut += write(done.failures, excluded=True)
    else:
        _remove_stale(done.failures)
    return replace(done, cut=cut)


def _stored_reviews(files: BatchFiles) -> Reviews:
    corrections = CorrectionsFile(files, files.load_spec())
    return lambda row: review_of(row, corrections.record(row))


def _outputs(files: BatchFiles, selection: RowSelection, reviews: Reviews) -> Iterator[ExportedRow]:
    for row, _ in files.read():
        if row.plan and row.valid:
            continue
        if review := reviews(row):
            row = corrected(row, review)
        if reason := selection.exclusion_reason(row):
            failure = {"status": reason, "errors": " ".join(row.errors), "text": row.text}
        else:
            failure = {}
        yield ExportedRow(row, tuple(review.corrections) if review and row.valid else (), failure)


def _check_lists(layout: TableLayout, lists: list[str]) -> None:
    for name in layout.list_sheets:
        if name not in lists:
            names = [f"`{each}`" for each in dict.fromkeys(lists)]
            hint = msg("The lists are {names}.", names=names) if lists else ""
            raise InputError(msg("No valid row has a list called `{name}`.", name=name), hint)


def _remove_stale(failures: Path) -> None:
    try:
        failures.unlink(missing_ok=True)
    except OSError as error:
        raise storage_error(failures, error) from error


def _record(exported: ExportedRow, layout: TableLayout) -> str:
    row = exported.row
    head: dict[str, object] = {"row": row.row, **exported.labels, "inputs": row.inputs}
    head |= exported.failure
    if exported.corrected:
        head["corrected"] = exported.corrected
    if layout.confidence:
        head |= {"confidence": row.confidence, "not_in_input": row.not_in_input}
    return f'{one_line(head)[:-1]}, "output": {row.output}}}'


def _write_json(path: Path, records: Iterator[str], as_array: bool) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        if as_array:
            file.write("[")
            file.writelines(f"{',' * bool(i)}\n  {record}" for i, record in enumerate(records))
            file.write("\n]\n")
        else:
            file.writelines(f"{record}\n" for record in records)
