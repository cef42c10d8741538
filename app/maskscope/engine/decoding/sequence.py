"""The traced engine's decode loop, which records the logits and the mask of every step."""

from maskscope.constraints.base import GuardFailure
from maskscope.domain.events import Committed, Rewound, Started
from maskscope.domain.examples import FittedWeights
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import Generated
from maskscope.domain.outcome import Finish, Stats
from maskscope.domain.request import Request
from maskscope.domain.serving import ServeOptions
from maskscope.domain.steps import Origin
from maskscope.engine.choosing.chooser import Chooser
from maskscope.engine.choosing.task_state import TaskState
from maskscope.engine.decoding.closing import find_ending
from maskscope.engine.decoding.drafts.drafter import Drafter
from maskscope.engine.decoding.drafts.segments import EarlierOutput
from maskscope.engine.decoding.forced_prefix import encode_prefix
from maskscope.engine.decoding.prepared_request import PreparedRequest
from maskscope.engine.decoding.retries import Decision, GuardRetries
from maskscope.engine.decoding.step_recorder import StepRecorder
from maskscope.engine.decoding.stop_texts import StopTexts, committed_tokens
from maskscope.engine.decoding.whole_values import WholeValues
from maskscope.engine.meter import RunMeter
from maskscope.engine.model import EngineModel
from maskscope.engine.requests import Decoding, Stopped, known_draft
from maskscope.engine.sampling.sampler import Sampler, seed_for
from maskscope.engine.scheduler import Scheduler
from maskscope.workers.host import CallContext


def chooses_whole(request: Request, scheduler: Scheduler) -> bool:
    """A sampled run is meant to vary. A back end that cannot rewind cannot try several values."""
    task = request.task
    is_wanted = task.choose == "whole" and request.constrained and not task.sampling.temperature
    return is_wanted and scheduler.backend.can_rewind


