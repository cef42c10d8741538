"""Runs a task on labelled rows. A run never learns from its own row."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from maskscope.answers.confidence import ScoredOutput, scored_output
from maskscope.batches.concurrency import in_order, widths
from maskscope.batches.optimization.labelled_rows import LabelledRow
from maskscope.domain.calls import CheckValues
from maskscope.domain.errors import InputError
from maskscope.domain.events import Event, Notice
from maskscope.domain.outcome import Finish, Outcome
from maskscope.domain.request import Request, Task
from maskscope.runs.recording import Recording
from maskscope.runs.run import ExtraValidator
from maskscope.session.session import Session


@dataclass(frozen=True, slots=True)
class HeldOutRun:
    """A row's run. It has an `error` instead of an outcome if, say, its prompt is too long."""

    row: LabelledRow
    outcome: Outcome | None = None
    scores: ScoredOutput = ScoredOutput((), ())  # noqa: RUF009 (it is frozen)
    error: InputError | None = None


class RowRunner:
    """`request` gives the model and the engine. `fingerprint` is that of the model that ran."""

    def __init__(
        self,
        session: Session,
        request: Request,
        on_event: Callable[[Event], None],
        validator: ExtraValidator | None,
    ) -> None:
        self._session, self._on_event, self._validator = session, on_event, validator
        self._request = request.replace(diagnose=False)
        self._notices: set[str] = set()
        self._widths = 1, 1
        self.fingerprint = ""

    @property
    def is_traced(self) -> bool:
        return self._request.engine == "traced"

    async def acquire(self) -> None:
        """Downloads the model if necessary."""
        if self._request.engine != "server":
            await self._session.runner.acquire(self._request.model, self._on_event)

    async def prepare(self) -> None:
        runner, request = self._session.runner, self._request
        if request.engine == "server":
            generation = await runner.servers.prepare(request, self._on_event)
            self._request = request.replace(server=generation.route.server)
        self._widths = await widths(runner, request, self._on_event)

    async def run(
        self, task: Task, rows: Sequence[LabelledRow], on_run: Callable[[HeldOutRun], None]
    ) -> None:
        """Passes on each row's run, in order."""

        async def finish(_: LabelledRow, run: HeldOutRun) -> None:
            on_run(run)

        await in_order(rows, lambda row: self._run(task, row), finish, *self._widths)

    async def _run(self, task: Task, row: LabelledRow) -> HeldOutRun:
        recording = Recording(self._request.replace(task=row.asked(task)), "")
        run = self._session.start(recording, validator=self._validator, in_batch=True)
        try:
            await run.result(self._notify)
        except InputError as error:
            return HeldOutRun(row, error=error)
        outcome = recording.branch.outcome
        if outcome is None or outcome.finish is Finish.STOPPED:  # the workers are being closed
            raise asyncio.CancelledError
        if not (self.is_traced and recording.started):
            return HeldOutRun(row, outcome)
        self.fingerprint = recording.started.model.fingerprint
        call = CheckValues(recording.request.task, outcome.text)
        checked = await self._session.runner.grammar.ask(call)
        return HeldOutRun(row, outcome, scored_output(recording.steps, checked.values))

    def _notify(self, event: Event) -> None:
        if isinstance(event, Notice) and event.message not in self._notices:
            self._notices.add(event.message)
            self._on_event(event)
