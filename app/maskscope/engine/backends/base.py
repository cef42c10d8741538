"""The interface between the scheduler and a compiled model."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from maskscope.engine.backends.context_limits import ContextLimits

Logits = NDArray[np.float32]
# Work to do while the device runs a pass. It must not raise.
Meanwhile = Callable[[], None] | None


class ForwardItem(NamedTuple):
    """One sequence's part of a forward pass.

    `tokens` follow its first `position` cached tokens. Logits are wanted for the last `rows`.
    """

    sequence_id: int
    tokens: Sequence[int]
    position: int
    rows: int


class Backend(Protocol):
    """A compiled model and its KV cache. One pass takes up to `max_sequences` sequences.

    If it `overlaps`, a pass leaves a processor free for other work. A pass's logits then stay valid
    during the next pass, and `meanwhile` may release any sequence.
    """

    name: str
    device: str
    limits: ContextLimits
    max_sequences: int
    overlaps: bool

    @property
    def can_rewind(self) -> bool:
        """Whether cached tokens can be dropped without a new prefill, as drafts require."""

    def cached_length(self, sequence_id: int, tokens: list[int]) -> int:
        """Moves the sequence to the longest cached prefix of `tokens`, and returns its length."""

    def reserve(self, sequence_id: int, length: int) -> bool:
        """Makes room for the sequence to grow to `length`. False if other sequences hold it."""

    def chunk_size(self, position: int, preferred: int) -> int:
        """How many tokens to prefill in one pass from `position`."""

    def forward(
        self, items: Sequence[ForwardItem], meanwhile: Meanwhile = None
    ) -> Sequence[Logits]:
        """Runs one pass. Returns each item's rows, which are valid until the next pass."""

    def release(self, sequence_id: int, reusable: bool) -> None:
        """Ends a sequence. If `reusable`, its cached tokens may serve later sequences."""

    def discard(self, sequence_ids: Collection[int]) -> None:
        """May forget the cached tokens that only these sequences, which have ended, have read."""

    def clear(self) -> None:
        """Forgets the cached tokens of the sequences that have ended."""
