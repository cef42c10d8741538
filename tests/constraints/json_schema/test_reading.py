import pytest

from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import SiblingFile
from tests.support.schemas import read


def refusal(schema, **options):
    with pytest.raises(ConstraintError) as caught:
        read(schema, **options)
    return caught.value


@pytest.mark.parametrize(
    ("source", "words", "place"),
    [
        ('{"type": "word"}', "`word` is not a type", '"word"'),
        ('{"minLength": "3"}', "`minLength` must be a whole number", '"3"'),
        ('{"properties": {"a": "string"}}', "must be an object", '"string"'),
        ('{"pattern": "a(b"}', "never closed", "("),
        ('{"$ref": "#/$defs/x"}', "points to nothing", '"#/$defs/x"'),
        ('{"$ref": "#/title", "title": "x"}', "not a schema", '"#/title"'),
        ('{"$ref": "https://example.org/a"}', "never fetches", '"https://example.org/a"'),
        ('{"anyOf": [true, {"$ref": "#"}]}', "without consuming any input", '"$ref"'),
        ("false", "matches nothing", "false"),
        ('{"not": {}}', "no value meets `not`", '"not"'),
        ('{"type": "integer", "minimum": 1.2, "maximum": 1.8}', "`maximum`", '"maximum"'),
        ('{"type": "string", "pattern": "^a$", "minLength": 2}', "`minLength`", '"minLength"'),
        (
            '{"type": "object", "required": ["a"], "properties": {"a": {"enum": []}}}',
            "at `/a`",
            '"enum"',
        ),
        (
            '{"type": "array", "minItems": 1, "items": {"$ref": "#"}}',
            "contain itself",
            '"minItems"',
        ),
    ],
)
def test_a_broken_schema_is_refused_with_its_cause_and_place(source, words, place):
    error = refusal(source)
    assert words in error.message
    assert source[error.span.start : error.span.end] == place


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "schemas"
    (folder / "parts").mkdir(parents=True)
    (folder / "parts" / "list.json").write_text('{"items": {"$ref": "n.yaml#/n"}}', "utf-8")
    (folder / "parts" / "n.yaml").write_text("n:\n  type: integer\n", "utf-8")
    (tmp_path / "outside.json").write_text("{}", "utf-8")
    return folder


def test_sibling_files_are_read_and_can_be_stored(folder):
    schema = {"$id": "https://example.org/s/root.json", "$ref": "parts/list.json"}
    files = read(schema, folder=folder).files
    assert [file.name for file in files] == ["parts/list.json", "parts/n.yaml"]
    carried = read(schema, files=files)
    (violation,) = carried.validate('["a"]')
    assert (violation.keyword, violation.span.line) == ("type", 3)


def test_a_stored_file_wins_over_the_disk(folder):
    files = (SiblingFile(name="parts/list.json", text='{"type": "null"}'),)
    assert read({"$ref": "parts/list.json"}, folder=folder, files=files).validate("[]")


def test_pasted_text_reads_no_file(folder, monkeypatch):
    monkeypatch.chdir(folder)
    assert "is not in this schema" in refusal({"$ref": "parts/list.json"}).message


@pytest.mark.parametrize("name", ["../outside.json", "%2e%2e/outside.json"])
def test_a_reference_cannot_leave_the_folder(folder, name):
    assert "outside the schema's folder" in refusal({"$ref": name}, folder=folder).message


def test_a_link_cannot_leave_the_folder(folder):
    try:
        (folder / "link.json").symlink_to(folder.parent / "outside.json")
    except OSError:
        pytest.skip("this account may not make links")
    assert "outside the schema's folder" in refusal({"$ref": "link.json"}, folder=folder).message


def test_an_error_in_another_file_names_that_file(folder):
    (folder / "bad.json").write_text('{"type": "text"}', "utf-8")
    error = refusal({"$ref": "bad.json"}, folder=folder)
    assert error.message.startswith("In `bad.json`") and error.span.line == 2


def test_schemas_are_found_by_output_pointer():
    item = {"anyOf": [{"$ref": "#/$defs/n"}, {"type": "null"}]}
    constraint = read({"properties": {"a/b": {"items": item}}, "$defs": {"n": {"minimum": 1}}})
    home = ("properties", "a/b", "items")
    paths = (home, (*home, "anyOf", 0), (*home, "anyOf", 1), ("$defs", "n"))
    assert constraint.schemas_at("/a~1b/0") == paths
    assert constraint.schemas_at("/other") == ()


def test_options_are_the_values_of_closed_sets():
    city = {"anyOf": [{"enum": ["Köln", "Bonn"]}, {"type": "null"}]}
    constraint = read({"items": {"properties": {"é": {"type": "boolean"}, "city": city}}})
    text = '[{"é": true, "city": "Köln"}]'
    (options,) = constraint.options(text)
    assert (options.pointer, options.texts) == ("/0/city", ('"Köln"', '"Bonn"', "null"))
    assert text.encode()[options.start : options.end].decode() == '"Köln"'


def test_the_description_holds_the_schema_as_json():
    constraint = read("{'type': 'string', 'title': 'é', 'maximum': 0.5}")
    assert constraint.native == '{"type": "string", "title": "é", "maximum": 0.5}'
    assert constraint.native in constraint.describe()
