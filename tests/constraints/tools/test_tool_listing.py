import json

import pytest

from maskscope.constraints.registry import detect_kind
from maskscope.constraints.tools.formats import format_of_template
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import FindingStatus
from tests.support.grammars import marked
from tests.support.tools import FUNCTIONS, SOURCE, WEATHER, read_tools


def with_key(key):
    return [{key if k == "parameters" else k: v for k, v in each.items()} for each in FUNCTIONS]


CHAT = {"model": "m", "messages": [{"role": "user", "content": "Rain in Oslo?"}]}
SHAPES = {
    "chat": SOURCE,
    "responses": json.dumps([{"type": "function", **each} for each in FUNCTIONS]),
    "anthropic": json.dumps(with_key("input_schema")),
    "mcp": json.dumps({"tools": with_key("inputSchema"), "nextCursor": "x"}),
    "json-rpc": json.dumps({"jsonrpc": "2.0", "result": {"tools": with_key("inputSchema")}}),
    "request": json.dumps(CHAT | {"tools": json.loads(SOURCE)}),
    "functions": json.dumps(CHAT | {"functions": FUNCTIONS}),
    "python": f"tools = {FUNCTIONS!r}",
}


@pytest.mark.parametrize("source", SHAPES.values(), ids=SHAPES)
def test_every_shape_gives_the_same_definitions(source):
    assert detect_kind(source, "pasted.json") == "tools"
    definitions = [each["function"] for each in json.loads(read_tools(source).definitions)]
    none = {"parameters": {"type": "object", "properties": {}}}
    assert definitions == [none | each for each in FUNCTIONS]


@pytest.mark.parametrize(
    "value",
    [
        FUNCTIONS[0],
        [{"name": "Ann", "age": 3}],
        {"properties": {"name": {}}, "tools": FUNCTIONS},
        CHAT | {"tools": FUNCTIONS, "response_format": {"schema": WEATHER}},
    ],
)
def test_detection_leaves_one_tool_examples_and_schemas(value):
    assert detect_kind(json.dumps(value)) == "json_schema"


def test_a_list_that_is_cut_off_is_still_detected():
    assert detect_kind(SOURCE[:200]) == "tools"


def test_a_request_gives_its_prompt_and_the_tool_that_it_insists_on():
    tools = read_tools(CHAT | {"tools": FUNCTIONS, "tool_choice": {"function": {"name": "tag"}}})
    assert tools.imported.prompt == "Rain in Oslo?"
    assert tools.validate('{"name": "tag", "arguments": {"ids": []}}') == ()
    assert tools.validate('{"name": "get_time", "arguments": {}}')


@pytest.mark.parametrize(
    ("value", "cause", "place"),
    [
        ([], "no function tools", "[]"),
        ({"type": "object"}, "not a list of tools", "{"),
        ([3], "must be an object", "3"),
        ([{"parameters": {}}], "no name", "{"),
        ([{"name": 7}], "non-empty string", "7"),
        ([{"name": "a"}, {"name": "a"}], "already a tool", '"a"'),
        ([{"name": "a", "parameters": []}], "must be a JSON Schema", "[]"),
        ([{"name": "a", "parameters": {"type": "string"}}], "must be `object`", '"string"'),
        ([{"name": "a", "params": WEATHER}], "not read from `params`", '"params"'),
        ([{"name": "a", "parameters": {"$ref": "#/$defs/no"}}], "no", '"#/$defs/no"'),
        (
            [{"name": "a", "parameters": WEATHER | {"maxProperties": 0}}],
            "matches nothing",
            '"maxProperties"',
        ),
        ({"tools": FUNCTIONS, "tool_choice": {"name": "b"}}, "no tool has", '{"name": "b"}'),
    ],
)
def test_broken_tools_get_a_located_message(value, cause, place):
    source = json.dumps(value)
    with pytest.raises(ConstraintError, match=cause) as caught:
        read_tools(source)
    assert marked(source, caught.value.span) == place


def test_what_has_no_effect_is_a_finding():
    tools = [{"type": "web_search"}, {"name": "look up"}, FUNCTIONS[2]]
    found = read_tools({"tools": tools, "tool_choice": "auto"}).findings()
    assert [(each.status, each.keyword) for each in found] == [
        (FindingStatus.IGNORED, "type"),
        (FindingStatus.ADVICE, "name"),
        (FindingStatus.ADVICE, "description"),
        (FindingStatus.IGNORED, "tool_choice"),
    ]
    agreeing = read_tools({"tools": FUNCTIONS[:1], "tool_choice": "auto"}, calls="optional")
    assert agreeing.findings() == ()


@pytest.mark.parametrize(
    ("template", "name"),
    [
        ("{{ '<tool_call>\\n' + call | tojson }}", "hermes"),
        ("{{ '<tool_call>\\n<function=' + call.name }}", "json"),
        ('{{ "[TOOL_CALLS] [" }}', "mistral"),
        ('{{ "[TOOL_CALLS]" + call.name + "[ARGS]" }}', "json"),
        ('{"name": function name, "parameters": dictionary of', "llama3"),
        ("{{ message.content }}", "json"),
    ],
)
def test_a_template_tells_its_call_format(template, name):
    assert format_of_template(template) == name


def test_an_unknown_call_format_is_named():
    with pytest.raises(ConstraintError, match=r"`xml`.*`hermes`"):
        read_tools(call_format="xml")
