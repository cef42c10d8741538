"""The models that are fitted on examples, and the weights that join them with the model's."""

import random

import numpy as np
import pytest

from maskscope.answers.confidence import ScoredOutput, WrittenValue, confidence_of
from maskscope.answers.example_set import examples_of
from maskscope.answers.fitting.example_models import ExampleModels
from maskscope.answers.fitting.weights import HeldOutRow, fit_weights
from maskscope.answers.outline import outline_of
from maskscope.answers.selection import name_matches, weighted, without_overlaps
from maskscope.domain.examples import Example, OptionWeights
from maskscope.domain.steps import ScoredOption, WholeChoice
from tests.support.examples import schema_task, trip_examples


def predict(examples, text):
    task = schema_task(examples=examples)
    person, city, by = outline_of(task.constraint).members
    checked = examples_of(task)
    models = ExampleModels(checked, [by], [person, city])
    found = models.predict(models.fit(checked.fold_of({"text": text})), [text])
    spans = [max(scores, key=scores.get) for scores in found.spans.values()]
    return [*spans, by.candidates[found.options["/by"].argmax()]]


def test_the_examples_predict_options_spans_and_null_for_new_words():
    assert predict(trip_examples(), "Bo Ek catches a plane to Riga soon") == [
        "Bo Ek",
        "Riga",
        '"air"',
    ]
    assert predict(trip_examples(), "Uma takes the train somewhere soon") == ["Uma", "", '"rail"']


def test_a_row_teaches_nothing_to_the_models_that_score_it():
    text = "Zed catches a plane to Quux soon"
    wrong = Example(inputs={"text": text}, expected='{"person": "soon", "city": "Zed", "by": null}')
    assert predict((*trip_examples(), *[wrong] * 9), text) == ["Zed", "Quux", '"air"']


def choice(pointer, among="spans", **scores):
    options = (ScoredOption(t if t == "null" else f'"{t}"', 0, *s) for t, s in scores.items())
    return weighted(WholeChoice(pointer, among, "", tuple(options)), OptionWeights())


@pytest.mark.parametrize(("jointly", "second"), [(False, "null"), (True, '"Ann"')])
def test_two_fields_do_not_take_the_same_words(jointly, second):
    choices = [choice("/a", Oslo=[-0.1], null=[-5]), choice("/b", Oslo=[-1], Ann=[-2], null=[-4])]
    settled = without_overlaps(choices, "Ann to Oslo", jointly)
    assert [each.chosen for each in settled] == ['"Oslo"', second]
    assert all(sum(o.probability for o in each.options) == pytest.approx(1) for each in settled)
    assert without_overlaps(choices, "Oslo to Oslo", jointly)[1].chosen == '"Oslo"'


def test_an_option_matches_by_the_stems_that_set_it_apart():
    flight, hotel, other = name_matches(("book_flight", "bookHotel", "体育"), "booking hotels")
    assert hotel > 0.5 > flight > other == 0
    assert name_matches(("体育", "财经"), "今天的体育新闻") == [1, 0]


def test_the_fit_finds_the_threshold_for_null():
    chance, rows = random.Random(1), []
    for _ in range(80):
        is_there = chance.random() < 0.5
        scored = choice("/a", Oslo=[chance.gauss(-6 if is_there else -10, 1)], null=[0])
        rows.append(HeldOutRow(ScoredOutput((scored,), ()), {"/a": '"oslo"'} if is_there else {}))
    weights = fit_weights(rows, 80).options["/a"]
    assert [weighted(choice("/a", Oslo=[s], null=[0]), weights).chosen for s in (-6, -10)] == [
        '"Oslo"',
        "null",
    ]


def test_the_fit_follows_the_examples_where_the_model_only_adds_noise():
    chance, rows = random.Random(2), []
    for _ in range(60):
        scores = {"a": [chance.gauss(0, 5), 0, -0.3], "b": [chance.gauss(0, 5), 0, -1.3]}
        rows.append(
            HeldOutRow(ScoredOutput((choice("/x", "options", **scores),), ()), {"/x": '"a"'})
        )
    weights = fit_weights(rows, 60).options["/x"]
    assert all(weighted(row.scores.choices[0], weights).chosen == '"a"' for row in rows)


def test_calibration_brings_an_overconfident_value_down_to_how_often_it_is_right():
    values = [WrittenValue("/list/0", "1", 4.0 + index % 2) for index in range(100)]
    expected = (
        {"/list/0": "7", "/list/1": "1.0" if index % 5 < 3 else "2"} for index in range(100)
    )
    rows = [HeldOutRow(ScoredOutput((), (v,)), e) for v, e in zip(values, expected, strict=True)]
    weights = fit_weights(rows, 100).confidence
    assert np.mean([confidence_of(value, weights) for value in values]) == pytest.approx(
        0.6, abs=0.03
    )
