"""Two windows on one data folder. Neither loses the other's work."""

import json
from dataclasses import replace

from maskscope.batches.batch import RetryPolicy
from maskscope.documents.history import History
from maskscope.documents.preferences import PREFERENCES
from maskscope.documents.presets import PRESETS
from maskscope.session.session import Session
from tests.support.batches import AnsweringRunner, lines_of, make_job
from tests.support.traces import make_steps, make_trace
from tests.support.window import answer, drafts, edit, press


def test_their_preferences_and_recent_files_add_up(launch, tmp_path, scratch_home):
    first, second, paths = launch(), launch(), [tmp_path / "a.txt", tmp_path / "b.txt"]
    first.settings.update(drafts=False)
    second.settings.update(compile_seconds=7)
    for window, path in zip((first, second), paths, strict=True):
        path.touch()
        window.files.open(path)
    kept = PREFERENCES.load(scratch_home / "preferences.json")
    assert (kept.drafts, kept.compile_seconds, kept.recent) == (False, 7, (paths[1], paths[0]))


def test_they_keep_a_draft_each(launch, until, scratch_home):
    first = launch()
    edit(first, "one")
    until(lambda: drafts(scratch_home), 10)
    second = launch()
    assert not second.isWindowModified()
    edit(second, "two")
    until(lambda: len(drafts(scratch_home)) == 2, 10)
    first.prompts.prompt.undo()
    (left,) = drafts(scratch_home)
    assert json.loads(left.read_bytes())["preset"]["task"]["prompt"] == "two"


def test_a_preset_that_the_other_overwrites_can_be_had_back(launch, own_preset, until):
    first, second = launch(own_preset), launch(own_preset)
    edit(first, "one")
    edit(second, "two")
    first.files.save()
    until(lambda: "changed on disk" in second.banner.message, 30)
    assert first.banner.message == ""
    second.files.save()
    answer(second, "Overwrite")
    until(lambda: first.prompts.prompt.text() == "two", 30)
    press(first.banner.buttons, "Undo")
    assert (first.prompts.prompt.text(), PRESETS.load(own_preset).task.prompt) == ("one", "two")


def test_the_branches_that_each_adds_to_one_run_are_all_kept(scratch_home):
    run = make_trace(make_steps("a"))

    def branched(*labels):
        added = (replace(run.branches[0], label=label) for label in labels)
        return replace(run, branches=(*run.branches, *added))

    for trace in (run, branched("one"), branched("one", "more"), branched("two")):
        History(scratch_home).add(trace)
    history = History(scratch_home)
    kept = {history.load(entry.id).branches[-1].label for entry in history.entries()}
    assert (kept, len(history.entries())) == ({"more", "two"}, 2)


def test_a_batch_that_one_runs_cannot_be_resumed_or_deleted_by_the_other(launch, until):
    first, second, job, refusals = launch(), launch(), make_job("Write.", count=3), []
    first.batches.session = Session(
        first.session.home,
        runner=AnsweringRunner(lambda _: None if len(first.batches.results) else "{}"),
    )
    first.batches.start(job)
    until(lambda: first.batches.results and len(first.batches.results))
    (rows,) = second.batches.earlier()
    second.batches.failed.connect(refusals.append)
    second.batches.open(rows)
    until(lambda: second.batches.results)
    second.batches.delete()
    second.batches.resume(job, RetryPolicy())
    until(lambda: not second.batches.running)
    assert ["Another batch" in error.message for error in refusals] == [True, True]

    first.close()
    until(lambda: not second.batches.results.files.lock.exists())
    second.batches.session = Session(second.session.home, runner=AnsweringRunner())
    second.batches.resume(job, RetryPolicy())
    until(lambda: not second.batches.running)
    assert [line["row"] for line in lines_of(rows)] == [0, 1, 2]
