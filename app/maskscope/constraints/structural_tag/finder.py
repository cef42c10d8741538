"""Finds the JSON values in an output by parsing it with the tag's grammar."""

import codecs
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from maskscope.constraints.grammar.nodes import Grammar
from maskscope.constraints.grammar.recogniser import ParserState, ParserThread, recogniser_for
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.json_schema.regions import RegionFinder
from maskscope.constraints.json_schema.validation.scanner import JsonSpan
from maskscope.constraints.structural_tag.parts import JSON_KEYWORD
from maskscope.domain.source import Span


@dataclass(frozen=True, slots=True)
class _JsonCharacter:
    """A character that can only be JSON, under a schema at `spans`. `first` if it opens a value."""

    offset: int
    spans: frozenset[Span | None]
    first: bool


class ValueFinder(RegionFinder):
    """Finds a tag's JSON values. It skips one that could also be read as the text around it."""

    def __init__(self, grammar: Grammar, schemas: Mapping[Span | None, SchemaConstraint]) -> None:
        self._recogniser = recogniser_for(grammar)
        self._schemas = schemas
        self._place: ParserState | None = self._recogniser.start if schemas else None
        self._decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._fed = self._offset = 0
        self._in_json = False
        self._unclaimed: deque[_JsonCharacter] = deque()

    def next_start(self, output: bytearray, at: int) -> int | None:
        self._follow(bytes(output[self._fed :]))
        while self._unclaimed:
            char = self._unclaimed[0]
            if char.offset == at or (char.offset > at and char.first):
                return char.offset
            self._unclaimed.popleft()
        return None

    def schema(
        self, start: int, value: bytearray, closed: Sequence[JsonSpan]
    ) -> SchemaConstraint | None:
        span, *others = self._unclaimed[0].spans
        return None if others else self._schemas[span]

    def _follow(self, data: bytes) -> None:
        self._fed += len(data)
        for char in self._decoder.decode(data):
            self._place = self._place and self._recogniser.step(self._place, char)
            if self._place is None:
                return
            spans = frozenset(map(_schema_span, self._place.last_threads))
            if None not in spans:
                self._unclaimed.append(_JsonCharacter(self._offset, spans, not self._in_json))
            self._in_json = spans != {None}
            self._offset += len(char.encode(errors="surrogateescape"))


def _schema_span(thread: ParserThread) -> Span | None:
    return next((cited.span for cited in thread.citations if cited.keyword == JSON_KEYWORD), None)
