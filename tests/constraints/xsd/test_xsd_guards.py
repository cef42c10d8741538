import pytest

from maskscope.domain.report import FindingStatus
from maskscope.domain.source import apply_edits
from maskscope.domain.steps import Role
from tests.support.grammars import marked
from tests.support.xml_schemas import (
    element,
    group,
    leaf,
    of_value,
    passes_mask,
    read_xsd,
    restriction,
    schema,
    simple,
)

MANY = 'maxOccurs="unbounded"'


def items(attributes, identities=""):
    content = group("sequence", element("i", attributes, MANY))
    return schema(
        f'<xs:element name="r"><xs:complexType>{content}</xs:complexType>{identities}</xs:element>'
    )


def identity(kind, name, field, settings=""):
    paths = f'<xs:selector xpath="i"/><xs:field xpath="{field}"/>'
    return f'<xs:{kind} name="{name}" {settings}>{paths}</xs:{kind}>'


KEYS = (
    '<xs:attribute name="k" type="xs:int" use="required"/><xs:attribute name="to" type="xs:int"/>'
)
KEYED = items(KEYS, identity("key", "key", "@k") + identity("keyref", "ref", "@to", 'refer="key"'))
IDS = items(
    '<xs:attribute name="k" type="xs:ID" use="required"/><xs:attribute name="to" type="xs:IDREF"/>'
)
SHORT_WAIT = of_value(restriction("xs:duration", maxInclusive="P1D"))
ORDER = schema(
    element(
        "order",
        group("sequence", leaf("size", "Size", MANY), leaf("count", "xs:byte"))
        + '<xs:attribute name="pack" type="Size"/>',
    )
    + simple("Size", restriction("xs:string", enumeration=["S", "M&amp;L"]))
)
SPARE = '<xs:any minOccurs="0" namespace="##other" processContents="skip"/>'
FEW = leaf("a", settings='minOccurs="2" maxOccurs="3"')
GUARDED, NARROWED = FindingStatus.GUARDED, FindingStatus.NARROWED
FINDINGS = [
    (KEYED, GUARDED, ["key", "keyref"]),
    (items(KEYS, identity("unique", "one", "@k")), GUARDED, ["unique"]),
    (IDS, GUARDED, ["xs:ID", "xs:IDREF"]),
    (items(KEYS + '<xs:assert test="@k gt 0"/>'), GUARDED, ["assert"]),
    (SHORT_WAIT, GUARDED, ["maxInclusive"]),
    (of_value(restriction("xs:string", maxLength=80)), GUARDED, ["maxLength"]),
    (of_value(restriction("xs:token", minLength=1, maxLength=200)), GUARDED, ["maxLength"]),
    (of_value(restriction("xs:string", pattern="[a-z]{1,300}!")), GUARDED, ["pattern"]),
    (of_value(restriction("xs:date", minInclusive="2020-01-01")), NARROWED, ["minInclusive"]),
    (schema(element("r", group("sequence", '<xs:any processContents="lax"/>'))), NARROWED, ["any"]),
    (schema(element("r", '<xs:anyAttribute processContents="skip"/>')), NARROWED, ["anyAttribute"]),
    (schema(element("r", group("sequence", SPARE))), NARROWED, ["any"]),
    (schema(element("r", group("sequence", FEW, settings=MANY))), GUARDED, ["element"]),
    (schema('<xs:element name="r"/>'), NARROWED, ["element"]),
    (schema(leaf("a") + leaf("b")), NARROWED, ["element"]),
    (schema(element("r", group("all", *map(leaf, "abcdefgh")))), NARROWED, ["all"]),
]


@pytest.mark.parametrize(("source", "status", "keywords"), FINDINGS, ids=range(len(FINDINGS)))
def test_a_gap_is_a_finding_with_a_true_witness(source, status, keywords):
    findings, free = read_xsd(source, "indented").findings(), read_xsd(source)
    assert [(each.status, each.keyword) for each in findings] == [(status, k) for k in keywords]
    for finding in findings:
        assert marked(source, finding.span).startswith("<xs:")
        assert passes_mask(free, finding.witness) == (status is GUARDED)
        assert bool(free.validate(finding.witness)) == (status is GUARDED)


def test_anchors_in_a_pattern_get_advice_and_a_fix():
    source = of_value(restriction("xs:string", pattern="^[a-z]+$"))
    (finding,) = read_xsd(source).findings()
    assert finding.status is FindingStatus.ADVICE
    assert passes_mask(read_xsd(apply_edits(source, finding.fix.edits)), "<v>abc</v>")


