"""Converts the body of a request, in either of OpenAI's APIs, to a Maskscope task."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile

from maskscope.domain.conversation import ToolCall, Turn
from maskscope.domain.request import Request, Sampling, Task
from maskscope.domain.serving import ServeOptions
from maskscope.domain.shortening import shortened
from maskscope.serve.api_error import ApiError
from maskscope.serve.chat_body import ChatBody, ChatMessage, ChatToolCall
from maskscope.serve.exact_json import write_json
from maskscope.serve.parameters import read_body
from maskscope.serve.requested_constraint import (
    CHAT_FORMAT,
    RESPONSES_FORMAT,
    RequestedConstraint,
    find_constraint,
)
from maskscope.serve.responses_body import ResponsesBody
from maskscope.serve.tools import AvailableTools, find_tools
from maskscope.session.session import Session

# Without any limit, a small model that repeats itself would hold the queue for many minutes.
_USUAL_TOKENS = 4096
_MOST_TOKENS = 1_000_000  # larger than any context, but small enough for the window to show
_TITLE_WIDTH = 60
# An unconstrained run still needs a constraint to be validated against.
_ANY_TEXT = RequestedConstraint("messages", "regex", r"[\s\S]*")


@dataclass(frozen=True, slots=True)
class CompletionRequest:
    """A parsed request. `top_logprobs` is None if no logprobs were requested.

    `prompt_field` names the field that held the messages. The response repeats `echoed`.
    """

    task: Task
    served: ServeOptions
    constraint: RequestedConstraint
    toolset: AvailableTools | None
    top_logprobs: int | None
    usage_in_stream: bool
    choices: int = 1
    prompt_field: str = "messages"
    echoed: Mapping[str, object] = field(default_factory=dict)

    @property
    def title(self) -> str:
        """The start of the last user message."""
        earlier = (turn.content for turn in reversed(self.task.turns) if turn.role == "user")
        last = self.task.prompt or next(earlier, "")
        words = " ".join(last[: 8 * _TITLE_WIDTH].split())
        return shortened(words, _TITLE_WIDTH)

    def request(self, session: Session, choice: int = 0) -> Request:
        """The request for one choice. It uses the traced engine, and defers diagnosis."""
        seed = self.task.sampling.seed
        return session.request(
            self.task if seed is None else self.task.with_sampling(seed=seed + choice),
            engine="traced",
            server=None,
            served=self.served,
            constrained=self.constraint is not _ANY_TEXT,
            diagnose=False,
        )


def parse_request(data: bytes) -> CompletionRequest:
    """Parses a chat completion request."""
    return _completion(read_body(data, ChatBody), CHAT_FORMAT)


def parse_responses_request(data: bytes) -> CompletionRequest:
    body = read_body(data, ResponsesBody)
    completion = _completion(body.as_chat(), RESPONSES_FORMAT)
    return replace(completion, prompt_field="input", echoed=body.echoed())


def _completion(body: ChatBody, format_field: str) -> CompletionRequest:
    if body.top_logprobs and not body.logprobs:
        raise ApiError("`top_logprobs` needs `logprobs` to be true.", "top_logprobs")
    own = find_constraint(body, format_field)
    toolset = find_tools(body, own)
    constraint = toolset.constraint if toolset else own or _ANY_TEXT
    limit = body.max_completion_tokens or body.max_tokens or _USUAL_TOKENS
    task = _conversation(body.messages).replace(
        constraint=constraint.spec.replace(calls=toolset.calls) if toolset else constraint.spec,
        # OpenAI adds tools and schemas to the prompt. With vLLM's fields, that is the client's job.
        describe=bool(toolset) or constraint.is_openai_field,
        # Before the messages, a schema that many requests share is read only once.
        describe_at="end" if toolset else "start",
        sampling=_sampling(body),
        max_tokens=min(limit, _MOST_TOKENS),
        close=False,
    )
    served = ServeOptions(streamed=body.stream, stop=tuple(body.stop))
    top_logprobs = body.top_logprobs if body.logprobs else None
    usage = bool(body.stream_options.include_usage)
    return CompletionRequest(task, served, constraint, toolset, top_logprobs, usage, body.n)


def _conversation(messages: list[ChatMessage]) -> Task:
    turns = list(map(_turn, messages))
    system_texts = [turn.content for turn in takewhile(lambda turn: turn.role == "system", turns)]
    del turns[: len(system_texts)]
    prompt = turns.pop().content if turns and turns[-1].role == "user" else ""
    return Task(system="\n\n".join(system_texts), turns=tuple(turns), prompt=prompt)


def _turn(message: ChatMessage) -> Turn:
    return Turn(
        role="system" if message.role == "developer" else message.role,
        content=_writable("\n".join(part.text or part.refusal for part in message.content or ())),
        calls=tuple(map(_call, message.tool_calls or ())),
        answers=message.tool_call_id or "",
    )


def _call(call: ChatToolCall) -> ToolCall:
    given = call.function.arguments
    arguments = given if isinstance(given, str) else write_json(given)
    return ToolCall(id=call.id, name=call.function.name, arguments=_writable(arguments))


def _writable(text: str) -> str:
    """Replaces lone surrogates, which a client can leave when it truncates UTF-16 text."""
    return text.encode(errors="replace").decode()


def _sampling(body: ChatBody) -> Sampling:
    """A `top_p` of 0 or a `min_p` of 1 leaves only the likeliest token, so it means greedy."""
    return Sampling(
        temperature=body.temperature if body.top_p and body.min_p < 1 else 0,
        top_k=max(body.top_k, 0),
        top_p=body.top_p or 1,
        min_p=body.min_p if body.min_p < 1 else 0,
        repetition_penalty=body.repetition_penalty,
        presence_penalty=body.presence_penalty,
        frequency_penalty=body.frequency_penalty,
        seed=None if body.seed is None else body.seed % (1 << 31),
    )
