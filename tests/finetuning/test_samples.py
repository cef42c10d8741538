"""A model is trained on the tokens that a run of its preset will see."""

import json
from random import Random

import openvino as ov
import pytest

from maskscope.answers.example_set import examples_of
from maskscope.answers.outline import outline_of
from maskscope.domain.events import Started
from maskscope.domain.templates import filled
from maskscope.engine.model import EngineModel
from maskscope.finetuning.dataset import as_trained
from maskscope.finetuning.sample_worker import SampleEncoder
from maskscope.finetuning.swapping import ValueSwapper
from maskscope.workers.host import CallContext
from tests.support.engine import EngineHarness
from tests.support.finetuning import ROWS, SCHEMA, labelled_task

SILENT = CallContext(lambda _: None)


@pytest.fixture(scope="module")
def engine(tiny_qwen, tmp_path_factory):
    return EngineHarness(tiny_qwen, tmp_path_factory.mktemp("compiled"))


@pytest.fixture(scope="module")
def model(engine):
    return EngineModel(ov.Core(), engine.config, SILENT)


@pytest.mark.parametrize("layout", ["line", "compact", "indented"])
def test_a_sample_is_the_prompt_and_the_output_of_a_run(engine, model, layout):
    task = as_trained(labelled_task()).with_constraint(layout=layout)
    run = engine.run(filled(task, {"text": "Zed is in Rome"}))
    written = labelled_task([{"text": "Zed is in Rome", "expected": json.loads(run.text)}])
    [example] = examples_of(task.with_examples(written.examples)).labelled
    sample = SampleEncoder(model, task).as_written(example)
    [started], vocabulary = run.of_type(Started), model.tokenizer.vocabulary
    assert sample.learned == list(range(started.prompt_tokens, len(sample.tokens)))
    assert vocabulary.text_of(sample.tokens[started.prompt_tokens : -1]).decode() == run.text
    assert sample.tokens[-1] in vocabulary.stops


def test_a_field_is_learned_in_the_place_where_a_run_scores_it(model):
    task = as_trained(labelled_task())
    state, encoder = model.task_states.of(task), SampleEncoder(model, task)
    example, (who, city) = state.examples.labelled[0], state.fields_ahead
    written, sample = encoder.as_written(example), encoder.reordered(example, [city, who])
    context = state.as_first_key(city, written.tokens[: written.learned[0]]).context
    assert sample.tokens[: len(context)] == context
    learned = model.tokenizer.vocabulary.text_of([sample.tokens[at] for at in sample.learned])
    assert learned.decode().replace('"', " ").replace(",", " ").strip("} ").split() == [
        "Rome",
        "Ann",
    ]


def test_training_is_repeatable_and_skips_what_the_model_cannot_read(model):
    long = {"text": "Ann went on and on, " * 300, "expected": {"who": "Ann", "city": None}}
    task, notices = as_trained(labelled_task([*ROWS, long])), []
    samples = SampleEncoder(model, task).all_epochs(CallContext(notices.append))
    assert samples == SampleEncoder(model, task).all_epochs(SILENT)
    assert len(samples) % len(ROWS) == 0
    assert [event.message for each in notices for event in each.events] == [
        "Examples left out as too long for the model: 1."
    ]


def swaps(task):
    examples, random = examples_of(task).labelled, Random(0)
    swapper = ValueSwapper(examples, outline_of(task.constraint))
    return [new for each in examples * 3 if (new := swapper.swapped(each, random))]


def test_a_swapped_value_changes_in_the_input_and_the_answer_alike():
    rows = [
        *ROWS,
        {"text": 'Zoë "Z" \\1 is in 北京', "expected": {"who": 'Zoë "Z" \\1', "city": "北京"}},
    ]
    swapped = swaps(labelled_task(rows))
    for example in swapped:
        who, city = json.loads(example.expected).values()
        assert example.inputs["text"] == (f"{who} is in {city}" if city else f"{who} left")
    assert {each.inputs["text"] for each in swapped} - {row["text"] for row in rows}


def test_nothing_is_swapped_if_another_value_may_depend_on_it():
    schema = {**SCHEMA, "properties": {**SCHEMA["properties"], "warm": {"type": "boolean"}}}
    rows = [{**row, "expected": {**row["expected"], "warm": "Rome" in row["text"]}} for row in ROWS]
    assert not swaps(labelled_task(rows, schema))
    assert not swaps(labelled_task([{"text": "Bo, Bo", "expected": {"who": "Bo", "city": None}}]))
