"""Splits a streamed output into plain text and tool calls, in any call format."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import regex

from maskscope.constraints.json_schema.validation.scanner import JsonScanner
from maskscope.constraints.tools.call_layout import CallLayout


@dataclass(frozen=True, slots=True)
class PlainText:
    text: str


@dataclass(frozen=True, slots=True)
class CallOpened:
    name: str


@dataclass(frozen=True, slots=True)
class ArgumentsDelta:
    """The next part of the JSON arguments of the latest call."""

    text: str


Part = PlainText | CallOpened | ArgumentsDelta

_NAME = r'\{\s*"name"\s*:\s*("(?:[^"\\]|\\.)*")\s*,\s*"\w+"\s*:\s*(?=\{)'


class CallSplitter:
    """Incrementally parses a constrained output. The result does not depend on chunk boundaries.

    Markers and the white space around a call are dropped.
    """

    def __init__(self, arrangement: CallLayout, names: Sequence[str]) -> None:
        self._arrangement, self._names = arrangement, names
        self._rest = ""
        self._scanner = JsonScanner()
        self._state: Callable[[], Part | None] = self._in_head
        if arrangement.answered:
            self._state = self._at_start
        elif arrangement.has_text:
            self._state = self._in_text

    def feed(self, text: str) -> Iterator[Part]:
        self._rest += text
        while self._rest:
            before = self._state, len(self._rest)
            if part := self._state():
                yield part
            if before == (self._state, len(self._rest)):
                return

    def finish(self) -> Iterator[Part]:
        """Yields the text that was held back because it might have started a call."""
        if self._rest and self._state in (self._at_start, self._in_text):
            yield PlainText(self._take(len(self._rest)))

    def _take(self, length: int) -> str:
        taken, self._rest = self._rest[:length], self._rest[length:]
        return taken

    def _at_start(self) -> None:
        is_call = self._arrangement.opens_call(self._rest, self._names)
        if is_call is not None:
            self._state = self._in_head if is_call else self._in_answer

    def _in_answer(self) -> PlainText:
        return PlainText(self._take(len(self._rest)))

    def _in_text(self) -> PlainText | None:
        trigger = regex.search(rf"\s*{self._arrangement.format.trigger}", self._rest, partial=True)
        if trigger and not trigger.partial:
            self._state = self._in_head
        words = self._take(trigger.start() if trigger else len(self._rest))
        return PlainText(words) if words else None

    def _in_head(self) -> CallOpened | None:
        head = regex.search(_NAME, self._rest)
        if not head:
            return None
        self._take(head.end())
        self._state, self._scanner = self._in_arguments, JsonScanner()
        return CallOpened(json.loads(head[1]))

    def _in_arguments(self) -> ArgumentsDelta:
        data, start = self._rest.encode(), len(self._scanner.data)
        for piece in self._scanner.feed(data).closed:
            if not piece.path:
                data = data[: piece.end - start]
                self._state = self._in_tail if self._arrangement.has_text else self._in_head
        return ArgumentsDelta(self._take(len(data.decode())))

    def _in_tail(self) -> None:
        """Skips the end of a call, up to the next word or the comma before the next call."""
        after = regex.escape(self._arrangement.format.after.strip())
        ending = r"(?:(,)|\])" if self._arrangement.in_list else after
        if tail := regex.match(rf"\s*\}}\s*{ending}\s*(?=\S)", self._rest):
            self._take(tail.end())
            self._state = self._in_head if tail.lastindex else self._in_text
