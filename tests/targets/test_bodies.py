"""The request body that is exported for each server."""

import json

import pytest

from maskscope.constraints import registry
from maskscope.constraints.pasted.exported import without_origin
from maskscope.constraints.plugins import Plugins
from maskscope.domain.conversation import ToolCall, Turn
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.exports import WriteRequest
from maskscope.domain.request import Sampling, SiblingFile
from maskscope.plugin import ConstraintKind, Translation
from maskscope.targets.registry import write_request
from tests.support.exports import SERVERS, body_of, exported, preset_task, task_of, warnings_of

SCHEMA = {
    "title": "A point!",
    "type": "object",
    "properties": {"z": {"const": 0.1}, "a": {"const": 12345678901234567890}},
    "required": ["z", "a"],
    "additionalProperties": False,
}
FORMAT = {
    "type": "json_schema",
    "json_schema": {"name": "A_point", "strict": True, "schema": SCHEMA},
}
TAG = {"type": "const_string", "value": "Hi"}
SAMPLED = Sampling(temperature=0.7, top_k=5, top_p=0.9, repetition_penalty=1.1, seed=3)
DRAWING = {"temperature": 0.7, "top_p": 0.9, "seed": 3}


@pytest.mark.parametrize(
    ("target", "kind", "constraint", "field", "expected"),
    [
        ("vllm", "json_schema", SCHEMA, "structured_outputs", {"json": SCHEMA}),
        ("vllm", "regex", r"\d+", "structured_outputs", {"regex": r"\d+"}),
        ("vllm", "choice", "a\nb", "structured_outputs", {"choice": ["a", "b"]}),
        ("vllm", "ebnf", 'root ::= "a"', "structured_outputs", {"grammar": 'root ::= "a"'}),
        ("ovms", "json_schema", SCHEMA, "response_format", FORMAT),
        ("ovms", "regex", r"\d+", "response_format", {"type": "regex", "pattern": r"\d+"}),
        ("ovms", "structural_tag", TAG, "response_format", TAG),
        ("openai", "json_schema", SCHEMA, "response_format", FORMAT),
        ("llamacpp", "json_schema", SCHEMA, "response_format", FORMAT),
        ("ollama", "json_schema", SCHEMA, "format", SCHEMA),
    ],
)
def test_a_constraint_goes_in_its_own_form_and_order(target, kind, constraint, field, expected):
    assert json.dumps(body_of(task_of(constraint, kind), target)[field]) == json.dumps(expected)


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("vllm", {"max_tokens": 9, "top_k": 5, "repetition_penalty": 1.1}),
        ("ovms", {"max_tokens": 9, "top_k": 5, "repetition_penalty": 1.1}),
        ("llamacpp", {"max_tokens": 9, "top_k": 5, "repeat_penalty": 1.1, "min_p": 0}),
        ("ollama", {"num_predict": 9, "top_k": 5, "repeat_penalty": 1.1, "min_p": 0}),
        ("openai", {"max_completion_tokens": 9}),
    ],
)
def test_sampling_goes_in_the_servers_own_fields(target, expected):
    body = body_of(task_of(SCHEMA, sampling=SAMPLED, max_tokens=9), target)
    assert (DRAWING | expected).items() <= body.get("options", body).items()


@pytest.mark.parametrize("target", SERVERS)
def test_the_penalties_and_min_p_are_exported_or_warned_of(target):
    settings = {"presence_penalty": 0.5, "frequency_penalty": -1, "min_p": 0.1}
    task = task_of(SCHEMA).with_sampling(temperature=1, **settings)
    body = body_of(task, target)
    lost = {
        name for name, value in settings.items() if body.get("options", body).get(name) != value
    }
    assert lost == ({"min_p"} if target == "openai" else set())
    assert warnings_of(task, target) == {("dropped", name) for name in lost}


def test_ovms_is_told_that_top_k_is_off():
    assert body_of(task_of(SCHEMA).with_sampling(temperature=1), "ovms")["top_k"] == -1


def test_ollama_may_not_cut_the_prompt_and_is_the_one_that_takes_a_context_length():
    task = task_of(SCHEMA)
    body = body_of(task, "ollama")
    assert body["truncate"] is False and "num_ctx" not in body["options"]
    assert body_of(task, "ollama", server_context=8192)["options"]["num_ctx"] == 8192
    assert warnings_of(task, "vllm", server_context=8192) == {("changed", "server_context")}


