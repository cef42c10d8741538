"""Builds the request fields that servers share with OpenAI's chat completions API."""

import json
import re
from collections.abc import Iterable, Iterator

from maskscope.domain.conversation import ToolCall, Turn
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.domain.request import Sampling
from maskscope.targets.export_context import ExportContext
from maskscope.targets.schemas.walk import Json

PATH = "/v1/chat/completions"
_LONGEST_NAME = 64
_MAX_TEMPERATURE = 2
_SEEDS = 2**32 - 1  # seeds are 32-bit, and llama.cpp reads the largest as "no seed"


def request(context: ExportContext, constraint: Json, settings: Json) -> Json:
    return {
        "model": context.model.name,
        "messages": messages(context.turns),
        **constraint,
        **settings,
    }


def messages(turns: Iterable[Turn], *, parsed: bool = False) -> list[Json]:
    """The `messages` field. `parsed` decodes tool call arguments, as chat templates expect."""

    def call(made: ToolCall) -> Json:
        arguments = _as_data(made.arguments) if parsed else made.arguments
        function = {"name": made.name, "arguments": arguments}
        return {"id": made.id, "type": "function", "function": function}

    def message(turn: Turn) -> Json:
        calls = {"tool_calls": list(map(call, turn.calls))} if turn.calls else {}
        answers = {"tool_call_id": turn.answers} if turn.role == "tool" else {}
        return {"role": turn.role, "content": turn.content, **calls, **answers}

    return list(map(message, turns))


def response_format(schema: Json) -> Json:
    title = schema.get("title")
    name = re.sub(r"[^A-Za-z0-9_-]+", "_", title).strip("_") if isinstance(title, str) else ""
    named = {"name": name[:_LONGEST_NAME] or "output", "strict": True, "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": named}}


def strict_tools(fields: Json) -> Json:
    """Marks each tool of a request as `strict`, without which its arguments are not enforced."""
    tools = [tool | {"function": tool["function"] | {"strict": True}} for tool in fields["tools"]]
    return fields | {"tools": tools}


def sampling(
    chosen: Sampling, penalty: str = "repetition_penalty", top_k_off: int | None = None
) -> Json:
    """The sampling fields. Neutral values are sent too, or the model's own defaults would apply.

    `penalty` is the server's name for the repetition penalty, and `top_k_off` disables top-k.
    """
    fields: Json = {"temperature": chosen.temperature, penalty: chosen.repetition_penalty}
    fields |= penalties(chosen)
    if chosen.temperature:
        seed = chosen.seed and chosen.seed % _SEEDS
        fields["min_p"] = chosen.min_p
        options = {"top_p": chosen.top_p, "top_k": chosen.top_k or top_k_off, "seed": seed}
        fields |= {name: value for name, value in options.items() if value is not None}
    return fields


def penalties(chosen: Sampling) -> Json:
    """OpenAI's two penalties, which have the same names everywhere."""
    return chosen.model_dump(include={"presence_penalty", "frequency_penalty"})


def audit_temperature(context: ExportContext) -> Iterator[Caveat]:
    """Warns of a temperature above OpenAI's range, for servers that enforce that range."""
    if context.task.sampling.temperature > _MAX_TEMPERATURE:
        message = msg("The server refuses a `temperature` above {most}.", most=_MAX_TEMPERATURE)
        yield Caveat(CaveatSeverity.REFUSED, "temperature", message)


def without_thinking() -> Json:
    """Disables reasoning, as a local run does. Models such as Qwen3 reason by default."""
    return {"chat_template_kwargs": {"enable_thinking": False}}


def _as_data(arguments: str) -> object:
    try:
        return json.loads(arguments or "{}", parse_constant=str)
    except (ValueError, RecursionError):
        return arguments
