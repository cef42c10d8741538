"""Prepares a request: reads its constraint, encodes its prompt and compiles its mask."""

from contextlib import nullcontext
from dataclasses import dataclass

from maskscope.constraints.base import Constraint
from maskscope.constraints.plugins import token_filters
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.messages import msg
from maskscope.domain.request import Request
from maskscope.engine.decoding.reasoning import Reasoning
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.model import EngineModel
from maskscope.engine.requests import Decoding, result_of
from maskscope.engine.sampling.filters import TokenFilters
from maskscope.engine.tokenization.tokenizer import Prompt
from maskscope.workers.host import CallContext


@dataclass(frozen=True)
class PreparedRequest:
    """`output` already holds the tokens that the request keeps from an earlier run."""

    request: Request
    constraint: Constraint
    prompt: Prompt
    output: SequenceState


def prepare_request(
    model: EngineModel, request: Request, caller: CallContext
) -> Decoding[PreparedRequest]:
    vocabulary, start = model.tokenizer.vocabulary, request.start
    picked = [] if start.picked is None else [start.picked]
    model.check_origin(start.fingerprint, [*start.kept, *picked])
    overrun = ConstraintError(
        msg(
            "Compiling the constraint for this model's vocabulary took over {limit:g} s.",
            limit=request.compile_seconds,
        ),
        msg("Simplify it, or raise the compile time limit."),
    )
    compiling = model.masks.start(request.task.constraint, request.constrained)
    with nullcontext() if compiling.done() else caller.deadline(request.compile_seconds, overrun):
        compiled = yield from result_of(compiling)
    constraint, mask = compiled.constraint, compiled.new_mask()
    prompt = model.prompt(request.task, constraint)
    named = token_filters(request.task.constraint) if request.constrained else ()
    style, budget = prompt.reasoning_style, request.task.think
    reasoning = (
        Reasoning(style, budget, vocabulary, model.tokenizer.encode_continuation) if style else None
    )
    filters = TokenFilters(named, vocabulary, caller.emit)
    output = SequenceState(prompt.tokens, constraint, mask, vocabulary, filters, reasoning)
    for token in start.kept:
        output.append(token)
        if output.left_grammar:
            raise InputError(
                msg("The constraint does not allow token {step} of this run.", step=output.steps)
            )
    return PreparedRequest(request, constraint, prompt, output)
