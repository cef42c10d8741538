"""Export target: OpenAI's chat completions API in strict mode, and compatible servers."""

from collections.abc import Iterator

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.domain.servers import OPENAI_KEY_VARIABLE, OPENAI_ORIGIN
from maskscope.targets import chat
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.schemas import strict
from maskscope.targets.schemas.walk import Json


def _constraint(converted: ConvertedConstraint) -> Json:
    if converted.language == "schema":
        return chat.response_format(converted.content)
    return chat.strict_tools(converted.content)


def _body(context: ExportContext) -> Json:
    options = chat.sampling(context.task.sampling)
    settings: Json = {"max_completion_tokens": context.task.max_tokens}
    settings |= {key: options[key] for key in ("temperature", "top_p", "seed") if key in options}
    settings |= {
        key: value for key, value in chat.penalties(context.task.sampling).items() if value
    }
    constraint = _constraint(context.converted) if context.converted else {}
    return chat.request(context, constraint, settings)


def _caveats(context: ExportContext) -> Iterator[Caveat]:
    chosen = context.task.sampling
    yield from chat.audit_temperature(context)
    if chosen.temperature != 1:
        message = msg("OpenAI's reasoning models refuse this `temperature`. For them, remove it.")
        yield Caveat(CaveatSeverity.NOTE, "temperature", message)
    if chosen.top_k and chosen.temperature:
        yield Caveat(CaveatSeverity.DROPPED, "top_k", msg("OpenAI has no `top_k`."))
    if chosen.min_p and chosen.temperature:
        yield Caveat(CaveatSeverity.DROPPED, "min_p", msg("OpenAI has no `min_p`."))
    if chosen.repetition_penalty != 1:
        message = msg("OpenAI has no `repetition_penalty`.")
        yield Caveat(CaveatSeverity.DROPPED, "repetition_penalty", message)


_CAPABILITIES = TargetCapabilities(
    msg("OpenAI's strict mode"), ("schema", "tools"), strict.audit, strict.REWRITES
)
TARGET = ServerTarget(_CAPABILITIES, OPENAI_ORIGIN, chat.PATH, _body, OPENAI_KEY_VARIABLE, _caveats)
