"""Lays out an automaton with grandalf's layered algorithm.

Each label is a vertex of its own, in a column between the states. So the layout keeps labels apart,
and lines bend only in the gaps between columns, where there is nothing to cross but other lines.
"""

import math
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field, replace

from grandalf.graphs import Edge, Graph, Vertex
from grandalf.layouts import SugiyamaLayout

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.ebnf_text import class_text
from maskscope.constraints.grammar.nodes import Chars
from maskscope.constraints.patterns.automaton import Dfa, TooManyStates
from maskscope.constraints.patterns.determinise import determinise
from maskscope.constraints.patterns.pattern import Pattern
from maskscope.domain.diagram import LOOP_HEIGHT, STATE_RADIUS, Diagram, Label, Move, Point, State

MOST_STATES = 48
MOST_MOVES = 96

_LONGEST_LABEL = 22
_LETTER_WIDTH = 0.6
_LABEL_HEIGHT = 1.4
_LABEL_PADDING = 0.5
_ROW_GAP = 0.6
_COLUMN_GAP = 1.1
_WIDEST_COLUMN_GAP = 3.0


@dataclass
class _Box:
    """A vertex as grandalf sees it. It lays out downwards, so its `w` is our height."""

    w: float
    h: float
    xy: Point = (0.0, 0.0)

    @property
    def centre(self) -> Point:
        return self.xy[1], self.xy[0]


@dataclass
class _Line:
    points: list[Point] = field(default_factory=list)

    def setpath(self, points: list[Point]) -> None:
        self.points = [(y, x) for x, y in points]


def draw_pattern(pattern: Pattern) -> Diagram | str:
    """The automaton of the pattern's mask, or a sentence on why it is not drawn."""
    lowering = pattern.lower_for_mask("state")
    try:
        dropped_looks = lowering.approximated != pattern.irregular
        dfa = determinise(lowering.node) if dropped_looks else pattern.automaton(search=False)
    except TooManyStates:
        return "This regex's state machine is too large to work out, and so to draw."
    moves = sum(map(len, dfa.moves))
    if dfa.size > MOST_STATES or moves > MOST_MOVES:
        return (
            f"This regex's state machine has {dfa.size:,} states and {moves:,} transitions, which "
            f"is too many to read. Up to {MOST_STATES} and {MOST_MOVES} are drawn."
        )
    approximated = tuple(part.wording for part in lowering.approximated)
    return replace(_Layout(dfa).diagram(), approximated=approximated)


class _Layout:
    def __init__(self, dfa: Dfa) -> None:
        self._dfa = dfa
        self._sets = {(at, to): chars for at, row in enumerate(dfa.moves) for chars, to in row}
        self._labels = {move: _label(chars) for move, chars in self._sets.items()}
        self._order = _reading_order(dfa)
        self._states = [self._state_vertex(state) for state in range(dfa.size)]
        self._halves = {move: self._edges(*move) for move in self._sets if move[0] != move[1]}
        vertices = [*self._states, *(first.v[1] for first, _ in self._halves.values())]
        graph = Graph(vertices, [edge for pair in self._halves.values() for edge in pair]).C[0]
        layout = SugiyamaLayout(graph)
        layout.dw, layout.dh, layout.xspace = _ROW_GAP / 2, 0, _ROW_GAP
        # Lines fan out from a state to as many rows as it has moves, and need room to turn.
        fan = max(len(state.e) for state in self._states)
        layout.yspace = min(max(_COLUMN_GAP, 0.4 * fan), _WIDEST_COLUMN_GAP)
        layout.init_all(roots=[self._states[0]], inverted_edges=[])
        layout.draw()
        self._column_widths: defaultdict[float, float] = defaultdict(float)
        for vertex in graph.V():
            x = vertex.view.centre[0]
            self._column_widths[x] = max(self._column_widths[x], vertex.view.h)

    def diagram(self) -> Diagram:
        accepting = self._dfa.accepting
        states = (State(each.view.centre, at in accepting) for at, each in enumerate(self._states))
        return Diagram(tuple(states), tuple(self._move(*move) for move in self._sets))

    def _state_vertex(self, state: int) -> Vertex:
        size = 2 * STATE_RADIUS
        if loop := self._labels.get((state, state)):
            return _vertex(max(size, loop.width), size + 2 * (LOOP_HEIGHT + loop.height))
        return _vertex(size, size)

    def _edges(self, source: int, target: int) -> tuple[Edge, Edge]:
        """From the left state to the label, and on to the right state."""
        left, right = sorted((source, target), key=self._order.index)
        label = _vertex(self._labels[source, target].width, _LABEL_HEIGHT)
        halves = Edge(self._states[left], label), Edge(label, self._states[right])
        for half in halves:
            half.view = _Line()
        return halves

    def _move(self, source: int, target: int) -> Move:
        label, ranges = self._labels[source, target], self._sets[source, target].ranges
        if source == target:
            x, y = self._states[source].view.centre
            above = x, y - STATE_RADIUS - LOOP_HEIGHT - label.height / 2
            return Move(source, target, ranges, replace(label, centre=above), ())
        first, second = (half.view.points for half in self._halves[source, target])
        route = self._route([*first, *second[1:]])
        if self._order.index(target) < self._order.index(source):
            route.reverse()
        return Move(source, target, ranges, replace(label, centre=second[0]), tuple(route))

    def _route(self, centres: list[Point]) -> list[Point]:
        """From rim to rim, and level across each column on the way."""
        start, end = _port(centres[0], centres[1]), _port(centres[-1], centres[-2])
        stops = [(centres[0][0], start[1]), *centres[1:-1], (centres[-1][0], end[1])]
        sides = [(x + side * self._column_widths[x], y) for x, y in stops for side in (-0.5, 0.5)]
        return [start, *sides[1:-1], end]


def _vertex(width: float, height: float) -> Vertex:
    vertex = Vertex()
    vertex.view = _Box(height, width)
    return vertex


def _port(centre: Point, towards: Point) -> Point:
    """Where a line meets a state's rim. Lines from different rows meet it apart."""
    drop = 0.8 * STATE_RADIUS * math.tanh((towards[1] - centre[1]) / (2 * _LABEL_HEIGHT))
    reach = math.copysign(math.sqrt(STATE_RADIUS**2 - drop**2), towards[0] - centre[0])
    return centre[0] + reach, centre[1] + drop


def _reading_order(dfa: Dfa) -> list[int]:
    """An order of the states in which only a move that closes a cycle goes back."""
    seen: set[int] = set()

    def from_state(state: int) -> list[int]:
        seen.add(state)
        later: list[int] = []
        for _, target in dfa.moves[state]:
            if target not in seen:
                later = from_state(target) + later
        return [state, *later]

    return from_state(0)


def _label(chars: Chars) -> Label:
    whole = "any" if chars == charsets.ANY_CHAR else class_text(chars)
    if charsets.size(chars) == 1 and (char := chr(chars.ranges[0][0])).isprintable():
        whole = "space" if char == " " else char
    text = whole if len(whole) <= _LONGEST_LABEL else f"{whole[: _LONGEST_LABEL - 2]}…]"
    cells = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
    return Label(text, whole, (0.0, 0.0), cells * _LETTER_WIDTH + _LABEL_PADDING, _LABEL_HEIGHT)
