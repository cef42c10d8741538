"""A benchmark's results as cells of text, for the window and the command line."""

from maskscope.bench.bench import BenchResults, EngineTimings, Timing
from maskscope.runs.token_cells import token_count

HEADINGS = ("Workload", "Run", "Traced", "Native", "Speedup", "Values")


def table(results: BenchResults) -> list[tuple[str, ...]]:
    cells: list[tuple[str, ...]] = []
    for row in results.rows:
        if row.error:
            cells.append((row.id, "Failed", "", "", "Left out", row.error))
        for name, timings in (("First", row.first_run), ("Edited", row.edit_rerun)):
            if timings:
                cells.append((row.id, name, *_timing_cells(timings, row.counts)))
    return cells


def summary(results: BenchResults) -> str:
    figures = (
        ("First run: {:.2f}× as fast as native.", results.first_run_speedup),
        ("Re-run after an edit: {:.1f}×.", results.edit_rerun_speedup),
        ("Masking and tracing: {:.1%} of a step.", results.trace_overhead),
    )
    said = " ".join(text.format(value) for text, value in figures if value is not None)
    return f"{results.model} on the {results.device}. {said or 'No workload was finished.'}"


def _timing_cells(timings: EngineTimings, counts: bool) -> tuple[str, ...]:
    speedup = f"{timings.speedup:.2f}×" if counts else "Left out"
    return (
        _cell(timings.traced),
        _cell(timings.native),
        speedup,
        "Agree" if timings.values_agree else "Differ",
    )


def _cell(timing: Timing) -> str:
    ending = "" if timing.finished else ", unfinished"
    passes = "1 pass" if timing.forward_passes == 1 else f"{timing.forward_passes} passes"
    return f"{timing.seconds:.2f} s, {token_count(timing.tokens)} in {passes}{ending}"
