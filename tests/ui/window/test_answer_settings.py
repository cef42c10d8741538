from maskscope.domain.request import new_task


def test_the_answer_settings_reach_the_request(window):
    popover = window.toolbar.open_settings()
    form = popover.answers
    assert not (form.whole.isChecked() or form.spans.isEnabled() or form.shots.isEnabled())
    form.describe_as.setCurrentIndex(0)
    form.describe_at.setCurrentIndex(0)
    form.whole.click()
    form.spans.click()
    form.overlap.setCurrentIndex(1)
    popover.output.json_layout.setCurrentIndex(3)
    popover.close()
    task = window.run_actions.request().task
    assert (task.describe_as, task.describe_at, task.constraint.layout) == (
        "fields",
        "start",
        "line",
    )
    assert (task.choose, task.spans, task.overlap) == ("whole", (), "allow")


def test_a_new_preset_has_the_settings_of_a_new_task(window):
    window.files.new()
    assert window.workspace.task == new_task()
