"""A left-to-right diagram of a regex's automaton. Lengths are in ems of a monospace font."""

from dataclasses import dataclass

from maskscope.domain.calls import Call
from maskscope.domain.request import ConstraintSpec

STATE_RADIUS = 1.1
LOOP_HEIGHT = 1.3  # how far a self-loop rises above its state

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class DiagramState:
    centre: Point
    accepting: bool


@dataclass(frozen=True, slots=True)
class DiagramLabel:
    """The label of a transition. `text` is the full label, `whole`, shortened to fit."""

    text: str
    whole: str
    centre: Point
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Transition:
    """An edge that consumes one character from the inclusive code point `ranges`.

    The curve is horizontal at each point of `route`, which is empty for a self-loop.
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
    """An automaton that starts in state 0. `approximated` lists regex parts it cannot represent."""

    states: tuple[DiagramState, ...]
    moves: tuple[Transition, ...]
    approximated: tuple[str, ...] = ()

    def walk(self, text: str) -> list[Transition]:
        """The transitions that `text` takes, up to the first character that has none."""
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
    """Lays out the minimal automaton of a regex's mask, or returns the reason why it cannot."""

    spec: ConstraintSpec
