"""A request to the Responses API becomes the same task as its chat completion request."""

import json

import pytest

from maskscope.serve.api_error import ApiError
from maskscope.serve.completion_request import parse_request, parse_responses_request

SCHEMA = {"type": "object", "properties": {"a": {"type": "number", "minimum": 0.5}}}
NAMED = {"name": "n", "strict": True, "schema": SCHEMA}
FUNCTIONS = [{"name": name, "parameters": SCHEMA, "strict": True} for name in "fg"]
FLAT = [{"type": "function", **each} for each in FUNCTIONS]
NESTED = [{"type": "function", "function": each} for each in FUNCTIONS]


def parse(**fields):
    return parse_responses_request(json.dumps({"input": "Hello.", **fields}).encode())


def chat_task(**fields):
    body = {"messages": [{"role": "user", "content": "Hello."}], **fields}
    return parse_request(json.dumps(body).encode()).task


@pytest.mark.parametrize(
    ("fields", "as_chat"),
    [
        ({"store": True, "truncation": "disabled", "reasoning": {"effort": "none"}}, {}),
        ({"text": {"verbosity": "low"}, "include": ["reasoning.encrypted_content"]}, {}),
        ({"max_output_tokens": 9, "min_p": 0.1}, {"max_tokens": 9, "min_p": 0.1}),
        (
            {"text": {"format": {"type": "json_schema", **NAMED}}},
            {"response_format": {"type": "json_schema", "json_schema": NAMED}},
        ),
        ({"tools": FLAT}, {"tools": NESTED}),
        (
            {"tools": FLAT, "tool_choice": {"type": "function", "name": "g"}},
            {"tools": NESTED, "tool_choice": NESTED[1]},
        ),
        (
            {
                "tools": FLAT,
                "tool_choice": {"type": "allowed_tools", "mode": "required", "tools": FLAT[:1]},
            },
            {"tools": NESTED[:1], "tool_choice": "required"},
        ),
    ],
)
def test_each_field_means_what_its_chat_field_does(fields, as_chat):
    assert parse(**fields).task == chat_task(**as_chat)


def test_an_assistants_text_and_calls_become_one_turn():
    items = [
        {"role": "user", "content": [{"type": "input_text", "text": "Go."}]},
        {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "Hm."}]},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "A"}]},
        *({"type": "function_call", "call_id": n, "name": n, "arguments": "{}"} for n in "fg"),
        *({"type": "function_call_output", "call_id": n, "output": n * 2} for n in "fg"),
    ]
    calls = [{"id": n, "function": {"name": n, "arguments": "{}"}} for n in "fg"]
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "Go."},
        {"role": "assistant", "content": "A", "tool_calls": calls},
        *({"role": "tool", "tool_call_id": n, "content": n * 2} for n in "fg"),
    ]
    assert parse(input=items, instructions="Be brief.").task == chat_task(messages=messages)


def test_the_echoed_tools_keep_their_numbers():
    assert parse(tools=FLAT).echoed["tools"][0]["parameters"] == SCHEMA


@pytest.mark.parametrize(
    ("fields", "param"),
    [
        ({"input": []}, "input"),
        ({"input": 7}, "input"),
        ({"input": [{"content": "a"}]}, "input[0].role"),
        ({"input": [{"type": "item_reference", "id": "msg_1"}]}, "input[0]"),
        ({"input": [{"type": "function_call"}]}, "input[0].name"),
        ({"input": [{"type": "function_call_output"}]}, "input[0].output"),
        ({"input": [{"content": [{"type": "input_image"}]}]}, "input[0].content[0].type"),
        ({"previous_response_id": "resp_1"}, "previous_response_id"),
        ({"conversation": {"id": "c"}}, "conversation"),
        ({"background": True}, "background"),
        ({"reasoning": {"effort": "high"}}, "reasoning.effort"),
        ({"text": {"format": {"type": "json_schema"}}}, "text.format.schema"),
        ({"tools": [{"type": "web_search"}]}, "tools[0].type"),
        ({"tools": FLAT, "tool_choice": {"type": "function"}}, "tool_choice.name"),
        ({"response_format": {"type": "json_object"}}, "response_format"),
    ],
    ids=json.dumps,
)
def test_a_refusal_names_the_field(fields, param):
    with pytest.raises(ApiError) as caught:
        parse(**fields)
    assert (caught.value.status, caught.value.param) == (400, param)
    assert f"`{param}`" in caught.value.message
