"""Explains how the constraint changed a run's output, and suggests fixes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from maskscope.constraints.base import Constraint
from maskscope.diagnoses.causes import (
    alternatives,
    endings,
    enums,
    escapes,
    invented,
    keys,
    limits,
    loops,
    lost_keys,
    nulls,
    numbers,
    preamble,
    spacing,
    tools,
)
from maskscope.diagnoses.evidence import Evidence
from maskscope.diagnoses.interventions import OutputPart, TracedOutput
from maskscope.domain.outcome import Diagnosis, Probe
from maskscope.domain.request import Task
from maskscope.domain.steps import Step

_MOST_PROBES = 4
_MOST_PER_CAUSE = 3

# Causes that change a value come first. Each step keeps only the first diagnosis found for it.
_CAUSES: tuple[Callable[[Evidence], Iterable[Diagnosis]], ...] = (
    tools.find,
    nulls.find,
    enums.find,
    alternatives.find,
    loops.find,
    numbers.find,
    limits.find,
    escapes.find,
    lost_keys.find,
    endings.find,
    spacing.find,
    keys.find,
    preamble.find,
)


def probe_points(constraint: Constraint, steps: Sequence[Step]) -> tuple[int, ...]:
    """The steps from which to generate without the mask, most informative first."""
    interventions = sorted(
        TracedOutput(constraint, steps).interventions,
        key=lambda intervention: (
            list(OutputPart).index(intervention.place),
            -intervention.step.pressure,
        ),
    )
    return tuple(intervention.index for intervention in interventions[:_MOST_PROBES])


def diagnose(
    constraint: Constraint, task: Task, steps: Sequence[Step], probes: Sequence[Probe]
) -> tuple[Diagnosis, ...]:
    evidence = Evidence(constraint, task, steps, probes)
    by_step: dict[int, Diagnosis] = {}
    for find in _CAUSES:
        for diagnosis in islice(find(evidence), _MOST_PER_CAUSE):
            by_step.setdefault(diagnosis.step, diagnosis)
    # The mask's part in a value is the better explanation, where it had one.
    explained = {diagnosis.pointer for diagnosis in by_step.values()}
    others = (each for each in invented.find(evidence) if each.pointer not in explained)
    return (*by_step.values(), *islice(others, 2 * _MOST_PER_CAUSE))
