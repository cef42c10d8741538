"""The body of a request to the Responses API, and its conversion to a chat completion request."""

import json
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from maskscope.serve.api_error import ApiError
from maskscope.serve.chat_body import (
    AllowedTools,
    CalledFunction,
    ChatBody,
    ChatFunction,
    ChatMessage,
    ChatTool,
    ChatToolCall,
    ContentPart,
    GenerationBody,
    LenientBody,
    Object,
    ResponseFormat,
    StrictBody,
    ToolChoice,
    as_choice,
    as_parts,
)
from maskscope.serve.exact_json import write_json

_LOGPROBS = "message.output_text.logprobs"


class InputPart(LenientBody):
    type: Literal["input_text", "output_text", "text", "refusal"]
    text: str = ""
    refusal: str = ""


Parts = Annotated[list[InputPart] | None, BeforeValidator(as_parts)]


class InputItem(LenientBody):
    """An item of `input`. Its `type` determines which other fields it needs."""

    type: (
        Literal["message", "function_call", "function_call_output", "reasoning", "item_reference"]
        | None
    ) = None
    id: str | None = None
    role: Literal["system", "developer", "user", "assistant"] | None = None
    content: Parts = None
    call_id: str | None = None
    name: str | None = None
    arguments: str | Object | None = None
    output: Parts = None


def _as_items(items: object) -> object:
    """Expands a plain string. Empties a reasoning item, whose content is for another model."""
    if isinstance(items, str):
        return [{"role": "user", "content": items}]
    if not isinstance(items, list):
        return items
    blank = {"type": "reasoning"}
    return [blank if isinstance(i, dict) and i.get("type") == "reasoning" else i for i in items]


class FunctionTool(StrictBody):
    type: Literal["function"] = "function"
    name: str
    description: str | None = None
    parameters: Object | None = None
    strict: bool | None = None

    def as_chat(self) -> ChatTool:
        function = ChatFunction(
            name=self.name, description=self.description, parameters=self.parameters
        )
        return ChatTool(function=function)


class FunctionChoice(StrictBody):
    """The `tool_choice` field."""

    type: Literal["none", "auto", "required", "function", "allowed_tools"]
    name: str | None = None
    mode: Literal["auto", "required"] = "auto"
    tools: list[FunctionTool] | None = None

    def as_chat(self) -> ToolChoice:
        if self.type == "function":
            if self.name is None:
                raise _missing("tool_choice.name")
            return ToolChoice(type=self.type, function=ChatFunction(name=self.name))
        if self.type == "allowed_tools":
            if self.tools is None:
                raise _missing("tool_choice.tools")
            allowed = AllowedTools(mode=self.mode, tools=[tool.as_chat() for tool in self.tools])
            return ToolChoice(type=self.type, allowed_tools=allowed)
        return ToolChoice(type=self.type)


class TextOptions(StrictBody):
    format: ResponseFormat | None = None
    verbosity: str | None = None  # ignored


class ReasoningOptions(LenientBody):
    effort: Literal["none"] | None = None


class ResponsesBody(GenerationBody):
    """A request to the Responses API. Nothing is stored, so it must hold the whole conversation."""

    input: Annotated[list[InputItem], BeforeValidator(_as_items)] = Field(default=[])
    instructions: str | None = None
    max_output_tokens: int | None = Field(default=None, ge=1)
    include: list[str] = Field(default=[])
    text: TextOptions = TextOptions()
    reasoning: ReasoningOptions = ReasoningOptions()
    tools: list[FunctionTool] = Field(default=[])
    tool_choice: Annotated[FunctionChoice, BeforeValidator(as_choice)] = FunctionChoice(type="auto")
    # These are declared only so that their error can name the remedy.
    previous_response_id: object = None
    conversation: object = None

    def as_chat(self) -> ChatBody:
        for name in self.model_fields_set & {"previous_response_id", "conversation"}:
            raise _not_stored(name)
        return ChatBody(
            **{name: getattr(self, name) for name in GenerationBody.model_fields},
            messages=self._messages(),
            max_tokens=self.max_output_tokens,
            logprobs=bool(self.top_logprobs) or _LOGPROBS in self.include,
            tools=[tool.as_chat() for tool in self.tools],
            tool_choice=self.tool_choice.as_chat(),
            response_format=self.text.format,
        )

    def echoed(self) -> Object:
        """The settings that a response repeats, as plain JSON values."""
        names = {"instructions", "max_output_tokens", "temperature", "top_p", "top_logprobs"}
        settings = self.model_dump(include={*names, "tools", "parallel_tool_calls"})
        settings["text"] = {"format": {"type": "text"}}
        settings["text"] |= self.text.model_dump(by_alias=True, exclude_none=True)
        choice = self.tool_choice.model_dump(exclude_unset=True)
        settings["tool_choice"] = choice if len(choice) > 1 else self.tool_choice.type
        return dict(json.loads(write_json(settings)))

    def _messages(self) -> list[ChatMessage]:
        messages = []
        if self.instructions:
            text = ContentPart(type="text", text=self.instructions)
            messages.append(ChatMessage(role="system", content=[text]))
        for index, item in enumerate(self.input):
            if item.type == "reasoning":
                continue
            message = _message(item, f"input[{index}]")
            # A chat template expects one assistant turn with its text and all of its calls.
            if message.tool_calls and messages and messages[-1].role == "assistant":
                calls = [*(messages[-1].tool_calls or ()), *message.tool_calls]
                message = messages.pop().model_copy(update={"tool_calls": calls})
            messages.append(message)
        if not messages:
            raise _missing("input")
        return messages


def _message(item: InputItem, param: str) -> ChatMessage:
    if item.type == "item_reference" or (item.id and not item.type and not item.role):
        raise _not_stored(param)
    if item.type == "function_call_output":
        if item.output is None:
            raise _missing(f"{param}.output")
        return ChatMessage(role="tool", content=_content(item.output), tool_call_id=item.call_id)
    if item.type == "function_call":
        if item.name is None:
            raise _missing(f"{param}.name")
        function = CalledFunction(name=item.name, arguments=item.arguments or "")
        call = ChatToolCall(id=item.call_id or "", function=function)
        return ChatMessage(role="assistant", tool_calls=[call])
    if item.role is None:
        raise _missing(f"{param}.role")
    return ChatMessage(role=item.role, content=_content(item.content or []))


def _content(parts: list[InputPart]) -> list[ContentPart]:
    return [ContentPart(type="text", text=part.text or part.refusal) for part in parts]


def _missing(param: str) -> ApiError:
    return ApiError(f"`{param}` is missing.", param, "missing_required_parameter")


def _not_stored(param: str) -> ApiError:
    message = (
        f"`{param}` refers to an earlier response, but this server stores none. Send the whole "
        "conversation in `input`. Some clients do that if you set `store` to false."
    )
    return ApiError(message, param, "unsupported_parameter")
