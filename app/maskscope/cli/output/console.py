"""Results go to stdout. Progress and messages go to stderr."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click
from rich.console import Console
from rich.progress import BarColumn, SpinnerColumn, TaskProgressColumn, TextColumn
from rich.progress import Progress as Bar

from maskscope.domain.events import Event, Notice, Progress


def say(message: str) -> None:
    click.echo(message, err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


def print_table(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo((indent + "  ".join(map(str.ljust, row, widths))).rstrip())


@contextmanager
def progress_display() -> Iterator[Callable[[Event], None]]:
    """Shows `Progress` and `Notice` events: a bar on a terminal, and otherwise a line a stage."""
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    text = TextColumn("{task.description}", markup=False)
    columns = (SpinnerColumn(), text, BarColumn(), TaskProgressColumn())
    with Bar(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting", total=None)
        stage = ""

        def show(event: Event) -> None:
            nonlocal stage, task
            match event:
                case Notice(message):
                    console.print(message)
                case Progress(message, fraction):
                    if message != stage:
                        stage = message
                        bar.remove_task(task)
                        task = bar.add_task(message, total=None if fraction is None else 1)
                        if not console.is_terminal:
                            console.print(message)
                    bar.update(task, completed=fraction)

        yield show
