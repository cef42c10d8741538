import json

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.grammar.whitespace import MAX_FREE_WHITESPACE
from maskscope.constraints.json_schema.lowering.lowered_schema import MAX_DEPTHS
from maskscope.constraints.mask import TextMask
from tests.support.schemas import read

PERSON = """{
  "type": "object",
  "properties": {
    "city": {"enum": ["Dublin", "Munich"]},
    "age": {"type": "integer",
            "maximum": 120},
    "tags": {"type": "array",
             "maxItems": 1},
    "zip": {"type": "string",
            "pattern": "^[0-9]+$"}
  },
  "required": ["city", "age"]
}"""
VALUE = {"city": "Dublin", "age": 3, "tags": [{"a": [], "b": [1, {}]}]}
TEXTS = {
    "indented": json.dumps(VALUE, indent=2),
    "compact": json.dumps(VALUE, separators=(",", ":")),
    "free": json.dumps(VALUE, indent="\t"),
}


@pytest.mark.parametrize("layout", TEXTS)
def test_a_layout_allows_only_its_own_whitespace(layout):
    mask = TextMask(read(PERSON, layout).grammar)
    allowed = [name for name, text in TEXTS.items() if mask.accepts(text)]
    assert allowed == (list(TEXTS) if layout == "free" else [layout])


def test_free_whitespace_is_capped():
    mask = TextMask(read({"type": "array"}).grammar)
    assert mask.accepts(f"[{' ' * MAX_FREE_WHITESPACE}]")
    assert not mask.accepts(f"[{' ' * (MAX_FREE_WHITESPACE + 1)}]")


def test_deep_recursion_goes_on_one_line():
    mask = TextMask(read({"type": "array", "items": {"$ref": "#"}}, "indented").grammar)
    value = "deep"
    for _ in range(MAX_DEPTHS):
        value = [value]
    assert mask.accepts(json.dumps(value, indent=2).replace('"deep"', "[[[], []], []]"))


@pytest.mark.parametrize(
    ("schema", "allowed"),
    [
        ({"properties": {"a": True}}, False),
        ({"patternProperties": {"^a": True}}, False),
        ({"properties": {"a": True}, "additionalProperties": True}, True),
        ({"properties": {"a": True}, "patternProperties": {"^z": True}}, True),
        ({"properties": {"a": True}, "required": ["z"]}, True),
        ({"type": "object"}, True),
    ],
)
def test_an_undeclared_key_is_written_only_where_the_schema_allows_it(schema, allowed):
    assert TextMask(read(schema, extra_keys=False).grammar).accepts('{"z": 1}') is allowed


def test_objects_are_opened_when_nothing_else_would_match():
    schema = {"type": "object", "properties": {"a": True}, "minProperties": 2}
    constraint = read(schema, extra_keys=False)
    assert TextMask(constraint.grammar).accepts('{"a": 1, "b": 2}')
    assert "undeclared keys" in constraint.notes[-1]


@pytest.mark.parametrize(
    ("prefix", "token", "keyword", "line"),
    [
        ('{"city":"', "Ber", "enum", 4),
        ('{"', "town", "properties", 4),
        ('{"city":"Dublin"', "}", "required", 12),
        ('{"city":"Dublin","age":', '"', "type", 5),
        ('{"city":"Dublin","age":12', "5", "maximum", 6),
        ('{"city":"Dublin","age":1,"tags":[null', ",", "maxItems", 8),
        ('{"city":"Dublin","age":1,"zip":', "1", "type", 9),
        ('{"city":"Dublin","age":1,"zip":"', "D", "pattern", 10),
    ],
)
def test_a_masked_token_is_attributed_to_its_keyword(prefix, token, keyword, line):
    said = explain(read(PERSON, "compact", extra_keys=False), prefix.encode(), token.encode())
    assert (said.allowed, said.keyword, said.span.line) == (False, keyword, line)
