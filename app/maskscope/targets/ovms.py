"""OpenVINO Model Server. Its `response_format` is the format inside a structural tag."""

from dataclasses import replace

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.targets import chat, genai
from maskscope.targets.capabilities import ConvertedConstraint
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.schemas.walk import Json

_TOOLS = (
    "OpenVINO Model Server is sure to constrain tool calls only with a `--tool_parser` "
    "for the model and `--enable_tool_guided_generation`."
)


def _constraint(parcel: ConvertedConstraint) -> Json:
    match parcel.language:
        case "schema":
            return chat.response_format(parcel.content)
        case "tools":
            return dict(parcel.content)
        case "tag":
            return {"response_format": parcel.content["format"]}
        case "regex":
            return {"response_format": {"type": "regex", "pattern": parcel.content}}
    return {"response_format": {"type": "grammar", "grammar": parcel.content}}


def _body(order: ExportContext) -> Json:
    settings = {"max_tokens": order.task.max_tokens, **chat.sampling(order.task.sampling)}
    constraint = _constraint(order.parcel) if order.parcel else {}
    return chat.request(order, constraint, settings | chat.without_thinking())


_INTAKE = replace(
    genai.INTAKE,
    title="OpenVINO Model Server",
    languages=(*genai.INTAKE.languages, "tools"),
    tool_caveat=Caveat(CaveatSeverity.DROPPED, "", _TOOLS),
    after_refusal="It then runs the request with no constraint, and reports no error.",
)
TARGET = ServerTarget(
    _INTAKE, "http://localhost:8000", "/v3/chat/completions", _body, caveats=chat.too_hot
)
