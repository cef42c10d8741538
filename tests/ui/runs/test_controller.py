from maskscope.domain.errors import ConstraintError, WorkerError
from maskscope.domain.events import Diagnosed, Failed, Paused, Stepped, Streamed
from maskscope.domain.outcome import Diagnosis, Finish, RunAnalysis
from maskscope.domain.steps import output_text
from maskscope_ui.state.run_controller import RunState
from tests.support.traces import (
    STARTED,
    make_request,
    make_step,
    make_steps,
    make_trace,
    run_events,
)


def idle(panels):
    return lambda: panels.controller.state is RunState.IDLE


def test_a_run_is_idle_at_its_finish_and_its_diagnosis_selects_a_token(panels, begin, until):
    run = begin()
    run.emit(*run_events(make_steps("a", "b")))
    until(idle(panels))
    run.finish(Diagnosed(RunAnalysis(diagnoses=(Diagnosis("enum", "Forced", "So.", "/a", 1),))))
    until(lambda: panels.view.selection == 1)
    (entry,) = until(panels.history.entries)
    until(lambda: panels.history.load(entry.id).branches[0].insight)


def test_a_replaced_run_is_kept_in_the_history_but_never_shown(panels, begin, until):
    begin().emit(STARTED, Stepped(make_step("old")))
    begin().emit(STARTED, Stepped(make_step("new")))
    (entry,) = until(panels.history.entries)
    assert (entry.preview, entry.finish) == ("old", Finish.STOPPED)
    assert output_text(panels.view.steps) == "new"
    assert panels.controller.state is RunState.RUNNING


def test_a_pause_says_that_the_queue_is_held(panels, begin, until):
    run = begin(paused=True)
    run.emit(STARTED, Stepped(make_step("a")), Paused())
    until(lambda: panels.controller.state is RunState.PAUSED)
    assert panels.tokens.banner.message == "Paused after this token."
    assert panels.view.selection == 0
    for offered in list(panels.tokens.banner.buttons):
        offered.click()
    assert run.signals == ["step", "resume"]
    assert not panels.tokens.banner.message


def test_a_failure_keeps_its_steps_and_is_shown_in_place_once_reopened(panels, begin, until):
    begin().finish(STARTED, Stepped(make_step("a")), Failed(WorkerError("The worker died.")))
    until(idle(panels))
    assert not panels.tokens.banner.message  # the window's own banner has it
    panels.controller.show_trace(panels.controller.trace)
    assert panels.tokens.banner.message == "The worker died."
    assert (panels.result.verdict.text(), panels.result.result.output.text()) == ("✕ Failed", "a")


def test_a_branch_that_never_starts_leaves_the_trace_as_it_was(panels, until):
    trace, failures = make_trace(make_steps("a", "b")), []
    panels.controller.failed.connect(failures.append)
    panels.controller.show_trace(trace)
    panels.controller.branch(1, typed="x")
    panels.runner.runs[-1].finish(Failed(ConstraintError("No model.")))
    until(idle(panels))
    assert (panels.controller.trace, output_text(panels.view.steps)) == (trace, "ab")
    assert [error.message for error in failures] == ["No model."]


def test_a_run_that_fails_to_start_still_names_its_constraint(panels, begin, until):
    begin().finish(Failed(ConstraintError("It is broken.")))
    until(idle(panels))
    assert (panels.controller.trace, panels.view.source) == (None, '{"type": "object"}')


def test_branching_from_a_paused_run_stops_it_and_keeps_both(panels, begin, until):
    begin(paused=True).emit(STARTED, *map(Stepped, make_steps("a", "b")), Paused())
    until(lambda: panels.controller.state is RunState.PAUSED)
    panels.controller.branch(1, typed="x")
    until(lambda: len(panels.runner.runs) == 2)
    panels.runner.runs[1].finish(*run_events(make_steps("x")))
    until(idle(panels))
    assert panels.controller.trace.branches[0].outcome.finish is Finish.STOPPED
    assert output_text(panels.view.steps) == "ax"
    panels.tokens.branches.tabs.setCurrentIndex(0)
    assert output_text(panels.view.steps) == "ab"


def test_compare_runs_the_same_seed_again_without_the_mask(panels, until):
    panels.controller.compare(make_request(), "Example")
    panels.runner.runs[0].finish(*run_events(make_steps('{"a":', "1}")))
    until(lambda: len(panels.runner.runs) == 2)
    request = panels.runner.runs[1].recording.request
    assert (request.constrained, request.task.sampling.seed) == (False, STARTED.seed)
    panels.runner.runs[1].finish(*run_events(make_steps('{"a":', "2}")))
    page = panels.result.comparison
    until(page.isVisible)
    assert page.summary.message == "The outputs diverge at token 2: `1}` versus `2}`."
    assert [page.changes.topLevelItem(0).text(at) for at in range(3)] == ["/a", "1", "2"]


def test_stop_ends_a_comparison_before_its_second_run(panels, until):
    panels.controller.compare(make_request(), "Example")
    panels.runner.runs[0].emit(STARTED)
    panels.controller.stop()
    until(idle(panels))
    assert len(panels.runner.runs) == 1


def test_the_native_engines_text_shows_as_it_streams(panels, begin, until):
    begin().emit(STARTED, Streamed("[1"), Streamed(", 2"))
    until(lambda: panels.result.result.output.text() == "[1, 2", 10)


def test_figures_that_were_not_measured_are_absent(panels):
    panels.controller.show_trace(make_trace([make_step("a", "b"), make_step("c")]))
    assert panels.status.figures == ["CPU", "2 tokens", "1 top choice masked"]
