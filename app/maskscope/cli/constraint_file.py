"""Reading a constraint from a file, for the commands that take one."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import click

from maskscope.documents.files import read_text
from maskscope.documents.presets import PRESETS, Preset, locate_preset
from maskscope.documents.versioned import format_of
from maskscope.domain.calls import Check, Detect
from maskscope.domain.limits import COMPILE_SECONDS, MAX_CONSTRAINT_BYTES
from maskscope.domain.report import Report
from maskscope.domain.request import ConstraintSpec, Task
from maskscope.workers.client import Worker

Result = TypeVar("Result")


def _a_number(_context: click.Context, _parameter: click.Parameter, value: float) -> float:
    if math.isnan(value):  # which every range lets through
        raise click.BadParameter("nan is not a number of seconds.")
    return value


kind_option = click.option(
    "--kind", metavar="KIND", help="json_schema, regex or ebnf. Detected when left out."
)
extra_keys_option = click.option(
    "--extra-keys", is_flag=True, help="Allow keys that an object's schema does not mention."
)
compile_seconds_option = click.option(
    "--compile-seconds",
    type=click.FloatRange(min=0, min_open=True, max=86_400),
    callback=_a_number,
    default=COMPILE_SECONDS,
    show_default=True,
    metavar="N",
    help="Give up on a constraint that takes longer to compile.",
)


def with_grammar_worker(work: Callable[[Worker], Awaitable[Result]]) -> Result:
    async def run() -> Result:
        with closing(Worker("maskscope.constraints.worker", "grammar worker")) as worker:
            return await work(worker)

    return asyncio.run(run())


async def open_constraint(
    worker: Worker, name: str, kind: str | None
) -> tuple[Preset, Path | None]:
    """A constraint's file, a preset's file or a bundled preset, and where a `$ref` may read.

    A bare constraint comes as a preset without a prompt. Without `kind`, its kind is detected.
    """
    path = Path(name) if Path(name).exists() or Path(name).suffix else locate_preset(name)
    source = read_text(path, MAX_CONSTRAINT_BYTES)
    if format_of(source):
        return PRESETS.parse(source, path), None
    spec = ConstraintSpec(kind=kind or await worker.ask(Detect(source, path.name)), source=source)
    return Preset(task=Task(constraint=spec)), path.resolve().parent


async def compile_constraint(
    worker: Worker, spec: ConstraintSpec, folder: Path | None, seconds: float
) -> tuple[ConstraintSpec, Report]:
    """The report, and the spec with the files that it refers to, so that it needs no folder."""
    report = await worker.ask(Check(spec, folder, seconds))
    return spec.model_copy(update={"files": report.files or spec.files}), report
