"""The model's log-probabilities for continuations that are known in advance."""

from collections.abc import Callable, Iterable, Sequence

from maskscope.engine.backends.base import Logits
from maskscope.engine.requests import Decoding, LogitsRequest, known_draft, together
from maskscope.engine.sampling.distribution import log_sum_exp

# Given a token, the tokens that count as writing it.
Alternatives = Callable[[int], Sequence[int]]


def logits_after(context: list[int], known: Sequence[int]) -> Decoding[Logits]:
    """The logits after `context` and `known`. Those along the way are cached, from one pass."""
    for length in range(len(known) + 1):
        logits: Logits = yield LogitsRequest(
            [*context, *known[:length]], known_draft(known[length:])
        )
    return logits


def score_continuations(
    context: list[int],
    continuations: Iterable[Sequence[int]],
    last_as: Alternatives | None = None,
) -> Decoding[list[list[float]]]:
    """The log-probability of each token of each continuation of `context`, without any mask.

    The context is read once, and the continuations share the next passes. With `last_as`, a last
    token's probability is summed over its alternatives. A pause does not count this as a step.
    """

    def score_all() -> Decoding[list[list[float]]]:
        first = yield LogitsRequest(context)
        return (
            yield from together(_score(context, first, each, last_as) for each in continuations)
        )

    [scores] = yield from together([score_all()])
    return scores


def _score(
    context: list[int], logits: Logits, tokens: Sequence[int], last_as: Alternatives | None
) -> Decoding[list[float]]:
    scores = []
    for index, token in enumerate(tokens):
        if index:
            logits = yield LogitsRequest([*context, *tokens[:index]], known_draft(tokens[index:-1]))
        ways = last_as(token) if last_as and index == len(tokens) - 1 else [token]
        scores.append(log_sum_exp(logits[ways]) - log_sum_exp(logits))
    return scores
