"""Export target: llama.cpp's `llama-server`."""

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.domain.request import Sampling
from maskscope.targets import chat
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.gbnf import audit_gbnf, loadable_gbnf
from maskscope.targets.schemas import llama
from maskscope.targets.schemas.walk import Json

_TOOLS = msg("llama.cpp constrains tool calls only if the model's chat template supports tools.")


def sampling(chosen: Sampling) -> Json:
    return chat.sampling(chosen, "repeat_penalty", top_k_off=0)


def _constraint(converted: ConvertedConstraint) -> Json:
    if converted.language == "schema":
        return chat.response_format(converted.content)
    return (
        dict(converted.content) if converted.language == "tools" else {"grammar": converted.content}
    )


def _body(context: ExportContext) -> Json:
    settings = {"max_tokens": context.task.max_tokens, **sampling(context.task.sampling)}
    constraint = _constraint(context.converted) if context.converted else {}
    return chat.request(context, constraint, settings | chat.without_thinking())


_CAPABILITIES = TargetCapabilities(
    "llama.cpp",
    ("schema", "tools"),
    llama.audit,
    llama.REWRITES,
    loadable_gbnf,
    audit_gbnf,
    tool_caveat=Caveat(CaveatSeverity.DROPPED, "", _TOOLS),
    after_refusal=msg("It then returns an error, or runs without any constraint."),
    required_keys_first=True,
)
TARGET = ServerTarget(_CAPABILITIES, "http://localhost:8080", chat.PATH, _body)
