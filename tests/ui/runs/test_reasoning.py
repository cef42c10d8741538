"""A run that thinks first, in the panels and in what is made of its steps."""

from maskscope.domain.steps import Role
from maskscope.export.page import trace_page
from maskscope.runs.compare import ComparedRun, compare
from maskscope.runs.fields import fields
from tests.support.traces import make_step, make_steps, make_trace

THOUGHT = [make_step(text, role=Role.THOUGHT) for text in ("So", " [1]", "Answer:")]
STEPS = [*THOUGHT, *make_steps("4", "2")]


def test_the_answer_starts_a_row_of_its_own_and_is_the_whole_result(panels):
    panels.controller.show_trace(make_trace(STEPS))
    places = panels.tokens.stream.places
    assert [places.row_of(index) for index in range(5)] == [0, 0, 0, 1, 1]
    assert [chip.parts[0].tag for chip in places.chips] == ["reasoning", "", "", "answer", ""]
    assert panels.result.result.output.text() == "42"


def test_the_grammar_is_asked_only_about_the_answer(panels, until):
    panels.controller.show_trace(make_trace(STEPS))
    panels.view.select(1)
    assert "applies only to the answer" in panels.inspector.step.explanation.answer.message
    panels.view.select(4)
    assert [call.prefix for call in until(lambda: panels.runner.asked)] == [b"4"]


def test_fields_and_comparisons_see_the_answer_and_count_every_step():
    assert [(field.text, field.tokens, field.step) for field in fields(STEPS)] == [("42", 2, 3)]
    sides = (ComparedRun.of(make_trace(steps), 0) for steps in (STEPS, make_steps("4", "3")))
    comparison = compare(*sides)
    assert (comparison.divergence, comparison.left.step_at(1)) == (1, 4)


def test_the_page_shows_the_thought_apart():
    thought, answer = trace_page(make_trace(STEPS)).split("<h3>Answer</h3>")
    assert ">So<" in thought and ">So<" not in answer and "<pre>\n42</pre>" in answer
