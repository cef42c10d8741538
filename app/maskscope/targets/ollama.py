"""Ollama's own chat API."""

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.targets import chat, llamacpp
from maskscope.targets.capabilities import TargetCapabilities
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.schemas import llama
from maskscope.targets.schemas.walk import Json

_TOOLS = "Ollama shows `tools` to the model, but neither constrains a call nor insists on one."


def _body(order: ExportContext) -> Json:
    body = {"model": order.model.name, "messages": chat.messages(order.turns, parsed=True)}
    options = {"num_predict": order.task.max_tokens, **llamacpp.sampling(order.task.sampling)}
    constraint: Json = {}
    if parcel := order.parcel:
        is_tools = parcel.language == "tools"
        constraint = {"tools": parcel.content["tools"]} if is_tools else {"format": parcel.content}
    return {**body, **constraint, "options": options, "think": False, "stream": False}


_INTAKE = TargetCapabilities(
    "Ollama",
    ("schema", "tools"),
    llama.audit,
    llama.REWRITES,
    tool_caveat=Caveat(CaveatSeverity.DROPPED, "", _TOOLS),
)
TARGET = ServerTarget(_INTAKE, "http://localhost:11434", "/api/chat", _body)
