from random import Random

import pytest

from maskscope.constraints.grammar.nodes import Grammar, Text
from maskscope.constraints.mask import TextMask
from maskscope.constraints.patterns import TooManyStates, determinise, encode_chars
from maskscope.domain.errors import ConstraintError
from tests.support.grammars import marked
from tests.support.patterns import SHORT_TEXTS, pattern, random_pattern


def automaton(text):
    return pattern(text).automaton(search=False)


@pytest.mark.parametrize(
    ("text", "good", "bad"),
    [
        (r"(?i)straße", "STRAßE", "strasse"),
        (r"a(?i:b)c", "aBc", "aBC"),
        (r"(?i)[^a]", "b", "A"),
        (r"(?s).", "\n", ""),
        (r".", "😀", "\r"),
        (r"(?m)^a$\n^b$", "a\nb", "ab"),
        ("(?x) a b  # why\n c{2}", "abcc", "a b cc"),
        (r"(?P<a>x)(?<b>y)", "xy", "x"),
        (r"\p{Lu}\P{L}\p{Script=Han}", "Ż1中", "ż1中"),
        (r"\Aa\z", "a", "a\n"),
        (r"a$", "a", "a\n"),
        (r"a{,2}", "", "aaa"),
        (r"a{e}{", "a{e}{", "a"),
        (r"a*+a|b", "b", "aa"),
        (r"\x41\u0042\u{1F600}\ud83d\ude00\cJ\0\N{BULLET}", "AB😀😀\n\0•", "AB"),
        (r"[^]", "\n", ""),
        (r"[]a]", "]", "b"),
        (r"[[:upper:]\w-.]+", "A-.", "+"),
        (r"\Q.*\E", ".*", "ab"),
        (r"\d\w", "1a", "١a"),
        (r"(?u)\w", "é", "-"),
        (r"\s", "\ufeff", "\x1c"),
        (r"((?!ab).)*", "ba", "bab"),
        (r".*\bcat\b.*", "a cat!", "scatter"),
        (r".+(?<!\.tmp)", "a.txt", "a.tmp"),
    ],
)
def test_the_mask_and_the_validator_read_a_form_alike(text, good, bad):
    parsed = pattern(text)
    lowering = parsed.lower_for_mask(name="state")
    mask = TextMask(Grammar({"root": lowering.node, **lowering.rules}))
    assert not lowering.approximated
    assert (mask.accepts(good), parsed.matches(good, search=False)) == (True, True)
    assert (mask.accepts(bad), parsed.matches(bad, search=False)) == (False, False)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("a(b", "(", "never closed"),
        ("a[b", "[", "never closed"),
        ("a)", ")", "has no matching"),
        ("a|*", "*", "nothing to repeat"),
        ("[z-a]", "z-a", "backwards"),
        ("a{5,2}", "{5,2}", r"minimum .* exceeds the maximum"),
        ("a\\", "\\", "backslash"),
        (r"a\q", r"\q", "not a known escape"),
        (r"\p{Nope}", r"\p{Nope}", "Unicode property"),
        (r"(a)\2", r"\2", "No group"),
        ("(?R)", "(?R)", "recursive"),
        ("(a{999}){999}", "(a{999}){999}", "limit"),
        pytest.param("(" * 129, "(", "limit of 128", id="nesting"),
    ],
)
def test_a_broken_pattern_is_located(text, place, words):
    with pytest.raises(ConstraintError, match=words) as caught:
        pattern(text)
    assert marked(text, caught.value.span) == place


@pytest.mark.parametrize("search", [False, True])
def test_lowering_agrees_with_the_regex_library(search):
    rng = Random(0)
    for _ in range(120):
        parsed = pattern(random_pattern(rng))
        tree = parsed.lower(search)
        matching = {text for text in SHORT_TEXTS if parsed.matches(text, search)}
        lowerings = [
            (determinise(tree.node), tree.approximated),
            (parsed.automaton(search), parsed.irregular),
        ]
        for lowered, approximated in lowerings:
            taken = set(filter(lowered.accepts, SHORT_TEXTS))
            assert taken >= matching if approximated else taken == matching, parsed.text


def test_a_runaway_match_meets_a_deadline(monkeypatch):
    monkeypatch.setattr("maskscope.constraints.patterns.pattern.VALIDATE_SECONDS", 0.05)
    with pytest.raises(ConstraintError, match="limit"):
        pattern(r"(a|aa)+\1[bc]").matches("a" * 5000 + "!", search=False)


def test_the_algebra_of_automata():
    letters, has_b = automaton("[ab]*"), automaton("(?s).*b.*")
    assert letters.intersect(has_b) == automaton("a*b[ab]*")
    assert has_b.complement() == automaton("[^b]*")
    assert automaton("a").union(automaton("b")) == automaton("[ab]")
    assert letters.with_length(2, 3) == automaton("[ab]{2,3}")
    assert letters.with_length(2, None) == automaton("[ab]{2,}")
    assert automaton("a+b?").earliest() == automaton("a")
    assert letters.intersect(automaton("c")).is_empty


def test_an_example_is_short_and_plain():
    assert automaton(r"long|[^x]\d").example() == "a0"
    assert automaton("a^").example() is None


def test_an_ambiguous_pattern_becomes_an_automaton():
    assert len(pattern(r"(\w+\s?)*").lower_for_mask(name="state").rules) == 2


@pytest.mark.parametrize("text", ["[01]*1[01]{22}", "[ab]{1,100000}"])
def test_a_pattern_with_too_many_states_stays_a_tree(text):
    with pytest.raises(TooManyStates):
        automaton(text)
    lowering = pattern(text).lower_for_mask(name="state")
    assert not lowering.rules
    assert not lowering.approximated


def test_the_characters_of_a_tree_can_be_encoded():
    node = encode_chars(pattern("a[bc]").lower(search=False).node, lambda _: Text("x"))
    assert determinise(node) == automaton("xx")
