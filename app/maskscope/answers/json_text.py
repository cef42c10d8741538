"""Reads JSON with exact numbers, and writes it with the spacing that a layout's mask enforces."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from maskscope.constraints.grammar.whitespace import INDENT
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.pasted.document import Path
from maskscope.domain.request import Layout


def parse_json(text: str) -> Any:
    """Raises ValueError for a text that is not JSON."""
    try:
        return json.loads(text, parse_float=Decimal, parse_int=Decimal, parse_constant=int)
    except (RecursionError, ArithmeticError) as error:
        raise ValueError(str(error)) from error


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each scalar and each empty list or object, with its path."""
    if isinstance(value, dict | list) and value:
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, step))
    else:
        yield path, value


@dataclass(frozen=True, slots=True)
class JsonWriter:
    """`depth` counts the containers around a member. The free layout is written on one line."""

    layout: Layout

    @property
    def space(self) -> str:
        return "" if self.layout == "compact" else " "

    def before_member(self, depth: int, is_first: bool) -> str:
        if self.layout == "indented":
            return ("" if is_first else ",") + "\n" + INDENT * depth
        return "" if is_first else "," + self.space

    def key(self, name: str) -> str:
        return f"{to_json(name)}:{self.space}"

    def closing(self, depth: int, bracket: str = "}") -> str:
        return ("\n" + INDENT * (depth - 1) if self.layout == "indented" else "") + bracket

    def opening(self, path: Path) -> str:
        """The text before a value if each key on its path comes first in its object."""
        return "".join(
            "{" + self.before_member(depth, True) + self.key(str(name))
            for depth, name in enumerate(path, 1)
        )

    def write(self, value: Any, depth: int = 1) -> str:
        if not (isinstance(value, dict | list) and value):
            return to_json(value)
        if isinstance(value, dict):
            brackets, members = "{}", [(self.key(name), each) for name, each in value.items()]
        else:
            brackets, members = "[]", [("", each) for each in value]
        body = "".join(
            self.before_member(depth, not index) + key + self.write(each, depth + 1)
            for index, (key, each) in enumerate(members)
        )
        return brackets[0] + body + self.closing(depth, brackets[1])
