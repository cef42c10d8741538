"""`maskscope serve`: an OpenAI-compatible server, until Ctrl+C."""

import asyncio
from contextlib import closing, suppress
from dataclasses import dataclass

import click

from maskscope.cli.options.model_options import model_options
from maskscope.cli.output.console import progress_display, say
from maskscope.documents.history import History
from maskscope.documents.locations import home
from maskscope.domain.request import ModelChoice
from maskscope.domain.serving import KEY_VARIABLE, LOOPBACK, SERVE_PORT
from maskscope.runs.recording import Recording
from maskscope.runs.runner import Runner
from maskscope.runs.token_cells import token_count


@click.command("serve")
@model_options
@click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    metavar="HOST",
    help=f"Any address but loopback needs a key in {KEY_VARIABLE}.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=SERVE_PORT,
    show_default=True,
    metavar="N",
    help="0 takes any free port.",
)
def command(model: ModelChoice, host: str, port: int) -> None:
    """Answer OpenAI's chat API with a model, and keep each request's trace in the history.

    It prints the base URL when the model is ready, and serves until Ctrl+C.
    """
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(model, host, port))


async def _serve(model: ModelChoice, address: str, port: int) -> None:
    from maskscope.serve.server import HttpServer  # slow to load, and `--help` lists this command

    with closing(Runner(home())) as runner:
        server = HttpServer(runner, History(home()), _Console(model), port, address)
        try:
            async with runner.queue:  # a request that comes early waits for the model
                title = await _load(runner, model)
            click.echo(server.url)
            say(f"Serving {title}{' with a key' if server.has_key else ''}. Ctrl+C stops it.")
            await asyncio.Event().wait()
        finally:
            await server.close()


async def _load(runner: Runner, model: ModelChoice) -> str:
    runner.model.start()
    runner.grammar.start()
    with progress_display() as show:
        await runner.acquire(model, show)
        return (await runner.load(model, show)).title


@dataclass(frozen=True)
class _Console:
    """It says how each request ended, and nothing of what was in it."""

    choice: ModelChoice

    def model(self) -> ModelChoice:
        return self.choice

    def on_waiting(self, count: int) -> None:
        pass

    def on_answered(self, recording: Recording) -> None:
        outcome = recording.branch.outcome
        if outcome is None:
            say(f"Failed: {recording.branch.error}")
            return
        ending = "valid" if outcome.valid else "invalid"
        ending = outcome.finish.replace("_", " ") if outcome.finish.cut_off else ending
        say(f"{token_count(outcome.stats.tokens)} in {outcome.stats.seconds:.1f} s, {ending}")

    def on_warning(self, message: str) -> None:
        say(message)
