"""Reads tool definitions from a list, an MCP result, or a request in any supported API's shape."""

import re
from dataclasses import dataclass, replace
from typing import Any

from maskscope.constraints.grammar.charsets import is_writable
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.parse import read_data, read_part
from maskscope.constraints.pasted.payloads import (
    TOOL_SCHEMA_KEYS,
    TOOL_WRAPPERS,
    chosen_tools,
    constraints_in,
    custom_grammar,
    listed_tools,
    name_of,
    prompt_of,
    schema_of_tool,
    tool_list_path,
    tool_name,
    value_at,
)
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Finding, FindingStatus
from maskscope.domain.source import Span

_ANSWER: Path = ("response_format", "json_schema", "schema")
_EXAMPLE = msg(
    "An example of a tool is `{example}`.",
    example='{"name": "get_time", "parameters": {"type": "object"}}',
)
_ONE_CUSTOM_TOOL = msg(
    "To use a custom tool's grammar, paste that tool alone, or name it in `tool_choice`."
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
    body, path = document.value, tool_list_path(document.value)
    if path is None or (isinstance(body, dict) and ("properties" in body or constraints_in(body))):
        return False
    return any(tool_name(t) if len(at) > 1 else _is_tool(t) for at, t in listed_tools(body).items())


def read_listing(source: str) -> ToolList:
    if not source.strip():
        raise ConstraintError(msg("There are no tools."), _EXAMPLE, span=Span(0, 0, 1, 1))
    document = read_data(source)
    path = tool_list_path(document.value)
    if path is None and not tool_name(document.value):
        hint = msg("Paste OpenAI's or Anthropic's `tools`, or the result of an MCP `tools/list`.")
        raise document.excerpt.error(document.root.start, msg("This is not a list of tools."), hint)
    paths = [()] if path is None else list(listed_tools(document.value))
    skipped = {each: finding for each in paths if (finding := _not_a_function(document, each))}
    definitions = [_definition(document, each) for each in paths if each not in skipped]
    span = document.span(path or ())
    if not definitions:
        has_grammar = any(custom_grammar(document.node(each).value) for each in paths)
        hint = _ONE_CUSTOM_TOOL if has_grammar else _EXAMPLE
        raise ConstraintError(msg("This list contains no function tools."), hint, span)
    _reject_duplicates(definitions)
    if path:
        document = document.noting(msg("Took the tools from `{path}`.", path=name_of(path)))
        document = replace(document, imported=prompt_of(document.value))
    choice, names = chosen_tools(document.value)
    if required := _required_tools(document, definitions, choice, names):
        allowed = [f"`{each.name}`" for each in required]
        note = msg("`{key}` allows only {names:and}.", key=name_of(choice), names=allowed)
        document = document.noting(note)
    return ToolList(document, span, tuple(required or definitions), tuple(skipped.values()))


def _is_tool(item: Any) -> bool:
    """Whether `item` is a tool. A name is not enough, since a list of people has names too."""
    if not tool_name(item):
        return False
    has_schema = not item.keys().isdisjoint((*TOOL_WRAPPERS, *TOOL_SCHEMA_KEYS))
    has_schema = has_schema or custom_grammar(item) is not None
    return has_schema or ("description" in item and item.keys() <= _TOOL_KEYS)


def _not_a_function(document: Document, path: Path) -> Finding | None:
    """Reports a provider's built-in tool, such as web search, which has a type and no schema."""
    tool = document.node(path).value
    if not isinstance(tool, dict) or not tool.keys().isdisjoint(TOOL_SCHEMA_KEYS):
        return None
    # Gemini and Bedrock name the type with the only key, as in `{"googleSearch": {}}`.
    is_bare = len(tool) == 1 and isinstance(next(iter(tool.values())), dict)
    is_built_in = is_bare and tool.keys().isdisjoint(TOOL_WRAPPERS)
    kind = next(iter(tool)) if is_built_in else tool.get("type", "function")
    if kind == "function":
        return None
    message = msg(
        "A tool of the type `{kind}` has no schema to constrain, so it is left out.", kind=kind
    )
    if custom_grammar(tool):
        message = sentences(message, _ONE_CUSTOM_TOOL)
    return Finding(FindingStatus.IGNORED, "type", message, document.key_span((*path, "type")))


def _definition(document: Document, path: Path) -> ToolDefinition:
    tool = document.node(path).value
    if wrapper := isinstance(tool, dict) and next(filter(tool.__contains__, TOOL_WRAPPERS), ""):
        if schema_of_tool(tool[wrapper]) is None:
            _reject_schema_outside(document, path, wrapper)
        path, tool = (*path, wrapper), tool[wrapper]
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
    if (below := schema_of_tool(tool)) is None:
        _reject_stray_schema(document, path, tool)
        return None
    key, place = below[0], (*path, *below)
    schema = replace(read_part(document, place), taken_from=(document, place))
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
        is_schema = key in ("properties", "required") and bool(value)
        is_schema = is_schema or (isinstance(value, dict) and "properties" in value)
        if is_schema and not key.startswith("output"):
            hint = msg("Put the schema under `parameters`, `inputSchema` or `input_schema`.")
            message = msg("A tool's parameters are not read from `{key}`.", key=key)
            raise ConstraintError(message, hint, document.key_span((*path, key)))


def _reject_schema_outside(document: Document, path: Path, wrapper: str) -> None:
    """Rejects a schema beside the definition, which would silently give a tool no parameters."""
    for key in document.node(path).children:
        if key in (*TOOL_SCHEMA_KEYS, "properties"):
            message = msg(
                "`{key}` is outside `{schema}`, so it does nothing. Move it into `{schema}`.",
                key=key,
                schema=wrapper,
            )
            raise ConstraintError(message, span=document.key_span((*path, key)))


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
    document: Document, definitions: list[ToolDefinition], choice: Path, names: list[object]
) -> list[ToolDefinition]:
    for name in names:
        if all(each.name != name for each in definitions):
            message = msg(
                "`{key}` asks for `{name}`, and no tool has that name.",
                key=name_of(choice),
                name=name,
            )
            raise ConstraintError(message, span=document.span(choice))
    return [each for each in definitions if each.name in names]
