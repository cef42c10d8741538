"""Finds the constraint and the prompt in an API request's body or a tool definition."""

from dataclasses import dataclass
from typing import Any

from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.vocabulary import APPLICATORS, ASSERTIONS, SCHEMA_MAPS, TYPES
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import ImportedPrompt

# The paths at which APIs accept a constraint, and the kind of constraint at each.
_PLACES: tuple[tuple[str, str], ...] = (
    ("response_format.json_schema.schema", "json_schema"),
    ("response_format.json_schema", "json_schema"),
    ("response_format.schema", "json_schema"),
    ("response_format.pattern", "regex"),
    ("response_format.grammar", "ebnf"),
    ("text.format.schema", "json_schema"),
    ("output_config.format.schema", "json_schema"),
    ("output_format.schema", "json_schema"),
    ("outputConfig.textFormat.structure.jsonSchema.schema", "json_schema"),
    ("textFormat.structure.jsonSchema.schema", "json_schema"),
    *(
        (f"{config}{key}", "json_schema")
        for config in ("generationConfig.", "generation_config.", "config.", "")
        for key in (
            *("responseSchema", "response_schema", "responseJsonSchema", "response_json_schema"),
            "responseFormat.text.schema",
        )
    ),
    ("format.schema", "json_schema"),
    ("format", "json_schema"),
    ("json_schema.schema", "json_schema"),
    ("json_schema", "json_schema"),
    ("schema", "json_schema"),
    ("structured_outputs.json", "json_schema"),
    ("structured_outputs.regex", "regex"),
    ("structured_outputs.choice", "choice"),
    ("structured_outputs.grammar", "ebnf"),
    ("guided_json", "json_schema"),
    ("guided_regex", "regex"),
    ("guided_choice", "choice"),
    ("guided_grammar", "ebnf"),
    ("grammar", "ebnf"),
)
TOOL_SCHEMA_KEYS = (
    *("parameters", "inputSchema", "input_schema"),
    *("parametersJsonSchema", "parameters_json_schema"),
)
# The keys under which an API nests a tool's definition, and those that hold several definitions.
TOOL_WRAPPERS = ("function", "toolSpec")
_TOOL_GROUPS = ("functionDeclarations", "function_declarations")
_TOOL_LISTS: tuple[Path, ...] = (
    *(("tools",), ("result", "tools"), ("toolConfig", "tools"), ("config", "tools")),
    *((key,) for key in ("functions", *_TOOL_GROUPS)),
)
_TOOL_CHOICES: tuple[Path, ...] = (
    ("tool_choice",),
    ("toolChoice", "tool"),
    ("toolConfig", "toolChoice", "tool"),
    ("toolConfig", "functionCallingConfig", "allowedFunctionNames"),
    ("tool_config", "function_calling_config", "allowed_function_names"),
)
# Where OpenAI's custom tools keep their `syntax` and `definition`, in each of its APIs.
_CUSTOM_FORMATS: tuple[Path, ...] = ((), ("format",), ("custom", "format", "grammar"))
_CUSTOM_SYNTAXES = {"lark": "ebnf", "regex": "regex"}
_SYSTEM_PROMPTS: tuple[Path, ...] = (
    *((key,) for key in ("system", "instructions", "systemInstruction", "system_instruction")),
    *(("config", key) for key in ("systemInstruction", "system_instruction")),
)
_REQUEST_KEYS = ("model", "modelId", "inferenceConfig", "generationConfig", "generation_config")
_SHAPING_KEYWORDS = (APPLICATORS | SCHEMA_MAPS | ASSERTIONS | {"$schema"}) - {"type", "format"}

PAYLOAD_KEYS = frozenset(
    {*(place.split(".")[0] for place, _ in _PLACES), *TOOL_SCHEMA_KEYS} - {"config"}
    | {"extra_body", "function", "messages", "model", "name", "prompt", "tools"}
)


