from random import Random

import pytest

from maskscope.constraints.grammar.sampling import random_text
from tests.support.xml_schemas import (
    BUILT_INS,
    element,
    leaf,
    of_value,
    passes_mask,
    read_xsd,
    restriction,
    schema,
    simple,
)

R = restriction
UNION = '<xs:union memberTypes="xs:byte xs:date"/>'
TWO_BYTES = (
    '<xs:restriction><xs:simpleType><xs:list itemType="xs:byte"/></xs:simpleType>'
    '<xs:length value="2"/></xs:restriction>'
)
VALUES = [
    (
        R("xs:string"),
        ["", "a &amp; b > c", "&#233;&#x1F600;", "<![CDATA[<]]]>"],
        ["&", "]]>", "&#0;"],
    ),
    (R("xs:string", maxLength=3), ["&lt;&amp;&#65;", "é中😀", "a\r\nb"], ["abcd", "&lt;abc"]),
    (R("xs:string", length=100), ["a" * 100, "&lt;" * 100], ["a" * 99, "a" * 101]),
    (R("xs:token", minLength=3), ["a b", " abc "], ["a  ", "   "]),
    (R("xs:string", enumeration=["R&amp;D", "é"]), ["R&amp;D", "R&#38;D", "&#xe9;"], ["R&D", "e"]),
    (R("xs:string", pattern=[r"\d{3}", "[a-z-[aeiou]]+"]), ["123", "xyz"], ["12", "abc", "1234"]),
    (R("xs:string", pattern=r"\p{Lu}\w*"), ["Émile"], ["émile", "A b"]),
    (R("xs:string", pattern="^a$"), ["^a$"], ["a"]),
    (R("xs:string", pattern="[a-z]+", maxLength=2), ["ab"], ["abc", ""]),
    (R("xs:integer", pattern=r"\d{5}", maxInclusive=5000), ["01234"], ["1234", "09999"]),
    (
        R("xs:int", minExclusive=-3, maxInclusive=120),
        ["-2", "120", "+07", " 4\n"],
        ["-3", "121", "1.0"],
    ),
    (R("xs:unsignedByte"), ["0", "255"], ["256", "-1", ""]),
    (
        R("xs:decimal", totalDigits=4, fractionDigits=2),
        ["12.34", "1234", "0.01"],
        ["123.45", "1.234"],
    ),
    (R("xs:decimal", totalDigits=38), ["9" * 38, "0." + "1" * 38], ["9" * 39, "1." + "1" * 38]),
    (R("xs:double"), ["1e-3", "-INF", "NaN", ".5"], ["e3", "inf"]),
    (R("xs:float", minInclusive=0, maxExclusive=1), ["0", "0.99"], ["1", "-0.1", "1e3"]),
    (R("xs:boolean"), ["true", "0"], ["True", "2"]),
    (R("xs:date"), ["2024-02-29", "2024-01-01+02:00"], ["2023-02-29", "2024-1-1"]),
    (R("xs:date", minExclusive="2020-06-15"), ["2020-06-16", "2021-01-01"], ["2020-06-15"]),
    (R("xs:dateTime"), ["2024-05-01T09:30:00.5Z"], ["2024-05-01 09:30:00"]),
    (R("xs:duration"), ["P1Y2DT3.5S"], ["P", "P1DT"]),
    (R("xs:anyURI"), ["https://example.org:8080/a?b=1&amp;c"], ["a?b&c"]),
    (R("xs:hexBinary", length=2), ["0aFF"], ["0a", "0aF"]),
    (UNION, ["-128", "2024-01-01"], ["128", "soon"]),
    (TWO_BYTES, ["1 2", " 1\n 2 "], ["1", "1 2 3", "1 300"]),
]


@pytest.mark.parametrize(("definition", "good", "bad"), VALUES, ids=range(len(VALUES)))
def test_the_mask_and_the_validator_agree_on_values(definition, good, bad):
    constraint = read_xsd(of_value(definition))
    for value in (*good, *bad):
        text = f"<v>{value}</v>"
        verdicts = passes_mask(constraint, text), not constraint.validate(text)
        assert verdicts == (value in good, value in good), text


@pytest.mark.parametrize("name", BUILT_INS)
def test_a_built_in_type_is_enforced_exactly(name):
    constraint, rng = read_xsd(schema(leaf("v", f"xs:{name}"))), Random(0)
    assert constraint.findings() == ()
    for text in (random_text(constraint.grammar, rng) for _ in range(25)):
        assert constraint.validate(text) == (), text


def test_an_attribute_escapes_its_own_quote_and_its_line_breaks():
    listed = simple("T", R("xs:string", enumeration=["&quot;'", "a&#10;b"]))
    source = schema(element("e", '<xs:attribute name="a" type="T"/>') + listed)
    constraint = read_xsd(source)
    for good in ('"&quot;\'"', "'\"&apos;'", '"a&#10;b"'):
        assert passes_mask(constraint, f"<e a={good}/>")
        assert not constraint.validate(f"<e a={good}/>")
    assert not passes_mask(constraint, '<e a="a\nb"/>')


def test_generation_writes_numbers_and_escapes_in_one_way():
    numbers = read_xsd(of_value(R("xs:int")), "compact")
    assert [passes_mask(numbers, f"<v>{n}</v>") for n in ("7", "07", "+7")] == [True, False, False]
    texts = read_xsd(of_value(R("xs:string")), "compact")
    assert [passes_mask(texts, f"<v>{t}</v>") for t in ("&gt;", ">", "&#62;")] == [
        True,
        False,
        False,
    ]
