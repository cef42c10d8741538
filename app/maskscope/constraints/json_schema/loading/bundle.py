"""Writes a loaded schema as one self-contained 2020-12 document."""

import re
from decimal import Decimal
from typing import Any, Self

from maskscope.constraints.json_schema.loading.schema import REFERENCES, Schema
from maskscope.domain.request import QUOTE_KEYWORD
from maskscope.domain.source import Span

_ANNOTATIONS = ("title", "description", "default")


class CitedKey(str):
    """A key that keeps its source span when it is moved to another object."""

    span: Span | None

    def __new__(cls, text: str, span: Span | None = None) -> Self:
        key = super().__new__(cls, text)
        key.span = span
        return key


def bundle(root: Schema) -> dict[str, Any]:
    """The schema as plain data with `CitedKey` keywords, without extensions or ignored keywords."""
    return _Bundle(root).written()


class _Bundle:
    def __init__(self, root: Schema) -> None:
        self._root = root
        self._targets: list[Schema] = []
        self._names: dict[Schema, str] = {}

    def written(self) -> dict[str, Any]:
        root = self._keywords(self._root)
        # Writing a target may append more targets to the list.
        definitions = {self._names[each]: self._keywords(each) for each in self._targets}
        return root | {"$defs": definitions} if definitions else root

    def _keywords(self, schema: Schema) -> dict[str, Any]:
        typed = None if schema.external else schema.document.node(schema.path).value
        typed = typed if isinstance(typed, dict) else {}
        written = {name: typed[name] for name in _ANNOTATIONS if name in typed}
        for keyword, value in schema.items():
            if keyword == QUOTE_KEYWORD:
                continue
            span = schema.cite(keyword).span
            if keyword in REFERENCES:
                written[CitedKey("$ref", span)] = self._reference(value)
            else:
                is_one_type = keyword == "type" and len(value) == 1
                written[CitedKey(keyword, span)] = value[0] if is_one_type else self._plain(value)
        order = {name: index for index, name in enumerate(typed)}
        names = sorted(written, key=lambda name: order.get(name, len(order)))
        return {name: written[name] for name in names}

    def _plain(self, value: Any) -> Any:
        match value:
            case Schema():
                return False if value.is_false else self._keywords(value)
            case Decimal():
                return int(value) if value.as_tuple().exponent == 0 else float(value)
            case dict():
                return {key: self._plain(member) for key, member in value.items()}
            case list():
                return [self._plain(item) for item in value]
        return value

    def _reference(self, target: Schema) -> str:
        if target is self._root:
            return "#"
        if target not in self._names:
            steps = [step for step in target.path if step not in REFERENCES]
            name = re.sub(r"\W", "_", str(steps[-1]) if steps else "Part", flags=re.ASCII)
            while name in self._names.values():
                name += "_"
            self._names[target] = name
            self._targets.append(target)
        return f"#/$defs/{self._names[target]}"
