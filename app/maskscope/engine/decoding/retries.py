"""Retries after a guard fails: chooses where to rewind to, and which text to ban there."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from maskscope.constraints.base import GuardFailure
from maskscope.domain.events import Rewound
from maskscope.domain.messages import msg
from maskscope.domain.steps import Step
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.tokenization.vocabulary import Vocabulary

TRIES_PER_VALUE = 12
TRIES_PER_RUN = 96
# After this many tries, also retry the step that opened the value: it may be a surplus item.
_TRIES_INSIDE = 6
# Stands for the stop token in a banned text. No output can hold it: it is not UTF-8.
_END = b"\xff"


@dataclass(frozen=True, slots=True)
class Decision:
    """A step that the model chose. The grammar forced its first `forced` bytes."""

    step: Step
    forced: int


@dataclass(frozen=True, slots=True)
class _RetryPoint:
    """A step at which to retry. `banned` is the output up to and including its first free byte."""

    index: int
    banned: bytes
    odds: float


class GuardRetries:
    """Retries a rejected value from the step at which the model was least sure.

    It bans text, not tokens, so that another tokenization of the same text is banned too.
    """

    def __init__(self, vocabulary: Vocabulary, output: SequenceState) -> None:
        self._vocabulary = vocabulary
        self._output = output
        self._banned: list[bytes] = []
        self._tries: Counter[int] = Counter()
        self._failure: GuardFailure | None = None
        self._given_up = False

    def banned_tokens(self) -> list[int]:
        if not self._banned:
            return []
        data, vocabulary = self._output.data, self._vocabulary
        rests = (text[len(data) :] for text in self._banned if text.startswith(data))
        ways = (vocabulary.stops if r == _END else vocabulary.starting_with(r) for r in rests if r)
        return [token for tokens in ways for token in tokens]

    def after(
        self, failure: GuardFailure | None, decisions: Mapping[int, Decision]
    ) -> Rewound | None:
        """Returns where to rewind to, or None to continue. Only `decisions` may be changed.

        Without a `failure`, the bans have left no token, and the previous failure is retried.
        """
        failure = self._failure = failure or self._failure
        if failure is None or self._given_up:
            return None
        self._tries[failure.start] += 1
        tries, first = self._tries[failure.start], self._index_at(failure.start)
        points = []
        if tries <= TRIES_PER_VALUE and self._tries.total() <= TRIES_PER_RUN:
            points = list(self._retry_points(range(first, len(self._output)), decisions))
            if not points or tries > _TRIES_INSIDE:
                points += islice(self._retry_points(range(first - 1, -1, -1), decisions), 1)
        if not points:
            return self._give_up(failure, max(first, min(decisions, default=len(self._output))))
        point = max(points, key=lambda point: point.odds)
        self._banned.append(point.banned)
        return Rewound(point.index, failure.violation.message)

    def _retry_points(
        self, indices: range, decisions: Mapping[int, Decision]
    ) -> Iterator[_RetryPoint]:
        for index in indices:
            if index not in decisions or decisions[index].step.fixed:
                continue
            step, before = decisions[index].step, b"".join(self._output.pieces[:index])
            banned = before + (step.output[: decisions[index].forced + 1] or _END)
            others = [
                other.probability
                for other in step.candidates
                if other.allowed
                and not (before + (_END if other.special else other.data)).startswith(
                    (banned, *self._banned)
                )
            ]
            if others:
                yield _RetryPoint(index, banned, max(others) / max(step.chosen.probability, 1e-300))

    def _give_up(self, failure: GuardFailure, first: int) -> Rewound | None:
        """Lifts the bans, as the model's first attempt is more informative than its last."""
        self._given_up = True
        banned, self._banned = self._banned, []
        if not banned:
            return None
        return Rewound(
            first,
            msg(
                "All retries failed, so the model's original value is kept. {why}",
                why=failure.violation.message,
            ),
        )

    def _index_at(self, offset: int) -> int:
        """The index of the token that wrote the byte at `offset`, or the count if none has."""
        end = 0
        for index, piece in enumerate(self._output.pieces):
            end += len(piece)
            if end > offset:
                return index
        return len(self._output)
