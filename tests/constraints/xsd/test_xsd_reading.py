import subprocess
import sys

import pytest

from maskscope.constraints import xsd
from maskscope.domain.errors import ConstraintError
from tests.support.grammars import marked, read_grammar
from tests.support.xml_schemas import (
    element,
    group,
    leaf,
    of_value,
    passes_mask,
    read_xsd,
    restriction,
    schema,
)

PLAIN = schema(leaf("v"))
DEEP = "<xs:annotation><xs:appinfo>" + "<a>" * 200 + "</a>" * 200 + "</xs:appinfo></xs:annotation>"
REFUSED = [
    (" ", "is empty", ""),
    (schema("<!-- é --><xs:element name='v'>"), "`<xs:element>` on line 2 is not closed", "x"),
    (schema(leaf("v", "Missing")), "Missing", '<xs:element name="v"'),
    (schema("<xs:elemnt name='v'/>"), "not valid", "<xs:elemnt"),
    (of_value(restriction("xs:string", pattern="(a")), "unterminated", "<xs:pattern"),
    (schema('<xs:include schemaLocation="other.xsd"/>'), "`other.xsd`", "<xs:include"),
    (schema('<xs:import namespace="urn:other"/>'), "names no file", "<xs:import"),
    (f'<!DOCTYPE s [<!ENTITY e "text">]>{PLAIN}', "DOCTYPE", "<!DOCTYPE"),
    ('<?xml version="1.0"?><order/>', "XML document whose root is `<order>`", "<order/>"),
    ("<schema a='1'/>", "not in the namespace", "<schema"),
    (schema(""), "no global element", "<xs:schema"),
    (schema(DEEP), "limit of 128", "<"),
    (of_value(restriction("xs:int", pattern="[a-z]")), "matches nothing", "<xs:pattern"),
    (schema(element("r", "<xs:choice/>")), "has no alternatives", "<xs:choice"),
    (schema(element("r", group("sequence", '<xs:element ref="r"/>'))), "itself", "<xs:element ref"),
]


@pytest.mark.parametrize(("source", "said", "place"), REFUSED, ids=[row[1] for row in REFUSED])
def test_a_refusal_names_its_cause_and_place(source, said, place):
    with pytest.raises(ConstraintError) as caught:
        read_xsd(source)
    assert said in caught.value.message
    assert marked(source, caught.value.span).startswith(place)


@pytest.mark.parametrize(
    "wrapping",
    [
        "\ufeff%s",
        "Here it is:\r\n```xml\r\n%s\r\n```\r\n",
        '\n<?xml version="1.0" encoding="UTF-16"?>%s',
    ],
)
def test_places_are_those_of_the_text_as_pasted(wrapping):
    source = wrapping % schema("<!-- 😀 -->" + leaf("v", "xs:int"))
    assert xsd.looks_like(source)
    (violation,) = read_xsd(source).validate("<v>x</v>")
    assert marked(source, violation.span) == leaf("v", "xs:int")


@pytest.mark.parametrize("source", [r"<b>\w+</b>", "<schema> ::= 'a'", '{"title": "<xs:schema>"}'])
def test_other_kinds_with_angle_brackets_are_not_claimed(source):
    assert not xsd.looks_like(source)


def test_the_root_is_the_first_element_that_no_other_uses():
    constraint = read_xsd(
        schema(leaf("a") + element("r", group("sequence", '<xs:element ref="a"/>')))
    )
    assert constraint.notes[0].startswith("The root is `<r>`")
    assert "<r>" in constraint.describe()


def test_other_engines_get_the_grammar():
    constraint = read_xsd(schema(leaf("v", "xs:byte")), "compact")
    grammar = read_grammar(constraint.native)
    assert constraint.native_kind == "ebnf"
    assert [passes_mask(grammar, f"<v>{n}</v>") for n in (127, 128)] == [True, False]


def test_tidying_keeps_comments_text_and_the_fence():
    note = "<xs:documentation> a\n<b>b</b></xs:documentation>"
    source = f"```\n<!-- top --><s><!-- inner --><xs:a xmlns:xs='x'>{note}</xs:a>   <c/></s>\n```"
    tidied = xsd.tidy(source)
    assert tidied == (
        "```\n<!-- top -->\n<s>\n  <!-- inner -->\n  <xs:a xmlns:xs='x'>\n"
        f"    {note}\n  </xs:a>\n  <c/>\n</s>\n```"
    )
    assert xsd.tidy(tidied) == tidied


def test_importing_the_kind_does_not_load_the_library():
    code = "import sys, maskscope.constraints.xsd; sys.exit('xmlschema' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
