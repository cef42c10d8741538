"""`open_model`, and the model that it returns."""

import hashlib
import json
import os
import queue
import tempfile
import weakref
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar, Unpack, overload

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from maskscope.api.batches import BatchResult
from maskscope.api.classes import class_validator
from maskscope.api.event_loop import WAIT_SECONDS, SessionThread
from maskscope.api.junit import junit_xml
from maskscope.api.optimizing import OptimizeResult, PresetKeeper, check_preset_path
from maskscope.api.progress import progress_display
from maskscope.api.results import RunResult
from maskscope.api.scores import ScoreReport
from maskscope.api.tasks import (
    LOG,
    LoadedTask,
    PathLike,
    TaskKeywords,
    TaskLike,
    cells_of,
    check_keywords,
    model_class,
    resolve,
)
from maskscope.api.testing import Criteria, check_report_path, run_test
from maskscope.batches.batch import Batch, RetryPolicy
from maskscope.batches.experiments import batch_spec, with_classes_run
from maskscope.batches.inputs import InputSource
from maskscope.batches.optimization.optimizer import MINUTES, Optimizer
from maskscope.batches.optimization.result import Ending
from maskscope.documents.files import write_text
from maskscope.documents.presets import Preset
from maskscope.domain.errors import InputError
from maskscope.domain.events import Event, Failed, Notice
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.request import EngineName, ModelChoice, OutputPrefix, Request, Weights
from maskscope.domain.servers import ServerChoice, ServerKind, server_address
from maskscope.domain.templates import with_inputs
from maskscope.models.catalogue import default_for
from maskscope.runs.recording import Recording
from maskscope.session.overrides import changed
from maskscope.session.session import RunOptions, Session

Class = TypeVar("Class", bound=BaseModel)


class RunKeywords(TaskKeywords, total=False):
    prefix: str
    diagnose: bool
    allow_code: bool


class ScoringKeywords(RunKeywords, total=False):
    encoding: str
    delimiter: str
    sheet: str
    header_row: int | None


class SingleRunKeywords(RunKeywords, total=False):
    input: Mapping[str, object]


class RunStream:
    """The events of a run as they happen. Leaving the loop early stops the run."""

    def __init__(self, start: Callable[[Callable[[Event], None]], Future[RunResult[Any]]]) -> None:
        self._events = self._follow(start)
        self._result: RunResult[Any] | None = None

    def __iter__(self) -> Iterator[Event]:
        try:
            yield from self._events
        finally:
            self._events.close()

    def __next__(self) -> Event:
        return next(self._events)

    @property
    def result(self) -> RunResult[Any]:
        """Waits for the end of the run."""
        for _ in self._events:
            pass
        if self._result is None:
            raise InputError("This stream has no result, because its run was stopped or failed.")
        return self._result

    def _follow(
        self, start: Callable[[Callable[[Event], None]], Future[RunResult[Any]]]
    ) -> Generator[Event, None, None]:
        events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()

        def next_event() -> Event | None:
            while True:
                with suppress(queue.Empty):
                    return events.get(timeout=WAIT_SECONDS)

        future = start(events.put)
        future.add_done_callback(lambda _: events.put(None))
        try:
            while event := next_event():
                if not isinstance(event, Failed):  # its error is raised below
                    yield event
            self._result = future.result()
        finally:
            future.cancel()


