"""Diagnoses of real SmolLM2 runs. `record.py` defines the tasks and records them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.registry import read_constraint
from maskscope.diagnoses import diagnose, probe_points
from maskscope.documents.traces import SUFFIX, TRACES
from maskscope.domain.messages import Message
from maskscope.domain.source import apply_edits
from maskscope.domain.steps import Origin
from tests.support.tags import schema, tag

RECORDED = Path(__file__).with_name("recorded")
LATE_AGE = '{\n  "name": "Ivo",\n  "age"'
NAMES = sorted(path.name.removesuffix(SUFFIX) for path in RECORDED.iterdir())


class Recorded:
    """A recorded run. `source` and `kind` replace its constraint with an equivalent one."""

    def __init__(self, name, source=None, kind=None):
        trace = TRACES.load(RECORDED / f"{name}{SUFFIX}")
        branch = trace.branches[0]
        self.steps, self.probes = trace.steps(branch.tip), branch.insight.probes
        self.task = trace.request.task
        if source:
            spec = self.spec_of(source).model_copy(update={"kind": kind} if kind else {})
            self.task = self.task.model_copy(update={"constraint": spec})
        self.source = self.task.constraint.source
        self.constraint = read_constraint(self.task.constraint)

    def spec_of(self, source):
        return self.task.constraint.model_copy(update={"source": source})

    def diagnoses(self):
        return diagnose(self.constraint, self.task, self.steps, self.probes)

    def diagnosis(self, cause, pointer):
        (found,) = (d for d in self.diagnoses() if (d.cause, d.pointer) == (cause, pointer))
        return found

    def accepts_after(self, fix, text):
        return not read_constraint(self.spec_of(apply_edits(self.source, fix.edits))).validate(text)


def test_berlin_is_diagnosed_at_city_first():
    run = Recorded("berlin")
    city, name, order = run.diagnoses()
    assert (city.title, city.pointer, city.span.line) == ("/city was forced", "/city", 14)
    assert [fix.label for fix in city.fixes] == ['Add "Berlin" to the enum', "Allow null"]
    added = apply_edits(run.source, city.fixes[0].edits)
    assert added == run.source.replace('"Munich"]', '"Munich", "Berlin"]')
    assert (name.title, order.pointer) == ("/name was cut short", "/surname")


def test_probes_go_to_values_then_the_opening_then_keys():
    run = Recorded("berlin")
    wanted = [run.steps[index].wanted.text for index in probe_points(run.constraint, run.steps)]
    assert wanted == ["Ber", " Keller", "JSON", "age"]


@pytest.mark.parametrize(
    ("name", "cause", "pointer", "line", "label", "wanted"),
    [
        ("null", "null", "/age", 8, "Allow null", '{"name": "Marta", "age": null}'),
        ("regex_choice", "enum", "", 1, 'Add "Dresden" to the choices', "Dresden"),
        ("grammar_choice", "enum", "", 2, 'Add "Dresden" to the choices', "Dresden"),
        ("limits", "limit", "/age", 10, "Raise maximum to 41", '{"name": "M", "age": 41}'),
        ("limits", "limit", "/name", 6, "Raise maxLength to 12", '{"name": "Marta K", "age": 4}'),
        ("fraction", "limit", "/price", 8, "Allow fractions", '{"item": "", "price": 19.99}'),
        ("short_list", "limit", "", 6, "Raise maxItems to 6", "[1, 2, 3, 4]"),
        ("misnamed", "key", "/years", 7, 'Rename the key to "age"', '{"name": "", "age": 41}'),
    ],
)
def test_a_fix_allows_what_the_model_wanted(name, cause, pointer, line, label, wanted):
    run = Recorded(name)
    diagnosis = run.diagnosis(cause, pointer)
    assert (diagnosis.span.line, diagnosis.fixes[0].label) == (line, label)
    assert run.constraint.validate(wanted)
    assert run.accepts_after(diagnosis.fixes[0], wanted)


@pytest.mark.parametrize(
    ("name", "cause", "pointer", "said", "label", "wanted"),
    [
        ("leading_zero", "number", "/agent", "`007`", "Make it a string", '{\n  "agent": "007"'),
        (
            "thousands",
            "number",
            "/amount",
            "`27,305.50`",
            "Make it a string",
            '{\n  "amount": "27,',
        ),
        ("decimal_comma", "number", "/price", "`19,99`", "Make it a string", '{\n  "price": "1'),
        (
            *("last_string", "ending", "/job", '`"Pilot"`', 'Add the key "age"'),
            '{\n  "name": "Ivo",\n  "job": "Pilot",\n  "age"',
        ),
        ("lost_key", "order", "", '`"age"`', 'Put "age" after "name"', LATE_AGE),
        ("lost_key_between", "order", "", '`"age"`', 'Put "age" after "name"', LATE_AGE),
        ("log_level", "enum", "", '"INFO"', 'Add "ERROR" to the choices', "ERROR 2025"),
        ("room", "enum", "", '"bedroom"', 'Add "garage" to the choices', "Turn on the garage l"),
    ],
)
def test_a_fix_unmasks_what_the_model_wanted(name, cause, pointer, said, label, wanted):
    run = Recorded(name)
    diagnosis = run.diagnosis(cause, pointer)
    assert said in diagnosis.message and diagnosis.fixes[0].label == label
    fixed = read_constraint(run.spec_of(apply_edits(run.source, diagnosis.fixes[0].edits)))
    allowed = [explain(each, b"", wanted.encode()).allowed for each in (run.constraint, fixed)]
    assert allowed == [False, True]
    assert "spacing" not in [each.cause for each in run.diagnoses()]


@pytest.mark.parametrize(
    ("name", "cause", "pointer"), [("lost_key", "order", ""), ("berlin", "key", "/surname")]
)
def test_a_key_order_diagnosis_offers_any_order_and_is_not_made_under_it(name, cause, pointer):
    run = Recorded(name)
    assert "any" in [fix.key_order for fix in run.diagnosis(cause, pointer).fixes]
    run.task = run.task.with_constraint(key_order="any")
    run.constraint = read_constraint(run.task.constraint)
    assert (cause, pointer) not in [(each.cause, each.pointer) for each in run.diagnoses()]


@pytest.mark.parametrize(
    ("name", "pointer", "said"),
    [
        ("inner_quote", "/title", '`"The "Big" Sleep"`'),
        ("latex", "/formula", "`\\beta` with a single backslash, so the value holds a backspace"),
        ("unknown_escape", "/formula", "`\\alpha`"),
    ],
)
def test_a_missing_escape_is_named(name, pointer, said):
    assert said in Recorded(name).diagnosis("escape", pointer).message


@pytest.mark.parametrize(
    ("name", "cause"),
    [("decimal_comma", "number"), ("inner_quote", "escape"), ("lost_key", "order")],
)
def test_the_prompt_shows_the_cause_where_no_probe_ran(name, cause):
    run = Recorded(name)
    run.probes = ()
    assert [each.cause for each in run.diagnoses()] == [cause]


def test_a_lost_key_is_found_when_one_token_also_opens_the_next_key():
    run = Recorded("lost_key")
    (index,) = probe_points(run.constraint, run.steps)
    step = run.steps[index]
    run.steps, run.probes = list(run.steps), ()
    run.steps[index] = replace(step, candidates=(replace(step.wanted, data=b'","'),))
    assert run.diagnosis("order", "").step == index


def test_an_escape_that_the_prompt_has_as_json_is_left_alone():
    run = Recorded("latex")
    run.task = run.task.replace(prompt=r'Copy this: {"formula": "y = \beta + 1"}')
    assert run.diagnoses() == ()


def test_an_answer_with_one_other_word_is_not_taken_for_prose():
    run = Recorded("log_level", r"[IW][A-Z]+ \d{4}-\d{2}-\d{2} [a-z ]+")
    assert "talk" not in [each.cause for each in run.diagnoses()]


def test_an_xml_enumeration_gets_a_fix_though_a_tag_was_forced_before_it():
    run = Recorded("xsd_enum")
    (fix,) = run.diagnosis("enum", "/person/city").fixes
    last = '    <xs:enumeration value="Munich"/>\n'
    added = last + last.replace("Munich", "Berlin")
    assert apply_edits(run.source, fix.edits) == run.source.replace(last, added)
    assert "nick" in run.diagnosis("limit", "").message


def test_a_regex_that_cut_the_output_short_is_named():
    diagnosis = Recorded("regex_short").diagnosis("limit", "")
    assert diagnosis.title == "The output was cut short"
    assert 'continue "19" with "45"' in diagnosis.message


def test_a_key_that_the_model_wanted_sooner_is_moved_up():
    run = Recorded("berlin")
    edited = apply_edits(run.source, run.diagnosis("key", "/surname").fixes[0].edits)
    assert list(json.loads(edited)["properties"]) == ["name", "age", "surname", "city"]


def test_a_model_that_wanted_a_preamble_is_offered_a_reasoning_field():
    run = Recorded("talk")
    reason, describe = run.diagnosis("talk", "").fixes
    schema = json.loads(apply_edits(run.source, reason.edits))
    assert describe.describe
    assert list(schema["properties"]) == ["reasoning", "answer"]
    assert "reasoning" in schema["required"]


def test_a_loop_that_ran_into_the_token_limit_is_diagnosed():
    run = Recorded("loop")
    penalty, unique = run.diagnosis("loop", "").fixes
    assert penalty.repetition_penalty > 1
    assert not run.accepts_after(unique, '["ha", "ha"]')


def test_a_value_that_spacing_changed_is_not_blamed_on_the_schema():
    (diagnosis,) = Recorded("compact").diagnoses()
    assert (diagnosis.cause, diagnosis.pointer) == ("spacing", "/name")
    assert "Marta Keller" in diagnosis.message
    assert [fix.layout for fix in diagnosis.fixes] == ["free"]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("fitting", id="an enum and a length that fit, and a key it was unsure of"),
        pytest.param("nullable", id="a null that is allowed"),
        pytest.param("compact_fitting", id="other spacing, after an announcement"),
        pytest.param("fenced", id="a code fence"),
        pytest.param("ended_early", id="an object that it would have gone on with"),
        pytest.param("asked_to_repeat", id="a repetition that it left by itself"),
        pytest.param("regex_fitting", id="a regex that fits"),
        pytest.param("thousands_skipped", id="a separator that it left out"),
    ],
)
def test_a_run_that_the_mask_did_not_change_gets_no_diagnosis(name):
    assert Recorded(name).diagnoses() == ()


def test_text_that_the_user_typed_is_not_blamed_on_the_constraint():
    run = Recorded("berlin")
    run.steps = [replace(step, origin=Origin.TYPED) for step in run.steps]
    assert run.diagnoses() == ()


BERLIN = json.loads(Recorded("berlin").source)
BERLIN_YAML = """\
type: object
properties:
  name: &word {type: string, pattern: '^[A-Z][a-z]{1,20}$'}
  surname: *word
  age:
    type: integer
  city:
    enum:
      - Dublin
      - Dubai
      - Munich
