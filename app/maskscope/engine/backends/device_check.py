"""Compares a device's probabilities with the CPU's, and measures its speed."""

import time

import numpy as np

from maskscope.engine.backends.base import Backend, ForwardItem, Logits
from maskscope.engine.tokenization.tokenizer import Tokenizer

# The share of a step's probability that may move to other tokens. Rounding moves far less.
TOLERANCE = 0.3
_START = "Notice to passengers: the night train to"
# The second text repeats the first with other facts, so it goes wrong if the first shows through.
_TEXTS = (
    " Berlin leaves at nine from platform 4. So the night train to Berlin leaves at nine",
    " Lisbon is late because of snow. So the night train to Lisbon is late because of",
)
# Together these fit the NPU's shortest prompt length, 64.
_START_TOKENS, _TEXT_TOKENS = 16, 32
_SINGLE_STEPS = 4
_TIMED_PROMPT, _TIMED_STEPS = 256, 16


def probe(backend: Backend, tokenizer: Tokenizer) -> Logits:
    """The logits of a prefill, of single steps, and of a wide pass after a rewind."""
    start = tokenizer.encode_start(_START)[:_START_TOKENS]
    first, second = (
        (tokenizer.encode_continuation(text.encode()) or [])[:_TEXT_TOKENS] for text in _TEXTS
    )
    rows = []
    for length in range(len(first) - _SINGLE_STEPS, len(first) + 1):
        rows += _last_rows(backend, start + first[:length], 1)
    if backend.can_rewind:
        rows += _last_rows(backend, start + second, len(second))
    else:
        for length in range(1, len(second) + 1):
            rows += _last_rows(backend, start + second[:length], 1)
    backend.clear()
    return np.array(rows)


def difference(found: Logits, expected: Logits) -> float:
    """The largest share of probability that any one step gives to other tokens, from 0 to 1."""
    if not np.isfinite(found.max(axis=1)).all():
        return 1
    return float(np.abs(_softmax(found) - _softmax(expected)).sum(axis=1).max() / 2)


def measure_speed(backend: Backend, tokenizer: Tokenizer) -> tuple[float, float]:
    """Tokens a second in a prefill and in single steps, from the second of two rounds."""
    limits = backend.limits
    prompt = max(min(_TIMED_PROMPT, limits.prompt_limit, limits.context - _TIMED_STEPS), 1)
    tokens = tokenizer.encode_start("".join(_TEXTS) * (_TIMED_PROMPT // 16))
    for _ in range(2):
        backend.clear()
        started = time.perf_counter()
        _last_rows(backend, tokens[:prompt], 1)
        prefilled = time.perf_counter()
        for step in range(1, _TIMED_STEPS + 1):
            _last_rows(backend, tokens[: prompt + step], 1)
        ended = time.perf_counter()
    backend.clear()
    return prompt / (prefilled - started), _TIMED_STEPS / (ended - prefilled)


def _last_rows(backend: Backend, tokens: list[int], count: int) -> list[Logits]:
    """Feeds the tokens that are not cached in one pass."""
    cached = backend.cached_length(0, tokens[:-count])
    backend.reserve(0, len(tokens))
    [rows] = backend.forward([ForwardItem(0, tokens[cached:], cached, count)])
    return list(rows.copy())


def _softmax(logits: Logits) -> Logits:
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    probabilities: Logits = weights / weights.sum(axis=1, keepdims=True)
    return probabilities
