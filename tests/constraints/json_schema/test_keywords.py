"""Each row is a schema that the mask enforces exactly, with valid and invalid texts."""

import json

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.mask import TextMask
from tests.support.schemas import findings, read

DRAFT_4 = "http://json-schema.org/draft-04/schema#"
DRAFT_7 = "http://json-schema.org/draft-07/schema#"
INTEGER, STRING = {"type": "integer"}, {"type": "string"}

# Values are written as JSON. Bytes are texts that are tried as they stand.
EXACT = {
    "true allows any JSON": (True, [1, "x", [{"a": None}]], [b"", b"nul", b"[1,]", b"NaN", b"01"]),
    "a string holds no raw control or lone surrogate": (
        STRING,
        ["é\n", b'"\\ud83c\\udf27\\/"'],
        [b'"\t"', b'"\\x41"', b'"a"b"'],
    ),
    "limits without a type spare other types": (
        {"minimum": 2, "maxLength": 1},
        [2, "a", []],
        [1, "ab"],
    ),
    "nullable adds null": ({"type": "string", "nullable": True}, ["a", None], [1]),
    "enum tells 1 from true": (
        {"enum": [1, [0], "é"]},
        [1, 1.0, [0], "é", b'"\\u00e9"'],
        [True, [False]],
    ),
    "a constant object has no key order": (
        {"const": {"a": 1, "b": [2]}},
        [{"a": 1, "b": [2]}, {"b": [2], "a": 1}],
        [{"a": 1}, {"a": 1, "b": [2], "c": 3}],
    ),
    "keywords beside enum filter it": (
        {"enum": ["a", "bb", 3], **STRING, "minLength": 2},
        ["bb"],
        ["a", 3],
    ),
    "fractional bounds": (
        {"exclusiveMinimum": -1.25, "maximum": 10.5},
        [-1.249, 0, 10.5, b"10.500", 1e-7],
        [-1.25, -2, 10.51, 11, 100],
    ),
    "huge and tiny bounds": ({"minimum": 1e-30, "maximum": 1e308}, [1, 10**308], [0, 10**308 + 1]),
    "draft 4 exclusive flags": (
        {"$schema": DRAFT_4, **INTEGER, "minimum": 1, "exclusiveMinimum": True},
        [2],
        [1, 2.0],
    ),
    "decimal multiples": ({"multipleOf": 0.01}, [19.99, 0.3, 7, -0.07], [0.001, 19.991]),
    "an escape counts as one character": (
        {"minLength": 2, "maxLength": 3},
        ['"\n', "🌧🌧🌧", b'"\\ud83c\\udf27ab"'],
        ["\n", "🌧", "a\nbc"],
    ),
    "a pattern is unanchored": ({"pattern": "b+"}, ["abc", '"b'], ["ac"]),
    "a pattern holds quotes and backslashes": ({"pattern": r'^"\\.$'}, ['"\\x'], [b'""\\x"', '"x']),
    "a pattern meets lengths": (
        {"pattern": "^[A-Z]+(-[A-Z]+)*$", "minLength": 3, "maxLength": 4},
        ["A-B"],
        ["AB", "AB-CD", "AB-"],
    ),
    "a long run of one class": (
        {"pattern": "^[a-z]+$", "maxLength": 300},
        ["a" * 300],
        ["a" * 301],
    ),
    "a lookahead": ({"pattern": "^(?!no)[a-z]+$"}, ["yes", "n"], ["nope"]),
    "a pattern with no small automaton": (
        {"pattern": "^[01]*1[01]{20}$"},
        ["1" + "0" * 20],
        ["0" * 21],
    ),
    "dates know leap years": (
        {"format": "date"},
        ["2024-02-29", "2000-02-29"],
        ["2023-02-29", "1900-02-29", "2031-04-31"],
    ),
    "a tuple of draft 7": (
        {"$schema": DRAFT_7, "items": [STRING], "additionalItems": INTEGER},
        [[], ["a", 1]],
        [[1], ["a", "b"]],
    ),
    "contains counts": (
        {"contains": INTEGER, "minContains": 2, "maxContains": 3},
        [[1, "a", 2]],
        [[1, "a"], [1, 2, 3, 4]],
    ),
    "undeclared keys stand anywhere": (
        {"properties": {"a": INTEGER, "b": INTEGER}, "required": ["z"]},
        [{"z": 0, "a": 1, "ab": [], "b": 2}, {"a": 1, "z": 0}],
        [{"a": 1}, {"z": 0, "a": "x"}, b'{"z": 0, "\\u0061": "x"}'],
    ),
    "a false property": ({"properties": {"a": False}}, [{"b": 1}], [{"a": 1}]),
    "property names": (
        {"properties": {"long": True}, "propertyNames": {"maxLength": 2}},
        [{"ab": 1}],
        [{"abc": 1}, {"long": 1}],
    ),
    "property counts": (
        {"minProperties": 1, "maxProperties": 2},
        [{"a": 1, "b": 2}],
        [{}, dict.fromkeys("abc")],
    ),
    "allOf merges objects": (
        {"allOf": [{"properties": {"a": INTEGER}}, {"properties": {"a": {"minimum": 2}}}]},
        [{"a": 2}],
        [{"a": 1}, {"a": 2.5}],
    ),
    "additionalProperties does not see into allOf": (
        {"allOf": [{"properties": {"a": True}}], "additionalProperties": False},
        [{}],
        [{"a": 1}],
    ),
    "oneOf is exclusive": ({"oneOf": [INTEGER, {"minimum": 2}]}, [1, 2.5, "a"], [3, 1.5]),
    "oneOf of closed objects": (
        {"oneOf": [{"properties": {k: True}, "additionalProperties": False} for k in "ab"]},
        [{"a": 1}, {"b": 1}],
        [{}, {"a": 1, "b": 1}, 1],
    ),
    "not": (
        {"not": {"anyOf": [{"enum": ["a", 1]}, {"type": "array"}]}},
        ["ab", 10, None],
        ["a", 1.0, []],
    ),
    "if, then and else": (
        {"if": {"minimum": 10}, "then": {"multipleOf": 5}, "else": {"maximum": 2}},
        [15, 1],
        [11, 3],
    ),
    "dependencies": (
        {"dependencies": {"a": ["b"], "c": {"maxProperties": 1}}},
        [{"b": 1, "a": 1}, {"c": 1}],
        [{"a": 1}, {"c": 1, "b": 1}],
    ),
    "every matching branch evaluates keys": (
        {"anyOf": [{"properties": {k: INTEGER}} for k in "ab"], "unevaluatedProperties": False},
        [{"a": 1, "b": 2}],
        [{"a": 1, "b": "x"}, {"c": 1}],
    ),
    "not evaluates nothing": (
        {"not": {"not": {"properties": {"a": True}}}, "unevaluatedProperties": False},
        [{}],
        [{"a": 1}],
    ),
    "const evaluates nothing": ({"enum": [[1], 2], "unevaluatedItems": False}, [2], [[1]]),
    "contains evaluates items": (
        {"prefixItems": [True], "contains": STRING, "unevaluatedItems": False},
        [[1, "a"]],
        [[1, 2, "a"]],
    ),
    "keywords beside $ref count": (
        {"$defs": {"n": INTEGER}, "$ref": "#/$defs/n", "maximum": 1},
        [1],
        [2, 0.5],
    ),
    "keywords beside $ref are idle in draft 7": (
        {
            "$schema": DRAFT_7,
            "definitions": {"n": INTEGER},
            "$ref": "#/definitions/n",
            "maximum": 1,
        },
        [2],
        ["a"],
    ),
    "escaped pointers": ({"$defs": {"a/b%": INTEGER}, "$ref": "#/$defs/a~1b%25"}, [1], ["a"]),
    "ids and anchors": (
        {
            "$id": "https://example.org/root",
            "$defs": {"n": {"$id": "inner", "$defs": {"m": {"$anchor": "m", **INTEGER}}}},
            "$ref": "inner#m",
        },
        [1],
        ["a"],
    ),
    "a root pointer under a generated id": (
        {"items": {"$id": "https://example.org/x", "$ref": "#/$defs/n"}, "$defs": {"n": INTEGER}},
        [[1]],
        [["a"]],
    ),
    "$dynamicRef follows the way in": (
        {
            "$id": "https://example.org/root",
            "properties": {"n": {"$ref": "numbers"}, "s": {"$ref": "strings"}},
            "$defs": {
                "list": {
                    "$id": "list",
                    "items": {"$dynamicRef": "#item"},
                    "$defs": {"item": {"$dynamicAnchor": "item"}},
                },
                **{
                    name: {
                        "$id": name,
                        "$ref": "list",
                        "$defs": {"i": {"$dynamicAnchor": "item", **item}},
                    }
                    for name, item in (("numbers", INTEGER), ("strings", STRING))
                },
            },
        },
        [{"n": [1], "s": ["a"]}],
        [{"n": ["a"]}, {"s": [1]}],
    ),
    "$recursiveRef extends a schema": (
        {
            "$schema": "https://json-schema.org/draft/2019-09/schema",
            "$id": "https://example.org/short",
            "$recursiveAnchor": True,
            "$ref": "tree",
            "maxItems": 1,
            "$defs": {
                "t": {"$id": "tree", "$recursiveAnchor": True, "items": {"$recursiveRef": "#"}}
            },
        },
        [[[1]]],
        [[[1, 2]]],
    ),
    "an unused definition may be malformed": (
        {"$defs": {"x": {"type": 3, "items": 1}}, **INTEGER},
        [1],
        ["a"],
    ),
}