required: [name, surname, age, city]
"""


@pytest.mark.parametrize(
    ("source", "city", "null"),
    [
        (f"schema = {BERLIN!r}", ", 'Berlin'", ", None"),
        (BERLIN_YAML, "\n      - Berlin", "\n      - null"),
        (json.dumps({"guided_json": json.dumps(BERLIN)}), r", \"Berlin\"", ", null"),
    ],
)
def test_a_fix_keeps_the_style_of_the_text(source, city, null):
    fixes = Recorded("berlin", source).diagnosis("enum", "/city").fixes
    assert [edit.text for fix in fixes for edit in fix.edits] == [city, null]


@pytest.mark.parametrize(
    ("source", "added"),
    [
        ("Dublin\r\nDubai\r\nMunich\r\n", "\r\nDresden"),
        ("['Dublin', 'Dubai', 'Munich']", ", 'Dresden'"),
    ],
)
def test_a_choice_gets_the_missing_option_in_its_own_style(source, added):
    (fix,) = Recorded("regex_choice", source, kind="choice").diagnosis("enum", "").fixes
    assert [edit.text for edit in fix.edits] == [added]


CALL = '{"name": "get_weather", "arguments": {"city": "Berlin"}}'


@pytest.mark.parametrize(
    ("name", "cause", "pointer", "label"),
    [
        ("tool_enum", "enum", "/arguments/city", 'Add "Berlin" to the enum'),
        ("tool_name", "tool", "/name", 'Rename "fetch_weather" to "get_weather"'),
    ],
)
def test_a_changed_call_is_fixed_in_the_list_of_tools(name, cause, pointer, label):
    run = Recorded(name)
    (fix,) = (fix for fix in run.diagnosis(cause, pointer).fixes if fix.label == label)
    assert run.constraint.validate(CALL) and run.accepts_after(fix, CALL)


def test_a_value_in_a_structural_tag_is_diagnosed_by_its_own_schema():
    city = {"type": "object", "properties": {"city": {"enum": ["Dublin", "Munich"]}}}
    source = json.dumps(tag(CALL[: CALL.rindex("{")], schema(city), "}"))
    run = Recorded("tool_enum", source, kind="structural_tag")
    assert run.accepts_after(run.diagnosis("enum", "/0/city").fixes[0], CALL)


def test_a_choice_inside_a_request_gets_the_missing_option():
    run = Recorded("regex_choice", '{"guided_choice": ["Dublin", "Dubai", "Munich"]}')
    (fix,) = run.diagnosis("enum", "").fixes
    assert "Dresden" in json.loads(apply_edits(run.source, fix.edits))["guided_choice"]


@pytest.mark.parametrize("name", NAMES)
def test_a_run_cut_off_anywhere_gets_translatable_texts_and_fixes_that_compile(name):
    run = Recorded(name)
    for end in range(len(run.steps) + 1):
        probes = [probe for probe in run.probes if probe.step < end]
        for diagnosis in diagnose(run.constraint, run.task, run.steps[:end], probes):
            assert diagnosis.step < end
            texts = (diagnosis.title, diagnosis.message, *(fix.label for fix in diagnosis.fixes))
            assert all(isinstance(text, Message) for text in texts)
            for fix in diagnosis.fixes:
                assert read_constraint(run.spec_of(apply_edits(run.source, fix.edits))).grammar
