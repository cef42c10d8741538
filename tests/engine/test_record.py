"""What a step records is checked against code that shares nothing with the decode loop."""

import numpy as np
import openvino as ov
import pytest
from tokenizers import Tokenizer

from maskscope.constraints.grammar.ebnf_text import to_ebnf
from maskscope.constraints.registry import read_constraint
from maskscope.constraints.xgrammar_library import xgrammar
from maskscope.domain.model_calls import SearchVocabulary
from maskscope.domain.request import OutputPrefix
from maskscope.domain.steps import BEST_ALLOWED, TOP_CANDIDATES, Mark, Role
from maskscope.runs.recording import BranchPoint
from tests.support.engine import EXACT, task


@pytest.fixture(scope="module")
def run(smol, berlin):
    return smol.run(berlin, fresh=True)


@pytest.fixture(scope="module")
def reference(smol_model, run):
    """Every step's probabilities, from one plain pass of the unmodified model."""
    prompt = Tokenizer.from_file(str(smol_model / "tokenizer.json")).encode(run.prompt).ids
    tokens = np.array([prompt + run.tokens[:-1]])
    compiled = ov.Core().compile_model(smol_model / "openvino_model.xml", "CPU", dict(EXACT))
    inputs = {
        "input_ids": tokens,
        "attention_mask": np.ones_like(tokens),
        "position_ids": np.arange(tokens.size)[None],
        "beam_idx": np.zeros(1, np.int32),
    }
    logits = compiled(inputs)[0][0, len(prompt) - 1 :].astype(np.float64)
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


@pytest.fixture(scope="module")
def acceptance(smol_model, berlin, run):
    """For some steps, whether XGrammar accepts each token when it is simply offered it."""
    ids = Tokenizer.from_file(str(smol_model / "tokenizer.json")).get_vocab()
    pieces, stops = sorted(ids, key=ids.get), [ids["<|im_end|>"]]
    info = xgrammar.TokenizerInfo(pieces, xgrammar.VocabType.BYTE_LEVEL, stop_token_ids=stops)
    grammar = to_ebnf(read_constraint(berlin.constraint).grammar)
    matcher = xgrammar.GrammarMatcher(xgrammar.GrammarCompiler(info).compile_grammar(grammar))
    ordinary = sorted(set(range(info.vocab_size)) - set(info.special_token_ids))
    accepted = {}
    for index, token in enumerate(run.tokens):
        if index % 4 == 0 or index == len(run.tokens) - 1:
            accepted[index] = np.zeros(info.vocab_size, bool)
            for other in ordinary:
                if matcher.accept_token(other):
                    accepted[index][other] = True
                    matcher.rollback(1)
        assert matcher.accept_token(token)
    return accepted


def test_probabilities_match_an_independent_forward_pass(run, reference):
    assert run.stats.drafted_tokens > 0
    for step, row in zip(run.steps, reference, strict=True):
        for candidate in (step.chosen, *step.candidates):
            assert candidate.probability == pytest.approx(row[candidate.token], rel=5e-3)
        top = [candidate.probability for candidate in step.candidates[:TOP_CANDIDATES]]
        assert top == pytest.approx(np.sort(row)[::-1][:TOP_CANDIDATES], rel=5e-3)


def test_masks_match_token_by_token_acceptance(run, reference, acceptance):
    for index, allowed in acceptance.items():
        step, row = run.steps[index], reference[index]
        assert step.allowed_count == allowed.sum()
        assert step.allowed_mass == pytest.approx(row[allowed].sum(), rel=5e-3)
        assert all(candidate.allowed == allowed[candidate.token] for candidate in step.candidates)
        best = [c.probability for c in step.candidates if c.allowed][:BEST_ALLOWED]
        assert best == pytest.approx(np.sort(row[allowed])[::-1][:BEST_ALLOWED], rel=5e-3)


def test_search_gives_any_tokens_verdict_and_probability(smol, run, reference, acceptance):
    request = BranchPoint(run.recording.trace(), 0, 8).request()
    allowed = smol.ask(SearchVocabulary(smol.config, request, "", allowed_only=True))
    assert sorted(allowed.tokens) == np.flatnonzero(acceptance[8]).tolist()
    assert list(allowed.probabilities) == sorted(allowed.probabilities, reverse=True)

    found = smol.ask(SearchVocabulary(smol.config, request, " Berlin", allowed_only=False))[0]
    assert (found.text, found.allowed) == (" Berlin", acceptance[8][found.token])
    assert found.probability == pytest.approx(reference[8][found.token], rel=5e-3)


def test_a_value_that_the_enum_lacks_is_marked_as_substituted(run):
    first = next(s for s in run.steps if (s.pointer, s.role) == ("/city", Role.VALUE))
    assert first.mark is Mark.SUBSTITUTED
    assert "Berlin".startswith(first.wanted.text)


def test_only_text_without_an_alternative_is_fixed(smol):
    run = smol.run(task("The answer is (yes|no)[.]", "Is water wet?"))
    free = [step.chosen.text for step in run.steps if not step.fixed]
    assert len(free) == 1 and free[0].strip()[0] in "yn"


def test_a_token_that_runs_past_the_forced_text_is_a_choice(smol):
    run = smol.run(task('"tea"[,;]'), start=OutputPrefix(typed='"tea",'))
    assert [step.chosen.text for step in run.steps if not step.fixed] == ['",']


def test_each_whole_option_of_an_enum_gets_its_probability(smol, run):
    (choice,) = smol.diagnose(run).choices
    (chosen,) = (option for option in choice.options if option.chosen)
    assert choice.pointer == "/city"
    assert {option.text for option in choice.options} == {'"Dublin"', '"Dubai"', '"Munich"'}
    assert choice.options[0].probability == max(option.probability for option in choice.options)
    assert 0 < chosen.probability <= run.steps[choice.step].allowed_mass


def test_a_first_token_that_leads_away_from_the_likeliest_option_is_noticed(smol):
    options = "|".join(f"The capital is {end}" for end in ("Paris Hilton's dog", "called Paris"))
    run = smol.run(task(options, "What is the capital of France?"))
    (choice,) = smol.diagnose(run).choices
    assert run.text.endswith("dog")
    assert choice.misled and choice.options[0].text.endswith("called Paris")


def test_probes_hold_what_the_model_wanted(smol, run):
    analysis = smol.diagnose(run)
    assert any(probe.text.startswith("Berlin") for probe in analysis.probes)
    assert analysis.diagnoses[0].pointer == "/city"
