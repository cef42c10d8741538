"""Chooses the work of one forward pass: chunks of prefill, single tokens and drafts."""

from collections.abc import Callable, Sequence

from maskscope.engine.backends.base import Backend, ForwardItem
from maskscope.engine.backends.stateful import common_length

# Returns the tokens that are likely to come next, up to the given number.
DraftProposer = Callable[[int], Sequence[int]]

# A sequence waits a pass if it can then reuse this many tokens that another is reading now.
_WORTH_WAITING = 8
# Prefill gets at least this many tokens of a pass, however many sequences are decoding.
_LEAST_PREFILL = 16


class PassPlan:
    """Takes sequences in order of priority, until the pass has `width` tokens.

    `decoding` of them need only a token or a draft, and are never left out for a prefill.
    """

    def __init__(self, backend: Backend, width: int, most_draft: int, decoding: int) -> None:
        self.items: list[ForwardItem] = []
        self.out_of_blocks = False
        self._backend = backend
        self._most_draft = most_draft
        self._budget = max(width - decoding, _LEAST_PREFILL)
        self._reading: list[list[int]] = []

    @property
    def is_full(self) -> bool:
        return self.out_of_blocks or len(self.items) == self._backend.max_sequences

    @property
    def takes_prefill(self) -> bool:
        return self._budget > 0

    def add(
        self,
        sequence_id: int,
        tokens: list[int],
        propose_draft: DraftProposer | None,
        preempt: Callable[[], bool],
    ) -> ForwardItem | None:
        """Adds the sequence's next chunk, or its last tokens and a draft. None if it must wait.

        `preempt` frees the blocks of a less urgent sequence, and returns False if there is none.
        """
        backend = self._backend
        cached = backend.cached_length(sequence_id, tokens[:-1])
        left = len(tokens) - cached
        if left > 1 and (not self.takes_prefill or self._is_being_read(tokens, cached)):
            return None
        size = backend.chunk_size(cached, max(self._budget, 1))
        draft: Sequence[int] = ()
        if left <= size and propose_draft and backend.can_rewind:
            room = min(self._most_draft, backend.limits.context - len(tokens))
            # A lone sequence's draft is limited by time alone.
            draft = propose_draft(max(min(room, self._budget - left), 0) if self.items else room)
        # A whole prompt is reserved at once, so that none is begun and then preempted.
        while not backend.reserve(sequence_id, len(tokens) + len(draft)):
            if not preempt():
                self.out_of_blocks = True
                return None
        if left > size:
            item = ForwardItem(sequence_id, tokens[cached : cached + size], cached, 0)
        else:
            item = ForwardItem(sequence_id, [*tokens[cached:], *draft], cached, 1 + len(draft))
        if left > 1:
            self._reading.append(tokens)
        self._budget -= len(item.tokens) - (left == 1)
        self.items.append(item)
        return item

    def _is_being_read(self, tokens: list[int], cached: int) -> bool:
        worthwhile = cached + _WORTH_WAITING
        return any(common_length(tokens, other) >= worthwhile for other in self._reading)
