"""Positions and edits in the text that the user typed."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Span:
    """A range of characters (code points), with the 1-based line and column where it starts."""

    start: int
    end: int
    line: int
    column: int


class Source:
    """A text that can turn offsets into spans."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._line_starts = [0, *(match.end() for match in re.finditer(r"\r\n|\r|\n", text))]

    def span(self, start: int, end: int | None = None) -> Span:
        """The span from `start` to `end`, or of the one character at `start`."""
        start = min(start, len(self.text))
        end = min(start + 1 if end is None else end, len(self.text))
        line = bisect_right(self._line_starts, start)
        return Span(start, end, line, start - self._line_starts[line - 1] + 1)

    def line_span(self, line: int) -> Span:
        """The span of a 1-based line, or of the nearest existing one, without outer whitespace."""
        index = min(max(line, 1), len(self._line_starts)) - 1
        start, end, *_ = (*self._line_starts[index : index + 2], len(self.text))
        text = self.text[start:end].rstrip()
        return self.span(start + len(text) - len(text.lstrip()), start + len(text))


@dataclass(frozen=True, slots=True)
class Edit:
    """Replaces the characters from `start` to `end` with `text`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A `word` that an editor offers at the caret, what it means, and the edit that inserts it."""

    word: str
    summary: str
    edit: Edit


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply edits that do not overlap. Their offsets all refer to the original text."""
    for edit in sorted(edits, key=lambda edit: edit.start, reverse=True):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return text
