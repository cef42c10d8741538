"""A request made ready for the model: its constraint read, its prompt encoded, its mask built."""

from dataclasses import dataclass

from maskscope.constraints.base import Constraint
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.request import Request
from maskscope.engine.masks import Mask
from maskscope.engine.model import Model
from maskscope.engine.output import Output
from maskscope.engine.tokenizer import Prompt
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
    output = Output(prompt.tokens, constraint, mask, vocabulary)
    for token in start.kept:
        output.append(token)
        if output.strayed:
            raise InputError(f"The constraint does not allow token {len(output)} of this run.")
    return Scene(request, constraint, prompt, output)
