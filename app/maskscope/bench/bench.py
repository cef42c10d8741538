"""Times the traced engine against OpenVINO GenAI's own structured output."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import geometric_mean, median

from maskscope.bench.batch_bench import BatchComparison, BatchWorkload, compare_batches, same_values
from maskscope.documents.workloads import Workload
from maskscope.domain.errors import InputError, ModelError
from maskscope.domain.events import Event, Progress
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import Generated, Load, Measure, ModelLoadConfig
from maskscope.domain.outcome import Finish
from maskscope.domain.request import (
    ConstraintSpec,
    EngineName,
    Layout,
    ModelChoice,
    Request,
    new_task,
)
from maskscope.session.overrides import overridden
from maskscope.session.session import Session

TOKEN_BUDGET = 256
_ENGINES: tuple[EngineName, ...] = ("traced", "native")


@dataclass(frozen=True, slots=True)
class BenchSettings:
    """`layout`, `describe` and `choose` replace a new task's defaults, unless they are None."""

    model: ModelChoice
    repeats: int = 3
    layout: Layout | None = None
    describe: bool | None = None
    choose: str | None = None

    @property
    def overrides(self) -> dict[str, object]:
        return {"layout": self.layout, "describe": self.describe, "choose": self.choose}


@dataclass(frozen=True, slots=True)
class Timing:
    """One engine on one constraint: the median time, and the counts of the middle repeat."""

    seconds: float
    tokens: int
    forward_passes: int | None
    finished: bool
    text: str

    @classmethod
    def of(cls, repeats: Sequence[Generated]) -> "Timing":
        middle = sorted(repeats, key=lambda run: run.stats.seconds)[len(repeats) // 2]
        return cls(
            median(run.stats.seconds for run in repeats),
            middle.stats.tokens,
            middle.stats.forward_passes,
            all(run.finish is Finish.COMPLETE for run in repeats),
            middle.text,
        )


@dataclass(frozen=True, slots=True)
class EngineTimings:
    traced: Timing
    native: Timing

    @property
    def speedup(self) -> float | None:
        finished = self.traced.finished and self.native.finished
        return self.native.seconds / self.traced.seconds if finished else None

    @property
    def values_agree(self) -> bool:
        return same_values(self.traced.text, self.native.text)


@dataclass(frozen=True, slots=True)
class WorkloadResult:
    """A workload's timings. `trace_overhead`: masking and tracing's share of an undrafted step."""

    id: str
    first_run: EngineTimings | None = None
    edit_rerun: EngineTimings | None = None
    trace_overhead: float | None = None
    error: str = ""

    @property
    def counts(self) -> bool:
        """Whether both engines finished every run, so that the workload counts in the means."""
        timed = [timings for timings in (self.first_run, self.edit_rerun) if timings]
        return bool(timed) and all(timings.speedup for timings in timed)


@dataclass(frozen=True, slots=True)
class BenchResults:
    model: str
    device: str
    rows: tuple[WorkloadResult, ...]
    backend: str | None = None
    batch: BatchComparison | None = None
    batch_error: str = ""

    @property
    def first_run_speedup(self) -> float | None:
        return self._mean(lambda row: row.first_run.speedup if row.first_run else None)

    @property
    def edit_rerun_speedup(self) -> float | None:
        return self._mean(lambda row: row.edit_rerun.speedup if row.edit_rerun else None)

    @property
    def trace_overhead(self) -> float | None:
        return self._mean(lambda row: row.trace_overhead)

    def _mean(self, figure: Callable[[WorkloadResult], float | None]) -> float | None:
        figures = [value for row in self.rows if row.counts and (value := figure(row))]
        return geometric_mean(figures) if figures else None


class Bench:
    """Runs workloads on both engines, and reports progress to `on_event`."""

    def __init__(
        self, session: Session, settings: BenchSettings, on_event: Callable[[Event], None]
    ) -> None:
        self._session = session
        self._runner = session.runner
        self._settings = settings
        self._on_event = on_event

    async def run(
        self, workloads: Sequence[Workload], batch: BatchWorkload | None = None
    ) -> BenchResults:
        results, settings = await self._single_runs(workloads), self._settings
        if batch is None:
            return results
        try:
            compared = await compare_batches(
                self._session,
                settings.model,
                batch,
                settings.overrides,
                settings.repeats,
                self._on_event,
            )
        except (InputError, ModelError) as error:  # such as on the NPU, where GenAI cannot batch
            return replace(results, batch_error=error.message)
        return replace(results, batch=compared)

    async def _single_runs(self, workloads: Sequence[Workload]) -> BenchResults:
        """Holds the run queue throughout, so that no other run disturbs the timings."""
        runner, rows = self._runner, []
        async with runner.queue.turn(alone=True):
            config = await runner.acquire(self._settings.model, self._on_event)
            loaded = await runner.model.ask(Load(config), self._on_event)
            for index, workload in enumerate(workloads):
                message = msg("Timing {name}", name=workload.id)
                self._on_event(Progress(message, index / len(workloads)))
                try:
                    rows.append(await self._row(config, workload))
                except InputError as error:
                    rows.append(WorkloadResult(workload.id, error=str(error)))
        return BenchResults(loaded.title, loaded.device, tuple(rows), loaded.backend)

    async def _row(self, config: ModelLoadConfig, workload: Workload) -> WorkloadResult:
        kind = workload.kind or await self._session.detect(workload.source)

        async def measure(
            engine: EngineName, source: str, fresh: bool, drafts: bool = True
        ) -> Generated:
            request = self._request(engine, kind, source, workload.prompt, drafts)
            return await self._runner.model.ask(Measure(config, request, fresh))

        # This also warms the traced engine up, as the worker does for each new native pipeline.
        undrafted = await measure("traced", workload.source, fresh=True, drafts=False)
        first: dict[EngineName, list[Generated]] = {engine: [] for engine in _ENGINES}
        edited: dict[EngineName, list[Generated]] = {engine: [] for engine in _ENGINES}
        for _ in range(self._settings.repeats):
            for engine in _ENGINES:
                first[engine].append(await measure(engine, workload.source, fresh=True))
                if workload.edited_source is not None:
                    edited[engine].append(await measure(engine, workload.edited_source, False))
        return WorkloadResult(workload.id, _timings(first), _timings(edited), _overhead(undrafted))

    def _request(
        self, engine: EngineName, kind: str, source: str, prompt: str, drafts: bool
    ) -> Request:
        settings = self._settings
        task = new_task(
            constraint=ConstraintSpec(kind=kind, source=source),
            prompt=prompt,
            max_tokens=TOKEN_BUDGET,
            close=False,
        )
        return self._session.request(
            overridden(task, settings.overrides),
            model=settings.model,
            engine=engine,
            server=None,
            drafts=drafts,
        )


def _timings(runs: dict[EngineName, list[Generated]]) -> EngineTimings | None:
    traced, native = runs["traced"], runs["native"]
    return EngineTimings(Timing.of(traced), Timing.of(native)) if traced else None


def _overhead(undrafted: Generated) -> float | None:
    stats = undrafted.stats
    if stats.mask_seconds is None or not stats.tokens_per_second:
        return None
    return stats.mask_seconds / stats.tokens * stats.tokens_per_second
