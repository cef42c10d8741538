"""The requests of Gemini, Bedrock and OpenAI's custom tools, OpenAPI, and client scripts."""

import json

import pytest

from maskscope.constraints.registry import detect_kind, read_constraint
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import apply_edits

BOAT = {"type": "object", "properties": {"masts": {"type": "integer"}}, "required": ["masts"]}
LOUD = {"type": "OBJECT", "properties": {"masts": {"type": "INTEGER"}}, "required": ["masts"]}
ASKED = {"contents": [{"parts": [{"text": "Hi"}]}], "systemInstruction": {"parts": {"text": "Be"}}}
REF = {"$ref": "#/components/schemas/Boat"}
COMPONENTS = {
    "schemas": {
        "Count": {"type": "integer"},
        "Boat": BOAT | {"properties": {"masts": {"$ref": "#/components/schemas/Count"}}},
    }
}


def body(schema):
    return {"content": {"application/json": {"schema": schema}}}


def read(pasted):
    source = pasted if isinstance(pasted, str) else json.dumps(pasted, indent=1)
    return read_constraint(ConstraintSpec(kind=detect_kind(source), source=source))


@pytest.mark.parametrize(
    "pasted",
    [
        ASKED | {"generationConfig": {"responseSchema": LOUD}},
        {"model": "m", "config": {"response_json_schema": BOAT}},
        {"responseMimeType": "application/json", "responseSchema": BOAT},
        {
            "outputConfig": {
                "textFormat": {"structure": {"jsonSchema": {"schema": json.dumps(BOAT)}}}
            }
        },
        {"toolSpec": {"name": "f", "inputSchema": {"json": BOAT}}},
        {
            "name": "f",
            "parameters": BOAT | {"type": "dict", "properties": {"masts": {"type": "int"}}},
        },
        {"components": COMPONENTS},
        {"requestBody": body(BOAT)},
        {"openapi": "3.1.0", "components": {"schemas": {"A": {}, **COMPONENTS["schemas"]}}} | REF,
        {
            "openapi": "3.0.3",
            "paths": {"/b": {"get": {"responses": {"404": body({}), "200": body(REF)}}}},
            "components": COMPONENTS,
        },
        {"swagger": "2.0", "paths": {}, "definitions": {"Boat": BOAT}},
        f"openapi: 3.0.0\npaths:\n /b:\n  get:\n   responses:\n    200: {json.dumps(body(BOAT))}",
        f"import sdk\nclient = sdk.Client()\nschema = {BOAT}\nprint(client.ask(format=schema))",
        f"import sdk\nclient = sdk.Client()\nr = client.ask(model='m', format={BOAT})\nprint(r)",
    ],
)
def test_the_schema_is_taken_out_of_its_envelope(pasted):
    constraint = read(pasted)
    assert constraint.validate('{"masts": 2}') == ()
    assert all(map(constraint.validate, ("{}", '{"masts": "two"}', "[]")))
    assert constraint.findings() == ()
    assert read(constraint.native).validate('{"masts": "two"}')


def test_a_gemini_request_brings_its_prompts_and_is_described_with_standard_types():
    constraint = read(ASKED | {"generationConfig": {"responseSchema": LOUD}})
    assert (constraint.imported.prompt, constraint.imported.system) == ("Hi", "Be")
    assert json.loads(constraint.native) == BOAT


def test_only_a_keyword_is_read_as_a_type_name():
    schema = {"properties": {"type": {"type": ["STR", "None"]}}, "const": {"type": "int"}}
    native = json.loads(read(schema).native)
    assert native == schema | {"properties": {"type": {"type": ["string", "null"]}}}


WORDS = {"type": "array", "items": {"type": "string"}}


@pytest.mark.parametrize(
    ("name", "schema"),
    [
        ("List[str]", WORDS),
        ("string[]", WORDS),
        ("list[Array<string>]", {"type": "array", "items": WORDS}),
        ("int | None", {"type": ["integer", "null"]}),
        ("Optional[List[str]]", WORDS | {"type": ["array", "null"]}),
    ],
)
def test_a_type_name_may_have_a_type_inside(name, schema):
    constraint = read({"type": "object", "properties": {"a": {"type": name}}})
    assert json.loads(constraint.native)["properties"]["a"] == schema
    assert constraint.findings() == () and constraint.validate('{"a": [true]}')


def test_an_unknown_type_inside_a_list_is_named():
    with pytest.raises(ConstraintError, match="Boat"):
        read({"type": "List[Boat]"})


