"""Times a batch against OpenVINO GenAI's continuous batching, and against plain prefill."""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from maskscope.batches.batch import Batch, BatchProgress, RetryPolicy
from maskscope.batches.experiments import batch_spec
from maskscope.batches.inputs import InputSource
from maskscope.batches.spec import BatchSpec
from maskscope.documents.locations import bundled
from maskscope.domain.errors import InputError
from maskscope.domain.events import Event, Progress
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import MeasureNativeBatch, MeasurePrefill, Recompile
from maskscope.domain.outcome import Finish
from maskscope.domain.request import ModelChoice, Request
from maskscope.session.session import Session

_BUNDLED_PROMPT = (
    "Extract the listing as JSON. Use null for what it does not say.\n\nText: {{text}}"
)


@dataclass(frozen=True, slots=True)
class BatchWorkload:
    """`task` names a preset or a constraint file, and `prompt` replaces its prompt."""

    task: str
    prompt: str | None
    source: InputSource

    @classmethod
    def bundled(cls) -> "BatchWorkload":
        folder = bundled("assets") / "bench"
        source = InputSource(path=folder / "listings.csv")
        return cls(str(folder / "listing.schema.json"), _BUNDLED_PROMPT, source)


@dataclass(frozen=True, slots=True)
class BatchTiming:
    """The time of some work, and the tokens that it generated or, for prefill, read.

    `unfinished` counts the rows that reached the token limit or a dead end.
    """

    seconds: float
    tokens: int
    unfinished: int = 0


@dataclass(frozen=True, slots=True)
class BatchComparison:
    """`prefill` is the time to only read the native run's tokens, with shared prefixes read once.

    `agreeing` counts the rows in which both engines wrote the same values.
    """

    rows: int
    agreeing: int
    traced: BatchTiming
    native: BatchTiming
    prefill: BatchTiming

    @property
    def speedup(self) -> float:
        return self.native.seconds / self.traced.seconds


def same_values(first: str, second: str) -> bool:
    try:
        return bool(json.loads(first) == json.loads(second))
    except ValueError:
        return first == second


async def compare_batches(
    session: Session,
    model: ModelChoice,
    workload: BatchWorkload,
    overrides: Mapping[str, Any],
    repeats: int,
    on_event: Callable[[Event], None],
) -> BatchComparison:
    """Runs a real batch, with its validation, traces and files, then gives GenAI its prompts.

    The two take turns, `repeats` times, and the turn with the middle speedup is returned.
    """
    runner = session.runner
    opened = await session.load(workload.task)
    preset = (await session.resolve(opened, {**overrides, "prompt": workload.prompt})).preset
    if preset.items:
        raise InputError(msg("The benchmark cannot use a two-stage preset."))
    request = session.request(preset.task, model=model, engine="traced", server=None, drafts=True)
    spec = batch_spec(preset, request, {}, (), workload.source, 1)
    config = await runner.acquire(model, on_event)
    turns = []
    for _ in range(repeats):
        async with runner.queue.turn(alone=True):
            await runner.model.ask(Recompile(config), on_event)
        traced, requests, texts = await _run_batch(session, spec, on_event)
        async with runner.queue.turn(alone=True):
            on_event(Progress(msg("Timing the batch in OpenVINO GenAI")))
            native = await runner.model.ask(MeasureNativeBatch(config, tuple(requests)))
        turns.append((traced, native, texts))
    turns.sort(key=lambda turn: turn[1].seconds / turn[0].seconds)
    traced, native, texts = turns[(repeats - 1) // 2]
    async with runner.queue.turn(alone=True):
        on_event(Progress(msg("Timing plain prefill")))
        prefill = await runner.model.ask(MeasurePrefill(config, native.sequences))
    agreeing = sum(map(same_values, texts, native.texts))
    native_timing = BatchTiming(native.seconds, native.tokens, native.unfinished)
    return BatchComparison(len(texts), agreeing, traced, native_timing, BatchTiming(*prefill))


async def _run_batch(
    session: Session, spec: BatchSpec, on_event: Callable[[Event], None]
) -> tuple[BatchTiming, list[Request], list[str]]:
    """The batch's timing, and each row's request and output."""

    def show(event: Event | BatchProgress) -> None:
        if isinstance(event, BatchProgress):
            share = len(event.results) / event.results.summary.total
            on_event(Progress(msg("Timing the batch"), share))

    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        results = await Batch(session, spec, Path(folder, "rows.jsonl"), RetryPolicy(), show).run()
        seconds = time.perf_counter() - began
        rows = [row for row, _ in results.files.read()]
        if failed := next((row for row in rows if row.finish is None), None):
            raise InputError(msg("Row {row} failed. {why}", row=failed.row, why=failed.errors[0]))
        requests = [results.files.trace(row).request for row in rows]
    unfinished = sum(row.finish is not Finish.COMPLETE for row in rows)
    timing = BatchTiming(seconds, sum(row.tokens for row in rows), unfinished)
    return timing, requests, [row.text for row in rows]