@dataclass(frozen=True, slots=True)
class Payload:
    """The `path` and kind (`holds`) of the constraint in a request, and the request's prompt."""

    path: Path
    kind: str
    imported: ImportedPrompt | None = None


def find_payload(document: Document) -> Payload | None:
    """Locates the constraint in a request. None if the document is itself the schema."""
    body = document.value
    if isinstance(body, list) and body and all(_tool_schema(item) for item in body):
        raise _many_tools(document, ())
    if isinstance(body, list):
        return next((Payload(*each) for each in _custom_tool(document)), None)
    if not isinstance(body, dict):
        return None
    is_typed = body.get("type") in TYPES
    if (path := _tool_schema(body)) and not is_typed:
        return Payload(path, "json_schema")
    if is_schema(body):
        return None
    if grammar := custom_grammar(body):
        return Payload(*grammar)
    found = constraints_in(body) or _custom_tool(document) or _tool_in_request(document)
    if len(found) > 1:
        first, second = (name_of(path) for path, _ in found[:2])
        message = msg("This request has two constraints, `{a}` and `{b}`.", a=first, b=second)
        raise ConstraintError(message, msg("Remove one of them."), document.key_span(found[1][0]))
    if found:
        return Payload(*found[0], prompt_of(body))
    if _is_request(body):
        message = msg("This looks like an API request, but it holds no schema, regex or grammar.")
        hint = msg('For any JSON object, use the schema `{{"type": "object"}}`.')
        raise document.excerpt.error(document.root.start, message, hint)
    return None


def name_of(path: Path) -> str:
    return ".".join(map(str, path))


def is_schema(body: dict[str, Any]) -> bool:
    kind = body.get("type")
    return kind in TYPES or isinstance(kind, list) or not _SHAPING_KEYWORDS.isdisjoint(body)


def _is_request(body: dict[str, Any]) -> bool:
    return (
        "response_format" in body
        or body.get("type") in ("json_object", "json_schema", "function")
        or (not body.keys().isdisjoint(_REQUEST_KEYS) and prompt_of(body) is not None)
    )


def value_at(value: Any, path: Path) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def constraints_in(body: dict[str, Any]) -> list[tuple[Path, str]]:
    found: list[tuple[Path, str]] = []
    for base in ((), ("extra_body",)):
        for place, holds in _PLACES:
            path = (*base, *place.split("."))
            encloses_another = any(other[: len(path)] == path for other, _ in found)
            if _can_hold(value_at(body, path), holds) and not encloses_another:
                found.append((path, holds))
    return found


def _can_hold(value: object, holds: str) -> bool:
    if holds == "json_schema":
        return isinstance(value, dict) or (isinstance(value, str) and value.lstrip()[:1] == "{")
    return isinstance(value, list) if holds == "choice" else isinstance(value, str) and value != ""


def schema_of_tool(definition: object) -> Path | None:
    """The path of the parameters in a tool's definition. Bedrock nests them under `json`."""
    for key in TOOL_SCHEMA_KEYS:
        if (schema := value_at(definition, (key,))) is not None:
            return (key, "json") if isinstance(schema, dict) and set(schema) == {"json"} else (key,)
    return None


def _tool_schema(tool: object) -> Path | None:
    for base in ((), *((key,) for key in TOOL_WRAPPERS)):
        definition = value_at(tool, base)
        path = schema_of_tool(definition)
        is_named = isinstance(value_at(definition, ("name",)), str)
        if path and is_named and isinstance(value_at(definition, path), dict):
            return (*base, *path)
    return None


def tool_list_path(body: object) -> Path | None:
    lists = (path for path in ((), *_TOOL_LISTS) if isinstance(value_at(body, path), list))
    return next(lists, None)


def listed_tools(body: object) -> dict[Path, Any]:
    """Each tool of a list or a request, by its path. Gemini's groups of tools are opened."""
    found: dict[Path, Any] = {}
    if (path := tool_list_path(body)) is None:
        return found
    for index, tool in enumerate(value_at(body, path)):
        key = next((key for key in _TOOL_GROUPS if isinstance(value_at(tool, (key,)), list)), None)
        if key is None:
            found[*path, index] = tool
        else:
            found |= {(*path, index, key, i): each for i, each in enumerate(tool[key])}
    return found


