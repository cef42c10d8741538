"""Finds the values of an output that are quoted from the input, and where they are in it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from maskscope.constraints.base import Constraint
from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.constraints.json_schema.normal_form.shapes import NullShape, Shape, StringShape
from maskscope.constraints.json_schema.regions import JsonRegion, regions_of
from maskscope.constraints.json_schema.validation.scanner import JsonScanner
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.domain.outcome import Quote
from maskscope.domain.request import QuotableText


@dataclass(frozen=True, slots=True)
class QuotedValue:
    pointer: str
    nullable: bool


def quoted_at(constraint: Constraint, output: bytes) -> QuotedValue | None:
    """The value that `output` stops in or just before, if a string there may be quoted."""
    for region in _regions(constraint, output)[-1:]:
        scanner = JsonScanner()
        scanner.feed(output[region.start :])
        shapes = region.schema.shapes_at(scanner.path) if region.schema else []
        if _is_quoted(shapes):
            nullable = any(isinstance(shape, NullShape) for shape in shapes)
            return QuotedValue(region.pointer + to_pointer(scanner.path), nullable)
    return None


def find_quotes(
    constraint: Constraint, text: str, inputs: Sequence[QuotableText]
) -> tuple[Quote, ...]:
    """Locates each quoted value that the input contains.

    Among several places, it prefers whole words, then one that no earlier value took.
    """
    quotes, taken = [], set[tuple[str | None, int, int]]()
    for pointer, value in _quoted_strings(constraint, text.encode(errors="replace")):
        places = [
            (_splits_word(each.text, *found.span(1)), (each.column, *found.span(1)))
            for each in inputs
            for found in re.finditer(f"(?=({re.escape(value)}))", each.text)
        ]
        if value and places:
            _, place = min(places, key=lambda each: (each[0], each[1] in taken))
            taken.add(place)
            quotes.append(Quote(pointer, value, *place))
    return tuple(quotes)


def _quoted_strings(constraint: Constraint, output: bytes) -> Iterator[tuple[str, str]]:
    for region in _regions(constraint, output):
        for piece in region.spans(output):
            path = piece.path[len(region.prefix) :]
            is_string = piece.kind == "string" and piece.closed
            if is_string and region.schema and _is_quoted(region.schema.shapes_at(path)):
                with suppress(ValueError):  # the output of an unconstrained run may be anything
                    yield piece.pointer, json.loads(output[piece.start : piece.end])


def _regions(constraint: Constraint, output: bytes) -> tuple[JsonRegion, ...]:
    while isinstance(constraint, EmbeddedConstraint):
        constraint = constraint.inner
    return regions_of(constraint, output)


def _is_quoted(shapes: list[Shape]) -> bool:
    return any(isinstance(shape, StringShape) and shape.quoted for shape in shapes)


def _splits_word(text: str, start: int, end: int) -> bool:
    return any(0 < at < len(text) and text[at - 1 : at + 1].isalnum() for at in (start, end))
