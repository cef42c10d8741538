"""Compares texts by the TF-IDF of their character n-grams."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from maskscope.answers.fitting.lbfgs import Floats
from maskscope.answers.words import ngrams

_SIZES = (2, 3, 4, 5)
_BLOCK = 2048  # n-grams in one matrix product


class TextIndex:
    """Stores a unit vector for each text, as (row, column, value) sorted by column."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._count = len(texts)
        self._column_of: dict[str, int] = {}
        entries = [
            (row, self._column_of.setdefault(gram, len(self._column_of)), count)
            for row, text in enumerate(texts)
            for gram, count in ngrams(text, _SIZES).items()
        ]
        table = np.array(entries, np.intp).reshape(-1, 3)
        self._rows, self._columns, counts = table[np.argsort(table[:, 1], kind="stable")].T
        # The last column stands for every n-gram that no text has.
        self._frequency = np.bincount(self._columns, minlength=len(self._column_of) + 1)
        self._idf = np.log((1 + self._count) / (1 + np.maximum(self._frequency, 1))) + 1
        values = (1 + np.log(counts)) * self._idf[self._columns]
        self._values = values / np.sqrt(np.bincount(self._rows, values**2))[self._rows]

    def similarities(self, text: str) -> Floats:
        """The cosine between `text` and each of the texts."""
        grams, unknown = ngrams(text, _SIZES), len(self._column_of)
        columns = np.array([self._column_of.get(gram, unknown) for gram in grams], np.intp)
        values = (1 + np.log(np.array(list(grams.values()), float))) * self._idf[columns]
        query = np.zeros(unknown + 1)
        query[columns] = values / max(float(np.linalg.norm(values)), 1e-9)
        products = self._values * query[self._columns]
        return np.bincount(self._rows, products, self._count).astype(np.float64)

    def nearest(self, text: str) -> list[int]:
        """The indices of the texts, most similar first."""
        order: list[int] = np.argsort(-self.similarities(text), kind="stable").tolist()
        return order

    @cached_property
    def gram_matrix(self) -> Floats:
        """The cosine between each pair of the texts."""
        shared = self._frequency[self._columns] > 1  # any other adds only to the diagonal
        columns = np.unique(self._columns[shared], return_inverse=True)[1]
        rows, values = self._rows[shared], self._values[shared]
        matrix = np.zeros((self._count, self._count))
        for first in range(0, columns.max(initial=-1) + 1, _BLOCK):
            part = slice(*np.searchsorted(columns, [first, first + _BLOCK]))
            block = np.zeros((self._count, _BLOCK), np.float32)
            block[rows[part], columns[part] - first] = values[part]
            matrix += block @ block.T
        np.fill_diagonal(matrix, 1.0)
        return matrix
