"""A schema in several files."""

import pytest

from maskscope.constraints.explain import explain_text
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from tests.support.grammars import marked
from tests.support.xml_schemas import element, group, leaf, restriction, schema, simple

RIG = simple("Rig", restriction("xs:string", enumeration=["sloop", "ketch"]))


def include(name, tag="include", settings=""):
    return f'<xs:{tag} schemaLocation="{name}" {settings}/>'


def opened(folder, main, others):
    for name, text in {"main.xsd": main, **others}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return read_constraint(ConstraintSpec(kind="xsd", source=main, layout="compact"), folder)


def assert_agree(constraint, good, bad):
    assert explain_text(constraint, good).allowed and not constraint.validate(good)
    assert constraint.validate(bad) and not explain_text(constraint, bad).allowed


def test_nested_and_circular_includes_are_read_and_stored(tmp_path):
    main = schema(include("parts/a.xsd") + leaf("boat", "Rig"))
    others = {
        "parts/a.xsd": schema(include("b.xsd") + include("../main.xsd") + leaf("other")),
        "parts/b.xsd": '<?xml version="1.0" encoding="UTF-8"?>\n' + schema(include("a.xsd") + RIG),
    }
    first = opened(tmp_path, main, others)
    stored = ConstraintSpec(kind="xsd", source=main, layout="compact", files=first.files)
    for constraint in (first, read_constraint(stored)):
        assert_agree(constraint, "<boat>ketch</boat>", "<boat>yawl</boat>")
    assert marked(main, explain_text(first, "<boat>y").span) == include("parts/a.xsd")
    assert "ketch" in first.describe()
    assert first.add_option(first.options("<boat>ketch</boat>")[0], "yawl") == ()


def test_an_imported_element_is_written_in_its_own_namespace(tmp_path):
    parts = schema(RIG + leaf("rig", "Rig"), 'targetNamespace="urn:p" xmlns="urn:p"')
    boat = element("boat", group("sequence", '<xs:element ref="p:rig"/>', leaf("spare", "p:Rig")))
    main = schema(include("p.xsd", "import", 'namespace="urn:p"') + boat, 'xmlns:p="urn:p"')
    good = '<boat xmlns:p="urn:p"><p:rig>sloop</p:rig><spare>ketch</spare></boat>'
    assert_agree(opened(tmp_path, main, {"p.xsd": parts}), good, good.replace("p:rig", "rig"))


def test_a_file_without_a_namespace_takes_that_of_the_schema(tmp_path):
    main = schema(include("a.xsd") + leaf("boat", "Rig"), 'targetNamespace="urn:b" xmlns="urn:b"')
    constraint = opened(tmp_path, main, {"a.xsd": schema(RIG)})
    assert_agree(constraint, '<boat xmlns="urn:b">sloop</boat>', '<boat xmlns="urn:b">x</boat>')


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("../a.xsd", schema(RIG), "outside the schema's folder"),
        ("a.xsd", schema(include("../a.xsd")), "outside the schema's folder"),
        ("a.xsd", schema(include("urn:file:0")), "never fetches"),
        ("a.xsd", schema(include("gone.xsd")), "`gone.xsd` is neither"),
        ("a.xsd", "<!DOCTYPE a>" + schema(RIG), "`a.xsd` cannot be read"),
        ("a.xsd", schema(RIG + leaf("x", "Missing")), "In `a.xsd`"),
    ],
)
def test_a_fault_in_another_file_is_shown_at_the_include(tmp_path, name, text, said):
    main = schema(include(name) + leaf("boat", "Rig"))
    with pytest.raises(ConstraintError, match=said) as caught:
        opened(tmp_path / "inner", main, {name: text})
    assert marked(main, caught.value.span) == include(name)
