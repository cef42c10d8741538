"""A damaged request body is refused with a status, or its constraint is read as it was sent."""

import json

import pytest

from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import InputError
from maskscope.serve.api_error import ApiError
from maskscope.serve.completion_request import parse_request, parse_responses_request
from tests.support import samples
from tests.support.fuzzing import fuzz

CALL = {"id": "1", "type": "function", "function": {"name": "get_time", "arguments": "{}"}}
TURNS = [
    {"role": "system", "content": [{"type": "text", "text": "Be brief."}]},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "content": "noon", "tool_call_id": "1"},
    {"role": "user", "content": "Hi"},
]
SCHEMA = {"name": "n", "schema": {"type": "number", "maximum": 1.5}}
FIELDS = [
    {"response_format": {"type": "json_schema", "json_schema": SCHEMA}, "stop": ["x"], "seed": 1},
    {"response_format": json.loads(samples.TAGS[0]), "logprobs": True, "top_logprobs": 2},
    {"structured_outputs": {"regex": "[ab]{2}"}, "temperature": 0.5, "top_k": 3, "top_p": 0.9},
    {"guided_choice": ["yes", "no"], "stream": True, "stream_options": {"include_usage": True}},
    {"guided_grammar": 'root ::= "a"+', "max_tokens": 9},
    {"tools": json.loads(samples.TOOLS[0])[2:], "tool_choice": "required"},
]
ITEMS = [
    {"role": "user", "content": [{"type": "input_text", "text": "Hi"}]},
    {"type": "function_call", "call_id": "1", "name": "f", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "1", "output": "noon"},
]
FUNCTION = {"type": "function", "name": "f"}
RESPONSES_FIELDS = [
    {"text": {"format": {"type": "json_schema", **SCHEMA}}, "instructions": "a", "min_p": 0.1},
    {"tools": [FUNCTION | {"parameters": {"type": "object"}}], "tool_choice": FUNCTION},
]


@pytest.mark.parametrize(
    ("parse", "bodies"),
    [
        (parse_request, [{"messages": TURNS} | fields for fields in FIELDS]),
        (parse_responses_request, [{"input": ITEMS} | fields for fields in RESPONSES_FIELDS]),
    ],
    ids=["chat", "responses"],
)
def test_request_bodies(parse, bodies):
    def take(text):
        try:
            order = parse(text.encode(errors="surrogatepass"))
        except ApiError as refusal:
            assert refusal.status == 400
            raise InputError(refusal.message) from refusal
        assert read_constraint(order.task.constraint).describe()

    fuzz(take, list(map(json.dumps, bodies)), 300)
