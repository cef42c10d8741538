"""Small model-labelled tasks, for the tests of examples and of choosing whole values."""

import json
from itertools import product

from maskscope.domain.examples import Example
from maskscope.domain.request import ConstraintSpec, new_task

MAYBE_TEXT = {"type": ["string", "null"]}
TRIP = {
    "type": "object",
    "properties": {
        "person": MAYBE_TEXT | {"description": "Who travels"},
        "city": MAYBE_TEXT | {"description": "Where to"},
        "by": {"enum": ["rail", "air", None]},
    },
    "required": ["person", "city", "by"],
}
PROMPT = "Extract the trip as JSON.\n\nText: {{text}}"


def schema_task(schema=TRIP, prompt=PROMPT, layout=None, **settings):
    spec = ConstraintSpec(source=json.dumps(schema), **({"layout": layout} if layout else {}))
    return new_task(spec, prompt=prompt, **settings)


def trip_rows():
    people, cities = ("Ann Lee", "Omar", "Ivy Chen"), ("Oslo", "San Remo", "Lima", None)
    for index, (person, city) in enumerate(product(people, cities)):
        way, by = (("takes the train", "rail"), ("catches a plane", "air"))[index % 3 % 2]
        text = f"{person} {way} {f'to {city}' if city else 'somewhere'} soon"
        yield {"text": text, "expected": {"person": person, "city": city, "by": by}}


def trip_examples():
    return tuple(
        Example(inputs={"text": row["text"]}, expected=json.dumps(row["expected"]))
        for row in trip_rows()
    )
