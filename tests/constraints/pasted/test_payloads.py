import json
import shlex

import pytest

from maskscope.constraints.pasted.parse import find_embedded, parse_document
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import ImportedPrompt

SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
FORMAT = {"type": "json_schema", "json_schema": {"name": "x", "strict": True, "schema": SCHEMA}}
TOOL = {"type": "function", "function": {"name": "go", "parameters": SCHEMA}}
OTHER_TOOL = {"type": "function", "function": {"name": "stay", "parameters": {}}}
CHAT = {
    "model": "m",
    "messages": [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "Where's Oslo?"}]},
    ],
}
PROMPT = ImportedPrompt("Where's Oslo?", "Be brief.")

REQUESTS = {
    "openai": CHAT | {"response_format": FORMAT},
    "openai responses": {
        "instructions": "Be brief.",
        "input": "Where's Oslo?",
        "text": {"format": {"type": "json_schema", "name": "x", "schema": SCHEMA}},
    },
    "one tool": CHAT | {"tools": [TOOL]},
    "chosen tool": CHAT
    | {"tools": [OTHER_TOOL, TOOL], "tool_choice": {"function": {"name": "go"}}},
    "vllm": CHAT | {"structured_outputs": {"json": SCHEMA}},
    "vllm string": CHAT | {"extra_body": {"guided_json": json.dumps(SCHEMA)}},
    "ollama chat": CHAT | {"format": SCHEMA},
    "ollama generate": {"prompt": "Where's Oslo?", "system": "Be brief.", "format": SCHEMA},
    "llama.cpp": CHAT | {"response_format": {"type": "json_object", "schema": SCHEMA}},
    "llama.cpp completion": CHAT | {"json_schema": SCHEMA},
}


@pytest.mark.parametrize("body", REQUESTS.values(), ids=REQUESTS)
def test_a_request_gives_its_schema_and_prompt(body):
    document = parse_document(json.dumps(body))
    assert (document.value, document.imported) == (SCHEMA, PROMPT)


@pytest.mark.parametrize(
    "body",
    [FORMAT, FORMAT["json_schema"], TOOL, TOOL["function"], {"name": "go", "inputSchema": SCHEMA}],
)
def test_a_format_or_tool_gives_its_schema(body):
    assert parse_document(json.dumps(body)).value == SCHEMA


BODY = json.dumps(REQUESTS["openai"], indent=2)
ARGUMENTS = ", ".join(f"{name}={value!r}" for name, value in REQUESTS["openai"].items())


@pytest.mark.parametrize(
    "text",
    [
        f"curl localhost/v1 \\\n  -H 'Accept: */*' \\\n  -d {shlex.quote(BODY)}",
        f"$ curl localhost --data-raw {json.dumps(json.dumps(REQUESTS['openai']))} | jq",
        f"```sh\ncurl localhost -d @- <<'EOF'\n{BODY}\nEOF\n```",
        f"reply = client.chat.completions.create({ARGUMENTS})",
        f"const reply = await client.chat.completions.create({BODY});",
    ],
)
def test_a_request_is_found_in_a_command_or_call(text):
    document = parse_document(text)
    assert (document.value, document.imported) == (SCHEMA, PROMPT)
    span = document.key_span(("properties", "city"))
    assert text[span.start : span.end].strip("\\\"'") == "city"


@pytest.mark.parametrize(
    "schema",
    [
        {"properties": {"schema": SCHEMA, "messages": SCHEMA, "format": SCHEMA, "name": SCHEMA}},
        {"type": "object", "name": "x", "parameters": SCHEMA, "schema": SCHEMA},
        {"format": "date"},
    ],
)
def test_a_schema_that_uses_the_same_words_is_not_a_payload(schema):
    document = parse_document(json.dumps(schema))
    assert (document.value, document.notes) == (schema, ())


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ([TOOL, OTHER_TOOL], "list of tools"),
        (CHAT | {"tools": [TOOL, OTHER_TOOL]}, "list of tools"),
        (CHAT | {"format": SCHEMA, "guided_regex": "a"}, "two constraints"),
        (CHAT | {"response_format": {"type": "json_object"}}, "holds no schema"),
        (CHAT | {"format": "json"}, "holds no schema"),
    ],
)
def test_a_request_without_exactly_one_constraint_is_refused(body, cause):
    with pytest.raises(ConstraintError, match=cause):
        parse_document(json.dumps(body))


def test_a_regex_in_a_request_keeps_its_places_through_escapes():
    text = json.dumps(CHAT | {"structured_outputs": {"regex": r'\d+"x'}})
    embedded = find_embedded(text)
    assert (embedded.kind, embedded.excerpt.text, embedded.imported) == ("regex", r'\d+"x', PROMPT)
    assert text[embedded.excerpt.span(4).start] == "x"
