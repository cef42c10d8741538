"""The forms in which a task can be given, and the functions that need no model."""

import atexit
import json
import logging
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, Unpack

from pydantic import BaseModel, PydanticUserError
from pydantic_core import to_jsonable_python

from maskscope.api.classes import class_validator
from maskscope.api.event_loop import SessionThread
from maskscope.api.reports import CheckReport
from maskscope.api.results import RunResult
from maskscope.batches.examples import with_example_rows, with_examples_from
from maskscope.batches.inputs import InputSource
from maskscope.batches.inputs.records import cell_of
from maskscope.documents.presets import PRESETS, Preset
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.request import ConstraintSpec, new_task
from maskscope.domain.templates import with_known_input
from maskscope.session.overrides import ConstraintOverrides, TaskOverrides, changed, overridden
from maskscope.session.session import OpenedTask, RunOptions, Session

LOG = logging.getLogger("maskscope")
PathLike: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class LoadedTask:
    """A constraint with its prompt and settings, as `load` returns it."""

    title: str
    kind: str
    source: str = field(repr=False)
    prompt: str
    _preset: Preset = field(repr=False)
    _model_class: type[BaseModel] | None = field(repr=False)

    @staticmethod
    def of(preset: Preset, cls: type[BaseModel] | None) -> "LoadedTask":
        spec = preset.task.constraint
        return LoadedTask(preset.title, spec.kind, spec.source, preset.task.prompt, preset, cls)

    def save(self, path: PathLike) -> None:
        """Writes it as a preset file."""
        PRESETS.save(Path(path), self._preset)


TaskLike: TypeAlias = PathLike | LoadedTask | Mapping[str, Any] | type[BaseModel] | re.Pattern[str]


class TaskKeywords(TaskOverrides, total=False):
    """`examples` is a table's path, or rows such as `{"text": ..., "expected": ...}`."""

    examples: PathLike | Iterable[Mapping[str, object]]


def load(
    task: TaskLike, *, allow_code: bool = False, **options: Unpack[TaskKeywords]
) -> LoadedTask:
    """Loads a task and applies `options` to it. Pydantic source runs only with `allow_code`."""
    check_keywords(options, TaskKeywords)
    preset = _without_model().call(lambda session: resolve(session, task, options, allow_code))
    return LoadedTask.of(preset, model_class(task))


def load_trace(path: PathLike) -> RunResult[Any]:
    """Reads a trace file. The result describes the run that it starts with."""
    return RunResult.of_trace(TRACES.load(Path(path)))


def check(
    task: TaskLike,
    texts: str | Iterable[str] | None = None,
    *,
    allow_code: bool = False,
    prompt: str | None = None,
    compile_seconds: float = COMPILE_SECONDS,
    **options: Unpack[ConstraintOverrides],
) -> CheckReport:
    """Compiles and audits a constraint, and judges `texts` (by default a preset's test strings).

    `prompt` is the input that `x-quote` values come from. By default it is a preset's prompt.
    """
    check_keywords(options, ConstraintOverrides)

    async def work(shared: Session) -> CheckReport:
        limit = changed(shared.options, {"compile_seconds": compile_seconds})
        session = Session(shared.home, limit, shared.runner)
        opened = await _open(session, task, options.get("kind"))
        spec = with_known_input(overridden(opened.preset.task, options), prompt).constraint
        spec = await session.run_classes(spec) if allow_code else spec
        given = opened.preset.test_strings if texts is None else texts
        checked = await session.check(
            spec, [given] if isinstance(given, str) else given, folder=opened.folder
        )
        return CheckReport.of(checked, opened.notes, class_validator(model_class(task)))

    return _without_model().call(work)


def check_keywords(given: Mapping[str, object], allowed: type) -> None:
    for name in given.keys() - allowed.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")


def model_class(task: TaskLike) -> type[BaseModel] | None:
    if isinstance(task, LoadedTask):
        return task._model_class
    return task if isinstance(task, type) and issubclass(task, BaseModel) else None


async def resolve(
    session: Session, task: TaskLike, options: Mapping[str, Any], allow_code: bool
) -> Preset:
    opened = await _open(session, task, options.get("kind"))
    resolved = await session.resolve(opened, options, allow_code=allow_code)
    ready, notes = resolved.preset.task, tuple[str, ...]()
    if isinstance(examples := options.get("examples"), str | os.PathLike):
        ready, notes = await with_examples_from(session, ready, InputSource(path=Path(examples)))
    elif examples is not None:
        rows = list(map(cells_of, examples))
        ready, notes = await with_example_rows(session, ready, rows, "`examples`")
    for note in (*resolved.notes, *notes):
        LOG.warning("%s", note)
    return resolved.preset.replace(task=ready)


def cells_of(row: object) -> dict[str, str]:
    """A row in memory, as a batch would read it from a JSONL file."""
    if not isinstance(row, Mapping):
        raise InputError(
            f"A row cannot be of the type `{type(row).__name__}`.",
            'Give each row as a dict, such as `{"text": "..."}`.',
        )
    plain = to_jsonable_python(dict(row), fallback=str, inf_nan_mode="null")
    return {name: cell_of(value) for name, value in plain.items()}


async def _open(session: Session, task: TaskLike, kind: str | None) -> OpenedTask:
    if isinstance(task, LoadedTask):
        return OpenedTask(task._preset)
    if isinstance(task, str | os.PathLike):
        return await session.load(os.fspath(task), kind)
    if isinstance(task, re.Pattern):
        return _bare("Regex", "regex", _with_flags(task))
    if cls := model_class(task):
        try:
            return _bare(cls.__name__, "json_schema", _as_json(cls.model_json_schema()))
        except PydanticUserError as error:
            raise ConstraintError(
                f"`{cls.__name__}` has no JSON Schema: {error.message}"
            ) from error
    if isinstance(task, Mapping):
        return _bare("Schema", kind or "json_schema", _as_json(dict(task)))
    raise InputError(
        f"A task cannot be of the type `{type(task).__name__}`.",
        "Give a preset's name, a path, a JSON Schema as a dict, a Pydantic class or a pattern.",
    )


def _bare(title: str, kind: str, source: str) -> OpenedTask:
    task = new_task(ConstraintSpec(kind=kind, source=source))
    return OpenedTask(Preset(title=title, task=task))


def _as_json(schema: object) -> str:
    try:
        return json.dumps(schema, indent=2, ensure_ascii=False, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise ConstraintError(f"The schema is not JSON data: {error}.") from error


def _with_flags(pattern: re.Pattern[str]) -> str:
    flags = {"a": re.ASCII, "i": re.IGNORECASE, "m": re.MULTILINE, "s": re.DOTALL, "x": re.VERBOSE}
    letters = "".join(letter for letter, flag in flags.items() if pattern.flags & flag)
    return f"(?{letters}){pattern.pattern}" if letters else pattern.pattern


@cache
def _without_model() -> SessionThread:
    """One grammar worker serves all calls of `load` and `check`, since starting it takes time."""
    thread = SessionThread(RunOptions())
    atexit.register(thread.close)
    return thread
