"""A batch's life, over scripted runs."""

import errno
import json
import os
from dataclasses import replace

import pytest

from maskscope.batches import writing
from maskscope.batches.batch import RESAMPLES, RetryPolicy
from maskscope.batches.experiments import variants
from maskscope.batches.export import check_not_batch_file
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.batches.rows import RowStatus
from maskscope.batches.scoring import score
from maskscope.batches.spec import BatchSpec
from maskscope.documents.presets import PlanItem
from maskscope.domain.errors import DeviceError, InputError, StorageError, WorkerError
from maskscope.domain.events import Failed
from maskscope.domain.messages import translated
from maskscope.domain.outcome import Finish
from maskscope.domain.request import ModelChoice, Sampling, Task
from tests.support.batches import AnsweringRunner, echo, lines_of, make_job, run_batch
from tests.support.traces import STARTED, make_request, make_step, run_events

WARM = Sampling(temperature=1)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


@pytest.fixture
def inputs(tmp_path):
    path = tmp_path / "in.csv"
    path.write_text("id,text\n1,one\n2,two\n3,three\n4,four\n", encoding="utf-8")
    return path


def seeded(request):
    return json.dumps({"seed": request.task.sampling.seed})


def test_each_row_is_a_line_with_its_inputs_and_opens_its_trace(inputs, out):
    results = run_batch(make_job(inputs=inputs), out)
    line = lines_of(out)[1]
    assert (line["row"], line["valid"], line["output"]) == (1, True, {"said": "two"})
    assert line["text"] == '{"said": "two"}' and line["inputs"] == {"id": "2", "text": "two"}
    trace = results.files.trace(results.row(2))
    assert trace.request.task.prompt == "three" and not trace.request.diagnose
    assert trace.nodes[0].step.output == b'{"said": "three"}'


def test_the_trace_of_a_row_keeps_its_messages_translatable(inputs, out):
    results = run_batch(make_job(inputs=inputs), out)
    label = results.files.trace(results.row(0)).branches[0].label
    assert translated(label, {"Run": "运行"}.get) == "运行"


def test_a_row_never_opens_the_trace_of_another(inputs, out):
    results = run_batch(make_job(inputs=inputs), out)
    with pytest.raises(InputError, match="no longer holds the trace of row 0"):
        results.files.trace(results.row(0).changed(trace=results.row(1).trace))


@pytest.mark.parametrize("torn", [0, 3, 40, -1])
def test_a_resume_drops_a_partial_line_and_repeats_the_seeds(out, torn):
    spec = make_job("Write.", count=4, sampling=WARM)
    run_batch(spec, out, AnsweringRunner(seeded))
    before, lines = lines_of(out), out.read_bytes().splitlines(keepends=True)
    out.write_bytes(b"".join(lines[:2]) + lines[2][:torn])
    runner = AnsweringRunner(seeded)
    results = run_batch(spec, out, runner)
    assert len(runner.requests) == 2 and len({line["seed"] for line in before}) == 4
    assert [line["output"] for line in lines_of(out)] == [line["output"] for line in before]
    assert results.files.trace(results.row(3)).request == runner.requests[1]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"prompt": "Say {{text}}"}, "`prompt`"),
        ({"max_tokens": 9}, r"`max_tokens` \(it was `256`\)"),
        ({"sampling": Sampling(seed=4)}, "`sampling.seed`"),
        ({"count": 2}, "`count`"),
        ({"changes": ["unconstrained"]}, "`variants`"),
    ],
)
def test_changed_settings_are_refused_by_name(inputs, out, change, named):
    run_batch(make_job(inputs=inputs), out)
    before = out.read_bytes()
    with pytest.raises(InputError, match=named):
        run_batch(make_job(inputs=inputs, **change), out)
    assert out.read_bytes() == before


def test_changed_inputs_are_refused_but_saving_them_again_is_no_change(inputs, out):
    run_batch(make_job(inputs=inputs), out)
    text = inputs.read_text(encoding="utf-8")
    inputs.write_text(text.replace(",", ";"), encoding="utf-16")
    assert len(run_batch(make_job(inputs=inputs), out)) == 4
    inputs.write_text(text.replace("four", "five"), encoding="utf-8")
    with pytest.raises(InputError, match="change in the inputs"):
        run_batch(make_job(inputs=inputs), out)


