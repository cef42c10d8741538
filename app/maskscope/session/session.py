"""`Session`: loads and checks tasks, builds requests, starts runs and keeps their history."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import Field

from maskscope.documents.history import History
from maskscope.documents.presets import Preset, locate_preset
from maskscope.domain.calls import Check, Derive, Detect, TryStrings
from maskscope.domain.errors import ConstraintError, MaskscopeError
from maskscope.domain.events import Event, LoadedModel
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.model_calls import Priority
from maskscope.domain.report import NO_INPUT_NOTE, STORED_SCHEMA_NOTE, Report, StringVerdict
from maskscope.domain.request import (
    ConstraintSpec,
    EngineName,
    ModelChoice,
    Request,
    Task,
    new_task,
)
from maskscope.domain.servers import ServerChoice
from maskscope.domain.trace import Trace
from maskscope.models.catalogue import DEFAULT
from maskscope.runs.recording import Recording
from maskscope.runs.run import ExtraValidator, Run
from maskscope.runs.runner import Runner
from maskscope.session.documents import ConstraintFile, read_document
from maskscope.session.history_writer import HistoryWriter
from maskscope.session.overrides import overridden


class RunOptions(FrozenModel):
    """The part of a request that belongs to this machine, and that no preset stores."""

    model: ModelChoice = ModelChoice(name=DEFAULT)
    engine: EngineName = "traced"
    server: ServerChoice | None = None
    drafts: bool = True
    compile_seconds: float = Field(default=COMPILE_SECONDS, gt=0)


@dataclass(frozen=True, slots=True)
class OpenedTask:
    """A loaded task. `file` is set for a bare constraint, whose `$ref`s resolve beside it."""

    preset: Preset
    file: Path | None = None
    notes: tuple[str, ...] = ()

    @property
    def folder(self) -> Path | None:
        return self.file.resolve().parent if self.file else None

    @property
    def is_python(self) -> bool:
        return self.file is not None and self.file.suffix.lower() == ".py"

    def with_constraint_of(self, other: "OpenedTask") -> "OpenedTask":
        """This task's prompt and settings, with the constraint's text from `other`."""
        own, new = self.preset.task.constraint, other.preset.task.constraint
        text = {name: getattr(new, name) for name in ("kind", "source", "files", "derived", "root")}
        task = self.preset.task.replace(constraint=own.replace(**text))
        return replace(other, preset=self.preset.replace(task=task))


@dataclass(frozen=True, slots=True)
class TextVerdict:
    """A text, with the verdict on it or the error that prevented one."""

    text: str
    result: StringVerdict | MaskscopeError

    @property
    def grammar(self) -> bool | None:
        return self.result.grammar if isinstance(self.result, StringVerdict) else None

    @property
    def valid(self) -> bool | None:
        return self.result.valid if isinstance(self.result, StringVerdict) else None


@dataclass(frozen=True, slots=True)
class CheckedConstraint:
    """The result of `Session.check`. `spec` now includes the files that it refers to."""

    spec: ConstraintSpec
    report: Report
    verdicts: tuple[TextVerdict, ...]


class Session:
    """Owns the workers and the history. Use it in a running asyncio loop, and close it.

    Workers start on first use. A change of `options` applies to the requests built afterwards.
    """

    def __init__(
        self, home: Path, options: RunOptions | None = None, runner: Runner | None = None
    ) -> None:
        self.home = home
        self.options = options or RunOptions()
        self.runner = runner or Runner(home)
        self.history = HistoryWriter(History(home))

    def close(self) -> None:
        self.runner.close()

    def request(self, task: Task, **overrides: Any) -> Request:
        """The request for `task` under the current options. `overrides` are fields of `Request`."""
        return Request(task=task, **dict(self.options) | overrides)

    def start(
        self,
        recording: Recording,
        *,
        paused: bool = False,
        history: bool = False,
        validator: ExtraValidator | None = None,
        in_batch: bool = False,
    ) -> Run:
        """Queues the recording's request. With `history`, its trace is saved when it ends.

        Runs share forward passes. A served one gives way to the others, and one `in_batch` to all.
        """
        run = self.runner.start(recording, paused)
        if in_batch or recording.request.served:
            run.priority = Priority.BATCH if in_batch else Priority.SERVED
        run.validator = validator
        run.on_trace = self.history.save if history else None
        return run

    async def load_model(self, on_event: Callable[[Event], None]) -> LoadedModel:
        """Downloads the model if necessary, and loads it. Runs that start meanwhile wait for it."""
        runner = self.runner
        async with runner.queue.turn(alone=False):
            runner.model.start()
            runner.grammar.start()
            await runner.acquire(self.options.model, on_event)
            return await runner.load(self.options.model, on_event)

    async def load(self, name: str, kind: str | None = None) -> OpenedTask:
        """Opens a bundled preset by name, or a preset, trace or constraint file.

        A bare constraint becomes a preset without a prompt. Its kind is detected unless given.
        """
        path = Path(name)
        if not path.suffix and (path.is_dir() or not path.exists()):
            path = locate_preset(name)
        match read_document(path):
            case ConstraintFile(text=text, notes=notes):
                kind = kind or await self.detect(text, path.name)
                task = new_task(ConstraintSpec(kind=kind, source=text))
                return OpenedTask(Preset(title=path.name, task=task), path, notes)
            case Trace() as trace:
                return OpenedTask(Preset(title=trace.title, task=trace.request.task))
            case preset:
                return OpenedTask(preset.replace(title=preset.title or path.name))

    async def detect(self, source: str, file_name: str = "") -> str:
        """The kind of a constraint."""
        return await self.runner.grammar.ask(Detect(source, file_name))

    async def run_classes(self, spec: ConstraintSpec) -> ConstraintSpec:
        """Runs Pydantic source to get its schema. Call this only when the user has allowed it."""
        if spec.kind != "pydantic":
            return spec
        spec = spec.permitted()
        return spec.replace(derived=await self.runner.grammar.ask(Derive(spec)))

    async def check(
        self,
        spec: ConstraintSpec,
        texts: Iterable[str] = (),
        *,
        folder: Path | None = None,
        explained: bool = True,
    ) -> CheckedConstraint:
        """Compiles and audits a constraint, then judges `texts`. A `$ref` may read in `folder`."""
        grammar, seconds = self.runner.grammar, self.options.compile_seconds
        report = await grammar.ask(Check(spec, folder, seconds))
        spec = spec.replace(files=report.files or spec.files)
        verdicts = []
        for text in texts:  # one call each, so that a text that times out affects no other
            try:
                (verdict,) = await grammar.ask(TryStrings(spec, (text,), seconds, explained))
                result = (
                    ConstraintError(verdict.violations[0].message) if verdict.undecided else verdict
                )
                verdicts.append(TextVerdict(text, result))
            except MaskscopeError as error:
                verdicts.append(TextVerdict(text, error))
        return CheckedConstraint(spec, report, tuple(verdicts))

    async def resolve(
        self,
        opened: OpenedTask,
        overrides: Mapping[str, Any],
        *,
        allow_code: bool = False,
        label: Callable[[str], str] = str,
    ) -> OpenedTask:
        """Applies `overrides`, and makes the task self-contained and ready to run.

        A bare constraint is compiled, to gather the files that it refers to. If it is a request
        body, its messages become the prompt, unless there is a prompt already.
        """
        task, notes = overridden(opened.preset.task, overrides, label), opened.notes
        if allow_code:
            task = task.replace(constraint=await self.run_classes(task.constraint))
        if opened.file:
            checked = await self.check(task.constraint, folder=opened.folder)
            task = task.replace(constraint=checked.spec)
            notes += tuple(note for note in checked.report.notes if note != NO_INPUT_NOTE)
            if (imported := checked.report.imported) and not task.prompt:
                task = task.replace(prompt=imported.prompt, system=task.system or imported.system)
        elif task.constraint.kind == "pydantic" and not task.constraint.may_run:
            notes += (STORED_SCHEMA_NOTE,)
        return OpenedTask(opened.preset.replace(task=task), notes=notes)
