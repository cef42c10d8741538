"""The model's probability of each whole option, among those options.

The options' tokens form a tree. Logits are needed only where it branches, and only on the branches
that could still hold the best option.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from maskscope.answers.fitting.lbfgs import Floats, log_softmax
from maskscope.engine.continuations import logits_after
from maskscope.engine.requests import Decoding, together
from maskscope.engine.sampling.distribution import log_sum_exp

_END = -1
_MOST_BRANCHES = 48  # in one pass
_LEAST_SCORE = -30.0
# A branch is left unexplored if its best option would be this many nats behind.
_MARGIN = 4.0


def score_options(
    context: list[int],
    options: Sequence[Sequence[int]],
    endings: NDArray[np.intp],
    advantages: Floats | None = None,
    weight: float = 1.0,
) -> Decoding[Floats]:
    """The log-probability of each option's tokens after `context`. `endings` may follow an option.

    With `advantages`, an option's final score is taken to be that plus `weight` times its result.
    The options of an unexplored branch share its probability equally.
    """
    paths = [(*tokens, _END) for tokens in options]
    scores = np.zeros(len(paths))
    unexplored = [list(range(len(paths)))] if len(paths) > 1 else []
    branches = list(unexplored)
    while branches:
        stems = [_shared_start([paths[index] for index in each]) for each in branches]
        rows = yield from together(logits_after(context, stem) for stem in stems)
        for branch, stem, logits in zip(branches, stems, rows, strict=True):
            twigs = defaultdict[int, list[int]](list)
            for index in branch:
                twigs[paths[index][len(stem)]].append(index)
            odds = [log_sum_exp(logits[endings if t == _END else [t]]) for t in twigs]
            for twig, share in zip(twigs.values(), log_softmax(np.array(odds)), strict=True):
                scores[twig] += share
            unexplored.remove(branch)
            unexplored += (twig for twig in twigs.values() if len(twig) > 1)
        bounds = max(weight, 0) * scores + (0 if advantages is None else advantages)
        floor = -math.inf if advantages is None else bounds.max() - _MARGIN
        unexplored.sort(key=lambda each: -bounds[each].max())
        branches = [each for each in unexplored[:_MOST_BRANCHES] if bounds[each].max() >= floor]
    for branch in unexplored:
        scores[branch] -= math.log(len(branch))
    return np.maximum(scores, _LEAST_SCORE)


def _shared_start(paths: list[tuple[int, ...]]) -> list[int]:
    columns = zip(*paths, strict=False)
    return [column[0] for column in takewhile(lambda each: len(set(each)) == 1, columns)]
