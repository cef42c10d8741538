"""The traced engine: our own decode loop, which sees every logit and every mask."""

from maskscope.constraints.base import GuardFailure
from maskscope.domain.events import Committed, Rewound, Started
from maskscope.domain.model_calls import Generated
from maskscope.domain.outcome import Finish, Stats
from maskscope.domain.request import Request
from maskscope.domain.serving import ServeOptions
from maskscope.domain.steps import Origin
from maskscope.engine.backends.predictor import Predictor
from maskscope.engine.decoding.closing import find_ending
from maskscope.engine.decoding.drafts.drafter import Drafter
from maskscope.engine.decoding.forced_prefix import encode_prefix
from maskscope.engine.decoding.prepared_request import prepare_request
from maskscope.engine.decoding.retries import Decision, GuardRetries
from maskscope.engine.decoding.step_recorder import StepRecorder, Stopped, known
from maskscope.engine.decoding.stop_texts import StopTexts, settled_tokens
from maskscope.engine.decoding.timer import RunTimer
from maskscope.engine.model import EngineModel
from maskscope.engine.sampling.sampler import Sampler, seed_for
from maskscope.workers.host import CallContext


class DecodeSequence:
    def __init__(
        self, model: EngineModel, predictor: Predictor, request: Request, job: CallContext
    ) -> None:
        self._clock = RunTimer()
        self._model, self._predictor, self._request, self._job = model, predictor, request, job
        self._scene = prepare_request(model, request, job)
        self._output = output = self._scene.output
        task, tokenizer = request.task, model.tokenizer
        self._room = predictor.network.room
        self._room.check(len(self._scene.prompt.tokens), output.open_thought)
        self._seed = seed_for(task.sampling)
        self._sampler = Sampler(task.sampling, self._seed)
        self._stepper = StepRecorder(output, predictor, tokenizer.vocabulary, self._clock, job)
        self._drafter = Drafter(output, tokenizer, predictor.costs, task.prompt, model.last_output)
        self._retries = GuardRetries(tokenizer.vocabulary, output)
        # The steps that the model chose, by index. Only these may be taken back.
        self._decisions: dict[int, Decision] = {}
        self._served = request.served or ServeOptions()
        self._stops = StopTexts(self._served.stop)
        self._settled = 0

    @property
    def _budget(self) -> int:
        """The most tokens of answer."""
        before = len(self._output.context) - len(self._output)
        return min(self._request.task.max_tokens, self._room.context - before)

    def generate(self) -> Generated:
        given = encode_prefix(self._scene, self._model.tokenizer, self._room)
        prompt, output, clock = self._scene.prompt, self._output, self._clock
        described = self._model.describe(self._room.context)
        self._job.emit(Started(described, prompt.text, len(prompt.tokens), self._seed))
        passes, kept = self._predictor.passes, output.steps
        try:
            if not given.in_thought:
                self._think()
            self._stepper.force_tokens(given.picked, Origin.PICKED)
            self._stepper.force_tokens(given.typed, Origin.TYPED)
            self._think()
            finish = self._decode()
        except Stopped:
            finish = Finish.STOPPED
        self._model.last_output = output.data
        stats = Stats(
            tokens=output.steps - kept,
            seconds=clock.elapsed,
            first_token_seconds=clock.first_token,
            forward_passes=self._predictor.passes - passes,
            mask_seconds=clock.masking,
            drafted_tokens=self._drafter.accepted,
        )
        cut = self._stops.cut(output)
        return Generated(output.text if cut is None else cut, finish, stats)

    def _think(self) -> None:
        """Write what is left of the thought, if there is one."""
        while thought := self._output.open_thought:
            distribution = self._stepper.next_distribution(known(thought.due))
            with self._clock.on_mask():
                token = self._sampler.choose(distribution, self._output.context)
            assert token is not None
            origin = Origin.CLOSING if thought.due else Origin.SAMPLED
            self._stepper.write(token, distribution, origin)

    def _decode(self) -> Finish:
        output, floor = self._output, len(self._output)
        while not output.ended and self._stops.cut(output) is None:
            if self._served.streamed:
                self._settle()
            if len(output) >= self._budget:
                return self._at_limit(max(floor, self._settled))
            distribution = self._stepper.next_distribution(self._draft)
            barred = self._retries.barred_tokens()
            with self._clock.on_mask():
                token = self._sampler.choose(distribution, output.context, barred)
            if token is None:
                if barred and self._retry(None):
                    continue
                return Finish.DEAD_END
            origin = Origin.RETRIED if barred else Origin.SAMPLED
            decision, breach = self._stepper.write(token, distribution, origin)
            self._decisions[len(output) - 1] = decision
            self._drafter.observe(token)
            if breach and self._request.constrained:
                self._retry(breach)
        return Finish.COMPLETE

    def _settle(self) -> None:
        """What a client has been sent cannot be taken back, so no retry may go back that far."""
        settled = settled_tokens(self._output, self._stops)
        if settled > self._settled:
            for index in range(self._settled, settled):
                self._decisions.pop(index, None)
            self._settled = settled
            self._job.emit(Committed(self._output.thought_length + settled))

    def _retry(self, breach: GuardFailure | None) -> bool:
        if rewound := self._retries.after(breach, self._decisions):
            self._stepper.rewind(rewound)
        return rewound is not None

    def _draft(self, most: int) -> list[int]:
        room = min(most, self._budget - len(self._output) - 1)
        draft = self._drafter.propose(room) if self._request.drafts and room > 0 else []
        blocked = self._output.filters.first_blocked(self._output.data, draft)
        return draft[: blocked[0]] if blocked else draft

    def _at_limit(self, floor: int) -> Finish:
        output, request, tokenizer = self._output, self._request, self._model.tokenizer
        if set(output.allowed().nonzero()[0].tolist()) == tokenizer.vocabulary.stops:
            return Finish.COMPLETE
        if self._budget < request.task.max_tokens:
            self._job.emit(self._room.full())
        if not (request.task.close and request.constrained):
            return Finish.LENGTH
        ending = find_ending(self._scene.constraint, tokenizer, output, floor, self._budget)
        if ending is None:
            return Finish.LENGTH
        if ending.keep < len(output):
            self._stepper.rewind(Rewound(ending.keep, "The token limit left no room to end."))
        self._stepper.force_tokens(ending.tokens, Origin.CLOSING)
        return Finish.CLOSED
