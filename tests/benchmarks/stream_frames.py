"""Frame times and memory of the run panels on a long trace.

    python -m tests.benchmarks.stream_frames [TOKENS]

A frame is all that the window's thread does between two ticks of a 1 ms timer, painting included.
The tokens are made up and arrive eight at a time, as with speculative decoding.
"""

import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import qasync
from PySide6.QtWidgets import QApplication

from maskscope.domain.events import Finished, Stepped
from maskscope.domain.steps import Candidate, Step, output_text
from maskscope_ui.theme import theme_switch
from tests.support.run_panels import RunPanels, ScriptedRunner
from tests.support.traces import STARTED, make_outcome, make_request

WORDS = [" the", " mask", "ed", " 北京", '",', " a", " token", " of", "ing", " 41", " story", "."]
BURST = 8


def made_up_steps(count):
    chance = random.Random(0)
    for index in range(count):
        masked = chance.random() < 0.15
        candidates = tuple(
            Candidate(rank, chance.choice(WORDS).encode(), 0.5 ** (rank + 1), rank >= masked)
            for rank in range(10)
        )
        chosen = Candidate(99, b"\n  ", 0.1, True) if index % 40 == 39 else candidates[masked]
        yield Step(chosen, candidates, 0.5 if masked else 1.0, 900, pointer=f"/{index // 40}")


async def measure(name, actions):
    """Take one action a frame, until there are none left."""
    frames, worked = [], []
    last, last_worked = time.perf_counter(), time.process_time()
    for _ in actions:
        await asyncio.sleep(0.001)
        frames.append(1000 * (time.perf_counter() - last))
        worked.append(1000 * (time.process_time() - last_worked))
        last, last_worked = time.perf_counter(), time.process_time()
    slow = sum(frame > 50 for frame in frames)
    print(
        f"{name:<22}{len(frames):>6} frames, median {statistics.median(frames):5.1f} ms, "
        f"longest {max(frames):6.1f} ms, {slow} over 50 ms; most CPU {max(worked):5.1f} ms"
    )


def streaming(panels, count):
    panels.controller.start(make_request(), "Long")
    run = panels.runner.runs[-1]
    run.emit(STARTED)
    for index, step in enumerate(made_up_steps(count)):
        run.emit(Stepped(step))
        if index % BURST == 0:
            yield


def finishing(panels):
    run, kept = panels.runner.runs[-1], []
    panels.controller.archive.changed.connect(lambda: kept.append(True))
    run.finish(Finished(make_outcome(output_text(run.recording.steps))))
    while not kept:
        yield


def scrolling(panels):
    bar = panels.tokens.stream.verticalScrollBar()
    for value in range(bar.maximum(), 0, -120):
        bar.setValue(value)
        yield


def selecting(panels):
    for index in range(0, len(panels.view.steps), 97):
        panels.view.select(index)
        yield


def reopening(panels):
    before, controller = panels.controller.trace, panels.controller
    controller.archive.submit(lambda: panels.history.load(before.id), controller.show_trace)
    while controller.trace is before or len(panels.tokens.stream.places.chips) < len(before.nodes):
        yield


async def memory(home, count):
    panels = RunPanels(ScriptedRunner(), home)
    panels.show()
    gc.collect()
    tracemalloc.start()
    list(streaming(panels, count))
    while len(panels.view.steps) < count:
        await asyncio.sleep(0.01)
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    print(f"{count:>7,} tokens hold {size / 1e6:5.1f} MB, {size / count:,.0f} bytes each")
    panels.hide()
    panels.controller.stop()
    await asyncio.sleep(0.1)


async def main(home, count):
    panels = RunPanels(ScriptedRunner(), home)
    panels.show()
    panels.controller.start(make_request(), "Warm-up")
    panels.runner.runs[-1].emit(STARTED, *map(Stepped, made_up_steps(50)))  # loads the fonts
    panels.controller.stop()
    await asyncio.sleep(1)
    await measure("Streaming", streaming(panels, count))
    await measure("Finishing and saving", finishing(panels))
    await measure("Scrolling", scrolling(panels))
    await measure("Selecting", selecting(panels))
    await measure("Reopening", reopening(panels))
    panels.hide()
    for share in (4, 2, 1):
        await memory(home / str(share), count // share)


if __name__ == "__main__":
    app = QApplication([])
    theme_switch()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        qasync.QEventLoop(app) as loop,
    ):
        loop.run_until_complete(main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 10_000))
