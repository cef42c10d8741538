from array import array

import pytest
from PySide6.QtCore import Qt

from maskscope.domain.errors import ConstraintError
from maskscope.domain.events import Failed
from maskscope.domain.model_calls import TokenMatches
from maskscope.domain.outcome import EnumChoice, OptionProbability, RunAnalysis
from maskscope.domain.report import Explanation
from maskscope.domain.source import Span
from tests.support.input_method import commit, compose
from tests.support.traces import make_step, make_steps, make_trace, run_events

OPTIONS = OptionProbability("Munich", 0.2), OptionProbability("Dublin", 0.1, chosen=True)


@pytest.fixture
def inspector(panels):
    steps = [make_step('"'), make_step("D", "<b>", pointer="/city"), make_step(",")]
    insight = RunAnalysis(choices=(EnumChoice(1, "/city", OPTIONS),))
    panels.controller.show_trace(make_trace(steps, insight=insight))
    panels.view.select(1)
    return panels.inspector


def started(panels):
    return panels.runner.runs[-1].recording.request


def test_it_shows_the_allowed_mass_and_the_share_after_masking(inspector):
    assert (inspector.title.text(), inspector.pointer.text()) == ("Token 2", "/city")
    assert (inspector.step.mass.text(), inspector.step.count.text()) == ("10.0%", "2")
    first = inspector.step.allowed.model().index(0, 0)
    spoken = first.data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "`D`, allowed, 60%, 6% before masking, chosen"


def test_the_masked_top_choice_is_explained_and_its_line_highlighted(panels, inspector, until):
    span, span_highlighted = Span(1, 2, 14, 1), []
    panels.runner.explanation = Explanation(False, "It must be `D`.", span=span)
    panels.controller.span_highlighted.connect(lambda *pair: span_highlighted.append(pair))
    until(lambda: span_highlighted)
    assert span_highlighted == [(span, '{"type": "object"}')]
    assert inspector.step.explanation.answer.message == "It must be `D`."
    assert [(call.prefix, call.token) for call in panels.runner.asked] == [(b'"', b"<b>")]


def test_model_output_stays_text(inspector):
    tip = inspector.step.wanted.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;" in tip
    assert "&lt;b&gt;" in inspector.step.explanation.heading.text()


def test_only_an_allowed_candidate_can_be_branched_on(panels, inspector, qtbot):
    inspector.step.wanted.selectRow(0)
    qtbot.keyClick(inspector.step.wanted, Qt.Key.Key_Return)
    assert not panels.runner.runs
    inspector.step.wanted.selectRow(2)
    assert inspector.step.branching.branch_button.text() == "Branch on “M”"
    inspector.step.branching.branch_button.click()
    assert (started(panels).start.kept, started(panels).start.picked) == ((1,), 2)


def test_typed_text_starts_a_branch(panels, inspector, qtbot):
    inspector.step.branching.branch_button.click()
    qtbot.keyClicks(inspector.step.branching.typed, "Mun")
    qtbot.keyClick(inspector.step.branching.typed, Qt.Key.Key_Return)
    assert (started(panels).start.typed, started(panels).constrained) == ("Mun", True)


def test_typed_text_that_is_refused_is_offered_for_correction(panels, inspector, qtbot, until):
    branching = inspector.step.branching
    branching.branch_button.click()
    qtbot.keyClicks(branching.typed, "Rome\r")
    assert not branching.typed.isVisible()
    panels.runner.runs[-1].finish(Failed(ConstraintError("The constraint does not allow that.")))
    until(branching.typed.isVisible)
    assert branching.typed.selectedText() == "Rome"
    panels.resize(panels.width(), panels.minimumSizeHint().height())
    until(lambda: branching.typed.visibleRegion().boundingRect() == branching.typed.rect())


def test_an_unconstrained_token_has_no_mask_to_explain(panels, inspector, until):
    inspector.step.branching.unconstrained_button.click()
    assert not started(panels).constrained
    panels.runner.runs[-1].finish(*run_events(make_steps("Ber")))
    until(lambda: panels.view.outcome)
    panels.view.select(1)
    assert "The mask was off" in inspector.step.explanation.answer.message
    panels.view.select(0)
    assert inspector.step.branching.unconstrained_button.isEnabled()


def test_a_misleading_first_token_is_called_out_on_its_value_only(panels, inspector):
    assert "`Munich`" in inspector.step.options.misled.message
    panels.view.select(2)
    assert not inspector.step.options.isVisible()


def test_the_search_says_when_it_lacks_the_model(inspector, until):
    inspector.step.search.query.setText("Ber")
    until(lambda: "not installed" in inspector.step.search.summary.message, 10)


def test_a_whole_vocabulary_is_listed_and_can_be_asked_about(panels, inspector, until):
    size = 150_000
    names = tuple(str(token).encode() for token in range(size))
    columns = array("i", range(size)), array("f", [0.0] * size), names, b"\1" * size, bytes(size)
    panels.runner.matches = TokenMatches(*columns)
    inspector.step.search.allowed_only.click()
    until(inspector.step.search.matches.model().rowCount, 10)
    inspector.step.search.matches.selectRow(size - 1)
    assert inspector.step.explanation.heading.message == "WHY `149999` IS ALLOWED"


def test_a_search_stays_in_view_while_a_branch_field_is_open(panels, inspector, until):
    search = inspector.step.search
    columns = array("i", [7]), array("f", [0.0]), (b"7",), b"\1", bytes(1)
    panels.runner.matches = TokenMatches(*columns)
    panels.resize(panels.width(), panels.minimumSizeHint().height() + 200)
    inspector.step.branching.branch_button.click()
    panels.activateWindow()
    search.query.setFocus()
    until(search.query.hasFocus)
    search.query.setText("7")
    until(search.matches.isVisible, 10)
    until(lambda: search.matches.visibleRegion().boundingRect() == search.matches.rect(), 5)


def test_a_branch_takes_what_an_input_method_commits(panels, inspector, qtbot):
    inspector.step.branching.branch_button.click()
    compose(inspector.step.branching.typed, "bo lin")
    commit(inspector.step.branching.typed, "柏林")
    qtbot.keyClick(inspector.step.branching.typed, Qt.Key.Key_Return)
    assert started(panels).start.typed == "柏林"
