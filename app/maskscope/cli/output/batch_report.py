"""A batch's summary, as text and as JSON."""

import click

from maskscope.batches.results import BatchResults
from maskscope.batches.rows import RowStatus
from maskscope.batches.summary import VariantCounts
from maskscope.cli.output.console import print_table

_FORCED_SHOWN = 10


def print_summary(results: BatchResults) -> None:
    summary = results.summary
    whole = summary.whole
    if results.job.items:
        planned = ", ".join(f"{count:,} {key}" for key, count in summary.planned.items())
        click.echo(f"Planned: {planned or 'nothing'}.")
    counts = ", ".join(f"{whole.statuses[status]:,} {status}" for status in RowStatus)
    left = summary.total - len(results)
    to_go = f" Still to run: {left:,}." if left > 0 else ""
    click.echo(f"Rows: {counts}. Duplicates: {whole.duplicates:,}.{to_go}")
    if summary.compares:
        click.echo()
        print_table(summary.comparison())
    if forced := whole.forced.most_common(_FORCED_SHOWN):
        click.echo("\nRows in which the constraint forced each field:")
        print_table([(name, f"{count:,}") for name, count in forced], "  ")


def summary_fields(results: BatchResults) -> dict[str, object]:
    summary = results.summary
    return {
        **_tally_fields(summary.whole),
        "left": max(0, summary.total - len(results)),
        "seed": results.job.seed,
        "planned": dict(summary.planned),
        "variants": {name: _tally_fields(each) for name, each in summary.variants.items() if name},
    }


def _tally_fields(tally: VariantCounts) -> dict[str, object]:
    return {
        "rows": tally.rows,
        **{status.value: tally.statuses[status] for status in RowStatus},
        "duplicates": tally.duplicates,
        "forced": dict(tally.forced.most_common()),
        "accuracy": tally.accuracy,
        "seconds_per_row": tally.seconds_per_row,
        "tokens_per_second": tally.tokens_per_second,
    }
