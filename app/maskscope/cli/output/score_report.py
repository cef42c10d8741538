"""Prints a test's scores as text."""

from collections.abc import Sequence

import click

from maskscope.api.scores import BaselineReport, ScoreReport
from maskscope.batches.evaluation.statistics import Score
from maskscope.cli.output.console import print_table
from maskscope.domain.shortening import shortened

_SHOWN = 10
_ROWS_NAMED = 40
_LONGEST_VALUE = 50


def print_scores(report: ScoreReport) -> None:
    table: list[Sequence[str]] = [("Field", "Precision", "Recall", "F1", "95% interval")]
    scores: list[tuple[str, Score | ScoreReport]] = [*report.fields.items(), ("All fields", report)]
    for name, each in scores:
        ratios = map(_ratio, (each.precision, each.recall, each.f1))
        table.append((name, *ratios, f"{each.low:.2f} to {each.high:.2f}"))
    print_table(table)
    click.echo(f"\nRows scored: {report.rows:,}. Without a valid output: {report.failed:,}.")
    if report.auroc is not None:
        click.echo(f"AUROC of confidence, right values against wrong: {report.auroc:.2f}.")
    _print_confusions(report)
    if others := [each for each in report.mistakes if each.field not in report.confusions]:
        click.echo("\nThe first mistakes:")
        rows = [(str(m.row), m.field, _cut(m.expected), _cut(m.written)) for m in others[:_SHOWN]]
        print_table([("Row", "Field", "Expected", "Written"), *rows], "  ")
    if report.baseline:
        _print_baseline(report.baseline)
    if report.failures:
        click.echo(f"\nFailed. {' '.join(report.failures)}")
    elif report.min_score is not None:
        click.echo(f"\nPassed. F1 is {report.f1:.3f}, and the minimum is {report.min_score:g}.")


def _print_confusions(report: ScoreReport) -> None:
    confused = [
        (count, name, expected, written)
        for name, matrix in report.confusions.items()
        for expected, counts in matrix.items()
        for written, count in counts.items()
        if written != expected
    ]
    if confused:
        click.echo("\nThe labels most often confused:")
        largest = sorted(confused, key=lambda cell: -cell[0])[:_SHOWN]
        rows = [(f"{count:,}", *map(_cut, texts)) for count, *texts in largest]
        print_table([("Rows", "Field", "Expected", "Written"), *rows], "  ")


def _print_baseline(baseline: BaselineReport) -> None:
    click.echo(f"\nBaseline: F1 {baseline.before}. Now: {baseline.after}.")
    click.echo(f"  Rows fixed: {_numbers(baseline.fixed)}")
    click.echo(f"  Rows broken: {_numbers(baseline.broken)}")
    click.echo(f"  {baseline.verdict}")


def _numbers(rows: Sequence[int]) -> str:
    more = f", and {len(rows) - _ROWS_NAMED:,} more" if len(rows) > _ROWS_NAMED else ""
    return ", ".join(map(str, rows[:_ROWS_NAMED])) + more if rows else "none"


def _ratio(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"


def _cut(text: str) -> str:
    return shortened("".join(char if char.isprintable() else " " for char in text), _LONGEST_VALUE)
