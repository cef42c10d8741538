"""Converts validation errors to messages, located in both the schema and the output."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, cast

from jsonschema import ValidationError

from maskscope.constraints.json_schema.loading.schema import Schema
from maskscope.constraints.json_schema.loading.values import spell, to_pointer
from maskscope.constraints.json_schema.validation.instances import (
    InvalidJsonError,
    JsonSpanIndex,
    parse,
)
from maskscope.constraints.json_schema.validation.validator import SchemaValidator
from maskscope.constraints.pasted.document import Path
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import Violation

_MOST_VIOLATIONS = 100
_LONGEST_QUOTE = 60
_ABOUT_KEYS = ("additionalProperties", "unevaluatedProperties", "propertyNames")

_WORDING = {
    "enum": "{value} is not one of {limit}.",
    "const": "{value} is not {limit}.",
    "minimum": "{value} is below the minimum of {limit}.",
    "maximum": "{value} is above the maximum of {limit}.",
    "exclusiveMinimum": "{value} is not above {limit}.",
    "exclusiveMaximum": "{value} is not below {limit}.",
    "multipleOf": "{value} is not a multiple of {limit}.",
    "minLength": "The string's length is {size}, below the minimum of {limit}.",
    "maxLength": "The string's length is {size}, above the maximum of {limit}.",
    "pattern": "{value} does not match the pattern {limit}.",
    "format": "{value} is not in the format {limit}.",
    "minItems": "The array's length is {size}, below the minimum of {limit}.",
    "maxItems": "The array's length is {size}, above the maximum of {limit}.",
    "uniqueItems": "{value} repeats an earlier item.",
    "contains": "No item matches `contains`.",
    "minContains": "Fewer items than {limit} match `contains`.",
    "maxContains": "More items than {limit} match `contains`.",
    "minProperties": "The number of keys is {size}, below the minimum of {limit}.",
    "maxProperties": "The number of keys is {size}, above the maximum of {limit}.",
    "propertyNames": "The key {value} does not match `propertyNames`.",
    "not": "{value} matches the schema under `not`.",
}


def judge(text: str, root: Schema, validator: SchemaValidator) -> tuple[Violation, ...]:
    try:
        errors = list(islice(objections(validator, root, parse(text)), _MOST_VIOLATIONS))
    except InvalidJsonError as error:
        return (error.violation,)
    except ConstraintError as error:
        message = f"The output is not known to be valid. {error.message} {error.hint}"
        return (Violation(message.rstrip(), span=error.span),)
    except RecursionError:
        return (Violation("The output is nested too deeply to validate."),)
    if not errors:
        return ()
    output = JsonSpanIndex(text)
    return tuple(dict.fromkeys(_placed(violation, path, output) for path, violation in errors))


def _placed(violation: Violation, path: Path, output: JsonSpanIndex) -> Violation:
    piece = output.piece(path, key=violation.keyword in _ABOUT_KEYS)
    return replace(violation, output_span=output.span(piece) if piece else None)


def objections(
    validator: SchemaValidator, schema: Schema, value: Any, path: Path = ()
) -> Iterator[tuple[Path, Violation]]:
    """Yields each violation in the value at `path`, with the path of the failing part."""
    for error in validator.errors(schema, value):
        error = _likeliest_cause(error)
        at = (*path, *error.absolute_path)
        cite = cast(Schema, error.schema).cite(str(error.validator))
        span = cite.owner.document.span(cite.owner.path) if cite.owner.is_false else cite.span
        yield at, Violation(_message(error, at), to_pointer(at), cite.keyword, span)


def _likeliest_cause(error: ValidationError) -> ValidationError:
    """If only one branch allows the value's type, returns that branch's more specific error."""
    while error.context:
        wrong_type = {
            e.schema_path[0] for e in error.context if e.validator == "type" and not e.path
        }
        others = [each for each in error.context if each.schema_path[0] not in wrong_type]
        if len({each.schema_path[0] for each in others}) != 1:
            break
        error = others[0]
    return error


def _message(error: ValidationError, path: Path) -> str:
    keyword = str(error.validator)
    value, limit = cast(Any, error.instance), cast(Any, error.validator_value)
    if cast(Schema, error.schema).is_false:
        is_member = bool(path) and isinstance(path[-1], str)
        return f"The key `{path[-1]}` is not allowed." if is_member else "No value is allowed here."
    match keyword:
        case "type":
            return f"{_quote(value)} is not of type {' or '.join(f'`{name}`' for name in limit)}."
        case "required":
            missing = [name for name in limit if name not in value]
            return f"The object lacks {', '.join(f'`{name}`' for name in missing)}."
        case "dependentRequired":
            pairs = ((key, other) for key in limit if key in value for other in limit[key])
            key, other = next(pair for pair in pairs if pair[1] not in value)
            return f"The object has `{key}`, so it needs `{other}`."
        case "anyOf" | "oneOf":
            count = "none" if error.context or not limit else "more than one"
            return f"{_quote(value)} matches {count} of the schemas under `{keyword}`."
    wording = _WORDING.get(keyword, f"{{value}} breaks `{keyword}`.")
    size = len(value) if isinstance(value, str | list | dict) else None
    quoted = _quote(limit) if "{limit}" in wording else ""
    return wording.format(value=_quote(value), limit=quoted, size=size)


def _quote(value: Any) -> str:
    text = spell(value)
    return f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[:_LONGEST_QUOTE]}…`"
