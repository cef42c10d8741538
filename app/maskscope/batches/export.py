"""A batch's validated rows as a data set, and the others apart. One row is in memory at a time."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from maskscope.batches.replacing import replacing
from maskscope.batches.results import BatchFiles
from maskscope.batches.rows import Cell, Number, Row, Status, cell_text, one_line
from maskscope.batches.spreadsheet import write_workbook
from maskscope.documents.files import storage_error
from maskscope.domain.errors import InputError

SUFFIXES = (".jsonl", ".json", ".csv", ".xlsx")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")

Rows = Callable[[], Iterator[Row]]


@dataclass(frozen=True, slots=True)
class Selection:
    """A closed row is valid, but its ending is not the model's own."""

    closed: bool = False
    duplicates: bool = True

    def objection(self, row: Row) -> str:
        """Why a row is set apart, or nothing."""
        if row.status is Status.FAILED or (row.status is Status.CLOSED and not self.closed):
            return row.status.value
        return "duplicate" if row.duplicate_of is not None and not self.duplicates else ""


@dataclass(frozen=True, slots=True)
class Exported:
    path: Path
    written: int
    apart: Counter[str]

    @property
    def failures(self) -> Path:
        return self.path.with_name(f"{self.path.stem}.failures{self.path.suffix}")

    @property
    def message(self) -> str:
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.apart.items())
        others = f" Set apart in {self.failures.name}: {reasons}." if reasons else ""
        return f"Rows written to {self.path}: {self.written:,}.{others}"


def check_target(files: BatchFiles, inputs: Path | None, path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(
            f"Cannot export to {path}.", f"Its name must end in {', '.join(SUFFIXES)}."
        )
    ours = {each.resolve() for each in (files.rows, files.job, inputs) if each}
    for target in (path, Exported(path, 0, Counter()).failures):
        if target.resolve() in ours or BatchFiles(target).job.exists():
            message = f"{target} holds a batch's results or inputs."
            raise InputError(message, "Export under another name.")


def export(files: BatchFiles, path: Path, selection: Selection) -> Exported:
    source = files.load_job().source
    check_target(files, source.path if source else None, path)
    reasons, end = Counter[str](), 0
    for row, offset in files.read():
        end = offset
        if _is_output(row):
            reasons[selection.objection(row)] += 1

    def rows(apart: bool) -> Iterator[Row]:
        """Those counted above, though the batch may have gone on since."""
        for row, offset in files.read():
            if offset <= end and _is_output(row) and bool(selection.objection(row)) == apart:
                yield row

    done = Exported(path, reasons.pop("", 0), reasons)
    _write(path, lambda: rows(apart=False), selection)
    if reasons:
        _write(done.failures, lambda: rows(apart=True), selection)
    else:
        try:
            done.failures.unlink(missing_ok=True)  # an earlier export's
        except OSError as error:
            raise storage_error(done.failures, error) from error
    return done


def _is_output(row: Row) -> bool:
    return not (row.plan and row.valid)


def _write(path: Path, rows: Rows, selection: Selection) -> None:
    suffix = path.suffix.lower()
    with replacing(path) as temporary:
        if suffix == ".xlsx":
            write_workbook(temporary, _table(rows, selection))
        elif suffix == ".csv":
            _write_csv(temporary, _table(rows, selection))
        else:
            _write_json(temporary, (_record(row, selection) for row in rows()), suffix == ".json")


def _labels(row: Row) -> dict[str, str]:
    return {name: text for name, text in (("variant", row.variant), ("item", row.item)) if text}


def _faults(row: Row, selection: Selection) -> dict[str, str]:
    reason = selection.objection(row)
    return {"status": reason, "errors": " ".join(row.errors), "text": row.text} if reason else {}


def _record(row: Row, selection: Selection) -> str:
    head = {"row": row.row, **_labels(row), "inputs": row.inputs, **_faults(row, selection)}
    return f'{one_line(head)[:-1]}, "output": {row.output}}}'


def _write_json(path: Path, records: Iterator[str], as_array: bool) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        if as_array:
            file.write("[")
            file.writelines(f"{',' * bool(i)}\n  {record}" for i, record in enumerate(records))
            file.write("\n]\n")
        else:
            file.writelines(f"{record}\n" for record in records)


def _table(rows: Rows, selection: Selection) -> Iterator[Sequence[Cell]]:
    """The header, then the rows. It takes two passes, as the last row may bring a new field."""

    def parts(row: Row) -> tuple[dict[str, Cell], dict[str, Cell]]:
        inputs = {f"input.{name}": value for name, value in row.inputs.items()}
        faults = _faults(row, selection)
        ours = {"row": Number(row.row), **_labels(row), **inputs, **faults}
        return {**ours}, {} if faults else row.cells

    names: tuple[dict[str, None], ...] = ({"row": None}, {})
    for row in rows():
        for known, part in zip(names, parts(row), strict=True):
            known.update(dict.fromkeys(part))
    # The output's own fields keep their names.
    yield [*(f"batch.{name}" if name in names[1] else name for name in names[0]), *names[1]]
    for row in rows():
        yield [part.get(n) for known, part in zip(names, parts(row), strict=True) for n in known]


def _write_csv(path: Path, table: Iterator[Sequence[Cell]]) -> None:
    # Without the byte order mark, Excel reads a legacy code page.
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        csv.writer(file).writerows(map(_inert, cells) for cells in table)


def _inert(cell: Cell) -> str:
    """An apostrophe keeps a spreadsheet from calculating text."""
    text = cell_text(cell)
    is_number = isinstance(cell, Number) or _PLAIN_NUMBER.fullmatch(text)
    return f"'{text}" if _FORMULA.match(text) and not is_number else text