class Model:
    """A loaded model, or a connection to a server. Close it, or use it in a `with` block."""

    def __init__(self, thread: SessionThread) -> None:
        self._thread = thread

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stops the worker processes, which frees the model's memory."""
        self._thread.close()

    @overload
    def run(self, task: type[Class], **options: Unpack[SingleRunKeywords]) -> RunResult[Class]: ...
    @overload
    def run(self, task: TaskLike, **options: Unpack[SingleRunKeywords]) -> RunResult[Any]: ...
    def run(self, task: TaskLike, **options: Unpack[SingleRunKeywords]) -> RunResult[Any]:
        """Generates one output. An invalid output is a result, and bad input raises an error."""
        check_keywords(options, SingleRunKeywords)
        return self._thread.call(lambda session: _run(session, task, options, _log_notice))

    def stream(self, task: TaskLike, **options: Unpack[SingleRunKeywords]) -> RunStream:
        """Like `run`, but yields the events of the run as they happen."""
        check_keywords(options, SingleRunKeywords)
        return RunStream(
            lambda emit: self._thread.submit(lambda session: _run(session, task, options, emit))
        )

    def batch(
        self,
        task: TaskLike,
        inputs: PathLike | Iterable[Mapping[str, object]] | None = None,
        *,
        out: PathLike | None = None,
        count: int = 1,
        variant: str | Sequence[str] = (),
        resample: bool = False,
        retry: bool = False,
        encoding: str = "",
        delimiter: str = "",
        sheet: str = "",
        header_row: int | None = None,
        **options: Unpack[RunKeywords],
    ) -> BatchResult:
        """Runs a task on each input row. The same call resumes a batch that was interrupted.

        Without `out`, the results go to a temporary folder that lasts as long as the result.
        """
        check_keywords(options, RunKeywords)
        if count < 1:
            raise InputError(f"`count` must be at least 1, and it is {count}.")
        scratch = None if out else tempfile.TemporaryDirectory(prefix="maskscope-")
        rows = Path(scratch.name, "rows.jsonl") if scratch else Path(out or "")
        reading = {
            "encoding": encoding,
            "delimiter": delimiter,
            "sheet": sheet,
            "header_row": header_row,
        }
        source = (
            None if inputs is None else changed(InputSource(path=_file_of(inputs, rows)), reading)
        )

        async def work(session: Session) -> BatchResult:
            preset, request = await _request(session, task, options)
            changes = [variant] if isinstance(variant, str) else variant
            spec = batch_spec(preset, request, options, changes, source, count)
            if options.get("allow_code"):
                spec = await with_classes_run(spec, session)
            cls, policy = model_class(task), RetryPolicy(resample, retry)
            results = await Batch(
                session, spec, rows, policy, _log_notice, class_validator(cls)
            ).run()
            return BatchResult.of(results, cls)

        result = self._thread.call(work)
        if scratch:
            weakref.finalize(result, scratch.cleanup)
        return result

    def test(
        self,
        task: TaskLike,
        inputs: PathLike | Iterable[Mapping[str, object]],
        *,
        min_score: float | None = None,
        baseline: PathLike | None = None,
        fail_if_worse: bool = False,
        out: PathLike | None = None,
        junit: PathLike | None = None,
        **options: Unpack[ScoringKeywords],
    ) -> ScoreReport:
        """Scores a task against the `expected` values of its inputs. A low score is a result."""
        check_keywords(options, ScoringKeywords)
        criteria = Criteria(min_score, Path(baseline) if baseline else None, fail_if_worse)

        async def work(session: Session) -> ScoreReport:
            preset, request = await _request(session, task, options)
            spec = batch_spec(preset, request, options, (), source, 1)
            validator = class_validator(model_class(task))
            return await run_test(session, spec, criteria, rows, _log_notice, validator)

        with tempfile.TemporaryDirectory(prefix="maskscope-") as scratch:
            rows = Path(out or Path(scratch, "rows.jsonl"))
            source = changed(InputSource(path=_file_of(inputs, rows)), options)
            if junit:
                check_report_path(Path(junit), source.path, rows, criteria.baseline)
            report = self._thread.call(work)
        if junit:
            write_text(Path(junit), junit_xml(report))
        return report

    def optimize(
        self,
        task: TaskLike,
        *,
        minutes: float = MINUTES,
        out: PathLike | None = None,
        **options: Unpack[RunKeywords],
    ) -> OptimizeResult:
        """Tries settings on the `examples`, and returns the best task. `out` saves it as a preset.

        A `KeyboardInterrupt` ends the search, and the best task so far is returned.
        """
        check_keywords(options, RunKeywords)
        path, cls = Path(out) if out else None, model_class(task)
        if path:
            check_preset_path(path)
        plain: Any = {name: value for name, value in options.items() if name != "examples"}

        async def prepare(session: Session) -> tuple[Preset, PresetKeeper, Optimizer]:
            preset, request = await _request(session, task, plain)
            given = {"examples": options.get("examples")}
            learning = await resolve(session, LoadedTask.of(preset, cls), given, allow_code=False)
            keeper, examples = PresetKeeper(preset, path, show), learning.task.examples
            validator = class_validator(cls)
            optimizer = Optimizer(session, request, examples, keeper.on_event, minutes, validator)
            return preset, keeper, optimizer

        with progress_display() as show:
            preset, keeper, optimizer = self._thread.call(prepare)
            try:
                found = self._thread.call(lambda _: optimizer.run())
            except KeyboardInterrupt:
                found = replace(optimizer.result, ending=Ending.STOPPED)
        keeper.save(found.task)
        for note in found.notes:
            LOG.warning("%s", note)
        return OptimizeResult.of(found, preset, cls)


