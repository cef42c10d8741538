import json
import random
from dataclasses import replace

import pytest

from maskscope.authoring import field_edits as edits
from maskscope.authoring.fields import FieldSpec, FieldType
from maskscope.authoring.schema_text import SchemaText
from maskscope.domain.errors import InputError
from maskscope.domain.source import apply_edits

COMMENTED = """{
  "title": "Order", "type": "object",
  "properties": {
    // who orders
    "customer": {"maxLength": 40, "type": "string"}, // the firm
    "total": {"type": "number", "maximum": 1.50e3} // in euros
  },
  "required": ["customer", "total"]
}"""
YAML = """type: object
properties:
  # who orders
  customer:
    maxLength: 40
    type: string  # the firm
  total: {type: number, maximum: 1500}  # in euros
required:
  - customer
  - total
"""
PYDANTIC = {
    "$defs": {"Line": {"properties": {"next": {"$ref": "#/$defs/Line"}}, "type": "object"}},
    "properties": {
        "note": {"anyOf": [{"type": "string"}, {"type": "null"}], "default": None},
        "lines": {"items": {"$ref": "#/$defs/Line"}, "type": "array"},
        "first": {"$ref": "#/$defs/Line"},
        "either": {"oneOf": [{"type": "string"}, {"type": "number"}]},
    },
    "required": ["lines", "first", "either"],
    "type": "object",
}


def fields(text):
    return {field.spec.name: field for field in SchemaText(text).fields.fields}


def changed(text, change, name, *arguments):
    target = fields(text)[name] if isinstance(name, str) else name
    return apply_edits(
        text, SchemaText(text).changed(lambda root: change(root, target, *arguments))
    )


def test_an_edit_touches_only_its_own_words():
    renamed = changed(COMMENTED, edits.rename, "total", "sum")
    assert renamed == COMMENTED.replace('"total"', '"sum"')
    nullable = changed(COMMENTED, edits.set_may_be_missing, "total", True)
    assert nullable == COMMENTED.replace('"number"', '["number", "null"]')
    assert changed(nullable, edits.set_may_be_missing, "total", False) == COMMENTED
    quoted = changed(COMMENTED, edits.set_quoted, "customer", True)
    assert quoted == COMMENTED.replace('"string"', '"string", "x-quote": true')
    assert changed(quoted, edits.set_quoted, "customer", False) == COMMENTED


@pytest.mark.parametrize("text", [COMMENTED, COMMENTED.replace("\n", "\r\n"), YAML])
def test_comments_stay_with_their_fields(text):
    moved = changed(text, edits.move, "total", -1)
    order = ["total", "in euros", "who orders", "customer", "the firm"]
    assert sorted(order, key=moved.index) == order
    assert changed(moved, edits.move, "total", 1) == text
    removed = changed(text, edits.remove, "total")
    assert "who orders" in removed and "the firm" in removed and "total" not in removed


def test_references_and_unions_with_null_are_followed():
    text = json.dumps(PYDANTIC, indent=2)
    note, lines, first, either = fields(text).values()
    assert note.spec == FieldSpec("note", may_be_missing=True) and note.others == ("default",)
    assert lines.spec.is_list and lines.shared and not lines.can_change_type
    assert first.children[0].spec.type is either.spec.type is FieldType.OTHER
    for name in ("first", "either"):
        assert fields(changed(text, edits.set_may_be_missing, name, True))[name].spec.may_be_missing
    strict = json.loads(changed(text, edits.set_may_be_missing, "note", False))
    assert strict["properties"]["note"] == {"anyOf": [{"type": "string"}], "default": None}
    assert "note" in strict["required"]


def test_a_list_takes_the_limits_of_its_items_along():
    listed = changed(COMMENTED, edits.set_type, "customer", FieldType.TEXT, True)
    customer = SchemaText(listed).document.value["properties"]["customer"]
    assert customer == {"type": "array", "items": {"maxLength": 40, "type": "string"}}
    assert changed(listed, edits.set_type, "customer", FieldType.TEXT, False) == COMMENTED


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        (edits.rename, ("b",), "already has `b`"),
        (edits.rename, ("",), "needs a name"),
        (edits.rename, ("c",), "`dependentRequired` refers to `a`"),
        (edits.remove, (), "`dependentRequired` refers to `a`"),
        (edits.set_choices, ((),), "at least one"),
    ],
)
def test_a_change_that_would_lose_something_is_refused(change, arguments, message):
    schema = {"properties": {"a": {"enum": [1]}, "b": {}}, "dependentRequired": {"b": ["a"]}}
    with pytest.raises(InputError, match=message):
        changed(json.dumps(schema), change, "a", *arguments)


@pytest.mark.parametrize("text", ['{"type": "string"}', '{"name": "Ada"}', "true"])
def test_a_schema_without_an_object_has_no_table(text):
    assert SchemaText(text).fields is None


@pytest.mark.parametrize(
    "text",
    [
        COMMENTED,
        YAML,
        f"curl x -d '{json.dumps({'format': SchemaText(COMMENTED).document.value})}'",
        "schema = " + repr(SchemaText(COMMENTED).document.value),
    ],
)
def test_random_edits_show_in_the_table_and_keep_the_rest(text):
    chance = random.Random(3)
    kinds = [kind for kind in FieldType if kind is not FieldType.OTHER]
    for number in range(25):
        name = chance.choice(list(fields(text)))
        before = {key: field.spec for key, field in fields(text).items()}
        spec, flag, kind = before[name], chance.random() < 0.5, chance.choice(kinds)
        words = f'it\'s "{number}": é\\'
        match chance.randrange(4):
            case 0:
                text = changed(text, edits.describe, name, words)
                before[name] = replace(spec, description=words)
            case 1:
                text = changed(text, edits.set_may_be_missing, name, flag)
                before[name] = replace(spec, may_be_missing=flag)
            case 2 if kind is not spec.type:
                text = changed(text, edits.set_type, name, kind, flag)
                choices = edits.FIRST_CHOICES * (kind is FieldType.CHOICE)
                before[name] = replace(spec, type=kind, is_list=flag, quoted=False, choices=choices)
            case 3:
                before[words] = FieldSpec(words, quoted=True, is_list=flag)
                text = changed(text, edits.add, (), [before[words]])
        assert [field.spec for field in fields(text).values()] == list(before.values())
        assert "maxLength" in fields(text)["customer"].others
        assert "maximum" in fields(text)["total"].others


@pytest.mark.parametrize("text", [COMMENTED, YAML])
def test_many_fields_and_choices_are_written_at_once(text):
    options = tuple(f"option {number}" for number in range(150))
    specs = [FieldSpec(f"field_{number}") for number in range(150)]
    assert len(fields(changed(text, edits.add, (), specs))) == 152
    text = changed(text, edits.add, (), [FieldSpec("kind", FieldType.CHOICE, choices=options)])
    for wanted in (("first", *options), options[::-1], options[:1]):
        assert (
            fields(changed(text, edits.set_choices, "kind", wanted))["kind"].spec.choices == wanted
        )


def test_a_change_that_a_yaml_alias_would_spread_is_refused():
    text = "type: object\nproperties:\n  a: &text {type: string}\n  b: *text\n"
    with pytest.raises(InputError, match="in the text"):
        changed(text, edits.set_quoted, "a", True)
