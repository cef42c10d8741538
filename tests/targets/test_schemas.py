"""The caveats that each target reports for a schema, and the schema rewrites."""

import json
from random import Random

import pytest
from jsonschema import Draft202012Validator

from maskscope.domain.errors import ConstraintError
from maskscope.targets.export_source import ExportSource
from maskscope.targets.schemas.rewrites import merge_parts
from tests.support.exports import body_of, exported, task_of, warnings_of
from tests.support.schemas import random_schema, random_value

FLAG = {"type": "boolean"}
TAGGED = [{"properties": {"k": {"const": k}}, "required": ["k"]} for k in "ab"]


def text(**keywords):
    return {"type": "string", **keywords}


def strict_object(**properties):
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def nested(levels):
    return strict_object(a=nested(levels - 1)) if levels else FLAG


@pytest.mark.parametrize(
    ("target", "schema", "expected"),
    [
        ("vllm", {"type": "array", "items": FLAG, "uniqueItems": True}, "refused uniqueItems"),
        ("vllm", text(pattern="^a+$", maxLength=2), "refused maxLength"),
        ("vllm", text(enum=["a"]), ""),
        ("vllm", text(enum=["a", 1]), "dropped type"),
        ("vllm", {"oneOf": TAGGED}, ""),
        ("vllm", {"oneOf": [{"type": "integer"}, {"type": "number"}]}, "dropped oneOf"),
        ("vllm", {"type": "object", "properties": {"multipleOf": FLAG}}, ""),
        ("genai", {"type": "array", "items": FLAG, "uniqueItems": True}, "dropped uniqueItems"),
        ("genai", text(pattern="^(?=a)[ab]$"), "refused pattern"),
        ("genai", text(pattern="a"), "narrowed pattern"),
        ("ovms", {"type": "array", "items": [FLAG]}, "refused items"),
        ("llamacpp", text(pattern=r"^\d$"), "dropped pattern"),
        ("llamacpp", text(pattern="a"), "dropped pattern"),
        ("llamacpp", text(pattern="^a{1,2001}$"), "dropped pattern"),
        ("llamacpp", text(maxLength=1999), ""),
        ("llamacpp", text(maxLength=2001), "dropped maxLength"),
        ("llamacpp", text(minLength=2001), "refused minLength"),
        (
            "llamacpp",
            {"type": "integer", "minimum": 1, "exclusiveMinimum": 5},
            "dropped exclusiveMinimum",
        ),
        ("llamacpp", text(pattern=r"^[0-9]\.$"), ""),
        ("ollama", {"type": "number", "minimum": 1}, "dropped minimum"),
        ("ollama", {"type": "integer", "minimum": 1}, ""),
        ("openai", FLAG, "refused type"),
        ("openai", nested(10), ""),
        ("openai", nested(11), "refused type"),
        ("openai", strict_object(a=text(const="a" * 119_999)), ""),
        ("openai", strict_object(a=text(const="a" * 120_000)), "refused properties"),
        ("openai", strict_object(a=text(enum=[f"{n:061}" for n in range(250)])), ""),
        ("openai", strict_object(a=text(enum=[f"{n:060}" for n in range(251)])), "refused enum"),
        ("pydantic", {"not": FLAG}, "dropped not"),
    ],
)
def test_a_target_is_said_to_drop_or_refuse_only_what_it_does(target, schema, expected):
    assert {" ".join(each) for each in warnings_of(task_of(schema), target)} == {expected} - {""}


def test_a_warning_has_the_line_as_typed_even_after_a_rewrite():
    source = (
        "type: object\nproperties:\n  a:\n    allOf:\n      - type: integer\n      - multipleOf: 2"
    )
    (first, *_) = exported(task_of(source), "openai", rewritten=True).caveats
    assert (first.keyword, first.span.line) == ("required", 2)
    dropped = exported(task_of(source), "ollama", rewritten=True).caveats[0]
    assert (dropped.message, dropped.span.line) == ("Ollama drops `multipleOf`.", 6)


def test_a_schema_inside_a_structural_tag_is_audited():
    tag = {"type": "json_schema", "json_schema": {"type": "integer", "multipleOf": 2}}
    task = task_of({"type": "structural_tag", "format": tag}, "structural_tag")
    assert warnings_of(task, "genai") == {("dropped", "multipleOf")}


def test_nothing_is_offered_where_nothing_would_be_gained():
    assert exported(task_of(FLAG), "llamacpp").offer is None
    unique = {"type": "array", "items": {"type": "string"}, "uniqueItems": True}
    assert exported(task_of(unique), "llamacpp").offer is None


def test_strict_mode_gets_closed_objects_and_each_change_in_meaning_is_reported():
    task = task_of({"type": "array", "items": {"properties": {"b": FLAG, "a": {"enum": [1]}}}})
    body = body_of(task, "openai", rewritten=True)
    item = body["response_format"]["json_schema"]["schema"]["properties"]["value"]["items"]
    assert item == {
        "type": "object",
        "properties": {
            "b": {"type": ["boolean", "null"]},
            "a": {"anyOf": [{"enum": [1], "type": "integer"}, {"type": "null"}]},
        },
        "required": ["b", "a"],
        "additionalProperties": False,
    }
    assert warnings_of(task, "openai", rewritten=True) == {
        ("changed", "type"),
        ("changed", "required"),
    }
    assert '"value"' in body["messages"][0]["content"]


def test_an_optional_object_is_closed_too():
    inner = {"type": "object", "properties": {"a": FLAG}, "required": ["a"]}
    task = task_of({"type": "object", "properties": {"inner": inner}})
    assert warnings_of(task, "openai", rewritten=True) == {("changed", "required")}


def test_an_old_draft_and_an_open_pattern_are_rewritten_for_llama():
    bounded = {"type": "integer", "minimum": 1, "exclusiveMinimum": True}
    task = task_of({"type": "array", "items": [bounded, text(pattern=r"\d")]})
    assert body_of(task, "ollama", rewritten=True)["format"]["prefixItems"] == [
        {"type": "integer", "exclusiveMinimum": 1},
        text(pattern="^([0-9])$"),
    ]
    assert warnings_of(task, "ollama", rewritten=True) == {("changed", "pattern")}


def test_a_schema_that_merges_with_itself_is_still_exported():
    node = {"type": "object", "properties": {"next": {"allOf": [{"$ref": "#/$defs/n"}]}}}
    task = task_of({"$ref": "#/$defs/n", "$defs": {"n": node}})
    assert len(exported(task, "openai", rewritten=True).code) < 3000


def test_merging_keeps_the_meaning_and_any_schema_can_be_rewritten():
    rng, merged_some = Random(1), 0
    for _ in range(70):
        task = task_of({"allOf": [random_schema(rng, 1), random_schema(rng)]})
        try:
            export_source = ExportSource(task.constraint)
        except ConstraintError:
            continue
        schema = export_source.bundled_schema()
        assert not list(merge_parts(schema))
        merged_some += "allOf" not in schema
        for value in (random_value(rng) for _ in range(30)):
            is_valid = not export_source.inner.validate(json.dumps(value))
            assert Draft202012Validator(schema).is_valid(value) == is_valid, (task, schema, value)
        Draft202012Validator.check_schema(body_of(task, "ollama", rewritten=True)["format"])
        assert body_of(task, "openai", rewritten=True)["response_format"]
    assert merged_some > 12
