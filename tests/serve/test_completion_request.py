import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskscope.constraints.registry import read_constraint
from maskscope.documents.locations import home
from maskscope.domain.conversation import ToolCall, Turn
from maskscope.domain.errors import ConstraintError
from maskscope.serve.api_error import ApiError
from maskscope.serve.chat_body import ChatBody
from maskscope.serve.completion_request import parse_request
from maskscope.session.session import RunOptions, Session
from tests.support.exports import body_of, task_of
from tests.support.tools import SOURCE

HELLO = [{"role": "user", "content": "Hello."}]
TOOLS = json.loads(SOURCE)
SEVEN = {"type": "integer", "const": 7}
OPENAI = {"type": "json_schema", "json_schema": {"name": "n", "strict": True, "schema": SEVEN}}
TAG = {"type": "structural_tag", "format": {"type": "const_string", "value": "7"}}
LEGACY_TAG = {
    "type": "structural_tag",
    "structures": [{"begin": "<n>", "schema": SEVEN, "end": "</n>"}],
    "triggers": ["<n>"],
}
TIME = {"type": "function", "function": {"name": "get_time"}}


def parse(messages=HELLO, **fields):
    return parse_request(json.dumps({"messages": messages, **fields}).encode())


def constraint(**fields):
    return read_constraint(parse(**fields).task.constraint)


def refusal(**fields):
    with pytest.raises(ApiError) as caught:
        parse(**fields)
    assert caught.value.status == 400
    return caught.value


@pytest.mark.parametrize(
    "fields",
    [
        {"response_format": OPENAI},
        {"response_format": {"type": "json_schema", "schema": SEVEN}},
        {"response_format": {"type": "json_schema", "json_schema": SEVEN}},
        {"response_format": {"type": "json_object", "schema": SEVEN}},
        {"response_format": {"type": "regex", "pattern": "7"}},
        {"response_format": TAG},
        {"response_format": {"type": "text"}, "guided_json": SEVEN, "guided_regex": None},
        {"structured_outputs": {"json": SEVEN, "regex": None, "json_object": False}},
        {"structured_outputs": {"json": json.dumps(SEVEN)}},
        {"structured_outputs": {"regex": "7"}},
        {
            "structured_outputs": {
                "regex": "7",
                "disable_fallback": False,
                "whitespace_pattern": None,
            }
        },
        {"structured_outputs": {"choice": ["7"]}},
        {"structured_outputs": {"grammar": 'root ::= "7"'}},
        {"structured_outputs": {"structural_tag": json.dumps(TAG)}},
        {"structured_output": {"type": "json_schema", "schema": SEVEN}},
        {"structured_output": {"type": "json", "schema": SEVEN}},
        {"structured_output": {"type": "regex", "pattern": "7"}},
        {"guided_regex": "7"},
        {"guided_choice": ["7", "9"]},
        {"guided_grammar": 'start: "7"'},
        {"grammar": 'root ::= "7"'},
        {"json_schema": SEVEN},
        {"tools": TOOLS, "tool_choice": "none", "guided_regex": "7"},
    ],
    ids=json.dumps,
)
def test_each_field_constrains(fields):
    read = constraint(**fields)
    assert not read.validate("7") and read.validate("8")
    assert parse(**fields).request(Session(home())).constrained


@pytest.mark.parametrize(
    ("fields", "valid", "invalid"),
    [
        ({"response_format": {"type": "json_object"}}, '{"a": [1]}', "[]"),
        ({"structured_outputs": {"json_object": True}}, "{}", "1"),
        ({"response_format": LEGACY_TAG}, "So <n>7</n>.", "<n>8</n>"),
        ({"guided_regex": "/a/"}, "/a/", "a"),
        ({"guided_regex": "r'a'\n"}, "r'a'\n", "a"),
        ({"guided_regex": "```\na\n```"}, "```\na\n```", "a"),
        ({"guided_choice": ["```", " a\nb"]}, " a\nb", "a"),
    ],
)
def test_a_constraint_means_exactly_what_was_sent(fields, valid, invalid):
    read = constraint(**fields)
    assert not read.validate(valid) and read.validate(invalid)


@pytest.mark.parametrize(
    "fields",
    [
        {"guided_json": {"name": "n", "schema": SEVEN}},
        {"guided_json": {"guided_regex": "a"}},
        {"guided_json": json.dumps(json.dumps(SEVEN))},
        {"guided_grammar": '```\nroot ::= "a"\n```'},
        {"guided_grammar": json.dumps({"guided_regex": "a"})},
        {"guided_regex": ""},
        {"guided_choice": []},
        {"guided_json": False},
    ],
    ids=json.dumps,
)
def test_a_wrapped_or_empty_constraint_is_not_read(fields):
    with pytest.raises(ConstraintError):
        constraint(**fields)


