"""A benchmark's results as cells of text, for the window and the command line."""

from maskscope.bench.batch_bench import BatchTiming
from maskscope.bench.bench import BenchResults, EngineTimings, Timing
from maskscope.domain.messages import msg, sentences
from maskscope.runs.token_cells import token_count

HEADINGS = msg("Workload"), msg("Run"), msg("Traced"), msg("Native"), msg("Speedup"), msg("Values")
_EXCLUDED = msg("Left out")


def table(results: BenchResults) -> list[tuple[str, ...]]:
    cells: list[tuple[str, ...]] = []
    for row in results.rows:
        if row.error:
            cells.append((row.id, msg("Failed"), "", "", _EXCLUDED, row.error))
        for name, timings in ((msg("First"), row.first_run), (msg("Edited"), row.edit_rerun)):
            if timings:
                cells.append((row.id, name, *_timing_cells(timings, row.counts)))
    if results.batch_error:
        cells.append(("batch", msg("Failed"), "", "", _EXCLUDED, results.batch_error))
    if batch := results.batch:
        cells.append(
            (
                "batch",
                msg("{count:,} rows", count=batch.rows),
                *map(_batch_cell, (batch.traced, batch.native)),
                f"{batch.speedup:.2f}×",
                msg("{count:,} agree", count=batch.agreeing),
            )
        )
    return cells


def summary(results: BenchResults) -> str:
    parts = []
    if first := results.first_run_speedup:
        parts.append(msg("First run: {speedup:.2f}× as fast as native.", speedup=first))
    if edited := results.edit_rerun_speedup:
        parts.append(msg("Re-run after an edit: {speedup:.1f}×.", speedup=edited))
    if overhead := results.trace_overhead:
        parts.append(msg("Masking and tracing: {share:.1%} of a step.", share=overhead))
    if batch := results.batch:
        parts.append(
            msg(
                "Batch: {speedup:.2f}× as fast as GenAI's continuous batching. Only reading that "
                "run's {count:,} tokens takes {s:.1f} s.",
                speedup=batch.speedup,
                count=batch.prefill.tokens,
                s=batch.prefill.seconds,
            )
        )
    if batch and (batch.traced.unfinished or batch.native.unfinished):
        parts.append(msg("Some rows did not finish, so the engines did different amounts of work."))
    subject = msg("{model} on the {device}.", model=results.model, device=results.device)
    return sentences(subject, *parts or [msg("No workload was finished.")])


def _timing_cells(timings: EngineTimings, counts: bool) -> tuple[str, ...]:
    speedup = f"{timings.speedup:.2f}×" if counts else _EXCLUDED
    values = msg("Agree") if timings.values_agree else msg("Differ")
    return _cell(timings.traced), _cell(timings.native), speedup, values


def _batch_cell(timing: BatchTiming) -> str:
    text = msg("{s:.1f} s, {tokens}", s=timing.seconds, tokens=token_count(timing.tokens))
    if timing.unfinished:
        return msg("{timing}, unfinished rows: {count:,}", timing=text, count=timing.unfinished)
    return text


def _cell(timing: Timing) -> str:
    count, tokens = timing.forward_passes, token_count(timing.tokens)
    passes = msg("1 pass") if count == 1 else msg("{count} passes", count=count)
    text = msg("{s:.2f} s, {tokens} in {passes}", s=timing.seconds, tokens=tokens, passes=passes)
    return text if timing.finished else msg("{timing}, unfinished", timing=text)
