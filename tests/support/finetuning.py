"""A small labelled task to fine-tune on."""

import json
from itertools import product

from maskscope.domain.examples import Example
from maskscope.domain.request import ConstraintSpec, new_task

TEXT = {"type": ["string", "null"]}
SCHEMA = {"type": "object", "properties": {"who": TEXT, "city": TEXT}, "required": ["who", "city"]}
PEOPLE = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
ROWS = [
    {
        "text": f"{who} is in {city}" if city else f"{who} left",
        "expected": {"who": who, "city": city},
    }
    for who, city in product(PEOPLE, ("Rome", "Oslo", "Lima", None))
]


def labelled_task(rows=ROWS, schema=SCHEMA, prompt="{{text}}"):
    examples = [
        Example(inputs={"text": row["text"]}, expected=json.dumps(row["expected"])) for row in rows
    ]
    spec = ConstraintSpec(source=json.dumps(schema))
    return new_task(spec, prompt=prompt, examples=examples)
