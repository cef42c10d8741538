"""Tests that a model gives the same logits with paged attention as without."""

import numpy as np

from maskscope.engine.backends.base import Backend, ForwardItem, Logits

# Two texts that share a block and part of the next, then differ, and end alike.
_SHARED, _ENDING = list(range(11, 48)), [7]
_TEXTS = [_SHARED + list(range(first, first + 30)) + _ENDING for first in (60, 160)]
CHECK_TOKENS = len(_TEXTS[0])
# Rounding may move the logits by this share of what changing the text moves them.
_TOLERANCE = 0.5


def check_logits(backend: Backend) -> Logits:
    """The logits after each text, computed with shared blocks and shared passes if possible."""

    def feed(texts: dict[int, list[int]]) -> list[Logits]:
        items = []
        for sequence_id, tokens in texts.items():
            cached = backend.cached_length(sequence_id, tokens[:-1])
            backend.reserve(sequence_id, len(tokens))
            items.append(ForwardItem(sequence_id, tokens[cached:], cached, 1))
        return [rows[0].copy() for rows in backend.forward(items)]

    texts = dict(enumerate(_TEXTS))
    if backend.max_sequences == 1:
        rows = [feed({0: text})[0] for text in _TEXTS]
    else:
        feed({0: _SHARED})
        feed({sequence_id: text[:-1] for sequence_id, text in texts.items()})
        rows = feed(texts)
    centred: Logits = np.array(rows) - np.mean(rows, axis=1, keepdims=True)
    return centred


def logits_agree(paged: Logits, stateful: Logits) -> bool:
    return bool(np.abs(paged - stateful).mean() <= _TOLERANCE * np.abs(np.diff(stateful.T)).mean())
