"""Finds a request's single constraint, among the fields that different APIs use for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.request import ConstraintSpec
from maskscope.serve.api_error import ApiError
from maskscope.serve.chat_body import ChatBody, NamedFormat, ResponseFormat, StructuredOutputs
from maskscope.serve.exact_json import read_json, write_json

_ANY_OBJECT = {"type": "object"}
_LONGEST_QUOTE = 120
# OpenAI's own field for a constraint, in each of its APIs.
CHAT_FORMAT, RESPONSES_FORMAT = "response_format", "text.format"
# For each `type`: its constraint kind, and its required field.
_KINDS = {
    "text": ("", ""),
    "json_object": ("json_schema", ""),
    "json": ("json_schema", ""),
    "json_schema": ("json_schema", "json_schema.schema"),
    "regex": ("regex", "pattern"),
    "grammar": ("ebnf", "grammar"),
    "structural_tag": ("structural_tag", "format"),
}


@dataclass(frozen=True, slots=True)
class RequestedConstraint:
    """The constraint from the request field `param`. It is never of a kind that runs code.

    `is_json_mode` marks `json_object`, which asks for JSON without giving a schema.
    """

    param: str
    kind: str
    source: str
    is_json_mode: bool = False

    @property
    def is_openai_field(self) -> bool:
        return self.param.startswith((CHAT_FORMAT, RESPONSES_FORMAT))

    @property
    def spec(self) -> ConstraintSpec:
        return ConstraintSpec(kind=self.kind, source=self.source, verbatim=True)

    def api_error(self, error: MaskscopeError) -> ApiError:
        """Converts `error`. It quotes the line, as the client's JSON may have had other lines."""
        message = f"`{self.param}` cannot be used. {error}"
        if error.span:
            line = self.source[self.source.rfind("\n", 0, error.span.start) + 1 :]
            quoted = line.partition("\n")[0].strip()[:_LONGEST_QUOTE]
            message += f" That line is `{quoted}`." if quoted else ""
        return ApiError(message, self.param, "invalid_constraint")


def find_constraint(body: ChatBody, format_field: str) -> RequestedConstraint | None:
    """`format_field` is the client's name for `response_format`. A schema overrides JSON mode."""
    found = list(_constraints(body, format_field))
    if all(each.kind == "json_schema" for each in found):
        found = [each for each in found if not each.is_json_mode] or found[:1]
    if len(found) > 1:
        raise two_constraints(found[0].param, found[1].param)
    return found[0] if found else None


def two_constraints(first: str, second: str) -> ApiError:
    message = f"This request has two constraints, `{first}` and `{second}`. Send only one."
    return ApiError(message, second, "invalid_constraint")


def _constraints(body: ChatBody, format_field: str) -> Iterator[RequestedConstraint]:
    if body.response_format:
        yield from _in_format(format_field, body.response_format)
    if body.structured_output:
        yield from _in_format("structured_output", body.structured_output)
    if body.structured_outputs:
        yield from _in_structured_outputs(body.structured_outputs)
    yield from _given(
        ("guided_json", "json_schema", body.guided_json),
        ("guided_regex", "regex", body.guided_regex),
        ("guided_choice", "choice", body.guided_choice),
        ("guided_grammar", "ebnf", body.guided_grammar),
        ("structural_tag", "structural_tag", body.structural_tag),
        ("json_schema", "json_schema", body.json_schema),
        ("grammar", "ebnf", body.grammar),
    )


def _in_structured_outputs(outputs: StructuredOutputs) -> list[RequestedConstraint]:
    found = _given(
        ("structured_outputs.json", "json_schema", outputs.json_),
        ("structured_outputs.regex", "regex", outputs.regex),
        ("structured_outputs.choice", "choice", outputs.choice),
        ("structured_outputs.grammar", "ebnf", outputs.grammar),
        ("structured_outputs.structural_tag", "structural_tag", outputs.structural_tag),
    )
    if outputs.json_object:
        found.append(_json_mode("structured_outputs.json_object"))
    if not found:
        raise ApiError("`structured_outputs` holds no constraint.", "structured_outputs")
    return found


def _in_format(param: str, given: ResponseFormat) -> list[RequestedConstraint]:
    """Finds the constraint in a format field, and checks that it matches the declared `type`."""
    parts = {"format": given.format, "structures": given.structures, "triggers": given.triggers}
    tag = {key: value for key, value in parts.items() if value is not None}
    found = _given(
        _wrapped_schema(f"{param}.json_schema", given.json_schema),
        (f"{param}.schema", "json_schema", given.schema_),
        (f"{param}.pattern", "regex", given.pattern),
        (f"{param}.grammar", "ebnf", given.grammar),
        (param, "structural_tag", {"type": "structural_tag", **tag} if tag else None),
    )
    kind, field = _KINDS[given.type]
    if stray := next((each for each in found if each.kind != kind), None):
        raise ApiError(f"`{stray.param}` cannot be used with the type `{given.type}`.", stray.param)
    if found or given.type == "text":
        return found
    if field:
        field = field.removeprefix("json_schema.") if param == RESPONSES_FORMAT else field
        message = f"The type `{given.type}` needs `{param}.{field}`."
        raise ApiError(message, f"{param}.{field}", "missing_required_parameter")
    return [_json_mode(param)]


def _json_mode(param: str) -> RequestedConstraint:
    return RequestedConstraint(param, "json_schema", write_json(_ANY_OBJECT), is_json_mode=True)


def _wrapped_schema(param: str, wrapper: dict[str, object] | None) -> tuple[str, str, object]:
    """Unwraps a schema. OpenAI wraps it with a name, and OpenVINO Model Server does not."""
    if wrapper is None or ("schema" not in wrapper and wrapper.keys() & {"type", "properties"}):
        return param, "json_schema", wrapper
    for key in wrapper.keys() - {"schema", *NamedFormat.model_fields}:
        message = f"`{param}.{key[:80]}` is not supported. The schema goes in `{param}.schema`."
        raise ApiError(message, param, "unsupported_parameter")
    if wrapper.get("schema") is None:
        message = f"`{param}.schema` is missing."
        raise ApiError(message, f"{param}.schema", "missing_required_parameter")
    return f"{param}.schema", "json_schema", wrapper["schema"]


def _given(*fields: tuple[str, str, object]) -> list[RequestedConstraint]:
    return [
        RequestedConstraint(param, kind, _source(param, kind, value))
        for param, kind, value in fields
        if value is not None
    ]


def _source(param: str, kind: str, value: object) -> str:
    if not isinstance(value, str):
        return write_json(value)
    if kind in ("json_schema", "structural_tag"):
        read_json(value, param)  # the kind's own parser would also accept YAML or Python
    return value
