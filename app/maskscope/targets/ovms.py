"""Export target: OpenVINO Model Server. Its `response_format` is a structural tag's `format`."""

from dataclasses import replace

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets import chat, genai
from maskscope.targets.capabilities import ConvertedConstraint
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.schemas.walk import Json

_TOOLS = msg(
    "OpenVINO Model Server reliably constrains tool calls only with a `--tool_parser`"
    " for the model and `--enable_tool_guided_generation`."
)


def _constraint(converted: ConvertedConstraint) -> Json:
    match converted.language:
        case "schema":
            return chat.response_format(converted.content)
        case "tools":
            return dict(converted.content)
        case "tag":
            return {"response_format": converted.content["format"]}
        case "regex":
            return {"response_format": {"type": "regex", "pattern": converted.content}}
    return {"response_format": {"type": "grammar", "grammar": converted.content}}


def _body(context: ExportContext) -> Json:
    sampling = chat.sampling(context.task.sampling, top_k_off=-1)  # its default is 40
    settings = {"max_tokens": context.task.max_tokens, **sampling}
    constraint = _constraint(context.converted) if context.converted else {}
    return chat.request(context, constraint, settings | chat.without_thinking())


_CAPABILITIES = replace(
    genai.CAPABILITIES,
    title="OpenVINO Model Server",
    languages=(*genai.CAPABILITIES.languages, "tools"),
    tool_caveat=Caveat(CaveatSeverity.DROPPED, "", _TOOLS),
    after_refusal=msg("It then runs the request with no constraint, and reports no error."),
)
TARGET = ServerTarget(
    _CAPABILITIES,
    "http://localhost:8000",
    "/v3/chat/completions",
    _body,
    caveats=chat.audit_temperature,
)
