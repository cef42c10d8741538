"""W3C character codes, `%json` in Lark, and repeats of optional items."""

import pytest

from maskscope.constraints.ebnf import looks_like, tidy
from maskscope.constraints.ebnf.repeats import simpler_repeats
from maskscope.constraints.explain import explain_text
from maskscope.constraints.grammar.nodes import Repeat, Text
from maskscope.constraints.grammar.trees import postorder
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from tests.support.grammars import marked, read_grammar

PAIR = '{"properties": {"a": {"type": "integer"}, "b": {}}, "required": ["a"], "type": "object"}'
UNIQUE = 'start: "ids=" %json {"type": "array", "items": {"enum": [1, 2]}, "uniqueItems": true}'


@pytest.mark.parametrize(
    ("source", "good", "bad"),
    [
        ("root ::= 'a' (#x20 | #xA)+ #x4E2D  # a comment", "a \n中", "a"),
        ("root ::= [#x41-#x43_]+", "A_C", "x41"),
        (r"root ::= [^#x22\]", "2", "\\"),
        ("#x1 is not a code here\nroot ::= [#x0-9]+ #xylophone", "#x5", "\0"),
        (f'%llguidance {{}}\nstart: item ("," item)*\nitem: %json {PAIR}', "", '{\n  "b": 1\n}'),
        ('start: "<" %json {\n"type": "integer", "maximum": 9} "."', "<7.", "<70."),
        ('start: %json {"const": "a"} | /"[a-z]"!/', '"a"!', '"b"'),
    ],
)
def test_the_mask_and_the_validator_read_it_alike(source, good, bad):
    good = good or '{\n  "a": 1\n},{\n  "a": 2\n}'
    assert looks_like(source)
    for constraint in map(read_grammar, (source, tidy(source))):
        assert explain_text(constraint, good).allowed and not constraint.validate(good)
        assert constraint.validate(bad) and not explain_text(constraint, bad).allowed
    assert read_grammar(constraint.native).validate(good) == ()


def test_the_schema_judges_its_value_without_the_grammar():
    constraint = read_grammar(f'start: "=" %json {PAIR}')
    assert constraint.validate('={"b": ["]"], "a": 1}') == ()
    (violation,) = constraint.validate('={"a": "1"}')
    assert (violation.pointer, violation.keyword, violation.output_span.start) == ("/a", "type", 7)


def test_a_keyword_that_the_mask_cannot_enforce_is_reported_and_guarded():
    constraint = read_grammar(UNIQUE)
    (finding,) = constraint.findings()
    assert (finding.status, marked(UNIQUE, finding.span)) == ("guarded", '"uniqueItems"')
    cursor = constraint.cursor()
    cursor.feed(b"ids=[1, 1]")
    assert cursor.finish().violation.keyword == "uniqueItems"


@pytest.mark.parametrize(
    ("source", "said", "place"),
    [
        ('start: %json {"type": object}', "not JSON", "o"),
        ('start: %json {"type": "word"}', "not a type", '"word"'),
        ("root ::= #xD800", "not a character", "#xD800"),
        ("root ::= [#x42-#x41]", "backwards", "[#x42-#x41]"),
    ],
)
def test_a_mistake_is_placed(source, said, place):
    with pytest.raises(ConstraintError, match=said) as caught:
        read_grammar(source)
    assert marked(source, caught.value.span) == place


@pytest.mark.parametrize("item", ['("a"?)', '("a" | "")', "maybe"])
def test_a_repeat_of_an_optional_item_is_validated_as_one_plain_repeat(item):
    constraint = read_grammar(f'root ::= {item}{{150,300}}\nmaybe ::= "a"?')
    nodes = postorder([simpler_repeats(constraint.grammar.rules)["root"]])
    assert [(each.least, each.most) for each in nodes if isinstance(each, Repeat)] == [(0, 300)]
    assert Text("") not in nodes
    assert [not constraint.validate("a" * n) for n in (0, 300, 301)] == [True, True, False]


def test_settings_that_need_a_json_cursor_do_not_loosen_the_mask():
    source = 'start: %json {"properties": {"a": {"x-quote": true}, "b": {}}, "type": "object"}'
    spec = ConstraintSpec(kind="ebnf", source=source, layout="compact", key_order="any")
    constraint = read_constraint(spec)
    assert not explain_text(constraint, '{"b":1,"b":1}').allowed
    assert ("ignored", "x-quote") in [(each.status, each.keyword) for each in constraint.findings()]
