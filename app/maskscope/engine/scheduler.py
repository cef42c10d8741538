"""Runs the forward passes that sequences ask for.

A sequence is a generator. It yields a `LogitsRequest`, receives one row of logits, and in the end
returns its result. It never calls the model, so the scheduler can put several in one pass.
"""

import itertools
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from maskscope.domain.errors import ModelError
from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.engine.backends.base import Backend, ForwardItem, Logits
from maskscope.engine.backends.costs import PassCosts
from maskscope.engine.backends.logits_cache import LogitsCache
from maskscope.engine.loading.errors import device_error
from maskscope.engine.meter import RunMeter
from maskscope.workers.host import CallContext

_PREFILL_TOKENS = 128
# A pass cannot be interrupted, so this bounds the wait for Stop while decoding.
_DRAFT_SECONDS = 0.3
_LEAST_DRAFT_LIMIT, _MOST_DRAFT_TOKENS = 4, 48

_Result = TypeVar("_Result")
# Returns the tokens that are likely to come next, up to the given number.
DraftProposer = Callable[[int], Sequence[int]]


class LogitsRequest(NamedTuple):
    """Asks for the logits after `tokens`. That is the whole context, so rewinding needs no call.

    If this takes a forward pass, the logits of a proposed draft are computed and cached with it.
    """

    tokens: list[int]
    propose_draft: DraftProposer | None = None


Decoding: TypeAlias = Generator[LogitsRequest, Logits, _Result]


class Stopped(Exception):
    """Thrown into a sequence whose caller has asked it to stop."""


def known_draft(tokens: Sequence[int]) -> DraftProposer:
    """Proposes tokens that are certain to come next."""
    return lambda most: tokens[:most]


@dataclass(eq=False)
class _Sequence:
    id: int
    decoding: Decoding[Any]
    caller: CallContext
    meter: RunMeter
    result: Future[Any] = field(default_factory=Future)
    request: LogitsRequest = field(init=False)
    queued: bool = False  # the request is not in the cache, and waits for a pass
    prefill_start: int | None = None


class Scheduler:
    """Advances sequences, oldest first. One's pause, stop or error does not affect the others."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.costs = PassCosts()
        self.cache = LogitsCache()
        self._sequences: list[_Sequence] = []
        self._ids = itertools.count()

    def add(
        self, decoding: Decoding[_Result], caller: CallContext, meter: RunMeter | None = None
    ) -> Future[_Result]:
        """Starts a sequence. Its forward passes and pauses are recorded in `meter`."""
        sequence = _Sequence(next(self._ids), decoding, caller, meter or RunMeter())
        self._sequences.append(sequence)
        self._resume(sequence, None)
        return sequence.result

    def step(self) -> bool:
        """Answers requests from the cache, then runs one pass. False if no sequence needs one."""
        waiting = list(filter(self._advance, self._sequences.copy()))[: self.backend.max_sequences]
        batch, budget = {}, _PREFILL_TOKENS
        for sequence in waiting:
            try:
                batch[sequence] = self._plan(sequence, max(budget, 1), len(waiting))
                budget -= len(batch[sequence].tokens)
            except Exception as error:
                self._fail(sequence, error)
        if batch:
            self._forward(batch)
        return bool(waiting)

    def run(
        self, decoding: Decoding[_Result], caller: CallContext, meter: RunMeter | None = None
    ) -> _Result:
        """Runs one sequence to its end, alone. It may be called during another's pause."""
        suspended, self._sequences = self._sequences, []
        try:
            result = self.add(decoding, caller, meter)
            while self._sequences:
                if not self.step() and self._sequences:
                    caller.wait()
            return result.result()
        finally:
            self._sequences = suspended

    def _advance(self, sequence: _Sequence) -> bool:
        """Runs a sequence on cached logits as far as it goes. True if it then needs a pass."""
        while not sequence.result.done():
            paused = not (sequence.queued or sequence.caller.may_step())
            sequence.meter.set_paused(paused)
            if paused:
                return False
            if sequence.caller.stopped:
                self._resume(sequence, Stopped())
            elif sequence.queued or (row := self.cache.get(sequence.request.tokens)) is None:
                sequence.queued = True
                return True
            else:
                self._resume(sequence, row)
        return False

    def _plan(self, sequence: _Sequence, budget: int, batch_size: int) -> ForwardItem:
        """The sequence's next chunk of prefill, or its last tokens followed by a draft."""
        backend, (tokens, propose_draft) = self.backend, sequence.request
        cached = backend.cached_length(sequence.id, tokens[:-1])
        if len(tokens) - cached > (size := backend.chunk_size(cached, budget)):
            if sequence.prefill_start is None:
                sequence.prefill_start = cached
            share = (cached - sequence.prefill_start) / (len(tokens) - sequence.prefill_start)
            sequence.caller.emit(Progress(msg("Reading the prompt"), share))
            return ForwardItem(sequence.id, tokens[cached : cached + size], cached, 0)
        draft: Sequence[int] = ()
        if propose_draft and backend.can_rewind:
            most = self.costs.widest_within(_DRAFT_SECONDS, _LEAST_DRAFT_LIMIT, _MOST_DRAFT_TOKENS)
            draft = propose_draft(min(most // batch_size, backend.limits.context - len(tokens)))
        return ForwardItem(sequence.id, [*tokens[cached:], *draft], cached, 1 + len(draft))

    def _forward(self, batch: dict[_Sequence, ForwardItem]) -> None:
        began = time.perf_counter()
        try:
            outputs = self.backend.forward(list(batch.values()))
        except Exception as error:
            for sequence in batch:
                self._fail(sequence, error)
            return
        if (width := sum(len(item.tokens) for item in batch.values())) <= _MOST_DRAFT_TOKENS:
            self.costs.record(width, time.perf_counter() - began)
        for (sequence, item), rows in zip(batch.items(), outputs, strict=True):
            sequence.meter.passes += 1
            if not item.rows:
                continue
            if np.isfinite(rows.max()):
                draft = item.tokens[len(item.tokens) - item.rows + 1 :]
                self._resume(sequence, self.cache.put(sequence.request.tokens, draft, rows))
            else:
                device = self.backend.device
                message = msg("The {device} returned logits that are not numbers.", device=device)
                self._fail(sequence, device_error(device, message))

    def _resume(self, sequence: _Sequence, reply: Logits | Stopped | None) -> None:
        sequence.queued, sequence.prefill_start = False, None
        try:
            if isinstance(reply, Stopped):
                sequence.request = sequence.decoding.throw(reply)
            else:
                decoding = sequence.decoding
                sequence.request = next(decoding) if reply is None else decoding.send(reply)
        except StopIteration as end:
            sequence.result.set_result(end.value)
            self._remove(sequence, reusable=True)
        except Exception as error:
            self._fail(sequence, error)

    def _fail(self, sequence: _Sequence, error: Exception) -> None:
        sequence.decoding.close()
        sequence.result.set_exception(error)
        # After a model error, the KV cache may hold half a pass.
        self._remove(sequence, reusable=not isinstance(error, ModelError))

    def _remove(self, sequence: _Sequence, reusable: bool) -> None:
        self._sequences.remove(sequence)
        self.backend.release(sequence.id, reusable)