def chosen_tools(body: object) -> tuple[Path, list[object]]:
    """The path and the names of the tools that a request limits the model to, if it does."""
    for path in _TOOL_CHOICES:
        choice = value_at(body, path)
        if names := choice if isinstance(choice, list) else list(filter(None, [tool_name(choice)])):
            return path, names
    return (), []


def _offered_tools(body: object) -> dict[Path, Any]:
    _, names = chosen_tools(body)
    tools = listed_tools(body)
    return {path: tool for path, tool in tools.items() if not names or tool_name(tool) in names}


def _tool_in_request(document: Document) -> list[tuple[Path, str]]:
    """The schema of the request's only tool, or of the one that `tool_choice` names."""
    found: list[tuple[Path, str]] = [
        ((*place, *path), "json_schema")
        for place, tool in _offered_tools(document.value).items()
        if (path := _tool_schema(tool))
    ]
    if len(found) > 1:
        raise _many_tools(document, tool_list_path(document.value) or ())
    return found


def custom_grammar(tool: object) -> tuple[Path, str] | None:
    """The path and the kind of the grammar or regex of one of OpenAI's custom tools."""
    for path in _CUSTOM_FORMATS:
        kind = _CUSTOM_SYNTAXES.get(str(value_at(tool, (*path, "syntax"))))
        if kind and _can_hold(value_at(tool, (*path, "definition")), kind):
            return (*path, "definition"), kind
    return None


def _custom_tool(document: Document) -> list[tuple[Path, str]]:
    """The grammar of a custom tool, if it is the only tool with a constraint that may be called."""
    tools = _offered_tools(document.value)
    grammars = ((place, custom_grammar(tool)) for place, tool in tools.items())
    found = [((*place, *grammar[0]), grammar[1]) for place, grammar in grammars if grammar]
    has_function = any(
        _tool_schema(tool) or value_at(tool, ("type",)) == "function" for tool in tools.values()
    )
    return found if len(found) == 1 and not has_function else []


def tool_name(tool: object) -> object:
    names = (value_at(tool, (key, "name")) for key in (*TOOL_WRAPPERS, "custom"))
    return next(filter(None, names), None) or value_at(tool, ("name",))


def _many_tools(document: Document, path: Path) -> ConstraintError:
    message = msg("This is a list of tools, not a JSON Schema.")
    hint = msg("Choose the kind `tools`, or paste one tool to constrain only its arguments.")
    return document.excerpt.error(document.node(path).start, message, hint)


def prompt_of(body: dict[str, Any]) -> ImportedPrompt | None:
    """The last user message, and all the system messages."""
    turns = body.get("messages") or body.get("input") or body.get("prompt")
    turns = turns or body.get("contents")
    if not isinstance(turns, list):
        turns = [{"role": "user", "content": turns}]
    users = _contents(turns, "user")
    systems = [_text(value_at(body, path)) for path in _SYSTEM_PROMPTS]
    system = "\n\n".join(filter(None, [*systems, *_contents(turns, "system", "developer")]))
    prompt = users[-1] if users else ""
    return ImportedPrompt(prompt, system) if prompt or system else None


def _contents(turns: list[Any], *roles: str) -> list[str]:
    """The texts of the turns that have one of `roles`. Gemini's turns are the user's by default."""
    return [
        _text(turn.get("content", turn))
        for turn in turns
        if isinstance(turn, dict) and turn.get("role", "parts" in turn and "user") in roles
    ]


def _text(content: object) -> str:
    content = value_at(content, ("parts",)) or content
    content = [content] if isinstance(content, dict) else content
    parts = (
        [value_at(part, ("text",)) for part in content] if isinstance(content, list) else [content]
    )
    return "\n".join(part for part in parts if isinstance(part, str))
