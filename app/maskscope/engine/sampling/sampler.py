"""Chooses an allowed token, in GenAI's order: penalties, top-k, temperature, min-p, top-p."""

import secrets
from collections.abc import Collection, Sequence

import numpy as np

from maskscope.domain.request import Sampling
from maskscope.engine.backends.base import Logits
from maskscope.engine.sampling.distribution import Distribution, largest


def seed_for(sampling: Sampling) -> int | None:
    if sampling.temperature == 0:
        return None
    return secrets.randbelow(1 << 31) if sampling.seed is None else sampling.seed


class Sampler:
    """Samples with noise that depends only on the seed, the position and the token id.

    So drafts, retries and branches do not shift it, and a constrained run matches the unconstrained
    run for as long as the mask allows that.
    """

    def __init__(self, sampling: Sampling, seed: int | None, prompt_tokens: int = 0) -> None:
        self._sampling = sampling
        self._seed = seed
        self._prompt_tokens = prompt_tokens

    def choose(
        self, distribution: Distribution, context: Sequence[int], banned: Collection[int] = ()
    ) -> int | None:
        """The token to follow `context`, or None if nothing is allowed."""
        tokens, scores = distribution.tokens, distribution.scores
        if banned:
            kept = ~np.isin(tokens, list(banned))
            tokens, scores = tokens[kept], scores[kept]
        if not len(tokens):
            return None
        if (penalty := self._sampling.repetition_penalty) != 1:
            penalised = np.where(scores > 0, scores / penalty, scores * penalty)
            scores = np.where(np.isin(tokens, context), penalised, scores)
        presence, frequency = self._sampling.presence_penalty, self._sampling.frequency_penalty
        if presence or frequency:
            generated = np.array(context[self._prompt_tokens :], np.int64)
            counts = np.bincount(generated, minlength=len(distribution.logits))[tokens]
            scores = scores - (presence * (counts > 0) + frequency * counts).astype(np.float32)
        if self._seed is None:
            return int(tokens[scores.argmax()])
        if 0 < self._sampling.top_k < len(tokens):
            best = largest(scores, self._sampling.top_k)
            tokens, scores = tokens[best], scores[best]
        weights = self._weights(scores)
        # Dividing by exponential noise picks each token in proportion to its weight.
        generator = np.random.default_rng([self._seed, len(context)])
        noise = generator.standard_exponential(len(distribution.logits), np.float32)[tokens]
        return int(tokens[(weights / np.maximum(noise, 1e-30)).argmax()])

    def _weights(self, scores: Logits) -> Logits:
        temperature = max(self._sampling.temperature, 1e-6)
        weights: Logits = np.exp(np.maximum((scores - scores.max()) / temperature, -80.0))
        if self._sampling.min_p:
            weights[weights < self._sampling.min_p] = 0  # the likeliest token's weight is 1
        if self._sampling.top_p < 1:
            descending = np.sort(weights)[::-1]
            reach = np.cumsum(descending, dtype=np.float64)
            last = np.searchsorted(reach, self._sampling.top_p * reach[-1])
            weights[weights < descending[last]] = 0
        return weights
