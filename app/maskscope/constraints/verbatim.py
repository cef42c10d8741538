"""Parses a constraint sent by an API client exactly as given, with no detection or unwrapping."""

from collections.abc import Callable

from maskscope.constraints import json_schema
from maskscope.constraints.base import Constraint
from maskscope.constraints.pasted.document import Document
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.literal import read_literal
from maskscope.constraints.pasted.payloads import find_payload, name_of
from maskscope.constraints.pasted.unwrapping import unwrap
from maskscope.constraints.regex.constraint import RegexConstraint
from maskscope.constraints.regex.pasted import PastedRegex
from maskscope.constraints.structural_tag.constraint import TagConstraint
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.request import ConstraintSpec


def read_verbatim(spec: ConstraintSpec, read: Callable[[ConstraintSpec], Constraint]) -> Constraint:
    """Parses `spec` strictly. Kinds that need no special handling use their usual `read`."""
    whole = Excerpt.whole(spec.source)
    match spec.kind:
        case "json_schema":
            return json_schema.read(_bare_schema(read_literal(whole)), spec, None)
        case "regex":
            return RegexConstraint(PastedRegex(whole, "", ()))
        case "structural_tag":
            return TagConstraint(read_literal(whole), spec)
        case "ebnf" if unwrap(spec.source)[1]:
            message = msg("The grammar has a code fence or a byte order mark. Remove it.")
            raise whole.error(0, message)
    return read(spec)


def _bare_schema(document: Document) -> Document:
    """Rejects a request wrapper. As a schema it has no known keywords, so it allows any JSON."""
    if payload := find_payload(document):
        raise ConstraintError(
            msg("This is a wrapper around a constraint, not a JSON Schema."),
            msg("Send only the value of `{key}`.", key=name_of(payload.path)),
            document.key_span(payload.path),
        )
    return document
