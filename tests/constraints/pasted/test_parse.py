import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskscope.constraints.pasted.parse import parse_document, read_data
from maskscope.domain.errors import ConstraintError

SCHEMA = {"type": "object", "properties": {"ok": {"enum": [True, None, -1.5]}}}
STRICT = json.dumps(SCHEMA)
PRETTY = json.dumps(SCHEMA, indent=2)
YAML = "type: object\nproperties:\n  ok:\n    enum: [true, null, -1.5]\n"

PASTED = {
    "byte order mark": ("\ufeff" + STRICT, "byte order mark"),
    "fence in prose": (f"Here it is:\n\n```json\n{PRETTY}\n```\nAnything else?", "fence"),
    "fence after a prose key": (f"Schema:\n```json\n{PRETTY}\n```", "fence"),
    "fence on one line": (f"```json {STRICT}```", "fence"),
    "fence left open": (f"```\n{PRETTY}\n", "fence"),
    "fence with CRLF": (f"~~~json\n{PRETTY}\n~~~\n".replace("\n", "\r\n"), "fence"),
    "comments": (f"// mine\n{PRETTY[:-1]} /* done */ }} # end", "comments"),
    "trailing commas": (STRICT.replace("]}}}", ",],},},}"), "trailing commas"),
    "curly quotes": (
        '{“type”: “object”, ”properties”: {‘ok’: {“enum": [true, null, −1.5]}}}',
        "typographic quotes",
    ),
    "no-break spaces": (PRETTY.replace(" ", "\xa0") + "\u200b", "typographic spaces"),
    "python": (f"import json\n\nSCHEMA: dict[str, Any] = {SCHEMA!r}\n", "Python"),
    "python tuple": (repr(SCHEMA).replace("[", "(").replace("]", ")"), "Python"),
    "python call": (f"dict(type='object', properties={SCHEMA['properties']!r})", "Python"),
    "javascript": (
        "export const s = {type: 'object', properties: {ok: {enum: [true, null, -1.5]}}} as const;",
        "JavaScript",
    ),
    "yaml": (YAML, "YAML"),
    "yaml with CRLF": (("# mine\n---\n" + YAML).replace("\n", "\r\n"), "YAML"),
    "yaml with no-break spaces": (YAML.replace("  ", "\xa0\xa0"), "YAML"),
    "yaml in a fence": (f"```yaml\n{YAML}```", "YAML"),
    "yaml in braces": ("{type: object, properties: {ok: {enum: [true, null, -1.5]}}}", "YAML"),
    "escaped string": (json.dumps(PRETTY), "inside the string"),
    "python string": (f"schema = '''\n{PRETTY}\n'''", "inside the string"),
}


@pytest.mark.parametrize(("text", "note"), PASTED.values(), ids=PASTED)
def test_a_pasted_schema_is_read_with_a_note_and_true_places(text, note):
    document = parse_document(text)
    assert json.dumps(document.value) == STRICT
    assert any(note in each for each in document.notes)
    key = document.key_span(("properties", "ok"))
    assert text[key.start : key.end].strip("\\\"'‘’") == "ok"
    value = document.span(("properties", "ok", "enum", 2))
    assert text[value.start : value.end][1:] == "1.5"
    assert text.splitlines()[value.line - 1][value.column :].startswith("1.5")


