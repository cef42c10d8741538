"""`key_order="any"`: every order is allowed, but no repeated key and no missing one."""

import json
from itertools import permutations
from random import Random

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.endings import shortest_endings
from maskscope.constraints.grammar.recogniser import recogniser_for
from maskscope.constraints.mask import TextMask
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from tests.support.schemas import findings, random_schema, random_value

PERSON = {
    "type": "object",
    "properties": {"age": {"type": "integer"}, "name": {"type": "string"}, "nick": {}},
    "required": ["name"],
}
TAGS = {"type": "array", "items": {"type": "string"}, "uniqueItems": True}


def read(schema, layout="free", **settings):
    spec = ConstraintSpec(source=json.dumps(schema), layout=layout, key_order="any", **settings)
    return read_constraint(spec)


def passes(constraint, *texts):
    return list(map(TextMask(constraint.grammar).accepts, texts))


@pytest.mark.parametrize(
    ("layout", "style"), [("indented", {"indent": 2}), ("compact", {"separators": (",", ":")})]
)
def test_every_order_is_allowed_in_the_layout(layout, style):
    members = {"age": 3, "name": "Ada", "nick": {"b": [1], "a": {}}}.items()
    texts = [json.dumps(dict(order), **style) for order in permutations(members)]
    assert all(passes(read(PERSON, layout), *texts))


def test_a_hundred_properties_allow_no_repeat_and_no_early_end():
    names = [f"key{n}" for n in range(100)]
    schema = {"properties": {name: {"type": "integer"} for name in names}, "required": names[::2]}
    Random(0).shuffle(names)
    lacking = [name for name in names if name != "key50"]
    orders = (names, [name for name in names if name != "key51"], lacking, [*names, names[40]])
    texts = ["{" + ", ".join(f'"{name}": 1' for name in order) + "}" for order in orders]
    assert passes(read(schema), *texts) == [True, True, False, False]


@pytest.mark.parametrize("schema", [PERSON, {"patternProperties": {"^[xé]": {}}, **PERSON}])
def test_an_undeclared_key_cannot_repeat_either(schema):
    constraint = read(schema, extra_keys=True)
    texts = [f'{{"é": 1, "name": "", "{key}": 2}}' for key in ("éa", "é", "\\u00e9", "name")]
    assert passes(constraint, *texts) == [True, False, False, False]
    assert findings(constraint) == []


def test_keys_from_a_finite_set_are_left_to_the_guard():
    schema = {"propertyNames": {"enum": ["a", "b"]}, "additionalProperties": {"type": "integer"}}
    assert [finding.keyword for finding in findings(read(schema))] == ["additionalProperties"]


def test_unique_strings_are_masked_and_other_items_are_guarded():
    assert passes(read(TAGS), '["a", "ab", ""]', '["a", "b", "a"]') == [True, False]
    assert findings(read(TAGS)) == []
    mixed = read(TAGS | {"items": {"type": ["string", "integer"]}})
    assert passes(mixed, '["a", 1, "a"]', "[1, 1]") == [False, True]
    assert [finding.keyword for finding in findings(mixed)] == ["uniqueItems"]


@pytest.mark.parametrize(
    ("schema", "prefix", "token", "cause"),
    [
        (PERSON, '{"age": 3', "}", "The object still lacks `name`."),
        (PERSON, '{"name": "", "', "name", "The object already has the key `name`."),
        (PERSON, '{"nick": 1, "name": "", "age": 1', ",", "has all the keys"),
        (PERSON | {"maxProperties": 1}, '{"', "age", "leaves room only for"),
        ({"type": "object"}, '{"x": 1, "x', '":', "The object already has the key `x`."),
        (TAGS, '["x", "x', '"', "`uniqueItems` at `/1`: The array already has the item `x`."),
    ],
)
def test_explain_names_the_cause(schema, prefix, token, cause):
    why = explain(read(schema), prefix.encode(), token.encode())
    assert not why.allowed
    assert cause in why.message


def test_an_output_can_be_closed_at_any_byte():
    schema = {"items": PERSON | {"required": ["name", "age"], "minProperties": 3}}
    constraint = read(schema, "indented", extra_keys=True)
    value = [{"nick": {"é": 1}, "name": "Ada", "x": None, "age": 3}]
    output = json.dumps(value, indent=2, ensure_ascii=False).encode()
    pieces = [bytes([byte]) for byte in output]
    for size, ending in enumerate(shortest_endings(constraint.grammar, pieces, len(pieces))):
        assert not constraint.validate((output[:size] + ending).decode())


def test_nested_branches_share_their_parses():
    node = {"properties": {"next": {"$ref": "#"}}}
    recogniser = recogniser_for(read({"anyOf": [node | {"required": [k]} for k in "ab"]}).grammar)
    state, _ = recogniser.advance(recogniser.start, '{"next": ' * 40)
    assert len(state.threads) < 50


def test_random_schemas_are_exact_and_have_no_dead_end():
    rng = Random(3)
    for _ in range(150):
        schema = random_schema(rng)
        try:
            constraint = read(schema, "compact", extra_keys=True)
        except ConstraintError:
            continue
        recogniser, is_exact = recogniser_for(constraint.grammar), not findings(constraint)
        for _ in range(12):
            text = json.dumps(random_value(rng), separators=(",", ":"), ensure_ascii=False)
            state, taken = recogniser.advance(recogniser.start, text)
            accepted, valid = state.complete and taken == len(text), not constraint.validate(text)
            assert accepted == valid or (accepted and not is_exact), (schema, text)
            assert state.complete or charsets.size(state.expected), (schema, text[:taken])
