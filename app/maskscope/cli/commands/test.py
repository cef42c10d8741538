"""`maskscope test`: scores a task on labelled rows, for CI."""

import sys
import tempfile
from pathlib import Path

import click

from maskscope.api.junit import junit_xml
from maskscope.api.progress import progress_display
from maskscope.api.scores import ScoreReport
from maskscope.api.testing import Criteria, check_report_path, run_test
from maskscope.batches.experiments import batch_spec
from maskscope.batches.inputs import InputSource
from maskscope.cli.options.batch_options import input_options
from maskscope.cli.options.model_options import model_options
from maskscope.cli.options.task_options import TaskOptions, task_options
from maskscope.cli.output.batch_progress import ProgressPrinter
from maskscope.cli.output.console import print_json, say
from maskscope.cli.output.score_report import print_scores
from maskscope.cli.session import with_session
from maskscope.documents.files import write_text
from maskscope.domain.request import ModelChoice
from maskscope.session.session import Session

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("test")
@task_options
@model_options
@input_options
@click.option("--min-score", type=float, metavar="F1", help="Fail below this F1, from 0 to 1.")
@click.option("--baseline", type=_FILE, help="Earlier results to compare with, row by row.")
@click.option("--fail-if-worse", is_flag=True, help="Fail if F1 fell by more than noise.")
@click.option("--out", type=_FILE, help="Keep the results, as `batch` writes them.")
@click.option("--junit", type=_FILE, help="Write a JUnit XML report.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(
    task: TaskOptions,
    model: ModelChoice,
    source: InputSource | None,
    min_score: float | None,
    baseline: Path | None,
    fail_if_worse: bool,
    out: Path | None,
    junit: Path | None,
    as_json: bool,
) -> None:
    """Score a task against the `expected` values of its inputs: precision, recall and F1.

    Exits with 0 if the test passes, and with 1 if F1 is below --min-score.
    """
    if source is None:
        raise click.UsageError("Give --inputs FILE, a table with a column `expected`.")

    async def run(session: Session) -> ScoreReport:
        preset, request = await task.request(session)
        spec = batch_spec(preset, request, task.overrides, (), source, 1)
        criteria = Criteria(min_score, baseline, fail_if_worse)
        return await run_test(session, spec, criteria, rows, ProgressPrinter(show).on_event)

    with progress_display() as show, tempfile.TemporaryDirectory(prefix="maskscope-") as scratch:
        rows = out or Path(scratch, "rows.jsonl")
        if junit:
            check_report_path(junit, source.path, rows, baseline)
        report = with_session(task.run_options(model), run)
    for warning in report.warnings:
        say(f"Warning: {warning}")
    if as_json:
        print_json(report.to_dict())
    else:
        print_scores(report)
    if junit:
        write_text(junit, junit_xml(report))
    sys.exit(0 if report.passed else 1)
