import json

import pytest
from pydantic import ValidationError

from maskscope.constraints.pydantic_classes.writing import write_classes
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec, SiblingFile


def written(schema, **fields):
    return write_classes(ConstraintSpec(source=json.dumps(schema), **fields))


def loaded(code, name):
    names = {}
    exec(code, names)
    names[name].model_rebuild(_types_namespace=names)
    return names[name]


def test_the_classes_enforce_the_schema_with_its_references():
    part = SiblingFile(name="part.json", text='{"type": "string", "maxLength": 2}')
    properties = {
        "age": {"type": "integer", "minimum": 0, "description": "In years."},
        "city": {"$ref": "#/definitions/City"},
        "code": {"$ref": "part.json"},
        "friends": {"type": "array", "items": {"$ref": "#"}},
    }
    schema = {"title": "Person", "type": "object", "properties": properties, "required": ["age"]}
    code = written(schema | {"definitions": {"City": {"enum": ["Cork", "Ulm"]}}}, files=(part,))
    assert "In years." in code
    person = loaded(code, "Person")
    person.model_validate({"age": 1, "city": "Ulm", "code": "ab", "friends": [{"age": 2}]})
    for wrong in ({"age": -1}, {"city": "Rome"}, {"code": "abc"}, {"friends": [{}]}):
        with pytest.raises(ValidationError):
            person.model_validate({"age": 1} | wrong)


def test_a_reference_reads_no_file(tmp_path, monkeypatch):
    (tmp_path / "part.json").write_text('{"type": "string"}', encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for reference in ("part.json", (tmp_path / "part.json").as_uri()):
        with pytest.raises(ConstraintError):
            written({"properties": {"a": {"$ref": reference}}})


def test_text_in_the_schema_stays_text():
    text = '"""\nraise SystemExit\n"""\\'
    field = {"type": "string", "description": text, "default": text, "default_factory": "exit"}
    code = written({"title": "A", "description": text, "properties": {"a": field}})
    assert "default_factory" not in code
    assert loaded(code, "A")().a == text
