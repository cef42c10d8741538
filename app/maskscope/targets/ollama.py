"""Export target: Ollama's native chat API."""

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets import chat, llamacpp
from maskscope.targets.capabilities import TargetCapabilities
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.schemas import llama
from maskscope.targets.schemas.walk import Json

_TOOLS = msg("Ollama shows `tools` to the model, but does not constrain or require a call.")


def _body(context: ExportContext) -> Json:
    body = {"model": context.model.name, "messages": chat.messages(context.turns, parsed=True)}
    options = {"num_predict": context.task.max_tokens, **llamacpp.sampling(context.task.sampling)}
    constraint: Json = {}
    if converted := context.converted:
        is_tools = converted.language == "tools"
        constraint = (
            {"tools": converted.content["tools"]} if is_tools else {"format": converted.content}
        )
    return {**body, **constraint, "options": options, "think": False, "stream": False}


_CAPABILITIES = TargetCapabilities(
    "Ollama",
    ("schema", "tools"),
    llama.audit,
    llama.REWRITES,
    tool_caveat=Caveat(CaveatSeverity.DROPPED, "", _TOOLS),
)
TARGET = ServerTarget(_CAPABILITIES, "http://localhost:11434", "/api/chat", _body)
