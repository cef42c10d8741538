import json

import pytest

from maskscope.constraints.registry import read_constraint
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import apply_edits


def findings(source, kind="json_schema"):
    return read_constraint(ConstraintSpec(kind=kind, source=source)).findings()


def optional(schema):
    return json.dumps({"type": "object", "properties": {"a": schema}})


@pytest.mark.parametrize(
    ("schema", "status", "keyword", "fixed"),
    [
        ({"type": "array", "maxLength": 3}, "ignored", "maxLength", {"maxItems": 3}),
        ({"type": ["string", "null"], "minimum": 1}, "ignored", "minimum", {"minLength": 1}),
        ({"type": "integer", "pattern": "^1"}, "ignored", "pattern", None),
        ({"type": "string", "pattern": "/^a$/"}, "advice", "pattern", {"pattern": "^a$"}),
        ({"pattern": "\bcat\b"}, "advice", "pattern", {"pattern": r"\bcat\b"}),
        ({"type": "integer", "minimum": 5, "maximum": 1}, "advice", "minimum", None),
        ({"type": "string", "enum": [1, 2]}, "advice", "enum", None),
    ],
)
def test_a_keyword_that_cannot_work_is_reported(schema, status, keyword, fixed):
    (finding,) = findings(optional(schema))
    assert (finding.status, finding.keyword) == (status, keyword)
    if fixed:
        edited = apply_edits(optional(schema), finding.fix.edits)
        assert fixed.items() <= json.loads(edited)["properties"]["a"].items()
        assert not findings(edited)


@pytest.mark.parametrize(
    "schema",
    [
        {"maxLength": 3, "maxItems": 3},
        {"type": ["string", "array"], "maxLength": 3, "maxItems": 3},
        {"type": "number", "enum": [1, 1.5], "minimum": 1, "maximum": 1},
        {"type": "string", "pattern": "/api/"},
    ],
)
def test_a_keyword_that_can_work_is_not(schema):
    assert not findings(optional(schema))


@pytest.mark.parametrize(
    ("source", "what"),
    [('root := "a"', "a grammar"), ("interface Pet { name: string }", "TypeScript")],
)
def test_another_notation_that_compiles_as_a_regex_is_named(source, what):
    assert what in findings(source, "regex")[0].message
    assert not findings(r"x = \d+", "regex")
