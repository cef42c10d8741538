import json

import pytest

from maskscope.domain.outcome import Finish
from maskscope.domain.report import Violation
from maskscope.export.outputs import OutputFormat, UnvalidatedError, dataset, render
from tests.support.traces import make_outcome, make_steps, make_trace


def test_jsonl_is_one_line_with_strings_and_numbers_untouched():
    text = '{\n  "a b": "x \\" \u2028",\n  "n": 0.10000000000000000001\n}'
    line = render(make_outcome(text), "json_schema", OutputFormat.JSONL)
    assert line == '{"a b":"x \\" \\u2028","n":0.10000000000000000001}\n'


def test_json_and_text_keep_the_layout():
    outcome = make_outcome('{\n  "a": 1\n}')
    assert render(outcome, "json_schema", OutputFormat.JSON) == outcome.text + "\n"
    assert render(outcome, "json_schema", OutputFormat.TEXT) == outcome.text


def test_the_output_of_a_regex_becomes_a_json_string():
    assert render(make_outcome("12"), "regex", OutputFormat.JSON) == '"12"\n'


@pytest.mark.parametrize(
    ("outcome", "cause"),
    [
        (make_outcome('{"a', Finish.LENGTH), "cut off"),
        (make_outcome("NaN", violations=[Violation("It is not JSON.")]), "It is not JSON"),
    ],
)
def test_an_output_that_is_not_valid_takes_an_explicit_choice(outcome, cause):
    with pytest.raises(UnvalidatedError, match=cause):
        render(outcome, "json_schema", OutputFormat.TEXT)
    assert (
        json.loads(render(outcome, "json_schema", OutputFormat.JSON, anyway=True)) == outcome.text
    )


def test_a_dataset_leaves_out_invalid_runs_and_closed_ones_unless_asked():
    traces = [
        make_trace(make_steps("[1]")),
        make_trace(make_steps("[2]"), finish=Finish.CLOSED),
        make_trace(make_steps("[3"), finish=Finish.STOPPED),
    ]
    plain = dataset(traces)
    assert (plain.text, plain.written, plain.invalid, plain.closed) == ("[1]\n", 1, 1, 1)
    assert dataset(traces, with_closed=True).text == "[1]\n[2]\n"
