"""The options that describe a run. Each one that is given overrides the preset's."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Any, get_args

import click

from maskscope.batches.examples import with_examples_from
from maskscope.batches.inputs import InputSource
from maskscope.cli.options.answer_options import ANSWER_OPTIONS
from maskscope.cli.options.constraint_options import (
    allow_code_option,
    constraint_options,
    with_options,
)
from maskscope.cli.options.model_options import warn_of_unused_options
from maskscope.cli.options.server_options import SERVER_OPTIONS, take_server
from maskscope.cli.options.time_options import compile_seconds_option
from maskscope.cli.output.console import say
from maskscope.documents.presets import PRESETS, SUFFIX, Preset, locate_preset
from maskscope.domain.errors import DocumentError, InputError
from maskscope.domain.request import (
    ConstraintSpec,
    EngineName,
    Layout,
    ModelChoice,
    OutputPrefix,
    Request,
    new_task,
)
from maskscope.domain.servers import ServerChoice
from maskscope.session.overrides import TaskOverrides
from maskscope.session.session import OpenedTask, RunOptions, Session

_OPTIONS = (
    click.argument("preset", required=False),
    click.option("--constraint", metavar="FILE", help="A constraint of any kind."),
    constraint_options,
    allow_code_option,
    click.option("--prompt", metavar="TEXT"),
    click.option("--system", metavar="TEXT", help="The system prompt."),
    click.option("--temperature", type=float, metavar="T", help="0, the default, is greedy."),
    click.option("--seed", type=int, metavar="N", help="Makes a sampled run repeatable."),
    click.option("--max-tokens", type=int, metavar="N", help="The token budget.  [default: 256]"),
    click.option("--think", type=int, metavar="N", help="Reason for up to N tokens first."),
    click.option("--top-k", type=int, metavar="N"),
    click.option("--top-p", type=float, metavar="P"),
    click.option("--min-p", type=float, metavar="P", help="Relative to the likeliest token."),
    click.option("--repetition-penalty", type=float, metavar="R"),
    click.option("--presence-penalty", type=float, metavar="X", help="From -2 to 2."),
    click.option("--frequency-penalty", type=float, metavar="X", help="From -2 to 2."),
    click.option("--layout", type=click.Choice(get_args(Layout)), help="[default: line]"),
    click.option(
        "--describe/--no-describe",
        default=None,
        help="Add a description of the constraint to the prompt.",
    ),
    *ANSWER_OPTIONS,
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
    click.option("--no-drafts", is_flag=True, help="Turn off speculative decoding."),
)


@dataclass(frozen=True)
class TaskOptions:
    preset: str | None
    constraint: str | None
    overrides: dict[str, Any]
    compile_seconds: float
    engine: EngineName
    server: ServerChoice | None
    rewritten: bool
    prefix: str
    no_drafts: bool
    allow_code: bool
    examples: Path | None

    def run_options(self, model: ModelChoice) -> RunOptions:
        if self.engine == "server" and not self.server:
            raise InputError("--engine server needs --server URL.")
        if self.server and self.engine != "server":
            raise InputError(f"--server cannot be used with --engine {self.engine}.")
        if self.rewritten and not self.server:
            raise InputError("--rewritten needs --server URL.")
        if self.server:
            warn_of_unused_options(model)
        return RunOptions(
            model=model,
            engine=self.engine,
            server=self.server.replace(rewritten=self.rewritten) if self.server else None,
            drafts=not self.no_drafts,
            compile_seconds=self.compile_seconds,
        )

    async def request(self, session: Session, diagnose: bool = True) -> tuple[Preset, Request]:
        if not self.server:
            session.runner.model.start()  # its imports overlap with reading the constraint
        preset = await self.resolve(session)
        if not (preset.task.prompt or preset.task.system):
            raise InputError("There is no prompt.", "Give one with --prompt TEXT.")
        start = OutputPrefix(typed=self.prefix)
        return preset, session.request(preset.task, start=start, diagnose=diagnose)

    async def resolve(self, session: Session) -> Preset:
        """Pydantic classes run with `--allow-code`, or if their `.py` file is named."""
        overrides: dict[str, Any] = self.overrides | {"examples": self.examples}
        opened = OpenedTask(_load(self.preset)) if self.preset else None
        if self.constraint:
            other = await session.load(self.constraint, overrides.get("kind"))
            title = other.preset.title if other.file else Path(self.constraint).name
            kind = other.preset.task.constraint.kind
            base = opened or OpenedTask(
                Preset(title=title, task=new_task(ConstraintSpec(kind=kind)))
            )
            opened = base.with_constraint_of(other)
            overrides = overrides | {"kind": None}
        if opened is None:
            raise InputError("Name a preset, or give --constraint FILE.", "Try `run berlin`.")
        resolved = await session.resolve(
            opened, overrides, allow_code=self.allow_code or opened.is_python, label=_option
        )
        task, notes = resolved.preset.task, resolved.notes
        if self.examples:
            task, more = await with_examples_from(session, task, InputSource(path=self.examples))
            notes += more
        for note in notes:
            say(note)
        return resolved.preset.replace(task=task)


def _load(name: str) -> Preset:
    path = locate_preset(name)
    try:
        preset = PRESETS.load(path)
    except DocumentError as error:
        if path.name.endswith(SUFFIX) or error.hint or not path.is_file():
            raise
        raise DocumentError(error.message, "Give a constraint with --constraint FILE.") from error
    return preset.replace(title=preset.title or Path(name).name)


def _option(setting: str) -> str:
    return "--" + setting.replace("_", "-")


def task_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command one argument, `task`, in place of these options."""

    @wraps(command)
    def with_task(**given: Any) -> None:
        given["server"] = take_server(given)
        given["engine"] = given["engine"] or ("server" if given["server"] else "traced")
        names = TaskOverrides.__annotations__.keys() & given.keys()
        given["overrides"] = given.pop("overrides") | {name: given.pop(name) for name in names}
        ours = {field.name: given.pop(field.name) for field in fields(TaskOptions)}
        command(task=TaskOptions(**ours), **given)

    return with_options(with_task, _OPTIONS)
