"""One tool, with its parameter schema wrapped in a schema for the whole call."""

from copy import copy
from dataclasses import replace
from typing import Any, Self

from maskscope.constraints.grammar.nodes import Cited, Node
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.json_schema.loading.schema import KeywordCitation, Schema
from maskscope.constraints.pasted.document import LEAF, Document
from maskscope.constraints.pasted.document import DocumentNode as DataNode
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.vocabulary import ANNOTATIONS
from maskscope.constraints.tools.listing import ToolDefinition
from maskscope.domain.request import ConstraintSpec

_KEYWORD = "tool"


class Tool:
    """`call` validates a whole call. The parameters stay a separate document so `$ref` resolves."""

    def __init__(
        self, definition: ToolDefinition, arguments_key: str, spec: ConstraintSpec, typed: Excerpt
    ) -> None:
        self.definition = definition
        self._arguments_key = arguments_key
        parameters, none = definition.parameters, self._no_parameters(typed)
        self.call = SchemaConstraint(parameters or none, spec, None, self._wrap_in_call)
        # An object schema with no properties allows any key, but APIs use it for "no parameters".
        is_bare = parameters and not spec.extra_keys and _declares_nothing(parameters.value)
        self._written = (
            SchemaConstraint(none, spec, None, self._wrap_in_call) if is_bare else self.call
        )

    @property
    def in_openai_shape(self) -> dict[str, Any]:
        name, parameters = self.definition.name, self.definition.parameters
        schema = parameters.value if parameters else {"type": "object", "properties": {}}
        function = {"name": name, "description": self.definition.description, "parameters": schema}
        return {"type": "function", "function": function}

    def with_input(self, texts: tuple[str, ...]) -> Self:
        tool = copy(self)
        tool.call = self.call.with_input(texts)
        return tool

    def lower_into(self, rules: RuleBuilder) -> Node:
        call = self._written.lower_into(rules, self.definition.name)
        return Cited(call, _KEYWORD, self.definition.span)

    def _no_parameters(self, typed: Excerpt) -> Document:
        """A schema for an empty object, whose source location is the tool's name."""
        span = self.definition.span
        closed = {"type": "object", "additionalProperties": False}
        return Document(DataNode(closed, span.start, span.end, None, LEAF), typed)

    def _wrap_in_call(self, parameters: Schema) -> Schema:
        cite = KeywordCitation(_KEYWORD, self.definition.span, parameters)
        if parameters.get("type") != ["object"]:
            parameters = Schema.synthetic(cite, {"type": ["object"], "allOf": [parameters]})
        name = Schema.synthetic(replace(cite, keyword="name"), {"const": self.definition.name})
        members = {"name": name, self._arguments_key: parameters}
        nothing = Schema.synthetic(cite, {"enum": []})
        nothing.is_false = True
        keywords = {"type": ["object"], "properties": members, "required": list(members)}
        return Schema.synthetic(cite, {**keywords, "additionalProperties": nothing})


def _declares_nothing(schema: dict[str, Any]) -> bool:
    return all(
        key == "type" or key in ANNOTATIONS or (key in ("properties", "required") and not value)
        for key, value in schema.items()
    )
