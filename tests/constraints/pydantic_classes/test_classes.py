import json
import pickle

import pytest
from pydantic import ValidationError

from maskscope.constraints.explain import explain
from maskscope.constraints.pydantic_classes.running import derive
from maskscope.constraints.registry import detect_kind, read_constraint
from maskscope.diagnoses.subschema import Subschema
from maskscope.documents.presets import PRESETS, Preset, bundled_presets
from maskscope.domain.errors import ConstraintError, DocumentError, NotDerivedError
from maskscope.domain.report import STORED_SCHEMA_NOTE
from maskscope.domain.request import ConstraintSpec, Task
from tests.support.classes import GOOD, TICKET, UNLUCKY, leaving_a_mark


def classes(source, **fields):
    return ConstraintSpec(kind="pydantic", source=source, layout="free", **fields)


def ran(source, **fields):
    spec = classes(source, **fields).permitted()
    return spec.model_copy(update={"derived": derive(spec)})


@pytest.fixture(scope="module")
def ticket():
    return ran(TICKET)


def test_the_last_class_is_the_root_and_common_names_need_no_import(ticket):
    assert (ticket.derived.root, ticket.derived.classes) == ("Ticket", ("Person", "Ticket"))
    constraint = read_constraint(ticket)
    assert constraint.validate(GOOD) == constraint.confirm(GOOD) == ()
    assert json.loads(constraint.native)["required"] == ["name", "team", "order", "stars"]


def test_another_root_can_be_picked_from_a_fenced_answer_with_its_own_names():
    code = (
        "class Post(BaseModel):\n    date: date\n    tag: 'Tag'\nclass Tag(BaseModel):\n    n: int"
    )
    constraint = read_constraint(ran(f"Sure:\r\n```python\r\n{code}\n```\n", root="Post"))
    (violation,) = constraint.validate('{"date": "2031-01-02", "tag": {"n": "x"}}')
    assert violation.span.line == 7


@pytest.mark.parametrize(
    ("prefix", "token", "line"),
    [
        ('{"name": "' + "a" * 20, "a", 7),
        ('{"name": "Al", "team": "', "x", 1),
        ('{"name": "Al", "team": "billing", "order": "', "a", 12),
        ('{"name": "Al", "team": "billing", "order": "A-12", "stars": ', "9", 13),
    ],
)
def test_why_masked_points_at_the_python_line(ticket, prefix, token, line):
    why = explain(read_constraint(ticket), prefix.encode(), token.encode())
    assert (why.allowed, why.span.line) == (False, line)
    assert why.message.startswith(f"Line {line},")


def test_the_classes_own_validator_counts_only_with_permission(ticket):
    (violation,) = read_constraint(ticket).confirm(UNLUCKY)
    assert (violation.pointer, violation.span.line) == ("/stars", 20)
    assert "four is unlucky" in violation.message
    assert UNLUCKY[violation.output_span.start] == "4"
    stored = read_constraint(ticket.permitted(False))
    assert stored.confirm(UNLUCKY) == ()
    assert STORED_SCHEMA_NOTE in stored.notes
    (finding,) = stored.findings()
    assert (finding.span.line, "not running" in finding.message) == (16, True)


LOSSY_FIELDS = {
    "date = Field(ge=date(2020, 1, 1))": "`ge=2020-01-01`",
    "Decimal = Field(gt=0, max_digits=6)": "`max_digits=6`, `gt=0` in the string form",
    "dict[int, str]": "keys (`int`)",
    "list[PastDate]": "in the past",
    "FutureDatetime | None": "in the future",
    "NaiveDatetime": "time zone",
    "Annotated[time, Field(lt=time(9))]": "`lt=09:00:00`",
    "timedelta = Field(le=timedelta(hours=1))": "`le=1:00:00`",
    "date | datetime = Field(gt=date(2020, 1, 1))": "`gt=2020-01-01`",
    "HttpUrl": "`http` or `https`",
}


def test_a_rule_that_the_schema_loses_has_a_finding_whether_or_not_the_code_runs():
    types = (*LOSSY_FIELDS, "date", "dict[str, int]", "int = Field(ge=1)", "AwareDatetime")
    fields = "".join(f"    f{index}: {each}\n" for index, each in enumerate(types))
    spec = ran(f"class A(BaseModel):\n{fields}class B(BaseModel):\n    a: A")
    stored = ConstraintSpec.model_validate_json(spec.model_dump_json())
    for each, wording in ((spec, "checks the finished output"), (stored, "is not running")):
        found = [one for one in read_constraint(each).findings() if one.keyword == "Field"]
        assert [one.span.line for one in found] == list(range(2, len(LOSSY_FIELDS) + 2))
        for finding, rule in zip(found, LOSSY_FIELDS.values(), strict=True):
            assert rule in finding.message
            assert wording in finding.message