def test_a_stored_batch_may_change_its_device_but_cannot_permit_code(out):
    plain = make_request(prompt="Write.")
    task = plain.task.model_copy(update={"constraint": plain.task.constraint.permitted(True)})
    trusted = plain.model_copy(update={"task": task})
    kept = run_batch(BatchSpec(variants=variants(trusted, ()), count=2), out).spec
    out.write_bytes(out.read_bytes().splitlines(keepends=True)[0])
    with pytest.raises(InputError, match="may run as code"):
        run_batch(kept.for_resume(plain), out)
    runner, model = AnsweringRunner(), ModelChoice(name="other", device="GPU")
    run_batch(kept.for_resume(trusted.model_copy(update={"model": model})), out, runner)
    (asked,) = runner.requests
    assert asked.task.constraint.may_run and asked.model == ModelChoice(name="tiny", device="GPU")


def test_other_weights_under_the_same_name_are_refused(inputs, out):
    run_batch(make_job(inputs=inputs), out)
    out.write_bytes(out.read_bytes().splitlines(keepends=True)[0])
    other = replace(STARTED, model=replace(STARTED.model, fingerprint="other"))
    runner = AnsweringRunner(lambda _: [other, *run_events([make_step("{}")])[1:]])
    with pytest.raises(InputError, match="different model weights"):
        run_batch(make_job(inputs=inputs), out, runner)
    assert len(lines_of(out)) == 1


@pytest.mark.parametrize("was_a_batch", [False, True])
@pytest.mark.parametrize("content", ['{"mine": 1}\n', "notes"])
def test_a_file_that_is_not_ours_is_left_alone(inputs, out, content, was_a_batch):
    if was_a_batch:
        run_batch(make_job(inputs=inputs), out)
    out.write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=r"not (from|a row of) a batch"):
        run_batch(make_job(inputs=inputs), out)
    assert out.read_text(encoding="utf-8") == content


def test_two_batches_cannot_share_a_file(inputs, out):
    with writing.locked(BatchFiles(out)), pytest.raises(InputError, match="Another batch"):
        run_batch(make_job(inputs=inputs), out)


@pytest.mark.parametrize(
    ("prompt", "cause"),
    [("{{txet}}", r"`\{\{txet\}\}`.*`\{\{id\}\}`, `\{\{text\}\}`"), ("Hi", "uses no column")],
)
def test_a_prompt_that_does_not_fit_the_columns_stops_before_any_run(inputs, out, prompt, cause):
    runner = AnsweringRunner()
    with pytest.raises(InputError, match=cause):
        run_batch(make_job(prompt, inputs), out, runner)
    assert not runner.requests and not out.exists()


def test_a_title_of_two_cells_is_refused_with_the_option_that_skips_it(inputs, out):
    inputs.write_text("Exported by,Ann\nid,text\na1,hello\na2,bye\n", encoding="utf-8")
    with pytest.raises(InputError, match=r"header is on line 2.*`--header-row`"):
        run_batch(make_job(inputs=inputs), out)


def test_bad_rows_never_end_the_batch_and_can_be_retried(inputs, out):
    faults = {"one": InputError("Too long."), "two": WorkerError("It died."), "three": "prose"}
    runner = AnsweringRunner(lambda request: faults.get(request.task.prompt) or echo(request))
    results = run_batch(make_job(inputs=inputs), out, runner)
    assert [line["valid"] for line in lines_of(out)] == [False, False, False, True]
    assert results.row(1).errors == ("It died.",) and lines_of(out)[2]["output"] is None
    run_batch(make_job(inputs=inputs), out, redo=RetryPolicy(crashed=True))
    assert {line["row"]: line["valid"] for line in lines_of(out)} == {0: 1, 1: 1, 2: 0, 3: 1}


def test_an_error_that_would_fail_every_row_ends_it_and_fixes_no_settings(inputs, out):
    with pytest.raises(DeviceError, match="no GPU"):
        run_batch(make_job(inputs=inputs), out, AnsweringRunner(lambda _: DeviceError("no GPU")))
    assert not lines_of(out)
    assert len(run_batch(make_job("Say {{text}}", inputs), out)) == 4


