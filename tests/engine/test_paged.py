"""The paged back end: its block pool under random use, and real models in company."""

import math
import random
import zlib
from array import array

import numpy as np
import pytest

from maskscope.domain.conversation import PromptTooLongError
from maskscope.domain.errors import InputError
from maskscope.domain.events import Stepped
from maskscope.domain.model_calls import Priority
from maskscope.engine.backends.block_pool import BlockPool
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.paged import PagedBackend
from maskscope.engine.continuations import score_continuations
from maskscope.engine.requests import LogitsRequest, Stopped, together
from maskscope.engine.sampling.distribution import log_sum_exp
from maskscope.engine.scheduler import Scheduler
from maskscope.workers.wire import Signal
from tests.support.engine import (
    EXACT,
    STATEFUL,
    EngineHarness,
    in_company,
    quiet_caller,
    strict_object,
    task,
)

BLOCK, LONGEST = 4, 60
PERSON = strict_object(name={"type": "string", "maxLength": 8}, ok={"type": "boolean"})


def digest(tokens):
    return zlib.crc32(array("i", tokens)) % (1 << 20)


class TokenBackend(PagedBackend):
    """The real pool, with tokens in place of keys and values. A logit digests the context."""

    def __init__(self, capacity, overlaps=False):
        self.overlaps, self.handed_out, self.is_running = overlaps, [], False
        self.device, self.limits, self.blocks = "CPU", ContextLimits.of(LONGEST), []
        self.pool = BlockPool(self, BLOCK, 1, capacity)

    def grow(self, blocks):
        assert blocks <= self.pool.capacity if self.blocks else True
        self.blocks += [[None] * BLOCK for _ in range(blocks - len(self.blocks))]

    def copy(self, source, target):
        self.blocks[target] = self.blocks[source].copy()

    def erase(self, block):
        self.blocks[block] = [None] * BLOCK

    def forward(self, items, meanwhile):
        ends = [item.position + len(item.tokens) for item in items]
        tables = list(map(self.pool.block_table, (item.sequence_id for item in items), ends))
        for item, table in zip(items, tables, strict=True):
            for position, token in enumerate(item.tokens, item.position):
                self.blocks[table[position // BLOCK]][position % BLOCK] = token
            self.pool.commit(item.sequence_id, item.tokens)
        seen = [[token for index in table for token in self.blocks[index]] for table in tables]
        outputs = [
            np.array([[digest(tokens[:n])] for n in range(end - item.rows + 1, end + 1)], "f")
            for item, tokens, end in zip(items, seen, ends, strict=True)
        ]
        self.handed_out.append(outputs)
        for rows in self.handed_out.pop(0) if len(self.handed_out) > 1 + self.overlaps else ():
            rows.fill(-1)  # as a real pass overwrites them
        self.is_running = True
        meanwhile()
        self.is_running = False
        return outputs


def wandering(chance, tokens, depth=0):
    """Extends, rewinds, drafts, forks or fails at random, and checks every row that it gets."""
    for _ in range(chance.randint(1, 12)):
        draft = chance.choices(range(3), k=chance.randint(0, 6))
        [logit] = yield LogitsRequest(
            tokens, lambda most, draft=draft: draft[:most], once=chance.random() < 0.3
        )
        assert logit == digest(tokens)
        match chance.randrange(12):
            case 0:
                tokens = tokens[: chance.randint(1, len(tokens))]
            case 1 if depth < 2:
                yield from together(wandering(chance, tokens, depth + 1) for _ in range(3))
            case 2 if chance.random() < 0.1:
                raise InputError("Its own fault.")
        tokens = [*tokens, *draft[: chance.randint(0, 3)], chance.randrange(3)][:LONGEST]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("overlaps", [False, True])
def test_no_sequence_ever_sees_anothers_tokens_and_no_block_is_lost(seed, overlaps, monkeypatch):
    monkeypatch.setattr("maskscope.engine.scheduler._ENOUGH_TO_OVERLAP", 1)
    chance = random.Random(seed)
    backend = TokenBackend(chance.choice([LONGEST // BLOCK + 1, 24, 200]), overlaps)
    scheduler, running = Scheduler(backend), []
    prefixes = [chance.choices(range(3), k=chance.randint(1, 30)) for _ in range(3)]
    for _ in range(40):
        for _ in range(chance.choice([0, 1, 1, 4])):
            prompt = chance.choice(prefixes) + chance.choices(range(3), k=chance.randint(0, 20))
            caller, priority = quiet_caller(), chance.choice(list(Priority))
            result = scheduler.add(wandering(chance, prompt), caller, priority=priority)
            running.append((caller, result))
        if running:
            chance.choice(running)[0].receive(chance.choice(list(Signal)))
        scheduler.cache.clear()
        scheduler.step()
    for caller, _ in running:
        caller.receive(Signal.RESUME)
    while scheduler.step():
        pass
    for caller, result in running:
        error = result.exception(timeout=0)
        assert type(error) in (type(None), InputError) or (
            caller.stopped and type(error) is Stopped
        )
    assert backend.pool.available == backend.pool.capacity


def read(tokens, propose_draft=None):
    yield LogitsRequest(tokens, propose_draft)


def tokens_alone(rig, each):
    return [event.step.chosen.token for event in rig.run(each, fresh=True).of_type(Stepped)]


def test_one_group_of_rows_samples_during_the_pass_of_the_other():
    backend, sampled_during = TokenBackend(2000, overlaps=True), []
    scheduler = Scheduler(backend)

    def row(number):
        for length in range(10, 14):
            [logit] = yield LogitsRequest(tokens := [number] * length)
            assert logit == digest(tokens)
            sampled_during.append(backend.is_running)

    rows = [scheduler.add(row(n), quiet_caller(), priority=Priority.BATCH) for n in range(64)]
    while scheduler.step():
        pass
    assert [each.exception(timeout=0) for each in rows] == [None] * 64
    assert sum(sampled_during) > len(sampled_during) / 2


def test_finished_rows_keep_their_shared_prefix_cached_and_displace_no_other_prompt():
    backend = TokenBackend(50)
    backend.pool = BlockPool(backend, BLOCK, 50, 50)
    scheduler, prefix = Scheduler(backend), [0] * 4 * BLOCK

    def row(number):
        prompt = prefix + [number] * BLOCK
        yield from together(read(prompt + [option] * BLOCK) for option in range(3))
        yield from read(prompt + [0] * 2 * BLOCK)

    def finish(decoding, priority):
        before = scheduler.tokens_computed
        scheduler.add(decoding, quiet_caller(), priority=priority)
        while scheduler.step():
            pass
        return scheduler.tokens_computed - before

    finish(read([99] * LONGEST), Priority.INTERACTIVE)
    _, *later = (finish(row(number), Priority.BATCH) for number in range(1, 60))
    assert set(later) == {(3 * 2 + 1) * BLOCK}  # each branch's two blocks, and one more
    assert finish(read([99] * (LONGEST - 1) + [98]), Priority.INTERACTIVE) == 1


def test_samples_of_one_input_free_the_blocks_that_they_share():
    backend = TokenBackend(50)
    backend.pool = BlockPool(backend, BLOCK, 50, 50)
    scheduler = Scheduler(backend)

    scheduler.add(read([99] * LONGEST), quiet_caller())
    for number in range(40):
        for sample in range(3):
            tokens = [number] * 4 * BLOCK + [sample] * BLOCK
            scheduler.add(read(tokens), quiet_caller(), priority=Priority.BATCH)
        while scheduler.step():
            pass
    assert backend.cached_length(-1, [99] * LONGEST) == LONGEST


def test_a_run_waits_for_the_blocks_of_one_that_has_recovered_from_an_error():
    def refuse(most):
        raise InputError("Its own fault.")

    def recovering():
        yield from read([1] * 10 * BLOCK)
        with pytest.raises(InputError):
            yield from together([read([1] * 11 * BLOCK, refuse)])
        yield from read([1] * 12 * BLOCK)

    scheduler = Scheduler(TokenBackend(16))
    runs = [scheduler.add(each, quiet_caller()) for each in (recovering(), read([2] * 10 * BLOCK))]
    while scheduler.step():
        pass
    assert [run.exception(timeout=0) for run in runs] == [None, None]


@pytest.mark.parametrize(
    ("model", "overlaps"), [("tiny_qwen", True), ("tiny_byte_fallback", False)]
)
def test_a_row_is_the_same_in_any_company_as_alone_on_the_stateful_back_end(
    request, model, overlaps, compiled, monkeypatch
):
    chance, path = random.Random(5), request.getfixturevalue(model)
    tasks = [
        task(
            chance.choice([PERSON, "[a-z]{20,40}", r"([ab])\1([cd])\2"]),
            " ".join(["shared"] * 8 + chance.choices(["one", "two"], k=chance.randint(0, 50))),
            sampling={"temperature": 1, "seed": seed},
            think=chance.choice([0, 4]),
            max_tokens=40,
        )
        for seed in range(24)
    ]
    stateful = EngineHarness(path, compiled, properties=STATEFUL)
    crowded = EngineHarness(path, compiled, properties=(*EXACT, ("KV_CACHE_MB", "1")))
    backend = crowded.model.scheduler(quiet_caller()).backend
    backend.overlaps = overlaps
    monkeypatch.setattr("maskscope.engine.scheduler._ENOUGH_TO_OVERLAP", 2)
    outputs, _ = in_company(crowded, tasks)
    assert outputs == [tokens_alone(stateful, each) for each in tasks]
    assert backend.name == "paged" and backend.pool.size * backend.tensors.block_bytes <= 1 << 20


@pytest.fixture(scope="module")
def cramped(smol_model, compiled):
    """Room for 96 tokens."""
    return EngineHarness(smol_model, compiled, properties=(*EXACT, ("KV_CACHE_MB", "7")))


def test_preempted_rows_of_a_real_model_end_as_they_do_alone(cramped, smol):
    tasks = [task("[0-9]{30}", f"Write a number that starts with {n}.") for n in range(2)]
    outputs, _ = in_company(cramped, tasks)
    assert cramped.model.scheduler(quiet_caller()).preemptions
    assert outputs[1] == tokens_alone(smol, tasks[1])


def test_a_prompt_too_large_for_the_cache_is_refused_by_name_and_fails_no_other(cramped):
    _, (large, small) = in_company(cramped, [task("a", "word " * 400), task("a")])
    assert isinstance(large.exception(), PromptTooLongError) and small.result().text == "a"
    assert "KV cache of 7 MB" in str(large.exception()) and "KV_CACHE_MB" in str(large.exception())


@pytest.mark.parametrize("bad", [("KV_CACHE_MB", "lots"), ("ATTENTION_BACKEND", "fast")])
def test_a_bad_setting_of_the_cache_is_named(tiny_qwen, compiled, bad):
    with pytest.raises(InputError, match=f"{bad[0]}.*{bad[1]}"):
        EngineHarness(tiny_qwen, compiled, properties=(bad,)).run(task("a"))


def test_a_prefix_that_rows_share_is_read_once(qwen, monkeypatch):
    qwen.model.forget()
    backend, read = qwen.model.scheduler(quiet_caller()).backend, []
    forward = backend.forward

    def counting(items, meanwhile):
        read.extend(token for item in items for token in item.tokens)
        return forward(items, meanwhile)

    monkeypatch.setattr(backend, "forward", counting)
    tasks = [task("a", "the same start " * 15 + str(row)) for row in range(10)]
    in_company(qwen, tasks)
    total, whole = len(read), qwen.run(tasks[0]).recording.started.prompt_tokens
    assert whole > 100 and total < whole + 10 * 20


def test_wrong_paged_logits_fall_back_and_the_verdict_is_remembered(
    tiny_qwen, tmp_path, monkeypatch
):
    def backend_used(cache):
        return EngineHarness(tiny_qwen, cache).run(task("a")).recording.started.model.backend

    assert backend_used(tmp_path / "sound") == "paged"
    monkeypatch.setattr(BlockPool, "block_table", lambda pool, owner, n: [0] * math.ceil(n / 32))
    assert backend_used(tmp_path / "faulty") == "stateful"
    monkeypatch.undo()
    monkeypatch.setattr("maskscope.engine.backends.check_logits", None)
    assert [backend_used(tmp_path / name) for name in ("sound", "faulty")] == ["paged", "stateful"]


def test_continuations_are_scored_in_two_passes_as_token_by_token(qwen):
    scheduler, context = qwen.model.scheduler(quiet_caller()), list(range(20, 70))
    options = [[5, 6, 7], [5, 9], [8], [], [9, 9, 9, 9]]

    def token_by_token(tokens):
        scores = []
        for index, token in enumerate(tokens):
            logits = yield LogitsRequest(context + tokens[:index])
            scores.append(logits[token] - log_sum_exp(logits))
        return scores

    def finish(decoding):
        qwen.model.forget()
        result, passes = scheduler.add(decoding, quiet_caller()), 0
        while scheduler.step():
            passes += 1
        return result.result(), passes

    scores, passes = finish(score_continuations(context, options))
    assert passes == 2
    for tokens, found in zip(options, scores, strict=True):
        assert found == pytest.approx(finish(token_by_token(tokens))[0], abs=1e-3)
