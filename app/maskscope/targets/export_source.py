"""Extracts a constraint from the text that it was pasted in or translated from."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from maskscope.constraints.choice.listing import read_listing as read_options
from maskscope.constraints.ebnf.dialects import parse_grammar
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.json_schema.loading.bundle import bundle
from maskscope.constraints.json_schema.loading.loader import load
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.vocabulary import TYPES
from maskscope.constraints.registry import read_constraint
from maskscope.constraints.tools.constraint import ToolsConstraint
from maskscope.constraints.tools.listing import read_listing as read_tools
from maskscope.constraints.xsd.loading.pasted import find_schema
from maskscope.domain.exports import Caveat
from maskscope.domain.request import ConstraintSpec
from maskscope.targets.schemas.walk import Json, located

_TOOL_FIELDS = ("parallel_tool_calls", "response_format")


class ExportSource:
    """A constraint, unwrapped to a built-in kind.

    `spec` is the unwrapped source and `inner` its parsed form. `whole` is the constraint as the
    user typed it, so its positions refer to the user's text.
    """

    def __init__(self, spec: ConstraintSpec) -> None:
        spec = spec.for_other_engines()
        self.whole = inner = read_constraint(spec)
        self._excerpts: list[Excerpt] = []
        while isinstance(inner, EmbeddedConstraint):
            spec = spec.replace(kind=inner.kind, source=inner.excerpt.text)
            self._excerpts.append(inner.excerpt)
            inner = inner.inner
        self.spec, self.inner = spec, inner
        self.kind = "json_schema" if isinstance(inner, SchemaConstraint) else spec.kind

    def relocated(self, caveats: Iterable[Caveat]) -> Iterator[Caveat]:
        """Maps the caveats' positions from the text of `spec` to the text that the user typed."""
        for caveat in caveats:
            span = caveat.span
            for excerpt in reversed(self._excerpts):
                span = span and excerpt.span(span.start, span.end)
            yield replace(caveat, span=span)

    def typed_schema(self) -> Json:
        """The schema as typed. It is bundled if it uses other files, or is empty and so ignored."""
        assert isinstance(self.inner, SchemaConstraint)
        typed = located(self.inner.document)
        stands_alone = isinstance(typed, dict) and typed and not self.inner.files
        return typed if stands_alone else self.bundled_schema()

    def bundled_schema(self) -> Json:
        assert isinstance(self.inner, SchemaConstraint)
        return bundle(load(self.inner.document, self.spec.files).root) or {"type": [*TYPES]}

    def options(self) -> list[str]:
        return list(dict.fromkeys(each.text for each in read_options(self.spec.source).options))

    def description(self, schema: Any = None) -> str:
        """Describes the constraint to the model, quoting `schema` in its place if one is given."""
        description = self.inner.describe()
        if self.kind != "json_schema":
            return description
        stand_in = self.typed_schema() if schema is None else schema
        return description.replace(self.inner.native, to_json(stand_in))

    def bare_text(self) -> str:
        """The constraint without the text pasted around it, which may contain an API key."""
        match self.kind:
            case "json_schema":
                return to_json(self.typed_schema())
            case "choice":
                return json.dumps(self.options(), ensure_ascii=False)
            case "ebnf":
                return parse_grammar(self.spec.source).excerpt.text
            case "xsd":
                return find_schema(self.spec.source)[0].text
            case "tools":
                request = self.tools_request()
                return to_json(request if len(request) > 1 else request["tools"])
        return self.inner.native

    def tools_request(self) -> Json:
        """The `tools` field, and the other fields of a pasted request that affect the calls."""
        assert isinstance(self.inner, ToolsConstraint)
        pasted = read_tools(self.spec.source).document.value
        counted = _TOOL_FIELDS if self.spec.calls == "optional" and isinstance(pasted, dict) else ()
        others = {name: pasted[name] for name in counted if name in pasted}
        return {"tools": json.loads(self.inner.definitions), **others}
