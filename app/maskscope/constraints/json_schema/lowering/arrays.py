"""Grammar rules for arrays. A state is the next index and the match count of each `contains`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import prod

from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.grammar.nodes import NOTHING, Node
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.lowering.containers import Container
from maskscope.constraints.json_schema.normal_form.shapes import (
    ANYTHING,
    ArrayShape,
    ContainsCondition,
    Term,
    all_of,
)
from maskscope.domain.messages import msg

_MAX_STATES = 400
_MAX_CONTAINS = 3

_Counts = tuple[int, ...]


def lower_array(shape: ArrayShape, container: Container) -> Node:
    gaps = []
    if shape.contains and _is_too_big(shape):
        reason = msg("Counting these items would make the grammar too big.")
        gaps = [Gap(condition.cite, reason) for condition in shape.contains]
        shape = replace(shape, contains=())
    return container.rules.with_gaps(_Array(shape, container).lower(), container.name, gaps)


def _is_too_big(shape: ArrayShape) -> bool:
    counts = prod(max(condition.least, condition.most or 0) + 1 for condition in shape.contains)
    return len(shape.contains) > _MAX_CONTAINS or counts * _last_index(shape) > _MAX_STATES


def _last_index(shape: ArrayShape) -> int:
    """The index from which all later items follow the same rule."""
    starts = (condition.start for condition in shape.contains)
    return max(1, len(shape.prefix), shape.least, shape.most or 0, *starts)


class _Array:
    def __init__(self, shape: ArrayShape, container: Container) -> None:
        self._shape = shape
        self._container = container
        ended = container.rewriter.is_empty(shape.rest)
        limits = ("items", "additionalItems", "unevaluatedItems") if ended else ()
        self._close = container.close("]", shape.cite("maxItems", *limits, "const", "enum"))

    def lower(self) -> Node:
        none_yet = (0,) * len(self._shape.contains)
        content, may_be_empty = self._item(0, none_yet), not self._missing(0, none_yet)
        return self._container.enclose("[]", self._shape.cite("type"), content, may_be_empty)

    def _item(self, index: int, counts: _Counts) -> Node:
        """The item at `index`, and all that follows it."""
        if index == self._shape.most:
            return NOTHING
        options = []
        pairs = zip(self._shape.contains, counts, strict=True)
        for outcomes in product(
            *(_outcomes(condition, count, index) for condition, count in pairs)
        ):
            term = all_of([self._shape.item(index), *(term for term, _ in outcomes)])
            after = self._after(index + 1, tuple(count for _, count in outcomes))
            options.append(seq(self._value(term), after))
        return alt(*options)

    def _after(self, index: int, counts: _Counts) -> Node:
        if not self._shape.contains and index >= len(self._shape.prefix):
            return self._uniform_tail(index)
        index = min(index, _last_index(self._shape))

        def body() -> Node:
            missing = self._missing(index, counts)
            more = seq(self._container.comma(missing), self._item(index, counts))
            return alt(more, NOTHING if missing else self._close)

        return self._container.rules.ref(
            (self, index, counts), f"{self._container.name}_rest", body
        )

    def _uniform_tail(self, index: int) -> Node:
        shape, item = self._shape, self._value(self._shape.rest)
        needed = max(0, shape.least - index)
        spare = None if shape.most is None else shape.most - index - needed
        return seq(
            repeat(seq(self._container.comma(shape.cite("minItems")), item), needed, needed),
            repeat(seq(self._container.comma(None), item), 0, spare),
            self._close,
        )

    def _missing(self, index: int, counts: _Counts) -> KeywordCitation | None:
        """The keyword that forbids closing the array here, if any."""
        if index < self._shape.least:
            return self._shape.cause("minItems")
        pairs = zip(self._shape.contains, counts, strict=True)
        return next((condition.cite for condition, count in pairs if count < condition.least), None)

    def _value(self, term: Term) -> Node:
        return self._container.value(term, f"{self._container.name}_item")


def _outcomes(condition: ContainsCondition, count: int, index: int) -> Iterator[tuple[Term, int]]:
    """Each term that the item at `index` may match, with the resulting `contains` count."""
    if index < condition.start or (condition.most is None and count >= condition.least):
        yield ANYTHING, count
        return
    yield condition.miss, count
    if count != condition.most:
        yield condition.hit, count + 1
