from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from maskscope.constraints.base import Cursor
from maskscope.constraints.explain import explain, explain_text
from maskscope.constraints.mask import compile_grammar
from maskscope.constraints.registry import read_constraint
from maskscope.constraints.xgrammar_library import xgrammar
from maskscope.domain.errors import InputError
from maskscope.domain.report import END
from maskscope.domain.request import ConstraintSpec
from tests.support.grammars import marked, random_grammar, read_grammar, read_regex

SCHEMA = """{
  "type": "object",
  "properties": {
    "city": {"enum": ["Dublin", "Dubai", "Munich"]},
    "age": {"type": "integer", "minimum": 0, "maximum": 120},
    "note": {"type": "string", "maxLength": 5}
  },
  "required": ["city", "age", "note"]
}"""
WORDS = ["ab", "ba", "aab", "é", "éa", "中", "a中", "😀", '":', '",', "12", "Dub", '"}', "\\n"]
SPLIT = [b"\xe4\xb8", b"\xb8\xad", b"\xada", b"a\xc3", b"\xf0\x9f", b"\xed\xa0", b"\xed\xa0\x80"]
TOKENS = [*(bytes([byte]) for byte in range(256)), *(word.encode() for word in WORDS), *SPLIT]


@pytest.fixture(scope="module")
def schema():
    return read_constraint(ConstraintSpec(source=SCHEMA, layout="compact"))


@pytest.fixture(scope="module")
def compiler():
    info = xgrammar.TokenizerInfo([*TOKENS, b""], stop_token_ids=[len(TOKENS)])
    return xgrammar.GrammarCompiler(info, max_threads=1, cache_enabled=False)


def walk_and_compare(constraint, compiler, rng, steps):
    matcher = xgrammar.GrammarMatcher(compile_grammar(compiler, constraint.grammar))
    bits = np.zeros((1, len(TOKENS) // 32 + 1), dtype=np.int32)
    prefix = b""
    for _ in range(steps):
        matcher.fill_next_token_bitmask(bits)
        allowed = np.unpackbits(bits.view(np.uint8), bitorder="little")
        onward = list(np.flatnonzero(allowed[: len(TOKENS)]))
        tried = {*rng.sample(range(256), 12), *range(256, len(TOKENS)), *onward[:4]}
        for token in tried:
            verdict = explain(constraint, prefix, TOKENS[token]).allowed
            assert verdict == allowed[token], (constraint.grammar.rules, prefix, TOKENS[token])
        assert explain(constraint, prefix, None).allowed == allowed[len(TOKENS)]
        if not onward:
            assert allowed[len(TOKENS)], "the mask has a dead end"
            return
        token = int(rng.choice(onward))
        assert matcher.accept_token(token)
        prefix += TOKENS[token]


def test_explanations_agree_with_the_token_mask_on_random_grammars(compiler):
    rng = Random(0)
    for _ in range(80):
        constraint = SimpleNamespace(grammar=random_grammar(rng), cursor=Cursor)
        walk_and_compare(constraint, compiler, rng, steps=6)


@pytest.mark.parametrize("source", ['root ::= [^"]? [^"]', 'root ::= root "ab" | "a"'])
def test_the_mask_allows_tokens_that_cross_from_one_part_to_the_next(source, compiler):
    walk_and_compare(read_grammar(source), compiler, Random(0), steps=3)


def test_explanations_agree_with_the_token_mask_on_a_schema(schema, compiler):
    rng = Random(0)
    for _ in range(3):
        walk_and_compare(schema, compiler, rng, steps=60)


def test_a_masked_token_is_traced_to_its_keyword(schema):
    result = explain(schema, b'{"city":"', b"Ber")
    assert (result.offset, result.expected, result.pointer) == (0, ("D", "M"), "/city")
    assert result.message == (
        "Line 4, `enum` at `/city`: The next character must be `D` or `M`. "
        "This token starts with `B`."
    )


def test_a_number_that_is_too_long_is_attributed_to_its_own_rule(schema):
    result = explain(schema, b'{"city":"Dubai","age":13', b"5")
    assert (result.pointer, result.span.line) == ("/age", 5)


def test_the_offset_counts_the_characters_that_fit():
    result = explain(read_regex("é中[0-9]"), b"\xc3", b"\xa9" + "中x".encode())
    assert (result.offset, result.expected) == (2, ("[0-9]",))


def test_the_span_marks_the_part_of_a_regex_that_blocks():
    source = r"\d{4}-(cat|dog)"
    constraint = read_regex(source)
    assert marked(source, explain(constraint, b"20", b"x").span) == r"\d{4}"
    assert marked(source, explain(constraint, b"2031", b"5").span) == r"\d{4}"
    assert marked(source, explain(constraint, b"2031-c", b"x").span) == "cat"
    assert marked(source, explain(constraint, b"2031-", b"x").span) == "(cat|dog)"


def test_the_rule_of_a_grammar_is_named():
    result = explain(read_grammar('root ::= "n=" digit\ndigit ::= [0-9]'), b"n", b"=x")
    assert (result.keyword, result.span.line, result.offset) == ("digit", 2, 1)


def test_nothing_may_follow_a_finished_output():
    result = explain(read_regex("ab"), b"ab", b"!")
    assert result.expected == (END,)
    assert "must end here" in result.message


def test_a_prefix_that_fails_is_an_error_that_says_where():
    with pytest.raises(InputError, match=r"prefix itself .* At character 2, the text has `x`"):
        explain(read_regex("ab"), b"ax", b"b")


@pytest.mark.parametrize(
    ("text", "offset", "words"),
    [("abc", None, "allows"), ("ab", 2, "too early"), ("axc", 1, "`x`"), ("a\ud800", 1, "UTF-8")],
)
def test_a_whole_text_gets_its_first_failing_place(text, offset, words):
    result = explain_text(read_regex("abc"), text)
    assert (result.allowed, result.offset) == (offset is None, offset)
    assert words in result.message
