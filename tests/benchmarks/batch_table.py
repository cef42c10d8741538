"""Frame times of the batch table, and the time and memory of exports, on recorded rows.

    python -m tests.benchmarks.batch_table [ROWS]

A frame is one scroll and the painting that follows it. All times are CPU time.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import psutil
from PySide6.QtWidgets import QApplication

from maskscope.batches.export import SUFFIXES, RowSelection, export
from maskscope.batches.results import BatchResults
from maskscope_ui.batch.rows.table import RowsTable
from maskscope_ui.theme import theme_switch
from tests.support.batches import make_row, record_rows

FRAMES = 300


def made_up_rows(count):
    for row in range(count):
        person = {"name": f"Person {row}", "age": row % 90, "at": {"city": "北京", "zip": f"{row}"}}
        text = f"Person {row} is {row % 90} years old, and moved to Beijing last spring."
        forced = ("at.city",) * (row % 7 == 0)
        yield make_row(row, json.dumps(person, indent=2), inputs={"text": text}, forced=forced)


def scroll(name, table, positions):
    frames = []
    for position in positions:
        began = time.process_time()
        table.verticalScrollBar().setValue(position)
        QApplication.processEvents()
        frames.append(1000 * (time.process_time() - began))
    slow = statistics.quantiles(frames, n=100)[98]
    print(f"{name:<8}median {statistics.median(frames):.1f} ms, 99th percentile {slow:.1f} ms")


def measure_table(files):
    app = QApplication([])
    theme_switch()
    process = psutil.Process()
    memory, began = process.memory_info().rss, time.process_time()
    results = BatchResults(files)
    grown = (process.memory_info().rss - memory) / 1e6
    print(f"Open    {time.process_time() - began:.1f} s, {grown:.1f} MB")
    table = RowsTable()
    table.rows.show(results)
    table.resize(960, 620)
    table.show()
    app.processEvents()
    scroll("Wheel", table, range(3, 3 * FRAMES, 3))
    scroll("Drag", table, random.Random(0).choices(range(len(results)), k=FRAMES))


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


def main(count):
    with tempfile.TemporaryDirectory() as folder:
        small, large = (
            record_rows(Path(folder) / f"{rows}.jsonl", made_up_rows(rows), rows)
            for rows in (count // 10, count)
        )
        measure_table(large)
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            for suffix in SUFFIXES:
                for files in (small, large):
                    print(pool.submit(measure_export, files, suffix).result(), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000)
