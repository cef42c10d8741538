"""`maskscope test` and `Model.test` on a real model."""

import json
from xml.etree import ElementTree

import pytest

import maskscope as api
from tests.support.command import maskscope

AGE = {"type": "object", "properties": {"age": {"type": "integer"}}, "required": ["age"]}
PROMPT = "Extract as JSON: {{text}}"
ROWS = [{"text": f"Marta is {age} years old.", "expected": {"age": age}} for age in range(20, 28)]


@pytest.fixture(scope="module")
def model(smol_model):
    with api.open_model(smol_model, compile_seconds=200) as opened:
        yield opened


def test_a_low_score_fails_with_its_reasons_in_text_and_junit(smol_model, model, tmp_path):
    baseline, junit = tmp_path / "before.jsonl", tmp_path / "reports" / "junit.xml"
    model.batch(AGE, ROWS[::-1], prompt=PROMPT, prefix='{"age":9', layout="compact", out=baseline)
    rows = [*ROWS, {"text": "Marta is 30 years old.", "expected": {"age": "<\x01&"}}, {"text": "?"}]
    (tmp_path / "age.json").write_text(json.dumps(AGE), encoding="utf-8")
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    command = ["test", "--constraint", "age.json", "--prompt", PROMPT, "--inputs", "in.jsonl"]
    command += ["--model", smol_model, "--compile-seconds", 200, "--min-score", 0.95]

    done = maskscope(*command, "--baseline", baseline, "--junit", junit, cwd=tmp_path)

    assert done.returncode == 1
    assert "Failed. F1 is 0.889, which is below the minimum of 0.95." in done.stdout
    assert "Rows fixed: 0, 1, 2, 3, 4, 5, 6, 7\n  Rows broken: none\n  F1 rose" in done.stdout
    assert "Rows without an expected value are not scored: 1." in done.stderr
    suite = ElementTree.parse(junit).find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert suite.find("testcase/failure").text == "Row 8, age: expected <\ufffd&, got 30"


def test_a_fall_from_the_baseline_fails_only_on_request(model, tmp_path):
    good = model.test(AGE, ROWS, prompt=PROMPT, min_score=1, out=tmp_path / "good.jsonl")
    assert (good.passed, good.f1, good.rows, good.fields["age"].right) == (True, 1, 8, 8)
    assert json.loads(json.dumps(good.to_dict()))["fields"]["age"]["recall"] == 1
    worse = {"prompt": PROMPT, "max_tokens": 1, "close": False, "baseline": tmp_path / "good.jsonl"}
    report = model.test(AGE, ROWS, **worse)
    assert (report.passed, report.failed, report.baseline.broken) == (True, 8, list(range(8)))
    (failure,) = model.test(AGE, ROWS, **worse, fail_if_worse=True).failures
    assert failure.startswith("F1 fell by 1.000, which is more than noise")


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([{"text": "a"}], {}, "no expected values"),
        ([{"text": "a", "expected": "{'age': 1}"}], {}, "not valid JSON"),
        (ROWS, {"min_score": 80}, "from 0 to 1"),
        (ROWS, {"min_score": float("nan")}, "from 0 to 1"),
        (ROWS, {"fail_if_worse": True}, "no baseline"),
        (ROWS, {"baseline": "absent.jsonl"}, "absent.jsonl"),
        (ROWS, {"baseline": "out.jsonl"}, "also the results file"),
        (ROWS, {"junit": "out.jsonl"}, "results or inputs"),
    ],
)
def test_bad_input_is_refused_before_any_row_is_run(
    model, tmp_path, monkeypatch, rows, options, cause
):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(api.MaskscopeError, match=cause):
        model.test(AGE, rows, prompt=PROMPT, out="out.jsonl", **options)
    assert not (tmp_path / "out.jsonl").exists()
