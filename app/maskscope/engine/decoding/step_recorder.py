"""Appends tokens to a sequence, and reports each one as a step."""

from collections.abc import Callable, Sequence

from maskscope.constraints.base import GuardFailure
from maskscope.domain.events import Rewound, Stepped
from maskscope.domain.steps import Origin, Step, WholeChoice
from maskscope.engine.backends.pass_plan import DraftProposer
from maskscope.engine.decoding.retries import Decision
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.meter import RunMeter
from maskscope.engine.requests import Decoding, LogitsRequest, known_draft
from maskscope.engine.sampling.distribution import Distribution
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary
from maskscope.workers.host import CallContext


class StepRecorder:
    def __init__(
        self, output: SequenceState, vocabulary: Vocabulary, meter: RunMeter, caller: CallContext
    ) -> None:
        self._output = output
        self._vocabulary = vocabulary
        self._meter = meter
        self._caller = caller

    def next_distribution(self, propose_draft: DraftProposer | None) -> Decoding[Distribution]:
        masks: list[Flags] = []
        logits = yield LogitsRequest(
            self._output.context, propose_draft, lambda: masks.append(self._output.allowed())
        )
        with self._meter.on_mask():
            allowed = masks[0] if masks else self._output.allowed()
            return Distribution(logits, allowed, self._vocabulary)

    def write(
        self,
        token: int,
        distribution: Distribution,
        origin: Origin,
        disputed: bool = False,
        choices: tuple[WholeChoice, ...] = (),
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
                choices=choices,
            )
            self._caller.emit(Stepped(step))
        self._meter.note_token()
        return Decision(step, forced or 0), location.guard_failure

    def force_tokens(
        self,
        tokens: Sequence[int],
        origin: Origin,
        disputes: Callable[[int, Distribution], bool] | None = None,
    ) -> Decoding[None]:
        """Appends tokens that were not sampled. They still get their real probabilities."""
        for index, token in enumerate(tokens):
            distribution = yield from self.next_distribution(known_draft(tokens[index:]))
            self.write(
                token, distribution, origin, bool(disputes and disputes(token, distribution))
            )

    def rewind(self, rewound: Rewound) -> None:
        """`rewound` counts the tokens of the answer. The reasoning is never rewound."""
        self._output.truncate(rewound.keep)
        self._caller.emit(Rewound(self._output.steps, rewound.reason))
