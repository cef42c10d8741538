import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskscope.constraints.json_schema.validation.scanner import scan
from maskscope.domain.steps import Role
from tests.support.schemas import first_breach, read

UNIQUE = {"type": "array", "uniqueItems": True}
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


def test_each_token_gets_its_pointer_and_role():
    cursor = read({"properties": {"city": True, "n": True}}).cursor()
    expected = [
        ('{"', "", Role.SYNTAX),
        ("ci", "/city", Role.KEY),
        ('ty":', "/city", Role.KEY),
        (' "', "/city", Role.SYNTAX),
        ("Dub", "/city", Role.VALUE),
        ('",', "/city", Role.SYNTAX),
        ('"n":[1', "/n/0", Role.VALUE),
        (",", "/n/0", Role.SYNTAX),
        ("true", "/n/1", Role.VALUE),
    ]
    readings = [(token, cursor.feed(token.encode())) for token, _, _ in expected]
    assert [(token, each.pointer, each.role) for token, each in readings] == expected


@pytest.mark.parametrize(
    ("schema", "text", "rest", "keyword"),
    [
        (UNIQUE, '["é", 2, "é", 4', '"é", 4', "uniqueItems"),
        ({"anyOf": [UNIQUE, {"type": "null"}]}, "[1, 1.0, 2", "1.0, 2", "uniqueItems"),
        ({"items": {"format": "regex"}}, '["a", "("', '"("', "format"),
        ({"multipleOf": 100_003}, "7", "7", "multipleOf"),
        ({"not": UNIQUE}, "[1, 2]", "[1, 2]", "not"),
        ({"propertyNames": {"format": "regex"}}, '{"a": 1, "("', '"("', "propertyNames"),
        ({"maxLength": 70}, '"a\\n' + "b" * 69, "\\n" + "b" * 69, "maxLength"),
        ({}, '{"a": 1, "a"', '"a"', ""),
    ],
)
def test_a_guard_failure_is_reported_early_at_the_failing_part(schema, text, rest, keyword):
    breach = first_breach(read(schema), text)
    assert text.encode()[breach.start :].decode() == rest
    assert breach.violation.keyword == keyword


def test_no_guard_failure_while_another_branch_may_hold():
    constraint = read({"anyOf": [UNIQUE, {"type": "array", "minItems": 3}]})
    assert first_breach(constraint, "[1, 1, 1]") is None
    assert first_breach(constraint, "[1, 1]")


def test_a_key_of_very_many_digits_is_not_taken_for_an_index():
    digits = "9" * 5000
    cursor = read({"additionalProperties": {"properties": {"name": {}}}}).cursor()
    cursor.feed(f'{{"{digits}": {{"'.encode())
    assert cursor.feed(b"n").pointer == f"/{digits}/name"


def test_the_cursor_survives_any_bytes():
    constraint = read({**UNIQUE, "items": {"maxLength": 70, "propertyNames": {"format": "regex"}}})
    pieces = st.binary(max_size=3) | st.sampled_from([bytes([byte]) for byte in b'[]{}",:\\1'])

    @given(st.lists(pieces, max_size=30))
    def check(tokens):
        cursor = constraint.cursor()
        assert all(cursor.feed(token).pointer[:1] in ("", "/") for token in tokens)
        cursor.finish()

    check()


@given(JSON_VALUES, st.booleans(), st.sampled_from([None, 2]))
def test_the_scanner_finds_every_key_and_value(value, ensure_ascii, indent):
    data = json.dumps(value, ensure_ascii=ensure_ascii, indent=indent).encode()
    pieces = scan(data)
    assert pieces[-1].path == () and all(piece.closed for piece in pieces)
    for piece in pieces:
        part = value
        for step in piece.path:
            part = part[step]
        expected = piece.path[-1] if piece.kind == "key" else part
        assert json.loads(data[piece.start : piece.end]) == expected


def test_the_scanner_skips_a_fence_and_reports_what_is_cut_off():
    pieces = scan(b'```json\n{"a": "b')
    found = [(piece.kind, piece.pointer, piece.closed) for piece in pieces]
    assert found == [("key", "/a", True), ("string", "/a", False), ("object", "", False)]
