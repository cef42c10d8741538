import json

from maskscope.documents.presets import PRESETS, locate_preset
from maskscope.domain.request import ModelChoice, Request
from maskscope.domain.steps import Mark
from maskscope_ui.state.run_controller import RunState
from tests.support.run_panels import RunPanels


def test_a_real_run_is_stepped_explained_searched_and_branched(
    runner, smol_model, tmp_path, qtbot, until
):
    panels = RunPanels(runner, tmp_path)
    qtbot.addWidget(panels)
    panels.show()
    controller, view, inspector = panels.controller, panels.view, panels.inspector
    task = PRESETS.load(locate_preset("berlin")).task
    request = Request(task=task, model=ModelChoice(name=str(smol_model)), diagnose=False)

    controller.start(request, "Berlin", paused=True)
    until(lambda: controller.state is not RunState.RUNNING)
    assert panels.tokens.banner.message == "Paused after this token."
    controller.step()
    until(lambda: view.selection == 1)
    controller.resume()
    until(lambda: controller.state is RunState.IDLE)
    assert panels.result.verdict.text() == "✓ Valid"

    city = next(at for at, step in enumerate(view.steps) if step.wanted.text.startswith("Ber"))
    assert view.steps[city].mark is Mark.SUBSTITUTED
    view.select(city)
    until(lambda: "enum" in inspector.step.explanation.answer.message)

    inspector.step.search.allowed_only.click()
    until(inspector.step.search.matches.model().rowCount)
    allowed = list(inspector.step.search.matches.candidates.rows)
    assert len(allowed) == view.steps[city].allowed_count

    other = "M" if view.steps[city].chosen.text.startswith("D") else "D"
    inspector.step.search.matches.selectRow([each.text for each in allowed].index(other))
    inspector.step.branching.branch_button.click()
    until(lambda: view.index == 1 and view.outcome)
    assert json.loads(view.outcome.text)["city"].startswith(other)
