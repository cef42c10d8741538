"""Export target: Ollama's native chat API."""

from collections.abc import Iterator
from functools import partial

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets import chat, llamacpp
from maskscope.targets.capabilities import TargetCapabilities
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.schemas import llama
from maskscope.targets.schemas.walk import Json, UnsupportedKeyword, asserting, drop, refuse

_TOOLS = msg("Ollama shows `tools` to the model, but does not constrain or require a call.")
# Ollama parses a tool's parameters into fixed fields. Only `items` is kept whole.
_KEPT_AT_ROOT = ("type", "properties", "required", "items")
_KEPT = (*_KEPT_AT_ROOT, "enum", "anyOf")
_HIDDEN = partial(msg, "{target} leaves `{keyword}` out of the tool that the model sees.")


def _audit_tool(
    schema: Json, kept: tuple[str, ...] = _KEPT_AT_ROOT
) -> Iterator[UnsupportedKeyword]:
    for keyword in asserting(schema):
        value = schema[keyword]
        if keyword not in kept:
            if (keyword, value) != ("additionalProperties", False):  # a model assumes this anyway
                yield drop(schema, keyword, _HIDDEN)
        elif keyword in ("properties", "anyOf"):
            for part in value.values() if isinstance(value, dict) else value:
                if isinstance(part, dict):
                    yield from _audit_tool(part, _KEPT)
                else:
                    yield refuse(schema, keyword, llama.NO_BOOLEANS)


def _body(context: ExportContext) -> Json:
    body = {"model": context.model.name, "messages": chat.messages(context.turns, parsed=True)}
    options = {"num_predict": context.task.max_tokens, **llamacpp.sampling(context.task.sampling)}
    options |= {"num_ctx": context.server_context} if context.server_context else {}
    constraint: Json = {}
    if converted := context.converted:
        is_tools = converted.language == "tools"
        constraint = (
            {"tools": converted.content["tools"]} if is_tools else {"format": converted.content}
        )
    # By default, Ollama silently cuts a prompt that is longer than its context.
    switches = {"think": False, "stream": False, "truncate": False}
    return {**body, **constraint, "options": options, **switches}


def _caveats(context: ExportContext) -> Iterator[Caveat]:
    if not context.server_context:
        message = msg(
            "Ollama's context may be only 4,096 tokens, and a longer prompt is refused. "
            "`num_ctx` in `options` raises it."
        )
        yield Caveat(CaveatSeverity.NOTE, "num_ctx", message)


_CAPABILITIES = TargetCapabilities(
    "Ollama",
    ("schema", "tools"),
    llama.audit,
    llama.REWRITES,
    tool_caveat=Caveat(CaveatSeverity.DROPPED, "", _TOOLS),
    tool_audit=_audit_tool,
    inlines_tool_refs=True,
    required_keys_first=True,
)
TARGET = ServerTarget(
    _CAPABILITIES, "http://localhost:11434", "/api/chat", _body, caveats=_caveats, sets_context=True
)
