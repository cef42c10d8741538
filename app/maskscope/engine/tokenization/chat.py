"""Converts a conversation to chat template messages, with simpler forms for strict templates."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, zip_longest

from maskscope.constraints.tools.formats import CallFormat
from maskscope.domain.conversation import ToolCall, Turn, paragraphs

Message = Mapping[str, object]

# A model that was never taught tools otherwise tends to repeat its call.
_AFTER_RESULTS = "If that is enough, answer my question in words."

# A template supports tools if it renders both of the texts in this exchange.
PROBE_TEXTS = ("probe_tool", "probe result")
PROBE = (
    Turn(role="user", content="Go."),
    Turn(role="assistant", calls=(ToolCall(name=PROBE_TEXTS[0], arguments="{}"),)),
    Turn(role="tool", content=PROBE_TEXTS[1]),
)


def with_texts(turn: Turn, change: Callable[[str], str]) -> Turn:
    calls = (
        call.replace(name=change(call.name), arguments=change(call.arguments))
        for call in turn.calls
    )
    return turn.replace(content=change(turn.content), calls=tuple(calls))


def as_messages(turns: Sequence[Turn]) -> list[Message]:
    """Messages in OpenAI's format, but with parsed arguments, as templates expect."""
    ids: dict[str, str] = {}

    def short(call_id: str) -> str:
        """Mistral's templates insist on nine letters or digits."""
        return ids.setdefault(call_id, f"call{len(ids):05}")

    def call_of(call: ToolCall) -> Message:
        function = {"name": call.name, "arguments": _as_data(call.arguments)}
        return {"id": short(call.id), "type": "function", "function": function}

    def message_of(turn: Turn) -> Message:
        message: dict[str, object] = {"role": turn.role, "content": turn.content}
        if turn.calls:
            message["tool_calls"] = list(map(call_of, turn.calls))
        if turn.role == "tool":
            message["tool_call_id"] = short(turn.answers)
        return message

    return list(map(message_of, turns))


def without_tools(turns: Sequence[Turn], call_format: CallFormat) -> list[Turn]:
    """Rewrites tool calls as assistant text, and tool results as user messages."""
    return _joined(list(_as_plain_text(turns, call_format)))


def alternating(turns: Sequence[Turn]) -> list[Turn]:
    """Merges turns for a template that needs user and assistant to alternate, user first."""
    spoken = [turn.replace(role="user") if turn.role == "system" else turn for turn in turns]
    return _joined([Turn(role="user"), *spoken])


def _as_plain_text(turns: Sequence[Turn], call_format: CallFormat) -> Iterator[Turn]:
    names: dict[str, str] = {}
    for turn, following in zip_longest(turns, turns[1:]):
        names |= {call.id: call.name for call in turn.calls}
        if turn.role == "tool":
            tool = f"The tool {names[turn.answers]}" if turn.answers in names else "The tool"
            yield Turn(role="user", content=f"{tool} returned:\n{turn.content}")
            if not (following and following.role == "tool"):
                yield Turn(role="user", content=_AFTER_RESULTS)
        else:
            calls = call_format.write(turn.calls)
            yield Turn(role=turn.role, content=paragraphs(turn.content, calls))


def _joined(turns: Sequence[Turn]) -> list[Turn]:
    return [
        Turn(role=role, content=paragraphs(*(turn.content for turn in run)))
        for role, run in groupby(turns, lambda turn: turn.role)
    ]


def _as_data(arguments: str) -> object:
    try:
        return json.loads(arguments or "{}", parse_constant=str)
    except (ValueError, RecursionError):
        return arguments
