"""Ollama's own chat API."""

from maskscope.domain.exports import Caveat, Fate
from maskscope.targets import chat, llamacpp
from maskscope.targets.capabilities import Intake
from maskscope.targets.export_context import Order, Server
from maskscope.targets.schemas import llama
from maskscope.targets.schemas.walk import Json

_TOOLS = "Ollama shows `tools` to the model, but neither constrains a call nor insists on one."


def _body(order: Order) -> Json:
    body = {"model": order.model.name, "messages": chat.messages(order.turns, parsed=True)}
    options = {"num_predict": order.task.max_tokens, **llamacpp.sampling(order.task.sampling)}
    constraint: Json = {}
    if parcel := order.parcel:
        is_tools = parcel.language == "tools"
        constraint = {"tools": parcel.content["tools"]} if is_tools else {"format": parcel.content}
    return {**body, **constraint, "options": options, "think": False, "stream": False}


_INTAKE = Intake(
    "Ollama",
    ("schema", "tools"),
    llama.audit,
    llama.REWRITES,
    tool_caveat=Caveat(Fate.DROPPED, "", _TOOLS),
)
TARGET = Server(_INTAKE, "http://localhost:11434", "/api/chat", _body)
