"""After a guard has failed: where to go back to, and what not to write there again."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from maskscope.constraints.base import Breach
from maskscope.domain.events import Rewound
from maskscope.domain.steps import Step
from maskscope.engine.output import Output
from maskscope.engine.vocabulary import Vocabulary

TRIES_PER_VALUE = 12
TRIES_PER_RUN = 96
# After this many, the value may be one too many, so the choice that opened it is in play too.
_TRIES_INSIDE = 6


@dataclass(frozen=True)
class _Turn:
    """A step at which the output could have gone another way."""

    index: int
    barred: frozenset[int]
    odds: float


class Retries:
    """Changes a failed value at the token that the model was least sure of."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._barred: dict[tuple[int, ...], frozenset[int]] = {}
        self._tries: Counter[int] = Counter()
        self._given_up = False

    def barred(self, output: Output) -> Collection[int]:
        return self._barred.get(tuple(output.tokens), ()) if self._barred else ()

    def after(self, breach: Breach, output: Output, steps: Mapping[int, Step]) -> Rewound | None:
        """`steps` are those that may be taken back, by index. None means: carry on as it is."""
        if self._given_up:
            return None
        self._tries[breach.start] += 1
        tries = self._tries[breach.start]
        turn = None
        if tries <= TRIES_PER_VALUE and self._tries.total() <= TRIES_PER_RUN:
            turn = self._best_turn(_index_at(output, breach.start), tries, output, steps)
        if turn is None:
            return self._give_up(breach, output)
        self._barred[tuple(output.tokens[: turn.index])] = turn.barred
        return Rewound(turn.index, breach.violation.message)

    def _best_turn(
        self, first: int, tries: int, output: Output, steps: Mapping[int, Step]
    ) -> _Turn | None:
        def turns(indices: range) -> list[_Turn]:
            open_steps = (index for index in indices if index in steps and not steps[index].fixed)
            found = (self._turn(index, steps[index], output) for index in open_steps)
            return [turn for turn in found if turn]

        inside = turns(range(first, len(output)))
        if not inside or tries > _TRIES_INSIDE:
            inside += turns(range(max(first - 8, 0), first))[-1:]
        return max(inside, key=lambda turn: turn.odds, default=None)

    def _turn(self, index: int, step: Step, output: Output) -> _Turn | None:
        earlier = self._barred.get(tuple(output.tokens[:index]), frozenset())
        barred = earlier | self._same_way(index, output)
        others = [c.probability for c in step.candidates if c.allowed and c.token not in barred]
        if not others:
            return None
        return _Turn(index, barred, max(others) / max(step.chosen.probability, 1e-300))

    def _same_way(self, index: int, output: Output) -> frozenset[int]:
        """The tokens that would write the failed text again, however they split it."""
        vocabulary = self._vocabulary
        failed = b"".join(output.pieces[index:])
        if not failed:
            return vocabulary.stops
        alike = vocabulary.starting_with(failed[:1])
        if index == len(output) - 1:  # they all close the value as this one did
            return frozenset(alike)
        pieces = ((token, vocabulary.pieces[token]) for token in alike)
        return frozenset(t for t, p in pieces if failed.startswith(p) or p.startswith(failed))

    def _give_up(self, breach: Breach, output: Output) -> Rewound | None:
        """Go back to what the model wrote by itself, which says more than its last resort."""
        self._given_up = True
        tokens = tuple(output.tokens)
        changed = [len(start) for start in self._barred if tokens[: len(start)] == start]
        first = _index_at(output, breach.start)
        keep = min((index for index in changed if index >= first), default=None)
        self._barred = {start: b for start, b in self._barred.items() if len(start) < first}
        if keep is None:
            return None
        return Rewound(keep, f"No retry passed: the first try stands. {breach.violation.message}")


def _index_at(output: Output, offset: int) -> int:
    """The index of the token that wrote the byte at `offset`."""
    end = 0
    for index, piece in enumerate(output.pieces):
        end += len(piece)
        if end > offset:
            return index
    return len(output) - 1
