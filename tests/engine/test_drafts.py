import pytest

from maskscope.domain.events import Progress
from maskscope.domain.outcome import Finish
from maskscope.domain.request import Sampling
from maskscope.engine.backends.costs import PassCosts
from maskscope.engine.decoding.drafts.length import best_length
from maskscope.engine.decoding.drafts.segments import EarlierOutput, last_run, quotation
from maskscope.runs.recording import BranchPoint, Recording
from maskscope.workers.wire import Signal
from tests.support.engine import quiet_caller, strict_object, task

SAMPLINGS = [
    Sampling(),
    Sampling(temperature=0.9, seed=1),
    Sampling(temperature=1.3, top_k=20, top_p=0.9, repetition_penalty=1.2, seed=2),
]
PEOPLE = {
    "type": "array",
    "items": strict_object(name={"type": "string", "maxLength": 12}, ok={"type": "boolean"}),
    "minItems": 3,
    "maxItems": 4,
}


@pytest.fixture
def costs(smol, monkeypatch):
    """Fixed, so that the number of passes does not depend on how busy this machine is."""
    fixed = PassCosts()
    monkeypatch.setattr(fixed, "record", lambda width, seconds: None)
    monkeypatch.setattr(smol.model.scheduler(quiet_caller()), "costs", fixed)
    return fixed


def assert_same_steps(drafted, plain):
    assert drafted.tokens == plain.tokens
    for one, other in zip(drafted.steps, plain.steps, strict=True):
        assert one.chosen.probability == pytest.approx(other.chosen.probability, rel=5e-3)


@pytest.mark.parametrize("sampling", SAMPLINGS)
def test_drafts_save_passes_and_never_change_the_answer(smol, berlin, costs, sampling):
    sampled = berlin.model_copy(update={"sampling": sampling})
    plain = smol.run(sampled, fresh=True, drafts=False)
    drafted = smol.run(sampled, fresh=True)
    assert_same_steps(drafted, plain)
    assert plain.stats.forward_passes == len(plain.tokens)
    assert drafted.stats.forward_passes < plain.stats.forward_passes / 1.5


@pytest.mark.parametrize("rig", ["qwen", "mistral"])
def test_a_cache_full_of_other_runs_gives_the_same_steps_as_an_empty_one(request, rig):
    """Enough runs to force compaction, on full attention and on a sliding window."""
    rig = request.getfixturevalue(rig)
    tasks = [task(PEOPLE, "Marta", sampling={"temperature": 1, "seed": n}) for n in range(8)]
    expected = [rig.run(one, fresh=True, drafts=False) for one in tasks]
    rig.model.forget()
    for one, plain in zip(tasks, expected, strict=True):
        assert_same_steps(rig.run(one), plain)


def test_an_unchanged_run_needs_no_pass_even_after_its_diagnosis(smol, berlin):
    first = smol.run(berlin, fresh=True)
    smol.diagnose(first)
    again = smol.run(berlin)
    assert (again.steps, again.stats.forward_passes) == (first.steps, 0)


def test_the_last_run_is_picked_up_again_after_a_divergence(smol, costs):
    prompt, rest = "Name the months of the year in order.", " are January, [A-Za-z, ]{60}"
    smol.run(task(f"The twelve months{rest}", prompt), fresh=True)
    edited = task(f"The 12 months{rest}", prompt)
    rerun = smol.run(edited)
    cold = smol.run(edited, fresh=True)
    assert rerun.tokens == cold.tokens
    assert rerun.stats.forward_passes < cold.stats.forward_passes


def test_a_branch_reads_neither_the_prompt_nor_its_prefix_again(qwen):
    run = qwen.run(task("[a-z]{30}", "one two " * 60), fresh=True)
    assert any(event.message == "Reading the prompt" for event in run.of_type(Progress))
    fork = BranchPoint(run.recording.trace(), 0, 5)
    other = next(c for c in run.steps[5].candidates if c.allowed and c.token != run.tokens[5])
    branch = qwen.record(Recording(fork.request(picked=other.token), "Branch", fork))
    assert branch.tokens[:6] == [*run.tokens[:5], other.token]
    assert not branch.of_type(Progress)


def test_stop_acts_between_the_chunks_of_a_long_prompt(qwen):
    def stop(event, caller):
        if isinstance(event, Progress) and event.fraction is not None:
            caller.receive(Signal.STOP)

    run = qwen.run(task("[a-z]+", "one two " * 60), fresh=True, on_event=stop)
    assert (run.finish, run.steps, run.stats.forward_passes) == (Finish.STOPPED, [], 1)


def test_pass_costs_follow_the_timings_and_ignore_a_stall():
    costs = PassCosts()
    for width in (1, 2, 4, 8, 16, 1, 4):
        costs.record(width, 0.030 + 0.005 * (width - 1))
    costs.record(6, 2.0)
    assert (costs.single, costs.per_token) == pytest.approx((0.030, 0.005))
    costs.single = 0.1975
    assert costs.widest_draft == 21


def test_a_pass_is_as_wide_as_the_device_can_run_in_a_moment():
    costs = PassCosts()
    for seconds in (0.125, 3.0):
        costs.record(128, seconds)
    assert costs.widest_pass == 409


def test_a_device_where_width_is_costly_gets_shorter_drafts(smol, berlin, costs):
    def passes(share):
        costs.per_token = costs.single * share
        return smol.run(berlin, fresh=True).stats.forward_passes

    assert passes(0.8) > passes(0.01)


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        (b'"name": "Mar', b"ta"),
        (b'"name": "Marta', b" Keller"),
        (b'"name": "Marta Keller', b'"'),
        (b'"price": 12', b"9.50"),
        (b'"city": "Paris', None),
    ],
)
def test_a_value_that_quotes_the_prompt_is_guessed_to_go_on_with_it(text, guess):
    guesses = quotation(text, b"Marta Keller paid 129.50, then left.")
    assert next((found.data for found in guesses), None) == guess


def test_a_doubtful_token_is_drafted_only_if_little_hangs_on_it():
    costs = PassCosts()
    assert best_length([0.99] * 8, costs) == 8
    assert best_length([0.5, 0.99], costs) == 2
    assert best_length([0.5] + [0.99] * 20, costs) == 0
    assert best_length([], costs) == 0


def test_the_last_run_needs_enough_text_in_common():
    last = b'{"a": 1, "home city": "Oslo"}'
    assert [g.data for g in last_run(b'{"a": 2, "home city": "', EarlierOutput(last))] == [b"Oslo"]
    assert not list(last_run(b'{"a": 2, "town": "', EarlierOutput(last)))


def test_the_output_for_another_input_predicts_syntax_but_no_value():
    earlier = EarlierOutput(b'{"home city":  "Oslo"}', another_input=True)
    assert [each.data for each in last_run(b'{"home city":', earlier)] == [b" "]
    assert not list(last_run(b'{"home city":  "', earlier))
