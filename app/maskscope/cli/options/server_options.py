"""The options that choose a server."""

from typing import Any, get_args

import click

from maskscope.cli.options.time_options import reject_nan
from maskscope.domain import servers
from maskscope.domain.errors import InputError
from maskscope.domain.servers import ServerChoice, ServerKind, server_address

# The field of `ServerChoice` that each sets.
_FIELDS = {
    "server_kind": "kind",
    "key_variable": "key_variable",
    "concurrency": "concurrency",
    "timeout": "timeout",
    "retries": "retries",
}

SERVER_OPTIONS = (
    click.option("--server", metavar="URL", help="A server's address. --model names its model."),
    click.option(
        "--server-kind", type=click.Choice(get_args(ServerKind)), help="Detected when left out."
    ),
    click.option(
        "--key-variable",
        metavar="NAME",
        help=f"The variable with the server's key.  [default: {servers.API_KEY_VARIABLE}]",
    ),
    click.option(
        "--concurrency",
        type=click.IntRange(1, servers.MOST_CONCURRENCY),
        metavar="N",
        help=f"Requests to the server at once.  [default: {servers.CONCURRENCY}]",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(0, servers.MOST_TIMEOUT_SECONDS, min_open=True),
        callback=reject_nan,
        metavar="SECONDS",
        help=f"How long the server may be silent.  [default: {servers.TIMEOUT_SECONDS:g}]",
    ),
    click.option(
        "--retries",
        type=click.IntRange(0, servers.MOST_RETRIES),
        metavar="N",
        help=f"Further tries of a request that failed.  [default: {servers.RETRIES}]",
    ),
)


def take_server(given: dict[str, Any]) -> ServerChoice | None:
    """Takes these options out of a command's arguments. `model` is read, and left there."""
    url = given.pop("server")
    options = {name: value for name in _FIELDS if (value := given.pop(name)) is not None}
    if url is None:
        for name in options:
            raise InputError(f"--{name.replace('_', '-')} needs --server URL.")
        return None
    fields = {_FIELDS[name]: value for name, value in options.items()}
    return ServerChoice(url=server_address(url), model=given.get("model") or "", **fields)
