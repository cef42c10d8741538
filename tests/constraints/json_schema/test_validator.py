import sys

import pytest

from maskscope.constraints.patterns import pattern
from tests.support.schemas import read


@pytest.mark.parametrize(
    ("schema", "text", "words", "pointer", "place"),
    [
        ({}, '{"a": 1,}', "not JSON", "", "," if sys.version_info >= (3, 13) else "}"),
        ({}, "1 2", "More text follows", "", "2"),
        ({}, "[NaN]", "no `NaN`", "", "N"),
        ({}, '{"é": {"a": 1, "\\u0061": 2}}', "`a` is repeated", "/é/a", '"\\u0061"'),
        ({"items": {"maximum": 2}}, '["é", 3]', "above the maximum of `2`", "/1", "3"),
        ({"uniqueItems": True}, "[[1], [true], [1.0]]", "repeats an earlier", "/2", "[1.0]"),
        ({"required": ["a", "b"]}, "{}", "lacks `a`, `b`", "", "{}"),
        ({"additionalProperties": False}, '{"z": 1}', "`z` is not allowed", "/z", '"z"'),
        ({"anyOf": [{"type": "null"}, {"minLength": 2}]}, '"a"', "below the minimum", "", '"a"'),
        ({"oneOf": [True, {"type": "number"}]}, "1", "more than one", "", "1"),
        ({"pattern": "^a$"}, '"a\\n"', "does not match", "", '"a\\n"'),
        ({"multipleOf": 3}, "1e999999", "not a multiple", "", "1e999999"),
    ],
)
def test_a_violation_says_what_and_where(schema, text, words, pointer, place):
    (violation,) = read(schema).validate(text)
    assert words in violation.message
    assert violation.pointer == pointer
    assert text[violation.output_span.start : violation.output_span.end] == place


def test_a_violation_names_the_keyword_as_it_was_written():
    (violation,) = read(
        {"items": [True], "additionalItems": {"dependencies": {"a": ["b"]}}}
    ).validate('[0, {"a": 1}]')
    assert (violation.keyword, violation.span.line) == ("dependencies", 6)


def test_a_whole_fraction_is_an_integer_after_draft_4():
    assert not read({"type": "integer"}).validate("1.0")
    assert read({"$schema": "http://json-schema.org/draft-04/schema", "type": "integer"}).validate(
        "1.0"
    )


def test_formats_are_asserted_in_old_drafts():
    assert read({"$schema": "http://json-schema.org/draft-04/schema", "format": "uuid"}).validate(
        '"x"'
    )


def test_a_truncated_or_too_deep_output_is_invalid():
    assert "ends before it is complete" in read({}).validate('{"a": "b')[0].message
    assert "nested" in read({"items": {"$ref": "#"}}).validate("[" * 5000 + "]" * 5000)[0].message


def test_a_runaway_pattern_meets_a_deadline(monkeypatch):
    monkeypatch.setattr(pattern, "VALIDATE_SECONDS", 0.05)
    (violation,) = read({"pattern": "^(a|aa)+$"}).validate(f'"{"a" * 80}b"')
    assert violation.undecided and "not known to be valid" in violation.message
