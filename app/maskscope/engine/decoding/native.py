"""The native engine: OpenVINO GenAI generates the output, and a replay records its trace."""

import codecs
import math
from dataclasses import dataclass

import openvino_genai as genai

from maskscope.constraints.grammar.binding import quote_citations
from maskscope.constraints.grammar.ebnf_text import to_portable_ebnf
from maskscope.constraints.plugins import token_filters
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import InputError
from maskscope.domain.events import Notice, Progress, Rewound, Started, Streamed
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import Generated
from maskscope.domain.outcome import Finish, Stats
from maskscope.domain.request import ConstraintSpec, OutputPrefix, Request, Sampling
from maskscope.domain.steps import Origin
from maskscope.engine.backends.pipeline import (
    LANGUAGES,
    NativePipeline,
    constrain,
    generation_config,
)
from maskscope.engine.decoding.prepared_request import prepare_request
from maskscope.engine.decoding.step_recorder import StepRecorder
from maskscope.engine.meter import RunMeter
from maskscope.engine.model import EngineModel
from maskscope.engine.requests import Decoding, Stopped
from maskscope.engine.sampling.distribution import Distribution
from maskscope.engine.sampling.sampler import seed_for
from maskscope.workers.host import CallContext

# The two engines round differently, so a near tie does not count as a disagreement.
_CLEARLY_LIKELIER = math.log(3)


@dataclass(frozen=True)
class NativeOutput:
    generated: Generated
    tokens: list[int]


def refuse_unsupported(request: Request) -> None:
    if request.start != OutputPrefix():
        raise InputError(
            msg("The native engine cannot start from a prefix."), msg("Use the traced engine.")
        )
    if request.task.think:
        raise InputError(
            msg(
                "The native engine cannot think first: its constraint applies from the first token."
            ),
            msg("Use the traced engine, or set the thinking budget to 0."),
        )
    spec = request.task.constraint.for_other_engines()
    if request.constrained and spec.may_quote:
        for cited in quote_citations(read_constraint(spec).grammar):
            message = msg("The native engine cannot enforce `x-quote`.")
            raise InputError(message, msg("Use the traced engine."), cited.span)


def generate_natively(
    model: EngineModel, pipeline: NativePipeline, request: Request, caller: CallContext
) -> NativeOutput:
    task, vocabulary = request.task, model.tokenizer.vocabulary
    constraint = read_constraint(task.constraint)
    meter = RunMeter()
    prompt = model.prompt(request.as_traced().task, constraint)  # as the replay will have it
    budget = pipeline.limits.budget(len(prompt.tokens), task.max_tokens)
    seed = seed_for(task.sampling)
    config = generation_config(task.sampling, seed, budget, vocabulary.stops)
    if request.constrained:
        constrain(config, *native_form(task.constraint))
        if constraint.grammar.is_narrowed:
            message = msg(
                "The native engine cannot allow keys in any order. It keeps the schema's."
            )
            caller.emit(Notice(message))
        for each in token_filters(task.constraint):
            message = msg(
                "The native engine cannot apply the token filter `{name}`. The replay marks "
                "the tokens that it would have blocked.",
                name=each.name,
            )
            caller.emit(Notice(message))
    caller.emit(
        Started(model.describe(pipeline.limits.context), prompt.text, len(prompt.tokens), seed)
    )
    decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def on_token(token: int) -> bool:
        meter.note_token()
        caller.emit(Streamed(decoder.decode(vocabulary.pieces[token])))
        return not caller.stopped

    tokens = pipeline.generate(prompt.tokens, config, on_token)
    stats = Stats(len(tokens), meter.elapsed, meter.first_token, forward_passes=len(tokens))
    finish = Finish.STOPPED if caller.stopped else Finish.COMPLETE
    if len(tokens) >= budget and tokens[-1] not in vocabulary.stops:
        finish = Finish.LENGTH
        if budget < task.max_tokens:
            caller.emit(pipeline.limits.full())
    text = vocabulary.text_of(tokens).decode(errors="replace")
    return NativeOutput(Generated(text, finish, stats), tokens)


def native_form(spec: ConstraintSpec) -> tuple[str, str]:
    """The constraint in a language that GenAI reads. Any kind can fall back to EBNF."""
    constraint = read_constraint(spec.for_other_engines())
    language = constraint.native_kind or spec.kind
    if language in LANGUAGES:
        return language, constraint.native
    return "ebnf", to_portable_ebnf(constraint.grammar)


def warm_up(model: EngineModel, pipeline: NativePipeline, request: Request) -> None:
    """Triggers a new pipeline's one-off work, without caching the real prompt or grammar."""
    prompt = model.prompt(request.task, read_constraint(request.task.constraint))
    config: genai.GenerationConfig = generation_config(
        Sampling(), None, 4, model.tokenizer.vocabulary.stops
    )
    constrain(config, "regex", "[a-z]{40}")
    pipeline.generate(prompt.tokens[::-1], config, lambda token: True)


def replay(
    model: EngineModel, request: Request, tokens: list[int], caller: CallContext
) -> Decoding[None]:
    caller.emit(Progress(msg("Replaying the tokens")))
    output = (yield from prepare_request(model, request.as_traced(), caller)).output
    sampling = request.task.sampling
    takes_likeliest = sampling.temperature == 0 and not sampling.has_penalty

    def disputes(token: int, distribution: Distribution) -> bool:
        if not distribution.allowed[token]:
            return True
        lead = distribution.scores.max() - distribution.logits[token]
        return takes_likeliest and bool(lead > _CLEARLY_LIKELIER)

    recorder = StepRecorder(output, model.tokenizer.vocabulary, RunMeter(), caller)
    try:
        yield from recorder.force_tokens(tokens, Origin.REPLAYED, disputes)
    except Stopped:
        # A partial trace could be mistaken for the trace of the whole output.
        caller.emit(Rewound(0, msg("The replay was stopped.")))
        caller.emit(Notice(msg("The replay was stopped, so this output has no trace.")))
