"""The scheduler, with a fake back end that takes several sequences in one pass."""

import zlib
from array import array
from concurrent.futures import Future

import numpy as np
import pytest

from maskscope.domain.errors import ModelError
from maskscope.domain.events import Paused, Rewound, Stepped
from maskscope.domain.model_calls import Priority
from maskscope.domain.outcome import Finish
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.stateful import common_length
from maskscope.engine.decoding.prepared_request import prepare_request
from maskscope.engine.decoding.sequence import DecodeSequence
from maskscope.engine.meter import RunMeter
from maskscope.engine.requests import LogitsRequest, result_of, together
from maskscope.engine.scheduler import Scheduler
from maskscope.workers import wire
from maskscope.workers.host import CallContext
from maskscope.workers.wire import Signal
from tests.support.engine import quiet_caller, strict_object, task

PERSON = strict_object(name={"type": "string", "maxLength": 8}, ok={"type": "boolean"})
TASKS = {
    "retried": task(r"([ab])\1([cd])\2([ef])\3([gh])\4", "Pairs."),
    "paused": task("[0-9]{12}", "Wait."),
    "stopped": task("[0-9]{40}", "Count."),
    "long prompt": task("[a-z]{6}", "one two " * 40),
    "reasoning": task("[0-9]{3}", "Think.", think=5),
    "closed": task("[a-z]{30,}!|[a-z]{0,29}!!", "Close.", max_tokens=4),
    "greedy": task(PERSON, "Who?"),
    "sampled": task(PERSON, "Who else?", sampling={"temperature": 1, "seed": 3}),
}
BROKEN_TOKEN = -1


class FakeBackend:
    """Its logits are a hash of the sequence's own KV cache, so any mix-up changes the output."""

    name, device, limits, can_rewind = "fake", "CPU", ContextLimits.of(512), True
    overlaps = False

    def __init__(self, max_sequences):
        self.max_sequences = max_sequences
        self.caches, self.batch_sizes, self.reusable = {}, [], {}

    def cached_length(self, sequence_id, tokens):
        cache = self.caches.setdefault(sequence_id, [])
        del cache[common_length(cache, tokens) :]
        return len(cache)

    def reserve(self, sequence_id, length):
        return True

    def chunk_size(self, position, preferred):
        return preferred

    def forward(self, items, meanwhile):
        meanwhile()
        self.batch_sizes.append(len(items))
        return list(map(self.rows, items))

    def rows(self, item):
        cache = self.caches[item.sequence_id]
        assert len(cache) == item.position
        cache += item.tokens
        ends = range(len(cache) - item.rows + 1, len(cache) + 1)
        seeds = [zlib.crc32(array("i", cache[:end])) for end in ends]
        rows = np.array([np.random.default_rng(seed).normal(size=512) for seed in seeds], "f")
        return rows * np.nan if BROKEN_TOKEN in cache else rows

    def release(self, sequence_id, reusable):
        self.caches.pop(sequence_id, None)
        self.reusable[sequence_id] = reusable

    def clear(self):
        pass

    def discard(self, sequence_ids):
        assert not self.caches.keys() & sequence_ids


