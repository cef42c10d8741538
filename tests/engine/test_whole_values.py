"""Choosing options and spans as whole values, on real models."""

import json
import math
import random

import numpy as np
import pytest

from maskscope.constraints.registry import read_constraint
from maskscope.documents.traces import TRACES
from maskscope.domain.events import Progress, Stepped
from maskscope.domain.examples import FittedWeights, OptionWeights
from maskscope.domain.model_calls import Generate
from maskscope.domain.outcome import Finish
from maskscope.domain.request import ConstraintSpec, OutputPrefix, new_task
from maskscope.domain.steps import Origin
from maskscope.domain.templates import filled
from maskscope.engine.choosing.span_search import InputSpans, SpanSearch
from maskscope.engine.choosing.token_table import TokenTable
from maskscope.runs.recording import BranchPoint, Recording
from maskscope.workers.host import CallContext
from maskscope.workers.wire import Signal
from tests.support.engine import events_in, in_company, quiet_caller, strict_object
from tests.support.examples import MAYBE_TEXT, schema_task, trip_examples

TEXT = {"text": "Maria Lopez flies to Madrid on Friday."}


def choices_of(result):
    return {choice.pointer: choice for step in result.steps for choice in step.choices}


@pytest.fixture(scope="module")
def trip(smol):
    return smol.run(filled(schema_task(), TEXT))


def test_each_value_is_the_best_of_its_whole_candidates(trip):
    output, choices = json.loads(trip.text), choices_of(trip)
    assert (output["person"], output["city"]) == ("Maria Lopez", "Madrid")
    assert {p: json.loads(c.chosen) for p, c in choices.items()} == {
        f"/{k}": v for k, v in output.items()
    }
    assert [each.among for each in choices.values()] == ["spans", "spans", "options"]
    assert {each.text for each in choices["/by"].options} == {'"rail"', '"air"', "null"}
    assert any(each.bias for each in choices["/by"].options)
    assert all(step.origin is Origin.SCORED for step in trip.steps if step.choices)


def test_the_trace_keeps_the_models_own_probabilities_and_can_be_stored(smol, trip, tmp_path):
    plain = filled(schema_task(choose="tokens"), TEXT)
    typed = smol.run(plain, fresh=True, start=OutputPrefix(typed=trip.text))
    assert typed.tokens == trip.tokens
    ours, theirs = ([step.chosen.probability for step in each.steps] for each in (trip, typed))
    assert ours == pytest.approx(theirs, abs=0.002)
    TRACES.save(tmp_path / "t.json", trip.recording.trace())
    assert TRACES.load(tmp_path / "t.json") == trip.recording.trace()


def test_a_branch_from_any_step_ends_as_the_run_did(smol, trip):
    for keep in range(0, len(trip.steps) - 1, 2):
        point = BranchPoint(trip.recording.trace(), 0, keep)
        assert smol.record(Recording(point.request(), "Branch", point)).text == trip.text


def test_a_batch_computes_no_token_twice_and_writes_what_a_lone_run_does(smol, trip, monkeypatch):
    smol.model.forget()
    backend, computed = smol.model.scheduler(quiet_caller()).backend, []
    forward = backend.forward

    def counting(items, meanwhile):
        for item in items:
            before = backend.pool._tables[item.sequence_id].tokens
            computed.extend((*before, *item.tokens[: n + 1]) for n in range(len(item.tokens)))
        return forward(items, meanwhile)

    monkeypatch.setattr(backend, "forward", counting)
    texts = (TEXT, {"text": "Then Kofi took the train to Lille."})
    outputs, _ = in_company(smol, [filled(schema_task(), text) for text in texts])
    assert outputs[0] == trip.tokens
    prompt = smol.model.tokenizer._encode(trip.prompt)
    own = [each for each in computed if list(each[: len(prompt)]) == prompt]
    assert len(own) == len(set(own)) > len(trip.tokens)


def test_a_sampled_run_is_not_steered(smol):
    task = schema_task(strict_object(n={"enum": list("abcdef")}), "Pick any letter.")
    runs = [smol.run(task.with_sampling(temperature=2.0, seed=seed)) for seed in range(5)]
    assert len({run.text for run in runs}) > 1
    assert not any(map(choices_of, runs))


def test_an_option_that_starts_a_longer_one_can_be_chosen(qwen):
    task = new_task(ConstraintSpec(kind="choice", source="tea\ntea pot\ncoffee"), prompt="{{text}}")
    weights = FittedWeights(options={"": OptionWeights(model=0, match=1)})
    result = qwen.run(filled(task.replace(weights=weights), {"text": "some tea"}))
    assert (result.text, result.finish) == ("tea", Finish.COMPLETE)


