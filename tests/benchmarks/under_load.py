"""The real window during a full batch: its frames, and how soon a run starts and stops.

    python -m tests.benchmarks.under_load MODEL_FOLDER

A frame is all that the window's thread does between two ticks of a 1 ms timer, painting included.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import qasync
from PySide6.QtWidgets import QApplication

from maskscope.batches.experiments import batch_spec
from maskscope.bench.batch_bench import BatchWorkload
from maskscope.documents.preferences import PREFERENCES, Preferences
from maskscope.domain.request import ModelChoice
from maskscope.session.session import Session
from maskscope_ui.shell.window import MainWindow
from maskscope_ui.state.run_controller import RunState
from tests.support.engine import task

RUNS = 8


async def seconds_until(condition, frames=None):
    began = last = time.perf_counter()
    while not condition():
        await asyncio.sleep(0.001)
        last, before = time.perf_counter(), last
        if frames is not None:
            frames.append(last - before)
    return last - began


def report(name, seconds):
    median, longest = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{name:<42}median {median:6.0f} ms, longest {longest:6.0f} ms, of {len(seconds)}")


async def time_runs(window, choice, when):
    controller, starts, stops = window.controller, [], []
    for number in range(RUNS):
        await asyncio.sleep(0.3)
        counting = task("[0-9]{200}", f"Count from {number}, {when}.")
        controller.start(window.session.request(counting, model=choice, diagnose=False), "Count")
        await seconds_until(lambda: not controller.view.steps)
        starts.append(await seconds_until(lambda: controller.view.steps))
        await seconds_until(lambda: len(controller.view.steps) > 3)
        controller.stop()
        stops.append(await seconds_until(lambda: controller.state is RunState.IDLE))
    report(f"Run to first token, {when}", starts)
    report(f"Stop a run, {when}", stops)


async def main(model, home):
    choice = ModelChoice(name=model, device="CPU")
    PREFERENCES.save(home / "preferences.json", Preferences(model=choice))
    with closing(Session(home)) as session:
        window = MainWindow(session)
        window.begin(None)
        window.resize(1440, 900)
        window.show()
        await session.load_model(lambda event: None)
        workload, batches = BatchWorkload.bundled(), window.batches
        opened = await session.load(workload.task)
        preset = (await session.resolve(opened, {"prompt": workload.prompt})).preset
        await time_runs(window, choice, "with no batch")

        request = session.request(preset.task.with_sampling(temperature=1.0), model=choice)
        batches.start(batch_spec(preset, request, {}, (), workload.source, 10))
        window.show_batch()
        frames = []
        await seconds_until(lambda: batches.results and len(batches.results) >= 40, frames)
        report("Frames, until 40 rows are shown", frames)
        print(f"{sum(frame > 0.05 for frame in frames)} frames took over 50 ms")
        await time_runs(window, choice, "during the batch")
        began = time.perf_counter()
        batches.stop()
        await asyncio.sleep(0.001)
        report("Stop the batch", [time.perf_counter() - began])
        await asyncio.sleep(1)


if __name__ == "__main__":
    app = QApplication([])
    with (
        tempfile.TemporaryDirectory() as scratch,
        asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as loop,
    ):
        loop.run(main(sys.argv[1], Path(scratch)))
