"""Narrows XGrammar's mask to what a grammar allows exactly: quoted values, and keys in any order.

The recogniser is far slower than XGrammar, so it tests only the tokens on which the two can differ.
Those are the tokens with punctuation that may end a string or a member, and any that continue a
parse which only the looser grammar has.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Grammar, LazyChars, LazyNode, Seq, Text
from maskscope.constraints.grammar.recogniser import (
    ParserState,
    ParserThread,
    Recogniser,
    recogniser_for,
)
from maskscope.constraints.grammar.utf8 import split_whole, starting_with
from maskscope.engine.sampling.masks import GrammarMask, Mask
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary

_QUOTE = '"'
_PUNCTUATION = '",]}'
_LONGEST_FORCED = 256


def narrowed(mask: Mask, grammar: Grammar, vocabulary: Vocabulary) -> Mask:
    """The exact mask of `grammar`, given XGrammar's. It is `mask` itself if that is exact."""
    needs_more = isinstance(mask, GrammarMask) and grammar.is_narrowed
    return _NarrowedMask(mask, grammar, vocabulary) if needs_more else mask


class _TokenIndex:
    """Finds a vocabulary's tokens by their text."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._containing: dict[str, Flags] = {}

    def containing(self, chars: str) -> Flags:
        """The tokens that have any of these ASCII characters."""
        if chars not in self._containing:
            wanted, pieces = frozenset(chars.encode()), self._vocabulary.pieces
            self._containing[chars] = np.array([not wanted.isdisjoint(each) for each in pieces])
        return self._containing[chars]

    def continuing(self, nodes: Iterable[LazyChars], begun: bytes) -> Flags:
        """The tokens that continue a node's text, after the bytes `begun` of its next character."""
        found, by_text = set[int](), self._by_text
        for node in nodes:
            for text in node.continuations(self._longest):
                data = text.encode()
                for end in range(len(begun) + 1, len(data) + 1) if data.startswith(begun) else ():
                    if (tokens := by_text.get(data[len(begun) : end])) is None:
                        break
                    found.update(tokens)
        flags = np.zeros(len(self._vocabulary), np.bool_)
        flags[list(found)] = True
        return flags

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self._vocabulary.pieces)) + 1

    @cached_property
    def _by_text(self) -> dict[bytes, tuple[int, ...]]:
        """Has an entry for every start of a token, so that a search knows when to stop."""
        pieces = self._vocabulary.pieces
        starts = (piece[:end] for piece in pieces for end in range(1, len(piece) + 1))
        by_text: dict[bytes, tuple[int, ...]] = dict.fromkeys(starts, ())
        for token, piece in enumerate(pieces):
            if piece:
                by_text[piece] += (token,)
        return by_text


_token_index = lru_cache(maxsize=1)(_TokenIndex)


class _Position(NamedTuple):
    """The two parses of an output, which may end with the `partial` bytes of a character."""

    exact: ParserState
    loose: ParserState
    partial: bytes = b""


