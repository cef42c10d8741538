"""`maskscope bench`: times the traced engine against the native one."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import click

from maskscope.api.progress import progress_display
from maskscope.batches.inputs import InputSource
from maskscope.bench.batch_bench import BatchWorkload
from maskscope.bench.bench import Bench, BenchResults, BenchSettings, EngineTimings, WorkloadResult
from maskscope.bench.table import HEADINGS, summary, table
from maskscope.cli.options.batch_options import input_options
from maskscope.cli.options.model_options import model_options
from maskscope.cli.output.console import print_json, print_table
from maskscope.cli.session import with_session
from maskscope.documents.workloads import read_workloads
from maskscope.domain.errors import InputError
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
@click.option(
    "--repeats",
    type=click.IntRange(min=1),
    default=3,
    metavar="N",
    show_default=True,
    help="Time each run and the batch this often, and report the middle result.",
)
@click.option("--layout", type=click.Choice(get_args(Layout)), help="[default: as in a new task]")
@click.option(
    "--describe/--no-describe",
    default=None,
    help="Describe the constraint in both engines' prompts.  [default: as in a new task]",
)
@click.option(
    "--choose",
    type=click.Choice(["whole", "tokens"]),
    help="GenAI always chooses token by token.  [default: as in a new task]",
)
@click.option(
    "--batch",
    "batch_task",
    metavar="FILE",
    help="A preset or a constraint to time on the rows of --inputs.  [default: a bundled batch]",
)
@click.option("--batch-prompt", metavar="TEXT", help="The batch's prompt, with {{column}} in it.")
@input_options
@click.option("--only", type=click.Choice(["runs", "batch"]), help="Time only this part.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    workloads: Path | None,
    model: ModelChoice,
    repeats: int,
    layout: Layout | None,
    describe: bool | None,
    choose: str | None,
    batch_task: str | None,
    batch_prompt: str | None,
    source: InputSource | None,
    only: str | None,
    as_json: bool,
) -> None:
    """Time the traced engine against OpenVINO GenAI's own structured output.

    It times single runs, then a batch against GenAI's continuous batching.
    """
    loads = [] if only == "batch" else read_workloads(workloads)
    batch: BatchWorkload | None = BatchWorkload.bundled()
    if batch_task and source:
        batch = BatchWorkload(batch_task, batch_prompt, source)
    elif batch_task or batch_prompt or source:
        raise InputError("A batch of your own needs both --batch FILE and --inputs FILE.")
    if only == "runs":
        batch = None
    settings = BenchSettings(model, repeats, layout, describe, choose)
    with progress_display() as show:
        results = with_session(
            RunOptions(), lambda session: Bench(session, settings, show).run(loads, batch)
        )
    if as_json:
        print_json(_results_fields(results))
    else:
        print_table([HEADINGS, *table(results)])
        click.echo(f"\n{summary(results)}")
    own_batch_failed = batch_task and results.batch_error
    timed = any(row.counts for row in results.rows) if loads else results.batch
    sys.exit(0 if timed and not own_batch_failed else 1)


def _results_fields(results: BenchResults) -> dict[str, object]:
    batch = results.batch
    return {
        "model": results.model,
        "device": results.device,
        "backend": results.backend,
        "first_run_speedup": results.first_run_speedup,
        "edit_rerun_speedup": results.edit_rerun_speedup,
        "trace_overhead": results.trace_overhead,
        "workloads": [_row_fields(row) for row in results.rows],
        "batch": batch and {"speedup": batch.speedup, **asdict(batch)},
        "batch_error": results.batch_error or None,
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