def test_only_a_default_that_json_cannot_hold_is_dropped():
    fields = "    a: float = math.inf\n    b: list[float] = [math.nan]\n    c: float = 1.5"
    constraint = read_constraint(ran(f"import math\nclass A(BaseModel):\n{fields}"))
    properties = constraint.document.root.value["properties"]
    assert ("default" in properties["a"], properties["c"]["default"]) == (False, 1.5)


def test_an_email_field_is_validated():
    constraint = read_constraint(ran("class A(BaseModel):\n    to: EmailStr"))
    assert constraint.confirm('{"to": "al@example.com"}') == ()
    assert [each.pointer for each in constraint.confirm('{"to": "al"}')] == ["/to"]


def test_no_fix_edits_the_python():
    constraint = read_constraint(ran("class A(BaseModel):\n    answer: int\n    reasoning: str"))
    (advice,) = constraint.findings()
    assert (advice.status, advice.fix, advice.span.line in (2, 3)) == ("advice", None, True)
    assert Subschema(constraint.document, ()).set("maxProperties", 1) == ()


@pytest.mark.parametrize(
    ("source", "line", "said"),
    [
        ("class A(BaseModel):\n    x int", 2, "not valid Python"),
        ("class A(BaseModel):\n    x: int\n    y: Nope", 3, "NameError"),
        ("x = 1\nclass A(BaseModel):\n    f: Callable", 2, "JsonSchema"),
        ("import sys\nclass A(BaseModel): sys.exit(0)", 2, "exits here"),
        ("import os\nclass A(BaseModel):\n    os._exit(3)", 3, "exited with code 3"),
        ("class A(BaseModel):\n    while True: pass", 2, "limit of 1.5 s"),
        ("from pydantic import v1\nclass A(v1.BaseModel):\n    x: int", 2, "pydantic.v1.BaseModel"),
        ("x = 1", 1, "no Pydantic class"),
    ],
)
def test_what_goes_wrong_is_placed_in_the_python(source, line, said):
    with pytest.raises(ConstraintError, match=said) as caught:
        derive(classes(source).permitted(), 1.5 if "while" in source else 60)
    assert caught.value.span.line == line


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"derived": None}, "no schema"),
        ({"source": TICKET.replace("le=5", "le=6")}, "have changed"),
        ({"root": "Person"}, "not `Person`"),
    ],
)
def test_a_missing_or_stale_schema_is_never_used(ticket, change, said):
    with pytest.raises(NotDerivedError, match=said):
        read_constraint(ticket.model_copy(update=change))


def test_permission_reaches_a_worker_and_holds_for_one_text(ticket):
    assert pickle.loads(pickle.dumps(ticket)).may_run
    with pytest.raises(ConstraintError, match="until you ask"):
        derive(ticket.model_copy(update={"source": "x = 1"}))


def test_a_saved_preset_runs_none_of_its_code_and_cannot_grant_that(tmp_path):
    mark, path = tmp_path / "ran", tmp_path / "a.preset.json"
    source = leaving_a_mark(mark)
    PRESETS.save(path, Preset(task=Task(constraint=ran(source))))
    mark.unlink()
    constraint = read_constraint(PRESETS.load(path).task.constraint)
    assert constraint.validate(UNLUCKY) == constraint.confirm(UNLUCKY) == ()
    assert detect_kind(source) == "pydantic"
    assert not mark.exists()
    for key, value in (("_permitted", source), ("may_run", True), ("permitted", True)):
        fields = json.loads(path.read_text(encoding="utf-8"))
        fields["task"]["constraint"][key] = value
        with pytest.raises(DocumentError, match=key):
            PRESETS.parse(json.dumps(fields), path)
        with pytest.raises(ValidationError):
            Task.model_validate_json(json.dumps(fields["task"]))


def test_the_bundled_preset_stores_the_schema_of_its_classes():
    spec = PRESETS.load(bundled_presets()["pydantic"]).task.constraint
    assert derive(spec.permitted()) == spec.derived