class _NarrowedMask(Mask):
    """Follows the output with the recogniser as well as with XGrammar's mask."""

    def __init__(self, mask: Mask, grammar: Grammar, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self._mask = mask
        self._index = _token_index(vocabulary)
        self._exact = recogniser_for(grammar)
        self._loose = recogniser_for(grammar.template or grammar, exact=False)
        self._positions = [_Position(self._exact.start, self._loose.start)]

    def accept(self, token: int) -> bool:
        position = self._after(self._vocabulary.pieces[token])
        if position is None or not self._mask.accept(token):
            return False
        self._positions.append(position)
        return True

    def accept_bytes(self, data: bytes) -> bool:
        position = self._after(data)
        if position is None or not self._mask.accept_bytes(data):
            return False
        self._positions.append(position)
        return True

    @contextmanager
    def speculate(self) -> Iterator[None]:
        kept = len(self._positions)
        try:
            with self._mask.speculate():
                yield
        finally:
            del self._positions[kept:]

    def _after(self, data: bytes) -> _Position | None:
        """None if `data` may not come next. The stop token has no bytes."""
        position = self._positions[-1]
        text, partial = split_whole(position.partial + data)
        exact, taken = self._exact.advance(position.exact, text)
        if taken < len(text) or not _may_start(exact, partial) or not (data or exact.complete):
            return None
        return _Position(exact, self._loose.advance(position.loose, text)[0], partial)

    def rewind(self, count: int) -> None:
        self._mask.rewind(count)
        del self._positions[len(self._positions) - count :]

    def forced(self) -> bytes:
        state, _, partial = self._positions[-1]
        text = ""
        while len(text) < _LONGEST_FORCED and not (partial or state.complete):
            expected = state.expected
            char = chr(expected.ranges[0][0])
            if charsets.size(expected) > 1 or not (after := self._exact.step(state, char)):
                break
            state, text = after, text + char
        return text.encode()

    def allowed(self) -> Flags:
        exact, _, partial = self._positions[-1]
        allowed, vocabulary = self._mask.allowed(), self._vocabulary
        # Only inside a string are most tokens allowed, and only a quote can end it.
        is_in_string = np.count_nonzero(allowed) * 2 > len(allowed)
        marks = _QUOTE if is_in_string else _PUNCTUATION
        sure, unsure = self._plain_tokens(marks)
        unsure = allowed & (unsure | self._index.containing(marks))
        kept = allowed & sure & ~unsure
        tester = _TokenTester(self._exact, exact, partial)
        tokens = np.flatnonzero(unsure).tolist()
        kept[[token for token in tokens if tester.allows(vocabulary.pieces[token])]] = True
        stops = list(vocabulary.stops)
        kept[stops] = allowed[stops] & exact.complete
        return kept

    def _plain_tokens(self, marks: str) -> tuple[Flags | np.bool_, Flags | np.bool_]:
        """Of the tokens without `marks`, those that XGrammar is right about, and those to test."""
        exact, loose, partial = self._positions[-1]
        index, lazy = self._index, _lazy_nodes(exact)
        others = _signature(exact, marks)
        if others == _signature(loose, marks):
            if any(node.free for node in lazy) or not (wider := _lazy_nodes(loose)):
                return np.True_, np.False_
            return np.True_, index.continuing(wider, partial) & ~index.continuing(lazy, partial)
        escaping = index.containing("\\")
        sure = index.continuing(lazy, partial) & ~escaping
        return sure, ~sure if others else escaping


def _lazy_nodes(state: ParserState) -> list[LazyChars]:
    return [thread.node for thread in state.threads if isinstance(thread.node, LazyChars)]


def _signature(state: ParserState, marks: str) -> set[tuple[int, ...]]:
    """Identifies the parses that are not lazy and expect something other than `marks`."""
    return {
        (id(node), offset, *_sequel(frame.node, frame.done)) if frame else (id(node), offset)
        for node, offset, frame, _ in state.threads
        if not isinstance(node, LazyChars)
        and not (isinstance(node, Text) and node.text[offset] in marks)
    }


def _sequel(node: object, done: int) -> tuple[int, ...]:
    """Identifies a frame. One that continues lazily is built anew by each parse."""
    is_lazy = isinstance(node, Seq) and isinstance(node.items[-1], LazyNode)
    return () if is_lazy else (id(node), done)


def _may_start(state: ParserState, partial: bytes) -> bool:
    return not partial or bool(charsets.intersect(state.expected, starting_with(partial)).ranges)


class _TokenTester:
    """Tests tokens from one state, and shares the work on those that start alike."""

    __slots__ = ("_by_byte", "_by_threads", "_partial", "_recogniser", "_state")

    def __init__(self, recogniser: Recogniser, state: ParserState, partial: bytes) -> None:
        self._recogniser, self._state, self._partial = recogniser, state, partial
        self._by_byte: dict[int, _TokenTester | None] = {}
        self._by_threads: dict[tuple[object, ...], _TokenTester | None] = {}

    def allows(self, data: bytes) -> bool:
        tester = self
        for byte in data:
            if byte not in tester._by_byte:
                tester._by_byte[byte] = tester._after(byte)
            if (after := tester._by_byte[byte]) is None:
                return False
            tester = after
        return True

    def _after(self, byte: int) -> "_TokenTester | None":
        char, partial = split_whole(self._partial + bytes([byte]))
        if char:
            return self._after_char(char)
        if not _may_start(self._state, partial):
            return None
        return _TokenTester(self._recogniser, self._state, partial)

    def _after_char(self, char: str) -> "_TokenTester | None":
        """Characters that the same threads take lead to the same state, unless one is lazy."""
        matching: list[ParserThread] = [each for each in self._state.threads if each.takes(char)]
        key = tuple(char if isinstance(t.node, LazyChars) else id(t) for t in matching)
        if key not in self._by_threads:
            state = self._recogniser.step_threads(matching, self._state.string, char)
            self._by_threads[key] = _TokenTester(self._recogniser, state, b"") if state else None
        return self._by_threads[key]
