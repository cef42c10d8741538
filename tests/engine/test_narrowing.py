"""Quoted values and keys in any order, token by token."""

import json
from itertools import product
from random import Random

import pytest

from maskscope.constraints.explain import _advance, _match, explain
from maskscope.constraints.registry import read_constraint
from maskscope.domain.outcome import Finish
from maskscope.domain.request import ConstraintSpec, OutputPrefix, QuotableText
from maskscope.domain.steps import Origin
from maskscope.engine.sampling.masks import MaskCompiler
from maskscope.engine.sampling.narrowing import narrowed
from maskscope.engine.tokenization.vocabulary import Vocabulary
from tests.support.engine import strict_object, task

QUOTED = {"type": "string", "x-quote": True}
INTEGER = {"type": "integer"}
TEXT = 'ab "b,a" é}\n1中\\'
SCHEMAS = [
    strict_object(a=QUOTED, ab={"items": QUOTED | {"maxLength": 2}, "type": "array"}),
    strict_object(a={"anyOf": [QUOTED | {"pattern": "1"}, {"enum": ["bb", None]}]}),
    {"type": "object", "properties": {"a": INTEGER, "ab": QUOTED, "é": {}}, "required": ["ab"]},
    {"type": "array", "items": {"type": "string"}, "uniqueItems": True, "maxItems": 3},
    {"type": "array", "items": {"enum": ["a", "ab", "é"]}, "uniqueItems": True, "minItems": 2},
    {"type": "object", "additionalProperties": {"const": 1}, "minProperties": 2},
    {
        "type": "object",
        "properties": {"a": INTEGER, "b": {}},
        "required": ["b"],
        "maxProperties": 1,
    },
    {
        "anyOf": [
            strict_object(a=strict_object(a=INTEGER, b=INTEGER), b={"type": "string"}),
            strict_object(a=strict_object(a=INTEGER), b={"type": "string", "pattern": "^a*$"}),
        ]
    },
]


@pytest.fixture(scope="module")
def vocabulary():
    """Every byte, and tokens that run across the ends of keys, values and characters."""
    parts = ['"', "a", "b", ",", "}", " ", ":", "1", "\\", "é"]
    longer = [*map("".join, product(parts, repeat=2)), '","a', '":"a', '"},', 'a":', '"ab"', "ab "]
    words = map("".join, product("abcdefg", repeat=3))  # so that most tokens fit only in a string
    names = [bytes([byte]) for byte in range(256)] + [each.encode() for each in (*longer, *words)]
    return Vocabulary([*names, "1中".encode()[:2], b"<end>"], (), [len(names) + 1])


@pytest.mark.parametrize("schema", SCHEMAS)
@pytest.mark.parametrize(
    "settings",
    [
        {"layout": "compact", "key_order": "any"},
        {"layout": "free", "key_order": "any", "extra_keys": True},
        {"layout": "indented"},
    ],
)
def test_the_mask_is_what_explain_allows_and_has_no_dead_end(vocabulary, schema, settings):
    spec = ConstraintSpec(source=json.dumps(schema), quotable=[QuotableText(text=TEXT)], **settings)
    constraint, rng = read_constraint(spec), Random(1)
    grammar, pieces = constraint.grammar, vocabulary.pieces
    mask, output = narrowed(MaskCompiler(vocabulary).compile(grammar), grammar, vocabulary), b""
    for _ in range(24):
        allowed = mask.allowed()
        assert list(allowed) == [fits(grammar, output, piece) for piece in pieces], output
        assert explain(constraint, output, mask.forced() or b"").allowed
        tokens = allowed.nonzero()[0].tolist()
        weights = [
            30 if set(pieces[t]) <= set(b'"ab,}:1') and len(pieces[t]) < 3 else 1 for t in tokens
        ]
        (token,) = rng.choices(tokens, weights)
        assert mask.accept(token)
        output += pieces[token]
        if token in vocabulary.stops:
            assert not constraint.validate(output.decode()) or not grammar.is_narrowed
            break


def fits(grammar, output, piece):
    """What `explain` decides, without the cost of its message."""
    before = _match(grammar, output)
    if piece and not _match(grammar, output + piece[:1]).fits:
        return False
    return _advance(grammar, before, piece).fits if piece else before.state.complete


def test_a_model_quotes_the_input_with_and_without_drafts(smol):
    schema = strict_object(name=QUOTED, city=QUOTED | {"pattern": "^[A-Z]"})
    prompt = "Write the name and the capital of France as JSON: Zoë Müller lives in Zürich."
    plain, drafted = (smol.run(task(schema, prompt), drafts=each) for each in (False, True))
    assert plain.text == drafted.text
    assert all(value and value in prompt for value in json.loads(plain.text).values())


def test_a_token_that_is_not_in_the_input_counts_as_masked(smol):
    asked = task(strict_object(capital=QUOTED), "Name the capital of France as JSON.")
    result = smol.run(asked, start=OutputPrefix(typed='{\n  "capital": "'))
    step = next(step for step in result.steps if step.origin is Origin.SAMPLED)
    assert (step.wanted.text, step.wanted.allowed) == ("Paris", False)
    assert step.pressure > 0.5


@pytest.mark.parametrize("model", ["qwen", "mistral"])
def test_random_models_write_valid_output_and_close_it_at_the_limit(request, model):
    schema = strict_object(a=QUOTED, b=QUOTED | {"minLength": 3}, c=INTEGER)
    asked = task(schema, TEXT, layout="compact", max_tokens=32, sampling={"temperature": 2})
    for seed in range(3):
        seeded = asked.with_sampling(seed=seed).with_constraint(key_order="any")
        result = request.getfixturevalue(model).run(seeded)
        assert result.finish in (Finish.COMPLETE, Finish.CLOSED)
        assert not read_constraint(seeded.with_input().constraint).validate(result.text)