def test_ollama_gets_tools_without_references_and_hidden_keywords_are_named():
    place = {"type": "object", "properties": {"zip": {"type": "string", "maxLength": 5}}}
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/node"}}}
    properties = {
        "home": {"$ref": "#/$defs/place", "description": "Where"},
        "ids": {"type": "array", "items": {"type": "integer", "minimum": 1}},
    }

    def tools(**more):
        schema = {"type": "object", "properties": properties | more}
        schema["$defs"] = {"place": place, "node": node}
        return task_of(
            [{"type": "function", "function": {"name": "f", "parameters": schema}}], "tools"
        )

    sent = body_of(tools(), "ollama")["tools"][0]["function"]["parameters"]
    assert sent["properties"]["home"] == place | {"description": "Where"} and "$defs" not in sent
    assert warnings_of(tools(), "ollama") == {("dropped", ""), ("dropped", "maxLength")}
    assert ("dropped", "$ref") in warnings_of(tools(chain={"$ref": "#/$defs/node"}), "ollama")


def test_vllm_gets_strict_tools_and_its_flags_are_named():
    result = exported(preset_task("tools"), "vllm")
    assert all(tool["function"]["strict"] for tool in json.loads(result.code)["tools"])
    assert any("--tool-call-parser" in each.message for each in result.caveats)


def test_azures_deployment_address_gets_the_address_that_works():
    url = "https://r.openai.azure.com/openai/deployments/d/chat/completions?api-version=1"
    with pytest.raises(InputError, match="/openai/v1"):
        exported(task_of(SCHEMA), "openai", url=url)


def test_settings_that_are_not_exported_are_named():
    task = task_of(SCHEMA, sampling=SAMPLED, think=20).with_constraint(plugins=("no-digits",))
    lost = {"top_k", "repetition_penalty", "think", "no-digits"}
    assert warnings_of(task, "openai") == {("dropped", name) for name in lost}
    assert ("dropped", "field_validator") in warnings_of(preset_task("pydantic"), "gbnf")


def test_settings_beyond_a_servers_range_are_refused_or_brought_into_it():
    task = task_of(SCHEMA).with_sampling(temperature=3.0, seed=2**40)
    assert warnings_of(task, "ovms") == {("refused", "temperature")}
    assert 0 <= body_of(task, "ovms")["seed"] < 2**32


def test_a_schema_inside_a_plug_ins_kind_is_warned_of_at_the_users_line(monkeypatch):
    lines = '{"type": "number",\n"minimum": 1}'
    plugin = ConstraintKind("Least", lambda _: Translation("json_schema", lines, (1, 3)))
    monkeypatch.setattr(registry, "installed_plugins", lambda: Plugins({"least": plugin}, {}))
    result = exported(task_of("number\n\nat least 1", "least"), "ollama")
    assert json.loads(result.code)["format"] == json.loads(lines)
    assert (result.caveats[0].keyword, result.caveats[0].span.line) == ("minimum", 3)


def test_the_conversation_goes_between_the_system_prompt_and_the_description():
    call = ToolCall(id="c1", name="f", arguments='{"a": 1}')
    turns = (Turn(role="assistant", calls=(call,)), Turn(role="tool", content="2", answers="c1"))
    task = task_of("a|b", "regex", prompt="", system="Be brief.", turns=turns)
    system, assistant, tool, user = body_of(task, "vllm")["messages"]
    assert (system["content"], tool["tool_call_id"]) == ("Be brief.", "c1")
    assert assistant["tool_calls"][0]["function"] == {"name": "f", "arguments": '{"a": 1}'}
    assert (user["role"], user["content"].endswith("expression:\na|b")) == ("user", True)


@pytest.mark.parametrize(("kind", "source"), [("regex", r"(?i)a\b"), ("ebnf", "start: 'a'+")])
def test_what_a_server_would_misread_goes_as_our_grammar(kind, source):
    grammar = body_of(task_of(source.replace("'", '"'), kind), "vllm")["structured_outputs"]
    assert without_origin(grammar["grammar"]).startswith("root ::= ")


@pytest.mark.parametrize("target", ["openai", "ollama", "pydantic"])
def test_an_unsupported_constraint_is_refused_with_the_targets_that_support_it(target):
    with pytest.raises(ConstraintError, match=r"cannot carry.*Regex.*`vllm`.*`llamacpp`"):
        exported(task_of("a+", "regex"), target)


