"""One step's logits and mask, and the statistics that a trace records about them."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from maskscope.domain.steps import BEST_ALLOWED, TOP_CANDIDATES, Candidate
from maskscope.engine.backends.base import Logits
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary, shared_length

_FOLDS = 64
# A few allowed tokens usually show that there was a choice, which saves comparing all of them.
_COMPARED_FIRST = 32
# If the largest logit is this close to 0, summing exponentials neither overflows nor underflows.
_SAFE_PEAK = 60.0


class Distribution:
    """`tokens` are the allowed ones, in order, and `scores` their logits."""

    def __init__(self, logits: Logits, allowed: Flags, vocabulary: Vocabulary) -> None:
        self.logits = logits
        self.allowed = allowed
        self.tokens = np.flatnonzero(allowed)
        self.scores = logits[self.tokens]
        self._vocabulary = vocabulary
        self._log_total = log_sum_exp(logits)

    @property
    def allowed_mass(self) -> float:
        if not len(self.tokens):
            return 0.0
        return min(1.0, math.exp(log_sum_exp(self.scores) - self._log_total))

    def probabilities(self) -> NDArray[np.float64]:
        return np.exp(self.logits.astype(np.float64) - self._log_total)

    def candidate(self, token: int) -> Candidate:
        probability = math.exp(float(self.logits[token]) - self._log_total)
        return self._vocabulary.candidate(token, probability, bool(self.allowed[token]))

    def candidates(self) -> tuple[Candidate, ...]:
        top = largest(self.logits, TOP_CANDIDATES).tolist()
        best_allowed = self.tokens[largest(self.scores, BEST_ALLOWED)].tolist()
        return tuple(map(self.candidate, dict.fromkeys(top + best_allowed)))

    def forced_bytes(self, token: int, forced: Callable[[], bytes]) -> int | None:
        """How many of the token's first bytes the grammar left no choice about.

        None if there was a choice from the start. `forced` gives the text that must come next.
        """
        vocabulary, piece = self._vocabulary, self._vocabulary.pieces[token]
        first_bytes = vocabulary.first_bytes
        if not self.allowed[token]:
            return None
        for others in (self.tokens[:_COMPARED_FIRST], self.tokens):
            if (first_bytes[others] != first_bytes[token]).any():
                return None
        if text := piece and forced():
            return shared_length(piece, text)
        # XGrammar forces only whole characters. Inside one, compare the allowed tokens instead.
        pieces = (vocabulary.pieces[other] for other in self.tokens.tolist())
        rivals = (shared_length(piece, other) for other in pieces if not piece.startswith(other))
        return min(rivals, default=len(piece))


def log_sum_exp(values: Logits) -> float:
    peak = values.max()
    if abs(peak) < _SAFE_PEAK:
        # Rounding must not lift a probability above 1.
        return max(math.log(np.exp(values).sum()), float(peak))
    # Far below the peak, exp gives denormal numbers, which are slow and add nothing.
    return float(peak) + math.log(np.exp(np.maximum(values - peak, -80.0)).sum())


def largest(values: Logits, count: int) -> NDArray[np.intp]:
    """The indices of the `count` largest values, largest first."""
    if len(values) < _FOLDS * count:
        contenders = np.arange(len(values))
    else:
        # The column maxima give a threshold that few values reach. This beats a full partition.
        peaks = values[: len(values) // _FOLDS * _FOLDS].reshape(_FOLDS, -1).max(axis=0)
        contenders = np.flatnonzero(values >= np.partition(peaks, -count)[-count])
    return contenders[np.argsort(-values[contenders], kind="stable")[:count]]
