"""Validates values with `jsonschema`, independently of the normal form and the grammar.

Some keywords are overridden: to follow resolved references, to match patterns as ECMA-262 does and
within a deadline, to divide exactly, and to report the exact item or key that fails.
"""

import time
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from maskscope.constraints.json_schema.loading.dialects import SchemaDialect
from maskscope.constraints.json_schema.loading.formats import conforms
from maskscope.constraints.json_schema.loading.schema import CERTAIN, REFERENCES, Schema
from maskscope.constraints.json_schema.loading.values import identity
from maskscope.constraints.json_schema.validation.instances import BigInteger
from maskscope.constraints.patterns import Pattern
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import VALIDATE_SECONDS
from maskscope.domain.messages import msg
from maskscope.domain.request import QUOTE_KEYWORD

_Errors = Iterator[ValidationError]
_Step = str | int


class SchemaValidator:
    """Quoted values must be in one of `inputs`. With None, they only must not be empty."""

    def __init__(
        self, patterns: Mapping[str, Pattern], inputs: tuple[str, ...] | None = None
    ) -> None:
        self._patterns = patterns
        self._inputs = inputs
        self._deadline = 0.0
        keywords = {
            **Draft202012Validator.VALIDATORS,
            **dict.fromkeys(REFERENCES, self._reference),
            "type": _type,
            "format": _format,
            "multipleOf": _multiple_of,
            "uniqueItems": _unique_items,
            "propertyNames": _property_names,
            "pattern": self._pattern,
            "patternProperties": self._pattern_properties,
            "additionalProperties": self._additional_properties,
            "unevaluatedProperties": self._unevaluated_properties,
            "unevaluatedItems": self._unevaluated_items,
            QUOTE_KEYWORD: self._quote,
        }
        self._inner = validators.create(meta_schema={}, validators=keywords)({})

    def errors(self, schema: Schema, value: Any) -> _Errors:
        """Yields the value's errors. Raises `ConstraintError` if the deadline passes."""
        self._deadline = time.monotonic() + VALIDATE_SECONDS
        return iter(self._inner.evolve(schema=schema).iter_errors(value))

    def _is_valid(self, schema: Schema, value: Any) -> bool:
        return bool(self._inner.evolve(schema=schema).is_valid(value))

    def _check_deadline(self) -> None:
        if time.monotonic() > self._deadline:
            message = msg("Validating ran past the limit of {n:g} seconds.", n=VALIDATE_SECONDS)
            raise ConstraintError(message)

    def _reference(self, inner: Any, target: Schema, value: Any, _: Schema) -> _Errors:
        self._check_deadline()  # shared targets can make the work exponential
        yield from inner.descend(value, target)

    def _matches(self, pattern: str, text: str) -> bool:
        self._check_deadline()
        return self._patterns[pattern].matches(text, search=True)

    def _pattern(self, _: Any, pattern: str, value: Any, schema: Schema) -> _Errors:
        if isinstance(value, str) and not self._matches(pattern, value):
            yield ValidationError("no match")

    def can_quote(self, value: str) -> bool:
        return bool(value) and (self._inputs is None or any(value in t for t in self._inputs))

    def _quote(self, inner: Any, _: bool, value: Any, schema: Schema) -> _Errors:
        if isinstance(value, str) and not self.can_quote(value):
            yield ValidationError("not in the input", instance=value)
        for index, item in enumerate(value) if isinstance(value, list) else ():
            for error in self._quote(inner, True, item, schema):
                error.path.appendleft(index)
                yield error

    def _pattern_properties(self, inner: Any, parts: Any, value: Any, _: Schema) -> _Errors:
        for pattern, part in parts.items() if isinstance(value, dict) else ():
            keys = (key for key in value if self._matches(pattern, key))
            yield from _each(inner, part, value, keys)

    def _additional_properties(self, inner: Any, part: Any, value: Any, schema: Schema) -> _Errors:
        if isinstance(value, dict):
            keys = (key for key in value if not self._is_declared(schema, key))
            yield from _each(inner, part, value, keys)

    def _unevaluated_properties(self, inner: Any, part: Any, value: Any, schema: Schema) -> _Errors:
        if isinstance(value, dict):
            yield from _each(inner, part, value, self._unevaluated(schema, value, list(value)))

    def _unevaluated_items(self, inner: Any, part: Any, value: Any, schema: Schema) -> _Errors:
        if isinstance(value, list):
            yield from _each(
                inner, part, value, self._unevaluated(schema, value, range(len(value)))
            )

    def _unevaluated(self, schema: Schema, value: Any, steps: Iterable[_Step]) -> list[_Step]:
        keyword = "unevaluatedProperties" if isinstance(value, dict) else "unevaluatedItems"
        applied = list(self._applied(schema, value))
        if any(keyword in part for part in applied):
            return []
        parts = [schema, *applied]
        return [s for s in steps if not any(self._evaluates(part, value, s) for part in parts)]

    def _evaluates(self, schema: Schema, value: Any, step: _Step) -> bool:
        if isinstance(step, str):
            return "additionalProperties" in schema or self._is_declared(schema, step)
        if "items" in schema or step < len(schema.get("prefixItems", ())):
            return True
        return "contains" in schema and self._is_valid(schema["contains"], value[step])

    def _is_declared(self, schema: Schema, key: str) -> bool:
        patterns = schema.get("patternProperties", ())
        return key in schema.get("properties", ()) or any(self._matches(p, key) for p in patterns)

    def _applied(self, schema: Schema, value: Any) -> Iterator[Schema]:
        """The subschemas, at any depth, that apply to the value itself and evaluate its parts."""
        parts = list(schema.parts(CERTAIN))
        parts += (p for p in schema.parts(["anyOf", "oneOf"]) if self._is_valid(p, value))
        if "if" in schema:
            parts += schema.parts(
                ["if", "then"] if self._is_valid(schema["if"], value) else ["else"]
            )
        if isinstance(value, dict):
            parts += (p for key, p in schema.get("dependentSchemas", {}).items() if key in value)
        self._check_deadline()
        for part in parts:
            yield part
            yield from self._applied(part, value)


