"""Lists the rows that a batch must run, and converts a finished run to a row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from maskscope.batches.inputs import Inputs
from maskscope.batches.plans import counts
from maskscope.batches.rows import BatchRow, field_name
from maskscope.batches.scoring import score
from maskscope.batches.spec import ITEM_VALUES, BatchSpec, Variant
from maskscope.domain.outcome import Finish
from maskscope.domain.request import OutputPrefix, Request
from maskscope.domain.steps import Role, Step
from maskscope.domain.templates import filled
from maskscope.runs.fields import fields
from maskscope.runs.recording import Recording

_FORCED_PRESSURE = 0.5  # a token is forced if the mask removed at least this much probability
_CUT_OFF = {
    Finish.LENGTH: "The output was cut off at the token limit.",
    Finish.DEAD_END: "The mask allowed no further token.",
}


@dataclass(frozen=True, slots=True)
class RowSpec:
    """One row to run. The prompts in `template` still contain their placeholders.

    If `unreadable` is set, it says why the row's document could not be read, and nothing is run.
    """

    row: int
    variant: str
    template: Request
    inputs: dict[str, str]
    plan: bool = False
    item: str = ""
    case: int | None = None
    item_values: tuple[str, ...] = ()
    unreadable: str = ""

    def request(self, seed: int) -> Request:
        values = self.inputs | dict(zip(ITEM_VALUES, self.item_values, strict=False))
        return self.template.replace(
            task=filled(self.template.task, values).with_sampling(seed=seed)
        )

    def result(self, recording: Recording, attempt: int) -> BatchRow:
        outcome, started = recording.branch.outcome, recording.started
        text, errors = "", [recording.branch.error]
        if outcome:
            text, errors = outcome.text, [each.message for each in outcome.violations]
            failure = outcome.lapse.message if outcome.lapse else None
            errors[:0] = filter(None, [failure, _CUT_OFF.get(outcome.finish)])
        return BatchRow(
            row=self.row,
            valid=bool(outcome and outcome.valid),
            text=text,
            inputs=self.inputs,
            finish=outcome.finish if outcome else None,
            kind=self.template.task.constraint.kind,
            errors=tuple(errors),
            undecided=bool(outcome and outcome.undecided),
            variant=self.variant,
            plan=self.plan,
            item=self.item,
            case=self.case,
            seed=recording.request.task.sampling.seed,
            attempt=attempt,
            tokens=outcome.stats.tokens if outcome else 0,
            seconds=round(outcome.stats.seconds, 4) if outcome else 0.0,
            forced=_forced(recording.steps),
            quotes=outcome.quotes if outcome else (),
            confidence=outcome.confidence if outcome else {},
            calibrated=bool(outcome and outcome.calibrated),
            not_in_input=outcome.not_in_input if outcome else (),
            correct={} if self.plan or self.item else score(self.inputs, text),
            model=started.model.fingerprint if started else "",
        )


def stages(
    spec: BatchSpec, inputs: Inputs, plans: Mapping[int, BatchRow]
) -> Iterator[Iterator[RowSpec]]:
    """Yields the rows of each variant in turn, and then the items of a two-stage preset.

    This way no variant reloads a model, or benefits from another's cached prompt. All plans must be
    in `plans` before the items are read.
    """
    for variant in spec.variants:
        yield _cases(spec, variant, inputs)
    if spec.items:
        yield _items(spec, plans)


def _cases(spec: BatchSpec, variant: Variant, inputs: Inputs) -> Iterator[RowSpec]:
    request = variant.request
    if spec.items:
        request = request.replace(task=request.task.with_sampling(temperature=0.0))
    for case in range(spec.cases):
        index = case // spec.count
        values, error = inputs.values(index), inputs.unreadable.get(index, "")
        yield RowSpec(case, variant.name, request, values, bool(spec.items), unreadable=error)


def _items(spec: BatchSpec, plans: Mapping[int, BatchRow]) -> Iterator[RowSpec]:
    base, row = spec.variants[0].request, spec.cases
    for case in range(spec.cases):
        plan = plans[case]
        asked, planned = filled(base.task, plan.inputs).prompt, counts(plan, spec.items)
        for item in spec.items:
            template = base.replace(task=item.task, start=OutputPrefix())
            for number in range(1, planned[item.key] + 1):
                values = (asked, str(number))
                yield RowSpec(row, "", template, plan.inputs, False, item.key, case, values)
                row += 1


def _forced(steps: Sequence[Step]) -> tuple[str, ...]:
    return tuple(
        field_name(each.pointer)
        for each in fields(steps)
        if each.role is Role.VALUE and each.masked and steps[each.step].pressure >= _FORCED_PRESSURE
    )
