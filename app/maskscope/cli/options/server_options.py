"""The options that choose a server."""

from typing import Any, get_args

import click

from maskscope.cli.options.time_options import reject_nan
from maskscope.domain import servers
from maskscope.domain.errors import InputError
from maskscope.domain.servers import ServerChoice, ServerKind, server_address

_SETTINGS = ("server_kind", "server_context", "key_variable", "concurrency", "timeout", "retries")

SERVER_OPTIONS = (
    click.option("--server", metavar="URL", help="A server's address. --model names its model."),
    click.option(
        "--server-kind", type=click.Choice(get_args(ServerKind)), help="[default: detected]"
    ),
    click.option(
        "--server-context",
        type=click.IntRange(1, servers.MAX_CONTEXT),
        metavar="N",
        help="The context length in tokens, for Ollama.  [default: the server's]",
    ),
    click.option(
        "--key-variable",
        metavar="NAME",
        help=f"The environment variable with the API key.  [default: {servers.API_KEY_VARIABLE}]",
    ),
    click.option(
        "--concurrency",
        type=click.IntRange(1, servers.MAX_CONCURRENCY),
        metavar="N",
        help=f"Concurrent requests to the server.  [default: {servers.CONCURRENCY}]",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(0, servers.MAX_TIMEOUT_SECONDS, min_open=True),
        callback=reject_nan,
        metavar="SECONDS",
        help=f"The longest wait for the next chunk.  [default: {servers.TIMEOUT_SECONDS:g}]",
    ),
    click.option(
        "--retries",
        type=click.IntRange(0, servers.MAX_RETRIES),
        metavar="N",
        help=f"Retries of a failed request.  [default: {servers.RETRIES}]",
    ),
)


def take_server(given: dict[str, Any]) -> ServerChoice | None:
    """Removes these options from a command's arguments. It reads `model` but leaves it in place."""
    url = given.pop("server")
    options = {name: value for name in _SETTINGS if (value := given.pop(name)) is not None}
    if url is None:
        for name in options:
            raise InputError(f"--{name.replace('_', '-')} needs --server URL.")
        return None
    fields = {name.removeprefix("server_"): value for name, value in options.items()}
    return ServerChoice(url=server_address(url), model=given.get("model") or "", **fields)
