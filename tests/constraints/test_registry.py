import json

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.registry import detect_kind, read_constraint, reformat
from maskscope.domain.errors import ConstraintError
from maskscope.domain.kinds import KINDS
from maskscope.domain.request import ConstraintSpec

TOOL = {"name": "f", "parameters": {"type": "object"}}


def request(**constraint):
    messages = [{"role": "user", "content": "Pick."}]
    return json.dumps({"messages": messages, "structured_outputs": constraint}, indent=2)


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ('{"type": "string"}', "json_schema"),
        ('{"type": "string",, }', "json_schema"),
        ('{"description": "root ::= x"}', "json_schema"),
        ('// mine\n{"type": string}', "json_schema"),
        ("schema = {'type': 'string'}", "json_schema"),
        ("type: object\nproperties:\n  a:\n    type: string\n", "json_schema"),
        ("enum: [a, b]", "json_schema"),
        ("```\n{}\n```", "json_schema"),
        ("true", "json_schema"),
        ('["yes", "no"]', "choice"),
        (json.dumps(TOOL), "json_schema"),
        (json.dumps([TOOL]), "tools"),
        ('{"type": "structural_tag", "format": {"type": "any_text"}}', "structural_tag"),
        ('<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"/>', "xsd"),
        ("class A(BaseModel):\n    start: int", "pydantic"),
        ("Here:\n```python\nfrom pydantic import *\n```", "pydantic"),
        ("", "json_schema"),
        ('root ::= "{" [a-z]+ "}"', "ebnf"),
        ('# mine\n<root> ::= "a"', "ebnf"),
        ("start: name\nname: /[a-z]+/\n", "ebnf"),
        ('```gbnf\nroot ::= "a"\n```', "ebnf"),
        (r"\d{4}-\d{2}", "regex"),
        ("[a-z]+", "regex"),
        ("[1]", "regex"),
        ('"[^"]*"', "regex"),
        ("(yes|no)", "regex"),
        ("true|false", "regex"),
        ("name: [a-z]+", "regex"),
        ("Answer: (yes|no)", "regex"),
        (r'\{"type": "\w+"\}', "regex"),
        (request(regex="a+"), "regex"),
        (request(choice=["a"]), "choice"),
        (request(grammar='root ::= "a"'), "ebnf"),
    ],
)
def test_the_kind_is_detected_from_the_text(source, kind):
    assert detect_kind(source) == kind


def test_a_file_name_decides_the_kind_unless_a_request_says_otherwise():
    assert detect_kind("true", "answer.REGEX") == "regex"
    assert detect_kind("oops", "schema.json") == "json_schema"
    assert detect_kind(request(regex="a"), "body.json") == "regex"


def test_the_text_decides_between_kinds_that_share_a_suffix():
    assert detect_kind(json.dumps([TOOL]), "a.json") == "tools"
    assert detect_kind("schema = {'type': 'string'}", "a.py") == "json_schema"
    assert detect_kind("oops(", "a.py") == "pydantic"


def test_an_unknown_kind_is_named():
    with pytest.raises(ConstraintError, match=r"`zod`.*`json_schema`"):
        read_constraint(ConstraintSpec(kind="zod", source="z"))


@pytest.mark.parametrize("kind", [kind.name for kind in KINDS])
def test_every_kind_meets_the_size_limit(kind):
    with pytest.raises(ConstraintError, match="limit of 5 MB"):
        read_constraint(ConstraintSpec(kind=kind, source="é" * 2_500_001))


def test_a_read_with_a_folder_sees_changed_files(tmp_path):
    spec = ConstraintSpec(source='{"$ref": "part.json"}')
    for name, text in (("string", '"a"'), ("integer", "1")):
        (tmp_path / "part.json").write_text(json.dumps({"type": name}), encoding="utf-8")
        assert read_constraint(spec, tmp_path).validate(text) == ()
    with pytest.raises(ConstraintError):
        read_constraint(spec)


@pytest.mark.parametrize("kind", ["json_schema", "regex"])
@pytest.mark.parametrize(
    "constraint",
    [{"regex": r"a\.b|c"}, {"choice": ["a.b", "c"]}, {"grammar": 'root ::= "a.b" | "c"'}],
)
def test_a_request_may_hold_another_kind(kind, constraint):
    read = read_constraint(ConstraintSpec(kind=kind, source=request(**constraint)))
    assert read.imported.prompt == "Pick."
    assert read.validate("a.b") == ()
    assert read.validate("axb")
    assert explain(read, b"a", b"x").span.line >= 9


def test_an_error_in_an_embedded_regex_is_placed_in_the_request():
    source = request(regex=r"\d\d[z-a]")
    with pytest.raises(ConstraintError) as caught:
        read_constraint(ConstraintSpec(source=source))
    assert "z-a" in source[caught.value.span.start : caught.value.span.end]


def test_reformat_lays_out_json_and_leaves_a_regex():
    assert reformat(ConstraintSpec(source='{"type":"null"}')) == '{\n  "type": "null"\n}'
    assert reformat(ConstraintSpec(kind="regex", source="a {2}")) == "a {2}"
