"""Reads tool definitions from a list, an MCP result, or a request in any supported API's shape."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from maskscope.constraints.grammar.charsets import is_writable
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.parse import read_data, read_part
from maskscope.constraints.pasted.payloads import (
    TOOL_SCHEMA_KEYS,
    constraints_in,
    name_of,
    prompt_of,
    tool_name,
    value_at,
)
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus
from maskscope.domain.source import Span

_PLACES: tuple[Path, ...] = (("tools",), ("result", "tools"), ("functions",))
_ANSWER: Path = ("response_format", "json_schema", "schema")
_EXAMPLE = msg(
    "An example of a tool is `{example}`.",
    example='{"name": "get_time", "parameters": {"type": "object"}}',
)
_TOOL_KEYS = frozenset({"name", "title", "description", "strict", "type", "annotations"})
# Recognises unparsable text: a list, or `tools`, that starts with a tool's first key.
_OPENS_TOOLS = re.compile(
    r"""(?:\A\W*|tools["']?\s*[:=]\s*)\[\s*\{\s*["']?(?:name|function|type["']?\s*:\s*["']function)"""
)


@dataclass(frozen=True, slots=True)
class ToolDefinition:
    """One tool as declared. `parameters` is None if it has none, and `span` locates its name."""

    name: str
    description: str
    parameters: Document | None
    path: Path
    span: Span


@dataclass(frozen=True, slots=True)
class ToolList:
    """The tools in the pasted `document`. `span` locates the list."""

    document: Document
    span: Span
    definitions: tuple[ToolDefinition, ...]
    skipped: tuple[Finding, ...]

    @property
    def parallel(self) -> bool:
        return value_at(self.document.value, ("parallel_tool_calls",)) is not False

    @property
    def answer(self) -> Document | None:
        """The request's schema for an answer that calls no tool, if it has one."""
        has_one = value_at(self.document.value, _ANSWER) is not None
        return read_part(self.document, _ANSWER) if has_one else None


def looks_like(source: str) -> bool:
    """Detects a tool list. A lone tool, or a request with a schema, is left to JSON Schema."""
    if "name" not in source:
        return False
    try:
        document = read_data(source)
    except ConstraintError:
        return bool(_OPENS_TOOLS.search(source))
    body, path = document.value, _list_path(document)
    if path is None or (isinstance(body, dict) and ("properties" in body or constraints_in(body))):
        return False
    tools = document.node(path).value
    return any(map(tool_name if path else _is_tool, tools))


def read_listing(source: str) -> ToolList:
    if not source.strip():
        raise ConstraintError(msg("There are no tools."), _EXAMPLE, span=Span(0, 0, 1, 1))
    document = read_data(source)
    path = _list_path(document)
    if path is None and not tool_name(document.value):
        hint = msg("Paste OpenAI's or Anthropic's `tools`, or the result of an MCP `tools/list`.")
        raise document.excerpt.error(document.root.start, msg("This is not a list of tools."), hint)
    paths = [()] if path is None else [(*path, index) for index in document.node(path).children]
    skipped = {each: finding for each in paths if (finding := _not_a_function(document, each))}
    definitions = [_definition(document, each) for each in paths if each not in skipped]
    span = document.span(path or ())
    if not definitions:
        raise ConstraintError(msg("This list contains no function tools."), _EXAMPLE, span)
    _reject_duplicates(definitions)
    if path:
        document = document.noting(msg("Took the tools from `{path}`.", path=name_of(path)))
        document = replace(document, imported=prompt_of(document.value))
    if required := list(_required_tools(document, definitions)):
        document = document.noting(
            msg("`tool_choice` allows only `{name}`.", name=required[0].name)
        )
    return ToolList(document, span, tuple(required or definitions), tuple(skipped.values()))


def _list_path(document: Document) -> Path | None:
    if isinstance(document.value, list):
        return ()
    for path in _PLACES:
        if isinstance(value_at(document.value, path), list):
            return path
    return None


def _is_tool(item: Any) -> bool:
    """Whether `item` is a tool. A name is not enough, since a list of people has names too."""
    if not tool_name(item):
        return False
    has_schema = not item.keys().isdisjoint(("function", *TOOL_SCHEMA_KEYS))
    return has_schema or ("description" in item and item.keys() <= _TOOL_KEYS)


def _not_a_function(document: Document, path: Path) -> Finding | None:
    """Reports a provider's built-in tool, such as web search, which has a type and no schema."""
    tool = document.node(path).value
    if not isinstance(tool, dict) or not tool.keys().isdisjoint(TOOL_SCHEMA_KEYS):
        return None
    kind = tool.get("type", "function")
    if kind == "function":
        return None
    message = msg(
        "A tool of the type `{kind}` has no schema to constrain, so it is left out.", kind=kind
    )
    return Finding(FindingStatus.IGNORED, "type", message, document.key_span((*path, "type")))


def _definition(document: Document, path: Path) -> ToolDefinition:
    tool = document.node(path).value
    if isinstance(tool, dict) and "function" in tool:
        path, tool = (*path, "function"), tool["function"]
    if not isinstance(tool, dict):
        raise ConstraintError(msg("A tool must be an object."), _EXAMPLE, document.span(path))
    if "name" not in tool:
        raise document.excerpt.error(
            document.node(path).start, msg("This tool has no name."), _EXAMPLE
        )
    name, span = tool["name"], document.span((*path, "name"))
    if not isinstance(name, str) or not name or not is_writable(name):
        raise ConstraintError(msg("A tool's `name` must be a non-empty string."), span=span)
    description = tool.get("description") or ""
    if not isinstance(description, str):
        message = msg("A tool's `description` must be a string.")
        raise ConstraintError(message, span=document.span((*path, "description")))
    return ToolDefinition(name, description, _parameters(document, path, tool), path, span)


def _parameters(document: Document, path: Path, tool: dict[str, Any]) -> Document | None:
    key = next((key for key in TOOL_SCHEMA_KEYS if tool.get(key) is not None), None)
    if key is None:
        _reject_stray_schema(document, path, tool)
        return None
    schema = read_part(document, (*path, key))
    if not isinstance(schema.value, dict):
        raise ConstraintError(
            msg("`{key}` must be a JSON Schema.", key=key), _EXAMPLE, schema.span()
        )
    types = schema.value.get("type", "object")
    if "object" not in (types if isinstance(types, list) else [types]):
        message = msg(
            "A tool's arguments are an object, so the `type` of `{key}` must be `object`.", key=key
        )
        raise ConstraintError(message, span=schema.span(("type",)))
    return schema


def _reject_stray_schema(document: Document, path: Path, tool: dict[str, Any]) -> None:
    """Rejects a schema under a misspelt key, which would silently give a tool no parameters."""
    for key, value in tool.items():
        is_schema = key == "properties" or (isinstance(value, dict) and "properties" in value)
        if is_schema and not key.startswith("output"):
            hint = msg("Put the schema under `parameters`, `inputSchema` or `input_schema`.")
            message = msg("A tool's parameters are not read from `{key}`.", key=key)
            raise ConstraintError(message, hint, document.key_span((*path, key)))


def _reject_duplicates(definitions: list[ToolDefinition]) -> None:
    first: dict[str, ToolDefinition] = {}
    for each in definitions:
        if (earlier := first.setdefault(each.name, each)) is not each:
            message = msg(
                "There is already a tool called `{name}`, on line {line}. Rename one of them.",
                name=each.name,
                line=earlier.span.line,
            )
            raise ConstraintError(message, span=each.span)


def _required_tools(
    document: Document, definitions: list[ToolDefinition]
) -> Iterator[ToolDefinition]:
    body = document.value
    name = tool_name(body.get("tool_choice")) if isinstance(body, dict) else None
    if name and all(each.name != name for each in definitions):
        message = msg("`tool_choice` asks for `{name}`, and no tool has that name.", name=name)
        raise ConstraintError(message, span=document.span(("tool_choice",)))
    return (each for each in definitions if each.name == name)
