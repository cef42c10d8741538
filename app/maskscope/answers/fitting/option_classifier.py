"""Predicts a field's option from the input: softmax regression on TF-IDF vectors."""

from collections.abc import Sequence

import numpy as np

from maskscope.answers.fitting.lbfgs import Floats, log_softmax, minimise
from maskscope.answers.fitting.text_index import TextIndex

_WEIGHT_VARIANCE = 30.0
_STEPS = 60


class OptionClassifier:
    """Fitted on the index's texts at `rows`, whose `labels` count from 0 to below `options`.

    It is solved in the space that those texts span, which is far smaller than that of n-grams.
    """

    def __init__(
        self, index: TextIndex, rows: Sequence[int], labels: Sequence[int], options: int
    ) -> None:
        self._rows = np.array(rows, np.intp)
        cosines = index.gram_matrix[np.ix_(self._rows, self._rows)]
        basis = np.linalg.cholesky(cosines + 1e-3 * np.eye(len(rows)))
        inputs = np.c_[basis, np.ones(len(rows))]
        targets = np.zeros((len(rows), options))
        targets[np.arange(len(rows)), np.array(labels, np.intp)] = 1

        def loss(weights: Floats) -> tuple[float, Floats]:
            scores = log_softmax(inputs @ weights.reshape(-1, options))
            gradient = (inputs.T @ (np.exp(scores) - targets)).ravel()
            penalty = weights @ weights / (2 * _WEIGHT_VARIANCE)
            return penalty - (scores * targets).sum(), gradient + weights / _WEIGHT_VARIANCE

        fitted = minimise(loss, np.zeros((len(rows) + 1) * options), _STEPS).reshape(-1, options)
        self._by_row, self._intercepts = np.linalg.solve(basis.T, fitted[:-1]), fitted[-1]

    def predict(self, similarities: Floats) -> Floats:
        """Each option's log-probability, given a text's similarity to all the index's texts."""
        return log_softmax(similarities[self._rows] @ self._by_row + self._intercepts)
