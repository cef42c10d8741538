import json
from random import Random

import pytest

from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.json_schema.loading.formats import FORMATS
from maskscope.constraints.mask import TextMask
from maskscope.domain.report import FindingStatus
from tests.support.schemas import findings, read

DRAFT_4 = {"$schema": "http://json-schema.org/draft-04/schema#"}
MANY_DEPENDENCIES = {"dependentRequired": {f"k{n}": [f"v{n}"] for n in range(8)}}


@pytest.mark.parametrize(
    ("schema", "keyword"),
    [
        ({"type": "array", "items": {"type": "integer"}, "uniqueItems": True}, "uniqueItems"),
        ({"type": "integer", "multipleOf": 3600}, "multipleOf"),
        ({"type": "string", "maxLength": 100}, "maxLength"),
        ({"type": "string", "pattern": r"^([ab])\1$"}, "pattern"),
        ({"type": "string", "not": {"format": "json-pointer"}}, "not"),
        ({"type": "object", "additionalProperties": {"type": "null"}}, "additionalProperties"),
        ({"type": "object", "minProperties": 2}, "minProperties"),
        ({"type": "object", **MANY_DEPENDENCIES}, "dependentRequired"),
        *(({"format": name}, "format") for name, known in FORMATS.items() if known.invalid_example),
    ],
)
def test_a_guarded_keyword_has_a_witness_in_its_context(schema, keyword):
    outer = {"type": "object", "properties": {"n": {"const": 1}, "x": schema}, "required": ["n"]}
    (finding,) = findings(read(outer, "indented", extra_keys=False))
    free = read(outer)
    assert finding.keyword == keyword
    assert TextMask(free.grammar).accepts(finding.witness)
    assert free.validate(finding.witness)


def test_a_narrowed_keyword_has_a_valid_witness():
    constraint = read({"format": "email"})
    (finding,) = findings(constraint, FindingStatus.NARROWED)
    assert not constraint.validate(finding.witness)
    assert not TextMask(constraint.grammar).accepts(finding.witness)


@pytest.mark.parametrize(
    ("schema", "keyword"),
    [
        ({"format": "phone"}, "format"),
        ({**DRAFT_4, "const": 1}, "const"),
        ({**DRAFT_4, "definitions": {"a": {}}, "$ref": "#/definitions/a", "type": "null"}, "type"),
        ({"then": False}, "then"),
        ({"items": {}, "additionalItems": False}, "additionalItems"),
        ({"properties": {"a": {"required": True}}}, "required"),
    ],
)
def test_an_ignored_keyword_is_reported_at_its_position(schema, keyword):
    constraint = read(schema)
    (finding,) = findings(constraint, FindingStatus.IGNORED)
    line = json.dumps(schema, indent=2).splitlines()[finding.span.line - 1]
    assert finding.keyword == keyword and f'"{keyword}"' in line
    assert not constraint.validate("2")


def test_a_gap_that_cannot_be_reached_is_not_reported():
    assert findings(read({"maxItems": 1, "uniqueItems": True, "items": {"type": "null"}})) == []
    assert findings(read({"type": "string", "uniqueItems": True})) == []


@pytest.mark.parametrize(
    "name", [name for name, known in FORMATS.items() if not known.invalid_example]
)
def test_a_format_without_a_finding_lets_nothing_invalid_through(name):
    constraint, rng = read({"type": "string", "format": name}, "compact"), Random(0)
    texts = [random_text(constraint.grammar, rng) for _ in range(150)]
    assert [text for text in texts if constraint.validate(text)] == []
