"""`maskscope run`: one generation, on the same code as the window."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import click

from maskscope.cli.options.model_options import model_options
from maskscope.cli.options.task_options import TaskOptions, task_options
from maskscope.cli.output.console import print_json, progress_display
from maskscope.cli.output.run_report import print_text, run_fields, warn_of_ending
from maskscope.documents.locations import home
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import DeviceError
from maskscope.domain.events import Event, Failed, Progress, Started
from maskscope.domain.request import ModelChoice
from maskscope.runs.recording import Recording
from maskscope.runs.run import Run
from maskscope.runs.runner import Runner


@click.command("run")
@task_options
@model_options
@click.option("--no-diagnose", is_flag=True, help="Do not ask what the model wanted instead.")
@click.option(
    "--trace", type=click.Path(dir_okay=False, path_type=Path), help="Save the trace in this file."
)
@click.option("--json", "as_json", is_flag=True, help="Print the result and every step as JSON.")
def command(
    task: TaskOptions,
    model: ModelChoice,
    no_diagnose: bool,
    trace: Path | None,
    as_json: bool,
) -> None:
    """Generate one output under a constraint, and validate it.

    PRESET is a file, or the name of a bundled preset such as `berlin`. Exits with 0 if the output
    is valid, and with 1 if it is invalid or cut off.
    """

    async def record(show: Callable[[Event], None]) -> Recording:
        with closing(Runner(home())) as runner:
            if not task.server:
                runner.model.start()
            preset = await task.resolve(runner.grammar)
            request = task.request(preset.task, model, diagnose=not no_diagnose)
            return await _follow(runner.start(Recording(request, preset.title)), show)

    with progress_display() as show:
        recording = asyncio.run(record(show))
    outcome = recording.branch.outcome
    assert outcome
    if as_json:
        print_json(run_fields(recording, outcome))
    else:
        print_text(recording, outcome)
    warn_of_ending(outcome)
    if trace and (recorded := recording.trace()):
        TRACES.save(trace, recorded)
    sys.exit(0 if outcome.valid else 1)


async def _follow(run: Run, show: Callable[[Event], None]) -> Recording:
    """Ctrl+C, which asyncio delivers as a cancellation, stops the run and keeps what it wrote."""

    async def drain() -> None:
        async for event in run:
            match event:
                case Failed(DeviceError() as error):
                    raise DeviceError(error.message, f"{error.hint} Try --device CPU.")
                case Failed(error):
                    raise error
                case Started():
                    show(Progress("Generating"))
                case _:
                    show(event)

    try:
        await drain()
    except asyncio.CancelledError:
        run.stop()
        await drain()
    return run.recording
