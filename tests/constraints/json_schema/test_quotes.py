"""`x-quote`: a string that must be a span of the input."""

import json
import re
from random import Random

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.grammar.endings import shortest_endings
from maskscope.constraints.mask import TextMask
from maskscope.constraints.quotes import QuotedValue, find_quotes, quoted_at
from maskscope.constraints.registry import read_constraint
from maskscope.documents.presets import PRESETS, Preset
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.outcome import Quote
from maskscope.domain.report import FindingStatus
from maskscope.domain.request import ConstraintSpec, QuotableText, Task
from maskscope.domain.templates import filled
from tests.support.engine import strict_object

QUOTED = {"type": "string", "x-quote": True}
NULLABLE = {"anyOf": [{"type": "string"}, {"type": "null"}], "x-quote": True}
TEXT = 'Zoë said "no\\yes"\n\tin 北京 😀, on 2024-03-05.\x01'


def spec_for(schema, *texts, **settings):
    quotable = tuple(QuotableText(column=f"c{n}", text=text) for n, text in enumerate(texts))
    settings = {"layout": "free", "quotable": quotable or None, **settings}
    return ConstraintSpec(source=json.dumps(schema, indent=1), **settings)


def read(schema, *texts, **settings):
    return read_constraint(spec_for(schema, *texts, **settings))


def verdicts(constraint, *values):
    """For each value, the verdict that the mask and the validator share."""
    mask, texts = TextMask(constraint.grammar), [json.dumps(value) for value in values]
    assert [mask.accepts(text) for text in texts] == [not constraint.validate(t) for t in texts]
    return [mask.accepts(text) for text in texts]


def test_every_span_is_allowed_with_and_without_escapes():
    constraint = read(QUOTED, TEXT)
    mask = TextMask(constraint.grammar)
    for start in range(len(TEXT)):
        for end in range(start + 1, len(TEXT) + 1):
            for ensure_ascii in (False, True):
                assert mask.accepts(json.dumps(TEXT[start:end], ensure_ascii=ensure_ascii))
    assert verdicts(constraint, "", "zoë", "Zoë  said", "京北") == [False] * 4


def test_a_span_lies_in_one_cell():
    assert verdicts(read(QUOTED, "ab", "cd"), "ab", "cd", "bc") == [True, True, False]


@pytest.mark.parametrize(
    "keywords",
    [
        {"minLength": 3, "maxLength": 4},
        {"pattern": "^[ab]+$"},
        {"pattern": "b1", "maxLength": 4},
        {"pattern": "1$", "minLength": 3},
        {"pattern": '^a.*"', "not": {"const": 'a"'}},
        {"enum": ["a", "ab1", "bb", "zz", ""]},
    ],
)
def test_the_mask_allows_exactly_the_starts_of_spans_that_fit_the_other_keywords(keywords):
    rng = Random(0)
    for _ in range(10):
        text = "".join(rng.choices('ab1"', k=12)) + 'ab1"'
        constraint = read(QUOTED | keywords, text)
        spans = {text[start:end] for start in range(16) for end in range(start, 17)}
        valid = {span for span in spans if not constraint.validate(json.dumps(span))}
        for span in spans:
            written = json.dumps(span).encode()
            assert explain(constraint, b"", written).allowed == (span in valid)
            is_start = any(other.startswith(span) for other in valid)
            assert explain(constraint, b"", written[:-1]).allowed == is_start


def test_a_format_picks_among_the_spans():
    constraint = read(QUOTED | {"format": "date"}, TEXT)
    assert verdicts(constraint, "2024-03-05", "2024-03-06", "2024") == [True, False, False]


@pytest.mark.parametrize(
    ("schema", "wrap"),
    [
        (NULLABLE, str),
        ({"type": ["string", "null"], "x-quote": True}, str),
        ({"oneOf": [QUOTED, {"type": "null"}]}, str),
        ({"items": QUOTED}, lambda text: ["Ada", text]),
        ({"type": "array", "items": {"type": "string"}, "x-quote": True}, lambda text: [text]),
        ({"items": {"$ref": "#/$defs/q"}, "$defs": {"q": QUOTED}}, lambda text: [text]),
        ({"$ref": "#/$defs/s", "x-quote": True, "$defs": {"s": {"type": "string"}}}, str),
    ],
)
def test_it_applies_wherever_a_string_may_be(schema, wrap):
    assert verdicts(read(schema, "Ada in Bern"), wrap("Bern"), wrap("Berlin")) == [True, False]


def test_another_branch_may_allow_what_is_not_in_the_input():
    constraint = read({"anyOf": [QUOTED, {"const": "unknown"}]}, "under")
    assert verdicts(constraint, "unknown", "und", "unk") == [True, True, False]


def test_tool_arguments_and_tags_are_quoted():
    arguments = strict_object(city=QUOTED)
    tools = read([{"name": "go", "parameters": arguments}], "to Bern", kind="tools")
    calls = [{"name": "go", "arguments": {"city": city}} for city in ("Bern", "Rome")]
    assert verdicts(tools, *calls) == [True, False]
    found = find_quotes(tools, json.dumps(calls[0]), [QuotableText(text="to Bern")])
    assert found == (Quote("/arguments/city", "Bern", None, 3, 7),)
    tag = {"type": "structural_tag", "format": {"type": "json_schema", "json_schema": arguments}}
    constraint = read(tag, "to Bern", kind="structural_tag")
    assert verdicts(constraint, {"city": "Bern"}, {"city": "Rome"}) == [True, False]


