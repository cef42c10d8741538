"""Narrows XGrammar's mask to what a grammar allows exactly: quoted values, and keys in any order.

The recogniser is far slower than XGrammar, so it tests only the tokens on which the two can differ.
Those are the tokens with punctuation that may end a string or a member, and any that continue a
parse which only the looser grammar has.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Grammar, LazyChars, LazyNode, Seq, Text
from maskscope.constraints.grammar.recogniser import (
    ParserState,
    Recogniser,
    recogniser_for,
)
from maskscope.constraints.grammar.utf8 import split_whole, starting_with
from maskscope.engine.sampling.masks import GrammarMask, Mask
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary

_QUOTE = '"'
_NOT_ASCII = 0x80
# Patterns for tokens.
_WITH_QUOTE = re.compile(b'"')
_WITH_PUNCTUATION = re.compile(rb'[",\]}]')
_WITH_ESCAPE = re.compile(rb"\\")
_PAST_THE_QUOTE = re.compile(rb'"(?!(:\s*)?\Z)')  # more than a colon follows it
_MORE_THAN_A_KEY_START = re.compile(rb'\A(?!\s*"[^"]*\Z).*[",\]}]', re.DOTALL)
_LONGEST_FORCED = 256


def narrowed(mask: Mask, grammar: Grammar, vocabulary: Vocabulary) -> Mask:
    """The exact mask of `grammar`, given XGrammar's. It is `mask` itself if that is exact."""
    needs_more = isinstance(mask, GrammarMask) and grammar.is_narrowed
    return _NarrowedMask(mask, grammar, vocabulary) if needs_more else mask


class _TokenIndex:
    """Finds a vocabulary's tokens by their text."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._matching: dict[re.Pattern[bytes], Flags] = {}

    def matching(self, pattern: re.Pattern[bytes]) -> Flags:
        if pattern not in self._matching:
            found = map(pattern.search, self._vocabulary.pieces)
            self._matching[pattern] = np.fromiter(map(bool, found), np.bool_)
        return self._matching[pattern]

    def quotes_after(self, first_bytes: set[int]) -> Flags:
        """The tokens that go past a quote, or that have one and start with one of these bytes."""
        flags = self.matching(_PAST_THE_QUOTE).copy()
        flags[[token for byte in first_bytes for token in self._with_quote.get(byte, ())]] = True
        return flags

    @cached_property
    def _with_quote(self) -> dict[int, list[int]]:
        by_first_byte: dict[int, list[int]] = {}
        for token in np.flatnonzero(self.matching(_WITH_QUOTE)).tolist():
            by_first_byte.setdefault(self._vocabulary.pieces[token][0], []).append(token)
        return by_first_byte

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
        # Only inside a string are most tokens allowed.
        wrong, unsure = self._doubts(in_string=int(np.count_nonzero(allowed)) * 2 > len(allowed))
        tokens = np.flatnonzero(allowed & unsure).tolist()
        tester, pieces = _TokenTester(self._exact, exact, partial), vocabulary.pieces
        kept = allowed.copy() if wrong is None else allowed & ~wrong
        kept[tokens] = [not pieces[token] or tester.allows(pieces[token]) for token in tokens]
        stops = list(vocabulary.stops)
        kept[stops] = allowed[stops] & exact.complete
        return kept

    def _doubts(self, in_string: bool) -> tuple[Flags | None, Flags]:
        """The tokens to block untested although XGrammar allows them, and the tokens to test."""
        exact, loose, partial = self._positions[-1]
        index, lazy, loose_lazy = self._index, _lazy_nodes(exact), _lazy_nodes(loose)
        marks = _WITH_QUOTE if in_string else _WITH_PUNCTUATION
        marked, others = index.matching(marks), _signature(exact, marks)
        if others != _signature(loose, marks):
            # A quoted value, or a branch of the schema that only the looser parse still follows.
            escaping = index.matching(_WITH_ESCAPE)
            unlisted = ~index.continuing(lazy, partial)
            return unlisted, marked | escaping | unlisted if others else marked | escaping
        is_free = any(node.free for node in lazy)
        if loose_lazy and not is_free:
            taken = index.continuing(loose_lazy, partial) & ~index.continuing(lazy, partial)
            return None, marked | taken
        if not in_string:
            return None, index.matching(_MORE_THAN_A_KEY_START) if is_free else marked
        if partial or "\\" in exact.string:
            return None, marked
        # A token that only ends the string is safe, unless it may end a key that is written.
        starts = (text[:1] or _QUOTE for node in lazy for text in node.continuations(1))
        return None, index.quotes_after({start.encode()[0] for start in starts})


def _lazy_nodes(state: ParserState) -> list[LazyChars]:
    return [thread.node for thread in state.threads if isinstance(thread.node, LazyChars)]


def _signature(state: ParserState, marks: re.Pattern[bytes]) -> set[tuple[int, ...]]:
    """Identifies the parses that are not lazy and expect something other than `marks`."""
    return {
        (id(node), offset, *_sequel(frame.node, frame.done)) if frame else (id(node), offset)
        for node, offset, frame, _ in state.threads
        if not isinstance(node, LazyChars)
        and not (isinstance(node, Text) and marks.match(node.text[offset].encode()))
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
        for byte in data[:-1]:
            if (after := tester._after(byte)) is None:
                return False
            tester = after
        return tester._takes(data[-1])

    def _takes(self, byte: int) -> bool:
        """Skips building the next state, unless a quote may end a key that is a repeat."""
        if byte in self._by_byte or byte >= _NOT_ASCII or self._partial:
            return self._after(byte) is not None
        char, threads = chr(byte), self._state.threads
        if char != _QUOTE:
            return any(thread.takes(char) for thread in threads)
        is_named = any(node.after(char) for node in _lazy_nodes(self._state))
        return is_named or self._after(byte) is not None

    def _after(self, byte: int) -> "_TokenTester | None":
        if byte not in self._by_byte:
            char, partial = split_whole(self._partial + bytes([byte]))
            if char:
                self._by_byte[byte] = self._after_char(char)
            elif _may_start(self._state, partial):
                self._by_byte[byte] = _TokenTester(self._recogniser, self._state, partial)
            else:
                self._by_byte[byte] = None
        return self._by_byte[byte]

    def _after_char(self, char: str) -> "_TokenTester | None":
        """Characters that the same threads take lead to the same state, unless the text matters."""
        matching, string = self._state.taking(char), self._state.string
        key = tuple(
            char if isinstance(t.node, LazyChars) or "\\" in string else id(t) for t in matching
        )
        if key not in self._by_threads:
            state = self._recogniser.step_threads(matching, string, char)
            self._by_threads[key] = _TokenTester(self._recogniser, state, b"") if state else None
        return self._by_threads[key]
