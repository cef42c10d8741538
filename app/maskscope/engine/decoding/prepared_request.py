"""A request made ready for the model: its constraint read, its prompt encoded, its mask built."""

from dataclasses import dataclass

from maskscope.constraints.base import Constraint
from maskscope.constraints.plugins import token_filters
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.request import Request
from maskscope.engine.decoding.reasoning import Thought
from maskscope.engine.decoding.sequence_state import Output
from maskscope.engine.model import Model
from maskscope.engine.sampling.filters import Filters
from maskscope.engine.sampling.masks import Mask
from maskscope.engine.tokenization.tokenizer import Prompt
from maskscope.workers.host import Job


@dataclass(frozen=True)
class Scene:
    """`output` already holds the tokens that the request keeps from an earlier run."""

    request: Request
    constraint: Constraint
    prompt: Prompt
    output: Output


def set_scene(model: Model, request: Request, job: Job) -> Scene:
    vocabulary, start = model.tokenizer.vocabulary, request.start
    picked = [] if start.picked is None else [start.picked]
    model.check_origin(start.fingerprint, [*start.kept, *picked])
    overrun = ConstraintError(
        f"The constraint took more than the limit of {request.compile_seconds:g} s to compile for "
        f"this model's vocabulary.",
        "Simplify it, or raise the limit.",
    )
    with job.deadline(request.compile_seconds, overrun):
        constraint = read_constraint(request.task.constraint)
        mask = model.masks.compile(constraint.grammar) if request.constrained else Mask(vocabulary)
    prompt = model.prompt(request.task, constraint)
    named = token_filters(request.task.constraint) if request.constrained else ()
    style, budget = prompt.thought_style, request.task.think
    thought = Thought(style, budget, vocabulary, model.tokenizer.spell) if style else None
    filters = Filters(named, vocabulary, job.emit)
    output = Output(prompt.tokens, constraint, mask, vocabulary, filters, thought)
    for token in start.kept:
        output.append(token)
        if output.strayed:
            raise InputError(f"The constraint does not allow token {output.steps} of this run.")
    return Scene(request, constraint, prompt, output)