@pytest.mark.parametrize("layout", ["line", "compact", "indented", "free"])
def test_any_mix_of_fields_is_valid_and_written_as_it_was_chosen(qwen, mistral, layout):
    chance = random.Random(layout)
    kinds = [
        MAYBE_TEXT | {"x-quote": True},
        {"type": "string", "x-quote": True, "maxLength": 6},
        {"enum": ["a", "ab", 'q"é', None]},
        {"enum": [1, 10, 2.5]},
        {"type": "boolean"},
        {"type": "integer", "minimum": 0, "maximum": 9},
    ]

    def some_object(depth):
        names = chance.sample(["k", "k2", "名", "a/b"], 3)
        inner = [some_object(depth + 1)] if depth < 1 else []
        members = {name: chance.choice(kinds + inner) for name in names}
        return {"type": "object", "properties": members, "required": chance.sample(names, 2)}

    for harness in (qwen, mistral, qwen):
        task = schema_task(some_object(0), "{{text}}", layout, describe=False, max_tokens=200)
        task = filled(task, {"text": 'Zoë said "hi" 在北京'})
        result = harness.run(task)
        assert read_constraint(task.constraint).validate(result.text) == (), result.text
        assert choices_of(result) or layout == "free"
        for pointer, choice in (
            choices_of(result).items() if result.finish is Finish.COMPLETE else ()
        ):
            value = json.loads(result.text)
            for step in pointer.split("/")[1:]:
                value = value.get(step.replace("~1", "/"))
            assert value == json.loads(choice.chosen), result.text


def test_thinking_and_closing_work_with_whole_values(smol):
    task = filled(schema_task(), TEXT)
    thought, closed = smol.run(task.replace(think=4)), smol.run(task.replace(max_tokens=17))
    assert thought.steps[0].in_thought
    assert len(choices_of(thought)) == 3
    assert (closed.finish, len(json.loads(closed.text))) == (Finish.CLOSED, 3)


def test_examples_are_calibrated_on_once_even_after_a_stop(smol):
    task = filled(
        schema_task(examples=trip_examples(), shots=2), {"text": "Bo takes the train to Riga soon"}
    )

    def calibrates(result):
        return any("Calibrating" in each.message for each in result.of_type(Progress))

    def stop(event, caller):
        if isinstance(event, Progress) and "Calibrating" in event.message:
            caller.receive(Signal.STOP)

    with pytest.raises(Exception, match="asked to stop"):
        smol.run(task, on_event=stop)
    first = smol.run(task)
    again = smol.run(task, fresh=True)  # which leaves only the file
    assert json.loads(first.text) == {"person": "Bo", "city": "Riga", "by": "rail"}
    assert (calibrates(first), calibrates(again), again.text) == (True, False, first.text)
    assert len(first.of_type(Stepped)) == first.stats.tokens


def test_the_rows_of_a_stopped_batch_do_not_each_start_calibrating(qwen):
    task, starts = schema_task(examples=trip_examples(), shots=0), []

    def stop(message):
        for event in events_in(message):
            if isinstance(event, Progress) and "Calibrating" in event.message:
                starts.append(event)
                for caller in callers:
                    caller.receive(Signal.STOP)

    callers = [CallContext(stop) for _ in range(4)]
    call = Generate(qwen.config, qwen.request(filled(task, TEXT)))
    answers = [qwen.engine(call, caller) for caller in callers]
    while not all(answer.done() for answer in answers):
        qwen.engine.step()
    assert len(starts) == 1
    assert all("asked to stop" in str(answer.exception()) for answer in answers)


def test_a_run_that_waits_for_anothers_calibration_can_be_stopped(qwen):
    task = filled(schema_task(examples=trip_examples(), shots=0), TEXT)
    call, callers = Generate(qwen.config, qwen.request(task)), (quiet_caller(), quiet_caller())
    calibrating, waiting = (qwen.engine(call, caller) for caller in callers)
    scheduler = qwen.model.scheduler(quiet_caller())
    before = scheduler.tokens_computed
    while scheduler.tokens_computed == before:
        qwen.engine.step()
    callers[1].receive(Signal.STOP)
    qwen.engine.step()
    seen = waiting.done(), calibrating.done()
    callers[0].receive(Signal.STOP)
    while qwen.engine.step():
        pass
    assert seen == (True, False)


def test_text_that_leaves_the_input_inside_an_escape_is_no_candidate(qwen):
    tokens = TokenTable(qwen.model.tokenizer)
    wanted = [tokens.by_piece[bytes([byte])] for byte in b'"C:\\U"']

    def logits_after(request):
        row = np.zeros(len(tokens.vocabulary), np.float32)
        row[wanted[min(len(request.tokens), len(wanted) - 1)]] = 30
        return row

    search = SpanSearch(InputSpans(["C:\\Users"], tokens), [], b'"', 1, 6, may_leave=True)
    running, reply = search.run(-math.inf), None
    with pytest.raises(StopIteration) as end:
        while True:
            reply = [logits_after(next(branch)) for branch in running.send(reply).branches]
    assert {json.loads(each.text) for each in end.value.value} == {"C", "C:"}
