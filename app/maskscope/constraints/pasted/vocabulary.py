"""The type names and keywords of JSON Schema, from draft 4 to 2020-12, and of OpenAPI."""

TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")
# Each type under its own name, and under the names that programming languages give it.
TYPE_NAMES = {name: name for name in TYPES} | {
    **dict.fromkeys(("dict", "map"), "object"),
    **dict.fromkeys(("list", "tuple"), "array"),
    **dict.fromkeys(("float", "double"), "number"),
    **dict.fromkeys(("int", "long"), "integer"),
    "str": "string",
    "bool": "boolean",
    "none": "null",
}

# Keywords whose value is a schema or a list of schemas, and those that hold schemas by name.
APPLICATORS = frozenset(
    """additionalItems additionalProperties allOf anyOf contains else if items not oneOf
    prefixItems propertyNames then unevaluatedItems unevaluatedProperties""".split()  # noqa: SIM905
)
SCHEMA_MAPS = frozenset(
    {"$defs", "definitions", "dependencies", "dependentSchemas", "patternProperties", "properties"}
)
ASSERTIONS = frozenset(
    """$dynamicRef $recursiveRef $ref const dependentRequired enum exclusiveMaximum
    exclusiveMinimum format maxContains maximum maxItems maxLength maxProperties minContains
    minimum minItems minLength minProperties multipleOf nullable pattern required type
    uniqueItems""".split()  # noqa: SIM905
)
ANNOTATIONS = frozenset(
    """$anchor $comment $dynamicAnchor $id $recursiveAnchor $schema $vocabulary contentEncoding
    contentMediaType contentSchema default deprecated description discriminator example examples
    externalDocs id readOnly title writeOnly xml""".split()  # noqa: SIM905
)
KEYWORDS = APPLICATORS | SCHEMA_MAPS | ASSERTIONS | ANNOTATIONS
