"""Predicts which span of the input is a field's value, if any.

It is a softmax over null and every run of words, scored by the words in and around the run. Each
feature has a weight for each field, and one that the fields share.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from maskscope.answers.fitting.lbfgs import Floats, Indices, choice_loss, log_softmax, minimise
from maskscope.answers.words import WORD, folded, squeezed

_WEIGHT_VARIANCE = 20.0
_STEPS = 40
_LONGEST_COUNTED = 6
_UNKNOWN = 0  # the id of a feature that no example has
_FIRST, _LAST, _INNER = slice(0, 8), slice(8, 13), slice(13, 15)  # of `_word_features`


@dataclass(frozen=True, slots=True)
class EncodedSpans:
    """Feature ids for each word and each span. A span runs from word `first` to before `end`.

    The first span is empty, and stands for null.
    """

    texts: list[str]
    word_ids: Indices
    span_ids: Indices
    first: Indices
    end: Indices


class SpanFeatures:
    """Numbers the features of spans of up to `longest` words. `values` are the examples' own."""

    def __init__(self, longest: int, values: Sequence[str]) -> None:
        self.ids: dict[object, int] = {None: _UNKNOWN}
        self._longest = longest
        self._values = frozenset(map(squeezed, values))

    def encode(self, cells: Sequence[str], learn: bool = False) -> EncodedSpans:
        def number(feature: object) -> int:
            ids = self.ids
            return ids.setdefault(feature, len(ids)) if learn else ids.get(feature, _UNKNOWN)

        word_ids, texts = [[_UNKNOWN] * _INNER.stop], [""]
        spans = [(0, 0, number("null"), _UNKNOWN, _UNKNOWN)]
        for column, cell in enumerate(cells):
            found, offset = list(WORD.finditer(cell)), len(word_ids)
            words, shapes = [folded(each[0]) for each in found], [_shape(each[0]) for each in found]
            word_ids += _word_features(column, words, shapes, number)
            for first, word in enumerate(found):
                value, outline = "", tuple[str, ...]()
                for last in range(first, min(len(found), first + self._longest)):
                    value += words[last]
                    outline += () if shapes[last] in outline else (shapes[last],)
                    length = number(min(last - first + 1, _LONGEST_COUNTED))
                    known = number(("value", value)) if value in self._values else _UNKNOWN
                    kinds = number(("shapes", outline))
                    spans.append((offset + first, offset + last + 1, length, kinds, known))
                    texts.append(cell[word.start() : found[last].end()])
        table = np.array(spans, np.intp)
        return EncodedSpans(texts, np.array(word_ids, np.intp), table[:, 2:], *table[:, :2].T)


class SpanModel:
    """`right` says, for each example, which of its spans are each field's value."""

    def __init__(
        self, examples: Sequence[EncodedSpans], right: Sequence[np.ndarray], features: int
    ) -> None:
        spans, answers = _joined(examples), np.concatenate(right, axis=1)
        sizes = np.array([len(each.first) for each in examples], np.intp)

        def loss(flat: Floats) -> tuple[float, Floats]:
            weights = _with_shared(flat.reshape(-1, features))
            value, by_span = choice_loss(_scores(spans, weights), answers, sizes)
            own = np.array([_gradient(spans, each, features) for each in by_span])
            gradient = np.vstack([own, own.sum(axis=0)]).ravel()
            penalty = float(flat @ flat) / (2 * _WEIGHT_VARIANCE)
            return value + penalty, gradient + flat / _WEIGHT_VARIANCE

        fitted = minimise(loss, np.zeros((len(answers) + 1) * features), _STEPS)
        self._weights = _with_shared(fitted.reshape(-1, features))

    def predict(self, spans: EncodedSpans) -> list[dict[str, float]]:
        """For each field, the log-probability of each span's text. The empty text is null."""
        distinct: dict[str, int] = {}
        groups = [distinct.setdefault(text, len(distinct)) for text in spans.texts]
        odds = np.exp(np.maximum(log_softmax(_scores(spans, self._weights)), -200))
        sums = (np.log(np.bincount(groups, each)).tolist() for each in odds)
        return [dict(zip(distinct, each, strict=True)) for each in sums]


def _shape(word: str) -> str:
    def kind(char: str) -> str:
        return "9" if char.isdigit() else "A" if char.isupper() else "a" if char.isalpha() else char

    return "".join(each for each, _ in groupby(word, kind))


def _word_features(
    column: int, words: list[str], shapes: list[str], number: Callable[[object], int]
) -> list[list[int]]:
    """For each word: its features as a span's first word, as its last, and as any of its words."""
    w, s = ["", "", *words, "", ""], ["", "", *shapes, "", ""]
    return [
        [
            number(feature)
            for feature in enumerate(
                [
                    *(w[i - 1], w[i - 2], (w[i - 2], w[i - 1]), w[i], (s[i - 1], s[i]), s[i]),
                    *((min(len(w[i]), 4), s[i]), column),
                    *(w[i + 1], w[i + 2], w[i], (s[i], s[i + 1]), s[i]),
                    *(w[i], s[i]),
                ]
            )
        ]
        for i in range(2, len(words) + 2)
    ]


def _joined(parts: Sequence[EncodedSpans]) -> EncodedSpans:
    offsets = np.cumsum([0, *(len(each.word_ids) for each in parts[:-1])])
    # Null stays at the first word, which has no features.
    shifts = [np.where(each.end > 0, by, 0) for each, by in zip(parts, offsets, strict=True)]
    return EncodedSpans(
        [],
        np.concatenate([each.word_ids for each in parts]),
        np.concatenate([each.span_ids for each in parts]),
        np.concatenate([each.first for each in parts]) + np.concatenate(shifts),
        np.concatenate([each.end for each in parts]) + np.concatenate(shifts),
    )


def _with_shared(weights: Floats) -> Floats:
    return weights[:-1] + weights[-1:]


def _scores(spans: EncodedSpans, weights: Floats) -> Floats:
    """A row for each field. The inner words' sum is a difference of two running totals."""
    first, last, inner = (
        weights[:, spans.word_ids[:, role]].sum(axis=2) for role in (_FIRST, _LAST, _INNER)
    )
    total = np.cumsum(inner, axis=1)
    opening, closing = first - total + inner, last + total
    scores: Floats = opening[:, spans.first] + closing[:, np.maximum(spans.end - 1, 0)]
    for ids in spans.span_ids.T:
        scores += weights[:, ids]
    return scores


def _gradient(spans: EncodedSpans, by_span: Floats, features: int) -> Floats:
    words = len(spans.word_ids)
    first = np.bincount(spans.first, by_span, words)
    last = np.bincount(np.maximum(spans.end - 1, 0), by_span, words)
    inner = np.cumsum(first - last) + last
    gradient = np.zeros(features)
    parts = [
        (spans.word_ids[:, r], v) for r, v in ((_FIRST, first), (_LAST, last), (_INNER, inner))
    ]
    for ids, values in (*parts, (spans.span_ids, by_span)):
        gradient += np.bincount(ids.ravel(), np.repeat(values, ids.shape[1]), features)
    gradient[_UNKNOWN] = 0
    return gradient
