"""A recorded batch of orders, to review."""

import json

from maskscope.batches import writing
from maskscope.batches.results import BatchFiles
from maskscope.batches.review.store import ReviewRecord, constraint_hash
from maskscope.domain.request import ConstraintSpec
from tests.support.batches import make_job, make_row

ORDER = ConstraintSpec(
    source=json.dumps(
        {
            "type": "object",
            "properties": {
                "customer": {"type": "string"},
                "total": {"type": ["number", "null"]},
                "delivery": {"enum": ["standard", "express"]},
            },
            "required": ["customer", "total", "delivery"],
        }
    )
)


def order(number, **changes):
    return {"customer": f"Shop {number}", "total": number + 0.5, "delivery": "express"} | changes


def order_text(number):
    return f"<b>Shop {number}</b> pays {number},50 EUR for express delivery."


def order_row(number, sure=0.99, inputs=None, **changes):
    return make_row(
        number,
        json.dumps(order(number, **changes)),
        inputs={"text": order_text(number)} | (inputs or {}),
        confidence={"/customer": 0.99, "/total": sure, "/delivery": 0.95},
    )


def record_orders(path, rows, constraint=ORDER):
    """Writes the inputs too, so that the batch can be run again."""
    rows, files, table = list(rows), BatchFiles(path), path.with_name("orders.jsonl")
    table.write_text("".join(json.dumps(row.inputs) + "\n" for row in rows), encoding="utf-8")
    job = make_job(inputs=table).replace(input_rows=len(rows))
    (variant,) = job.variants
    request = variant.request.replace(task=variant.request.task.replace(constraint=constraint))
    writing.begin(files, job.replace(variants=(variant.replace(request=request),)))
    with path.open("wb") as file:
        file.writelines(row.model_copy(update={"variant": variant.name}).line() for row in rows)
    return files


def decide(index, position, decision):
    reviewed = index.reviewed(position)
    output, checked = decision(reviewed)
    key, constraint = index.corrections.key(reviewed.row), constraint_hash(index.results.spec)
    index.save(ReviewRecord(key=key, output=output, checked=checked, constraint=constraint))


def review_row(index, position, **right):
    """Corrects these fields, and accepts the others."""
    for name, value in right.items():
        decide(index, position, lambda row, n=name, v=value: row.correcting(f"/{n}", json.dumps(v)))
    decide(index, position, lambda row: row.accepting(c.pointer for c in row.cells.values()))
