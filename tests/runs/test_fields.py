import pytest

from maskscope.domain.steps import Role
from maskscope.runs.fields import fields, json_values
from tests.support.traces import make_step


def test_pressure_on_a_value_is_summed_apart_from_keys_and_punctuation():
    steps = [
        make_step('{"', "JSON", role=Role.SYNTAX),
        make_step("city", "town", role=Role.KEY, pointer="/city"),
        make_step('":"', role=Role.SYNTAX, pointer="/city"),
        make_step("D", pointer="/city"),
        make_step("ub", "res", pointer="/city"),
        make_step('lin"}', "ai", pointer="/city"),
    ]
    city, keys, punctuation = fields(steps)
    assert (city.pointer, city.text, city.masked, city.step) == ("/city", '"Dublin"', 2, 4)
    assert city.pressure == pytest.approx(1.8)
    assert (keys.role, keys.tokens, keys.pressure) == (Role.KEY, 1, pytest.approx(0.9))
    assert (punctuation.role, punctuation.tokens) == (Role.SYNTAX, 2)


@pytest.mark.parametrize(
    ("value", "ending", "wanted", "masked"),
    [("Ann", '",', " Lee", 1), ("Ann", '"', '",', 0), ("12", ",", "0", 1), ("12", ",", "\n", 0)],
)
def test_a_forced_ending_counts_for_the_value_that_it_cut_short(value, ending, wanted, masked):
    steps = [make_step(value, pointer="/a"), make_step(ending, wanted, role=Role.SYNTAX)]
    assert fields(steps)[0].masked == masked


def test_a_cut_off_value_is_shown_as_far_as_it_got():
    steps = [make_step('{"a":', role=Role.SYNTAX), make_step(' "Dub', pointer="/a")]
    assert fields(steps)[0].text == '"Dub'


def test_json_is_found_inside_prose():
    text = 'Sure [thing]:\n```json\n{"a/b": [1, {}], "c": null}\n```'
    assert json_values(text) == {"/a~1b/0": "1", "/a~1b/1": "{}", "/c": "null"}


@pytest.mark.parametrize("text", ["no json", '{"a": [1], "b', "[" * 100_000])
def test_broken_json_has_no_values(text):
    assert json_values(text) is None
