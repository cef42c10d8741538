"""Parses a JSON string that must be a span of the input."""

import heapq
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from maskscope.constraints.grammar import charsets, wording
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    Chars,
    LazyChars,
    Node,
    Reason,
    Seq,
    SpanLanguage,
    Text,
    TextFinder,
)
from maskscope.domain.messages import msg

_PLACES_TRIED = 20  # for an ending
_LONGEST_SHOWN = 40


class _Input(NamedTuple):
    """The input's texts, joined, with the length of the longest valid span at each offset."""

    texts: Sequence[str]
    joined: str
    longest: list[int]
    language: SpanLanguage


def span_start(texts: Sequence[str], language: SpanLanguage) -> LazyChars | None:
    """The position just inside the opening quote, or None if no span of `texts` is valid."""
    longest = [length for text in texts for length in language.longest(text)]
    starts = [start for start, length in enumerate(longest) if length]
    return _InSpan(_Input(texts, "".join(texts), longest, language), starts, 0) if starts else None


class _InSpan(LazyChars):
    """The first `length` characters of a valid span, which occur in the input at `starts`."""

    def __init__(self, source: _Input, starts: list[int], length: int) -> None:
        self._input, self._starts, self._length = source, starts, length

    @property
    def _value(self) -> str:
        return self._input.joined[self._starts[0] : self._starts[0] + self._length]

    @cached_property
    def _may_end(self) -> bool:
        return self._input.language.accepts(self._value)

    @cached_property
    def _longer(self) -> Mapping[str, "_InSpan"]:
        text, longest, length = self._input.joined, self._input.longest, self._length
        groups: defaultdict[str, list[int]] = defaultdict(list)
        for start in self._starts:
            if longest[start] > length:
                groups[text[start + length]].append(start)
        return {char: _InSpan(self._input, starts, length + 1) for char, starts in groups.items()}

    @cached_property
    def _escapes(self) -> list[Node]:
        """The alternatives after a backslash."""
        return [
            Seq((Text(escape[1:]), longer))
            for char, longer in self._longer.items()
            for escape in _escapes_of(char)
        ]

    @cached_property
    def chars(self) -> Chars:
        plain = (char for char in self._longer if not _needs_escape(char))
        has_escape = any(_needs_escape(char) or not char.isascii() for char in self._longer)
        return charsets.chars_of([*plain, *'"' * self._may_end, *"\\" * has_escape])

    def after(self, char: str) -> Sequence[Node]:
        if char == '"':
            return (EMPTY,) if self._may_end else ()
        if char == "\\":
            return self._escapes
        return (self._longer[char],) if char in self._longer and char >= " " else ()

    def continuations(self, most: int) -> Iterable[str]:
        text, longest, length = self._input.joined, self._input.longest, self._length
        end = length + most
        return {text[start + length : start + min(end, longest[start])] for start in self._starts}

    def ending(self, shortest: TextFinder) -> str:
        text, longest, length = self._input.joined, self._input.longest, self._length
        # Prefer a letter or a digit, so that the shortest value is not a space.
        starts = heapq.nsmallest(
            _PLACES_TRIED, self._starts, key=lambda at: (not text[at].isalnum(), longest[at])
        )
        spans = (
            text[start : start + size]
            for size in range(length, max(longest[start] for start in starts) + 1)
            for start in starts
            if size <= longest[start]
        )
        span = next(filter(self._input.language.accepts, spans))
        return json.dumps(span[length:], ensure_ascii=False)[1:]

    def why_not(self, char: str) -> Reason:
        return Reason(self._cause(char))

    def _cause(self, char: str) -> str:
        if char == '"':
            if not self._length:
                return msg("A quoted value cannot be empty.")
            return msg("{text} does not fit the field's other keywords.", text=_shown(self._value))
        if char == "\\":
            return msg("The input has no character here that is written with an escape.")
        begun = self._value + char
        if not any(begun in text for text in self._input.texts):
            return msg("The input does not contain {text}.", text=_shown(begun))
        return msg(
            "No span of the input that starts with {text} fits the field's other keywords.",
            text=_shown(begun),
        )


def _needs_escape(char: str) -> bool:
    return char < " " or char in '"\\'


def _escapes_of(char: str) -> Iterable[str]:
    """The escapes that JSON writers use: for what needs one, and for all that is not ASCII."""
    if char.isascii() and not _needs_escape(char):
        return ()
    escape = json.dumps(char)[1:-1]
    return dict.fromkeys([escape, escape.upper().replace("U", "u")] if "u" in escape else [escape])


def _shown(text: str) -> str:
    return wording.quoted(text if len(text) <= _LONGEST_SHOWN else f"…{text[-_LONGEST_SHOWN:]}")
