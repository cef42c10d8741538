"""The result of a batch. `maskscope batch --json` prints the same counts."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from maskscope.api.results import parsed
from maskscope.batches.export import RowSelection, export
from maskscope.batches.results import BatchResults
from maskscope.batches.rows import BatchRow, RowStatus
from maskscope.batches.summary import VariantCounts
from maskscope.batches.tables import TableLayout
from maskscope.domain.outcome import Quote


@dataclass(frozen=True, slots=True)
class RowResult:
    """One line of the results file. `value` is as in `RunResult`, and `output` is plain JSON."""

    row: int
    valid: bool
    text: str
    output: Any = field(repr=False)
    value: Any = field(repr=False)
    inputs: dict[str, str] = field(repr=False)
    finish: str | None
    errors: list[str]
    variant: str = field(repr=False)
    forced: list[str] = field(repr=False)
    correct: dict[str, bool] = field(repr=False)
    quotes: list[Quote] = field(repr=False)
    confidence: dict[str, float] = field(repr=False)
    calibrated: bool = field(repr=False)
    not_in_input: list[str] = field(repr=False)


@dataclass(frozen=True)
class BatchResult:
    """The counts of a batch. Iterate over it for its rows, which are read from the file `out`."""

    rows: int
    valid: int
    closed: int
    failed: int
    duplicates: int
    left: int
    accuracy: dict[str, float]
    forced: dict[str, int] = field(repr=False)
    seconds_per_row: float | None = field(repr=False)
    tokens_per_second: float | None = field(repr=False)
    seed: int = field(repr=False)
    planned: dict[str, int] = field(repr=False)
    variants: dict[str, dict[str, Any]] = field(repr=False)
    errors: dict[str, str] = field(repr=False)
    warnings: list[str] = field(repr=False)
    _results: BatchResults = field(repr=False)
    _model_class: type[BaseModel] | None = field(repr=False)

    @staticmethod
    def of(results: BatchResults, model_class: type[BaseModel] | None) -> "BatchResult":
        return BatchResult(**summary_fields(results), _results=results, _model_class=model_class)

    @property
    def out(self) -> Path:
        return self._results.files.rows

    def __iter__(self) -> Iterator[RowResult]:
        return (self._row(row) for row, _ in self._results.files.read())

    def to_dict(self) -> dict[str, Any]:
        """The object that `maskscope batch --json` prints."""
        return summary_fields(self._results)

    def export(
        self,
        path: str | os.PathLike[str],
        *,
        with_closed: bool = False,
        unique: bool = False,
        with_confidence: bool = False,
        list_sheet: str | Sequence[str] = (),
    ) -> None:
        """Writes the valid rows as `.jsonl`, `.json`, `.csv` or `.xlsx`."""
        lists = (list_sheet,) if isinstance(list_sheet, str) else tuple(list_sheet)
        selection = RowSelection(with_closed, not unique)
        export(self._results.files, Path(path), selection, TableLayout(with_confidence, lists))

    def _row(self, row: BatchRow) -> RowResult:
        return RowResult(
            row=row.row,
            valid=row.valid,
            text=row.text,
            output=json.loads(row.output),
            value=parsed(row.text, row.kind, self._model_class) if row.valid else None,
            inputs=row.inputs,
            finish=row.finish.value if row.finish else None,
            errors=list(row.errors),
            variant=row.variant,
            forced=list(row.forced),
            correct=row.correct,
            quotes=list(row.quotes),
            confidence=row.confidence,
            calibrated=row.calibrated,
            not_in_input=list(row.not_in_input),
        )


def summary_fields(results: BatchResults) -> dict[str, Any]:
    summary = results.summary
    return {
        **_count_fields(summary.whole),
        "left": max(0, summary.total - len(results)),
        "seed": results.spec.seed,
        "planned": dict(summary.planned),
        "errors": dict(summary.errors),
        "warnings": summary.warnings(),
        "variants": {name: _count_fields(each) for name, each in summary.variants.items() if name},
    }


def _count_fields(counts: VariantCounts) -> dict[str, Any]:
    return {
        "rows": counts.rows,
        **{status.value: counts.statuses[status] for status in RowStatus},
        "duplicates": counts.duplicates,
        "forced": dict(counts.forced.most_common()),
        "accuracy": counts.accuracy,
        "seconds_per_row": counts.seconds_per_row,
        "tokens_per_second": counts.tokens_per_second,
    }
