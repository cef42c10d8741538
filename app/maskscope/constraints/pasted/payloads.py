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
TOOL_SCHEMA_KEYS = ("parameters", "inputSchema", "input_schema")
_SHAPING_KEYWORDS = (APPLICATORS | SCHEMA_MAPS | ASSERTIONS | {"$schema"}) - {"type", "format"}

PAYLOAD_KEYS = frozenset(
    {*(place.split(".")[0] for place, _ in _PLACES), *TOOL_SCHEMA_KEYS}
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
    if not isinstance(body, dict) or _is_schema(body):
        return None
    if path := _tool_schema(body):
        return Payload(path, "json_schema")
    found = constraints_in(body) or _tool_in_request(document)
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


def _is_schema(body: dict[str, Any]) -> bool:
    kind = body.get("type")
    return kind in TYPES or isinstance(kind, list) or not _SHAPING_KEYWORDS.isdisjoint(body)


def _is_request(body: dict[str, Any]) -> bool:
    return (
        "response_format" in body
        or body.get("type") in ("json_object", "json_schema", "function")
        or ("model" in body and prompt_of(body) is not None)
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


def _tool_schema(tool: object) -> Path | None:
    for base in ((), ("function",)):
        if isinstance(value_at(tool, (*base, "name")), str):
            for key in TOOL_SCHEMA_KEYS:
                if isinstance(value_at(tool, (*base, key)), dict):
                    return (*base, key)
    return None


def _tool_in_request(document: Document) -> list[tuple[Path, str]]:
    """The schema of the request's only tool, or of the one that `tool_choice` names."""
    body = document.value
    key = "tools" if "tools" in body else "functions"
    tools = body[key] if isinstance(body.get(key), list) else []
    chosen = tool_name(body.get("tool_choice"))
    found: list[tuple[Path, str]] = [
        ((key, index, *path), "json_schema")
        for index, tool in enumerate(tools)
        if (path := _tool_schema(tool)) and chosen in (None, tool_name(tool))
    ]
    if len(found) > 1:
        raise _many_tools(document, (key,))
    return found


def tool_name(tool: object) -> object:
    return value_at(tool, ("function", "name")) or value_at(tool, ("name",))


def _many_tools(document: Document, path: Path) -> ConstraintError:
    message = msg("This is a list of tools, not a JSON Schema.")
    hint = msg("Choose the kind `tools`, or paste one tool to constrain only its arguments.")
    return document.excerpt.error(document.node(path).start, message, hint)


def prompt_of(body: dict[str, Any]) -> ImportedPrompt | None:
    """The last user message, and all the system messages."""
    turns = body.get("messages") or body.get("input") or body.get("prompt")
    if not isinstance(turns, list):
        turns = [{"role": "user", "content": turns}]
    users = _contents(turns, "user")
    systems = [_text(body.get(key)) for key in ("system", "instructions")]
    system = "\n\n".join(filter(None, [*systems, *_contents(turns, "system", "developer")]))
    prompt = users[-1] if users else ""
    return ImportedPrompt(prompt, system) if prompt or system else None


def _contents(turns: list[Any], *roles: str) -> list[str]:
    return [_text(turn.get("content")) for turn in turns if value_at(turn, ("role",)) in roles]


def _text(content: object) -> str:
    parts = (
        [value_at(part, ("text",)) for part in content] if isinstance(content, list) else [content]
    )
    return "\n".join(part for part in parts if isinstance(part, str))