@pytest.mark.parametrize(
    ("text", "pointer", "written", "said"),
    [
        ("<order><size>é</size><count>1</count></order>", "/order/size", "é", "`S`, `M&L`"),
        ("<order><size>S</size><count>x</count></order>", "/order/count", "x", "`xs:byte`"),
        ('<order pack="X"><size>S</size><count>1</count></order>', "/order/@pack", "X", "`X`"),
        ("<order><count>1</count></order>", "/order/count", "<count>", "Expected `<size>`"),
        ("<order><size>S</size></order>", "/order", "</order>", "`<count>`"),
        ("<invoice/>", "/invoice", "<invoice/>", "schema's root is `<order>`"),
        ("Sure! <order/>", "", "S", "does not start with a tag"),
        ("<order><size>S & M", "", " ", "not well-formed"),
        ('<!DOCTYPE a [<!ENTITY e "S">]><order/>', "", "<!DOCTYPE", "DTDs are not supported"),
    ],
)
def test_a_violation_has_its_place_in_the_output(text, pointer, written, said):
    violation = read_xsd(ORDER).validate(text)[0]
    assert (violation.pointer, marked(text, violation.output_span)) == (pointer, written)
    assert said in violation.message


def test_each_token_has_a_path_and_a_role():
    tokens = [
        ("<", "", Role.SYNTAX),
        ("ord", "/order", Role.KEY),
        ("er", "/order", Role.KEY),
        (" pa", "/order/@pack", Role.KEY),
        ('ck="S', "/order/@pack", Role.VALUE),
        ('">\n  <', "/order", Role.SYNTAX),
        ("size", "/order/size", Role.KEY),
        (">S</", "/order/size", Role.VALUE),
        ("size>", "/order/size", Role.SYNTAX),
        ("<size>M", "/order/size[2]", Role.VALUE),
    ]
    cursor = read_xsd(ORDER).cursor()
    readings = [(text, cursor.feed(text.encode())) for text, _, _ in tokens]
    assert [(text, each.pointer, each.role) for text, each in readings] == tokens


def breaches(source, text):
    """For each guard failure: the text up to its detection, and the text from its start."""
    cursor, data = read_xsd(source).cursor(), text.encode()
    readings = [cursor.feed(data[at : at + 1]) for at in range(len(data))]
    found = ((at, each.guard_failure) for at, each in enumerate(readings, 1) if each.guard_failure)
    return [(data[:at].decode(), data[breach.start :].decode()) for at, breach in found]


def test_a_guarded_value_is_checked_as_it_closes():
    assert breaches(SHORT_WAIT, "<v>PT3H</v>") == []
    assert breaches(SHORT_WAIT, "<v>P2D</v>") == [("<v>P2D</v>", "P2D</v>")]


def test_a_repeated_id_is_caught_at_its_quote():
    text = '<r><i k="é"/><i k="é"/></r>'
    assert breaches(IDS, text) == [('<r><i k="é"/><i k="é"', 'é"/></r>')]


@pytest.mark.parametrize(("source", "one", "two"), [(IDS, "a", "b"), (KEYED, "1", "2")])
def test_a_reference_may_wait_for_its_target(source, one, two):
    first = f'<r><i k="{one}" to="{two}"/>'
    assert breaches(source, f'{first}<i k="{two}"/></r>') == []
    assert breaches(source, f"{first}</r>") == [(f"{first}</r>", f'{two}"/></r>')]


def test_a_value_is_added_to_every_enumeration_that_a_type_derives_from():
    sizes = simple("Size", restriction("xs:string", enumeration=["S", "M"]))
    small = simple("Small", restriction("Size", enumeration=["S", "M"]))
    source = schema(leaf("v", "Small") + sizes + small)
    constraint = read_xsd(source)
    edits = constraint.add_option(*constraint.options("<v>S</v>"), 'L&"X"')
    assert read_xsd(apply_edits(source, edits)).validate('<v>L&amp;"X"</v>') == ()


def test_enumerations_are_options_as_the_output_spells_them():
    text = '<order pack="S"><size>M&amp;L</size><count>1</count></order>'
    found = [(o.pointer, text[o.start : o.end], o.texts) for o in read_xsd(ORDER).options(text)]
    spelt = ("S", "M&amp;L")
    assert found == [("/order/@pack", "S", spelt), ("/order/size", "M&amp;L", spelt)]
