"""Handles the grammar worker's `DrawAutomaton` call."""

from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.patterns import parse_pattern
from maskscope.constraints.patterns.diagram import draw_pattern
from maskscope.constraints.regex.constraint import RegexConstraint
from maskscope.constraints.registry import read_constraint
from maskscope.domain.diagram import Diagram
from maskscope.domain.messages import msg
from maskscope.domain.request import ConstraintSpec


def draw_automaton(spec: ConstraintSpec) -> Diagram | str:
    constraint = read_constraint(spec)
    while isinstance(constraint, EmbeddedConstraint):
        constraint = constraint.inner
    if not isinstance(constraint, RegexConstraint):
        return msg("Only a regex has a state machine to draw.")
    return draw_pattern(parse_pattern(constraint.native, lambda start, end: None))
