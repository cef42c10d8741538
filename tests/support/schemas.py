"""Test helpers that load JSON Schemas, and generate random schemas and values."""

import json

from maskscope.constraints import json_schema
from maskscope.constraints.pasted.parse import parse_document
from maskscope.domain.report import FindingStatus
from maskscope.domain.request import ConstraintSpec

NAMES = ("a", "b", "ab", "c1")
SCALARS = (
    None,
    True,
    False,
    0,
    1,
    2,
    3,
    -1,
    6,
    10,
    0.5,
    -2.5,
    "",
    "a",
    "b",
    "ab",
    "abc",
    'a"\n',
    "é1",
)
PATTERNS = ("^a", "b$", "^[a-c]+$", "[0-9]", "^.$", "^(?!ab)", '"')
TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")


def read(schema, layout="free", extra_keys=True, folder=None, files=()):
    source = schema if isinstance(schema, str) else json.dumps(schema, indent=2)
    spec = ConstraintSpec(source=source, layout=layout, extra_keys=extra_keys, files=files)
    return json_schema.read(parse_document(source), spec, folder)


def findings(constraint, status=FindingStatus.GUARDED):
    return [finding for finding in constraint.findings() if finding.status is status]


def first_breach(constraint, text):
    cursor = constraint.cursor()
    breaches = [cursor.feed(bytes([byte])).guard_failure for byte in text.encode()]
    return next(filter(None, [*breaches, cursor.finish()]), None)


def random_value(rng, depth=2):
    kind = rng.randrange(4) if depth else 3
    if kind == 0:
        return [random_value(rng, depth - 1) for _ in range(rng.randrange(4))]
    if kind == 1:
        return {name: random_value(rng, depth - 1) for name in rng.sample(NAMES, rng.randrange(4))}
    return rng.choice(SCALARS)


def random_schema(rng, depth=2):
    """A 2020-12 schema over few names and values, so that its keywords interact."""
    if rng.random() < 0.06:
        return rng.random() < 0.5

    def inner():
        return random_schema(rng, depth - 1)

    def member():
        return {"$ref": "#"} if rng.random() < 0.1 else inner()

    def some(make):
        return [make() for _ in range(rng.randint(1, 3))]

    def one(keywords, make):
        return lambda: {rng.choice(keywords.split()): make()}

    def names():
        return rng.sample(NAMES, rng.randint(1, 2))

    plain = [
        one("type", lambda: rng.sample(TYPES, rng.randint(1, 3))),
        one("type", lambda: rng.choice(TYPES)),
        one("enum", lambda: some(lambda: random_value(rng, 1))),
        one("const", lambda: random_value(rng, 1)),
        one(
            "minimum maximum exclusiveMinimum exclusiveMaximum", lambda: rng.choice((-1, 0, 0.5, 3))
        ),
        one("multipleOf", lambda: rng.choice((2, 3, 0.5))),
        one("minLength maxLength minItems maxItems", lambda: rng.randrange(3)),
        one("minProperties maxProperties", lambda: rng.randrange(3)),
        one("pattern", lambda: rng.choice(PATTERNS)),
        one("required", names),
        one("uniqueItems", lambda: True),
        one("dependentRequired", lambda: {rng.choice(NAMES): names()}),
    ]
    nested = [
        *[one("properties", lambda: {name: member() for name in names()})] * 3,
        one("patternProperties", lambda: {rng.choice(PATTERNS): inner()}),
        one("additionalProperties unevaluatedProperties", lambda: rng.choice([False, inner()])),
        one("items unevaluatedItems", lambda: rng.choice([False, member()])),
        one("propertyNames", inner),
        one("prefixItems", lambda: some(inner)),
        lambda: {"contains": inner(), rng.choice(("minContains", "maxContains")): rng.randrange(3)},
        *[one("allOf anyOf oneOf", lambda: some(inner))] * 3,
        one("not", inner),
        lambda: {"if": inner(), **{key: inner() for key in ("then", "else") if rng.random() < 0.7}},
        one("dependentSchemas", lambda: {rng.choice(NAMES): inner()}),
    ]
    makers = rng.choices(plain + nested if depth else plain, k=rng.randint(1, 3))
    return {keyword: value for make in makers for keyword, value in make().items()}
