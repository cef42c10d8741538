"""After a guard has failed: where to go back to, and what not to write there again."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from maskscope.constraints.base import GuardFailure
from maskscope.domain.events import Rewound
from maskscope.domain.steps import Step
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.tokenization.vocabulary import Vocabulary

TRIES_PER_VALUE = 12
TRIES_PER_RUN = 96
# After this many, the value may be one too many, so the choice that opened it is in play too.
_TRIES_INSIDE = 6
# Stands for the stop token in a barred text. No output can hold it: it is not UTF-8.
_END = b"\xff"


@dataclass(frozen=True, slots=True)
class Decision:
    """A step that the model took. The grammar had settled its first `forced` bytes."""

    step: Step
    forced: int


@dataclass(frozen=True, slots=True)
class _Turn:
    """Another way to go at a step: anything but `barred`, the text up to its first free byte."""

    index: int
    barred: bytes
    odds: float


class GuardRetries:
    """Changes a failed value where the model was least sure of it.

    It bars text rather than tokens, so that another split of the same text is no way round.
    """

    def __init__(self, vocabulary: Vocabulary, output: SequenceState) -> None:
        self._vocabulary = vocabulary
        self._output = output
        self._barred: list[bytes] = []
        self._tries: Counter[int] = Counter()
        self._breach: GuardFailure | None = None
        self._given_up = False

    def barred_tokens(self) -> list[int]:
        if not self._barred:
            return []
        data, vocabulary = self._output.data, self._vocabulary
        rests = (text[len(data) :] for text in self._barred if text.startswith(data))
        ways = (vocabulary.stops if r == _END else vocabulary.starting_with(r) for r in rests if r)
        return [token for tokens in ways for token in tokens]

    def after(
        self, breach: GuardFailure | None, decisions: Mapping[int, Decision]
    ) -> Rewound | None:
        """Where to go back to, or None to carry on. Only `decisions` may be taken back.

        Without a `breach`, the bars have left no token, and the last one is still to be mended.
        """
        breach = self._breach = breach or self._breach
        if breach is None or self._given_up:
            return None
        self._tries[breach.start] += 1
        tries, first = self._tries[breach.start], self._index_at(breach.start)
        turns = []
        if tries <= TRIES_PER_VALUE and self._tries.total() <= TRIES_PER_RUN:
            turns = list(self._turns(range(first, len(self._output)), decisions))
            if not turns or tries > _TRIES_INSIDE:
                turns += islice(self._turns(range(first - 1, -1, -1), decisions), 1)
        if not turns:
            return self._give_up(breach, max(first, min(decisions, default=len(self._output))))
        turn = max(turns, key=lambda turn: turn.odds)
        self._barred.append(turn.barred)
        return Rewound(turn.index, breach.violation.message)

    def _turns(self, indices: range, decisions: Mapping[int, Decision]) -> Iterator[_Turn]:
        for index in indices:
            if index not in decisions or decisions[index].step.fixed:
                continue
            step, before = decisions[index].step, b"".join(self._output.pieces[:index])
            barred = before + (step.output[: decisions[index].forced + 1] or _END)
            others = [
                other.probability
                for other in step.candidates
                if other.allowed
                and not (before + (_END if other.special else other.data)).startswith(
                    (barred, *self._barred)
                )
            ]
            if others:
                yield _Turn(index, barred, max(others) / max(step.chosen.probability, 1e-300))

    def _give_up(self, breach: GuardFailure, first: int) -> Rewound | None:
        """Go back to what the model wrote by itself, which says more than its last resort."""
        self._given_up = True
        barred, self._barred = self._barred, []
        if not barred:
            return None
        return Rewound(first, f"No retry passed, so this one stands. {breach.violation.message}")

    def _index_at(self, offset: int) -> int:
        """The index of the token that wrote the byte at `offset`, or the count if none has."""
        end = 0
        for index, piece in enumerate(self._output.pieces):
            end += len(piece)
            if end > offset:
                return index
        return len(self._output)
