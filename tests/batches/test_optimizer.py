"""The search, over a runner whose answers depend on the settings as each test chooses."""

import asyncio
import json
from contextlib import closing

import pytest

from maskscope.answers.confidence import ScoredOutput, WrittenValue
from maskscope.batches.optimization.changes import Mistakes
from maskscope.batches.optimization.judging import pairs_as_run, pairs_if_fitted, row_counts
from maskscope.batches.optimization.labelled_rows import LabelledRow, RowSplit
from maskscope.batches.optimization.optimizer import Optimizer
from maskscope.batches.optimization.result import Ending
from maskscope.batches.optimization.row_runner import HeldOutRun
from maskscope.domain.errors import InputError
from maskscope.domain.examples import Example
from maskscope.domain.outcome import Finish, Outcome, Stats
from maskscope.domain.request import ConstraintSpec, ModelChoice, Request, new_task
from maskscope.domain.steps import ScoredOption, WholeChoice
from maskscope.session.session import Session
from tests.support.batches import AnsweringRunner

TASK = new_task(prompt="{{text}}")
NEAREST = "Show the examples nearest to each input"


def examples(count=60):
    return [Example(inputs={"text": str(n)}, expected=f'{{"n": {n}}}') for n in range(count)]


def answering(is_right):
    """`is_right(task, number)` may be None, which leaves the run waiting."""

    def answer(request):
        number = int(request.task.prompt)
        right = is_right(request.task, number)
        return None if right is None else json.dumps({"n": number if right else -1})

    return AnsweringRunner(answer)


@pytest.fixture
def optimizer(tmp_path):
    def make(runner, count=60, on_event=lambda event: None, **options):
        request = Request(task=TASK, model=ModelChoice(name="m"), engine="native")
        session = Session(tmp_path, runner=runner)
        return Optimizer(session, request, examples(count), on_event, **options)

    return make


def test_a_change_that_helps_is_kept_and_the_search_ends_when_all_is_right(optimizer):
    runner = answering(lambda task, n: task.nearest or (bool(task.examples) and n % 2 == 0))
    found = asyncio.run(optimizer(runner).run())
    assert (found.task.nearest, len(found.task.examples), found.task.calibrate) == (True, 60, True)
    assert (found.before.f1, found.after.f1, found.ending) == (0, 1, Ending.NOTHING_TO_GAIN)
    first, second = found.trials
    assert (second.change, second.kept, second.rows, second.score) == (
        NEAREST,
        True,
        36,
        found.after,
    )
    assert 0 < first.score.f1 < 1 and first.gain > 0 and "more than noise" in found.verdict


def test_a_poor_change_is_dropped_before_it_has_run_every_row(optimizer):
    runner = answering(lambda task, n: bool(task.examples) and not task.nearest and n % 2 == 0)
    found = asyncio.run(optimizer(runner).run())
    assert (found.ending, [each.kept for each in found.trials]) == (
        Ending.DONE,
        [True] + [False] * 3,
    )
    assert sum(each.task.nearest for each in runner.requests) == found.trials[1].rows == 18


def test_the_scoring_rows_choose_nothing_and_the_tuning_rows_score_nothing(optimizer):
    scoring = {int(row.text) for row in RowSplit(TASK, examples()).scoring}

    def search(nearest_is_right_on_scoring):
        def is_right(task, n):
            return task.nearest and (n in scoring) == nearest_is_right_on_scoring

        return asyncio.run(optimizer(answering(is_right)).run())

    assert not search(True).task.nearest
    overfitted = search(False)
    assert overfitted.task.nearest and overfitted.after.f1 == 0


def test_the_original_task_is_kept_if_it_is_better(optimizer):
    found = asyncio.run(optimizer(answering(lambda task, n: not task.examples)).run())
    assert (found.task, found.after.f1, found.trials[0].kept) == (TASK, 1, False)


