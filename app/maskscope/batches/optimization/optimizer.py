"""`Optimizer`: tries one change to a task at a time, and keeps those that help."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from maskscope.batches.evaluation.matching import ValuePair
from maskscope.batches.evaluation.statistics import (
    Difference,
    ValueCounts,
    difference_of,
    score_of,
)
from maskscope.batches.optimization.changes import (
    LEAST_FIXED,
    Change,
    Mistakes,
    first_change,
    pointers_chosen,
)
from maskscope.batches.optimization.judging import (
    fitted,
    pairs_as_run,
    pairs_if_fitted,
    row_counts,
)
from maskscope.batches.optimization.labelled_rows import LabelledRow, RowSplit
from maskscope.batches.optimization.result import Ending, Optimization, Trial
from maskscope.batches.optimization.row_runner import HeldOutRun, RowRunner
from maskscope.domain.errors import InputError
from maskscope.domain.events import Event, Progress
from maskscope.domain.examples import Example
from maskscope.domain.limits import LEAST_EXAMPLES
from maskscope.domain.messages import msg
from maskscope.domain.request import Request, Task
from maskscope.domain.templates import unfilled
from maskscope.runs.run import ExtraValidator
from maskscope.session.session import Session
from maskscope.workers.threads import in_thread

MINUTES = 5.0
_MOST_MINUTES = 24 * 60
# The first task's tuning rows get this share of the time, which sets how many rows are used.
_FIRST_SHARE = 0.2
_PROBE_ROWS = 2
_STEP_ROWS = 12
_LEAST_SCORING_ROWS = 8
# A change may cost speed, so it needs some evidence. The score is not affected by this leniency.
_KEEP_BELOW_P = 0.2


@dataclass
class _Contender:
    """A task and its runs so far. One that `is_fitted` is judged as if it had fitted weights."""

    task: Task
    is_fitted: bool = True
    tuning: list[HeldOutRun] = field(default_factory=list)
    scoring: list[HeldOutRun] = field(default_factory=list)
    judged: dict[int, list[list[ValuePair]]] = field(default_factory=dict)

    async def pairs(self, rows: int) -> list[list[ValuePair]]:
        """The values of its first tuning rows."""
        if not self.is_fitted:
            return [pairs_as_run(run) for run in self.tuning[:rows]]
        if rows not in self.judged:
            judge = partial(pairs_if_fitted, self.task, self.tuning[:rows])
            self.judged[rows] = await in_thread(judge)
        return self.judged[rows]

    @property
    def scoring_counts(self) -> list[ValueCounts]:
        return [row_counts(pairs_as_run(run)) for run in self.scoring]


class Optimizer:
    """Searches for better settings of the request's task, with `examples` in place of its own.

    `result` is always the best so far, so cancel `run` to stop. `on_event` also receives each new
    result. Nothing that is measured on the scoring rows affects a choice.
    """

    def __init__(
        self,
        session: Session,
        request: Request,
        examples: Sequence[Example],
        on_event: Callable[[Event | Optimization], None],
        minutes: float = MINUTES,
        validator: ExtraValidator | None = None,
    ) -> None:
        if not 0 < minutes <= _MOST_MINUTES:
            most = _MOST_MINUTES
            raise InputError(
                msg("The time limit must be above 0, and at most {most:,} minutes.", most=most)
            )
        task = unfilled(request.task)
        self._split = RowSplit(task, examples)
        self._tuning, self._scoring = self._split.tuning, self._split.scoring
        self._original = _Contender(task, is_fitted=False)
        self._first = first_change(task.with_examples(examples), bool(request.start.typed))
        self._runner = RowRunner(session, request, on_event, validator)
        self._on_event, self._seconds = on_event, minutes * 60
        self._started = time.monotonic()
        self.result = Optimization(
            self._first.task,
            len(self._tuning),
            len(self._scoring),
            notes=tuple(self._split.notes()),
        )

    async def run(self) -> Optimization:
        """The time counts from when the model is installed."""
        ending = Ending.STOPPED
        try:
            await self._runner.acquire()
            self._started = time.monotonic()
            async with asyncio.timeout(self._seconds):
                await self._runner.prepare()
                ending = await self._search()
        except TimeoutError:
            ending = Ending.OUT_OF_TIME
        finally:
            self._publish(ending=ending)
        return self.result

    @property
    def _elapsed(self) -> float:
        return time.monotonic() - self._started

    async def _search(self) -> Ending:
        loaded = self._elapsed
        base = await self._start(until=loaded + _FIRST_SHARE * (self._seconds - loaded))
        trial_seconds = self._elapsed - loaded
        await self._adopt(base, Trial(self._first.title, True, 0, None))
        best = await self._check_against_original(base)
        tried: set[str] = set()
        while True:
            pairs = await base.pairs(len(self._tuning))
            if sum(not row_counts(row).is_perfect for row in pairs) < LEAST_FIXED:
                return Ending.NOTHING_TO_GAIN
            changes = Mistakes(base.task, base.tuning, pairs).changes(self._runner.is_traced)
            change = next(
                (c for c in changes if c.title not in tried and c.task != base.task), None
            )
            if change is None:
                return Ending.DONE
            if self._elapsed + trial_seconds > self._seconds:
                return Ending.OUT_OF_TIME
            tried.add(change.title)
            if winner := await self._try(change, best):
                base = best = winner

    async def _start(self, until: float) -> _Contender:
        """Runs the first task on as many tuning rows as the time allows."""
        title, first = self._first.title, await self._first_contender()
        while len(first.tuning) < len(self._tuning):
            await self._tune(first, title, len(first.tuning) + _STEP_ROWS)
            if self._elapsed > until:
                break
        if error := all(run.error for run in first.tuning) and first.tuning[0].error:
            raise error
        notes = [*self._split.notes(pointers_chosen(first.tuning, "options"))]
        if (share := len(first.tuning) / len(self._tuning)) < 1:
            self._tuning = self._tuning[: len(first.tuning)]
            kept = max(round(share * len(self._scoring)), _LEAST_SCORING_ROWS)
            self._scoring = self._scoring[:kept]
            notes.append(msg("There was time to run only some examples. Allow more minutes."))
        self._publish(
            task=await self._with_weights(first, first.tuning),
            tuning_rows=len(self._tuning),
            scoring_rows=len(self._scoring),
            notes=tuple(notes),
        )
        return first

    async def _first_contender(self) -> _Contender:
        """If every value is chosen whole, examples in the prompt are slow and seldom help."""
        task = self._first.task
        if self._runner.is_traced and task.shots is None and not task.nearest:
            probe = _Contender(task.replace(shots=0))
            await self._tune(probe, self._first.title, _PROBE_ROWS)
            scores = [run.scores for run in probe.tuning]
            is_written = any(v.log_odds is not None for each in scores for v in each.written)
            if all(each.choices for each in scores) and not is_written:
                return probe
        return _Contender(task)

    async def _check_against_original(self, first: _Contender) -> _Contender:
        """Scores the original task, and returns to it if it is better on the tuning rows."""
        original, title = self._original, msg("Scoring the original task")
        await self._run(original.task, self._scoring, original.scoring, title, len(self._scoring))
        self._publish_scores(first)
        rows, lead = await self._race(original, first, msg("Comparing with the original task"))
        trial = replace(self.result.trials[0], kept=lead.change <= 0, rows=rows, gain=-lead.change)
        if trial.kept:
            self._publish(trials=(trial,))
            return first
        self._publish_scores(original, task=original.task, trials=(replace(trial, score=None),))
        return original

    async def _try(self, change: Change, best: _Contender) -> _Contender | None:
        contender = _Contender(change.task)
        rows, lead = await self._race(contender, best, change.title)
        kept = lead.change > 0 and lead.p_value < _KEEP_BELOW_P
        trial = Trial(change.title, kept, rows, lead.change)
        if not kept:
            self._publish(trials=(*self.result.trials, trial))
            return None
        await self._adopt(contender, trial)
        return contender

    async def _race(
        self, rival: _Contender, best: _Contender, title: str
    ) -> tuple[int, Difference]:
        """Doubles the rows while `rival` leads. Returns how many it ran, and its lead on them."""
        sizes = [len(self._tuning)]
        while sizes[0] >= 2 * _STEP_ROWS:
            sizes.insert(0, sizes[0] // 2)
        prose = self._split.prose_fields
        for rows in sizes:
            await self._tune(rival, title, rows)
            pairs = zip(await best.pairs(rows), await rival.pairs(rows), strict=True)
            counts = Counter((row_counts(a, prose), row_counts(b, prose)) for a, b in pairs)
            lead = difference_of(counts)
            if lead.change <= 0:
                break
        return rows, lead

    async def _adopt(self, winner: _Contender, trial: Trial) -> None:
        """Scores a task with weights from the tuning rows. Its final weights use all the rows."""
        task = await self._with_weights(winner, winner.tuning)
        title = msg("Scoring the best task so far")
        await self._run(task, self._scoring, winner.scoring, title, len(self._scoring))
        task = await self._with_weights(winner, winner.tuning + winner.scoring)
        trial = replace(trial, score=score_of(Counter(winner.scoring_counts)))
        self._publish_scores(winner, task=task, trials=(*self.result.trials, trial))

    async def _with_weights(self, contender: _Contender, runs: list[HeldOutRun]) -> Task:
        task, model = contender.task, self._runner.fingerprint
        if not model or task.constraint.kind == "xsd":  # XML values have no JSON pointers
            return task
        weights = await in_thread(partial(fitted, task, runs, model))
        is_calibrated = weights.rows >= LEAST_EXAMPLES
        return task.replace(weights=weights if is_calibrated else weights.replace(rows=0))

    async def _tune(self, contender: _Contender, title: str, rows: int) -> None:
        task = contender.task.replace(calibrate=False) if contender.is_fitted else contender.task
        await self._run(task, self._tuning[:rows], contender.tuning, title, len(self._tuning))

    async def _run(
        self, task: Task, rows: Sequence[LabelledRow], runs: list[HeldOutRun], title: str, of: int
    ) -> None:
        """Adds the runs of those `rows` that have none yet."""

        def add(run: HeldOutRun) -> None:
            runs.append(run)
            self._on_event(Progress(title, len(runs) / of))

        self._on_event(Progress(title, len(runs) / of))
        await self._runner.run(task, rows[len(runs) :], add)

    def _publish_scores(self, best: _Contender, **changes: Any) -> None:
        before, after = self._original.scoring_counts, best.scoring_counts
        if len(before) == len(after):
            changes["before"] = score_of(Counter(before))
            changes["difference"] = difference_of(Counter(zip(before, after, strict=True)))
        self._publish(after=score_of(Counter(after)), **changes)

    def _publish(self, **changes: Any) -> None:
        self.result = replace(self.result, seconds=round(self._elapsed, 1), **changes)
        self._on_event(self.result)
