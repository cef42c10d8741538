"""The L-BFGS minimiser, and a softmax over groups of scores."""

from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

_MEMORY = 8
_SMALLEST_STEP = 1e-6
_TOLERANCE = 1e-6


def minimise(loss: Callable[[Floats], tuple[float, Floats]], start: Floats, steps: int) -> Floats:
    """`loss` returns its value and its gradient."""
    point, (value, gradient) = start, loss(start)
    history = deque[tuple[Floats, Floats]](maxlen=_MEMORY)
    for _ in range(steps):
        direction, size = _direction(gradient, history), 1.0
        while True:
            new_value, new_gradient = loss(point + size * direction)
            if new_value <= value + 1e-4 * size * (gradient @ direction) or size < _SMALLEST_STEP:
                break
            size /= 2
        move, change = size * direction, new_gradient - gradient
        if move @ change > 1e-12:
            history.append((move, change))
        gain = value - new_value
        point, value, gradient = point + move, new_value, new_gradient
        if gain < _TOLERANCE * max(1.0, abs(value)):
            break
    return point


def _direction(gradient: Floats, history: deque[tuple[Floats, Floats]]) -> Floats:
    if not history:
        return -gradient / max(float(np.linalg.norm(gradient)), 1e-9)
    direction, factors = -gradient, []
    for move, change in reversed(history):
        factors.append(move @ direction / (move @ change))
        direction = direction - factors[-1] * change
    move, change = history[-1]
    direction = direction * (move @ change) / (change @ change)
    for (move, change), factor in zip(history, reversed(factors), strict=True):
        direction = direction + move * (factor - change @ direction / (move @ change))
    return direction


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    normalised: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return normalised


def choice_loss(scores: Floats, right: NDArray[np.bool_], sizes: Indices) -> tuple[float, Floats]:
    """The negative log-likelihood of choosing a right candidate in each group, and its gradient.

    Groups of `sizes` follow each other along the last axis. One with no right candidate is ignored.
    """
    starts = np.cumsum(sizes) - sizes

    def spread(values: Floats) -> Floats:
        return np.repeat(values, sizes, axis=-1)

    odds = np.exp(np.maximum(scores - spread(np.maximum.reduceat(scores, starts, axis=-1)), -200))
    total, hit = (np.add.reduceat(each, starts, axis=-1) for each in (odds, odds * right))
    counts = hit > 0
    hit = np.where(counts, hit, total)
    gradient = odds * (spread(counts / total) - right * spread(1 / hit))
    return float(np.log(total / hit).sum()), gradient
