"""`maskscope export`: prints a task as a request or a script for another engine."""

from typing import get_args

import click

from maskscope.cli.options.model_options import model_options, warn_of_unused_options
from maskscope.cli.options.task_options import TaskOptions, task_options
from maskscope.cli.output.console import say
from maskscope.cli.session import with_session
from maskscope.documents.locations import home
from maskscope.domain.errors import InputError
from maskscope.domain.exports import TARGETS, Caveat, CaveatSeverity, Export, ExportedCode, Form
from maskscope.domain.request import ModelChoice
from maskscope.models.catalogue import DEFAULT, FALLBACK
from maskscope.models.store import ModelStore
from maskscope.session.session import RunOptions, Session

_SERVERS = [target.name for target in TARGETS if target.is_server]
_OFFERS = {
    "schema": "With --rewritten, the schema is rewritten so that more of it is enforced.",
    "tools": "With --rewritten, the tools' schemas are rewritten so that more is enforced.",
    "grammar": "With --rewritten, Maskscope's own grammar is sent, which enforces more.",
}


@click.command("export")
@task_options
@model_options
@click.option("--to", "target", required=True, type=click.Choice([each.name for each in TARGETS]))
@click.option(
    "--as", "form", type=click.Choice(get_args(Form)), help="For servers only.  [default: json]"
)
def command(task: TaskOptions, model: ModelChoice, target: str, form: Form | None) -> None:
    """Print a task as a request or a script, and warn about what the target would not enforce.

    PRESET is a file, or the name of a bundled preset such as `berlin`. No model is needed, and
    nothing is sent. Of the server options, only --server, --server-context and --key-variable
    apply.
    """
    chosen = next(each for each in TARGETS if each.name == target)
    if form and not chosen.is_server and form != chosen.syntax:
        raise InputError(f"--as applies only to servers: {', '.join(_SERVERS)}.")

    async def write(session: Session) -> ExportedCode:
        preset = await task.resolve(session)
        call = Export(
            preset.task,
            target,
            model,
            folder=_folder(model),
            form=form or "json",
            rewritten=task.rewritten,
            url=task.server.url if task.server else "",
            key_variable=task.server.key_variable if task.server else "",
            server_context=task.server.context if task.server else 0,
            seconds=task.compile_seconds,
            is_plan=bool(preset.items),
        )
        return await session.runner.grammar.ask(call)

    exported = with_session(RunOptions(compile_seconds=task.compile_seconds), write)
    click.echo(exported.code, nl=False)
    for caveat in exported.caveats:
        say(_line(caveat))
    if chosen.names_model:
        warn_of_unused_options(model)
        if model.name == DEFAULT:
            say(f"Note: Use --model to give the model's name in {chosen.title}.")
    if task.prefix:
        say("Warning: --prefix is not exported. The model writes the whole output.")
    if exported.offer and not task.rewritten:
        say(_OFFERS[exported.offer])
    if task.rewritten and not exported.offer:
        say("No rewrite would enforce more, so none was made.")


def _folder(model: ModelChoice) -> str:
    """The folder of the model that `run` would use, or an empty string if it is not installed."""
    store = ModelStore(home())
    names = (model.name, FALLBACK) if model.name == DEFAULT else (model.name,)
    found = (store.find(name, model.weights) for name in names)
    return next((str(each.path) for each in found if each), "")


def _line(caveat: Caveat) -> str:
    lead = "Note" if caveat.severity is CaveatSeverity.NOTE else "Warning"
    return f"{lead}{f', line {caveat.span.line}' if caveat.span else ''}: {caveat.message}"
