"""Looks tokens up by their text, for scoring values."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from maskscope.engine.tokenization.tokenizer import Tokenizer

LONGEST_TOKEN = 20  # bytes. A longer token is seldom part of a value


class TokenTable:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self.vocabulary = tokenizer.vocabulary
        self.tokenizer = tokenizer
        self.starting_with = lru_cache(maxsize=256)(self._starting_with)

    @cached_property
    def by_piece(self) -> dict[bytes, int]:
        return {piece: token for token, piece in enumerate(self.vocabulary.pieces) if piece}

    def encode(self, data: bytes) -> tuple[int, ...] | None:
        tokens = self.tokenizer.encode_continuation(data)
        return None if tokens is None else tuple(tokens)

    def _starting_with(self, *starts: bytes) -> NDArray[np.intp]:
        found = [token for start in starts for token in self.vocabulary.starting_with(start)]
        return np.array(found, np.intp)
