"""Guards, closing and given starts: everything that takes the output off the model's own course."""

import json

import pytest

from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import InputError
from maskscope.domain.events import Notice
from maskscope.domain.outcome import Finish
from maskscope.domain.request import OutputPrefix
from maskscope.domain.steps import Origin, output_text
from maskscope.engine.decoding.retries import TRIES_PER_RUN
from maskscope.runs.recording import BranchPoint, Recording
from tests.support.engine import strict_object, task

STRING = {"type": "string"}
STORY = task(
    strict_object(title=STRING, story=STRING),
    'Repeat exactly: {"title": "Ember", "story": "Once there was a dragon who feared the dark, so '
    "each night she carried a lantern up the hill, down the valley and across the frozen lake, "
    'until one winter the lantern went out and she saw the stars."}',
    max_tokens=40,
)


def violations(run):
    return read_constraint(run.recording.request.task.constraint).validate(run.text)


def test_unique_items_are_distinct_though_the_prompt_invites_repeats(smol):
    words = {"type": "array", "items": {"type": "string", "maxLength": 12}}
    words |= {"minItems": 3, "maxItems": 3}
    prompt = 'Repeat this list exactly: ["apple", "apple", "apple"]'
    assert len(set(json.loads(smol.run(task(words, prompt)).text))) < 3

    run = smol.run(task(words | {"uniqueItems": True}, prompt))
    assert len(set(json.loads(run.text))) == 3
    assert run.retries and any(step.origin is Origin.RETRIED for step in run.steps)
    assert output_text(run.steps) == run.text


def test_an_item_too_many_is_taken_back_with_its_comma(smol):
    drinks = {"type": "array", "items": {"pattern": "^(tea|milk)$", "type": "string"}}
    prompt = 'Repeat this list exactly: ["tea", "milk", "tea", "milk", "tea"]'
    run = smol.run(task(drinks | {"uniqueItems": True, "minItems": 2}, prompt))
    assert sorted(json.loads(run.text)) == ["milk", "tea"]


def test_an_impossible_date_is_never_written(smol):
    schema = strict_object(day={"type": "string", "format": "date"})
    run = smol.run(task(schema, 'Repeat this exactly: {"day": "2031-02-31"}'))
    assert run.finish is Finish.COMPLETE and not violations(run)


def test_a_guard_that_cannot_be_met_gives_up_and_leaves_the_first_try(qwen):
    impossible = {"type": "array", "items": {"type": "integer", "minimum": 0, "maximum": 9}}
    impossible |= {"minItems": 11, "maxItems": 11}
    run = qwen.run(task(impossible | {"uniqueItems": True}, layout="compact"))
    assert run.finish is Finish.COMPLETE
    assert 0 < len(run.retries) <= TRIES_PER_RUN + 1
    assert violations(run)[0].keyword == "uniqueItems"


def test_a_long_story_is_closed_within_its_budget(smol):
    run = smol.run(STORY)
    assert run.finish is Finish.CLOSED and len(run.steps) <= 40
    assert json.loads(run.text).keys() == {"title", "story"}
    closing = [step for step in run.steps if step.origin is Origin.CLOSING]
    assert closing == run.steps[-len(closing) :] and output_text(closing).endswith("}")


def test_without_closing_the_story_is_cut_off(smol):
    run = smol.run(STORY.model_copy(update={"close": False}))
    assert (run.finish, len(run.steps)) == (Finish.LENGTH, 40)


def test_a_budget_that_no_ending_fits_reports_length(qwen):
    run = qwen.run(task("[a-z]{200}", max_tokens=3))
    assert (run.finish, len(run.steps)) == (Finish.LENGTH, 3)


def test_an_output_that_just_fits_is_complete(smol, berlin):
    whole = smol.run(berlin)
    run = smol.run(berlin.model_copy(update={"max_tokens": len(whole.steps) - 1}))
    assert (run.finish, run.text) == (Finish.COMPLETE, whole.text)


@pytest.mark.parametrize("budget", range(14, 40, 3))
def test_closing_finishes_a_character_that_the_limit_split(qwen, budget):
    run = qwen.run(
        task("<[你好😀é]{4,}>", max_tokens=budget, sampling={"temperature": 2, "seed": 1})
    )
    assert not run.finish.cut_off and not violations(run)


def test_a_prompt_past_the_context_is_refused_with_both_sizes(qwen):
    with pytest.raises(InputError, match=r"The prompt has [\d,]+ tokens.*room for 511"):
        qwen.run(task("a", "xq " * 600))


def test_an_output_that_fills_the_context_says_so(qwen):
    run = qwen.run(task("[0-9]{900}", "xq " * 140, max_tokens=2000))
    assert run.finish is Finish.LENGTH
    assert "context of 512" in run.of_type(Notice)[0].message


def test_the_output_includes_a_typed_prefix(smol, berlin):
    prefix = '{\n  "name": "Otto'
    run = smol.run(berlin, start=OutputPrefix(typed=prefix))
    assert run.text.startswith(prefix) and not violations(run)
    assert output_text(step for step in run.steps if step.origin is Origin.TYPED) == prefix


def test_a_prefix_that_the_constraint_forbids_is_refused_with_the_reason(smol, berlin):
    with pytest.raises(InputError, match="`pattern`"):
        smol.run(berlin, start=OutputPrefix(typed='{\n  "name": "otto'))
    with pytest.raises(InputError, match="--layout free"):
        smol.run(berlin, start=OutputPrefix(typed='{"name": "Otto'))


def test_continuing_unconstrained_writes_what_the_model_wanted(smol, berlin):
    run = smol.run(berlin.model_copy(update={"max_tokens": 60}))
    at = next(i for i, s in enumerate(run.steps) if s.pointer == "/city" and s.role == "value")
    fork = BranchPoint(run.recording.trace(), 0, at)
    free = smol.record(Recording(fork.request(constrained=False), "Free", fork))
    assert '"city": "Berlin"' in free.text
    assert [branch.shared for branch in free.recording.trace().branches] == [0, at]


def test_tokens_from_another_model_are_refused(qwen, smol, berlin):
    request = BranchPoint(smol.run(berlin).recording.trace(), 0, 0).request()
    with pytest.raises(InputError, match="other weights or another tokenizer"):
        qwen.record(Recording(request, "Branch"))
