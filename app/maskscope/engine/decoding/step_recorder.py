"""Writes tokens to an output, measuring and reporting each."""

from collections.abc import Callable, Sequence

from maskscope.constraints.base import GuardFailure
from maskscope.domain.events import Progress, Rewound, Stepped
from maskscope.domain.steps import Origin, Step
from maskscope.engine.backends.predictor import DraftProposer, Predictor
from maskscope.engine.decoding.retries import Decision
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.meter import RunMeter
from maskscope.engine.sampling.distribution import Distribution
from maskscope.engine.tokenization.vocabulary import Vocabulary
from maskscope.workers.host import CallContext


class Stopped(Exception):
    """The caller has asked the job to stop."""


def watch(caller: CallContext) -> Callable[[float], None]:
    """Reports the reading of a long prompt, and gives it up on Stop."""

    def report(share: float) -> None:
        if caller.stopped:
            raise Stopped
        caller.emit(Progress("Reading the prompt", share))

    return report


class StepRecorder:
    def __init__(
        self,
        output: SequenceState,
        predictor: Predictor,
        vocabulary: Vocabulary,
        meter: RunMeter,
        caller: CallContext,
    ) -> None:
        self._output = output
        self._predictor = predictor
        self._vocabulary = vocabulary
        self._meter = meter
        self._caller = caller

    def next_distribution(self, ahead: DraftProposer | None) -> Distribution:
        """Waits out a pause, and raises `Stopped` on Stop."""
        with self._meter.stopped():
            self._caller.hold()
        if self._caller.stopped:
            raise Stopped
        logits = self._predictor.logits(self._output.context, ahead, watch(self._caller))
        with self._meter.on_mask():
            return Distribution(logits, self._output.allowed(), self._vocabulary)

    def write(
        self, token: int, distribution: Distribution, origin: Origin, disputed: bool = False
    ) -> tuple[Decision, GuardFailure | None]:
        with self._meter.on_mask():
            forced = distribution.forced_bytes(token, self._output.forced)
            location = self._output.append(token)
            step = Step(
                chosen=distribution.candidate(token),
                candidates=distribution.candidates(),
                allowed_mass=distribution.allowed_mass,
                allowed_count=len(distribution.tokens),
                origin=origin,
                fixed=forced == len(self._vocabulary.pieces[token]),
                pointer=location.pointer,
                role=location.role,
                disputed=disputed,
            )
            self._caller.emit(Stepped(step))
        self._meter.note_token()
        return Decision(step, forced or 0), location.breach

    def force_tokens(
        self,
        tokens: Sequence[int],
        origin: Origin,
        disputes: Callable[[int, Distribution], bool] | None = None,
    ) -> None:
        """Write tokens that the model had no say in. They still get their real probabilities."""
        for index, token in enumerate(tokens):
            distribution = self.next_distribution(known_draft(tokens[index:]))
            self.write(
                token, distribution, origin, bool(disputes and disputes(token, distribution))
            )

    def rewind(self, rewound: Rewound) -> None:
        """`rewound` counts the tokens of the answer. A thought is never taken back."""
        self._output.truncate(rewound.keep)
        self._caller.emit(Rewound(self._output.steps, rewound.reason))


def known_draft(tokens: Sequence[int]) -> DraftProposer:
    """A draft that is sure to be right."""
    return lambda most: tokens[:most]
