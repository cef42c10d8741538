"""Shows progress on stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, SpinnerColumn, TaskProgressColumn, TextColumn
from rich.progress import Progress as Bar

from maskscope.domain.events import Event, Notice, Progress


@contextmanager
def progress_display(stages: bool = True) -> Iterator[Callable[[Event], None]]:
    """Shows `Progress` and `Notice` events: a bar on a terminal, or else one line per stage.

    Without `stages`, only work of a known size, such as a download, gets a line.
    """
    console = Console(
        stderr=True,
        markup=False,
        highlight=False,
        soft_wrap=True,
        force_jupyter=False,
        # Jupyter sets FORCE_COLOR, and would then print every frame of the bar.
        force_terminal=None if sys.stderr and sys.stderr.isatty() else False,
    )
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
                        if not console.is_terminal and (stages or fraction is not None):
                            console.print(message)
                    bar.update(task, completed=fraction)

        yield show
