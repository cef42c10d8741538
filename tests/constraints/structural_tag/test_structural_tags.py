import json

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.grammar.endings import shortest_endings
from maskscope.constraints.registry import detect_kind
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import FindingStatus
from tests.support.grammars import marked
from tests.support.schemas import first_breach
from tests.support.tags import ANY, const, read_tag, schema, sequence, tag, triggered, wrapped
from tests.support.tools import TAGS, WEATHER, pointer_at

CALLS = triggered(
    ["<f="], tag("<f=weather>", schema(WEATHER), "</f>"), tag("<f=tag>", schema(TAGS), "</f>")
)
LEGACY = {
    "type": "structural_tag",
    "structures": [
        {"begin": "<f=weather>", "schema": json.dumps(WEATHER), "end": "</f>"},
        {"begin": "<f=tag>", "schema": TAGS, "end": "</f>"},
    ],
    "triggers": ["<f="],
}
TEXT = 'Sé {a} <f=weather>{"city": "Oslo", "unit": "celsius"}</f> and <f=tag>{"ids": [4]}</f>.'
MESSAGES = [{"role": "user", "content": "Hi"}]


@pytest.mark.parametrize(
    "value",
    [
        CALLS,
        wrapped(CALLS),
        LEGACY,
        {"messages": MESSAGES, "response_format": wrapped(CALLS)},
        {"messages": MESSAGES, "structured_outputs": {"structural_tag": json.dumps(LEGACY)}},
    ],
)
def test_every_wrapping_is_detected_and_gives_the_same_native_tag(value):
    assert detect_kind(json.dumps(value), "pasted.json") == "structural_tag"
    constraint = read_tag(value)
    assert json.loads(constraint.native) == wrapped(CALLS)
    assert constraint.validate(TEXT) == ()
    assert bool(constraint.imported) == ("messages" in value)


def test_detection_leaves_a_schema_that_uses_the_same_words():
    source = json.dumps({"properties": {"triggers": {"const": {"type": "tag"}}}})
    assert detect_kind(source) == "json_schema"


@pytest.mark.parametrize(
    ("value", "cause", "place"),
    [
        ({"type": "structural_tag"}, "needs the field `format`", "{"),
        (sequence(3), "must be an object", "3"),
        (sequence(), "is empty", "[]"),
        ({"type": "const_str"}, "Did you mean `const_string`", '"const_str"'),
        (const(1), "must be a string", "1"),
        ({"type": "any_tokens"}, "works on tokens", '"any_tokens"'),
        (tag({"type": "token"}, ANY, "."), "not supported", '{"type": "token"}'),
        (ANY | {"max_tokens": 3}, "counts tokens", '"max_tokens"'),
        (schema({}) | {"style": "qwen_xml"}, "`qwen_xml` is not supported", '"qwen_xml"'),
        (schema({"type": "text"}), "not a type", '"text"'),
        ({"type": "regex", "pattern": r"\d[z-a]"}, "z-a", "z-a"),
        ({"type": "regex", "pattern": r"(.+)\1"}, "no mask can enforce", r"\\1"),
        ({"type": "grammar", "grammar": 'root ::= "a"\n  | lost'}, "lost", "lost"),
        ({"type": "repeat", "min": 3, "max": 2, "content": ANY}, "less than", "2"),
        (triggered(["<b"], tag("<a>", ANY, ".")), "does not start with a trigger", '"<a>"'),
        (triggered(["<", "<a"], tag("<a>", ANY, ".")), "contains the trigger", '"<a"'),
        (triggered(["<a", "<b"], tag("<a>", ANY, ".")), "No tag begins", '"<b"'),
        (ANY | {"excludes": [""]}, "empty string", '""'),
        (ANY | {"excludes": ["x" * 401]}, "limit of 400", '"any_text"'),
    ],
)
def test_a_broken_or_unsupported_format_gets_a_located_message(value, cause, place):
    source = json.dumps(value)
    with pytest.raises(ConstraintError, match=cause) as caught:
        read_tag(source)
    assert marked(source, caught.value.span) == place


@pytest.mark.parametrize(
    ("value", "text", "cause", "place"),
    [
        (CALLS, TEXT.replace("[4]", "[40]"), "above the maximum", "40"),
        (CALLS, TEXT.replace("=tag", "=zag"), "needs `weather>` or `tag>`", "z"),
        (CALLS, TEXT.replace("]}", "]]"), "not JSON", "]"),
        (tag("<t>", ANY, "</t>"), "<t>hm", "needs `</t>` where the text ends", ""),
        (tag("<t>", ANY, "</t>"), "<t>a</t>b", "More text follows", "b"),
        (ANY | {"excludes": ["no"]}, "a nod", "may not contain `no`", "o"),
        (
            tag("<", {"type": "regex", "pattern": "a{3}"}, ">"),
            "<aab>",
            "stops matching the `regex`",
            "b",
        ),
    ],
)
def test_the_validator_reports_the_furthest_failure(value, text, cause, place):
    (violation,) = read_tag(value).validate(text)
    assert cause in violation.message
    assert marked(text, violation.output_span) == place


def test_json_values_are_numbered_followed_and_guarded():
    calls = read_tag(CALLS)
    parts = ("{a}", "Oslo", "4", ".")
    assert [pointer_at(calls, TEXT, part) for part in parts] == ["", "/0/city", "/1/ids/0", ""]
    (options,) = calls.options(TEXT)
    assert TEXT.encode()[options.start : options.end] == b'"celsius"'
    repeat = TEXT.replace("[4]", "[4, 4]")
    breach = first_breach(calls, repeat)
    assert repeat.encode()[breach.start :].startswith(b"4]")
    assert breach.violation.pointer == calls.validate(repeat)[0].pointer == "/1/ids/1"


def test_a_value_that_either_schema_could_take_is_not_guarded_by_one():
    lists = {"type": "array", "items": {"type": "integer"}}
    either = {"type": "or", "elements": [schema(lists | {"uniqueItems": True}), schema(lists)]}
    assert first_breach(read_tag(either), "[1, 1]") is None


def test_a_masked_token_is_explained_and_a_cut_output_closed():
    source = json.dumps(CALLS)
    calls = read_tag(source)
    why = explain(calls, b"So <f=", b"search")
    assert (why.expected, marked(source, why.span)) == (("t", "w"), '"<f="')
    assert shortest_endings(calls.grammar, [b"So <f=t"], 0) == [b'ag>{"ids": []}</f>']


def test_findings_cover_the_formats_and_their_schemas():
    counted = tag("<", ANY | {"max_chars": 9}, "</>")
    value = sequence(
        schema(TAGS) | {"any_order": True, "stile": "json"}, counted, CALLS | {"excludes": ["<"]}
    )
    assert [(each.status, each.keyword) for each in read_tag(value).findings()] == [
        (FindingStatus.GUARDED, "uniqueItems"),
        (FindingStatus.NARROWED, "any_order"),
        (FindingStatus.IGNORED, "stile"),
        (FindingStatus.NARROWED, "max_chars"),
        (FindingStatus.ADVICE, "triggers"),
        (FindingStatus.GUARDED, "uniqueItems"),
    ]


def test_the_description_is_a_template():
    value = sequence(tag("<t>", ANY, "</t>"), {"type": "optional", "content": const("!")})
    assert read_tag(value).describe().endswith("\n<t>((any text))</t>((optional: !))")
