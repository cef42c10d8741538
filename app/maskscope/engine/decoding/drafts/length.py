"""Chooses how many predicted tokens to put in the next forward pass."""

from collections.abc import Sequence

from maskscope.engine.backends.costs import PassCosts


def best_length(chances: Sequence[float], costs: PassCosts) -> int:
    """The draft length that minimises the expected time to get past all predicted tokens.

    `chances` has each token's chance of being right if those before it are. A longer draft risks
    wasted work, and a shorter one another pass. After a wrong token the rest is assumed to follow
    anyway, as the syntax after a value does. The more sequences share a pass, the less it is worth
    to save one, and so the surer a draft must be.
    """
    count = len(chances)
    # The time still to spend when the token before each index has been written but not yet fed.
    remaining = [0.0] * (count + 2)
    best = 0
    for start in range(count, -1, -1):
        times, reached, after_a_miss = [], 1.0, 0.0
        for end in range(start, count + 1):
            own = costs.single / costs.sharers + costs.per_token * (end - start)
            times.append(own + after_a_miss + reached * remaining[end + 1])
            if end < count:
                after_a_miss += reached * (1 - chances[end]) * remaining[end + 1]
                reached *= chances[end]
        remaining[start] = min(times)
        best = times.index(remaining[start])
    return best
