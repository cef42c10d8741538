"""`maskscope optimize`: finds the settings that get the most examples right, and saves them."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click

from maskscope.api.optimizing import OptimizeResult, PresetKeeper, check_preset_path
from maskscope.api.progress import progress_display
from maskscope.batches.examples import with_examples_from
from maskscope.batches.inputs import InputSource
from maskscope.batches.optimization.optimizer import MINUTES, Optimizer
from maskscope.batches.optimization.result import Ending, Optimization
from maskscope.cli.options.model_options import model_options
from maskscope.cli.options.task_options import TaskOptions, task_options
from maskscope.cli.output.console import print_json, print_table, say
from maskscope.cli.session import with_session
from maskscope.documents.presets import Preset
from maskscope.domain.events import Notice
from maskscope.domain.request import ModelChoice
from maskscope.session.session import Session


@click.command("optimize")
@task_options
@model_options
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    metavar="PRESET",
    help="The preset file to write.",
)
@click.option("--minutes", type=float, default=MINUTES, show_default=True, help="The time limit.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(
    task: TaskOptions, model: ModelChoice, out: Path, minutes: float, as_json: bool
) -> None:
    """Try settings on the labelled --examples, and save the best as a preset.

    The scores before and after come from examples that played no part in the choice. Ctrl+C keeps
    the best settings so far, and exits with 1.
    """

    async def run(session: Session) -> tuple[Preset, Optimization]:
        preset, request = await replace(task, examples=None).request(session)
        keeper, learning = PresetKeeper(preset, out, show), request.task
        if task.examples:
            source = InputSource(path=task.examples)
            learning, notes = await with_examples_from(session, learning, source)
            for note in notes:
                show(Notice(note))
        if not learning.examples:
            raise click.UsageError("Give --examples FILE, a table with a column `expected`.")
        optimizer = Optimizer(session, request, learning.examples, keeper.on_event, minutes)
        with suppress(asyncio.CancelledError):  # which is how asyncio delivers Ctrl+C
            await optimizer.run()
        keeper.save(optimizer.result.task)
        return preset, optimizer.result

    check_preset_path(out)
    with progress_display() as show:
        preset, found = with_session(task.run_options(model), run)
    for note in found.notes:
        say(note)
    if as_json:
        print_json(OptimizeResult.of(found, preset, None).to_dict())
    else:
        _print_report(found)
    say(f"{found.why_ended} Saved {out} after {found.seconds:.0f} s.")
    sys.exit(1 if found.ending is Ending.STOPPED else 0)


def _print_report(found: Optimization) -> None:
    if found.trials:
        table = [("Change", "Gain on tuning rows", "Kept", "F1 on scoring rows")]
        for trial in found.trials:
            gain = "–" if trial.gain is None else f"{trial.gain:+z.2f} on {trial.rows}"
            table.append(
                (trial.change, gain, "yes" if trial.kept else "no", str(trial.score or ""))
            )
        print_table(table)
        click.echo(
            f"\nF1 with its 95% interval, on {found.scoring_rows} examples that played no part in "
            "the choice:"
        )
        scores = ("Before", found.before), ("After", found.after)
        print_table([(name, str(score or "not measured")) for name, score in scores], "  ")
    click.echo(found.verdict)
