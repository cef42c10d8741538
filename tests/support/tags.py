"""Writing and reading structural tags in tests."""

import json

from maskscope.constraints.registry import read_constraint
from maskscope.domain.request import ConstraintSpec

ANY = {"type": "any_text"}


def read_tag(value, **settings):
    source = value if isinstance(value, str) else json.dumps(value, indent=2)
    return read_constraint(ConstraintSpec(kind="structural_tag", source=source, **settings))


def wrapped(value):
    return {"type": "structural_tag", "format": value}


def const(text):
    return {"type": "const_string", "value": text}


def schema(value):
    return {"type": "json_schema", "json_schema": value}


def sequence(*elements):
    return {"type": "sequence", "elements": list(elements)}


def tag(begin, content, end):
    return {"type": "tag", "begin": begin, "content": content, "end": end}


def triggered(triggers, *tags):
    return {"type": "triggered_tags", "triggers": triggers, "tags": list(tags)}
