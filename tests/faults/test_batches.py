"""A batch that is killed, or whose disk fills up, loses no finished row."""

import gzip
import json
import subprocess
import sys

import pytest

from maskscope.batches.batch import BatchProgress, RetryPolicy
from maskscope.batches.results import BatchResults
from maskscope.cli.output.batch_progress import ProgressPrinter
from maskscope.domain.errors import WorkerError
from maskscope.domain.request import Sampling
from tests.support.batches import (
    AnsweringRunner,
    lines_of,
    make_job,
    make_row,
    record_rows,
    run_batch,
)
from tests.support.command import maskscope

JOB = make_job("Write.", count=6, sampling=Sampling(temperature=1, seed=1))
BOTH = RetryPolicy(duplicates=True, crashed=True)
# Retries the batch, and stalls for good at the given flush to disk.
STALLING_RETRY = """
import itertools, os, sys, time
from pathlib import Path
from tests.faults.test_batches import BOTH, JOB, AnsweringRunner, run_batch, seeded
flushes = itertools.count(1)
def stall(descriptor):
    if next(flushes) == int(sys.argv[2]):
        print("stalled", flush=True)
        time.sleep(600)
os.fsync = stall
run_batch(JOB, Path(sys.argv[1]), AnsweringRunner(seeded), BOTH)
"""


def seeded(request):
    return json.dumps({"seed": request.task.sampling.seed})


def first_run(out, fault):
    """Every row but the first is a duplicate, or has crashed."""

    def answer(request):
        crashes = fault == "crashed" and len(runner.requests) > 1 and request.task.max_tokens > 1
        return WorkerError("It died.") if crashes else "{}"

    return run_batch(JOB, out, runner := AnsweringRunner(answer))


@pytest.mark.parametrize(("fault", "flush"), [("duplicate", 2), ("duplicate", 7), ("crashed", 6)])
def test_a_kill_during_a_retry_loses_no_row(tmp_path, pytestconfig, fault, flush):
    files = first_run(out := tmp_path / "out.jsonl", fault).files
    before = lines_of(out)
    command = [sys.executable, "-c", STALLING_RETRY, out, str(flush)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as batch:
        said = batch.stdout.readline()
        batch.kill()
    assert said.strip() == b"stalled" and lines_of(out) == before
    replaced = lines_of(files.retrying)[1:] if flush > 2 else []
    results = run_batch(JOB, out, runner := AnsweringRunner(seeded))
    assert not runner.requests and not files.retrying.exists() and len(results) == 6
    assert len(replaced) == {2: 0, 6: 2, 7: 2}[flush]
    assert lines_of(out) == [before[0], *replaced, *before[1 + len(replaced) :]]
    whole = run_batch(JOB, out, AnsweringRunner(seeded), BOTH).summary.whole
    assert (whole.rows, whole.duplicates, whole.crashed) == (6, 0, 0)
    assert all(files.trace(row) for row, _ in files.read())


def test_new_rows_after_a_retry_go_straight_to_the_results_file(tmp_path):
    def answer(request):
        counts.append(len(lines_of(out)))
        return seeded(request)

    first_run(out := tmp_path / "out.jsonl", "duplicate")
    out.write_bytes(b"".join(out.read_bytes().splitlines(keepends=True)[:3]))
    counts = []
    run_batch(JOB, out, AnsweringRunner(answer), BOTH)
    assert counts == [3, 3, 3, 4, 5]


def test_a_resume_removes_a_partly_written_trace(tmp_path):
    files = first_run(out := tmp_path / "out.jsonl", "duplicate").files
    offset, length = lines_of(out)[3]["trace"]
    out.write_bytes(b"".join(out.read_bytes().splitlines(keepends=True)[:3]))
    files.traces.write_bytes(files.traces.read_bytes()[: offset + length // 2])
    run_batch(JOB, out)
    assert len(gzip.decompress(files.traces.read_bytes()).splitlines()) == 6


@pytest.mark.parametrize("most_bytes", [100, 4000])
def test_a_failed_workbook_export_prints_only_its_message(tmp_path, monkeypatch, most_bytes):
    resource = pytest.importorskip("resource")
    # The limit would also cut `.pyc` files short, and every later import of them would fail.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    files = record_rows(tmp_path / "out.jsonl", [make_row(0, '{"a": "b"}')])
    done = maskscope(
        *("batch", "--out", files.rows, "--export", tmp_path / "data.xlsx"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
    )
    assert done.returncode == 3 and "Cannot write" in done.stderr
    assert len(done.stderr.splitlines()) == 1 and not (tmp_path / "data.xlsx").exists()


def test_a_log_gets_a_line_of_progress_every_half_minute(tmp_path, monkeypatch, capsys):
    results = BatchResults(record_rows(tmp_path / "out.jsonl", [], count=70))
    printer = ProgressPrinter((shown := []).append)
    monkeypatch.setattr("time.monotonic", lambda: float(len(results)))  # a row takes a second
    printer.on_event(BatchProgress(results))
    for number in range(70):
        results.add(make_row(number, "{}"), 0)
        printer.on_event(BatchProgress(results))
    assert [each.message for each in shown] == [f"{n} of 70 rows" for n in (1, 31, 61, 70)]
