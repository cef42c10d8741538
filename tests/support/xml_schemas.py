"""XML Schemas built from parts, and random ones."""

from itertools import count

from maskscope.constraints import xsd
from maskscope.constraints.explain import explain_text
from maskscope.domain.request import ConstraintSpec


def schema(body, settings=""):
    return (
        f'<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" {settings}>\n{body}\n</xs:schema>'
    )


def element(name, content, settings=""):
    """`content` is the inside of a complex type."""
    typed = f"<xs:complexType>{content}</xs:complexType>"
    return f'<xs:element name="{name}" {settings}>{typed}</xs:element>'


def leaf(name, kind="xs:string", settings=""):
    return f'<xs:element name="{name}" type="{kind}" {settings}/>'


def group(model, *particles, settings=""):
    return f"<xs:{model} {settings}>{''.join(particles)}</xs:{model}>"


def restriction(base, **facets):
    """A facet may have a list of values."""
    tags = "".join(
        f'\n<xs:{name} value="{value}"/>'
        for name, values in facets.items()
        for value in (values if isinstance(values, list) else [values])
    )
    return f'<xs:restriction base="{base}">{tags}</xs:restriction>'


def simple(name, definition):
    return f'<xs:simpleType name="{name}">{definition}</xs:simpleType>'


def of_value(definition):
    """A schema whose root `v` holds one value."""
    return schema(leaf("v", "T") + simple("T", definition))


def read_xsd(source, layout="free"):
    return xsd.read(ConstraintSpec(kind="xsd", source=source, layout=layout))


def passes_mask(constraint, text):
    return explain_text(constraint, text).allowed


_BUILT_INS = """string normalizedString token language Name NCName NMTOKEN NMTOKENS QName anyURI
boolean decimal integer long int short byte unsignedLong unsignedByte positiveInteger
negativeInteger nonNegativeInteger float double date time dateTime dateTimeStamp duration
dayTimeDuration yearMonthDuration gYear gYearMonth gMonth gMonthDay gDay hexBinary base64Binary
anySimpleType"""
BUILT_INS = _BUILT_INS.split()
_PATTERNS = [
    r"[A-Z]{2}\d{1,3}",
    r"\w+@\w+",
    r"[^a-z]{0,4}",
    r"(a|&lt;|\]\]>|\s)+",
    r"\p{Lu}.?",
    r"\i\c",
]
_NAMESPACES = [
    "",
    'targetNamespace="urn:t" xmlns="urn:t"',
    'targetNamespace="urn:t" xmlns="urn:t" elementFormDefault="qualified"',
    'targetNamespace="urn:t" xmlns="urn:t" attributeFormDefault="qualified"',
]


class RandomSchema:
    """Every element has a name of its own, so that no content model is ambiguous."""

    def __init__(self, rng):
        self._rng, self._serial, self._globals = rng, count(), []
        root = self._element(2, "")
        self.source = schema(root + "".join(self._globals), rng.choice(_NAMESPACES))

    def _name(self):
        return f"n{next(self._serial)}"

    def _simple_type(self, atomic=False):
        rng, name = self._rng, self._name()
        low, size = rng.randint(-120, 120), rng.randint(1, 4)
        makers = [
            lambda: restriction("xs:int", minInclusive=low, maxExclusive=low + size * 40),
            lambda: restriction("xs:decimal", minExclusive=low / 8, totalDigits=size + 2),
            lambda: restriction("xs:decimal", fractionDigits=size - 1, maxInclusive=low),
            lambda: restriction("xs:double", minExclusive=0, maxExclusive=size),
            lambda: restriction("xs:date", minExclusive=f"199{size}-02-28"),
            lambda: restriction("xs:duration", maxInclusive=f"P{size}D"),
            lambda: restriction("xs:hexBinary", length=size),
            lambda: restriction("xs:token", minLength=size, maxLength=size + 2),
            lambda: restriction("xs:string", maxLength=rng.choice([size, 70])),
            lambda: restriction("xs:string", enumeration=["a&amp;b", "]]&gt;", "é", "it's"]),
            lambda: restriction(
                rng.choice(["xs:string", "xs:token"]), pattern=rng.choice(_PATTERNS)
            ),
        ]
        if not atomic:
            members = (self._simple_type(atomic=True) for _ in count())
            makers += [
                lambda: f'<xs:list itemType="{next(members)}"/>',
                lambda: f'<xs:union memberTypes="{next(members)} {next(members)}"/>',
            ]
        if rng.random() < 0.35:
            return "xs:" + rng.choice(
                [n for n in BUILT_INS if n not in ("NMTOKENS", "anySimpleType")]
            )
        self._globals.append(simple(name, rng.choice(makers)()))
        return name

    def _attributes(self):
        rng, uses = self._rng, ["optional", "required"]
        return "".join(
            f'<xs:attribute name="{self._name()}" type="{self._simple_type()}" '
            f'use="{rng.choice(uses)}"/>'
            for _ in range(rng.choice([0, 0, 1, 2]))
        )

    def _occurs(self):
        least, most = self._rng.choice([(1, 1), (1, 1), (0, 1), (0, "unbounded"), (2, 3)])
        return f'minOccurs="{least}" maxOccurs="{most}"'

    def _element(self, depth, occurs):
        rng, name, kind = self._rng, self._name(), self._name()
        settings = occurs + rng.choice(["", "", "", ' nillable="true"'])
        if not depth:
            return leaf(name, "xs:ID" if rng.random() < 0.03 else self._simple_type(), settings)
        roll, mixed = rng.random(), ""
        if roll < 0.15:
            extension = f'<xs:extension base="{self._simple_type()}">{self._attributes()}'
            content = f"<xs:simpleContent>{extension}</xs:extension></xs:simpleContent>"
        elif roll < 0.3:
            occurs = (f'minOccurs="{rng.randint(0, 1)}"' for _ in range(rng.randint(1, 3)))
            content = group("all", *(self._element(depth - 1, each) for each in occurs))
        elif roll < 0.45:
            again = leaf(self._name(), kind, 'minOccurs="0"')
            content = group("sequence", self._group(depth), again) + self._attributes()
        else:
            content = self._group(depth) + self._attributes()
            mixed = rng.choice(["", "", 'mixed="true"'])
        self._globals.append(f'<xs:complexType name="{kind}" {mixed}>{content}</xs:complexType>')
        return leaf(name, kind, settings)

    def _group(self, depth):
        rng = self._rng
        parts = [
            self._element(rng.randrange(depth), self._occurs()) for _ in range(rng.randint(1, 3))
        ]
        repeats = rng.choice(["", 'minOccurs="0"', 'maxOccurs="unbounded"'])
        return group(rng.choice(["sequence", "choice"]), *parts, settings=repeats)
