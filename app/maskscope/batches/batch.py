"""Runs the rows of a batch that are not in its results file yet."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path

from maskscope.batches import writing
from maskscope.batches.concurrency import in_order, widths
from maskscope.batches.inputs import Inputs, load_inputs
from maskscope.batches.plans import plan_errors
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.review.validation import recheck
from maskscope.batches.row_specs import RowSpec, stages
from maskscope.batches.rows import BatchRow
from maskscope.batches.spec import BatchSpec, smoke_test_request
from maskscope.domain.calls import Read
from maskscope.domain.errors import InputError, MaskscopeError, ServerError
from maskscope.domain.events import Event, Failed, Notice, Progress, Started
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Finish
from maskscope.domain.report import STORED_SCHEMA_NOTE
from maskscope.domain.request import Request
from maskscope.domain.servers import ServerChoice
from maskscope.runs.recording import Recording
from maskscope.runs.run import ExtraValidator
from maskscope.session.session import Session
from maskscope.workers.threads import in_thread

RESAMPLES = 5
MAX_SERVER_FAILURES = 20  # consecutive
_TIMED_ROWS = 1000


@dataclass(frozen=True, slots=True)
class RetryPolicy:
    """Which rows to run again: `duplicates`, with new seeds, and rows whose run `crashed`."""

    duplicates: bool = False
    crashed: bool = False

    def covers(self, row: BatchRow) -> bool:
        # A plan is never retried, because a new one would renumber the items after it.
        crashed = self.crashed and row.finish is None and not row.plan
        return crashed or (self.duplicates and row.duplicate_of is not None)


@dataclass(frozen=True, slots=True)
class BatchProgress:
    """Sent when the results file has been opened, and after each new row."""

    results: BatchResults
    seconds_left: float | None = None

    @property
    def message(self) -> str:
        done = msg(
            "{done:,} of {total:,} rows", done=len(self.results), total=self.results.summary.total
        )
        if not self.seconds_left:
            return done
        hours, minutes = divmod(round(self.seconds_left / 60), 60)
        if hours:
            return msg("{done}, about {h} h {min} min left", done=done, h=hours, min=minutes)
        if minutes > 1:
            return msg("{done}, about {min} min left", done=done, min=minutes)
        return msg("{done}, about {s:.0f} s left", done=done, s=self.seconds_left)


RowRun = tuple[BatchRow, Recording]
Listener = Callable[[Event | BatchProgress], None]


class Batch:
    """Runs a batch. Cancel `run` to stop it: unfinished rows are dropped, and rerun next time.

    With a `limit`, it runs only that many rows of each variant, and can be resumed.
    """

    def __init__(
        self,
        session: Session,
        spec: BatchSpec,
        out: Path,
        retry: RetryPolicy,
        on_event: Listener,
        validator: ExtraValidator | None = None,
        limit: int | None = None,
    ) -> None:
        self._session = session
        self._runner = session.runner
        self._validator = validator
        self._limit = limit
        self._spec = spec
        self._files = BatchFiles(out.resolve())
        self._retry = retry
        self._on_event = on_event
        self._notices: set[str] = set()
        self._done: set[tuple[str, int]] = set()
        self._retrying: dict[tuple[str, int], BatchRow] = {}
        self._first_by_hash: dict[bytes, int] = {}
        self._models: dict[str, str] = {}
        self._plans: dict[int, BatchRow] = {}
        self._servers: dict[ServerChoice | None, ServerChoice] = {}
        self._failures = 0
        self._finish_times: deque[float] = deque(maxlen=_TIMED_ROWS)

    async def run(self) -> BatchResults:
        inputs = await self._read_inputs()
        for note in inputs.notes:
            self._notify(note)
        self._check_sampling()
        with writing.locked(self._files):
            resumed = writing.resumed_spec(self._files, self._spec, inputs)
            await self._prepare()
            if resumed:
                self._spec = resumed
            else:
                writing.begin(self._files, self._spec)
            if note := await recheck(self._runner.grammar, self._files, self._spec):
                self._notify(note)
            results = await in_thread(self._open)
            try:
                self._on_event(BatchProgress(results))
                await self._run_missing(results, inputs)
            finally:
                self._end_retry(results)
        return results

    async def _read_inputs(self) -> Inputs:
        source = self._spec.source
        if source and source.path.resolve() == self._files.rows.parent:
            message = msg("The results file would be inside the input folder.")
            raise InputError(message, msg("Write it to another folder."))
        inputs = Inputs()
        if source:
            inputs = await load_inputs(source, self._spec.columns, self._forward)
        self._spec = await in_thread(partial(self._spec.with_inputs, inputs))
        return inputs

    def _check_sampling(self) -> None:
        spec, hint = self._spec, msg("Raise the temperature above 0.")
        if spec.is_greedy and self._retry.duplicates:
            raise InputError(msg("Resampling has no effect, because sampling is greedy."), hint)
        if spec.is_greedy and spec.count > 1:
            message = msg(
                "Sampling is greedy, so all {n:,} samples will be the same.", n=spec.count
            )
            self._notify(sentences(message, hint))

    async def _prepare(self) -> None:
        """Checks every variant and item, so that none fails after other rows have been run."""
        seconds = self._spec.variants[0].request.compile_seconds
        owners = [each.name for each in self._spec.variants] + [i.key for i in self._spec.items]
        for index, (owner, task) in enumerate(zip(owners, self._spec.tasks, strict=True)):
            try:
                await self._runner.grammar.ask(Read(task.constraint, seconds))
            except InputError as error:
                located = InputError(msg("In `{name}`: {text}", name=owner, text=error))
                raise (located if index else error) from None
            if index and task.constraint.derived and not task.constraint.may_run:
                self._notify(msg("In `{name}`: {text}", name=owner, text=STORED_SCHEMA_NOTE))
        requests = [each.request for each in self._spec.variants]
        for model in dict.fromkeys(each.model for each in requests if each.engine != "server"):
            await self._runner.acquire(model, self._forward)
        for request in requests:
            if request.engine == "server":
                generation = await self._runner.servers.prepare(request, self._forward)
                self._servers[request.server] = generation.route.server

    def _open(self) -> BatchResults:
        retried = None if self._retry == RetryPolicy() else self._retry.covers
        results, removed = writing.reopen(self._files, retried)
        self._retrying = {(row.variant, row.row): row for row in removed}
        for row, _ in results.files.read():
            self._remember(row)
        return results

    def _end_retry(self, results: BatchResults) -> None:
        """Saves the retried rows in the results file, and keeps those that were not run again."""
        left, self._retrying = list(self._retrying.values()), {}
        writing.end_retry(results, left)
        if left:
            self._on_event(BatchProgress(results))

    def _remember(self, row: BatchRow) -> None:
        self._done.add((row.variant, row.row))
        if row.model:
            self._models[row.variant] = row.model
        if row.plan:
            self._plans[row.row] = row
        elif row.valid:
            self._first_by_hash.setdefault(row.content_hash, row.row)

    async def _run_missing(self, results: BatchResults, inputs: Inputs) -> None:
        for stage in stages(self._spec, inputs, self._plans):
            left = (
                each
                for each in islice(stage, self._limit)
                if (each.variant, each.row) not in self._done
            )
            if first := next(left, None):
                running, ahead = await widths(self._runner, first.template, self._forward)
                finish = partial(self._finish, results)
                await in_order(chain([first], left), self._begin, finish, running, ahead)

    async def _begin(self, row_spec: RowSpec) -> RowRun:
        earlier = self._retrying.get((row_spec.variant, row_spec.row))
        attempt = earlier.attempt + bool(earlier.finish) if earlier else 0
        return await self._run_row(row_spec, attempt)

    async def _finish(self, results: BatchResults, row_spec: RowSpec, run: RowRun) -> None:
        """Checks and writes a row. This happens in order, so duplicates never depend on timing."""
        row, recording = self._checked(run[0]), run[1]
        for _ in range(RESAMPLES * self._retry.duplicates):
            if row.duplicate_of is None or not recording.request.task.sampling.temperature:
                break
            row, recording = await self._run_row(row_spec, row.attempt + 1)
            row = self._checked(row)
        if row.model and self._models.get(row.variant, row.model) != row.model:
            message = msg("{path} was started with different model weights.", path=self._files.rows)
            raise InputError(message, writing.ANOTHER_FILE)
        with ThreadPoolExecutor(1, "batch-rows") as thread:  # syncing would freeze the window
            saving = thread.submit(
                writing.append, results.files, results.end, row, recording.trace()
            )
            try:
                await asyncio.shield(asyncio.wrap_future(saving))
            finally:  # a stop waits for the write, so that the row is counted
                self._add(results, *saving.result())
        if row_spec.template.server and not row_spec.unreadable:
            self._count_server_failures(row)

    def _add(self, results: BatchResults, row: BatchRow, end: int) -> None:
        results.add(row, end)
        self._remember(row)
        if self._retrying.pop((row.variant, row.row), None) and not self._retrying:
            self._end_retry(results)
        self._on_event(BatchProgress(results, self._seconds_left(results)))

    async def _run_row(self, row_spec: RowSpec, attempt: int) -> RowRun:
        template, number = row_spec.template, row_spec.row
        if server := template.server:
            template = template.replace(server=self._servers[server])
        request = replace(row_spec, template=template).request(self._spec.row_seed(number, attempt))
        title = " · ".join(filter(None, (self._spec.title, row_spec.variant, f"row {number}")))
        if row_spec.unreadable:
            recording = Recording(request, title)
            recording.apply(Failed(InputError(row_spec.unreadable)))
            return row_spec.result(recording, attempt), recording
        recording, error = await self._generate(request, title)
        if error and (general := (await self._generate(smoke_test_request(template), title))[1]):
            raise error if server else general  # the row's error also reports the retries
        return row_spec.result(recording, attempt), recording

    def _seconds_left(self, results: BatchResults) -> float | None:
        """Estimates from the end of the first row, whose own time includes loading the model."""
        times = self._finish_times
        times.append(time.monotonic())
        left = results.summary.total - len(results)
        return left * (times[-1] - times[0]) / (len(times) - 1) if len(times) > 1 else None

    def _count_server_failures(self, row: BatchRow) -> None:
        """Stops on repeated failures: a server may pass the smoke test but fail every row."""
        self._failures = 0 if row.finish else self._failures + 1
        if self._failures == MAX_SERVER_FAILURES:
            message = msg("The server failed {count} consecutive rows.", count=self._failures)
            hint = msg("Resume the batch to continue with the next row.")
            raise ServerError(sentences(message, row.errors[0]), hint)

    def _checked(self, row: BatchRow) -> BatchRow:
        if not row.valid:
            return row
        if not row.plan:
            return row.changed(duplicate_of=self._first_by_hash.get(row.content_hash))
        errors = plan_errors(row, self._spec.items)
        return row.changed(valid=not errors, errors=errors)

    async def _generate(
        self, request: Request, title: str
    ) -> tuple[Recording, MaskscopeError | None]:
        run, error = (
            self._session.start(
                Recording(request, title), validator=self._validator, in_batch=True
            ),
            None,
        )
        try:
            await run.result(self._forward)
        except MaskscopeError as failure:
            error = failure
        outcome = run.recording.branch.outcome
        if outcome and outcome.finish is Finish.STOPPED:  # the workers are being closed
            raise asyncio.CancelledError
        return run.recording, error

    def _forward(self, event: Event) -> None:
        if isinstance(event, Notice):
            self._notify(event.message)
        elif isinstance(event, Progress | Started):
            self._on_event(event)

    def _notify(self, message: str) -> None:
        """Emits a notice only once, even if every row produces it."""
        if message not in self._notices:
            self._notices.add(message)
            self._on_event(Notice(message))
