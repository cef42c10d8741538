"""Validates a correction, and rechecks earlier ones when a batch has another constraint."""

import re
from collections.abc import Iterator

from maskscope.batches.corrections import exact_value, within
from maskscope.batches.results import BatchFiles
from maskscope.batches.review.reviewed_row import ReviewedRow
from maskscope.batches.review.store import CorrectionsFile, ReviewRecord, constraint_hash
from maskscope.batches.rows import BatchRow
from maskscope.batches.spec import BatchSpec
from maskscope.domain.calls import Validate
from maskscope.domain.errors import InputError
from maskscope.domain.kinds import writes_json
from maskscope.domain.messages import msg
from maskscope.domain.request import ConstraintSpec, QuotableText, Task
from maskscope.workers.client import Worker

_FROM_LIST_INDEX = re.compile(r"/\d+(/.*)?$", re.DOTALL)


def task_of(spec: BatchSpec, row: BatchRow) -> Task:
    """The task that a row ran, with its placeholders."""
    items = (item.task for item in spec.items if item.key == row.item)
    variants = (each.request.task for each in spec.variants if each.name == row.variant)
    return next(items, None) or next(variants, spec.tasks[0])


async def validate(grammar: Worker, spec: BatchSpec, row: BatchRow, record: ReviewRecord) -> None:
    """Raises InputError if the row would break its constraint with the record's corrections."""
    task = task_of(spec, row)
    cells = [QuotableText(column=name, text=text) for name, text in row.inputs.items()]
    constraint = (task.with_quotable(cells) if cells else task.with_input()).constraint
    text = ReviewedRow(row, record).shown.text
    for violation in await grammar.ask(Validate(constraint, text)):
        raise InputError(msg("The correction was not saved: {why}", why=violation.message))


async def recheck(grammar: Worker, files: BatchFiles, spec: BatchSpec) -> str:
    """Takes back the checked values that a changed constraint refuses, and returns a note."""
    file, now = CorrectionsFile(files, spec), constraint_hash(spec)
    constraint, changed, dropped = spec.tasks[0].with_quotable(()).constraint, [], 0
    for record in [each for each in file.records.values() if each.constraint != now]:
        value = exact_value(record.output)
        is_plain = type(value) is str and not writes_json(constraint.kind)
        violations = await grammar.ask(
            Validate(constraint, str(value) if is_plain else record.output)
        )
        # One about the whole object, such as a new field that is missing, refuses no value.
        refused = [v.pointer for v in violations if v.pointer or not isinstance(value, dict)]
        refused += _undeclared(constraint, record)
        outer = [_FROM_LIST_INDEX.sub("", pointer) for pointer in refused]
        kept = tuple(at for at in record.checked if not any(within(at, each) for each in outer))
        dropped += len(record.checked) - len(kept)
        changed.append(record.replace(checked=kept, constraint=now, fits=not violations))
    if changed:
        file.save(changed)
    note = msg("Reviewed values that no longer fit the constraint: {count:,}.", count=dropped)
    return note if dropped else ""


def _undeclared(constraint: ConstraintSpec, record: ReviewRecord) -> Iterator[str]:
    """The checked fields that have been removed from the schema, or renamed."""
    from maskscope.batches.review.values import field_at, fields_in

    for pointer in record.checked if fields_in(constraint) else ():
        field = "/".join(pointer.split("/")[:2])
        if not field[1:].isdecimal() and field_at(constraint, field) is None:
            yield field
