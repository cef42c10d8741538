"""Which values are not in the input, their confidence, and what is said about them."""

import json

import pytest

from maskscope.answers.confidence import confidences
from maskscope.answers.in_input import InputText
from maskscope.answers.output_values import output_values
from maskscope.answers.purpose import TaskPurpose
from maskscope.batches.common_values import CommonValues
from maskscope.batches.rows import BatchRow
from maskscope.constraints.registry import read_constraint
from maskscope.diagnoses import diagnose
from maskscope.domain.source import apply_edits
from maskscope.domain.steps import RemoteChunk
from maskscope.domain.templates import filled
from tests.support.examples import MAYBE_TEXT, TRIP, schema_task, trip_examples
from tests.support.traces import make_step, make_steps


@pytest.mark.parametrize(
    ("value", "text", "held"),
    [
        ("New  york", "to NEW\nYork.", True),
        ("Al", "I also came", False),
        ("restaurant", "two restaurants", True),
        ("北京", "我住在北京市", True),
        ("Paris", "to Oslo", False),
        (1234.5, "costs $1,234.50", True),
        (1234.5, "kostet 1.234,50 €", True),
        (1234, "1 234 km", True),
        (234, "costs 1,234", False),
        (21, "twenty-one guests", True),
        (5, "between two and five", True),
        (2500000, "2.5 million", True),
        (0.15, "up 15%", True),
        (35, "三十五岁", True),
        (4, "room 41", False),
        ("4", "a table for four", True),
        ("+1 555-010-9999", "call 1 (555) 010 9999", True),
        ("2024-03-05", "on the 5th of March, 2024", True),
        ("2024-03-05", "am 05.03.24", True),
        ("2024-03-21", "March twenty-first 2024", True),
        ("2024-03-05", "2024年3月5日", True),
        ("March 5, 2024", "due 2024-03-05", True),
        ("2024-03-06", "on 5 March 2024", False),
        ("2023-03-05", "on 5 March", False),
        ("19:30", "at 7:30 pm", True),
        ("2024-03-05T19:00:00Z", "5 March 2024 at 7pm", True),
        ("2024-03-05T09:00:00Z", "5 March 2024 at 7pm", False),
    ],
)
def test_a_value_is_found_however_it_is_spelled(value, text, held):
    assert InputText(text).holds(json.dumps(value)) is held


def values_of(task, output):
    return output_values(task, read_constraint(task.constraint), json.dumps(output))


def diagnoses_of(task, output):
    steps = make_steps(*(f"{part}," for part in json.dumps(output).split(",")))
    return diagnose(read_constraint(task.constraint), task, steps, ())


def test_only_free_values_are_looked_for_and_only_in_the_cells():
    task = filled(schema_task(), {"text": "Omar leaves"})
    values = values_of(task, {"person": "omar", "city": "trip", "by": "air"})
    assert [each.pointer for each in values if not each.in_input] == ["/city"]


def test_confidence_follows_the_tokens_of_each_value():
    task = filled(schema_task(), {"text": "Omar leaves"})
    parts = ['{"person":', ' "Om', 'ar",', ' "city":', ' "Rome",', ' "by":', " null", "}"]
    steps = [make_step(part, fixed=part == " null") for part in parts]
    values = values_of(task, json.loads("".join(parts)))
    found = confidences(steps, values, None)
    assert (found["/person"], found["/by"]) == (pytest.approx(0.75**2), 1)
    assert found["/city"] < 0.2
    assert confidences([RemoteChunk("".join(parts).encode())], values, None) == {}


def test_an_invented_value_and_a_copied_description_get_fixes():
    task = filled(schema_task(), {"text": "Omar leaves"})
    copied, invented = diagnoses_of(task, {"person": "who travels.", "city": "Rome", "by": None})
    assert (copied.cause, copied.pointer) == ("copied_description", "/person")
    assert (invented.cause, invented.pointer) == ("invented", "/city")
    fixed = json.loads(apply_edits(task.constraint.source, invented.fixes[0].edits))
    assert fixed["properties"]["city"]["x-quote"] is True
    assert copied.fixes[-1].label == "Remove the description"


@pytest.mark.parametrize(
    "prompt", ["Invent a trip for {{text}}.", "Write a short trip for {{text}}.", "编造一次旅行。"]
)
def test_a_task_that_asks_for_invention_is_not_flagged(prompt):
    task, output = (
        filled(schema_task(prompt=prompt), {"text": "Omar"}),
        {"person": "Omar", "city": "Rome"},
    )
    assert all(each.in_input for each in values_of(task, output))
    assert diagnoses_of(task, output) == ()
    assert TaskPurpose(task).span_fields() == []


@pytest.mark.parametrize("prompt", ["Write the JSON for: {{text}}", "Is it fake? {{text}}"])
def test_other_wordings_are_not_taken_for_invention(prompt):
    task = filled(schema_task(prompt=prompt), {"text": "Omar"})
    assert [each.pointer for each in diagnoses_of(task, {"person": "Omar", "city": "Rome"})] == [
        "/city"
    ]


def test_a_summary_beside_extracted_fields_is_left_to_the_model():
    schema = {"type": "object", "properties": {"city": MAYBE_TEXT, "summary": MAYBE_TEXT}}
    prompt = "Extract the trip. Do not invent anything. {{text}}"
    task = filled(schema_task(schema, prompt), {"text": "To Oslo"})
    assert [each.pointer for each in TaskPurpose(task).span_fields()] == ["/city"]
    assert diagnoses_of(task, {"city": "Oslo", "summary": "A journey north"}) == ()


def test_examples_and_the_setting_overrule_the_wording():
    def spans(**settings):
        return [each.name for each in TaskPurpose(schema_task(TRIP, **settings)).span_fields()]

    coded = [e.replace(expected=e.expected.replace("Oslo", "OSL1")) for e in trip_examples()]
    assert spans(prompt="{{text}}") == []
    assert spans(prompt="{{text}}", examples=trip_examples()) == ["person", "city"]
    assert spans(examples=coded) == ["person"]
    assert spans(spans=("/city",)) == ["city"]


def test_a_batch_warns_of_a_field_that_hardly_varies_without_a_reason():
    common = CommonValues()
    for row in range(20):
        output = {"label": "a" if row else "b", "n": row, "version": 1, "right": "x"}
        common.add(
            BatchRow(
                row=row,
                valid=True,
                text=json.dumps(output),
                inputs={},
                finish="complete",
                kind="json_schema",
                confidence={"/version": 1.0, "/label": 0.99},
                correct={"right": True},
            )
        )
    [warning] = common.warnings()
    assert warning.startswith("`label` is `a` in 19 of 20 rows.")
