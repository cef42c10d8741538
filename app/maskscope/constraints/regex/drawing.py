"""Handles the grammar worker's `DrawAutomaton` call."""

from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.patterns import parse_pattern
from maskscope.constraints.patterns.diagram import draw_pattern
from maskscope.constraints.regex.constraint import RegexConstraint
from maskscope.constraints.registry import read_constraint
from maskscope.domain.diagram import Diagram, DrawAutomaton
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.messages import msg
from maskscope.workers.host import CallContext


def draw_automaton(call: DrawAutomaton, context: CallContext) -> Diagram | str:
    message = msg("Drawing took longer than the limit of {n:g} s.", n=COMPILE_SECONDS)
    with context.deadline(COMPILE_SECONDS, ConstraintError(message)):
        constraint = read_constraint(call.spec)
        while isinstance(constraint, EmbeddedConstraint):
            constraint = constraint.inner
        if not isinstance(constraint, RegexConstraint):
            return msg("Only a regex has a state machine to draw.")
        return draw_pattern(parse_pattern(constraint.native, lambda start, end: None))
