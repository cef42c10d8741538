import json

import pytest

from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.events import Notice, Stepped, Streamed
from maskscope.domain.outcome import Finish
from maskscope.domain.request import OutputPrefix
from maskscope.domain.steps import Origin, output_text
from maskscope.runs.recording import BranchPoint, Recording
from maskscope.workers.wire import Signal
from tests.support.engine import EngineHarness, quiet_caller, strict_object, task


@pytest.fixture(scope="module")
def native(smol_model, compiled):
    """Keeps both engines compiled. The tests on `tiny` cover the switch between them."""
    rig = EngineHarness(smol_model, compiled, properties=())
    rig.model.scheduler(quiet_caller())
    rig.model.pipeline(quiet_caller(), keep_both=True)
    return rig


@pytest.fixture(scope="module")
def tiny(tiny_qwen, compiled):
    return EngineHarness(tiny_qwen, compiled, properties=())


def test_a_native_run_streams_and_is_then_replayed_into_a_trace(native, smol, berlin):
    run = native.run(berlin, engine="native")
    assert run.finish is Finish.COMPLETE
    assert "".join(event.text for event in run.of_type(Streamed)) == run.text
    assert output_text(run.steps) == run.text
    assert {step.origin for step in run.steps} == {Origin.REPLAYED}
    assert not any(step.disputed for step in run.steps)
    assert json.loads(run.text).keys() == json.loads(smol.run(berlin).text).keys()
    assert run.stats.mask_seconds is None


@pytest.mark.parametrize(
    ("kind", "source"),
    [("ebnf", 'start: /[^"]{3,30}/'), ("ebnf", "root ::= [^\\u4e00-\\u9fff]{3,30}")],
    ids=["lowered", "as typed"],
)
def test_a_negated_class_lets_ascii_through(native, kind, source):
    asked = task("a", "Say hello.").with_constraint(kind=kind, source=source)
    run = native.run(asked, engine="native")
    assert run.text.isascii() and not any(step.disputed for step in run.steps)


def test_a_keyword_that_only_our_mask_enforces_shows_as_a_dispute(native):
    code = {"type": "string", "pattern": "^[A-Za-z]{1,20}$", "maxLength": 2}
    run = native.run(
        task(strict_object(city=code), "As JSON: I live in Amsterdam."), engine="native"
    )
    assert len(json.loads(run.text)["city"]) > 2
    first = next(step for step in run.steps if step.disputed)
    assert first.pointer == "/city" and not first.chosen.allowed


def test_a_token_that_only_the_native_mask_blocks_shows_as_a_dispute(native):
    room = strict_object(room={"type": "string", "pattern": "[0-9]"})
    prompt = 'Repeat exactly: {"room": "Aurora 7"}'
    run = native.run(task(room, prompt), engine="native")
    assert any(step.disputed and step.chosen.allowed for step in run.steps)


def test_a_branch_follows_a_native_run_whatever_its_whitespace(tiny):
    spaced = task(strict_object(ok={"type": "boolean"}), layout="compact", max_tokens=12)
    run = tiny.run(spaced, engine="native")
    fork = BranchPoint(run.recording.trace(), 0, len(run.steps) - 1)
    branch = tiny.record(Recording(fork.request(), "Branch", fork))
    assert branch.recording.request.task.constraint.layout == "free"
    assert branch.tokens[: fork.keep] == run.tokens[:-1]


def test_min_p_and_the_penalties_reach_the_pipeline(native):
    asked = task("a", "Repeat exactly: 0 0 0 0 0 0 0 0", describe=False)
    asked = asked.with_constraint(kind="regex", source="[0-9]( [0-9]){7}")

    def text(**settings):
        return native.run(asked.with_sampling(**settings), engine="native").text

    greedy = text()
    assert text(presence_penalty=2, frequency_penalty=2) != greedy
    assert text(temperature=50, seed=1, min_p=0.99999) == greedy != text(temperature=50, seed=1)


def test_a_native_run_stops_and_keeps_its_text(tiny):
    def stop(event, caller):
        if isinstance(event, Streamed):
            caller.receive(Signal.STOP)

    run = tiny.run(task("[a-z]{300}"), engine="native", on_event=stop)
    assert run.finish is Finish.STOPPED and 0 < len(run.text) < 300


def test_stopping_the_replay_leaves_the_output_and_no_half_trace(tiny):
    def stop(event, caller):
        if isinstance(event, Stepped):
            caller.receive(Signal.STOP)

    run = tiny.run(task("[a-z]{30}"), engine="native", on_event=stop)
    assert (run.finish, len(run.text), run.steps) == (Finish.COMPLETE, 30, [])


def test_a_native_run_at_its_budget_is_cut_off(tiny):
    run = tiny.run(task("[a-z]{300}", max_tokens=5), engine="native")
    assert (run.finish, len(run.steps)) == (Finish.LENGTH, 5)


def test_a_seed_repeats_a_native_run(tiny):
    def text(seed):
        sampled = task("[a-z]{20}", sampling={"temperature": 1.5, "seed": seed})
        return tiny.run(sampled, engine="native").text

    assert text(1) == text(1) != text(2)


def test_the_native_engine_gets_the_constraint_as_written_and_may_refuse_it(tiny):
    with pytest.raises(ConstraintError, match="GenAI refuses this constraint as written: Regex"):
        tiny.run(task("(?i)ab"), engine="native")
    assert tiny.run(task('root ::= "a" | "b"', kind="ebnf"), engine="native").text in ("a", "b")


def test_the_native_engine_refuses_quoted_values(tiny):
    with pytest.raises(InputError, match="cannot enforce `x-quote`"):
        tiny.run(task({"type": "string", "x-quote": True}), engine="native")


def test_the_native_engine_keeps_the_key_order_and_says_so(tiny):
    tools = [{"name": "go", "parameters": strict_object(a={"const": 1}, b={"const": 2})}]
    asked = task(tools, kind="tools", layout="compact").with_constraint(key_order="any")
    result = tiny.run(asked, engine="native")
    assert list(json.loads(result.text)["arguments"]) == ["a", "b"]
    assert any("any order" in each.message for each in result.of_type(Notice))


def test_the_native_engine_takes_no_prefix(tiny):
    with pytest.raises(InputError, match="prefix"):
        tiny.run(task("ab"), engine="native", start=OutputPrefix(typed="a"))


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("choice", "a.b\nc+d"),
        ("tools", [{"name": "stop", "parameters": strict_object(now={"type": "boolean"})}]),
        (
            "xsd",
            '<schema xmlns="http://www.w3.org/2001/XMLSchema">'
            '<element name="ok" type="boolean"/></schema>',
        ),
        (
            "structural_tag",
            {"type": "structural_tag", "format": {"type": "const_string", "value": "Berlin"}},
        ),
    ],
)
def test_each_kind_reaches_genai_in_a_language_that_it_reads(tiny, kind, source):
    asked = task(source, kind=kind)
    run = tiny.run(asked, engine="native")
    assert run.finish is Finish.COMPLETE
    assert not read_constraint(asked.constraint).validate(run.text)
