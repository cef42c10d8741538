from maskscope.domain.steps import Origin, ScoredOption, WholeChoice
from tests.support.traces import make_step, make_trace


def test_the_inspector_ranks_the_candidates_at_each_token_of_a_whole_value(panels):
    options = (ScoredOption('"rail"', 0.8, -2.0, examples=-0.1), ScoredOption("null", 0.2, -0.2))
    choices = (WholeChoice("/by", "options", '"rail"', options),)
    value = [
        make_step('"ra', origin=Origin.SCORED, choices=choices),
        make_step('il"', origin=Origin.SCORED),
    ]
    panels.controller.show_trace(make_trace([make_step('{"by":'), *value, make_step("}")]))
    view, shown = panels.inspector.step.whole_choice, []
    for index in (0, 3, 1, 2):
        panels.view.select(index)
        shown.append(view.isVisible())
    assert shown == [False, False, True, True]
    assert view.ranking.model().rowCount() == 2
    assert view.sources.message == "The model alone gave it 13.5%, and the examples 90.5%."
