"""`maskscope batch`: writes many runs to one results file. Repeating the command resumes it."""

import asyncio
import sys
from pathlib import Path

import click
from click.core import ParameterSource

from maskscope.api.batches import summary_fields
from maskscope.api.progress import progress_display
from maskscope.batches.batch import Batch, RetryPolicy
from maskscope.batches.experiments import CHANGES, batch_spec, with_classes_run
from maskscope.batches.export import RowSelection, check_not_batch_file, check_target, export
from maskscope.batches.inputs import InputSource
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.rows import RowStatus
from maskscope.batches.tables import TableLayout
from maskscope.cli.options.batch_options import input_options
from maskscope.cli.options.model_options import model_options
from maskscope.cli.options.task_options import TaskOptions, task_options
from maskscope.cli.output.batch_progress import ProgressPrinter
from maskscope.cli.output.batch_report import print_summary
from maskscope.cli.output.console import print_json, say
from maskscope.cli.session import with_session
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import InputError
from maskscope.domain.events import Notice
from maskscope.domain.request import ModelChoice
from maskscope.session.session import Session

_FILE = click.Path(dir_okay=False, path_type=Path)
_REPORTING = {
    "out",
    "target",
    "with_closed",
    "unique",
    "with_confidence",
    "list_sheet",
    "trace",
    "line",
    "as_json",
}


@click.command("batch")
@task_options
@model_options
@input_options
@click.option(
    "--count", type=click.IntRange(min=1), default=1, help="Samples per prompt or input row."
)
@click.option("--out", type=_FILE, required=True, help="The results file, in JSONL.")
@click.option(
    "--variant", multiple=True, metavar="CHANGE", help=f"Compare with: {', '.join(CHANGES)}."
)
@click.option("--resample", is_flag=True, help="Run duplicates again with other seeds.")
@click.option("--retry", is_flag=True, help="Rerun the rows that ended in an error.")
@click.option("--export", "target", type=_FILE, help="Export valid rows: .jsonl/.json/.csv/.xlsx.")
@click.option("--with-closed", is_flag=True, help="Export rows closed at the token limit too.")
@click.option("--unique", is_flag=True, help="Leave duplicates out of the export.")
@click.option("--with-confidence", is_flag=True, help="Export each value's confidence too.")
@click.option(
    "--list-sheet", multiple=True, metavar="FIELD", help="Export this list to its own XLSX sheet."
)
@click.option("--trace", type=_FILE, help="Save the trace of one line of --out in this file.")
@click.option("--line", type=click.IntRange(min=1), default=1, help="The 1-based line for --trace.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def command(
    task: TaskOptions,
    model: ModelChoice,
    source: InputSource | None,
    count: int,
    out: Path,
    variant: tuple[str, ...],
    resample: bool,
    retry: bool,
    target: Path | None,
    with_closed: bool,
    unique: bool,
    with_confidence: bool,
    list_sheet: tuple[str, ...],
    trace: Path | None,
    line: int,
    as_json: bool,
) -> None:
    """Run a task on each input row, filling {{column}} in its prompt, or sample it many times.

    Repeat the command to resume a stopped batch. Without PRESET or --constraint, nothing runs and
    the batch in --out is only summarised or exported. Exits with 0 if all rows are finished and
    valid, and otherwise with 1.
    """

    async def run(session: Session) -> BatchResults | None:
        preset, request = await task.request(session)
        spec = batch_spec(preset, request, task.overrides, variant, source, count)
        if task.allow_code:
            spec = await with_classes_run(spec, session)
        printer = ProgressPrinter(show)
        try:
            await Batch(session, spec, out, RetryPolicy(resample, retry), printer.on_event).run()
        except asyncio.CancelledError:  # which is how asyncio delivers Ctrl+C
            show(Notice("Stopped. Run the same command to resume."))
        return printer.results

    files = BatchFiles(out.resolve())
    layout = TableLayout(with_confidence, list_sheet)
    if target:
        check_target(files, source.path if source else None, target, layout)
    elif layout != TableLayout():
        raise click.UsageError("--with-confidence and --list-sheet need --export.")
    if trace:
        check_not_batch_file(files, source.path if source else None, trace)
    if _asks_for_rows(click.get_current_context()) or not out.exists():
        with progress_display() as show:
            results = with_session(task.run_options(model), run)
    else:
        results = BatchResults(files)
    if results is None:
        sys.exit(1)
    if as_json:
        print_json(summary_fields(results))
    else:
        print_summary(results)
    if target:
        say(export(files, target, RowSelection(with_closed, not unique), layout).message)
    if trace:
        _save_trace(results, line, trace)
    is_whole = len(results) >= results.summary.total
    sys.exit(0 if is_whole and not results.summary.whole.statuses[RowStatus.FAILED] else 1)


def _asks_for_rows(context: click.Context) -> bool:
    names = context.params.keys() - _REPORTING
    return any(context.get_parameter_source(name) is ParameterSource.COMMANDLINE for name in names)


def _save_trace(results: BatchResults, line: int, path: Path) -> None:
    if line > len(results):
        raise InputError(f"There is no line {line}: the batch has {len(results):,} rows.")
    TRACES.save(path, results.files.trace(results.row(line - 1)))
