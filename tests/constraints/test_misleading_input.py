"""Constraints that compile, but would not do what their author meant."""

import json

import pytest

from maskscope.constraints.registry import detect_kind, read_constraint
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import apply_edits
from tests.support.exports import body_of, task_of, warnings_of
from tests.support.grammars import read_regex
from tests.support.schemas import read

PARTS = {"Day": {"type": "integer"}, "Week": {"type": "array", "items": {"$ref": "#/$defs/Day"}}}


@pytest.mark.parametrize(
    ("schema", "text", "is_valid_once_fixed"),
    [
        ({"$defs": PARTS}, "1", False),
        ({"title": "Days", "definitions": {"A day": PARTS["Day"]}}, "[]", False),
        ({"type": "object", "$defs": {"A": {"required": ["a"]}}}, "{}", False),
        ({"type": ["string", "null"], "enum": ["a"]}, "null", True),
        ({"type": "string", "nullable": True, "enum": ["a"]}, "null", True),
        ({"type": "string", "enum": ["a", None]}, "null", True),
        ({"anyOf": [{"type": "string"}, {"type": "null"}], "enum": ["a"]}, "null", True),
    ],
)
def test_the_fix_of_a_finding_changes_the_verdict(schema, text, is_valid_once_fixed):
    source = json.dumps(schema)
    (finding,) = read(source).findings()
    fixed = read(apply_edits(source, finding.fix.edits))
    assert bool(read(source).validate(text)) is is_valid_once_fixed
    assert (fixed.validate(text) == ()) is is_valid_once_fixed
    assert fixed.findings() == ()


@pytest.mark.parametrize(
    ("schema", "said"),
    [
        ({"type": "string", "enum": ["a", 1]}, "`1` is in `enum`"),
        ({"type": ["string", "null"], "const": "a"}, "null can never be written"),
        ({"type": "number", "default": "The price"}, "Is it a `description`?"),
        ({"properties": {"a": {}, "additionalProperties": False}}, "inside `properties`"),
    ],
)
def test_a_keyword_without_its_intended_effect_is_reported(schema, said):
    (finding,) = read(schema).findings()
    assert said in finding.message


def test_required_among_the_properties_is_named():
    with pytest.raises(ConstraintError, match="`required` is inside `properties`"):
        read({"properties": {"a": {}, "required": ["a"]}})


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("pub struct Boat {\n    masts: u8,\n}", "source code"),
        ("public class Boat {\n  String[] sails;\n}", "source code"),
        ("message Boat { int32 masts = 1; }", "source code"),
        ("CREATE TABLE boat (\n  masts INT,\n  name TEXT\n);", "source code"),
        ("data class Boat(val masts: Int)", "source code"),
        ("// A boat\ninterface Boat extends Ship {\n  rig: 'a' | 'b'\n}", "TypeScript"),
        ("owner, masts, home port", "list of fields"),
        ("owner,masts", "list of fields"),
        ("owner (text); masts (number)", "list of fields"),
        ("- owner\n- masts", "list of fields"),
        ("owner: text\nrig: sloop | ketch", "list of fields"),
        ("owner | masts | home port", "spaces beside `|`"),
        ("Give the owner of the boat.", "plain text"),
    ],
)
def test_text_that_is_not_a_regex_is_named(source, said):
    try:
        constraint = read_constraint(ConstraintSpec(kind=detect_kind(source), source=source))
    except ConstraintError as error:
        assert said in str(error)
    else:
        assert any(said in each.message for each in constraint.findings())


@pytest.mark.parametrize(
    "source",
    [
        "Yes, please|No, thanks",
        r"class \w+\(\):",
        "owner: [a-z]+, masts: [0-9]",
        "Title: .+\nBody: .+",
        "an? (apple|pear)",
        "type (A|B)",
        "(?x) a\n b",
        "done",
    ],
)
def test_a_real_regex_gets_no_advice(source):
    assert read_regex(source).findings() == ()


@pytest.mark.parametrize("pattern", ["^(?!x)[a-z]+$", "^[a-z]+(?<=s)$", r"^(a|b)\1$"])
def test_a_pattern_that_openai_refuses_is_reported(pattern):
    schema = {"type": "object", "properties": {"a": {"type": "string", "pattern": pattern}}}
    task = task_of(schema | {"required": ["a"], "additionalProperties": False})
    assert warnings_of(task, "openai") == {("refused", "pattern")}
    assert warnings_of(task, "openai", rewritten=True) == {("dropped", "pattern")}
    assert "pattern" not in json.dumps(body_of(task, "openai", rewritten=True)["response_format"])