BROKEN = {
    "missing comma": ('{\n "type": "object"\n "title": "x"\n}', "comma missing on line 2", 3, 2),
    "adjacent strings": ('{"enum": ["a" "b"]}', "Expected `,` or `]`", 1, 15),
    "unquoted value": ('{"type": object}', "`object` is not a JSON value", 1, 10),
    "unclosed brace": ('{"items": {"type": "string"}', "`{` is never closed", 1, 1),
    "wrong bracket": ('{"enum": [1,\n 2}', "to close the `[` on line 1", 2, 3),
    "unclosed string": ('{"type": "str\n}', "string is never closed", 1, 10),
    "unclosed comment": ('{"type": /* x', "comment is never closed", 1, 10),
    "duplicate key": ('{"type": "string",\n"type": "null"}', "already on line 1", 2, 1),
    "trailing text": ('{"type": "string"}\nthanks', "more text after", 2, 1),
    "leading text": ('Use this {"type": "string"}', "text before the schema", 1, 1),
    "leading label": ('Schema: {"type": "string"}', "text before the schema", 1, 1),
    "no braces": ('"type": "object",\n"properties": {}', "no `{` before", 1, 1),
    "full-width comma": ('{"a": 1，"b": 2}', "Type `,`", 1, 8),
    "not a number": ('{"maximum": NaN}', "not a number", 1, 13),
    "overflow": ('{"maximum": 1e999}', "not a number", 1, 13),
    "endless digits": ('{"maximum": ' + "9" * 5000 + "}", "not a number", 1, 13),
    "ambiguous backslash": (r'{"pattern": "\b\d"}', "word boundary", 1, 13),
    "code": ("{'type': __import__('os').getcwd()}", "nothing is run", 1, 10),
    "two fences": ("```\n{}\n```\nor\n```\n{}\n```", "second code block", 5, 1),
    "error in a fence": ('Text\n```json\n{"a" 1}\n```', "Expected `:`", 3, 6),
    "error in a string": (r'"{\"a\": 1,\n \"b\" 2}"', "Expected `:`", 1, 21),
    "empty": (" \n", "empty", 1, 1),
    "class": ("class Person(BaseModel):\n    name: str", "Python class", 1, 1),
    "zod": ("const a = z.object({name: z.string()})", "Zod", 1, 11),
    "yaml indent": ("type: object\n  title: x", "not valid YAML", 2, 8),
    "yaml tab": ("properties:\n\ta: {}", "this is a tab", 2, 1),
    "list": ('["yes", "no"]', '"enum"', 1, 1),
    "yaml duplicate": ("type: object\ntype: array", "already on line 1", 2, 1),
    "yaml tag": ("type: !!python/name:os.getcwd ''", "YAML tag", 1, 7),
    "yaml cycle": ("type: array\nitems: &a\n  items: *a", "use `$ref`", 3, 10),
    "yaml infinity": ("maximum: .inf", "JSON can hold", 1, 10),
    "two yaml documents": ("type: string\n---\ntype: array", "second YAML document", 3, 1),
    "deep json": ("[" * 129 + "]" * 129, "limit of 128", 1, 129),
    "deep yaml": ("items: " + "[" * 200, "limit of 128", 1, 135),
}


@pytest.mark.parametrize(("text", "cause", "line", "column"), BROKEN.values(), ids=BROKEN)
def test_an_error_names_its_cause_and_place(text, cause, line, column):
    with pytest.raises(ConstraintError) as caught:
        parse_document(text)
    assert cause in str(caught.value)
    assert (caught.value.span.line, caught.value.span.column) == (line, column)


def test_strict_json_needs_no_note():
    assert parse_document(PRETTY.replace("\n", "\r\n")).notes == ()


def test_marks_inside_strings_are_kept():
    schema = {"description": "“a” // b /* c */ # d,} ```json\n{}\n```\xa0"}
    assert parse_document(json.dumps(schema, ensure_ascii=False)).value == schema


def test_a_single_backslash_in_a_pattern_is_kept():
    assert parse_document(r'{"pattern": "^\d+\.$"}').value == {"pattern": r"^\d+\.$"}
    assert parse_document(r"{'pattern': r'\bx\n'}").value == {"pattern": r"\bx\n"}


def test_yaml_keeps_norway_and_dates_as_text():
    assert parse_document("enum: [NO, on, 2031-01-02, '1', 1]").value == {
        "enum": ["NO", "on", "2031-01-02", "1", 1]
    }


@pytest.mark.parametrize("text", ["%YAML 1.3\n---\ntype: string", 'type: "\\UFFFFFFFF"'])
def test_yaml_that_crashes_its_library_gives_a_clear_error(text):
    with pytest.raises(ConstraintError, match="not valid YAML"):
        parse_document(text)


def test_yaml_aliases_and_merges_are_expanded():
    text = "properties:\n  a: &t {type: string}\n  b: *t\n  c: {<<: *t, title: C}"
    assert parse_document(text).value["properties"] == {
        "a": {"type": "string"},
        "b": {"type": "string"},
        "c": {"type": "string", "title": "C"},
    }


def test_yaml_aliases_cannot_multiply_without_bound():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(ConstraintError, match="aliases expand past the limit"):
        parse_document("\n".join(["type: &l0 object", *levels]))


def test_a_constraint_past_five_megabytes_is_refused():
    with pytest.raises(ConstraintError, match="limit of 5 MB"):
        parse_document(json.dumps({"title": "x" * 5_000_000}))


def test_an_absent_path_gets_the_span_of_its_nearest_ancestor():
    document = parse_document(PRETTY)
    assert document.span(("properties", "gone", 3)) == document.span(("properties",))
    assert document.at(("properties",)).span(("ok",)) == document.span(("properties", "ok"))


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner | st.text()) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None)
@given(JSON_VALUES, st.booleans(), st.sampled_from([None, 2]))
def test_any_json_is_read_as_the_standard_library_reads_it(value, escaped, indent):
    text = json.dumps([value], ensure_ascii=escaped, indent=indent)
    assert repr(read_data(text).value) == repr(json.loads(text))
