"""`maskscope run`: generates one output."""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path

import click

from maskscope.api.progress import progress_display
from maskscope.api.results import RunResult
from maskscope.cli.options.answer_options import input_values_option
from maskscope.cli.options.model_options import model_options
from maskscope.cli.options.task_options import TaskOptions, task_options
from maskscope.cli.output.console import print_json
from maskscope.cli.output.run_report import print_text, warn_of_ending
from maskscope.cli.session import with_session
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import DeviceError
from maskscope.domain.events import Event, Progress, Started
from maskscope.domain.request import ModelChoice
from maskscope.domain.templates import with_inputs
from maskscope.runs.recording import Recording
from maskscope.runs.run import Run
from maskscope.session.session import Session


@click.command("run")
@task_options
@model_options
@input_values_option
@click.option("--no-diagnose", is_flag=True, help="Skip the diagnosis of forced tokens.")
@click.option(
    "--trace", type=click.Path(dir_okay=False, path_type=Path), help="Save the trace in this file."
)
@click.option("--json", "as_json", is_flag=True, help="Print the result and every step as JSON.")
def command(
    task: TaskOptions,
    model: ModelChoice,
    inputs: dict[str, str],
    no_diagnose: bool,
    trace: Path | None,
    as_json: bool,
) -> None:
    """Generate one output under a constraint, and validate it.

    PRESET is a file, or the name of a bundled preset such as `berlin`. Exits with 0 if the output
    is valid, and with 1 if it is invalid or cut off.
    """

    async def record(session: Session) -> Recording:
        preset, request = await task.request(session, diagnose=not no_diagnose)
        if inputs:
            request = request.replace(task=with_inputs(request.task, inputs))
        return await _follow(session.start(Recording(request, preset.title)), show)

    with progress_display() as show:
        recording = with_session(task.run_options(model), record)
    outcome = recording.branch.outcome
    assert outcome
    if as_json:
        print_json(RunResult.of(recording.request, recording.branch, recording.trace()).to_dict())
    else:
        print_text(recording, outcome)
    warn_of_ending(outcome)
    if trace and (recorded := recording.trace()):
        TRACES.save(trace, recorded)
    sys.exit(0 if outcome.valid else 1)


async def _follow(run: Run, show: Callable[[Event], None]) -> Recording:
    """Waits for the run. Ctrl+C, which arrives as a cancellation, stops it and keeps its output."""

    def on_event(event: Event) -> None:
        show(Progress("Generating") if isinstance(event, Started) else event)

    try:
        return await run.result(on_event)
    except asyncio.CancelledError:
        return await run.result(on_event)
    except DeviceError as error:
        raise DeviceError(error.message, f"{error.hint} Try --device CPU.") from error
