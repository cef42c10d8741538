"""Plans: the first-stage outputs that say how many of each item to generate."""

import json
from collections.abc import Sequence

from maskscope.batches.rows import BatchRow, ExactNumber
from maskscope.documents.presets import PlanItem

MAX_ITEMS = 10_000  # per key, for a plan whose schema sets no maximum
_DEFAULT_MAXIMUM = 100


def plan_schema(items: Sequence[PlanItem]) -> str:
    count = {"type": "integer", "minimum": 0, "maximum": _DEFAULT_MAXIMUM}
    keys = [item.key for item in items]
    schema = {"type": "object", "properties": dict.fromkeys(keys, count), "required": keys}
    return json.dumps(schema, indent=2, ensure_ascii=False)


def counts(plan: BatchRow, items: Sequence[PlanItem]) -> dict[str, int]:
    """The planned count of each item. It is 0 for a missing key, and for an invalid plan."""
    return {item.key: int(float(plan.cells.get(item.key) or 0)) for item in items}


def plan_errors(plan: BatchRow, items: Sequence[PlanItem]) -> tuple[str, ...]:
    """The reasons why a valid output cannot be used as a plan. They are stored, so in English."""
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
