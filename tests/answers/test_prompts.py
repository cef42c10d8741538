"""The field list, its place, and examples as chat turns."""

import json

import pytest

from maskscope.answers.chat import chat_turns, without_descriptions
from maskscope.answers.example_rows import read_examples
from maskscope.answers.example_set import examples_of
from maskscope.constraints.mask import TextMask
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import InputError
from maskscope.domain.examples import Example
from maskscope.domain.report import ImportedPrompt
from maskscope.domain.request import ConstraintSpec, Task, new_task
from maskscope.domain.templates import filled, with_inputs
from tests.support.examples import MAYBE_TEXT, TRIP, schema_task, trip_examples

ORDER = {
    "$defs": {
        "Line": {
            "type": "object",
            "properties": {
                "item": {"type": "string"},
                "count": {"type": "integer", "minimum": 1, "description": "How many."},
            },
            "required": ["item", "count"],
        }
    },
    "type": "object",
    "properties": {
        "day": {"type": ["string", "null"], "format": "date"},
        "paid": {"type": "boolean"},
        "lines": {"type": "array", "items": {"$ref": "#/$defs/Line"}},
        "gift": {"anyOf": [{"$ref": "#/$defs/Line"}, {"type": "null"}], "description": "A present"},
        "size": {"oneOf": [{"const": "S", "description": "small"}, {"const": "L"}]},
    },
    "required": ["day", "paid", "lines"],
}


def chat(task):
    return [(turn.role, turn.content) for turn in chat_turns(task, "THE SCHEMA")]


def read(task, *rows):
    accepts = TextMask(read_constraint(task.constraint).grammar).accepts
    return read_examples(task, rows, "e.csv", accepts)


def test_the_field_list_gives_structure_and_types_but_not_null():
    assert chat(schema_task(ORDER, "Go."))[0][1].splitlines() == [
        "Answer with JSON on one line, with these fields:",
        "- day: A date as YYYY-MM-DD",
        "- paid: True or false",
        "- lines: A list, each with:",
        "  - item",
        "  - count: How many. A whole number, at least 1",
        "- gift: A present. An object with:",
        "  - item",
        "  - count: How many. A whole number, at least 1",
        "- size: One of: S (small), L",
    ]


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "object", "properties": {"next": {"$ref": "#"}}},
        {"anyOf": [TRIP, ORDER["$defs"]["Line"]]},
        {"type": "object", "additionalProperties": {"type": "number"}},
        {"type": "integer"},
    ],
)
def test_a_structure_that_no_list_can_show_is_described_by_its_schema(schema):
    assert chat(schema_task(schema, "Go."))[0] == ("system", "THE SCHEMA")


def test_a_task_without_the_settings_has_the_schema_after_its_prompt():
    task = Task(
        constraint=ConstraintSpec(source=json.dumps(TRIP)), prompt="Go.", system="Be brief."
    )
    assert chat(task) == [("system", "Be brief."), ("user", "Go.\n\nTHE SCHEMA")]


def test_the_description_comes_before_an_input_in_the_system_prompt():
    task = schema_task(prompt="Go.", system="Read {{text}}", describe_as="schema")
    assert chat(filled(task, {"text": "this"}))[0] == ("system", "THE SCHEMA\n\nRead this")


def test_a_pasted_export_loses_the_field_list_that_a_run_would_add_again():
    (_, system), _ = chat(schema_task(ORDER, "Go.", system="Be brief."))
    assert without_descriptions(ImportedPrompt("Go.", system), "X") == ImportedPrompt(
        "Go.", "Be brief."
    )


@pytest.mark.parametrize("layout", ["line", "compact", "indented", "free"])
def test_examples_are_shown_exactly_as_the_mask_would_have_them(layout):
    expected = '{"lines": [{"count": 2.0, "item": "é \\"x\\""}], "paid": true}'
    example = Example(inputs={"text": "two"}, expected=expected)
    task = filled(schema_task(ORDER, layout=layout, examples=(example,)), {"text": "one"})
    _, (_, asked), (_, answer), _ = chat(task)
    assert asked.endswith("Text: two")
    assert TextMask(read_constraint(task.constraint).grammar).accepts(answer)
    assert json.loads(answer) == json.loads(expected) | {"day": None}


