"""Completion of keywords, and help on them."""

import json

import pytest

from maskscope.authoring.completion import suggestions
from maskscope.authoring.keyword_help import keyword_help
from maskscope.authoring.keywords import KEYWORD_INFO
from maskscope.constraints import json_schema
from maskscope.constraints.json_schema.loading.dialects import ASSERTING
from maskscope.constraints.pasted.parse import parse_document
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import apply_edits


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ('{"ty|', '{"type": '),
        ("{ty|}", '{"type": }'),
        ('{"type": "in|', '{"type": "integer"'),
        ('{"type": ["string", "nu|"]}', '{"type": ["string", "number"]}'),
        ('{"type": "array", "max|": 3}', '{"type": "array", "maxItems": 3}'),
        ('{"items": {"type": "string", "ma|}}', '{"items": {"type": "string", "maxLength": }}'),
        ('{"anyOf": [{"format": "em|', '{"anyOf": [{"format": "email"'),
        ('{"properties": {"type": {"quo|', '{"properties": {"type": {"x-quote": '),
        ('{"properties": {"ty|', None),
        ('{"description": "ty|', None),
        ('{"enum": [{"ty|', None),
        ('{"required": ["ty|', None),
        ('{ // "ty|', None),
        ('{"type": "string"|', None),
    ],
)
def test_completion_knows_where_a_keyword_may_stand(typed, completed):
    text = typed.replace("|", "")
    found = suggestions(text, typed.index("|"))
    assert (apply_edits(text, [found[0].edit]) if found else None) == completed


def test_every_keyword_that_restricts_is_explained():
    assert {name for name, info in KEYWORD_INFO.items() if info.asserts} >= set(ASSERTING)


def test_help_says_what_the_findings_say():
    properties = {
        "tags": {"type": "array", "uniqueItems": True, "maxItems": 3, "description": "Tags"},
        "mail": {"type": "string", "format": "email", "minimum": 1, "maxLenght": 3},
        "pattern": {"type": "integer", "then": {"maximum": 3}},
    }
    text = json.dumps({"properties": properties, "$defs": {"spare": {"minLength": 1}}})
    document = parse_document(text)
    findings = json_schema.read(document, ConstraintSpec(source=text), None).findings()

    def about(word, known=findings):
        found = keyword_help(document, text.index(f'"{word}"') + 2, known)
        return found and found.enforcement

    assert about("maxItems") == about("properties") == "The mask enforces it here."
    assert "does not fully enforce" in about("uniqueItems")
    assert "blocks some valid" in about("format")
    assert "no effect" in about("minimum") and "no effect" in about("minLength")
    assert "inside `then`" in about("maximum")
    assert "does not restrict" in about("description")
    assert about("maxLenght") == "The mask does not use it."
    assert "once the schema compiles" in about("maxItems", None)
    assert about("pattern") is about("Tags") is None
