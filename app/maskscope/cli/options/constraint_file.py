"""Reading a constraint from a file, for the commands that take one."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import click

from maskscope.cli.output.console import say
from maskscope.documents.presets import PRESETS, Preset, locate_preset
from maskscope.documents.text import read_text
from maskscope.documents.versioned import format_of
from maskscope.domain.calls import Check, Derive, Detect, ListInstalled
from maskscope.domain.kinds import InstalledKinds
from maskscope.domain.limits import COMPILE_SECONDS, MAX_CONSTRAINT_BYTES
from maskscope.domain.report import Report
from maskscope.domain.request import ConstraintSpec, Task
from maskscope.runs.workers import grammar_worker
from maskscope.workers.client import Worker

Result = TypeVar("Result")


def a_number(
    _context: click.Context, _parameter: click.Parameter, value: float | None
) -> float | None:
    if value is not None and math.isnan(value):  # which every range lets through
        raise click.BadParameter("nan is not a number of seconds.")
    return value


compile_seconds_option = click.option(
    "--compile-seconds",
    type=click.FloatRange(min=0, min_open=True, max=86_400),
    callback=a_number,
    default=COMPILE_SECONDS,
    show_default=True,
    metavar="N",
    help="Give up on a constraint that takes longer to compile.",
)


def with_grammar_worker(work: Callable[[Worker], Awaitable[Result]]) -> Result:
    async def run() -> Result:
        with closing(grammar_worker()) as worker:
            return await work(worker)

    return asyncio.run(run())


async def load_plugins(worker: Worker) -> InstalledKinds:
    """Also says which ones fail."""
    installed = await worker.ask(ListInstalled())
    for failure in installed.failures:
        say(failure)
    return installed


async def open_constraint(
    worker: Worker, name: str, kind: str | None
) -> tuple[Preset, Path | None]:
    """A constraint's file, a preset's file or a bundled preset, and the path if it is the first.

    A bare constraint comes as a preset without a prompt. Without `kind`, its kind is detected.
    """
    path = Path(name) if Path(name).exists() or Path(name).suffix else locate_preset(name)
    source = read_text(path, limit=MAX_CONSTRAINT_BYTES).text
    if format_of(source):
        return PRESETS.parse(source, path), None
    spec = ConstraintSpec(kind=kind or await worker.ask(Detect(source, path.name)), source=source)
    return Preset(task=Task(constraint=spec)), path


async def run_named_code(worker: Worker, spec: ConstraintSpec, file: Path | None) -> ConstraintSpec:
    """To name a `.py` file of classes on the command line is to ask for it to be run."""
    if file is None or file.suffix.lower() != ".py" or spec.kind != "pydantic":
        return spec
    spec = spec.permitted()
    return spec.replace(derived=await worker.ask(Derive(spec)))


async def compile_constraint(
    worker: Worker, spec: ConstraintSpec, file: Path | None, seconds: float
) -> tuple[ConstraintSpec, Report]:
    """The report, and the spec with all that it takes from `file` and the files beside that."""
    spec = await run_named_code(worker, spec, file)
    report = await worker.ask(Check(spec, file.resolve().parent if file else None, seconds))
    return spec.replace(files=report.files or spec.files), report
