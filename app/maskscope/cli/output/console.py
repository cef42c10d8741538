"""Results go to stdout. Progress and messages go to stderr."""

import json
from collections.abc import Sequence

import click


def say(message: str) -> None:
    click.echo(message, err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


def print_table(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo((indent + "  ".join(map(str.ljust, row, widths))).rstrip())