def test_a_reference_reads_no_file_and_no_source_may_run(tmp_path, monkeypatch):
    (tmp_path / "seven.json").write_text(json.dumps(SEVEN), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for target in ("seven.json", (tmp_path / "seven.json").as_uri()):
        with pytest.raises(ConstraintError):
            constraint(guided_json={"$ref": target})
    code = "from pydantic import BaseModel\nclass A(BaseModel):\n    a: int\n"
    assert refusal(guided_json=code).code == "invalid_json"
    spec = parse(guided_regex=code).task.constraint
    assert (spec.kind, spec.may_run, spec.plugins, spec.files) == ("regex", False, (), ())


@pytest.mark.parametrize("target", ["vllm", "ovms", "llamacpp", "openai"])
def test_a_request_that_was_exported_is_taken(target):
    sampling = {"temperature": 0.5, "repetition_penalty": 1 if target == "openai" else 1.25}
    sampling |= {"presence_penalty": 0.5, "frequency_penalty": -1}
    sampling |= {"min_p": 0 if target == "openai" else 0.1}
    task = task_of(SEVEN, describe=False).with_sampling(**sampling, seed=1)
    served = parse(**body_of(task, target)).task
    assert (served.sampling, json.loads(served.constraint.source)) == (task.sampling, SEVEN)


def test_key_order_and_long_numbers_survive():
    numbers = "123456789012345678901234567890123, 0.1234567890123456789012"
    schema = f'{{"properties": {{"z": {{"enum": [{numbers}]}}, "a": {{}}}}}}'
    body = f'{{"messages": {json.dumps(HELLO)}, "guided_json": {schema}}}'
    source = parse_request(body.encode()).task.constraint.source
    assert numbers in source and source.index('"z"') < source.index('"a"')


@pytest.mark.parametrize(
    ("fields", "param"),
    [
        ({"guided_jsn": SEVEN}, "guided_jsn"),
        ({"extra_body": {"guided_json": SEVEN}}, "extra_body"),
        ({"guided_json": SEVEN, "guided_regex": "7"}, "guided_regex"),
        ({"guided_json": [SEVEN]}, "guided_json"),
        ({"guided_json": "type: string"}, "guided_json"),
        ({"structured_outputs": {}}, "structured_outputs"),
        ({"structured_outputs": {"regexp": "7"}}, "structured_outputs.regexp"),
        ({"structured_outputs": {"regex": "7", "choice": ["7"]}}, "structured_outputs.choice"),
        ({"structured_output": {"type": "pydantic", "schema": "x"}}, "structured_output.type"),
        ({"structured_output": {"type": "regex", "schema": SEVEN}}, "structured_output.schema"),
        ({"response_format": "json"}, "response_format"),
        ({"response_format": {"type": "text", "schema": SEVEN}}, "response_format.schema"),
        ({"response_format": {"type": "json_schema"}}, "response_format.json_schema.schema"),
        ({"response_format": {**OPENAI, "json_schema": {}}}, "response_format.json_schema.schema"),
        (
            {"response_format": {**OPENAI, "json_schema": {"shema": {}}}},
            "response_format.json_schema",
        ),
        ({"tools": TOOLS, "guided_regex": "7"}, "guided_regex"),
        ({"tools": TOOLS, "tool_choice": "required", "guided_json": SEVEN}, "guided_json"),
        ({"tools": [{"type": "web_search"}]}, "tools[0].type"),
        ({"tools": [{"function": {"name": "f", "params": {}}}]}, "tools[0].function.params"),
        ({"tool_choice": "required"}, "tool_choice"),
        ({"tools": TOOLS[:1], "tool_choice": TIME}, "tool_choice"),
        ({"tools": TOOLS, "tool_choice": "function"}, "tool_choice.function"),
        ({"functions": []}, "functions"),
        ({"n": 0}, "n"),
        ({"n": 33}, "n"),
        ({"frequency_penalty": 2.5}, "frequency_penalty"),
        ({"logit_bias": {"1": 5}}, "logit_bias"),
        ({"max_tokens": 0}, "max_tokens"),
        ({"stop": [""]}, "stop[0]"),
        ({"top_logprobs": 2}, "top_logprobs"),
        ({"logprobs": True, "top_logprobs": 20}, "top_logprobs"),
        ({"messages": []}, "messages"),
        (
            {"messages": [{"role": "user", "content": [{"type": "image_url"}]}]},
            "messages[0].content[0].type",
        ),
    ],
    ids=json.dumps,
)
def test_a_refusal_names_the_field(fields, param):
    refused = refusal(**fields)
    assert refused.param == param and f"`{param}" in refused.message


@pytest.mark.parametrize(
    "fields",
    [
        {"guided_json": SEVEN},
        {"json_schema": SEVEN},
        {"structured_outputs": {"json": SEVEN, "json_object": True}},
    ],
)
def test_a_schema_beside_json_object_is_the_constraint(fields):
    task = parse(response_format={"type": "json_object"}, **fields).task
    assert task == parse(guided_json=SEVEN).task


def test_json_object_still_conflicts_with_another_kind():
    assert (
        refusal(response_format={"type": "json_object"}, guided_regex="7").param == "guided_regex"
    )


def test_a_min_p_of_one_is_greedy():
    assert parse(temperature=1, min_p=1) == parse()


def test_a_misspelt_field_is_offered_the_right_name():
    assert "Did you mean `guided_regex`?" in refusal(guided_regexp="7").message


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"messages":\n}', "line 2, column 1"),
        (b"[]", "must be a JSON object"),
        (b'{"a": "\xff"}', "not UTF-8"),
        (b'{"seed": NaN}', "`NaN`"),
        (b'{"guided_regex": "a", "guided_regex": null}', "is repeated"),
        (b'{"seed": ' + b"1" * 5000 + b"}", "too long"),
        (b'{"a": ' + b"[" * 200 + b"]" * 200 + b"}", "limit of 128"),
        (b"[" * 100_000, "limit of 128"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_body_that_is_not_plain_json_is_refused(body, cause):
    with pytest.raises(ApiError, match=cause):
        parse_request(body)


def test_fields_that_change_nothing_are_taken():
    harmless = {"n": 1, "presence_penalty": 0.0, "user": "u", "store": False, "stop": None}
    harmless |= {"verbosity": "low"}
    assert parse(**harmless, tools=[], top_k=-1, model="../gpt-4o") == parse()


def test_messages_become_a_system_prompt_turns_and_a_prompt():
    call = {"id": "a", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    parts = [{"type": "text", "text": "One"}, {"type": "text", "text": "two \ud83d"}]
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "developer", "content": "Be kind."},
        {"role": "user", "content": parts},
        {"role": "assistant", "content": None, "refusal": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "a", "content": "3"},
    ]
    task = parse([*messages, *HELLO]).task
    assert (task.system, task.prompt, task.close) == ("Be brief.\n\nBe kind.", "Hello.", False)
    assert task.turns == (
        Turn(role="user", content="One\ntwo ?"),
        Turn(role="assistant", calls=(ToolCall(id="a", name="f", arguments="{}"),)),
        Turn(role="tool", content="3", answers="a"),
    )
    assert parse(messages).task == task.replace(prompt="")


