import re

import pytest

from maskscope.domain.errors import InputError
from maskscope.domain.model_calls import SearchVocabulary
from maskscope.domain.outcome import Finish
from maskscope.domain.request import OutputPrefix
from maskscope.domain.steps import Origin, answer_start, output_text, thought_text
from maskscope.runs.recording import BranchPoint, Recording
from tests.support.engine import strict_object, task

DIGITS = task("[0-9]{3}", think=8)


def fork(result, keep):
    return BranchPoint(result.recording.trace(), 0, keep)


def branch(rig, result, keep, **start):
    place = fork(result, keep)
    return rig.record(Recording(place.request(**start), "Branch", place))


def token_named(rig, name):
    return rig.model.tokenizer.vocabulary.names.index(name)


def test_a_model_with_think_tags_has_them_closed_at_the_budget(qwen):
    result = qwen.run(DIGITS)
    assert result.prompt.endswith("assistant\n<think>\n")
    assert thought_text(result.steps).endswith("\n</think>\n\n")
    origins = [step.origin for step in result.steps[: answer_start(result.steps)]]
    assert origins[:8] == [Origin.SAMPLED] * 8 and set(origins[8:]) == {Origin.CLOSING}
    assert re.fullmatch("[0-9]{3}", result.text) and result.text == output_text(result.steps)
    assert (result.finish, result.stats.tokens) == (Finish.COMPLETE, len(result.steps))


def test_any_other_model_gets_an_instruction_and_a_separator(mistral):
    result = mistral.run(DIGITS)
    assert '"Answer:"' in result.prompt and "<think>" not in result.prompt
    assert thought_text(result.steps).endswith("\n\nAnswer:\n")
    assert re.fullmatch("[0-9]{3}", result.text)


def test_a_model_that_closes_its_tag_goes_on_to_the_answer(qwen):
    result = branch(qwen, qwen.run(DIGITS), 2, picked=token_named(qwen, b"</think>"))
    assert thought_text(result.steps[2:]) == "</think>\n\n"
    assert re.fullmatch("[0-9]{3}", result.text)


def test_a_stop_token_ends_only_the_thought_and_is_hidden_from_the_model(qwen):
    first = qwen.run(DIGITS)
    stopped = branch(qwen, first, 2, picked=token_named(qwen, b"<|im_end|>"))
    closed = branch(qwen, first, 2, typed="\n</think>")
    assert stopped.steps[2].in_thought and stopped.finish is Finish.COMPLETE
    assert [step.chosen for step in stopped.steps[3:]] == [step.chosen for step in closed.steps[2:]]


def test_a_branch_from_any_step_writes_the_same_run(qwen):
    result = qwen.run(task("[0-9]{3}", think=4, sampling={"temperature": 1, "seed": 5}))
    for keep in range(len(result.steps)):
        again = branch(qwen, result, keep)
        assert again.tokens == result.tokens
        assert [step.role for step in again.steps] == [step.role for step in result.steps]


def test_typed_text_goes_into_the_thought_and_may_not_run_past_it(qwen):
    result = qwen.run(DIGITS)
    assert thought_text(branch(qwen, result, 0, typed="Berlin").steps).startswith("Berlin")
    with pytest.raises(InputError, match="past the end of the thought"):
        branch(qwen, result, 7, typed="Berlin or Dublin")


def test_a_prefix_starts_the_answer_and_is_checked_before_any_thinking(qwen):
    result = qwen.run(DIGITS, start=OutputPrefix(typed="42"))
    assert result.text.startswith("42") and result.steps[0].origin is Origin.SAMPLED
    with pytest.raises(InputError, match="does not allow that start"):
        qwen.run(DIGITS, start=OutputPrefix(typed="x"))


def test_the_token_limit_and_closing_count_only_the_answer(qwen):
    result = qwen.run(task("[a-z]{30,}!|[a-z]{0,29}!!", think=20, max_tokens=4))
    first = answer_start(result.steps)
    assert result.finish is Finish.CLOSED and len(result.steps) - first <= 4 < first
    assert result.text == output_text(result.steps) and result.text.endswith("!")


def test_a_guard_takes_back_only_tokens_of_the_answer(qwen):
    result = qwen.run(task(r"([ab])\1([cd])\2([ef])\3([gh])\4", think=8))
    assert result.retries and min(each.keep for each in result.retries) >= answer_start(
        result.steps
    )
    assert re.fullmatch(r"(?:(.)\1){4}", result.text) and result.text == output_text(result.steps)


def test_the_search_knows_which_part_a_step_is_in(qwen):
    result = qwen.run(DIGITS)

    def allowed(keep):
        return set(
            qwen.ask(SearchVocabulary(qwen.config, fork(result, keep).request(), "", True)).data
        )

    assert {b"a", b"7", b"</think>"} <= allowed(3) and b"<|im_start|>" not in allowed(3)
    assert allowed(8) == {result.steps[8].output}
    assert all(text.isdigit() for text in allowed(answer_start(result.steps)))


def test_the_analysis_points_at_the_steps_of_the_answer(qwen):
    result = qwen.run(task(strict_object(city={"enum": ["Dublin", "Munich"]}), think=8))
    analysis = qwen.diagnose(result)
    found = (*analysis.probes, *analysis.choices, *analysis.diagnoses)
    assert all(each.step >= answer_start(result.steps) for each in found)
    assert result.steps[analysis.choices[0].step].pointer == "/city"


def test_a_thought_that_the_context_cannot_hold_is_refused_with_one_that_it_can(qwen):
    with pytest.raises(InputError, match="room for a thought of") as refusal:
        qwen.run(task("[0-9]", think=600))
    most = int(re.search(r"thought of (\d+)", refusal.value.message)[1])
    assert qwen.run(task("[0-9]", think=most)).text.isdigit()


def test_the_native_engine_refuses_to_think(qwen):
    with pytest.raises(InputError, match="cannot think first"):
        qwen.run(DIGITS, engine="native")
