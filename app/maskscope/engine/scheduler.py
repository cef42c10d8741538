"""Runs the forward passes that sequences ask for. `engine.requests` says how they ask."""

import itertools
import time
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np

from maskscope.domain.errors import ModelError
from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import Priority
from maskscope.engine.backends.base import Backend, ForwardItem, Logits
from maskscope.engine.backends.batch_eviction import BatchEviction
from maskscope.engine.backends.costs import SHORT_PASS_TOKENS, PassCosts
from maskscope.engine.backends.logits_cache import LogitsCache
from maskscope.engine.backends.pass_plan import PassPlan
from maskscope.engine.loading.errors import device_error
from maskscope.engine.meter import RunMeter, SharedTime
from maskscope.engine.requests import Decoding, Fork, LogitsRequest, SequenceFuture, Stopped
from maskscope.workers.host import POLL_SECONDS, CallContext

_Result = TypeVar("_Result")

# Fewer sequences are not split into two groups, because each pass has a fixed cost.
_ENOUGH_TO_OVERLAP = 32


@dataclass(eq=False)
class _Sequence:
    id: int
    decoding: Decoding[Any]
    caller: CallContext
    meter: RunMeter
    rank: tuple[int, ...]  # the priority, then the ids of its ancestors and its own
    parent: "_Sequence | None" = None
    branches: "list[_Sequence]" = field(default_factory=list)
    result: Future[Any] = field(default_factory=Future)
    request: LogitsRequest | Fork | Future[Any] = field(init=False)
    queued: bool = False  # the request is not in the cache, and waits for a pass
    computed: bool = False  # that pass has run, but its logits have not been handed out
    admitted: bool = False  # it has tokens in the KV cache
    prefill_start: int | None = None

    @property
    def is_ready(self) -> bool:
        return self.queued and not self.computed

    @property
    def batch_row(self) -> int | None:
        """The id of the batch's run that it works for."""
        return self.rank[1] if self.rank[0] == Priority.BATCH else None

    @property
    def logits_owner(self) -> int | None:
        """The id of its run, unless a person may run that again, which would reuse its logits."""
        return None if self.rank[0] == Priority.INTERACTIVE else self.rank[1]


class _Output(NamedTuple):
    """The logits that a pass computed for a sequence's request, and for the draft after it."""

    sequence: _Sequence
    draft: Sequence[int]
    rows: Logits


