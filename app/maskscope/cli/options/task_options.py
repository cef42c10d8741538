"""The options that describe a run. Each one that is given overrides the preset's."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
from pydantic import ValidationError

from maskscope.cli.options.constraint_file import (
    compile_constraint,
    compile_seconds_option,
    open_constraint,
)
from maskscope.cli.options.constraint_options import ConstraintOptions, constraint_options
from maskscope.cli.options.model_options import warn_of_placement
from maskscope.cli.options.server_options import SERVER_OPTIONS, take_server
from maskscope.cli.output.console import say
from maskscope.documents.presets import PRESETS, SUFFIX, Preset, locate_preset
from maskscope.domain.errors import DocumentError, InputError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.report import STORED_SCHEMA_NOTE
from maskscope.domain.request import EngineName, Layout, ModelChoice, OutputPrefix, Request, Task
from maskscope.domain.servers import ServerChoice
from maskscope.workers.client import Worker

Changed = TypeVar("Changed", bound=FrozenModel)

_OPTIONS = (
    click.argument("preset", required=False),
    click.option("--constraint", metavar="FILE", help="A constraint of any kind."),
    constraint_options,
    click.option("--prompt", metavar="TEXT"),
    click.option("--system", metavar="TEXT", help="The system prompt."),
    click.option("--temperature", type=float, metavar="T", help="0, the default, is greedy."),
    click.option("--seed", type=int, metavar="N", help="Makes a sampled run repeatable."),
    click.option("--max-tokens", type=int, metavar="N", help="The token budget.  [default: 256]"),
    click.option("--think", type=int, metavar="N", help="Reason for up to N tokens first."),
    click.option("--top-k", type=int, metavar="N"),
    click.option("--top-p", type=float, metavar="P"),
    click.option("--repetition-penalty", type=float, metavar="R"),
    click.option("--layout", type=click.Choice(get_args(Layout)), help="[default: indented]"),
    click.option(
        "--describe/--no-describe", default=None, help="Describe the constraint in the prompt."
    ),
    click.option(
        "--close/--no-close", default=None, help="Steer to a valid ending at the token limit."
    ),
    compile_seconds_option,
    click.option(
        "--engine",
        type=click.Choice(get_args(EngineName)),
        help="[default: traced, or server with --server]",
    ),
    *SERVER_OPTIONS,
    click.option(
        "--rewritten", is_flag=True, help="Send the constraint in the form that is enforced best."
    ),
    click.option("--prefix", default="", metavar="TEXT", help="Start the output with this text."),
    click.option("--no-drafts", is_flag=True, help="Take one forward pass for each token."),
)


@dataclass(frozen=True)
class TaskOptions:
    preset: str | None
    constraint: str | None
    reading: ConstraintOptions
    prompt: str | None
    system: str | None
    temperature: float | None
    seed: int | None
    max_tokens: int | None
    think: int | None
    top_k: int | None
    top_p: float | None
    repetition_penalty: float | None
    layout: Layout | None
    describe: bool | None
    close: bool | None
    compile_seconds: float
    engine: EngineName
    server: ServerChoice | None
    rewritten: bool
    prefix: str
    no_drafts: bool

    def request(self, task: Task, model: ModelChoice, diagnose: bool = True) -> Request:
        if self.engine == "server" and not self.server:
            raise InputError("--engine server needs --server URL.")
        if self.server and self.engine != "server":
            raise InputError(f"--server cannot be used with --engine {self.engine}.")
        if self.rewritten and not self.server:
            raise InputError("--rewritten needs --server URL.")
        if self.server:
            warn_of_placement(model)
        return Request(
            task=task,
            model=model,
            server=self.server.replace(rewritten=self.rewritten) if self.server else None,
            engine=self.engine,
            start=OutputPrefix(typed=self.prefix),
            drafts=not self.no_drafts,
            diagnose=diagnose,
            compile_seconds=self.compile_seconds,
        )

    async def resolve(self, worker: Worker, *, needs_prompt: bool = True) -> Preset:
        if not (self.preset or self.constraint):
            raise InputError("Name a preset, or give --constraint FILE.", "Try `run berlin`.")
        preset = _load(self.preset) if self.preset else Preset(task=Task())
        task = self._overridden(preset.task)
        if self.constraint:
            task = await self._with_constraint(task, self.constraint, worker)
        elif task.constraint.kind == "pydantic":
            say(STORED_SCHEMA_NOTE)
        if needs_prompt and not (task.prompt or task.system):
            raise InputError("There is no prompt.", "Give one with --prompt TEXT.")
        title = preset.title or Path(self.preset or self.constraint or "").name
        return Preset(title=title, task=task, items=preset.items)

    def _overridden(self, task: Task) -> Task:
        sampling = _changed(
            task.sampling,
            temperature=self.temperature,
            seed=self.seed,
            top_k=self.top_k,
            top_p=self.top_p,
            repetition_penalty=self.repetition_penalty,
        )
        spec = self.reading.applied(task.constraint)
        spec = _changed(spec, kind=self.reading.kind, layout=self.layout)
        return _changed(
            task,
            constraint=spec,
            sampling=sampling,
            prompt=self.prompt,
            system=self.system,
            max_tokens=self.max_tokens,
            think=self.think,
            describe=self.describe,
            close=self.close,
        )

    async def _with_constraint(self, task: Task, name: str, worker: Worker) -> Task:
        """A pasted request body brings its prompt, unless there is one already."""
        opened, file = await open_constraint(worker, name, self.reading.kind)
        read = opened.task.constraint
        text = {name: getattr(read, name) for name in ("kind", "source", "files", "derived")}
        spec = task.constraint.replace(**text, root=self.reading.root or read.root)
        spec, report = await compile_constraint(worker, spec, file, self.compile_seconds)
        for note in report.notes:
            say(note)
        if report.imported and not task.prompt:
            system = task.system or report.imported.system
            task = _changed(task, prompt=report.imported.prompt, system=system)
        return _changed(task, constraint=spec)


def _load(name: str) -> Preset:
    path = locate_preset(name)
    try:
        return PRESETS.load(path)
    except DocumentError as error:
        if path.name.endswith(SUFFIX) or error.hint or not path.is_file():
            raise
        raise DocumentError(error.message, "Give a constraint with --constraint FILE.") from error


def _changed(settings: Changed, **changes: object) -> Changed:
    given = {name: value for name, value in changes.items() if value is not None}
    try:
        return type(settings).model_validate(dict(settings) | given)
    except ValidationError as error:
        first = error.errors()[0]
        option = "--" + str(first["loc"][0]).replace("_", "-")
        raise InputError(f"{option} {first['input']!r}: {first['msg']}.") from error


def task_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command one argument, `task`, in place of these options."""

    @wraps(command)
    def with_task(**given: Any) -> None:
        given["server"] = take_server(given)
        given["engine"] = given["engine"] or ("server" if given["server"] else "traced")
        ours = {field.name: given.pop(field.name) for field in fields(TaskOptions)}
        command(task=TaskOptions(**ours), **given)

    decorated: Callable[..., None] = with_task
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
