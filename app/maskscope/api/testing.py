"""Runs a task on labelled rows and scores it, for `maskscope test` and `Model.test`."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from maskscope.api.scores import BaselineReport, Mistake, ScoreReport
from maskscope.batches.batch import Batch, Listener, RetryPolicy
from maskscope.batches.evaluation.comparison import compare_scores
from maskscope.batches.evaluation.expectations import Expectation, expected_in
from maskscope.batches.evaluation.matching import paired_values, value_text
from maskscope.batches.evaluation.scoreboard import Scoreboard, scoreboard_of
from maskscope.batches.export import check_not_batch_file
from maskscope.batches.inputs import Inputs, load_inputs
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.rows import RowStatus
from maskscope.batches.spec import BatchSpec
from maskscope.domain.errors import InputError
from maskscope.runs.run import ExtraValidator
from maskscope.session.session import Session
from maskscope.workers.threads import in_thread

_MOST_MISTAKES = 1000


@dataclass(frozen=True, slots=True)
class Criteria:
    """What a task must reach. With `fail_if_worse`, a fall that is more than noise also fails."""

    min_score: float | None = None
    baseline: Path | None = None
    fail_if_worse: bool = False


async def run_test(
    session: Session,
    spec: BatchSpec,
    criteria: Criteria,
    out: Path,
    on_event: Listener,
    validator: ExtraValidator | None = None,
) -> ScoreReport:
    """Checks the labels and the baseline before any row is run."""
    started = time.monotonic()
    _check_settings(spec, criteria, out)
    assert spec.source
    inputs = await load_inputs(spec.source, spec.columns, on_event)
    spec.with_inputs(inputs)
    if not any(expected_in(inputs.values(index)) for index in range(len(inputs.rows))):
        raise InputError(
            f"{spec.source.path} has no expected values to score against.",
            "Add a column `expected`, or columns such as `expected.city`.",
        )
    path = criteria.baseline
    before = await in_thread(partial(_baseline, path, spec, inputs)) if path else None
    results = await Batch(session, spec, out, RetryPolicy(), on_event, validator).run()
    return await in_thread(partial(_report, results, criteria, before, started))


def check_report_path(path: Path, inputs: Path, *results: Path | None) -> None:
    """Refuses to write a report over the inputs, or over any of the `results`."""
    for rows in filter(None, results):
        check_not_batch_file(BatchFiles(rows.resolve()), inputs, path)


def _check_settings(spec: BatchSpec, criteria: Criteria, out: Path) -> None:
    if spec.items:
        raise InputError("A two-stage preset cannot be tested, because it has no right answer.")
    if criteria.min_score is not None and not 0 <= criteria.min_score <= 1:
        raise InputError(f"The minimum score is {criteria.min_score:g}.", "Give an F1 from 0 to 1.")
    if criteria.fail_if_worse and not criteria.baseline:
        raise InputError("There is no baseline for the result to be worse than.", "Name one.")
    if criteria.baseline and criteria.baseline.resolve() == out.resolve():
        raise InputError("The baseline is also the results file.", "Write to another file.")


def _baseline(path: Path, spec: BatchSpec, inputs: Inputs) -> Scoreboard:
    """Scores its first variant against today's labels, so that a corrected label changes no row."""
    board, labels = Scoreboard(spec), dict[int, Expectation | None]()
    for cells in map(inputs.values, range(len(inputs.rows))):
        labels |= dict.fromkeys(board.keys_of(cells), expected_in(cells))
    variant = None
    for position, (row, _) in enumerate(BatchFiles(path).read()):
        variant = row.variant if variant is None else variant
        if row.variant == variant:
            found = (labels[key] for key in board.keys_of(row.inputs) if key in labels)
            board.add(row, position, next(found, None))
    if not len(board):
        raise InputError(
            f"{path} has no result for any labelled row of the inputs.",
            "Give the results file of a test or a batch of the same inputs.",
        )
    return board


def _report(
    results: BatchResults, criteria: Criteria, before: Scoreboard | None, started: float
) -> ScoreReport:
    board = scoreboard_of(results)
    score, least = board.overall(), criteria.min_score
    baseline = _compared(before, board) if before else None
    failures = []
    if least is not None and score.f1 < least:
        shown = f"{score.f1:.3f}" if round(score.f1, 3) < least else str(score.f1)
        failures.append(f"F1 is {shown}, which is below the minimum of {least:g}.")
    if criteria.fail_if_worse and baseline and baseline.significant and baseline.change < 0:
        failures.append(baseline.verdict)
    confusions: dict[str, dict[str, dict[str, int]]] = {}
    for name, cells in board.confusions().items():
        for cell in cells:
            written = confusions.setdefault(name, {}).setdefault(cell.expected, {})
            written[cell.written] = len(cell.positions)
    return ScoreReport(
        passed=not failures,
        failures=failures,
        min_score=least,
        rows=len(board),
        failed=len(set(board.positions).intersection(results.groups[RowStatus.FAILED])),
        f1=score.f1,
        low=score.low,
        high=score.high,
        precision=score.precision,
        recall=score.recall,
        auroc=board.auroc(),
        fields=board.fields(),
        confusions=confusions,
        mistakes=list(islice(_mistakes(results, board), _MOST_MISTAKES)),
        baseline=baseline,
        warnings=list(_warnings(results, board, baseline)),
        title=results.spec.title,
        seconds=round(time.monotonic() - started, 3),
    )


def _compared(before: Scoreboard, after: Scoreboard) -> BaselineReport:
    compared = compare_scores(before, after)
    difference = compared.difference
    return BaselineReport(
        rows=compared.rows,
        before=compared.before,
        after=compared.after,
        change=difference.change,
        low=difference.low,
        high=difference.high,
        p_value=difference.p_value,
        significant=difference.is_significant,
        verdict=compared.verdict[:],
        fixed=[position for _, position in compared.fixed],
        broken=[position for _, position in compared.broken],
    )


def _mistakes(results: BatchResults, board: Scoreboard) -> Iterator[Mistake]:
    for position, counts in zip(board.positions, board.row_counts(), strict=True):
        if not counts.is_perfect:
            row = results.row(position)
            expected = expected_in(row.inputs)
            for pair in paired_values(expected, row.text, row.valid) if expected else ():
                if not pair.is_right and board.is_scored(pair):
                    texts = value_text(pair.expected), value_text(pair.written)
                    yield Mistake(row.row, pair.field, *texts)


def _warnings(
    results: BatchResults, board: Scoreboard, baseline: BaselineReport | None
) -> Iterator[str]:
    for name, error in islice(results.summary.errors.items(), 1):
        count = len(results.summary.errors)
        yield f"Rows that could not be run count as wrong: {count:,}. The first is {name}. {error}"
    if unlabelled := len(results) - len(board):
        yield f"Rows without an expected value are not scored: {unlabelled:,}."
    if board.unscored:
        yield (
            f"Values that are not scored, because their expected cell is empty: "
            f"{board.unscored:,}. Write `null` in a cell where no value is right."
        )
    for name, score in board.fields().items():
        if not (score.right or score.wrong):
            yield f"No output has a value for `{name}`. Check that the constraint has this field."
    if baseline and baseline.rows < len(board):
        yield f"The baseline has only {baseline.rows:,} of the {len(board):,} rows."
    yield from results.summary.warnings()
