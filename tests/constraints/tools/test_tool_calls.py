from random import Random

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.mask import TextMask
from maskscope.constraints.tools.formats import CALL_FORMATS
from maskscope.domain.report import FindingStatus
from tests.support.fuzzing import mangled
from tests.support.grammars import marked
from tests.support.schemas import findings, first_breach
from tests.support.tools import FUNCTIONS, SOURCE, pointer_at, read_tools

OSLO = '{"name": "get_weather", "arguments": {"city": "Oslø", "unit": "celsius"}}'
TIME = '{"name": "get_time", "arguments": {}}'
REPEAT = '{"name": "tag", "arguments": {"ids": [4, 4]}}'


def hermes(call):
    return f"<tool_call>\n{call}\n</tool_call>"


@pytest.mark.parametrize(
    ("call_format", "calls", "accepted", "rejected"),
    [
        ("auto", "one", [OSLO, TIME], ["", f"[{TIME}]", TIME + TIME, f"Hi {TIME}"]),
        ("json", "several", [f"[{TIME}]", f"[{OSLO}, {TIME}]"], ["[]", TIME, f"[{TIME},]"]),
        ("json", "optional", ["", "{x}", f"So {TIME} and {OSLO}."], ['So {\n "name": 1}']),
        ("llama3", "one", [TIME.replace("arguments", "parameters")], [TIME]),
        ("hermes", "one", [hermes(OSLO)], [OSLO, hermes(OSLO)[:-1], hermes(TIME) * 2]),
        ("hermes", "several", [f"{hermes(OSLO)}\n{hermes(TIME)}"], ["", hermes(TIME) + "."]),
        ("hermes", "optional", [TIME, f"<tool{hermes(TIME)}!"], ["<tool_call>", hermes("{}")]),
        ("mistral", "one", [f"[TOOL_CALLS] [{TIME}]"], [f"[TOOL_CALLS][{TIME}, {TIME}]"]),
        ("mistral", "optional", ["No.", f"So[TOOL_CALLS][{TIME}, {OSLO}]"], ["[TOOL_CALLS]"]),
    ],
)
def test_calls_stand_as_the_format_and_the_setting_say(call_format, calls, accepted, rejected):
    tools = read_tools(call_format=call_format, calls=calls)
    mask = TextMask(tools.grammar)
    for text in [*accepted, *rejected]:
        assert {mask.accepts(text), not tools.validate(text)} == {text in accepted}, text


@pytest.mark.parametrize("calls", ["one", "several", "optional"])
@pytest.mark.parametrize("call_format", CALL_FORMATS)
def test_what_the_mask_allows_is_valid_or_guarded(call_format, calls):
    rng = Random(0)
    for layout in ("indented", "compact", "free"):
        tools = read_tools(call_format=call_format, calls=calls, layout=layout)
        mask = TextMask(tools.grammar)
        for _ in range(15):
            sample = random_text(tools.grammar, rng, choices=400)
            assert mask.accepts(sample)
            for text in (sample, mangled(rng, sample, ['{"name"', "<tool_call>", "]", " "])):
                breach, violations = first_breach(tools, text), tools.validate(text)
                if mask.accepts(text):
                    assert bool(breach) == bool(violations), text
                    assert all(each.keyword == "uniqueItems" for each in violations), text


def test_each_tool_resolves_its_own_references():
    tools = read_tools(calls="several")
    text = f'[{OSLO}, {{"name": "tag", "arguments": {{"ids": [1, 12]}}}}]'
    (violation,) = tools.validate(text)
    assert violation.pointer == "/1/arguments/ids/1"
    assert marked(SOURCE, violation.span) == '"maximum"'
    assert marked(text, violation.output_span) == "12"


@pytest.mark.parametrize(
    ("text", "cause", "place"),
    [
        (TIME.replace("time", "tim"), "closest name is `get_time`", '"get_tim"'),
        (TIME.replace("{}", '{"a": 1}'), "`a` is not allowed", '"a"'),
        (TIME.replace("{}", '"{}"'), "not of type `object`", '"{}"'),
        ('{"arguments": {}}', "has no `name`", "{"),
        ('{"name": "tag"}', "lacks `arguments`", '{"name": "tag"}'),
        ("Sure!", "needs a call", "S"),
    ],
)
def test_a_bad_call_is_placed_in_the_output(text, cause, place):
    (violation,) = read_tools().validate(text)
    assert cause in violation.message
    assert marked(text, violation.output_span) == place


def test_a_tool_with_empty_properties_is_called_without_arguments():
    tools = read_tools([{"name": "get_time", "parameters": {"type": "object", "properties": {}}}])
    assert explain(tools, TIME[:-2].encode(), b'"').expected == ("}",)


def test_tokens_get_pointers_into_their_call():
    assert pointer_at(read_tools(), OSLO, "Oslø") == "/arguments/city"
    assert pointer_at(read_tools(), OSLO, "get") == "/name"
    tools = read_tools(call_format="hermes", calls="optional")
    text = f"A {{brace}}. {hermes(TIME)} Then {hermes(OSLO)} Bye"
    parts = ("brace", "time", "celsius", "Bye")
    assert [pointer_at(tools, text, p) for p in parts] == ["", "/0/name", "/1/arguments/unit", ""]


def test_a_guard_takes_back_only_the_bad_value():
    text = f"Né {hermes(OSLO)}{hermes(REPEAT)}"
    breach = first_breach(read_tools(call_format="hermes", calls="optional"), text)
    assert breach.violation.pointer == "/1/arguments/ids/1"
    assert text.encode()[breach.start :].startswith(b"4]")


def test_a_witness_is_a_whole_output():
    tools = read_tools(call_format="hermes", layout="free")
    (finding,) = findings(tools, FindingStatus.GUARDED)
    assert marked(SOURCE, finding.span) == '"uniqueItems"'
    assert TextMask(tools.grammar).accepts(finding.witness)
    assert [each.keyword for each in tools.validate(finding.witness)] == ["uniqueItems"]


def test_names_and_enums_are_closed_sets():
    text = hermes(OSLO)
    name, unit = read_tools(call_format="hermes").options(text)
    assert name.texts == ('"get_weather"', '"tag"', '"get_time"')
    assert (unit.pointer, unit.texts) == ("/arguments/unit", ('"celsius"', '"fahrenheit"'))
    assert text.encode()[unit.start : unit.end] == b'"celsius"'


def test_a_masked_token_is_put_down_to_the_text_as_typed():
    tools = read_tools()
    why = explain(tools, OSLO[: OSLO.index("celsius")].encode(), b"kelvin")
    assert (why.pointer, marked(SOURCE, why.span)) == ("/arguments/unit", '"enum"')
    why = explain(tools, b'{"name": "', b"search")
    assert (why.pointer, why.keyword, why.expected) == ("/name", "tools", ("g", "t"))


def test_the_description_covers_the_tools_and_the_format():
    tools = read_tools(call_format="hermes")
    assert all(each["description"] in tools.describe() for each in FUNCTIONS)
    assert all(marker in tools.describe() for marker in tools.markers)
    assert tools.markers == ("<tool_call>", "</tool_call>")
