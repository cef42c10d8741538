"""Runs through the real worker processes."""

import asyncio
import os
from contextlib import closing

import psutil
import pytest

from maskscope.documents.presets import PRESETS, bundled_presets
from maskscope.domain.errors import ConstraintError, WorkerError
from maskscope.domain.events import (
    Committed,
    Failed,
    Finished,
    Paused,
    Progress,
    Rewound,
    Started,
    Stepped,
)
from maskscope.domain.outcome import Finish
from maskscope.domain.request import EXACT_PRECISION, ModelChoice, Request
from maskscope.domain.serving import ServeOptions
from maskscope.runs.recording import BranchPoint, Recording
from maskscope.runs.runner import Runner
from maskscope.workers.client import Worker
from tests.support.echo_worker import Do
from tests.support.engine import task

LONG = task("[0-9]{5000}", max_tokens=5000)
SHORT = task("(yes|no)[.]")


@pytest.fixture(scope="module")
def loop():
    with asyncio.Runner() as running:
        yield running


@pytest.fixture(scope="module")
def runner(loop, tmp_path_factory):
    shared = Runner(tmp_path_factory.mktemp("runner"))
    yield shared
    shared.close()


@pytest.fixture
def start(runner, smol_360m_model):
    def begin(task, paused=False):
        choice = ModelChoice(name=str(smol_360m_model))
        request = Request(task=task, model=choice, diagnose=False)
        return runner.start(Recording(request, "Test"), paused)

    return begin


async def until(run, *kinds):
    async for event in run:
        if isinstance(event, (*kinds, Failed)):
            return event
    raise AssertionError(f"the run ended without {kinds}")


@pytest.mark.parametrize("name", bundled_presets())
def test_every_bundled_preset_runs_to_a_valid_result(loop, start, name):
    async def scenario():
        return await until(start(PRESETS.load(bundled_presets()[name]).task), Finished)

    outcome = loop.run(scenario()).outcome
    assert outcome.valid and outcome.finish is Finish.COMPLETE


def test_stop_keeps_the_steps_and_is_never_valid(loop, start):
    async def scenario():
        run = start(LONG)
        await until(run, Stepped)
        run.stop()
        return await until(run, Finished)

    outcome = loop.run(scenario()).outcome
    assert outcome.finish is Finish.STOPPED and outcome.text.isdigit() and not outcome.valid


def test_a_killed_worker_fails_its_run_and_the_next_one_works(loop, runner, start):
    async def scenario():
        run = start(LONG)
        await until(run, Stepped)
        psutil.Process(runner.model.pid).kill()
        return await until(run), run.recording.steps, await until(start(SHORT), Finished)

    failed, steps, finished = loop.run(scenario())
    assert isinstance(failed.error, WorkerError) and steps
    assert finished.outcome.valid


def test_a_paused_run_holds_up_no_other_and_can_be_searched(loop, runner, start):
    async def scenario():
        first = start(SHORT, paused=True)
        await until(first, Paused)
        second = await until(start(SHORT), Finished)
        request = BranchPoint(first.recording.trace(), 0, 0).request()
        assert (await runner.search(request, "yes"))[0].allowed
        assert len(first.recording.steps) == 1
        first.resume()
        return await until(first, Finished), second

    first, second = loop.run(scenario())
    assert first.outcome.valid and first.outcome.text == second.outcome.text


def test_runs_wait_while_the_queue_is_held_and_can_be_stopped_there(loop, runner, start):
    async def scenario():
        async with runner.queue.turn(alone=True):
            stopped, waiting = start(SHORT), start(SHORT)
            assert "Waiting" in (await until(waiting, Progress)).message
            stopped.stop()
            assert (await until(stopped, Finished)).outcome.finish is Finish.STOPPED
            assert not waiting.recording.started
        return await until(waiting, Finished)

    assert loop.run(scenario()).outcome.valid


def test_a_grammar_that_takes_too_long_fails_only_its_own_run(loop, runner, smol_model):
    slow = task({"properties": {f"k{n}": {"pattern": f"^[^x]{{3,{9 + n}}}$"} for n in range(30)}})
    sampled = task("[0-9]{40}", sampling={"temperature": 1})

    def begin(task, **settings):
        model = ModelChoice(name=str(smol_model), properties=(EXACT_PRECISION,))
        request = Request(task=task, model=model, diagnose=False, **settings)
        return runner.start(Recording(request, "Test"))

    async def scenario():
        await runner.read(slow.constraint, 60)
        plain, streamed = begin(sampled), begin(sampled, served=ServeOptions(streamed=True))
        events = []
        await until(plain, Stepped)
        plain.pause()
        await until(streamed, Committed)
        streamed.pause()
        await until(streamed, Paused)
        sent, worker = streamed.recording.steps[:1], runner.model.pid
        failed = await until(begin(slow, compile_seconds=0.01))
        for run in (plain, streamed):
            await until(run, Rewound if run is plain else Paused)
            run.resume()
            await run.result(events.append)
            alone = await begin(sampled.with_sampling(seed=run.recording.started.seed)).result()
            outcome, expected = run.recording.branch.outcome, alone.branch.outcome
            assert (outcome.text, outcome.stats.tokens) == (expected.text, expected.stats.tokens)
        assert "took over" in str(failed.error) and runner.model.pid != worker
        assert streamed.recording.steps[0] is sent[0]
        assert not any(isinstance(event, Started) for event in events)

    loop.run(scenario())


def test_runs_that_a_crash_takes_down_together_start_again(loop, runner, tiny_qwen):
    async def scenario():
        request = Request(task=task("[0-9]{200}"), model=ModelChoice(name=str(tiny_qwen)))
        runs = [runner.start(Recording(request, "Test"), paused=True) for _ in range(2)]
        for run in runs:
            await until(run, Paused)
        psutil.Process(runner.model.pid).kill()
        for run in runs:
            run.resume()
        return [(await run.result()).branch.outcome for run in runs]

    assert all(outcome.valid for outcome in loop.run(scenario()))


def test_validation_does_not_wait_for_a_stuck_grammar_worker(
    loop, runner, monkeypatch, pytestconfig
):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath), prepend=os.pathsep)
    monkeypatch.setattr("maskscope.runs.runner._PATIENCE_SECONDS", 0.05)

    async def scenario():
        with closing(Worker("tests.support.echo_worker", "echo worker")) as stuck:
            monkeypatch.setattr(runner, "grammar", stuck)
            stuck.submit(Do("sleep"))
            return [await runner.validate(SHORT.constraint, text) for text in ("yes.", "maybe")]

    accepted, rejected = loop.run(scenario())
    assert rejected and not accepted


def test_a_broken_constraint_fails_with_its_place(loop, start):
    async def scenario():
        return await until(start(task("ab(c")))

    error = loop.run(scenario()).error
    assert isinstance(error, ConstraintError) and (error.span.line, error.span.column) == (1, 3)
