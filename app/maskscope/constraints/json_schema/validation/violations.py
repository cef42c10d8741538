"""Converts validation errors to messages, located in both the schema and the output."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, cast

from jsonschema import ValidationError

from maskscope.constraints.json_schema.loading.schema import Schema
from maskscope.constraints.json_schema.loading.values import to_json, to_pointer
from maskscope.constraints.json_schema.validation.instances import (
    InvalidJsonError,
    JsonSpanIndex,
    parse,
)
from maskscope.constraints.json_schema.validation.validator import SchemaValidator
from maskscope.constraints.pasted.document import Path
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Violation
from maskscope.domain.request import QUOTE_KEYWORD

_MAX_VIOLATIONS = 100
_LONGEST_QUOTE = 60
_ABOUT_KEYS = ("additionalProperties", "unevaluatedProperties", "propertyNames")


def validate_text(text: str, root: Schema, validator: SchemaValidator) -> tuple[Violation, ...]:
    try:
        errors = list(islice(find_violations(validator, root, parse(text)), _MAX_VIOLATIONS))
    except InvalidJsonError as error:
        return (error.violation,)
    except ConstraintError as error:
        message = sentences(msg("The output is not known to be valid."), error.message, error.hint)
        return (Violation(message, span=error.span, undecided=True),)
    except RecursionError:
        return (Violation(msg("The output is nested too deeply to validate."), undecided=True),)
    if not errors:
        return ()
    output = JsonSpanIndex(text)
    return tuple(dict.fromkeys(_located(violation, path, output) for path, violation in errors))


def _located(violation: Violation, path: Path, output: JsonSpanIndex) -> Violation:
    piece = output.find(path, key=violation.keyword in _ABOUT_KEYS)
    return replace(violation, output_span=output.span(piece) if piece else None)


def find_violations(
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
        if path and isinstance(path[-1], str):
            return msg("The key `{key}` is not allowed.", key=path[-1])
        return msg("No value is allowed here.")
    shown = _quote(value)
    match keyword:
        case "type":
            types = [f"`{name}`" for name in limit]
            return msg("{value} is not of type {types:or}.", value=shown, types=types)
        case "required":
            missing = [f"`{name}`" for name in limit if name not in value]
            return msg("The object lacks {keys}.", keys=missing)
        case "dependentRequired":
            pairs = ((key, other) for key in limit if key in value for other in limit[key])
            key, other = next(pair for pair in pairs if pair[1] not in value)
            return msg("The object has `{key}`, so it needs `{other}`.", key=key, other=other)
        case "anyOf" | "oneOf" if error.context or not limit:
            return msg("{value} matches none of the schemas under `{k}`.", value=shown, k=keyword)
        case "oneOf":
            return msg("{value} matches more than one of the schemas under `oneOf`.", value=shown)
        case "contains":
            return msg("No item matches `contains`.")
        case "propertyNames":
            return msg("The key {key} does not match `propertyNames`.", key=shown)
        case "not":
            return msg("{value} matches the schema under `not`.", value=shown)
        case _ if keyword == QUOTE_KEYWORD:
            if not value:
                return msg("A quoted value cannot be empty.")
            return msg("The input does not contain {text}.", text=shown)
    size = len(value) if isinstance(value, str | list | dict) else 0
    found = _limit_messages(shown, _quote(limit), size).get(keyword)
    return found or msg("{value} breaks `{keyword}`.", value=shown, keyword=keyword)


def _limit_messages(value: str, x: str, n: int) -> dict[str, str]:
    """The message for each keyword whose argument is `x`, about a `value` of length `n`."""
    return {
        "enum": msg("{value} is not one of {x}.", value=value, x=x),
        "const": msg("{value} is not {x}.", value=value, x=x),
        "minimum": msg("{value} is below the minimum of {x}.", value=value, x=x),
        "maximum": msg("{value} is above the maximum of {x}.", value=value, x=x),
        "exclusiveMinimum": msg("{value} is not above {x}.", value=value, x=x),
        "exclusiveMaximum": msg("{value} is not below {x}.", value=value, x=x),
        "multipleOf": msg("{value} is not a multiple of {x}.", value=value, x=x),
        "minLength": msg("The string's length is {n}, below the minimum of {x}.", n=n, x=x),
        "maxLength": msg("The string's length is {n}, above the maximum of {x}.", n=n, x=x),
        "pattern": msg("{value} does not match the pattern {x}.", value=value, x=x),
        "format": msg("{value} is not in the format {x}.", value=value, x=x),
        "minItems": msg("The array's length is {n}, below the minimum of {x}.", n=n, x=x),
        "maxItems": msg("The array's length is {n}, above the maximum of {x}.", n=n, x=x),
        "uniqueItems": msg("{value} repeats an earlier item.", value=value),
        "minContains": msg("Fewer items than {x} match `contains`.", x=x),
        "maxContains": msg("More items than {x} match `contains`.", x=x),
        "minProperties": msg("The number of keys is {n}, below the minimum of {x}.", n=n, x=x),
        "maxProperties": msg("The number of keys is {n}, above the maximum of {x}.", n=n, x=x),
    }


def _quote(value: Any) -> str:
    text = to_json(value)
    return f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[:_LONGEST_QUOTE]}…`"
