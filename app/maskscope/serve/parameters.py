"""Parses and validates a request body. A field that would change the result is never ignored."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from maskscope.serve.api_error import ApiError, nearest
from maskscope.serve.chat_body import GenerationBody
from maskscope.serve.exact_json import read_json, write_json

Body = TypeVar("Body", bound=GenerationBody)

_BOOKKEEPING = frozenset(
    {
        *("user", "metadata", "store", "service_tier", "safety_identifier", "prediction"),
        *("prompt_cache_key", "prompt_cache_retention", "cache_prompt", "guided_decoding_backend"),
        *("prompt_cache_options", "verbosity"),
    }
)
# Unsupported fields, with the neutral values that clients send by default and we accept.
_OFF: Mapping[str, tuple[object, ...]] = {
    "n": (1,),
    "best_of": (1,),
    "min_tokens": (0,),
    "logit_bias": ({},),
    "echo": (False,),
    "ignore_eos": (False,),
    "modalities": (["text"],),
    "reasoning_effort": ("none",),
    "chat_template_kwargs": ({}, {"enable_thinking": False}),
    "background": (False,),
    "truncation": ("disabled",),
}


def read_body(data: bytes, shape: type[Body]) -> Body:
    fields = read_json(data)
    if not isinstance(fields, dict):
        raise ApiError("The body must be a JSON object.", code="invalid_json")
    given = {name: value for name, value in fields.items() if value is not None}
    unsupported = _OFF.keys() - shape.model_fields.keys()
    for name in given.keys() & unsupported:
        if given[name] not in _OFF[name]:
            off = " ".join(write_json(_OFF[name][-1]).split())
            message = f"`{name}` is not supported. Leave it out, or send `{off}`."
            raise ApiError(message, name, "unsupported_parameter")
    read = {name: given[name] for name in given if name not in _BOOKKEEPING | unsupported}
    try:
        return shape.model_validate(read)
    except ValidationError as error:
        raise _api_error(error.errors()[0], list(shape.model_fields)) from error


def _api_error(details: ErrorDetails, known: list[str]) -> ApiError:
    # In a union, the error's location ends with the type that was tried, such as `dict[str,any]`.
    steps = (f"[{s}]" if isinstance(s, int) else f".{s}" for s in details["loc"])
    param = "".join(steps).removeprefix(".").partition(".dict[")[0][:200]
    if details["type"] == "missing":
        return ApiError(f"`{param}` is missing.", param, "missing_required_parameter")
    if details["type"] == "extra_forbidden":
        suggestion = nearest(param, known) if len(details["loc"]) == 1 else ""
        return ApiError(f"`{param}` is not supported.{suggestion}", param, "unsupported_parameter")
    cause = "Input should be an object" if details["type"] == "model_type" else details["msg"]
    return ApiError(f"`{param}` is invalid. {cause}.", param)
