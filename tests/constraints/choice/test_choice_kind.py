import json
import re

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.mask import TextMask
from maskscope.constraints.registry import detect_kind, read_constraint, reformat
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import apply_edits
from tests.support.grammars import marked


def read(source):
    return read_constraint(ConstraintSpec(kind="choice", source=source))


@pytest.mark.parametrize(
    "source",
    [
        "yes\nnot sure",
        "\ufeffyes\r\n\r\nnot sure\r\n",
        "```\nyes\nnot sure\n```",
        '["yes", "not sure"]',
        "labels = ['yes', 'not sure']",
        '{"structured_outputs": {"choice": ["yes", "not sure"]}}',
        "model: m\nguided_choice:\n  - 'yes'\n  - not sure\n",
    ],
)
def test_options_are_read_as_people_paste_them(source):
    assert detect_kind(source) == "choice"
    (options,) = read(source).options("not sure")
    assert (options.start, options.end, options.texts) == (0, 8, ("yes", "not sure"))


@pytest.mark.parametrize(
    "source",
    [
        "yes|no",
        "word\n",
        "[a-z]+\n[0-9]+",
        "(?x)\nyes\nno",
        "a+\nb?c",
        """["',]+""",
        "type: string\nminLength: 1",
        "- yes\n- no",
        'root ::= a\na ::= "x"',
        '{\n"enum": ["a", "b"]\n}',
    ],
)
def test_detection_leaves_regexes_yaml_and_grammars(source):
    assert detect_kind(source) != "choice"


def test_the_mask_the_validator_and_the_native_regex_agree():
    options = ["a.b", "C++ (old)", "x|y", "two\nlines", "naïve-中", "[1]\\"]
    choice = read(json.dumps(options))
    mask = TextMask(choice.grammar)
    for text in [*options, "axb", "x", "a.b ", "", "two"]:
        verdicts = {mask.accepts(text), not choice.validate(text)}
        assert verdicts | {bool(re.fullmatch(choice.native, text))} == {text in options}


def test_a_line_in_brackets_is_an_option():
    assert read("[urgent]\n[later]").validate("[later]") == ()


def test_a_near_miss_names_the_option():
    assert "nearest is `Munich`" in read("Dublin\nMunich").validate("munich")[0].message


def test_a_masked_token_is_attributed_to_its_option():
    why = explain(read("Dublin\nMunich"), b"Mun", b"ster")
    assert (why.allowed, why.expected, why.span.line) == (False, ("i",), 2)


@pytest.mark.parametrize(
    ("source", "cause", "place"),
    [
        (" \n", "no options", ""),
        ("[]", "no options", "[]"),
        ('["a",\n 2]', "must be a string", "2"),
        ('["a", "b"', "never closed", "["),
        ('{"enum": ["a"]}', "not a list", "{"),
        ('["a", "\\ud800"]', "surrogate", '"\\ud800"'),
    ],
)
def test_a_broken_choice_gets_a_located_message(source, cause, place):
    with pytest.raises(ConstraintError, match=cause) as caught:
        read(source)
    assert marked(source, caught.value.span) == place


@pytest.mark.parametrize(
    ("source", "cause", "fixed"),
    [
        ("a\r\nb\r\na\r\nc", "already an option, on line 1", "a\r\nb\r\nc"),
        ('["a", "b", "a"]', "already an option", '["a", "b"]'),
        ("red \nblue", "ends with white space", "red\nblue"),
        ("['red', ' blue']", "starts with white space", "['red', 'blue']"),
        ("- red\n- blue\n", "bullet", "red\nblue\n"),
    ],
)
def test_a_common_mistake_gets_advice_and_a_fix(source, cause, fixed):
    (finding,) = read(source).findings()
    assert cause in finding.message
    assert apply_edits(source, finding.fix.edits) == fixed
    assert read(fixed).findings() == ()


def test_an_option_that_starts_another_is_pointed_out():
    source = "not sure\nyes\nno"
    (finding,) = read(source).findings()
    assert (marked(source, finding.span), finding.span.line) == ("no", 3)
    assert "start of `not sure`" in finding.message


def test_only_a_list_is_reformatted():
    assert reformat(ConstraintSpec(kind="choice", source="a \nb")) == "a \nb"
    assert reformat(ConstraintSpec(kind="choice", source='["a","b"]')) == '[\n  "a",\n  "b"\n]'


def test_very_many_blank_lines_do_not_stall_detection():
    assert detect_kind("yes" + "\n" * 300_000 + "no") == "choice"
