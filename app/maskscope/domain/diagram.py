"""A regex's state machine, laid out from left to right. Lengths are in ems of a monospace font."""

from dataclasses import dataclass

from maskscope.domain.calls import Call
from maskscope.domain.request import ConstraintSpec

STATE_RADIUS = 1.1
LOOP_HEIGHT = 1.3  # above its state

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class DiagramState:
    centre: Point
    accepting: bool


@dataclass(frozen=True, slots=True)
class DiagramLabel:
    """`text` is `whole`, shortened to fit."""

    text: str
    whole: str
    centre: Point
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Transition:
    """It reads one character of the inclusive `ranges`.

    `route` is level at each of its points, and is empty for a move that stays in its state.
    """

    source: int
    target: int
    ranges: tuple[tuple[int, int], ...]
    label: DiagramLabel
    route: tuple[Point, ...]

    def reads(self, char: str) -> bool:
        return any(low <= ord(char) <= high for low, high in self.ranges)


@dataclass(frozen=True, slots=True)
class Diagram:
    """It starts in state 0. `approximated` names the parts of the regex that it cannot hold."""

    states: tuple[DiagramState, ...]
    moves: tuple[Transition, ...]
    approximated: tuple[str, ...] = ()

    def walk(self, text: str) -> list[Transition]:
        """A move for each character, up to the first that has none."""
        taken: list[Transition] = []
        for char in text:
            state = taken[-1].target if taken else 0
            move = next((m for m in self.moves if m.source == state and m.reads(char)), None)
            if move is None:
                break
            taken.append(move)
        return taken


@dataclass(frozen=True)
class DrawAutomaton(Call[Diagram | str]):
    """The minimal automaton that a regex's mask follows, or else why none is drawn."""

    spec: ConstraintSpec
