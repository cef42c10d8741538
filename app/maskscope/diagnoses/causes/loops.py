"""Diagnoses a model that repeated itself until a limit stopped it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from maskscope.constraints.json_schema.validation.scanner import JsonSpan
from maskscope.diagnoses.evidence import Evidence
from maskscope.diagnoses.wording import clipped, on_line, subject
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix
from maskscope.domain.steps import Origin, Step, output_text

_LONGEST_PERIOD = 128
_FEWEST_REPEATS = 3
_FEWEST_TOKENS = 24
_PENALTY_STEP = 0.15


@dataclass(frozen=True, slots=True)
class _Loop:
    """The steps from `start` to `end`, which repeat every `period` steps."""

    start: int
    end: int
    period: int

    @property
    def repeats(self) -> int:
        return (self.end - self.start) // self.period


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    """Ignores a repetition that the model ended by itself, which the prompt may have asked for."""
    steps = evidence.output.steps
    for end in _forced_endings(evidence):
        if loop := _loop_before(steps, end):
            yield _diagnosis(evidence, loop)


def _forced_endings(evidence: Evidence) -> list[int]:
    steps = evidence.output.steps
    closing = [index for index, step in enumerate(steps) if step.origin is Origin.CLOSING]
    cut_off = [len(steps)] if steps and not steps[-1].chosen.special else []
    return [
        *(closing or cut_off)[:1],
        *(intervention.index for intervention in evidence.output.interventions),
    ]


def _loop_before(steps: Sequence[Step], end: int) -> _Loop | None:
    for period in range(1, min(_LONGEST_PERIOD, end // _FEWEST_REPEATS) + 1):
        start = end - period
        while start > 0 and steps[start - 1].chosen.token == steps[start - 1 + period].chosen.token:
            start -= 1
        loop, unit = _Loop(start, end, period), steps[end - period : end]
        is_long = loop.repeats >= _FEWEST_REPEATS and end - start >= _FEWEST_TOKENS
        if is_long and not all(step.fixed for step in unit):
            return loop
    return None


def _diagnosis(evidence: Evidence, loop: _Loop) -> Diagnosis:
    output = evidence.output
    # Skip the first repetition, which may begin with text from before the value.
    first, last = output.starts[loop.start + loop.period], output.starts[loop.end - loop.period]
    parents = [piece for piece in output.pieces if piece.start <= first and last < piece.end]
    parent = parents[-1] if parents else None
    pointer = parent.pointer if parent else ""
    schema = next(iter(evidence.schemas_at(pointer)), None)
    span = schema.span() if schema else evidence.rule_at(last)
    unit = clipped(output_text(output.steps[loop.start : loop.start + loop.period]))
    penalty = round(evidence.task.sampling.repetition_penalty + _PENALTY_STEP, 2)
    label = msg("Set the repetition penalty to {penalty:g}", penalty=penalty)
    return Diagnosis(
        "loop",
        msg("{subject} got stuck in a loop", subject=subject(pointer)),
        msg(
            "The model wrote {text} {count} times in a row, until a limit stopped it. The "
            "constraint{on_line} allows this repetition.",
            text=f'"{unit}"' if unit else msg("white space"),
            count=loop.repeats,
            on_line=on_line(span),
        ),
        pointer,
        min(loop.end, len(output.steps) - 1),
        span,
        (
            Fix(label, repetition_penalty=penalty),
            *(_unique_items(evidence, parent) if parent else ()),
        ),
    )


def _unique_items(evidence: Evidence, parent: JsonSpan) -> tuple[Fix, ...]:
    schemas = evidence.schemas_at(parent.pointer)
    schema = next((each for each in schemas if "array" in each.listed("type")), None)
    if parent.kind != "array" or schema is None or schema["uniqueItems"]:
        return ()
    return evidence.fix(msg("Require unique items"), schema.set("uniqueItems", True))