def open_model(
    model: PathLike | None = None,
    *,
    weights: Weights | None = None,
    device: str = "auto",
    device_property: Mapping[str, str] | None = None,
    engine: EngineName | None = None,
    drafts: bool = True,
    compile_seconds: float = COMPILE_SECONDS,
    server: str | None = None,
    server_kind: ServerKind | None = None,
    server_context: int | None = None,
    key_variable: str | None = None,
    concurrency: int | None = None,
) -> Model:
    """Loads a model by hub id, folder or GGUF file, and downloads it first if necessary.

    With `server`, `model` is the name of a model on that server, and nothing is loaded here.
    """
    name = os.fspath(model) if model else ""
    properties = tuple((device_property or {}).items())
    choice = {"weights": weights, "device": device, "properties": properties}
    remote = None
    if server:
        given = {"kind": server_kind, "key_variable": key_variable, "concurrency": concurrency}
        given["context"] = server_context
        given = {key: value for key, value in given.items() if value is not None}
        remote = changed(ServerChoice(url=server_address(server), model=name), given)
    engine = engine or ("server" if remote else "traced")
    if (engine == "server") != bool(remote):
        raise InputError('`server` and `engine="server"` can only be used together.')
    settings = {
        "model": changed(ModelChoice(name=name or default_for(device)), choice),
        "engine": engine,
        "server": remote,
        "drafts": drafts,
        "compile_seconds": compile_seconds,
    }
    thread = SessionThread(changed(RunOptions(), settings))
    try:
        if not remote:
            with progress_display(stages=False) as show:
                thread.call(lambda session: session.load_model(show))
    except BaseException:
        thread.close()
        raise
    return Model(thread)


async def _request(
    session: Session, task: TaskLike, options: RunKeywords
) -> tuple[Preset, Request]:
    preset = await resolve(session, task, options, options.get("allow_code", False))
    if not (preset.task.prompt or preset.task.system):
        raise InputError("This task has no prompt.", "Give one with `prompt=`.")
    start = OutputPrefix(typed=options.get("prefix", ""))
    return preset, session.request(preset.task, start=start, diagnose=options.get("diagnose", True))


async def _run(
    session: Session, task: TaskLike, options: SingleRunKeywords, on_event: Callable[[Event], None]
) -> RunResult[Any]:
    preset, request = await _request(session, task, options)
    if values := options.get("input"):
        request = request.replace(task=with_inputs(request.task, cells_of(values)))
    cls = model_class(task)
    run = session.start(Recording(request, preset.title), validator=class_validator(cls))
    recording = await run.result(on_event)
    return RunResult.of(recording.request, recording.branch, recording.trace(), cls)


def _file_of(inputs: PathLike | Iterable[Mapping[str, object]], out: Path) -> Path:
    """Rows given in memory are saved beside `out`, so that the window can reopen the batch."""
    if isinstance(inputs, str | os.PathLike):
        return Path(inputs).resolve()
    lines = []
    for number, row in enumerate(inputs):
        if not isinstance(row, Mapping):
            raise InputError(
                f"Input {number} is of the type `{type(row).__name__}`.",
                'Give each row as a dict, such as `{"text": "..."}`.',
            )
        lines.append(
            json.dumps(to_jsonable_python(dict(row), fallback=str, inf_nan_mode="null")) + "\n"
        )
    text = "".join(lines)
    digest = hashlib.sha256(text.encode()).hexdigest()[:8]  # other rows never replace these
    path = out.resolve().with_name(f"{out.name}.inputs-{digest}.jsonl")
    write_text(path, text)
    return path


def _log_notice(event: object) -> None:
    if isinstance(event, Notice):
        LOG.warning("%s", event.message)
