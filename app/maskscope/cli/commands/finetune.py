"""`maskscope finetune`: trains a small model on a task's examples, and installs it."""

from pathlib import Path

import click
from click.core import ParameterSource

from maskscope.api.finetuning import FinetuneResult, save_dataset, tune_preset
from maskscope.api.progress import progress_display
from maskscope.cli.options.model_options import model_options
from maskscope.cli.options.task_options import TaskOptions, task_options
from maskscope.cli.output.console import print_json, print_table, say
from maskscope.cli.session import with_session
from maskscope.domain.request import ModelChoice
from maskscope.models.catalogue import FALLBACK
from maskscope.session.session import Session

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("finetune")
@task_options
@model_options
@click.option("--name", default="", metavar="NAME", help="The name to install the tuned model as.")
@click.option("--out", type=_FILE, metavar="PRESET", help="The preset file to write.")
@click.option("--dataset", type=_FILE, help="Only write the examples to this file, as chat JSONL.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(
    task: TaskOptions,
    model: ModelChoice,
    name: str,
    out: Path | None,
    dataset: Path | None,
    as_json: bool,
) -> None:
    """Train --model on the labelled --examples, and install the result as --name.

    The base needs its original weights, so the default here is SmolLM2-360M-Instruct. Some examples
    are held out to score both models. Ctrl+C cancels, and installs nothing.
    """
    if dataset and (name or out):
        raise click.UsageError("--dataset trains nothing, so it takes neither --name nor --out.")
    if not (dataset or (name and out)):
        raise click.UsageError("Give --name NAME and --out PRESET, or else --dataset FILE.")
    if click.get_current_context().get_parameter_source("model") is ParameterSource.DEFAULT:
        model = model.replace(name=FALLBACK)

    async def run(session: Session) -> FinetuneResult | None:
        preset = await task.resolve(session)
        if not preset.task.examples:
            raise click.UsageError("Give --examples FILE, a table with a column `expected`.")
        if dataset:
            await save_dataset(preset, dataset, task.examples, show)
            return None
        return await tune_preset(session, preset, name, out, show)

    with progress_display() as show:
        result = with_session(task.run_options(model), run)
    if result is None:
        return
    if as_json:
        print_json(result.to_dict())
    else:
        rows = result.to_dict()["held_out_rows"]
        click.echo(f"F1 with its 95% interval, on {rows} examples that neither model learned from:")
        print_table([("Base", str(result.before)), ("Tuned", str(result.after))], "  ")
        click.echo(result.verdict)
    say(f"Saved {out}. Run it with --model {name}.")
    if not result.helped:
        say(f"To delete the model, run `maskscope models remove {name}`.")
