"""A plan: the counts that say how many of each item to make."""

import json
from collections.abc import Sequence

from maskscope.batches.rows import BatchRow, ExactNumber
from maskscope.documents.presets import PlanItem

MAX_ITEMS = 10_000  # of one kind, for a plan whose schema sets no maximum
_DEFAULT_MAXIMUM = 100


def plan_schema(items: Sequence[PlanItem]) -> str:
    count = {"type": "integer", "minimum": 0, "maximum": _DEFAULT_MAXIMUM}
    keys = [item.key for item in items]
    schema = {"type": "object", "properties": dict.fromkeys(keys, count), "required": keys}
    return json.dumps(schema, indent=2, ensure_ascii=False)


def counts(plan: BatchRow, items: Sequence[PlanItem]) -> dict[str, int]:
    """A key that the plan leaves out counts as 0, and so does all of a plan that is not valid."""
    return {item.key: int(float(plan.cells.get(item.key) or 0)) for item in items}


def plan_errors(plan: BatchRow, items: Sequence[PlanItem]) -> tuple[str, ...]:
    """Why an output that fits its schema is still no plan."""
    if not any(item.key in plan.cells for item in items):
        return (f"The plan has none of the keys {', '.join(f'`{i.key}`' for i in items)}.",)
    return tuple(
        f"The plan's `{item.key}` is not a whole number from 0 to {MAX_ITEMS:,}."
        for item in items
        if item.key in plan.cells and not _is_count(plan.cells[item.key])
    )


def _is_count(cell: object) -> bool:
    return (
        isinstance(cell, ExactNumber) and float(cell).is_integer() and 0 <= float(cell) <= MAX_ITEMS
    )
