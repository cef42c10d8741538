"""The `maskscope` command."""

import io
import sys
from importlib import import_module

import click

from maskscope import __version__
from maskscope.domain.errors import InputError, MaskscopeError

# Each has a module in `commands`, which is imported only on use so that the window opens quickly.
_COMMANDS = (
    "run",
    "check",
    "explain",
    "batch",
    "test",
    "optimize",
    "finetune",
    "export",
    "bench",
    "serve",
    "models",
    "doctor",
)


class _Maskscope(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in _COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in _COMMANDS:
            return super().resolve_command(ctx, args)
        return "", _load("window"), args


def _load(name: str) -> click.Command:
    package = "maskscope.cli" if name == "window" else "maskscope.cli.commands"
    command: click.Command = import_module(f"{package}.{name}").command
    return command


@click.group(
    cls=_Maskscope,
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="maskscope")
@click.pass_context
def _maskscope(context: click.Context) -> None:
    """A playground and debugger for constrained generation.

    Without a command it opens the window, on FILE if one is given: a preset, a trace or a
    constraint.
    """
    if context.invoked_subcommand is None:
        context.invoke(_load("window"))


def main() -> None:
    """Runs a command. Exits with 2 for bad input, and 3 if the model, device or disk failed."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        # On Windows, click would expand `*`, `~` and `%NAME%` in prompts and tokens too.
        _maskscope(prog_name="maskscope", windows_expand_args=False)
    except MaskscopeError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(2 if isinstance(error, InputError) else 3)