def _each(inner: Any, part: Schema, value: Any, steps: Iterable[_Step]) -> _Errors:
    for step in steps:
        yield from inner.descend(value[step], part, path=step)


def _type(inner: Any, names: list[str], value: Any, schema: Schema) -> _Errors:
    if isinstance(value, Decimal) and "integer" in names:
        has_no_fraction = schema.draft > SchemaDialect.V4 and _is_multiple(value, Decimal(1))
        if has_no_fraction or isinstance(value, BigInteger):
            return
    if not any(inner.is_type(value, name) for name in names):
        yield ValidationError("another type")


def _format(_: Any, name: str, value: Any, schema: Schema) -> _Errors:
    if isinstance(value, str) and not conforms(value, name):
        yield ValidationError("another format")


def _multiple_of(inner: Any, step: Decimal, value: Any, _: Schema) -> _Errors:
    if inner.is_type(value, "number") and not _is_multiple(Decimal(value), step):
        yield ValidationError("no multiple")


def _is_multiple(value: Decimal, step: Decimal) -> bool:
    """Uses modular arithmetic, because the exponent may be huge."""
    (digits, exponent), (modulus, step_exponent) = _scientific(value), _scientific(step)
    shift = exponent - step_exponent
    return not digits or (shift >= 0 and digits * pow(10, shift, modulus) % modulus == 0)


def _scientific(number: Decimal) -> tuple[int, int]:
    """Splits a number into its digits, without trailing zeros, and a power of ten."""
    _, digits, exponent = number.as_tuple()
    kept = tuple(bytes(digits).rstrip(b"\0"))
    return int(Decimal((0, kept, 0))), int(exponent) + len(digits) - len(kept)


def _unique_items(_: Any, __: bool, value: Any, schema: Schema) -> _Errors:
    seen = set()
    for index, item in enumerate(value) if isinstance(value, list) else ():
        if identity(item) in seen:
            yield ValidationError("a repeat", path=[index], instance=item)
        seen.add(identity(item))


def _property_names(inner: Any, part: Schema, value: Any, _: Schema) -> _Errors:
    for key in value if isinstance(value, dict) else ():
        if next(inner.descend(key, part), None):
            yield ValidationError("another name", path=[key], instance=key)