def test_cancelling_keeps_the_best_so_far(optimizer):
    def is_right(task, n):
        if task.nearest:
            loop.call_soon(running.cancel)
        return None if task.nearest else bool(task.examples) and n % 2 == 0

    events, loop = [], asyncio.new_event_loop()
    search = optimizer(answering(is_right), on_event=events.append)
    running = loop.create_task(search.run())
    with closing(loop), pytest.raises(asyncio.CancelledError):
        loop.run_until_complete(running)
    found = search.result
    assert (found.ending, len(found.task.examples), found.task.nearest) == ("stopped", 60, False)
    assert found.after.f1 > found.before.f1 and events[-1] is found


def test_a_search_ends_on_time_and_claims_no_score_that_it_lacks(optimizer):
    found = asyncio.run(optimizer(answering(lambda task, n: None), minutes=0.001).run())
    assert (found.ending, len(found.task.examples), found.after) == (Ending.OUT_OF_TIME, 60, None)
    assert "before any score" in found.verdict


def test_too_few_examples_are_refused_and_few_are_reported(optimizer):
    with pytest.raises(InputError, match=r"Too few examples.*there are 9"):
        RowSplit(TASK, examples(9) * 3)
    (note,) = optimizer(AnsweringRunner(), 12).result.notes
    assert note.startswith("12 examples are too few")


def test_an_error_on_every_row_is_raised(optimizer):
    with pytest.raises(InputError, match="too long"):
        asyncio.run(optimizer(AnsweringRunner(lambda request: InputError("It is too long."))).run())


def held_out(text, expected, output, choices=(), written=()):
    outcome = Outcome(json.dumps(output), Finish.COMPLETE, Stats(1, 1.0))
    row = LabelledRow({"text": text}, json.dumps(expected), is_json=True)
    return HeldOutRun(row, outcome, ScoredOutput(tuple(choices), tuple(written)))


def test_rows_are_judged_with_a_threshold_for_null_that_other_rows_fitted():
    options = (ScoredOption("null", 0.6, -1.0), ScoredOption('"x"', 0.4, -3.0))
    choice = WholeChoice("/a/b", "spans", "null", options)
    runs = [held_out("x", {"a": {"b": "x"}}, {"a": {"b": None}}, [choice])] * 10
    assert row_counts(pairs_as_run(runs[0])).f1 == 0
    judged = pairs_if_fitted(TASK.with_examples(examples()), runs)
    assert [row_counts(pairs).f1 for pairs in judged] == [1] * 10


def test_long_text_is_tuned_by_its_words():
    text = "one two three four five six seven eight nine ten"
    long = [Example(inputs={"text": str(n)}, expected=json.dumps({"s": text})) for n in range(10)]
    pairs = pairs_as_run(held_out("", {"s": text}, {"s": text.replace("ten", "zero")}))
    prose = RowSplit(TASK, long).prose_fields
    assert (row_counts(pairs).f1, row_counts(pairs, prose).f1) == pytest.approx((0, 0.9))


def test_invented_items_of_a_list_suggest_quoting_them():
    names = {"type": "array", "items": {"type": "string"}}
    source = json.dumps({"type": "object", "properties": {"names": names, "tags": names}})
    written = [WrittenValue("/names/0", '"Bob"', 0.0), WrittenValue("/tags/0", '"sad"', 0.0)]
    right, wrong = {"names": ["Ann"], "tags": ["glad"]}, {"names": ["Bob"], "tags": ["sad"]}
    runs = [held_out("Ann smiled.", right, wrong, written=written)] * 5
    mistakes = Mistakes(new_task(ConstraintSpec(source=source)), runs, [*map(pairs_as_run, runs)])
    (change,) = (each for each in mistakes.changes(True) if each.title.startswith("Quote"))
    quoted = json.loads(change.task.constraint.source)["properties"]
    assert (quoted["names"]["items"]["x-quote"], quoted["tags"]) == (True, names)