class DecodeSequence:
    """One traced generation. `last_output` is the previous run's text, which drafts may reuse.

    `state` is that of the request's task, unless it is given.
    """

    def __init__(
        self,
        model: EngineModel,
        prepared: PreparedRequest,
        caller: CallContext,
        scheduler: Scheduler,
        meter: RunMeter,
        last_output: EarlierOutput | None = None,
        weights: FittedWeights | None = None,
        state: TaskState | None = None,
    ) -> None:
        self.meter, request = meter, prepared.request
        limits, costs = scheduler.backend.limits, scheduler.costs
        self._backend_name = scheduler.backend.name
        self._model, self._request, self._caller, self._limits = model, request, caller, limits
        self._prepared = prepared
        self.output = output = self._prepared.output
        task, tokenizer = request.task, model.tokenizer
        reasoning_tokens = output.reasoning.longest if output.reasoning else 0
        limits.check(len(self._prepared.prompt.tokens), task.think, reasoning_tokens)
        self._seed = seed_for(task.sampling)
        self._sampler = Sampler(task.sampling, self._seed, len(self._prepared.prompt.tokens))
        self._recorder = StepRecorder(output, tokenizer.vocabulary, self.meter, caller)
        self._drafter = Drafter(
            output, tokenizer, costs, task.prompt, last_output or EarlierOutput()
        )
        self._retries = GuardRetries(tokenizer.vocabulary, output)
        # The steps that the model chose, by index. A retry may change only these.
        self._decisions: dict[int, Decision] = {}
        self._served = request.served or ServeOptions()
        self._stops = StopTexts(self._served.stop)
        self._committed = 0
        self._weights = weights
        self._whole: WholeValues | None = None
        if (
            chooses_whole(request, scheduler)
            and (state := state or model.task_states.of(task)).fields
        ):
            chooser = Chooser(
                state, task, weights, limits.context, costs if request.drafts else None
            )
            self._whole = WholeValues(state, chooser, output)

    @property
    def _budget(self) -> int:
        """The most tokens that the answer may have."""
        before = len(self.output.context) - len(self.output)
        return min(self._request.task.max_tokens, self._limits.context - before)

    def run(self) -> Decoding[Generated]:
        prefix = encode_prefix(self._prepared, self._model.tokenizer, self._limits)
        prompt, output, meter = self._prepared.prompt, self.output, self.meter
        described = self._model.describe(self._limits.context, self._backend_name)
        self._caller.emit(Started(described, prompt.text, len(prompt.tokens), self._seed))
        kept = output.steps
        try:
            if not prefix.in_reasoning:
                yield from self._reason()
            yield from self._recorder.force_tokens(prefix.picked, Origin.PICKED)
            yield from self._recorder.force_tokens(prefix.typed, Origin.TYPED)
            yield from self._reason()
            finish = yield from self._decode()
        except Stopped:
            finish = Finish.STOPPED
        stats = Stats(
            tokens=output.steps - kept,
            seconds=meter.elapsed,
            first_token_seconds=meter.first_token,
            forward_passes=meter.passes,
            mask_seconds=meter.masking,
            drafted_tokens=self._drafter.accepted,
        )
        cut = self._stops.cut(output)
        return Generated(output.text if cut is None else cut, finish, stats, self._weights)

    def _reason(self) -> Decoding[None]:
        """Generates the rest of the reasoning, if there is any."""
        while reasoning := self.output.reasoning:
            distribution = yield from self._recorder.next_distribution(
                known_draft(reasoning.pending)
            )
            with self.meter.on_mask():
                token = self._sampler.choose(distribution, self.output.context)
            assert token is not None
            origin = Origin.CLOSING if reasoning.pending else Origin.SAMPLED
            self._recorder.write(token, distribution, origin)

    def _decode(self) -> Decoding[Finish]:
        output, floor = self.output, len(self.output)
        while not output.ended and self._stops.cut(output) is None:
            if self._served.streamed:
                self._commit()
            if len(output) >= self._budget:
                return (yield from self._at_limit(max(floor, self._committed)))
            if self._whole:
                yield from self._whole.plan()
            distribution = yield from self._recorder.next_distribution(self._draft)
            banned = self._retries.banned_tokens()
            with self.meter.on_mask():
                planned = self._whole.take(distribution, banned) if self._whole else None
                token = (
                    planned.token
                    if planned
                    else self._sampler.choose(distribution, output.context, banned)
                )
            if token is None:
                if banned and self._retry(None):
                    continue
                return Finish.DEAD_END
            origin = Origin.RETRIED if banned else Origin.SAMPLED
            origin = Origin.SCORED if planned and planned.in_value else origin
            choices = planned.choices if planned else ()
            decision, failure = self._recorder.write(token, distribution, origin, choices=choices)
            self._decisions[len(output) - 1] = decision
            self._drafter.observe(token)
            if failure and self._request.constrained:
                self._retry(failure)
        return Finish.COMPLETE

    def _commit(self) -> None:
        """Reports the tokens that can be streamed. No retry may rewind past them afterwards."""
        committed = committed_tokens(self.output, self._stops)
        if committed > self._committed:
            for index in range(self._committed, committed):
                self._decisions.pop(index, None)
            self._committed = committed
            self._caller.emit(Committed(self.output.reasoning_length + committed))

    def _retry(self, failure: GuardFailure | None) -> bool:
        if rewound := self._retries.after(failure, self._decisions):
            self._recorder.rewind(rewound)
            if self._whole:
                self._whole.drop()
        return rewound is not None

    def _draft(self, most: int) -> list[int]:
        most = min(most, self._budget - len(self.output) - 1)
        if self._whole and (planned := self._whole.draft):
            return planned[: max(most, 0)]
        draft = self._drafter.propose(most) if self._request.drafts and most > 0 else []
        blocked = self.output.filters.first_blocked(self.output.data, draft)
        return draft[: blocked[0]] if blocked else draft

    def _at_limit(self, floor: int) -> Decoding[Finish]:
        output, request, tokenizer = self.output, self._request, self._model.tokenizer
        if set(output.allowed().nonzero()[0].tolist()) == tokenizer.vocabulary.stops:
            return Finish.COMPLETE
        if self._budget < request.task.max_tokens:
            self._caller.emit(self._limits.full())
        if not (request.task.close and request.constrained):
            return Finish.LENGTH
        ending = find_ending(self._prepared.constraint, tokenizer, output, floor, self._budget)
        if ending is None:
            return Finish.LENGTH
        if ending.keep < len(output):
            self._recorder.rewind(Rewound(ending.keep, msg("The token limit left no room to end.")))
        yield from self._recorder.force_tokens(ending.tokens, Origin.CLOSING)
        return Finish.CLOSED
