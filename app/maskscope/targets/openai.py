"""OpenAI's chat completions in strict mode, and the servers that copy them."""

from collections.abc import Iterator

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.servers import OPENAI_KEY_VARIABLE, OPENAI_ORIGIN
from maskscope.targets import chat
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.schemas import strict
from maskscope.targets.schemas.walk import Json


def _constraint(parcel: ConvertedConstraint) -> Json:
    if parcel.language == "schema":
        return chat.response_format(parcel.content)
    tools = parcel.content["tools"]
    strict_tools = [tool | {"function": tool["function"] | {"strict": True}} for tool in tools]
    return {**parcel.content, "tools": strict_tools}


def _body(order: ExportContext) -> Json:
    drawing = chat.sampling(order.task.sampling)
    settings: Json = {
        name: drawing[name] for name in ("temperature", "top_p", "seed") if name in drawing
    }
    constraint = _constraint(order.parcel) if order.parcel else {}
    return chat.request(
        order, constraint, {"max_completion_tokens": order.task.max_tokens, **settings}
    )


def _caveats(order: ExportContext) -> Iterator[Caveat]:
    chosen = order.task.sampling
    yield from chat.too_hot(order)
    if chosen.top_k and chosen.temperature:
        yield Caveat(CaveatSeverity.DROPPED, "top_k", "OpenAI has no `top_k`.")
    if chosen.repetition_penalty != 1:
        yield Caveat(
            CaveatSeverity.DROPPED, "repetition_penalty", "OpenAI has no `repetition_penalty`."
        )


_INTAKE = TargetCapabilities(
    "OpenAI's strict mode", ("schema", "tools"), strict.audit, strict.REWRITES
)
TARGET = ServerTarget(_INTAKE, OPENAI_ORIGIN, chat.PATH, _body, OPENAI_KEY_VARIABLE, _caveats)
