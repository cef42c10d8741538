"""One Maskscope plug-in of each sort."""

import json
import re
from collections.abc import Iterator, Sequence

import numpy as np

from maskscope.plugin import (
    Allowed,
    ConstraintKind,
    OutputValidator,
    SourceError,
    TokenFilter,
    Translation,
)

_TYPES = {"text": "string", "number": "integer", "yes/no": "boolean"}


def _form_as_schema(source: str) -> Translation:
    """A field a line: `name = text`, `age = number` or `city = Dublin | Munich`."""
    fields: dict[str, tuple[int, object]] = {}
    for number, line in enumerate(source.splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            name, _, takes = map(str.strip, line.partition("="))
            if not takes:
                raise SourceError("Write a field as `name = text`.", number)
            options = [option.strip() for option in takes.split("|")]
            fields[name] = number, {"type": _TYPES[takes]} if takes in _TYPES else {"enum": options}
    # A line of the schema for each line of the form, so that messages can point back to it.
    members = (f"{json.dumps(name)}: {json.dumps(field)}" for name, (_, field) in fields.items())
    head = f'{{"type": "object", "required": {json.dumps(list(fields))}, "properties": {{\n'
    lines = [1, *(number for number, _ in fields.values())]
    return Translation("json_schema", head + ",\n".join(members) + "}}", lines)


def _blanks(output: str) -> Iterator[str]:
    for name in re.findall(r'"(\w+)":\s*"\s*"', output):
        yield f"`{name}` is blank."


def _without_shouting(pieces: Sequence[bytes]) -> Allowed:
    # Both masks are made once, so that a step only has to pick one.
    calm = np.array([not re.search(b"[A-Z]{2}", piece) for piece in pieces])
    calm_after_capital = calm & np.array([not piece[:1].isupper() for piece in pieces])
    return lambda output: calm_after_capital if output[-1:].isupper() else calm


form = ConstraintKind(
    "Form", _form_as_schema, suffixes=(".form",), looks_like=lambda text: text.startswith("# form")
)
no_blanks = OutputValidator("No string may be left blank.", _blanks)
no_shouting = TokenFilter("Never two capitals in a row.", _without_shouting)