class Scheduler:
    """Advances sequences by priority, then oldest first.

    One's pause, stop or error does not affect the others. When the KV cache is full, the least
    urgent sequences are preempted: they give up their blocks, and later read their tokens again.

    If the back end overlaps, many sequences fall into two groups that take turns: while the device
    runs one group's pass, the other group samples and records its tokens.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.costs = PassCosts()
        self.cache = LogitsCache()
        self.time = SharedTime()
        self.preemptions = self.tokens_computed = 0
        self._sequences: list[_Sequence] = []
        self._outputs: list[_Output] = []
        self._eviction = BatchEviction(backend)
        self._ids = itertools.count()

    @property
    def is_empty(self) -> bool:
        return not self._sequences

    def add(
        self,
        decoding: Decoding[_Result],
        caller: CallContext,
        meter: RunMeter | None = None,
        priority: Priority = Priority.INTERACTIVE,
    ) -> Future[_Result]:
        """Starts a sequence. Its forward passes and pauses are recorded in `meter`."""
        number = next(self._ids)
        meter = meter or RunMeter(self.time)
        sequence = _Sequence(number, decoding, caller, meter, (priority, number))
        self._sequences.append(sequence)
        self._resume(sequence, None)
        return sequence.result

    def step(self) -> bool:
        """Answers requests from the cache, then runs one pass. False if all are paused or done."""
        self._advance_all()
        self._sequences.sort(key=lambda sequence: sequence.rank)
        if waiting := [each for each in self._sequences if each.is_ready]:
            self._run_pass(waiting)
            return True
        if self._outputs:
            self._hand_out()
            return True
        threads = [each.request for each in self._sequences if isinstance(each.request, Future)]
        if threads:
            wait(threads, POLL_SECONDS, FIRST_COMPLETED)
        return bool(threads)

    def _run_pass(self, waiting: list[_Sequence]) -> None:
        width, sharers = self.costs.widest_pass, len(waiting) + len(self._outputs)
        if waiting[0].rank[0] == Priority.INTERACTIVE:  # a person is waiting: keep passes short
            waiting = [each for each in waiting if each.rank[0] == Priority.INTERACTIVE]
            width, sharers = SHORT_PASS_TOKENS, len(waiting)
        self.costs.sharers = min(sharers, self.backend.max_sequences)
        overlaps = self.backend.overlaps and sharers >= _ENOUGH_TO_OVERLAP
        batch = self._plan(waiting[: sharers // 2 + 1] if overlaps else waiting, width)
        self._forward(batch)
        if not (batch and overlaps):
            self._hand_out()

    def _advance_all(self) -> None:
        """Also advances the branches that are forked on the way."""
        advanced: set[_Sequence] = set()
        while fresh := [each for each in self._sequences if each not in advanced]:
            advanced.update(fresh)
            for sequence in fresh:
                self._advance(sequence)

    def _advance(self, sequence: _Sequence) -> None:
        """Runs a sequence as far as it goes without a forward pass."""
        while not sequence.result.done():
            request, caller = sequence.request, sequence.caller
            if isinstance(request, SequenceFuture) and caller.stopped:
                self._resume(sequence, Stopped())
                continue
            if not isinstance(request, LogitsRequest):
                if isinstance(request, Fork) or not request.done():
                    return
                self._resume(sequence, None)
                continue
            if not (sequence.queued or sequence.parent):
                paused = not caller.may_step()
                sequence.meter.set_paused(paused)
                if paused:
                    return
            if caller.stopped:
                self._resume(sequence, Stopped())
            elif sequence.queued:
                return
            elif (row := self.cache.get(request.tokens)) is None:
                sequence.queued = True
                self.cache.release(sequence.id)  # it has moved past all that was computed for it
            else:
                self._answer(sequence, request, row)

    def _answer(self, sequence: _Sequence, request: LogitsRequest, row: Logits) -> None:
        if request.once and sequence.logits_owner is not None:
            self.cache.discard(request.tokens)
        self._resume(sequence, row)

    def _plan(self, waiting: list[_Sequence], width: int) -> dict[_Sequence, ForwardItem]:
        backend, batch = self.backend, {}
        plan = PassPlan(
            backend, width, self.costs.widest_draft, sum(each.admitted for each in waiting)
        )
        for sequence in waiting:
            if plan.is_full:
                break
            if sequence.queued and (sequence.admitted or plan.takes_prefill):
                try:
                    with sequence.meter.working():
                        item = self._add_to(plan, sequence)
                except Exception as error:
                    self._fail(sequence, error)
                    continue
                if item:
                    batch[sequence] = item
        # A branch that failed has closed the others of its fork.
        return {sequence: item for sequence, item in batch.items() if sequence.queued}

    def _add_to(self, plan: PassPlan, sequence: _Sequence) -> ForwardItem | None:
        assert isinstance(sequence.request, LogitsRequest)
        tokens, propose_draft = sequence.request.tokens, sequence.request.propose_draft
        item = plan.add(sequence.id, tokens, propose_draft, lambda: self._preempt_for(sequence))
        if item is None:
            others = (each for each in self._sequences if each is not sequence)
            if plan.out_of_blocks and not any(each.admitted for each in others):
                raise ModelError(msg("The KV cache is too small."), self.backend.limits.hint)
            if plan.out_of_blocks or not sequence.admitted:
                self._evict(sequence)
            return None
        sequence.admitted = True
        if sequence.batch_row == sequence.id:
            self._eviction.row_scheduled(sequence.id)
        is_row_among_others = sequence.batch_row is not None and self.costs.sharers > 1
        if not (item.rows or is_row_among_others):
            if sequence.prefill_start is None:
                sequence.prefill_start = item.position
            start = min(sequence.prefill_start, item.position)
            share = (item.position - start) / (len(tokens) - start)
            sequence.caller.emit(Progress(msg("Reading the prompt"), share))
        return item

    def _preempt_for(self, needy: _Sequence) -> bool:
        """Frees the blocks of a sequence that is paused, forked or less urgent, if there is one."""
        for other in reversed(self._sequences):
            if other.admitted and (other.rank > needy.rank or not other.queued):
                self._evict(other)
                return True
        return False

    def _evict(self, sequence: _Sequence) -> None:
        self.preemptions += sequence.admitted
        sequence.admitted = False
        self.backend.release(sequence.id, reusable=True)

    def _forward(self, batch: dict[_Sequence, ForwardItem]) -> None:
        if not batch:
            return
        requests = {sequence: sequence.request for sequence in batch}

        def meanwhile() -> None:
            for (sequence, item), request in zip(batch.items(), requests.values(), strict=True):
                assert isinstance(request, LogitsRequest)
                try:
                    if item.rows and request.meanwhile and sequence.queued:
                        request.meanwhile()
                except Exception as error:
                    self._fail(sequence, error)
            if self._outputs:
                self._hand_out()
                self._advance_all()

        began, charged = time.perf_counter(), self.time.charged
        try:
            outputs = self.backend.forward(list(batch.values()), meanwhile)
        except Exception as error:
            for sequence in batch:
                self._fail(sequence, error)
            self.backend.clear()  # a sequence that ended meanwhile may have left half a pass
            self._hand_out()
            return
        seconds, width = time.perf_counter() - began, sum(len(i.tokens) for i in batch.values())
        self.costs.record(width, seconds)
        self.tokens_computed += width
        for meter in {sequence.meter for sequence in batch}:
            meter.passes += 1
        seconds -= self.time.charged - charged  # the other group has been charged for its share
        for (sequence, item), rows in zip(batch.items(), outputs, strict=True):
            sequence.meter.charge(seconds * len(item.tokens) / width)
            if item.rows and sequence.queued and sequence.request is requests[sequence]:
                sequence.computed = True
                draft = item.tokens[len(item.tokens) - item.rows + 1 :]
                self._outputs.append(_Output(sequence, draft, rows))

    def _hand_out(self) -> None:
        """Resumes the sequences of the last pass, except those that have been stopped since."""
        outputs, self._outputs = self._outputs, []
        for sequence, draft, rows in outputs:
            if not sequence.computed:
                continue
            if np.isfinite(rows.max()):
                assert isinstance(sequence.request, LogitsRequest)
                first = self.cache.put(sequence.request.tokens, draft, rows, sequence.logits_owner)
                self._answer(sequence, sequence.request, first)
                self._advance(sequence)  # before the other sequences' rows can displace its draft's
            else:
                device = self.backend.device
                message = msg("The {device} returned logits that are not numbers.", device=device)
                self._fail(sequence, device_error(device, message))

    def _resume(self, sequence: _Sequence, reply: object) -> None:
        sequence.queued, sequence.computed, sequence.prefill_start = False, False, None
        decoding = sequence.decoding
        try:
            with sequence.meter.working():
                if isinstance(reply, Exception):
                    request = decoding.throw(reply)
                else:
                    request = decoding.send(reply)
        except StopIteration as end:
            sequence.result.set_result(end.value)
            self._remove(sequence, reusable=True)
        except Exception as error:
            self._fail(sequence, error)
        else:
            sequence.request = request
            if isinstance(request, Fork):
                self._fork(sequence, request.branches)
            return
        self._join(sequence)

    def _fork(self, parent: _Sequence, decodings: list[Decoding[Any]]) -> None:
        caller, meter, branches = parent.caller, parent.meter, []
        for decoding in decodings:
            number = next(self._ids)
            branches.append(
                _Sequence(number, decoding, caller, meter, (*parent.rank, number), parent)
            )
        parent.branches = branches
        self._sequences += branches
        for branch in branches:
            if not branch.result.done():
                self._resume(branch, None)

    def _join(self, ended: _Sequence) -> None:
        """Resumes the parent of a branch if that was its last one, or if it failed."""
        parent = ended.parent
        if parent is None or ended not in parent.branches:
            return
        error, branches = ended.result.exception(), parent.branches
        if error or all(branch.result.done() for branch in branches):
            self._close_branches(parent)
            self._resume(parent, error or [branch.result.result() for branch in branches])
            self._advance(parent)

    def _close_branches(self, parent: _Sequence) -> None:
        branches, parent.branches = parent.branches, []
        for branch in branches:
            if branch.result.cancel():
                self._close_branches(branch)
                branch.decoding.close()
                self._remove(branch, reusable=True)

    def _fail(self, sequence: _Sequence, error: Exception) -> None:
        if sequence.result.done():
            return
        sequence.decoding.close()
        sequence.result.set_exception(error)
        # After a model error, the KV cache may hold half a pass.
        self._remove(sequence, reusable=not isinstance(error, ModelError))
        self._join(sequence)

    def _remove(self, sequence: _Sequence, reusable: bool) -> None:
        sequence.queued = sequence.computed = False
        self._sequences.remove(sequence)
        self.cache.release(sequence.id)
        self.backend.release(sequence.id, reusable)
        if (row := sequence.batch_row) is not None:
            self._eviction.sequence_ended(row, sequence.id)