def test_a_script_whose_schema_is_partly_computed_is_refused():
    with pytest.raises(ConstraintError):
        read(
            f"import sdk\nBOAT = {BOAT}\nfleet = {{'type': 'array', 'items': BOAT}}\nsdk.ask(fleet)"
        )


def test_a_reference_into_an_openapi_file_sees_the_whole_file(tmp_path):
    api = {"openapi": "3.1.0", "components": COMPONENTS}
    (tmp_path / "api.json").write_text(json.dumps(api), encoding="utf-8")
    spec = ConstraintSpec(source='{"$ref": "api.json#/components/schemas/Count"}')
    constraint = read_constraint(spec, tmp_path)
    assert constraint.validate("{}") and not constraint.validate("3")


SAIL, MOOR = {"name": "sail", "parameters": LOUD}, {"name": "moor", "description": "Stops."}
SPECS = [{"toolSpec": {"name": "sail", "inputSchema": {"json": BOAT}}}, {"toolSpec": MOOR}]


@pytest.mark.parametrize(
    ("pasted", "may_moor"),
    [
        ({"tools": [{"googleSearch": {}}, {"functionDeclarations": [SAIL, MOOR]}]}, True),
        ([{"function_declarations": [SAIL]}, {"function_declarations": [MOOR]}], True),
        ({"functionDeclarations": [SAIL, MOOR]}, True),
        (
            {
                "tools": [{"functionDeclarations": [SAIL, MOOR]}],
                "toolConfig": {"functionCallingConfig": {"allowedFunctionNames": ["sail"]}},
            },
            False,
        ),
        (SPECS, True),
        ({"toolConfig": {"tools": SPECS, "toolChoice": {"tool": {"name": "sail"}}}}, False),
    ],
)
def test_the_tools_of_gemini_and_bedrock_are_read(pasted, may_moor):
    tools = read(pasted)
    assert tools.validate('{"name": "sail", "arguments": {"masts": 2}}') == ()
    assert tools.validate('{"name": "sail", "arguments": {}}')
    assert (tools.validate('{"name": "moor", "arguments": {}}') == ()) is may_moor
    assert "OBJECT" not in tools.definitions


LARK = {"syntax": "lark", "definition": 'start: "x" /[0-9]/'}
CUSTOM = {"type": "custom", "name": "code", "format": {"type": "grammar", **LARK}}
REGEX = {"type": "grammar", "grammar": {"syntax": "regex", "definition": r"x\d"}}


@pytest.mark.parametrize(
    "pasted",
    [
        CUSTOM,
        [CUSTOM],
        {"tools": [{"type": "web_search"}, CUSTOM]},
        {"tools": [{"type": "custom", "custom": {"name": "code", "format": REGEX}}]},
        {"tools": [SAIL, CUSTOM], "tool_choice": {"type": "custom", "name": "code"}},
    ],
)
def test_a_custom_tool_gives_its_grammar(pasted):
    constraint = read(pasted)
    assert constraint.validate("x12") and not constraint.validate("x1")


def test_a_custom_tool_among_others_says_how_to_use_it():
    assert any("paste that tool alone" in each.message for each in read([SAIL, CUSTOM]).findings())
    with pytest.raises(ConstraintError, match="paste that tool alone"):
        read([CUSTOM, CUSTOM | {"name": "other"}])


LOOSE = {"type": "object", "properties": BOAT["properties"]}
STRAY = {"name": "f", "parameters": LOOSE, "required": ["masts"]}


@pytest.mark.parametrize(
    "pasted",
    [
        STRAY,
        [{"type": "function", "function": STRAY}],
        [{"function": {"name": "f", "parameters": LOOSE}, "required": ["masts"]}],
        {"response_format": {"json_schema": {"schema": LOOSE, "required": ["masts"]}}},
    ],
)
def test_a_keyword_beside_the_schema_is_reported_and_moved_into_it(pasted):
    (finding,) = read(pasted).findings()
    assert (finding.status, finding.keyword) == ("ignored", "required")
    fixed = read(apply_edits(json.dumps(pasted, indent=1), finding.fix.edits))
    assert fixed.findings() == ()
    assert '"required": ["masts"]' in fixed.describe()


def test_parameters_beside_the_function_are_refused():
    with pytest.raises(ConstraintError, match="`parameters` is outside `function`"):
        read([{"type": "function", "function": {"name": "f"}, "parameters": BOAT}])
