from random import Random

import pytest

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.analysis import prune, shortest
from maskscope.constraints.grammar.endings import shortest_endings
from maskscope.constraints.grammar.nodes import NOTHING, Alt, Grammar, Ref, Repeat, Seq, Text
from maskscope.constraints.grammar.recogniser import Recogniser
from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.mask import TextMask
from maskscope.domain.errors import ConstraintError
from tests.support.grammars import random_grammar, read_grammar, read_regex


def test_set_algebra_agrees_with_python_sets():
    rng = Random(0)
    for _ in range(200):
        left, right = (set(rng.sample("abcdefghij", rng.randint(0, 8))) for _ in range(2))
        a, b = charsets.chars_of(left), charsets.chars_of(right)
        assert charsets.union(a, b) == charsets.chars_of(left | right)
        assert set(charsets.members(charsets.intersect(a, b))) == left & right
        assert set(charsets.members(charsets.subtract(a, b))) == left - right


def test_no_set_holds_a_surrogate():
    assert not charsets.contains(charsets.complement(charsets.chars_of("a")), "\ud800")


def test_pruning_drops_what_cannot_finish_or_be_reached():
    rules = {
        "root": Alt((Seq((Text("a"), Ref("endless"))), Text("b"), Ref("undefined"))),
        "endless": Seq((Text("c"), Ref("endless"))),
        "unused": Text("d"),
    }
    assert prune(Grammar(rules)).rules == {"root": Text("b")}


@pytest.mark.parametrize("body", [NOTHING, Ref("root"), Text("\ud800"), Repeat(NOTHING, 1)])
def test_a_grammar_that_matches_nothing_prunes_to_none(body):
    assert prune(Grammar({"root": body})) is None


def test_a_recursive_rule_that_writes_nothing_becomes_empty():
    assert read_grammar("root ::= (root{0,5}){2}").grammar.rules == {"root": Text("")}


def test_the_shortest_text_uses_plain_characters():
    assert shortest(read_regex(r'long text|[^"]{2}\d+').grammar) == "aa0"


def test_a_long_chain_of_rules_needs_no_recursion():
    rules = {f"r{i}": Seq((Text("a"), Ref(f"r{i + 1}"))) for i in range(5000)}
    grammar = prune(Grammar({"root": Ref("r0"), **rules, "r5000": Text("")}))
    assert shortest(grammar) == "a" * 5000


def test_an_astronomical_shortest_text_is_refused():
    with pytest.raises(ConstraintError, match="shortest text"):
        shortest(Grammar({"root": Repeat(Text("a"), 10**12)}))


def test_right_recursion_does_not_deepen_the_stack():
    recogniser = Recogniser(read_grammar("root ::= ([a-z] root)?").grammar)
    state, taken = recogniser.advance(recogniser.start, "a" * 5000)
    assert (taken, state.complete) == (5000, True)
    assert list(state.threads[0].frame.callers) == [None]


def test_endings_close_every_open_bracket():
    grammar = read_grammar('root ::= "[" root ("," root)* "]" | [0-9]').grammar
    assert shortest_endings(grammar, [b"[[", b"1", b",", b"2]"], 3) == [b"0]]", b"]]", b"0]]", b"]"]


def test_an_ending_finishes_a_split_character():
    grammar = read_regex("(中|文)!").grammar
    data = "文!".encode()
    assert shortest_endings(grammar, [data[:1], data[1:]], 9) == ["中!".encode(), data[1:], b""]


def test_there_is_no_ending_once_the_output_has_left_the_grammar():
    assert shortest_endings(read_regex("ab").grammar, [b"a", b"x", b"b"], 2) == [b"b", None, None]


def test_endings_are_valid_and_no_longer_than_a_known_one():
    rng = Random(1)
    for _ in range(100):
        grammar = random_grammar(rng)
        mask = TextMask(grammar)
        text = random_text(grammar, rng, choices=15, exotic=0.5)
        data = text.encode()
        pieces = [bytes([byte]) for byte in data]
        for cut, ending in enumerate(shortest_endings(grammar, pieces, len(pieces))):
            closed = (data[:cut] + ending).decode()
            assert mask.accepts(closed)
            assert len(closed) <= len(text)
