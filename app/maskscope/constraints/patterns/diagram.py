"""Lays out an automaton in columns, from left to right.

Each label is a separate box, in a column between the states, so labels never overlap. Lines bend
only in the gaps between columns, where they can cross nothing but other lines.
"""

import math
import unicodedata
from dataclasses import replace
from itertools import pairwise

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.ebnf_text import class_text
from maskscope.constraints.grammar.nodes import Chars
from maskscope.constraints.patterns.automaton import Dfa, TooManyStates
from maskscope.constraints.patterns.columns import Box, heights
from maskscope.constraints.patterns.determinise import determinise
from maskscope.constraints.patterns.pattern import Pattern
from maskscope.domain.diagram import (
    LOOP_HEIGHT,
    STATE_RADIUS,
    Diagram,
    DiagramLabel,
    DiagramState,
    Point,
    Transition,
)
from maskscope.domain.messages import msg

_MAX_STATES = 48
_MAX_MOVES = 96

_LONGEST_LABEL = 22
_LETTER_WIDTH = 0.6
_LABEL_HEIGHT = 1.4
_LABEL_PADDING = 0.5
_ROW_GAP = 0.6
_COLUMN_GAP = 1.1
_WIDEST_COLUMN_GAP = 3.0


def draw_pattern(pattern: Pattern) -> Diagram | str:
    """The diagram of the pattern's mask, or a message that says why it cannot be drawn."""
    lowering = pattern.lower_for_mask("state")
    try:
        dropped_looks = lowering.approximated != pattern.irregular
        dfa = determinise(lowering.node) if dropped_looks else pattern.automaton(search=False)
    except TooManyStates:
        return msg("This regex's state machine is too large to compute, so it cannot be drawn.")
    moves = sum(map(len, dfa.moves))
    if dfa.size > _MAX_STATES or moves > _MAX_MOVES:
        return msg(
            "This regex's state machine has {n:,} states and {m:,} transitions. The diagram can "
            "show at most {max_n} states and {max_m} transitions.",
            n=dfa.size,
            m=moves,
            max_n=_MAX_STATES,
            max_m=_MAX_MOVES,
        )
    approximated = tuple(part.wording for part in lowering.approximated)
    return replace(_Layout(dfa).diagram(), approximated=approximated)


class _Layout:
    def __init__(self, dfa: Dfa) -> None:
        self._dfa = dfa
        self._sets = {(at, to): chars for at, row in enumerate(dfa.moves) for chars, to in row}
        self._labels = {move: _label(chars) for move, chars in self._sets.items()}
        self._order = _reading_order(dfa)
        columns = _state_columns(dfa, self._order)
        self._states = [self._state_box(state, columns[state]) for state in range(dfa.size)]
        self._paths = {move: self._path(*move) for move in self._sets if move[0] != move[1]}
        boxes = [*self._states, *(box for path in self._paths.values() for box in path[1:-1])]
        links = [link for path in self._paths.values() for link in pairwise(path)]
        self._heights = heights(boxes, links, _ROW_GAP)
        self._widths = [0.0] * (1 + max(columns.values()))
        for box in boxes:
            self._widths[box.column] = max(self._widths[box.column], box.width)
        # A state with more transitions needs a wider gap for its lines to fan out.
        fan = max(sum(state in move for move in self._paths) for state in range(dfa.size))
        self._gap = min(max(_COLUMN_GAP, 0.4 * fan), _WIDEST_COLUMN_GAP)

    def diagram(self) -> Diagram:
        accepting = self._dfa.accepting
        states = (
            DiagramState(self._centre(box), at in accepting) for at, box in enumerate(self._states)
        )
        return Diagram(tuple(states), tuple(self._move(*move) for move in self._sets))

    def _state_box(self, state: int, column: int) -> Box:
        size = 2 * STATE_RADIUS
        if loop := self._labels.get((state, state)):
            return Box(column, max(size, loop.width), size + 2 * (LOOP_HEIGHT + loop.height))
        return Box(column, size, size)

    def _path(self, source: int, target: int) -> list[Box]:
        """A transition's boxes: left state, label, one per column crossed, and right state."""
        left, right = (self._states[at] for at in sorted((source, target), key=self._order.index))
        label = Box(left.column + 1, self._labels[source, target].width, _LABEL_HEIGHT)
        passed = (Box(column, 0, _ROW_GAP / 2) for column in range(label.column + 1, right.column))
        return [left, label, *passed, right]

    def _centre(self, box: Box) -> Point:
        left = sum(self._widths[: box.column]) + box.column * self._gap
        return left + self._widths[box.column] / 2, self._heights[box]

    def _move(self, source: int, target: int) -> Transition:
        label, ranges = self._labels[source, target], self._sets[source, target].ranges
        if source == target:
            x, y = self._centre(self._states[source])
            above = x, y - STATE_RADIUS - LOOP_HEIGHT - label.height / 2
            return Transition(source, target, ranges, replace(label, centre=above), ())
        path = self._paths[source, target]
        route = self._route(path)
        if path[0] is self._states[target]:
            route.reverse()
        label = replace(label, centre=self._centre(path[1]))
        return Transition(source, target, ranges, label, tuple(route))

    def _route(self, path: list[Box]) -> list[Point]:
        """The points of a line between two states' circles. It is horizontal within columns."""
        centres = [self._centre(box) for box in path]
        start, end = _port(centres[0], centres[1]), _port(centres[-1], centres[-2])
        stops = [(centres[0][0], start[1]), *centres[1:-1], (centres[-1][0], end[1])]
        sides = [
            (x + side * self._widths[box.column], y)
            for box, (x, y) in zip(path, stops, strict=True)
            for side in (-0.5, 0.5)
        ]
        return [start, *sides[1:-1], end]


def _state_columns(dfa: Dfa, order: list[int]) -> dict[int, int]:
    """Places each state to the right of every earlier state that it shares a transition with."""
    joined = {frozenset((at, to)) for at, row in enumerate(dfa.moves) for _, to in row}
    columns: dict[int, int] = {}
    for state in order:
        earlier = (column for other, column in columns.items() if {state, other} in joined)
        columns[state] = max(earlier, default=-2) + 2
    return columns


def _port(centre: Point, towards: Point) -> Point:
    """The point where a line meets a state's circle. Different rows get different points."""
    drop = 0.8 * STATE_RADIUS * math.tanh((towards[1] - centre[1]) / (2 * _LABEL_HEIGHT))
    reach = math.copysign(math.sqrt(STATE_RADIUS**2 - drop**2), towards[0] - centre[0])
    return centre[0] + reach, centre[1] + drop


def _reading_order(dfa: Dfa) -> list[int]:
    """Orders the states so that only transitions that close a cycle point backwards."""
    seen: set[int] = set()

    def from_state(state: int) -> list[int]:
        seen.add(state)
        later: list[int] = []
        for _, target in dfa.moves[state]:
            if target not in seen:
                later = from_state(target) + later
        return [state, *later]

    return from_state(0)


def _label(chars: Chars) -> DiagramLabel:
    whole = "any" if chars == charsets.ANY_CHAR else class_text(chars)
    if charsets.size(chars) == 1 and (char := chr(chars.ranges[0][0])).isprintable():
        whole = "space" if char == " " else char
    text = whole if len(whole) <= _LONGEST_LABEL else f"{whole[: _LONGEST_LABEL - 2]}…]"
    cells = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
    return DiagramLabel(
        text, whole, (0.0, 0.0), cells * _LETTER_WIDTH + _LABEL_PADDING, _LABEL_HEIGHT
    )