class Client:
    """Adds one of the tasks to a scheduler, and may send it a signal after its third token."""

    def __init__(self, rig, scheduler, name, signal=None):
        self.events, self.signal = [], signal
        self.caller = CallContext(self.on_message)
        request, meter = rig.request(TASKS[name]), RunMeter(scheduler.time)
        rig.model.masks.start(request.task.constraint, True).result()

        def decode():
            prepared = yield from prepare_request(rig.model, request, self.caller)
            return (
                yield from DecodeSequence(rig.model, prepared, self.caller, scheduler, meter).run()
            )

        self.result = scheduler.add(decode(), self.caller, meter)

    def on_message(self, message):
        if isinstance(message, wire.Emitted):
            self.events += message.events
            if self.signal and len(self.of_type(Stepped)) == 3:
                self.caller.receive(self.signal)
                self.signal = None

    def of_type(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def outcome(self):
        generated = self.result.result(timeout=0)
        return generated.text, generated.finish, self.of_type(Stepped | Rewound)


def drain(scheduler):
    while scheduler.step():
        pass


@pytest.fixture(scope="module")
def alone(qwen):
    outcomes = {}
    for name in TASKS:
        scheduler = Scheduler(FakeBackend(1))
        client = Client(qwen, scheduler, name, Signal.STOP if name == "stopped" else None)
        drain(scheduler)
        outcomes[name] = client.outcome
    return outcomes


@pytest.mark.parametrize("max_sequences", [8, 3, 1])
def test_eight_interleaved_sequences_give_what_each_gives_alone(qwen, alone, max_sequences):
    backend = FakeBackend(max_sequences)
    scheduler, signals = Scheduler(backend), {"paused": Signal.PAUSE, "stopped": Signal.STOP}
    clients = {name: Client(qwen, scheduler, name, signals.get(name)) for name in TASKS}
    paused = clients["paused"]
    drain(scheduler)
    assert [name for name, client in clients.items() if not client.result.done()] == ["paused"]
    assert (len(paused.of_type(Stepped)), paused.of_type(Paused)) == (3, [Paused()])

    paused.caller.receive(Signal.STEP)
    drain(scheduler)
    assert (len(paused.of_type(Stepped)), len(paused.of_type(Paused))) == (4, 2)

    paused.caller.receive(Signal.RESUME)
    drain(scheduler)
    assert {name: client.outcome for name, client in clients.items()} == alone
    assert clients["retried"].of_type(Rewound)
    assert clients["stopped"].outcome[1] is Finish.STOPPED
    assert clients["stopped"].result.result().stats.forward_passes < len(backend.batch_sizes)
    assert max(backend.batch_sizes) == max_sequences and not backend.caches


def ask(tokens, propose_draft=None, divisor=1):
    logits = yield LogitsRequest(tokens, propose_draft)
    return len(logits) // divisor


def test_an_error_fails_only_its_own_sequence():
    scheduler = Scheduler(FakeBackend(4))
    asked = [ask([BROKEN_TOKEN]), ask([1], lambda most: 1 / 0), ask([2], divisor=0), ask([3])]
    *failed, sound = (scheduler.add(each, quiet_caller()) for each in asked)
    drain(scheduler)
    errors = [type(result.exception(timeout=0)) for result in failed]
    assert errors == [ModelError, ZeroDivisionError, ZeroDivisionError]
    assert sound.result(timeout=0) == 512
    assert scheduler.backend.reusable == {0: False, 1: True, 2: True, 3: True}


def test_branches_share_a_pass_and_return_in_order():
    def forking():
        return (
            yield from together([ask([1]), together([ask([2], divisor=2)]), ask([3], divisor=4)])
        )

    scheduler, meter = Scheduler(FakeBackend(8)), RunMeter()
    result = scheduler.add(forking(), quiet_caller(), meter)
    drain(scheduler)
    assert result.result(timeout=0) == [512, [256], 128]
    assert (scheduler.backend.batch_sizes, meter.passes) == ([3], 1)


def test_a_failed_branch_closes_the_others_and_raises_in_its_parent():
    def endless():
        for token in range(10**6):
            yield LogitsRequest([token])

    def forking():
        with pytest.raises(ZeroDivisionError):
            yield from together([endless(), ask([1], lambda most: 1 / 0), together([endless()])])
        return (yield from ask([2]))

    scheduler = Scheduler(FakeBackend(8))
    result = scheduler.add(forking(), quiet_caller())
    drain(scheduler)
    assert result.result(timeout=0) == 512 and scheduler.is_empty and not scheduler.backend.caches


def test_a_sequence_that_waits_for_a_thread_stalls_no_other():
    scheduler, work = Scheduler(FakeBackend(1)), Future()
    waiting, other = (scheduler.add(each, quiet_caller()) for each in (result_of(work), ask([1])))
    scheduler.step()
    assert other.done() and not waiting.done()
    work.set_result("compiled")
    drain(scheduler)
    assert waiting.result(timeout=0) == "compiled"


def test_an_interactive_run_takes_the_next_pass_ahead_of_a_batch():
    scheduler = Scheduler(FakeBackend(8))
    prompts = [[row] * 400 for row in range(20)]
    rows = [scheduler.add(ask(each), quiet_caller(), priority=Priority.BATCH) for each in prompts]
    scheduler.step()
    urgent = scheduler.add(ask([99] * 20), quiet_caller())
    scheduler.step()
    assert urgent.done() and scheduler.backend.batch_sizes[-1] == 1
    drain(scheduler)
    assert all(row.done() for row in rows)