def test_inputs_share_one_grammar_for_xgrammar():
    first, second = (read(strict_object(a=QUOTED), text) for text in ("one", "two"))
    assert first.grammar.template is second.grammar.template
    assert verdicts(first, {"a": "one"}) + verdicts(second, {"a": "one"}) == [True, False]


def test_a_value_with_no_span_must_be_null_or_absent():
    digits = {"pattern": r"^\d+$"}
    schema = {"properties": {"a": NULLABLE | digits, "b": QUOTED | digits}, "required": ["a"]}
    constraint = read({"type": "object", **schema}, "no numbers")
    why = explain(constraint, b'{"a": ', b'"')
    assert (why.allowed, why.keyword) == (False, "x-quote")
    assert "The input has no span" in why.message
    assert not explain(constraint, b'{"a": null', b",").allowed


@pytest.mark.parametrize(("text", "cause"), [("", "input is empty"), ("abc", "no span fits")])
def test_an_input_that_cannot_fill_a_required_value_is_refused(text, cause):
    spec = spec_for(strict_object(a=QUOTED | {"minLength": 4}), text)
    with pytest.raises(InputError, match=cause) as caught:
        read_constraint(spec)
    assert spec.source[caught.value.span.start :].startswith('"x-quote"')


def test_without_an_input_any_text_is_allowed():
    assert verdicts(read(QUOTED), "anything", "") == [True, False]


@pytest.mark.parametrize(
    ("prefix", "token", "cause"),
    [
        ("Ber", "lin", "The input does not contain `Berl`."),
        ("", '"', "A quoted value cannot be empty."),
        ("B", '"', "`B` does not fit the field's other keywords."),
        ("", "n", "No span of the input that starts with `n` fits"),
    ],
)
def test_explain_names_the_cause(prefix, token, cause):
    constraint = read(strict_object(city=QUOTED | {"minLength": 2}), "Bern")
    why = explain(constraint, b'{"city": "' + prefix.encode(), token.encode())
    assert (why.allowed, why.keyword, why.pointer) == (False, "x-quote", "/city")
    assert cause in why.message


def test_an_output_can_be_closed_at_any_byte():
    constraint = read(strict_object(a=QUOTED, b=QUOTED | {"format": "date"}), TEXT)
    for ensure_ascii in (False, True):
        output = json.dumps({"a": TEXT, "b": "2024-03-05"}, ensure_ascii=ensure_ascii).encode()
        pieces = [bytes([byte]) for byte in output]
        for size, ending in enumerate(shortest_endings(constraint.grammar, pieces, len(pieces))):
            assert not constraint.validate((output[:size] + ending).decode())


def test_closing_prefers_null_to_an_arbitrary_span():
    grammar = read(strict_object(a=NULLABLE), "Bern", layout="compact").grammar
    assert shortest_endings(grammar, [b'{"a":'], 1) == [b'{"a":null}', b"null}"]


def test_offsets_prefer_whole_words_and_places_not_yet_used():
    spec = spec_for(strict_object(a={"items": QUOTED}, b={}), "😀 Annex", "Ann and Ann")
    text = json.dumps({"a": ["Ann", "Ann", "nex"], "b": "Ann"})
    assert find_quotes(read_constraint(spec), text, spec.quotable) == (
        Quote("/a/0", "Ann", "c1", 0, 3),
        Quote("/a/1", "Ann", "c1", 8, 11),
        Quote("/a/2", "nex", "c0", 4, 7),
    )


def test_a_place_in_the_output_tells_whether_its_value_is_quoted():
    constraint = read(strict_object(a=QUOTED, b=NULLABLE, c={"type": "string"}), "x")
    assert quoted_at(constraint, b'{"a": "x') == QuotedValue("/a", nullable=False)
    assert quoted_at(constraint, b'{"a": "x", "b":') == QuotedValue("/b", nullable=True)
    assert quoted_at(constraint, b'{"a": "x", "b": null, "c":') is None


def test_only_options_in_the_input_are_listed():
    constraint = read({"enum": ["red", "green", "blue"], "x-quote": True}, "red or blue")
    assert constraint.options('"red"')[0].texts == ('"red"', '"blue"')


def test_misuse_is_reported():
    with pytest.raises(ConstraintError, match=re.escape("`x-quote` must be `true` or `false`")):
        read({"x-quote": "yes"})
    for schema, status in (
        ({"type": "integer", "x-quote": True}, FindingStatus.IGNORED),
        ({"propertyNames": QUOTED}, FindingStatus.GUARDED),
        ({"not": QUOTED}, FindingStatus.GUARDED),
    ):
        assert [finding.status for finding in read(schema, "a").findings()] == [status]


def test_the_input_is_the_cells_in_use_or_else_the_prompt(tmp_path):
    task = Task(constraint=spec_for(QUOTED), prompt="Find it in {{ the text }}.")
    row = filled(task, {"The_Text": "Bern", "other": "Rome"})
    assert row.with_input().constraint.quotable == (QuotableText(column="The_Text", text="Bern"),)
    edited = row.replace(prompt="Oslo").with_input()
    assert edited.constraint.quotable == (QuotableText(text="Oslo"),)
    assert Task(constraint=spec_for({}), prompt="Oslo").with_input().constraint.quotable is None
    PRESETS.save(tmp_path / "row.preset.json", Preset(task=row))
    assert PRESETS.load(tmp_path / "row.preset.json").task.constraint.quotable is None