@pytest.mark.parametrize("nearest", [False, True])
def test_a_row_is_never_its_own_example(nearest):
    task = schema_task(examples=trip_examples(), nearest=nearest)
    for example in task.examples:
        turns = chat(filled(task, {"text": example.inputs["text"].upper()}))
        assert len(turns) == 2 + 2 * (6 if nearest else 11)
        assert not any(content.endswith(example.inputs["text"]) for _, content in turns)


def test_the_nearest_example_comes_last_and_fixed_ones_do_not_depend_on_the_row():
    task = schema_task(examples=trip_examples(), shots=2)
    rows = [filled(task, {"text": text}) for text in ("Omar to Lima", "Ivy Chen to Oslo")]
    assert chat(rows[0])[:-1] == chat(rows[1])[:-1]
    assert '"Omar", "city": "Lima"' in chat(rows[0].replace(nearest=True))[-2][1]


def test_long_examples_are_shown_only_as_far_as_they_fit():
    examples = [e.replace(inputs={"text": e.inputs["text"] * 80}) for e in trip_examples()]
    assert len(examples_of(schema_task(examples=examples)).fixed(None)) == 1


def test_cells_get_the_types_and_the_spelling_of_the_schema():
    cells = {"expected.Paid": "TRUE", "expected.day": "", "expected.size": "s"}
    cells |= {"expected.lines.0.item": "12", "expected.lines.0.count": "12", "Text": "x"}
    [example] = read(schema_task(ORDER), cells).examples
    lines = [{"item": "12", "count": 12}]
    assert json.loads(example.expected) == {"day": None, "paid": True, "lines": lines, "size": "S"}


def test_a_bare_label_is_an_example_for_one_field_or_for_a_choice():
    one_field = schema_task({"type": "object", "properties": {"by": TRIP["properties"]["by"]}})
    choice = new_task(ConstraintSpec(kind="choice", source="rail\nair"), prompt="{{text}}")
    row = {"text": "x", "expected": "Air"}
    assert [read(t, row).examples[0].expected for t in (one_field, choice)] == [
        '{"by": "air"}',
        "air",
    ]


def test_each_example_that_breaks_the_constraint_is_named_by_its_row():
    answers = ['{"by": "air"}', '{"by": "boat"}', '{"citty": "Oslo"}', "{'by': 1}"]
    with pytest.raises(InputError) as raised:
        read(schema_task(), *({"text": "x", "expected": each} for each in answers))
    assert [f"Row {n} of e.csv" in str(raised.value) for n in (1, 2, 3, 4)] == [False, *[True] * 3]


def test_a_row_without_an_answer_or_without_its_quote_is_skipped_with_a_note():
    schema = {
        "type": "object",
        "properties": {"a": MAYBE_TEXT | {"x-quote": True}},
        "required": ["a"],
    }
    answers = ['{"a": "oslo"}', '{"a": "Rome"}']
    table = read(schema_task(schema), *({"text": "To Oslo", "expected": a} for a in answers))
    assert [each.expected for each in table.examples] == ['{"a": "Oslo"}']
    assert "Row 2 of e.csv" in table.notes[0]


@pytest.mark.parametrize(
    ("row", "message"),
    [({"text": "x"}, "no column `expected`"), ({"body": "x", "expected": "{}"}, "no such column")],
)
def test_a_missing_column_is_named(row, message):
    with pytest.raises(InputError, match=message):
        read(schema_task(), row)


def test_an_example_that_an_edit_broke_is_left_out_and_named():
    examples = (*trip_examples()[:2], Example(inputs={"text": "x"}, expected='{"by": "boat"}'))
    checked = examples_of(schema_task(examples=examples))
    assert (len(checked.examples), checked.problems[0][:10]) == (2, "Example 3 ")


def test_input_values_must_be_those_that_the_prompt_uses():
    assert with_inputs(schema_task(), {"Text": "{{a}}"}).prompt.endswith("Text: {{a}}")
    for values in ({"txt": "x"}, {"text": "x", "other": "y"}):
        with pytest.raises(InputError, match=r"text|other"):
            with_inputs(schema_task(), values)
