"""Running a batch: whichever of its rows are not in its results file yet."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from maskscope.batches import writing
from maskscope.batches.concurrency import in_order
from maskscope.batches.inputs import Inputs, read_inputs
from maskscope.batches.plans import plan_errors
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.row_specs import RowSpec, stages
from maskscope.batches.rows import BatchRow
from maskscope.batches.spec import BatchSpec, smoke_test_request
from maskscope.domain.calls import Read
from maskscope.domain.errors import InputError, MaskscopeError, ServerError
from maskscope.domain.events import Event, Notice, Progress, Started
from maskscope.domain.outcome import Finish
from maskscope.domain.report import STORED_SCHEMA_NOTE
from maskscope.domain.request import Request
from maskscope.domain.servers import ServerChoice
from maskscope.runs.recording import Recording
from maskscope.runs.run import ExtraValidator
from maskscope.session.session import Session
from maskscope.workers.threads import in_thread

RESAMPLES = 5
MOST_SERVER_FAILURES = 20  # in a row
_TIMED_ROWS = 50
# Rows are written in row_spec, so more are begun than a server takes, or one slow row would idle it.
_ROWS_PER_SLOT = 2


@dataclass(frozen=True, slots=True)
class RetryPolicy:
    """Which rows to run again: `duplicates` with other seeds, and those whose run `crashed`."""

    duplicates: bool = False
    crashed: bool = False

    def covers(self, row: BatchRow) -> bool:
        # Another plan would renumber the items after it.
        crashed = self.crashed and row.finish is None and not row.plan
        return crashed or (self.duplicates and row.duplicate_of is not None)


@dataclass(frozen=True, slots=True)
class BatchProgress:
    """The results have been opened, or have gained a row."""

    results: BatchResults
    seconds_left: float | None = None

    @property
    def message(self) -> str:
        done = f"{len(self.results):,} of {self.results.summary.total:,} rows"
        if not self.seconds_left:
            return done
        minutes = round(self.seconds_left / 60)
        left = f"{minutes // 60} h {minutes % 60} min" if minutes >= 60 else f"{minutes} min"
        return f"{done}, about {left if minutes > 1 else f'{self.seconds_left:.0f} s'} left"


RowRun = tuple[BatchRow, Recording]
Listener = Callable[[Event | BatchProgress], None]


class Batch:
    """Cancel `run` to stop. Rows under way are dropped, and the next `run` begins with them."""

    def __init__(
        self,
        session: Session,
        spec: BatchSpec,
        out: Path,
        retry: RetryPolicy,
        on_event: Listener,
        validator: ExtraValidator | None = None,
    ) -> None:
        self._session = session
        self._runner = session.runner
        self._validator = validator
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
        inputs = await in_thread(self._read_inputs)
        for note in inputs.notes:
            self._notify(note)
        self._check_sampling()
        with writing.claimed(self._files):
            resumed = writing.resumed_spec(self._files, self._spec)
            await self._prepare()
            if resumed:
                self._spec = resumed
            else:
                writing.begin(self._files, self._spec)
            results = await in_thread(self._open)
            try:
                self._on_event(BatchProgress(results))
                await self._run_missing(results, inputs)
            finally:
                self._restore_unretried(results)
        return results

    def _read_inputs(self) -> Inputs:
        source = self._spec.source
        if source and source.path.resolve() == self._files.rows.parent:
            message = "The results would be among the inputs of this folder."
            raise InputError(message, "Write them somewhere else.")
        inputs = read_inputs(source, self._spec.columns) if source else Inputs()
        self._spec = self._spec.with_inputs(inputs)
        return inputs

    def _check_sampling(self) -> None:
        spec, hint = self._spec, "Raise the temperature above 0."
        if spec.is_greedy and self._retry.duplicates:
            raise InputError("A greedy run would repeat a duplicate, whatever its seed.", hint)
        if spec.is_greedy and spec.count > 1:
            self._notify(
                f"Sampling is greedy, so all {spec.count:,} samples will be the same. {hint}"
            )

    async def _prepare(self) -> None:
        """What the last variant or item would fail on is found before the first row."""
        seconds = self._spec.variants[0].request.compile_seconds
        owners = [each.name for each in self._spec.variants] + [i.key for i in self._spec.items]
        for index, (owner, task) in enumerate(zip(owners, self._spec.tasks, strict=True)):
            try:
                await self._runner.grammar.ask(Read(task.constraint, seconds))
            except InputError as error:
                raise (InputError(f"In `{owner}`: {error}") if index else error) from None
            if index and task.constraint.derived and not task.constraint.may_run:
                self._notify(f"In `{owner}`: {STORED_SCHEMA_NOTE}")
        requests = [each.request for each in self._spec.variants]
        for model in dict.fromkeys(each.model for each in requests if each.engine != "server"):
            await self._runner.acquire(model, self._forward)
        for request in requests:
            if request.engine == "server":
                generation = await self._runner.servers.prepare(request, self._forward)
                self._servers[request.server] = generation.route.server

    def _open(self) -> BatchResults:
        for row in (
            writing.drop(self._files, self._retry.covers) if self._retry != RetryPolicy() else ()
        ):
            self._retrying[row.variant, row.row] = row
        results = BatchResults(self._files)
        writing.drop_partial_line(results)
        for row, _ in self._files.read():
            self._remember(row)
        return results

    def _restore_unretried(self, results: BatchResults) -> None:
        """A row that was taken out to be run again, and was not, stands as it was."""
        left = [row for key, row in self._retrying.items() if key not in self._done]
        for row in left:
            writing.append(results, row, None)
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
        server = self._spec.variants[0].request.server
        width = _ROWS_PER_SLOT * server.concurrency if server else 1
        for stage in stages(self._spec, inputs, self._plans):
            left = (
                row_spec for row_spec in stage if (row_spec.variant, row_spec.row) not in self._done
            )
            await in_order(left, self._begin, partial(self._finish, results), width)

    async def _begin(self, row_spec: RowSpec) -> RowRun:
        earlier = self._retrying.get((row_spec.variant, row_spec.row))
        return await self._run_row(
            row_spec, earlier.attempt + bool(earlier.finish) if earlier else 0
        )

    async def _finish(self, results: BatchResults, row_spec: RowSpec, run: RowRun) -> None:
        """Rows are judged in their row_spec, so which is the duplicate never depends on timing."""
        row, recording = self._checked(run[0]), run[1]
        for _ in range(RESAMPLES * self._retry.duplicates):
            if row.duplicate_of is None or not recording.request.task.sampling.temperature:
                break
            row, recording = await self._run_row(row_spec, row.attempt + 1)
            row = self._checked(row)
        if row.model and self._models.get(row.variant, row.model) != row.model:
            message = f"{self._files.rows} was begun with other weights than the model has now."
            raise InputError(message, writing.ANOTHER_FILE)
        self._remember(writing.append(results, row, recording.trace()))
        self._on_event(BatchProgress(results, self._seconds_left(results)))
        if row_spec.template.server:
            self._count_server_failures(row)

    async def _run_row(self, row_spec: RowSpec, attempt: int) -> RowRun:
        if server := row_spec.template.server:
            row_spec = replace(
                row_spec, template=row_spec.template.replace(server=self._servers[server])
            )
        request = row_spec.request(self._spec.row_seed(row_spec.row, attempt))
        title = " · ".join(
            filter(None, (self._spec.title, row_spec.variant, f"row {row_spec.row}"))
        )
        recording, error = await self._generate(request, title)
        if error and (
            general := (await self._generate(smoke_test_request(row_spec.template), title))[1]
        ):
            raise error if server else general  # the row's own tells of its retries
        return row_spec.result(recording, attempt), recording

    def _seconds_left(self, results: BatchResults) -> float | None:
        """Timed from the first row's end, as its own time includes loading the model."""
        times = self._finish_times
        times.append(time.monotonic())
        left = results.summary.total - len(results)
        return left * (times[-1] - times[0]) / (len(times) - 1) if len(times) > 1 else None

    def _count_server_failures(self, row: BatchRow) -> None:
        """A server may answer a one-token smoke_test_request and still fail every real row."""
        self._failures = 0 if row.finish else self._failures + 1
        if self._failures == MOST_SERVER_FAILURES:
            message = f"The server failed {self._failures} rows in a row. {row.errors[0]}"
            raise ServerError(message, "Resuming goes on with the next row.")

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
        run, error = self._session.start(Recording(request, title), validator=self._validator), None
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
        """Once, though every row may have it to say."""
        if message not in self._notices:
            self._notices.add(message)
            self._on_event(Notice(message))
