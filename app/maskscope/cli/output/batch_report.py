"""Prints a batch's summary as text."""

from itertools import islice

import click

from maskscope.batches.results import BatchResults
from maskscope.batches.rows import RowStatus
from maskscope.cli.output.console import print_table, say

_FORCED_SHOWN = 10
_ERRORS_SHOWN = 20


def print_summary(results: BatchResults) -> None:
    summary = results.summary
    whole = summary.whole
    if results.spec.items:
        planned = ", ".join(f"{count:,} {key}" for key, count in summary.planned.items())
        click.echo(f"Planned: {planned or 'nothing'}.")
    counts = ", ".join(f"{whole.statuses[status]:,} {status}" for status in RowStatus)
    left = summary.total - len(results)
    to_go = f" Still to run: {left:,}." if left > 0 else ""
    click.echo(f"Rows: {counts}. Duplicates: {whole.duplicates:,}.{to_go}")
    if summary.errors:
        click.echo("\nThese could not be run:")
        for name, error in islice(summary.errors.items(), _ERRORS_SHOWN):
            click.echo(f"  {name}: {error}")
        if (more := len(summary.errors) - _ERRORS_SHOWN) > 0:
            click.echo(f"  And {more:,} more, which --json lists.")
    if summary.compares:
        click.echo()
        print_table(summary.comparison())
    for warning in summary.warnings():
        say(f"Warning: {warning}")
    if forced := whole.forced.most_common(_FORCED_SHOWN):
        click.echo("\nFields that the constraint forced, and in how many rows:")
        print_table([(name, f"{count:,}") for name, count in forced], "  ")
