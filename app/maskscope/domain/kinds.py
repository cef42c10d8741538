"""The kinds of constraint, as far as the window and the command line need to know them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    title: str
    writes_json: bool = False


KINDS = (
    Kind("json_schema", "JSON Schema", writes_json=True),
    Kind("regex", "Regex"),
    Kind("ebnf", "Grammar"),
)


def writes_json(name: str) -> bool:
    return any(kind.name == name and kind.writes_json for kind in KINDS)
