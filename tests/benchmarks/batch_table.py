"""Frame times of the batch table, and the time and memory of exports, on recorded rows.

    python -m tests.benchmarks.batch_table [ROWS [table] [exports]]

A frame is one turn of the event loop: an action or a slice of background work, and the painting
that follows it. The table is in the whole window, at 1280x720. All times are CPU time.
"""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import psutil
import qasync
from PySide6.QtWidgets import QApplication

from maskscope.batches.experiments import BASELINE
from maskscope.batches.export import SUFFIXES, RowSelection, export
from maskscope.session.session import Session
from maskscope_ui.shell.window import MainWindow
from tests.support.batches import make_row, record_rows

FRAMES = 150
IDLE_MS = 0.5  # a shorter turn only waited for a timer


def made_up_rows(count):
    draw = random.Random(0)
    for row in range(count):
        name = f"Person {draw.randrange(count)}"
        person = {"name": name, "age": row % 90, "at": {"city": "北京", "zip": f"{row}"}}
        text = f"{name} is {row % 90} years old, and moved to Beijing last spring."
        yield make_row(
            row,
            json.dumps(person, indent=2),
            inputs={"text": text},
            variant=BASELINE,
            forced=("at.city",) * (row % 7 == 0),
            confidence={at: draw.betavariate(9, 0.5) for at in ("/name", "/age", "/at/city")},
        )


async def frames_of(actions, is_busy=lambda: False):
    """Gives each action a frame, and then as many more as it keeps the window busy."""
    frames = []
    for action in actions:
        while action or is_busy():
            began = time.process_time()
            if action:
                action = action() and None
            await asyncio.sleep(0)
            frames.append(1000 * (time.process_time() - began))
    return [frame for frame in frames if frame > IDLE_MS]


async def report(name, actions, is_busy=lambda: False):
    frames = await frames_of(actions, is_busy)
    print(
        f"{name:<18}{len(frames):>5} frames in {sum(frames) / 1000:.1f} s, "
        f"median {statistics.median(frames):.1f} ms, longest {max(frames):.1f} ms",
        flush=True,
    )


async def measure_window(files):
    session, process = Session(files.rows.parent / "home"), psutil.Process()
    window = MainWindow(session)
    window.resize(1280, 720)
    window.show()
    window.show_batch()
    await asyncio.sleep(0.5)
    table, review = window.batch.table, window.batch.review
    browser, bar, header = table.browser, table.verticalScrollBar(), table.horizontalHeader()
    memory, began = process.memory_info().rss, time.process_time()
    window.batches.open(files.rows)
    while window.batches.results is None:
        await asyncio.sleep(0.05)
    print(f"Open in {time.process_time() - began:.1f} s")
    await asyncio.sleep(0.1)

    def is_busy():
        return browser.busy or review.decisions.busy or window.score.busy

    await report("Index", [None], is_busy)
    print(f"Memory: {(process.memory_info().rss - memory) / 1e6:.0f} MB")
    jumps = random.Random(0).choices(range(table.rows.rowCount()), k=FRAMES)
    await report("Wheel", [partial(bar.setValue, 3 * step) for step in range(FRAMES)])
    await report("Drag", [partial(bar.setValue, line) for line in jumps])
    for name, section in (("Sort by text", 2), ("Sort by number", 3)):
        await report(name, [partial(header.sectionClicked.emit, section)] * 2, is_busy)
    filters = [partial(browser.ask, text=text, sort_by=None) for text in ("is 42", "nobody", "")]
    await report("Filter", filters, is_busy)
    await report("Least sure first", [partial(browser.ask, least_sure_first=True)], is_busy)
    await report("Next to check", [review.next_to_check] * 30)
    await report("Accept and score", [partial(table.go_to, 0), *[review.accept_row] * 18], is_busy)
    session.close()


def measure_table(files):
    app = QApplication([])
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as loop:
        loop.run(measure_window(files))


def measure_export(files, suffix):
    """In a process of its own, so that memory freed earlier cannot hide any growth."""
    process = psutil.Process()
    before = most = process.memory_info().rss
    began = time.process_time()
    with ThreadPoolExecutor(1) as thread:
        done = thread.submit(export, files, files.rows.with_name("data" + suffix), RowSelection())
        while not done.done():
            most = max(most, process.memory_info().rss)
            time.sleep(0.02)
    seconds, grown = time.process_time() - began, (most - before) / 1e6
    return f"{suffix:<8}{done.result().written:>8,} rows, {seconds:.1f} s, {grown:.1f} MB more"


def main(count, parts):
    with tempfile.TemporaryDirectory() as folder:
        small, large = (
            record_rows(Path(folder) / f"{rows}.jsonl", made_up_rows(rows), rows)
            for rows in (count // 10, count)
        )
        if "table" in parts:
            measure_table(large)
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            for suffix in SUFFIXES if "exports" in parts else ():
                for files in (small, large):
                    print(pool.submit(measure_export, files, suffix).result(), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000, sys.argv[2:] or ("table", "exports"))
