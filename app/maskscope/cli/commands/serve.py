"""`maskscope serve`: an OpenAI-compatible server, until Ctrl+C."""

import asyncio
from contextlib import suppress

import click

from maskscope.api.progress import progress_display
from maskscope.cli.options.model_options import model_options
from maskscope.cli.output.console import say
from maskscope.cli.session import with_session
from maskscope.domain.request import ModelChoice
from maskscope.domain.serving import KEY_VARIABLE, LOOPBACK, SERVE_PORT
from maskscope.runs.recording import Recording
from maskscope.runs.token_cells import token_count
from maskscope.session.session import RunOptions, Session


@click.command("serve")
@model_options
@click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    metavar="HOST",
    help=f"A non-loopback address needs an API key in {KEY_VARIABLE}.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=SERVE_PORT,
    show_default=True,
    metavar="N",
    help="0 picks a free port.",
)
def command(model: ModelChoice, host: str, port: int) -> None:
    """Serve a model over OpenAI's chat API, and keep each request's trace in the history.

    It prints the base URL when the model is ready, and serves until Ctrl+C.
    """
    with suppress(KeyboardInterrupt):
        with_session(RunOptions(model=model), lambda session: _serve(session, host, port))


async def _serve(session: Session, address: str, port: int) -> None:
    from maskscope.serve.server import HttpServer  # slow to load, and `--help` lists this command

    session.history.on_failure = lambda error: say(error.message)
    server = HttpServer(session, _Console(), port, address)
    try:
        with progress_display() as show:
            title = (await session.load_model(show)).title
        click.echo(server.url)
        say(f"Serving {title}{' with a key' if server.has_key else ''}. Ctrl+C stops it.")
        await asyncio.Event().wait()
    finally:
        await server.close()


class _Console:
    """Prints how each request ended, but never its content."""

    def on_waiting(self, count: int) -> None:
        pass

    def on_answered(self, recording: Recording) -> None:
        outcome = recording.branch.outcome
        if outcome is None:
            say(f"Failed: {recording.branch.error}")
            return
        ending = "valid" if outcome.valid else "not validated" if outcome.undecided else "invalid"
        ending = outcome.finish.replace("_", " ") if outcome.finish.cut_off else ending
        say(f"{token_count(outcome.stats.tokens)} in {outcome.stats.seconds:.1f} s, {ending}")
