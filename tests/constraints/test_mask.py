import pytest

from maskscope.constraints.grammar.charsets import chars_of, complement
from maskscope.constraints.grammar.ebnf_text import to_ebnf
from maskscope.constraints.grammar.nodes import NOTHING, Alt, Grammar, Ref, Repeat, Seq, Text
from maskscope.constraints.mask import TextMask


@pytest.mark.parametrize("text", ["", "a\0b", "\x01a", '"\\', "é😀", "#\n\r\t", "\u2028", "]^-["])
def test_any_text_survives_printing(text):
    as_classes = Seq(tuple(chars_of(char) for char in text))
    for body in (Text(text), as_classes):
        mask = TextMask(Grammar({"root": body}))
        assert mask.accepts(text)
        assert not mask.accepts(text + "a")


def test_any_rule_names_stay_apart():
    names = ["true", "Token", "token", "a b", "a/b", "a_b_2", "", "1", "中", "Root"]
    rules = {name: Text(str(index)) for index, name in enumerate(names)}
    assert TextMask(Grammar({**rules, "root": Seq(tuple(map(Ref, names)))})).accepts("0123456789")


def test_nothing_matches_nothing():
    mask = TextMask(Grammar({"root": Alt((NOTHING, Text("\ud800"), Text("a")))}))
    assert [mask.accepts(text) for text in ("a", "", "\ud800")] == [True, False, False]


def test_a_count_past_32_bits_does_not_wrap():
    assert TextMask(Grammar({"root": Repeat(Text("a"), 1, 2**32 + 1)})).accepts("aaa")


def test_a_negated_class_rules_out_surrogates():
    grammar = Grammar({"root": Repeat(complement(chars_of('"')))})
    assert to_ebnf(grammar) == 'root ::= [^"\\ud800-\\udfff]*\n'


def test_a_shared_part_is_not_copied_without_bound():
    node = Text("a")
    for _ in range(60):
        node = Alt((Seq((node, node)), Text("b")))
    assert len(to_ebnf(Grammar({"root": node}))) < 20_000
