"""`maskscope bench`: times the traced engine against the native one."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import click

from maskscope.api.progress import progress_display
from maskscope.bench.bench import Bench, BenchResults, BenchSettings, EngineTimings, WorkloadResult
from maskscope.bench.table import HEADINGS, summary, table
from maskscope.cli.options.model_options import model_options
from maskscope.cli.output.console import print_json, print_table
from maskscope.cli.session import with_session
from maskscope.documents.workloads import read_workloads
from maskscope.domain.request import Layout, ModelChoice
from maskscope.session.session import RunOptions


@click.command("bench")
@click.option(
    "--workloads",
    type=click.Path(path_type=Path),
    metavar="FILE.jsonl",
    help="Lines of {id, kind, source, prompt, edited_source}.  [default: the bundled ones]",
)
@model_options
@click.option("--repeats", type=click.IntRange(min=1), default=3, metavar="N", show_default=True)
@click.option(
    "--layout", type=click.Choice(get_args(Layout)), default="indented", show_default=True
)
@click.option("--describe", is_flag=True, help="Describe the constraint in both engines' prompts.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    workloads: Path | None,
    model: ModelChoice,
    repeats: int,
    layout: Layout,
    describe: bool,
    as_json: bool,
) -> None:
    """Time the traced engine against OpenVINO GenAI's own structured output."""
    loads = read_workloads(workloads)
    settings = BenchSettings(model, repeats, layout, describe)
    with progress_display() as show:
        results = with_session(
            RunOptions(), lambda session: Bench(session, settings, show).run(loads)
        )
    if as_json:
        print_json(_results_fields(results))
    else:
        print_table([HEADINGS, *table(results)])
        click.echo(f"\n{summary(results)}")
    sys.exit(0 if any(row.counts for row in results.rows) else 1)


def _results_fields(results: BenchResults) -> dict[str, object]:
    return {
        "model": results.model,
        "device": results.device,
        "first_run_speedup": results.first_run_speedup,
        "edit_rerun_speedup": results.edit_rerun_speedup,
        "trace_overhead": results.trace_overhead,
        "workloads": [_row_fields(row) for row in results.rows],
    }


def _row_fields(row: WorkloadResult) -> dict[str, object]:
    return {
        "id": row.id,
        "counted": row.counts,
        "error": row.error or None,
        "first_run": _timing_fields(row.first_run),
        "edit_rerun": _timing_fields(row.edit_rerun),
        "trace_overhead": row.trace_overhead,
    }


def _timing_fields(timings: EngineTimings | None) -> dict[str, object] | None:
    if timings is None:
        return None
    return {"speedup": timings.speedup, "values_agree": timings.values_agree, **asdict(timings)}