def spelt(value):
    return value.decode() if isinstance(value, bytes) else json.dumps(value, ensure_ascii=False)


@pytest.mark.parametrize(("schema", "valid", "invalid"), EXACT.values(), ids=EXACT)
def test_mask_and_validator_agree(schema, valid, invalid):
    constraint = read(schema)
    mask = TextMask(constraint.grammar)
    for values, expected in ((valid, True), (invalid, False)):
        for text in map(spelt, values):
            assert (not constraint.validate(text)) is expected, text
            assert mask.accepts(text) is expected, text
    assert findings(constraint) == []


def test_overlapping_key_patterns_all_apply():
    patterns = {"^a": INTEGER, "b$": {"minimum": 5}}
    schema = {"properties": {"aa": {"maximum": 1}}, "patternProperties": patterns}
    mask = TextMask(read({**schema, "additionalProperties": STRING}).grammar)
    assert mask.accepts('{"ab": 5, "aa": 1, "b": 5.5, "c": "x"}')
    assert not any(map(mask.accepts, ['{"ab": 4}', '{"ab": 5.5}', '{"aa": 0.5}', '{"c": 1}']))


@pytest.mark.parametrize(
    "uri",
    [
        DRAFT_4,
        DRAFT_7,
        *(f"https://json-schema.org/draft/{d}/schema" for d in ("2019-09", "2020-12")),
    ],
)
def test_a_metaschema_is_known_without_the_network(uri):
    constraint = read({"$ref": uri})
    mask = TextMask(constraint.grammar)
    good, bad = (spelt({"properties": {"a": {"minLength": n}}}) for n in (1, -1))
    assert mask.accepts(good) and not constraint.validate(good)
    assert not mask.accepts(bad) and constraint.validate(bad)


def test_the_mask_blocks_a_lone_surrogate():
    mask = TextMask(read(STRING).grammar)
    assert not any(map(mask.accepts, ['"\\ud83c"', '"\\udf27"', '"\\ud83c\\u0041"']))


def test_a_long_string_is_cut_at_its_limit():
    constraint = read({"type": "string", "maxLength": 200})
    full = b'"' + b"a" * 200
    assert explain(constraint, full, b"a").expected == ('"',)
    assert TextMask(constraint.grammar).accepts(spelt("a" * 199 + "\n"))
