import pytest

from maskscope.constraints.explain import explain
from tests.support.grammars import marked
from tests.support.xml_schemas import (
    element,
    group,
    leaf,
    passes_mask,
    read_xsd,
    restriction,
    schema,
    simple,
)

XSI = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
A, B, C = (leaf(name) for name in "abc")
REF_A = '<xs:element ref="a"/>'
BASE = f'<xs:complexType name="Base" %s>{group("sequence", A)}</xs:complexType>'
DERIVED = (
    '<xs:complexType name="More"><xs:complexContent><xs:extension base="Base">'
    f"{group('sequence', B)}</xs:extension></xs:complexContent></xs:complexType>"
)
ATTRIBUTES = (
    '<xs:attribute name="x" type="xs:int" use="required"/><xs:attribute name="y"/>'
    '<xs:attribute name="z" type="xs:string" fixed="1"/>'
)
PAIR = element("r", group("sequence", A, element("b", group("sequence", C), 'minOccurs="0"')))
CASES = {
    "sequence": (
        schema(
            element("r", group("sequence", A, leaf("b", settings='minOccurs="0" maxOccurs="2"')))
        ),
        ["<r><a/></r>", "<r><a>1</a><b/><b/></r>"],
        ["<r/>", "<r><b/><a/></r>", "<r><a/><b/><b/><b/></r>", "<r>text<a/></r>"],
    ),
    "choice": (schema(element("r", group("choice", A, B))), ["<r><b/></r>"], ["<r><a/><b/></r>"]),
    "all": (
        schema(element("r", group("all", A, B, leaf("c", settings='minOccurs="0"')))),
        ["<r><b/><a/></r>", "<r><a/><c/><b/></r>"],
        ["<r><a/></r>", "<r><a/><a/><b/></r>"],
    ),
    "attributes": (
        schema(element("r", ATTRIBUTES)),
        ['<r x="1"/>', "<r z='1'\n y = \"\" x='2' ></r>"],
        ["<r/>", '<r x="1" z="2"/>', '<r x="1" x="1"/>', '<r x="1" w="1"/>'],
    ),
    "group and ref": (
        schema(
            A
            + f'<xs:group name="g">{group("sequence", REF_A, B)}</xs:group>'
            + element("r", '<xs:group ref="g" maxOccurs="2"/>')
        ),
        ["<r><a/><b/><a/><b/></r>"],
        ["<r><a/><b/><a/></r>"],
    ),
    "recursion": (
        schema(element("r", group("sequence", '<xs:element ref="r" minOccurs="0"/>'))),
        ["<r>" * 30 + "</r>" * 30],
        ["<r><r/><r/></r>"],
    ),
    "extension": (
        schema(leaf("r", "More") + BASE % "" + DERIVED),
        ["<r><a/><b/></r>"],
        ["<r><a/></r>"],
    ),
    "restriction": (
        schema(
            f'<xs:complexType name="Base">{group("choice", A, B)}</xs:complexType>'
            + element(
                "r",
                f'<xs:complexContent><xs:restriction base="Base">{group("choice", A)}'
                "</xs:restriction></xs:complexContent>",
            )
        ),
        ["<r><a/></r>"],
        ["<r><b/></r>"],
    ),
    "simple content": (
        schema(
            '<xs:complexType name="Base"><xs:simpleContent><xs:extension base="xs:int">'
            '<xs:attribute name="unit"/></xs:extension></xs:simpleContent></xs:complexType>'
            + element(
                "r", f"<xs:simpleContent>{restriction('Base', maxInclusive=9)}</xs:simpleContent>"
            )
        ),
        ['<r unit="kg">9</r>'],
        ["<r>10</r>"],
    ),
    "mixed content": (
        schema(
            leaf("r", "M")
            + f'<xs:complexType name="M" mixed="true">{group("sequence", A)}</xs:complexType>'
        ),
        ["<r>one <a>two</a> &amp; three</r>"],
        ["<r>one</r>"],
    ),
    "abstract type": (
        schema(leaf("r", "Base") + BASE % 'abstract="true"' + DERIVED),
        [f'<r {XSI} xsi:type="More"><a/><b/></r>'],
        ["<r><a/></r>"],
    ),
    "substitution group": (
        schema(
            leaf("a", settings='abstract="true"')
            + leaf("b", settings='substitutionGroup="a"')
            + element("r", group("sequence", '<xs:element ref="a"/>'))
        ),
        ["<r><b/></r>"],
        ["<r><a/></r>"],
    ),
    "nil": (
        schema(leaf("r", "xs:int", 'nillable="true"')),
        [f'<r {XSI} xsi:nil="true"/>', "<r>1</r>"],
        ['<r xsi:nil="true"/>', "<r/>"],
    ),
    "qualified": (
        schema(PAIR, 'targetNamespace="urn:t" xmlns:t="urn:t" elementFormDefault="qualified"'),
        ['<r xmlns="urn:t"><a/></r>', '<t:r xmlns:t="urn:t"><t:a/></t:r>'],
        ["<r><a/></r>", '<t:r xmlns:t="urn:t"><a/></t:r>'],
    ),
    "unqualified": (
        schema(PAIR, 'targetNamespace="urn:t" xmlns:t="urn:t"'),
        ['<t:r xmlns:t="urn:t"><a/></t:r>'],
        ['<r xmlns="urn:t"><a/></r>'],
    ),
    "xml:lang": (
        schema(
            '<xs:import namespace="http://www.w3.org/XML/1998/namespace" schemaLocation="xml.xsd"/>'
            + element("r", '<xs:attribute ref="xml:lang" use="required"/>')
        ),
        ['<r xml:lang="en-GB"/>'],
        ['<r xml:lang="not one"/>'],
    ),
    "prolog": (
        schema(PAIR),
        [
            "<?xml version='1.0' encoding='utf-8'?>\n<!-- a-b -->\n<r>\n\t<!-- c --> <a/>\n</r>\n",
            f'<r {XSI} xsi:noNamespaceSchemaLocation="r.xsd"><a/></r>',
        ],
        [' <?xml version="1.0"?><r><a/></r>', "<!-- -- --><r><a/></r>", "<r><a/></r>."],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_mask_and_the_validator_agree_on_documents(case):
    source, good, bad = CASES[case]
    constraint = read_xsd(source)
    for text in (*good, *bad):
        verdicts = passes_mask(constraint, text), not constraint.validate(text)
        assert verdicts == (text in good, text in good), text


def test_each_layout_allows_its_own_spacing():
    compact = "<r><a>1</a><b><c>2</c></b></r>"
    indented = "<r>\n  <a>1</a>\n  <b>\n    <c>2</c>\n  </b>\n</r>"
    texts = (compact, indented, f"<r>{' ' * 65}<a>1</a></r>")
    allowed = {
        layout: [text for text in texts if passes_mask(read_xsd(schema(PAIR), layout), text)]
        for layout in ("compact", "indented", "free")
    }
    assert allowed == {"compact": [compact], "indented": [indented], "free": [compact, indented]}


def test_why_masked_names_the_facet_and_the_path():
    cities = simple("City", restriction("xs:string", enumeration=["Dublin", "Munich"]))
    source = schema(element("r", group("sequence", A, leaf("city", "City"))) + cities)
    why = explain(read_xsd(source, "compact"), b"<r><a></a><city>", b"Ber")
    assert (why.expected, why.pointer, why.keyword) == (("D", "M"), "/r/city", "enumeration")
    assert marked(source, why.span) == '<xs:enumeration value="Dublin"/>'


def test_why_masked_names_the_element_that_must_come():
    source = schema(PAIR)
    why = explain(read_xsd(source, "compact"), b"<r><", b"b")
    assert (why.pointer, marked(source, why.span)) == ("/r/a", A)