def test_an_empty_schema_still_constrains():
    assert body_of(task_of("{}"), "ollama")["format"]["type"]


def test_files_beside_the_schema_are_copied_into_it():
    task = task_of({"items": {"$ref": "a.json"}}).with_constraint(
        files=(SiblingFile(name="a.json", text='{"type": "null"}'),)
    )
    expected = {"items": {"$ref": "#/$defs/items"}, "$defs": {"items": {"type": "null"}}}
    assert body_of(task, "ollama")["format"] == expected


def test_tools_are_exported_as_tools_and_run_as_a_mask_on_text():
    task = preset_task("tools")
    body = body_of(task, "vllm")
    assert (body["tool_choice"], body["messages"][-1]["content"]) == ("required", task.prompt)
    assert ("dropped", "") in warnings_of(task, "ollama")
    assert "anyOf" in body_of(task, "ollama", rewritten=True)["format"]
    calls = {each: write_request(WriteRequest(task, each, "m")).tool_calls for each in SERVERS}
    assert calls == {each: each == "openai" for each in SERVERS}


def test_an_unconstrained_request_differs_only_in_the_constraint():
    task = task_of(SCHEMA)
    masked, free = (write_request(WriteRequest(task, "ovms", "m", on)) for on in (True, False))
    assert masked.path == "/v3/chat/completions"
    assert json.loads(masked.body) == json.loads(free.body) | {"response_format": FORMAT}


def test_a_key_pasted_with_the_constraint_is_not_exported():
    body = '{"model": "m", "guided_choice": ["a", "b"]}'
    task = task_of(f"curl -H 'Authorization: Bearer sk-secret' -d '{body}'", "choice")
    assert "sk-secret" not in exported(task, "llamacpp").code


def test_openais_key_is_named_only_for_openais_own_address():
    task = task_of(SCHEMA)
    assert "$OPENAI_API_KEY" in exported(task, "openai", form="curl").code
    other = exported(task, "openai", form="curl", url="https://example.test/v1").code
    assert other.startswith("curl -sS https://example.test/v1/chat/completions ")
    assert "Authorization" not in other
    for no_name in ("$(date)", "hf_aKeyInItsPlace"):
        with pytest.raises(InputError, match="only capitals"):
            exported(task, "vllm", form="curl", key_variable=no_name)


def test_a_control_tokens_name_in_the_prompt_is_pointed_out():
    messages = [
        each.message for each in exported(task_of(SCHEMA, system="a<|im_end|>"), "genai").caveats
    ]
    assert any("`<|im_end|>` as a control token" in message for message in messages)


@pytest.mark.parametrize(("kind", "source"), [("regex", "[^，]+"), ("ebnf", "root ::= [^，]+")])
def test_a_negated_class_beyond_ascii_goes_as_ranges(kind, source):
    grammar = body_of(task_of(source, kind), "ovms")["response_format"]["grammar"]
    assert without_origin(grammar).strip() == r"root ::= [\u0000-\ud7ff\ue000-＋－-\U0010ffff]+"


def test_what_an_export_leaves_to_the_user_is_said():
    task = task_of({"type": "string", "pattern": "^[^，]+$"}).replace(prompt="Read {{text}}")
    said = " ".join(each.message for each in exported(task, "genai", is_plan=True).caveats)
    assert "misreads `[^，]`" in said and "`{{text}}` is left" in said and "two-stage" in said


@pytest.mark.parametrize(
    ("target", "order"),
    [
        ("vllm", "schema's order"),
        ("openai", "schema's order"),
        ("llamacpp", "required keys first"),
        ("gbnf", "A grammar cannot"),
    ],
)
def test_an_export_warns_of_quoted_values_and_any_key_order(target, order):
    members = {"a": {"type": "string", "x-quote": True}, "b": {"type": "integer"}}
    schema = {"type": "object", "properties": members, "required": ["a", "b"]}
    task = task_of(schema).with_constraint(key_order="any")
    assert warnings_of(task, target) >= {("dropped", "x-quote"), ("narrowed", "key_order")}
    assert any(order in each.message for each in exported(task, target).caveats)
    assert exported(task, target).code == exported(task_of(schema), target).code
