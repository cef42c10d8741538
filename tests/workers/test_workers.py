import asyncio
import os
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from maskscope.domain.errors import ConstraintError, WorkerError
from maskscope.domain.events import Notice, Paused
from maskscope.workers.client import Worker
from maskscope.workers.wire import Signal
from tests.support.echo_worker import Do


@pytest.fixture
def drive(monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath), prepend=os.pathsep)

    def run(scenario):
        async def main():
            with closing(Worker("tests.support.echo_worker", "echo worker", 1)) as worker:
                return await asyncio.wait_for(scenario(worker), 60)

        return asyncio.run(main())

    return run


def test_what_a_library_prints_does_not_disturb_the_answers(drive):
    async def scenario(worker):
        return await asyncio.gather(worker.ask(Do("one")), worker.ask(Do("two")))

    assert drive(scenario) == ["one", "two"]


def test_an_error_arrives_with_its_hint_and_place(drive):
    with pytest.raises(ConstraintError, match=r"^Line 2, column 3: No\. Try yes\.$"):
        drive(lambda worker: worker.ask(Do("refuse")))


@pytest.mark.parametrize(
    ("action", "message"),
    [("fault", "ZeroDivisionError"), ("crash", "echo worker exited with code 7: last words")],
)
def test_a_fault_or_a_crash_is_a_message_and_the_next_call_works(drive, action, message):
    async def scenario(worker):
        with pytest.raises(WorkerError, match=message):
            await worker.ask(Do(action))
        return await worker.ask(Do("next"))

    assert drive(scenario) == "next"


def test_a_missed_deadline_replaces_the_worker_and_keeps_the_waiting_calls(drive):
    async def scenario(worker):
        hung, waiting = worker.submit(Do("hang")), worker.submit(Do("waiting"))
        first = worker.pid
        with pytest.raises(ConstraintError, match="Too slow"):
            await hung.answer
        assert not psutil.pid_exists(first)
        return await waiting.answer

    assert drive(scenario) == "waiting"


def test_a_paused_call_steps_once(drive):
    async def scenario(worker):
        events = asyncio.Queue()
        counting = worker.submit(Do("count"), events.put_nowait)
        worker.signal(counting, Signal.PAUSE)
        while await events.get() != Paused():
            pass
        worker.signal(counting, Signal.STEP)
        assert [await events.get(), await events.get()] == [Notice("tick"), Paused()]
        worker.signal(counting, Signal.RESUME)
        assert [await events.get(), await events.get()] == [Notice("tick")] * 2
        worker.signal(counting, Signal.STOP)
        return await counting.answer

    assert drive(scenario) == "count"


@pytest.mark.parametrize("action", ["count", "sleep"])
def test_a_cancelled_call_makes_way_even_if_it_does_not_listen(drive, action):
    async def scenario(worker):
        ticked = asyncio.Event()
        counting = asyncio.ensure_future(worker.ask(Do(action), lambda event: ticked.set()))
        await ticked.wait()
        counting.cancel()
        return await worker.ask(Do("next"))

    assert drive(scenario) == "next"


PARENT = """
import asyncio
from maskscope.workers.client import Worker
from tests.support.echo_worker import Do

async def main():
    worker = Worker("tests.support.echo_worker", "echo worker")
    await worker.ask(Do("count"), lambda event: print(worker.pid, flush=True))

asyncio.run(main())
"""


def test_a_busy_worker_exits_when_its_parent_is_killed(drive):
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    _, alive = psutil.wait_procs([worker], timeout=5)
    assert not alive or worker.status() == psutil.STATUS_ZOMBIE