def test_only_openais_fields_are_described_to_the_model():
    assert parse(response_format=OPENAI).task.describe and parse(tools=TOOLS).task.describe
    assert not parse(guided_json=SEVEN).task.describe and not parse().task.describe


ONE = '{"name": "get_time", "arguments": {}}'
OTHER = '{"name": "tag", "arguments": {"ids": []}}'
ALLOWED = {"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [TIME]}}


@pytest.mark.parametrize(
    ("fields", "valid", "invalid"),
    [
        ({}, ["Words.", f"So: {ONE} {OTHER}"], ['{"name": "other"}']),
        ({"parallel_tool_calls": False}, ["Words.", ONE], [f"{ONE} {OTHER}"]),
        ({"tool_choice": "required"}, [f"[{ONE}, {OTHER}]"], ["Words."]),
        ({"tool_choice": "required", "parallel_tool_calls": False}, [OTHER], [f"[{ONE}, {ONE}]"]),
        ({"tool_choice": TIME}, [ONE], [OTHER, "Words."]),
        ({"tool_choice": ALLOWED}, [ONE, "Words."], [OTHER]),
        ({"response_format": OPENAI}, [f"[{ONE}]", "7"], ["Words.", "8"]),
        ({"response_format": OPENAI, "tool_choice": TIME}, [ONE], ["7"]),
    ],
)
def test_tool_choice_shapes_the_calls(fields, valid, invalid):
    read = constraint(tools=TOOLS, **fields)
    assert not any(map(read.validate, valid)) and all(map(read.validate, invalid))


_WORDS = st.sampled_from(
    ["type", "function", "name", "schema", "json_schema", "text", "role", "user", "json", "auto"]
)
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _WORDS | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORDS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=300)
@given(st.dictionaries(st.sampled_from([*ChatBody.model_fields, "n"]), _VALUES, max_size=2))
def test_any_fields_give_a_request_or_an_api_error(fields):
    try:
        assert not parse(**fields).task.constraint.may_run
    except ApiError as refused:
        assert refused.status == 400


def test_a_served_request_obeys_the_sessions_drafts_and_compile_limit():
    options = RunOptions(engine="native", drafts=False, compile_seconds=7)
    request = parse().request(Session(home(), options))
    assert (request.engine, request.drafts, request.compile_seconds) == ("traced", False, 7)
