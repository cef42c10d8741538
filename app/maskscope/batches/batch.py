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
from maskscope.batches.plans import objections
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.row_specs import RowSpec, stages
from maskscope.batches.rows import BatchRow
from maskscope.batches.spec import BatchSpec, trial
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
# Rows are written in order, so more are begun than a server takes, or one slow row would idle it.
_ROWS_A_SLOT = 2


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


Made = tuple[BatchRow, Recording]
Listener = Callable[[Event | BatchProgress], None]


class Batch:
    """Cancel `run` to stop. Rows under way are dropped, and the next `run` begins with them."""

    def __init__(
        self,
        session: Session,
        job: BatchSpec,
        out: Path,
        redo: RetryPolicy,
        hear: Listener,
        validator: ExtraValidator | None = None,
    ) -> None:
        self._session = session
        self._runner = session.runner
        self._validator = validator
        self._job = job
        self._files = BatchFiles(out.resolve())
        self._redo = redo
        self._hear = hear
        self._said: set[str] = set()
        self._done: set[tuple[str, int]] = set()
        self._redoing: dict[tuple[str, int], BatchRow] = {}
        self._first_with: dict[bytes, int] = {}
        self._models: dict[str, str] = {}
        self._plans: dict[int, BatchRow] = {}
        self._servers: dict[ServerChoice | None, ServerChoice] = {}
        self._failures = 0
        self._written: deque[float] = deque(maxlen=_TIMED_ROWS)

    async def run(self) -> BatchResults:
        inputs = await in_thread(self._read_inputs)
        for note in inputs.notes:
            self._say(note)
        self._check_sampling()
        with writing.claimed(self._files):
            resumed = writing.resumed_job(self._files, self._job)
            await self._prepare()
            if resumed:
                self._job = resumed
            else:
                writing.begin(self._files, self._job)
            results = await in_thread(self._open)
            try:
                self._hear(BatchProgress(results))
                await self._fill(results, inputs)
            finally:
                self._put_back(results)
        return results

    def _read_inputs(self) -> Inputs:
        source = self._job.source
        if source and source.path.resolve() == self._files.rows.parent:
            message = "The results would be among the inputs of this folder."
            raise InputError(message, "Write them somewhere else.")
        inputs = read_inputs(source, self._job.columns) if source else Inputs()
        self._job = self._job.over(inputs)
        return inputs

    def _check_sampling(self) -> None:
        job, hint = self._job, "Raise the temperature above 0."
        if job.is_greedy and self._redo.duplicates:
            raise InputError("A greedy run would repeat a duplicate, whatever its seed.", hint)
        if job.is_greedy and job.count > 1:
            self._say(f"Sampling is greedy, so all {job.count:,} samples will be the same. {hint}")

    async def _prepare(self) -> None:
        """What the last variant or item would fail on is found before the first row."""
        seconds = self._job.variants[0].request.compile_seconds
        owners = [each.name for each in self._job.variants] + [i.key for i in self._job.items]
        for index, (owner, task) in enumerate(zip(owners, self._job.tasks, strict=True)):
            try:
                await self._runner.grammar.ask(Read(task.constraint, seconds))
            except InputError as error:
                raise (InputError(f"In `{owner}`: {error}") if index else error) from None
            if index and task.constraint.derived and not task.constraint.may_run:
                self._say(f"In `{owner}`: {STORED_SCHEMA_NOTE}")
        requests = [each.request for each in self._job.variants]
        for model in dict.fromkeys(each.model for each in requests if each.engine != "server"):
            await self._runner.acquire(model, self._pass_on)
        for request in requests:
            if request.engine == "server":
                errand = await self._runner.servers.prepare(request, self._pass_on)
                self._servers[request.server] = errand.route.server

    def _open(self) -> BatchResults:
        for row in (
            writing.drop(self._files, self._redo.covers) if self._redo != RetryPolicy() else ()
        ):
            self._redoing[row.variant, row.row] = row
        results = BatchResults(self._files)
        writing.mend(results)
        for row, _ in self._files.read():
            self._remember(row)
        return results

    def _put_back(self, results: BatchResults) -> None:
        """A row that was taken out to be run again, and was not, stands as it was."""
        left = [row for key, row in self._redoing.items() if key not in self._done]
        for row in left:
            writing.append(results, row, None)
        if left:
            self._hear(BatchProgress(results))

    def _remember(self, row: BatchRow) -> None:
        self._done.add((row.variant, row.row))
        if row.model:
            self._models[row.variant] = row.model
        if row.plan:
            self._plans[row.row] = row
        elif row.valid:
            self._first_with.setdefault(row.likeness, row.row)

    async def _fill(self, results: BatchResults, inputs: Inputs) -> None:
        server = self._job.variants[0].request.server
        width = _ROWS_A_SLOT * server.concurrency if server else 1
        for stage in stages(self._job, inputs, self._plans):
            left = (order for order in stage if (order.variant, order.row) not in self._done)
            await in_order(left, self._begin, partial(self._finish, results), width)

    async def _begin(self, order: RowSpec) -> Made:
        earlier = self._redoing.get((order.variant, order.row))
        return await self._make(order, earlier.attempt + bool(earlier.finish) if earlier else 0)

    async def _finish(self, results: BatchResults, order: RowSpec, made: Made) -> None:
        """Rows are judged in their order, so which is the duplicate never depends on timing."""
        row, recording = self._judged(made[0]), made[1]
        for _ in range(RESAMPLES * self._redo.duplicates):
            if row.duplicate_of is None or not recording.request.task.sampling.temperature:
                break
            row, recording = await self._make(order, row.attempt + 1)
            row = self._judged(row)
        if row.model and self._models.get(row.variant, row.model) != row.model:
            message = f"{self._files.rows} was begun with other weights than the model has now."
            raise InputError(message, writing.ANOTHER_FILE)
        self._remember(writing.append(results, row, recording.trace()))
        self._hear(BatchProgress(results, self._seconds_left(results)))
        if order.template.server:
            self._watch_server(row)

    async def _make(self, order: RowSpec, attempt: int) -> Made:
        if server := order.template.server:
            order = replace(order, template=order.template.replace(server=self._servers[server]))
        request = order.request(self._job.row_seed(order.row, attempt))
        title = " · ".join(filter(None, (self._job.title, order.variant, f"row {order.row}")))
        recording, error = await self._generate(request, title)
        if error and (general := (await self._generate(trial(order.template), title))[1]):
            raise error if server else general  # the row's own tells of its retries
        return order.result(recording, attempt), recording

    def _seconds_left(self, results: BatchResults) -> float | None:
        """Timed from the first row's end, as its own time includes loading the model."""
        times = self._written
        times.append(time.monotonic())
        left = results.summary.total - len(results)
        return left * (times[-1] - times[0]) / (len(times) - 1) if len(times) > 1 else None

    def _watch_server(self, row: BatchRow) -> None:
        """A server may answer a one-token trial and still fail every real row."""
        self._failures = 0 if row.finish else self._failures + 1
        if self._failures == MOST_SERVER_FAILURES:
            message = f"The server failed {self._failures} rows in a row. {row.errors[0]}"
            raise ServerError(message, "Resuming goes on with the next row.")

    def _judged(self, row: BatchRow) -> BatchRow:
        if not row.valid:
            return row
        if not row.plan:
            return row.changed(duplicate_of=self._first_with.get(row.likeness))
        errors = objections(row, self._job.items)
        return row.changed(valid=not errors, errors=errors)

    async def _generate(
        self, request: Request, title: str
    ) -> tuple[Recording, MaskscopeError | None]:
        run, error = self._session.start(Recording(request, title), validator=self._validator), None
        try:
            await run.result(self._pass_on)
        except MaskscopeError as failure:
            error = failure
        outcome = run.recording.branch.outcome
        if outcome and outcome.finish is Finish.STOPPED:  # the workers are being closed
            raise asyncio.CancelledError
        return run.recording, error

    def _pass_on(self, event: Event) -> None:
        if isinstance(event, Notice):
            self._say(event.message)
        elif isinstance(event, Progress | Started):
            self._hear(event)

    def _say(self, message: str) -> None:
        """Once, though every row may have it to say."""
        if message not in self._said:
            self._said.add(message)
            self._hear(Notice(message))