def test_a_full_disk_ends_it_and_it_resumes(inputs, out, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    def fill_the_disk(request):
        if request.task.prompt == "three":
            patch.setattr(os, "fsync", full)
        return echo(request)

    with monkeypatch.context() as patch, pytest.raises(StorageError, match="disk is full"):
        run_batch(make_job(inputs=inputs), out, AnsweringRunner(fill_the_disk))
    run_batch(make_job(inputs=inputs), out)
    assert [line["row"] for line in lines_of(out)] == [0, 1, 2, 3]


def test_greedy_samples_are_said_to_be_the_same(out):
    notices = []
    results = run_batch(make_job("Write.", count=3), out, notices=notices)
    assert "all 3 samples will be the same" in notices[0] and results.summary.whole.duplicates == 2
    with pytest.raises(InputError, match="greedy"):
        run_batch(make_job("Write.", count=3), out, redo=RetryPolicy(duplicates=True))


def test_duplicates_are_resampled_with_new_seeds_until_the_tries_run_out(out):
    spec = make_job("Write.", count=3, sampling=WARM)
    texts = iter(['{"a": 1, "b": 2}', '{"b":2,"a":1}', '{"a": 1,  "b": 2}', '{"a": 2}'])
    runner = AnsweringRunner(lambda _: next(texts, '{"a": 2}'))
    assert run_batch(spec, out, runner).summary.whole.duplicates == 2
    run_batch(spec, out, runner, RetryPolicy(duplicates=True))
    assert [line.get("duplicate_of") for line in lines_of(out)] == [None, None, 1]
    assert len({request.task.sampling.seed for request in runner.requests}) == 5 + RESAMPLES


def test_a_resample_that_fails_loses_no_row(out):
    spec = make_job("Write.", count=4, sampling=WARM)
    run_batch(spec, out, AnsweringRunner(lambda _: '{"a": 1}'))
    before = lines_of(out)
    failing = AnsweringRunner(lambda _: [Failed(DeviceError("No GPU."))])
    with pytest.raises(DeviceError):
        run_batch(spec, out, failing, RetryPolicy(duplicates=True))
    assert lines_of(out) == before


def test_one_answer_to_different_inputs_is_no_duplicate(inputs, out):
    runner = AnsweringRunner(lambda _: '{"label": "good"}')
    assert run_batch(make_job(inputs=inputs, count=2), out, runner).summary.whole.duplicates == 4


def test_nothing_is_written_over_the_inputs_that_a_batch_was_begun_with(inputs, out):
    files = run_batch(make_job(inputs=inputs), out).files
    for path in (inputs, files.traces, files.spec):
        with pytest.raises(InputError, match="results or inputs"):
            check_not_batch_file(files, None, path)


def test_text_and_xml_answers_are_scored_as_what_they_are():
    assert score({"expected": "SELECT x[1] FROM t"}, "select x[1] FROM t") == {"output": True}
    expected = {"expected.age": "52", "expected.id": "7", "expected.pet": '["cat", "dog"]'}
    answer = '<p id="8"><age>52</age><pet>cat</pet><pet>dog</pet></p>'
    assert score(expected, answer) == {"age": True, "id": False, "pet": True}


def test_a_two_stage_preset_is_no_variant():
    with pytest.raises(InputError, match="two-stage"):
        variants(make_request(), ["preset=plan"])


def test_the_summary_ranks_forced_fields_and_counts_closed_rows(inputs, out):
    def answer(request):
        prompt = request.task.prompt
        steps = [
            make_step('{"a": ["x"', "y" if prompt == "one" else None, pointer="/a/0"),
            make_step(f'], "city": "{prompt}"}}', "Ber", pointer="/city"),
        ]
        return run_events(steps, Finish.CLOSED if prompt == "two" else Finish.COMPLETE)

    run_batch(make_job(inputs=inputs), out, AnsweringRunner(answer))
    whole = BatchResults(BatchFiles(out)).summary.whole
    assert whole.forced.most_common() == [("city", 4), ("a.*", 1)]
    assert whole.statuses == {RowStatus.VALID: 3, RowStatus.CLOSED: 1}


def test_an_experiment_shares_its_seeds_and_scores_each_field(tmp_path, out):
    inputs = tmp_path / "in.csv"
    inputs.write_text("text,Expected.City,expected.age\na,Berlin,41\nb,Dublin,\n", encoding="utf-8")

    def answer(request):
        if request.constrained:
            return '{"city": "Dublin", "age": 41.0}'
        return 'Sure! {"city": "berlin", "age": 14} Anything else?'

    runner = AnsweringRunner(answer)
    spec = make_job(inputs=inputs, changes=["unconstrained", "described", "think=9"])
    summary = run_batch(spec, out, runner).summary
    seeds = [request.task.sampling.seed for request in runner.requests]
    assert seeds == seeds[:2] * 3 and runner.requests[-1].task.think == 9
    assert summary.variants["constrained"].accuracy == {"City": 0.5, "age": 1}
    assert summary.variants["unconstrained"].accuracy == {"City": 0.5, "age": 0}
    assert summary.comparison()[1] == ["Valid", "100% (2/2)", "0% (0/2)", "100% (2/2)"]


@pytest.mark.parametrize(
    ("expected", "text", "verdicts"),
    [
        ('{"a": {"b": null}, "c": 1}', '{"a": {"b": null}}', {"a.b": True, "c": False}),
        ('{"tags": ["x"]}', '{"tags": ["x", "y"]}', {"tags": False}),
        ('{"zip": "007"}', '{"zip": "7"}', {"zip": False}),
        ('{"on": true}', '{"on": 1}', {"on": False}),
        ("Positive", '{"label": "positive"}', {"output": True}),
        ("yes", " Yes\n", {"output": True}),
        ("12", "12.0", {"output": True}),
        ('{"a": 1}', "", {"a": False}),
        ('{"a": 1, "b": "xy"}', 'So: {"a": 1, "b": "x', {"a": True, "b": False}),
    ],
)
def test_expected_values_are_compared_by_meaning(expected, text, verdicts):
    assert score({"expected": expected}, text) == verdicts


def test_expected_that_is_broken_json_stops_before_any_run(tmp_path, out):
    inputs = tmp_path / "in.csv"
    inputs.write_text("text,expected\na,{'n': 1}\n", encoding="utf-8")
    with pytest.raises(InputError, match="not valid JSON in row 0"):
        run_batch(make_job(inputs=inputs), out)


def two_stages(plan):
    items = tuple(
        PlanItem(key=key, task=Task(prompt=key + " {{number}} of {{request}}", sampling=WARM))
        for key in ("cat", "dog", "eel")
    )
    runner = AnsweringRunner(lambda asked: plan if asked.task.prompt == "pets" else echo(asked))
    return make_job("pets", items=items, sampling=WARM), runner


def test_a_plan_is_greedy_and_its_items_resume_without_planning_again(out):
    spec, runner = two_stages('{"cat": 2, "dog": 0, "eel": 1.0}')
    run_batch(spec, out, runner)
    assert [request.task.sampling.temperature for request in runner.requests] == [0, 1, 1, 1]
    out.write_bytes(b"".join(out.read_bytes().splitlines(keepends=True)[:2]))
    summary = run_batch(spec, out, two_stages('{"cat": 9}')[1]).summary
    said = [line["output"]["said"] for line in lines_of(out)[1:]]
    assert said == ["cat 1 of pets", "cat 2 of pets", "eel 1 of pets"]
    assert (summary.total, summary.whole.rows) == (4, 3)


@pytest.mark.parametrize("plan", ['{"cat": -1}', '{"cat": "2"}', '{"cat": 1e999}', '{"cow": 1}'])
def test_a_plan_without_usable_counts_fails_and_makes_no_items(out, plan):
    spec, runner = two_stages(plan)
    run_batch(spec, out, runner)
    (line,) = lines_of(out)
    assert not line["valid"] and "The plan" in line["errors"][0]


def test_a_version_1_batch_opens_whole(pytestconfig):
    results = BatchResults(BatchFiles(pytestconfig.rootpath / "tests/documents/versions/1.jsonl"))
    assert (len(results), results.summary.total) == (2, 2)
    last = results.row(1)
    assert results.files.trace(last).branches[0].outcome.text == last.text
