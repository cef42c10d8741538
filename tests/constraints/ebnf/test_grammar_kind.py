import json
from random import Random

import lark
import pytest

from maskscope.constraints.ebnf import looks_like, tidy
from maskscope.constraints.explain import explain_text
from maskscope.constraints.grammar.ebnf_text import to_ebnf
from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.mask import TextMask
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from tests.support.fuzzing import mangled
from tests.support.grammars import marked, random_grammar, read_grammar
from tests.support.samples import GBNF, LARK
from tests.support.tags import tag


@pytest.mark.parametrize(
    ("source", "good", "bad"),
    [
        (GBNF, '[ 1,x!,"a"]', "[1,2,3,4,5]"),
        (LARK, '[ -1.5, (a) NULL,#a1f ,"\\""] ', "[(a)b)]"),
        ('root ::= root "," x | x x ::= [a-c]', "a,b", "a,"),
        ('root ::= root root | "(" root ")" | ""', "(())()", "(()"),
        ('root ::= root | "a"', "a", "aa"),
        ('<list> ::= "a" | "a" <list>', "aa", ""),
        ('root ::= x "b"\nx ::= "a"{2,-1} (=("b"))', "aaab", "ab"),
        ("root ::= “a” ‘b’; (* why *)", "ab", "a"),
        ('\ufeff```ebnf\r\nroot ::= "a"\r\n  | "#"\r\n```\r\n', "#", "a#"),
        ('root ::= "a"{3,1000}', "a" * 1000, "a" * 1001),
        ("root ::= ([a-z] root)?", "a" * 2000, "a1"),
        ('start: root "!"\nroot: "a"', "a!", "a"),
    ],
    ids=range(12),
)
def test_the_mask_and_the_validator_read_a_dialect_alike(source, good, bad):
    constraint = read_grammar(source)
    mask = TextMask(constraint.grammar)
    assert looks_like(source)
    assert (mask.accepts(good), constraint.validate(good)) == (True, ())
    assert not mask.accepts(bad)
    assert constraint.validate(bad)


@pytest.mark.parametrize("source", [r"\d+", r"name: \w+", "type: object\nrequired: [a]", ""])
def test_other_texts_are_not_taken_for_grammars(source):
    assert not looks_like(source)


@pytest.mark.parametrize(
    ("source", "place", "words"),
    [
        ('root ::= "a" root', "root", "never terminates"),
        ('main ::= "a"', "main", "no `root`"),
        ('root ::= "a"\r\nroot ::= "b"', "root", "already defined on line 1"),
        ('root ::= itme\nitem ::= "a"', "itme", "Did you mean `item`"),
        ('root ::= ("a"\nx ::= "b"', "(", "never closed"),
        ('root ::= "a\n', '"', "never closed"),
        ('root ::= "a" @', "@", "not expected"),
        ("start: X\n%import .other.X", "%import .other.X", "Only `%import common`"),
        ('start: A\nA: "a" A?', 'A: "a" A?', "refers to itself"),
        (r"start: /(a|b)\1/", r"/(a|b)\1/", "backreference"),
        ("start: /[z-a]/", "z-a", "backwards"),
        pytest.param("root ::= " + "(" * 129, "(", "limit of 128", id="nesting"),
    ],
)
def test_a_broken_grammar_is_located(source, place, words):
    with pytest.raises(ConstraintError, match=words) as caught:
        read_grammar(source)
    assert marked(source, caught.value.span) == place


def test_unused_and_endless_rules_get_advice():
    findings = read_grammar('root ::= "a" | loop\nloop ::= "b" loop\nspare ::= "c"').findings()
    assert [(each.keyword, each.span.line) for each in findings] == [("loop", 2), ("spare", 3)]
    assert read_grammar(LARK).findings() == ()


def test_a_violation_points_into_the_output():
    [violation] = read_grammar(GBNF).validate("[1;2]")
    assert violation.output_span.start == 2
    assert "`;`" in violation.message


def test_a_text_that_takes_too_long_is_not_called_valid(monkeypatch):
    monkeypatch.setattr("maskscope.constraints.ebnf.constraint.VALIDATE_SECONDS", -1)
    [violation] = read_grammar('root ::= "a"').validate("a")
    assert violation.undecided and "not known to be valid" in violation.message


def test_a_grammar_that_runs_out_of_time_leaves_its_structural_tag_undecided(monkeypatch):
    monkeypatch.setattr("maskscope.constraints.ebnf.constraint.VALIDATE_SECONDS", -1)
    source = json.dumps(tag("<", {"type": "grammar", "grammar": 'root ::= "a"'}, ">"))
    constraint = read_constraint(ConstraintSpec(kind="structural_tag", source=source))
    assert [each.undecided for each in constraint.validate("<a>")] == [True]


def test_a_choice_of_literals_has_options():
    [options] = read_grammar('root ::= x\nx ::= "yes" | "no"').options("no")
    assert options.texts == ("yes", "no")


def test_other_engines_get_gbnf():
    assert read_grammar('root ::= "a" # why').native == 'root ::= "a" # why'
    assert read_grammar("root ::= 'a'").native == 'root ::= "a"\n'


def test_tidy_spaces_rules_and_keeps_comments():
    messy = '# top\nroot::= "a"|( b  "x  y" ) * b::=[a  b] # why\n\n\n\n |"q"'
    assert tidy(messy) == '# top\nroot ::= "a" | (b "x  y")*\nb ::= [a  b]  # why\n\n    | "q"\n'


def test_lark_itself_reads_a_lark_grammar_as_we_do():
    source = LARK.replace("%ignore NOTE", "")
    theirs, ours = lark.Lark(source), read_grammar(source)
    rng = Random(0)
    for turn in range(120):
        text = random_text(ours.grammar, rng, choices=60, exotic=0)
        text = mangled(rng, text, '[],1 "#') if turn % 2 else text
        try:
            theirs.parse(text)
            parsed = True
        except lark.UnexpectedInput:
            parsed = False
        assert parsed == (not ours.validate(text)), text


def test_the_validator_the_recogniser_and_the_mask_agree_on_random_grammars():
    rng = Random(0)
    for _ in range(150):
        constraint = read_grammar(to_ebnf(random_grammar(rng)))
        mask = TextMask(constraint.grammar)
        good = random_text(constraint.grammar, rng, choices=12)
        assert mask.accepts(good)
        for text in (good, mangled(rng, good, "abé"), mangled(rng, good, "abé")):
            verdicts = (not constraint.validate(text), explain_text(constraint, text).allowed)
            assert verdicts == (mask.accepts(text),) * 2, (constraint.native, text)


def test_a_long_literal_does_not_stall_the_validator():
    letter = "Dear customer, " * 400
    constraint = read_grammar(f'root ::= "{letter}" (root | "{letter}")')
    assert constraint.validate(letter * 2) == ()
    assert "character 6001" in constraint.validate(f"{letter}x")[0].message
