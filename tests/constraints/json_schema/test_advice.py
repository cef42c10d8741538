import json

import jsonschema
import pytest

from maskscope.constraints.json_schema.audit.lints import lint_schema
from maskscope.constraints.json_schema.loading.infer import infer_schema
from maskscope.constraints.pasted.parse import parse_document
from maskscope.domain.source import apply_edits

TEXT = {"type": "string"}


def findings(schema):
    return lint_schema(parse_document(json.dumps(schema)))


def fixed(schema):
    (finding,) = findings(schema)
    assert finding.status == "advice"
    document = parse_document(apply_edits(json.dumps(schema), finding.fix.edits))
    assert lint_schema(document) == ()
    return document.value


@pytest.mark.parametrize(
    ("typed", "meant", "value"),
    [
        ("maxlength", "maxLength", 3),
        ("min_items", "minItems", 1),
        ("requried", "required", ["a"]),
        ("tpye", "type", "string"),
        ("regex", "pattern", "^a$"),
        ("ref", "$ref", "#"),
    ],
)
def test_a_misspelt_keyword_is_renamed(typed, meant, value):
    assert fixed({"items": {typed: value}}) == {"items": {meant: value}}


def test_another_unknown_keyword_is_ignored_once():
    (finding,) = findings({"anyOf": [{"widget": 1}, {"widget": 2}]})
    assert (finding.status, finding.keyword, finding.span.column) == ("ignored", "widget", 13)
    assert "2 times" in finding.message


def test_a_similar_word_with_the_wrong_sort_of_value_is_no_misspelling():
    assert [each.status for each in findings(TEXT | {"options": {"hidden": True}})] == ["ignored"]


@pytest.mark.parametrize(
    "schema",
    [
        {},
        True,
        {"title": "Anything", "description": "Any JSON."},
        TEXT | {"x-order": 1, "examples": [{"tpye": 1}], "default": {"maxlength": 1}},
        {"properties": {"maxlength": TEXT, "tpye": {"const": {"requried": 1}}}},
        {"$ref": "#/components/a", "components": {"a": TEXT}},
        {"properties": {"name": TEXT}, "required": ["name", "age"]},
        {"properties": {"reasoning": TEXT, "answer": TEXT, "explanation": TEXT}},
        {
            "properties": {
                "result": TEXT,
                "reason": {"enum": ["late"]},
                "steps": {"type": "integer"},
            }
        },
    ],
)
def test_a_correct_schema_gets_no_advice(schema):
    assert findings(schema) == ()


def test_a_misspelt_required_key_is_corrected():
    schema = {"properties": {"firstName": TEXT}, "required": ["first_name"]}
    assert fixed(schema)["required"] == ["firstName"]


def test_reasoning_is_moved_ahead_of_the_answer():
    schema = {"properties": dict.fromkeys(["id", "finalAnswer", "unit", "reasoning"], TEXT)}
    assert list(fixed(schema)["properties"]) == ["id", "reasoning", "finalAnswer", "unit"]


def test_an_example_is_replaced_by_a_schema_that_accepts_it():
    example = {"title": "Dune", "year": 1965, "items": [{"sku": "a"}], "sold": {"on": "2031-01-02"}}
    schema = fixed(example)
    assert schema["required"] == list(example)
    assert schema["properties"]["sold"]["properties"]["on"] == TEXT | {"format": "date"}
    jsonschema.validate(example, schema)


def test_bare_properties_are_wrapped():
    assert fixed({"name": TEXT}) == {
        "type": "object",
        "properties": {"name": TEXT},
        "required": ["name"],
    }


def test_inference_covers_every_item_of_a_list():
    assert infer_schema([{"a": 1, "b": "int"}, {"a": 2.5}, {"a": None}])["items"] == {
        "type": "object",
        "properties": {"a": {"type": ["number", "null"]}, "b": {"type": "integer"}},
        "required": ["a"],
    }
