from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskscope.domain.request import Sampling
from maskscope.engine.sampling.distribution import Distribution, largest, log_sum_exp
from maskscope.engine.sampling.sampler import Sampler, seed_for
from maskscope.engine.tokenization.vocabulary import Vocabulary

VOCABULARY = Vocabulary([b"a", b"b", b"c", b"d", b"<end>"], control=[], stops=[4])
PROBABILITIES = [0.4, 0.3, 0.15, 0.1, 0.05]
DRAWS = 4000


def distribution(allowed=(1, 1, 1, 1, 1), shift=0):
    logits = np.log(np.array(PROBABILITIES, np.float32)) + shift
    return Distribution(logits, np.array(allowed, bool), VOCABULARY)


def shares(allowed=(1, 1, 1, 1, 1), **settings):
    sampling, step = Sampling(**settings), distribution(allowed)
    drawn = Counter(Sampler(sampling, seed).choose(step, []) for seed in range(DRAWS))
    return [drawn[token] / DRAWS for token in range(5)]


def normalised(weights):
    return pytest.approx([weight / sum(weights) for weight in weights], abs=0.025)


def test_sampling_follows_the_probabilities_of_the_allowed_tokens():
    assert shares((0, 1, 1, 0, 1), temperature=1) == normalised([0, 0.3, 0.15, 0, 0.05])


def test_temperature_sharpens():
    assert shares(temperature=0.5) == normalised([p * p for p in PROBABILITIES])


def test_top_k_counts_allowed_tokens_only():
    drawn = shares((0, 1, 1, 1, 1), temperature=1, top_k=2)
    assert drawn == normalised([0, 0.3, 0.15, 0, 0]) and drawn[3:] == [0, 0]


def test_top_p_keeps_the_token_that_crosses_the_line():
    drawn = shares(temperature=1, top_p=0.75)
    assert drawn == normalised([0.4, 0.3, 0.15, 0, 0]) and drawn[3:] == [0, 0]


@pytest.mark.parametrize("shift", [0, 5])
def test_the_penalty_lowers_a_seen_token_whatever_its_logits_sign(shift):
    sampler = Sampler(Sampling(repetition_penalty=2), None)
    assert sampler.choose(distribution(shift=shift), [0]) == 1


def test_min_p_is_relative_to_the_likeliest_allowed_token_and_comes_before_top_p():
    drawn = shares((0, 1, 1, 1, 1), temperature=1, min_p=0.3)
    assert drawn == normalised([0, 0.3, 0.15, 0.1, 0]) and drawn[4] == 0
    assert shares(temperature=1, min_p=0.5, top_p=0.5) == [1, 0, 0, 0, 0]


@pytest.mark.parametrize("shift", [0, 5])
@pytest.mark.parametrize(
    ("settings", "output", "chosen"),
    [
        ({"presence_penalty": 0.3}, [], 0),
        ({"presence_penalty": 0.3}, [0], 1),
        ({"presence_penalty": 0.2}, [0, 0], 0),
        ({"frequency_penalty": 0.2}, [0], 0),
        ({"frequency_penalty": 0.2}, [0, 0], 1),
        ({"frequency_penalty": -2}, [3], 3),
    ],
)
def test_presence_counts_once_and_frequency_each_time_in_the_output_only(
    settings, output, chosen, shift
):
    """The first token leads the second by 0.29."""
    sampler = Sampler(Sampling(**settings), None, prompt_tokens=2)
    assert sampler.choose(distribution(shift=shift), [0, 0, *output]) == chosen


def test_masking_other_tokens_never_changes_a_seeds_choice():
    for seed in range(200):
        sampler = Sampler(Sampling(temperature=1), seed)
        free = sampler.choose(distribution(), [])
        if free != 0:
            assert sampler.choose(distribution((0, 1, 1, 1, 1)), []) == free


def test_nothing_is_chosen_when_everything_is_masked_or_banned():
    greedy = Sampler(Sampling(), None)
    assert greedy.choose(distribution((0, 0, 0, 0, 0)), []) is None
    assert greedy.choose(distribution((1, 1, 0, 0, 0)), [], banned={0}) == 1


def test_only_a_sampled_run_has_a_seed():
    assert seed_for(Sampling(seed=5)) is None
    assert seed_for(Sampling(temperature=1, seed=0)) == 0
    assert seed_for(Sampling(temperature=1)) is not None


@given(st.integers(0, 5000), st.integers(1, 40), st.integers(0, 99))
def test_the_largest_values_are_those_of_a_full_sort(size, count, seed):
    values = np.random.default_rng(seed).integers(0, 300, size).astype(np.float32)
    assert largest(values, count).tolist() == np.argsort(-values, kind="stable")[:count].tolist()


@pytest.mark.parametrize("peak", [-500.0, -59.0, 0.3, 17.7, 59.0, 500.0])
def test_the_total_is_exact_at_any_scale_and_no_probability_exceeds_one(peak):
    spread = np.random.default_rng(1).normal(peak - 12, 3, 5000).astype(np.float32)
    assert log_sum_exp(spread) == pytest.approx(np.logaddexp.reduce(spread.astype(float)), abs=1e-4)
    for certain in np.linspace(peak - 1, peak, 50, dtype=np.float32):
        assert log_sum_exp(np.array([certain, -np.inf], np.float32)) >= certain
