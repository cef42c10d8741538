"""The parts of a request that servers share with OpenAI's chat completions."""

import json
import re
from collections.abc import Iterable, Iterator

from maskscope.domain.conversation import ToolCall, Turn
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.request import Sampling
from maskscope.targets.export_context import ExportContext
from maskscope.targets.schemas.walk import Json

PATH = "/v1/chat/completions"
_LONGEST_NAME = 64
_MAX_TEMPERATURE = 2
_SEEDS = 2**32 - 1  # servers take 32 bits, and llama.cpp takes the last of those for no seed


def request(context: ExportContext, constraint: Json, settings: Json) -> Json:
    return {
        "model": context.model.name,
        "messages": messages(context.turns),
        **constraint,
        **settings,
    }


def messages(turns: Iterable[Turn], *, parsed: bool = False) -> list[Json]:
    """With `parsed`, the arguments of calls are data, as a chat template takes them."""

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


def sampling(
    chosen: Sampling, penalty: str = "repetition_penalty", top_k_off: int | None = None
) -> Json:
    """Servers fill in what is left out from the model's own defaults, so neutral values are sent.

    `penalty` is the name of that field, and `top_k_off` how the server spells no limit.
    """
    fields: Json = {"temperature": chosen.temperature, penalty: chosen.repetition_penalty}
    if chosen.temperature:
        seed = chosen.seed and chosen.seed % _SEEDS
        options = {"top_p": chosen.top_p, "top_k": chosen.top_k or top_k_off, "seed": seed}
        fields |= {name: value for name, value in options.items() if value is not None}
    return fields


def audit_temperature(context: ExportContext) -> Iterator[Caveat]:
    """For a server that keeps to OpenAI's range."""
    if context.task.sampling.temperature > _MAX_TEMPERATURE:
        message = f"The server refuses a `temperature` above {_MAX_TEMPERATURE}."
        yield Caveat(CaveatSeverity.REFUSED, "temperature", message)


def without_thinking() -> Json:
    """Qwen3 and its kin think first unless they are told not to, as a run here tells them."""
    return {"chat_template_kwargs": {"enable_thinking": False}}


def _as_data(arguments: str) -> object:
    try:
        return json.loads(arguments or "{}", parse_constant=str)
    except (ValueError, RecursionError):
        return arguments
